import os

import pytest
from hypothesis import settings

# A bug in a reader fails the test, where a user would get a question.
os.environ["NLGM_STRICT"] = "1"

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=50)
settings.load_profile("seeded")


@pytest.fixture
def toy(monkeypatch):
    """The position of a tiny game, registered for this test only."""
    from nlgm.games.registry import GAMES, game_named
    from tests.toy_game import POSITION

    monkeypatch.setitem(GAMES, "toy", "tests.toy_game")
    yield dict(POSITION)
    game_named.cache_clear()
