"""What many tests share: positions, loaded dice, and the road from French text to a resolved step."""

import json
import os
from pathlib import Path

import pytest

from nlgm.games.dice import Dice, Roll
from nlgm.games.registry import game_named
from nlgm.posts import Post
from nlgm.referee.adjudication import resolve_step
from nlgm.referee.reading import read_thread
from nlgm.resolver.verdicts import Accepted

ROOT = Path(__file__).resolve().parent.parent
SHARED = Path(os.environ.get("NLGM_SHARED", ROOT.parent / "shared"))


def outside(relative):
    """A file that belongs to others and is not in the repository; the test is skipped without it."""
    path = SHARED / relative
    if not path.exists():
        pytest.skip(f"{relative} is third-party material kept outside the repository (see NLGM_SHARED)")
    return path


def position_data(name):
    return json.loads((ROOT / "corpus" / "positions" / f"{name}.position.json").read_text("utf-8"))


def load(data):
    """The game and the position, from a position's JSON or the name of one in corpus/positions."""
    data = position_data(data) if isinstance(data, str) else data
    game = game_named(data["game"])
    return game, game.load(data)


def thread(*posts):
    """Posts from (author, text) pairs."""
    return [Post(str(number), author, text) for number, (author, text) in enumerate(posts, 1)]


def read(game, position, *posts):
    return read_thread(game, position, thread(*posts))


def play(game, position, *posts, dice=None, force=False):
    return resolve_step(game, position, read(game, position, *posts), dice or Dice("test"), force=force)


def given(author, *orders):
    """Ready-made orders, as `Game.resolve` takes them."""
    return [Accepted(None, author, (0, 0), order, "") for order in orders]


class LoadedDice(Dice):
    """Dice that show the given faces, in order."""

    def __init__(self, *faces):
        super().__init__("loaded")
        self.left = list(faces)

    def roll(self, purpose, sides=6, count=1, *, seen_by=None):
        assert len(self.left) >= count, f"no face left for {purpose}"
        faces, self.left = tuple(self.left[:count]), self.left[count:]
        self.rolls.append(Roll(purpose, sides, faces, 1, None if seen_by is None else tuple(sorted(seen_by))))
        return faces
