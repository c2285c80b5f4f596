"""The games that earlier releases stored, opened from their database and from their exports."""

import json
import sqlite3
from contextlib import closing

import pytest

from nlgm.games.registry import GAMES
from nlgm.referee.stored.archive import VERSION
from tests.releases.games import RELEASES, Game, read
from tests.stored import home  # noqa: F401
from tests.web.roles import client

EXPORTS = sorted(RELEASES.glob("*/*.nlgm.json.gz"))


def from_database(export, kept, folder):
    with closing(sqlite3.connect(folder / "nlgm.sqlite3")) as database:
        database.executescript(read(export.with_name("database.sql.gz")))
    return Game(kept)


def from_export(export, kept, folder):
    reply = client().post("/api/v1/games/import", content=read(export))
    assert reply.is_success, reply.text
    return Game(reply.json())


def as_kept(found, kept):
    """What was found, without the fields that later releases have added."""
    if isinstance(found, dict) and isinstance(kept, dict):
        return {key: as_kept(found[key], kept[key]) for key in kept if key in found}
    if isinstance(found, list) and isinstance(kept, list) and len(found) == len(kept):
        return list(map(as_kept, found, kept))
    return found


@pytest.mark.usefixtures("home")
@pytest.mark.parametrize("opened", [from_database, from_export])
@pytest.mark.parametrize("export", EXPORTS, ids=lambda path: f"{path.parent.name}-{path.name.partition('.')[0]}")
def test_a_kept_game_opens_whole_and_plays_on(export, opened, tmp_path, monkeypatch):
    monkeypatch.setenv("NLGM_HOME", str(tmp_path))
    kept = json.loads(read(export.with_name("expected.json.gz")))[export.name.partition(".")[0]]
    game, history = opened(export, kept, tmp_path), kept["history"]
    assert as_kept(game.history(), history) == history
    for past in (turn for turn in history["turns"] if turn["map"]):
        assert "</text>" in game.call("GET", f"/turns/{past['turn']}/map.svg")

    turn = history["game"]["turn"]
    game.call("POST", f"/turns/{turn - 1}/undo", {"reopen": False})
    assert game.call("POST", f"/turns/{turn - 1}/resolve", {"force": True})["rolls"]
    assert game.call("POST", f"/turns/{turn}/resolve", {"force": True})["orders"]
    assert game.call("GET")["turn"] == turn + 1


def test_every_game_is_kept_in_the_present_format():
    exports = [json.loads(read(path)) for path in EXPORTS]
    assert {export["state"]["game"] for export in exports if export["version"] == VERSION} >= set(GAMES)
