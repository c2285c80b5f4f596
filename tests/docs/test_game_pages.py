"""Each example in a game's table of orders is read as the order that its row names."""

import re

import pytest

from nlgm.games.registry import GAMES
from tests.docs.examples import is_understood
from tests.docs.manual import table


def sentences(cell):
    """Without the English aside that may follow them."""
    return re.split(r"(?<=[.?]) (?![a-zà-ÿ])", re.sub(r"(?<=[.?]) \(.*\)$", "", cell))


@pytest.mark.parametrize("game", GAMES)
def test_each_example_is_read_as_its_type(game):
    rows = table(f"docs/games/{game}.md", "`type`", "Fields", "Example")
    examples = [(words, re.findall(r"`(\w+)`", types)) for types, _, cell in rows for words in sentences(cell)]
    assert examples
    assert [words for words, types in examples if not is_understood(game, words, types)] == []
