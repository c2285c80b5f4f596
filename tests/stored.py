"""Stored games in a throw-away database, on a clock that the test moves. Import the fixtures that you need."""

from datetime import UTC, datetime, timedelta

import pytest

from nlgm.errors import InputError
from nlgm.games.registry import GAMES
from nlgm.referee.intake import PostsBody
from nlgm.referee.stored import clock, feeding, orders, resolving
from nlgm.referee.stored.access import Access
from nlgm.referee.stored.creation import NewGame, create_game
from nlgm.referee.stored.halle import halle

START = datetime(2030, 3, 4, 12, tzinfo=UTC)
POSITION = {"game": "raid", "mj": "Maître", "players": {"Ana": 0, "Bea": 0, "Cid": 0}}


class Clock:
    def __init__(self):
        self.time = START

    def __call__(self):
        self.time += timedelta(milliseconds=1)
        return self.time

    def wait(self, **delay):
        self.time += timedelta(**delay)


@pytest.fixture
def home(tmp_path_factory, monkeypatch):
    """One database for the whole run, since games do not see one another; and the game of tests/raid.py."""
    monkeypatch.setenv("NLGM_HOME", str(tmp_path_factory.getbasetemp() / "home"))
    for setting in ("NLGM_DATABASE_URL", "NLGM_PUBLIC_URL", "NLGM_HOST_KEY", "_NLGM_EXPOSED"):
        monkeypatch.setenv(setting, "")
    monkeypatch.setitem(GAMES, "raid", "tests.raid")


@pytest.fixture
def time(home, monkeypatch):
    monkeypatch.setattr(clock, "now", fake := Clock())
    return fake


@pytest.fixture
def table(time):
    return Table()


class Table:
    """A game, with everyone's access to it."""

    def __init__(self, keys=None, **new):
        new = new if "game" in new else {"position": POSITION} | new
        self.keys = keys or create_game(NewGame(name="Essai", **new))
        self.mj, self.feed, self.public = (Access(self.keys.id, t) for t in (self.keys.mj, self.keys.feed, None))

    def __getitem__(self, player):
        return Access(self.keys.id, self.keys.players[player])

    def post(self, *posts, by=None):
        """Posts as (id, author, text) or (id, author, text, date); gives their statuses."""
        body = PostsBody(posts=[dict(zip(("id", "author", "text", "date"), post, strict=False)) for post in posts])
        return [delivery.status for delivery in feeding.feed(by or self.feed, body)]

    @property
    def desk(self):
        return orders.current_orders(self.mj)

    @property
    def orders(self):
        return [(given.author, given.canonical) for given in self.desk.reading.orders]

    def line(self, kind, index=0):
        return [line.id for line in self.desk.lines if line.kind == kind][index]

    def resolve(self, **how):
        return resolving.resolve(self.mj, halle(self.mj).turn, **how)


def refused(code, call, *arguments, **options):
    with pytest.raises(InputError) as caught:
        call(*arguments, **options)
    assert caught.value.code == code, caught.value.message
    return caught.value
