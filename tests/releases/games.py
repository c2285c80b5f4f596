"""Stored games as a release wrote them, which every later release must open whole.

When the export's version or the tables change, or a game is added, `python -m tests.releases.games NAME` plays a game
of each kind into the new folder `tests/releases/NAME`. Older folders are never made again, edited or removed.
"""

import gzip
import json
import os
import re
import sqlite3
import sys
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from nlgm.files import DEMOS
from nlgm.games.registry import GAMES
from tests.web.roles import bearing, client

RELEASES = Path(__file__).parent
_MOST_TURNS = 6


class Game:
    """A stored game, through its routes."""

    def __init__(self, keys):
        self.id, self.tokens, self._web = keys["id"], keys["tokens"], client()

    def call(self, method, path="", body=None, token=None):
        headers = bearing(token or self.tokens["mj"])
        reply = self._web.request(method, f"/api/v1/games/{self.id}{path}", json=body, headers=headers)
        assert reply.is_success, f"{method} {path}: {reply.text}"
        return reply.json() if "json" in reply.headers["content-type"] else reply.text

    def history(self):
        """All that must never change. Of a document, that is its words: how they are laid out may improve."""
        game, turns = self.call("GET"), self.call("GET", "/turns")["turns"]
        waiting = self.call("GET", "/orders")
        return _as_words(
            {
                "game": {field: game[field] for field in ("name", "turn", "players", "dice", "deadline", "settings")},
                "waiting": {field: waiting[field] for field in ("posts", "histories")},
                "log": self.call("GET", "/log")["log"],
                "turns": [turn | {"map": bool(turn["map"])} for turn in turns],
                "resolutions": [self.call("GET", f"/turns/{turn['turn']}/resolution") for turn in turns],
                "records": {
                    player: self.call("GET", f"/turns/{len(turns)}/record", token=token)
                    for player, token in self.tokens["players"].items()
                },
            }
        )


def read(path):
    return gzip.decompress(path.read_bytes()).decode()


def _write(path, text):
    path.write_bytes(gzip.compress(text.encode(), mtime=0))


def _as_words(data):
    if isinstance(data, dict) and "bbcode" in data:
        return " ".join(re.findall(r"\w+", data["text"].lower()))
    if isinstance(data, dict):
        return {key: _as_words(value) for key, value in data.items()}
    return [_as_words(value) for value in data] if isinstance(data, list) else data


def _played(key):
    """Some turns of the demo. The last has an edit, a private roll, answers and an undo; the next has its posts."""
    threads = sorted((DEMOS / key).glob("[0-9]*.txt"))
    turn = min(len(threads) - 1, _MOST_TURNS)
    game = Game(client().post("/api/v1/games/demo", json={"game": key, "turns": turn - 1}).json())
    player, token = next(iter(game.tokens["players"].items()))
    post = game.call("GET", "/orders")["posts"][-1]
    game.call("POST", "/posts", {"posts": [post | {"text": f"{post['text']}\n\nBonne soirée à tous !"}]})
    game.call("POST", "/submit", {"text": "Je lance 2d6 si le MJ le veut bien."}, token)
    for question in game.call("GET", "/orders")["questions"]:
        answer = {"choice": 0} if question["code"] == "maybe_roll" else {"dismiss": True}
        game.call("POST", f"/lines/{question['id']}/answer", answer)
    game.call("POST", "/pseudonyms", {"name": f"{player} bis", "player": player})
    game.call("POST", f"/turns/{turn}/resolve", {"force": True})
    game.call("POST", f"/turns/{turn}/undo", {"reopen": False, "reason": "Un jet a été oublié."})
    game.call("POST", "/rulings", {"author": player, "text": "Je lance 1d20."})
    game.call("POST", f"/turns/{turn}/resolve", {"force": True})
    game.call("POST", "/posts", {"thread": threads[turn].read_text("utf-8")})
    game.call("PUT", "/deadline", {"deadline": "2099-01-01T21:00"})
    return game


def keep(folder):
    if folder.exists():
        sys.exit(f"{folder} exists: a release's games are never made again.")
    with TemporaryDirectory(ignore_cleanup_errors=True) as home:
        os.environ.update(NLGM_HOME=home, NLGM_DATABASE_URL="")
        games = {key: _played(key) for key in GAMES}
        expected = {key: {"id": g.id, "tokens": g.tokens, "history": g.history()} for key, g in games.items()}
        folder.mkdir()
        for key, game in games.items():
            _write(folder / f"{key}.nlgm.json.gz", json.dumps(game.call("GET", "/export"), ensure_ascii=False))
        _write(folder / "expected.json.gz", json.dumps(expected, ensure_ascii=False))
        with closing(sqlite3.connect(Path(home, "nlgm.sqlite3"))) as database:
            _write(folder / "database.sql.gz", "\n".join(database.iterdump()))


if __name__ == "__main__":
    keep(RELEASES / sys.argv[1])
