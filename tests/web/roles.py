"""The application in the test's own process, the routes of a game, and who may call each."""

import re

import pytest
from fastapi.testclient import TestClient

from nlgm.web.app import create_app
from tests.stored import POSITION

GAME = "/api/v1/games/{game_id}"
ANYONE, MJ = {"mj", "player", "rival", "feed", "stranger"}, {"mj"}
OWN, PLAYERS = {"mj", "player", "rival"}, {"player", "rival"}
ROUTES = {
    "GET ": (ANYONE, None),
    "GET /standings.csv": (ANYONE, None),
    "GET /map.{kind}": (ANYONE, None),
    "GET /log": (ANYONE, None),
    "GET /turns": (ANYONE, None),
    "GET /turns/{number}": (ANYONE, None),
    "GET /turns/{number}/map.{kind}": (ANYONE, None),
    "GET /signups": (ANYONE, None),
    "GET /turns/{number}/record": ({"mj", "player"}, None),
    "POST /posts": ({"mj", "feed", "player"}, {"posts": [{"id": "8", "author": "Ana", "text": "J'épargne 1"}]}),
    "POST /files": ({"mj", "feed"}, [{"id": "8", "author": "Ana", "text": "J'épargne 1"}]),
    "DELETE /posts/{post:path}": (OWN | {"feed"}, None),
    "POST /tokens": ({"mj", "player"}, {"role": "player", "player": "Ana"}),
    "POST /session": (OWN, None),
    "DELETE /session": (OWN, None),
    "GET /orders": (OWN, None),
    "GET /orders/map.{kind}": (OWN, None),
    "POST /check": (PLAYERS, {"text": "J'épargne 1"}),
    "POST /submit": (PLAYERS, {"text": "J'épargne 1"}),
    "GET /export": (MJ, None),
    "GET /cases": (MJ, None),
    "GET /messages": (MJ, None),
    "GET /preview": (MJ, None),
    "GET /preview/map.{kind}": (MJ, None),
    "GET /turns/{number}/resolution": (MJ, None),
    "POST /turns/{number}/resolve": (MJ, None),
    "POST /turns/{number}/undo": (MJ, {"reopen": False}),
    "POST /signups": (MJ, {"name": "Zoé", "seat": ""}),
    "POST /start": (MJ, None),
    "POST /private-messages": (MJ, {"player": "Ana", "text": "J'épargne 1"}),
    "POST /lines/{line}/answer": (MJ, {"dismiss": True, "reason": "Erreur"}),
    "POST /lines/{line}/confirm": (MJ, None),
    "POST /versions/{version}/answer": (MJ, {"span": [0, 2], "dismiss": True}),
    "POST /versions/{version}/admission": (MJ, {"admitted": False}),
    "POST /rulings": (MJ, {"author": "Ana", "text": "J'épargne 1"}),
    "DELETE /rulings/{ruling}": (MJ, None),
    "POST /attributions": (MJ, {"post": "2", "player": "Ana"}),
    "POST /pseudonyms": (MJ, {"name": "Anna", "player": "Ana"}),
    "DELETE /aliases/{word:path}": (MJ, None),
    "PUT /position": (MJ, {"position": POSITION}),
    "POST /replacements": (MJ, {"player": "Cid", "newcomer": "Zoé"}),
    "POST /eliminations": (MJ, {"player": "Cid"}),
    "PUT /deadline": (MJ, {"deadline": "2031-01-01T21:00"}),
    "PUT /settings": (MJ, {"settings": {"private_only": True}}),
}
APP = create_app()


def client(address="127.0.0.1", base="http://127.0.0.1:8000"):
    return TestClient(APP, base_url=base, client=(address, 1))


def bearing(token):
    return {"Authorization": f"Bearer {token}"} if token else {}


def tokens(table):
    keys = table.keys
    return {
        "stranger": None,
        "feed": keys.feed,
        "rival": keys.players["Bea"],
        "player": keys.players["Ana"],
        "mj": keys.mj,
    }


@pytest.fixture
def web():
    with client() as kept_open:
        yield kept_open


def call(web, table, route, token, **values):
    method, _, path = route.partition(" ")
    values = {"game_id": table.keys.id, "kind": "svg", "number": 1} | values
    address = re.sub(r"\{(\w+)(?::path)?\}", lambda name: str(values.get(name[1], "2")), GAME + path)
    query = {"player": "Ana"} if path.endswith("record") else None
    return web.request(method, address, params=query, json=ROUTES[route][1], headers=bearing(token))


def visit(web, table, token, page="", body=None):
    """A page of the game, with the token in both cookies; with a `body`, a POST."""
    cookies = {"Cookie": f"nlgm_mj={token}; nlgm_player={token}"} if token else {}
    address, headers = f"/parties/{table.keys.id}{page}", {"Accept": "text/html", **cookies}
    return web.request("POST" if body else "GET", address, json=body, headers=headers)
