import json
import re

import pytest
from fastapi.testclient import TestClient

from nlgm.referee.stored import orders
from nlgm.referee.stored.state import Secrets
from nlgm.web.api import desk, games, halle, posts, turns
from nlgm.web.app import create_app
from nlgm.web.security import note_binding
from tests.stored import POSITION, START, Table

GAME = "/api/v1/games/{game_id}"
NEW = {"name": "Essai", "position": POSITION}
KEY = "une-cle-assez-longue"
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


def test_the_table_lists_every_route_of_a_game():
    routes = [route for module in (desk, games, halle, posts, turns) for route in module.router.routes]
    assert {f"{min(r.methods)} {r.path.removeprefix(GAME)}" for r in routes if r.path.startswith(GAME)} == set(ROUTES)


@pytest.mark.parametrize("route", ROUTES)
def test_every_route_as_mj_player_rival_feed_and_stranger(web, table, route):
    table.resolve()
    table.post(("2", "", "bonjour"), ("3", "Ana", "Oui. Je pille Bea"))
    ids = {"line": table.line("order"), "version": table.desk.histories[1].versions[0].id}
    assert call(web, table, route, Table().keys.mj, **ids).status_code == 401
    for who, token in tokens(table).items():
        before = table.mj.read().ledger.length
        answer = call(web, table, route, token, **ids)
        if who in ROUTES[route][0]:
            moot = re.search("signups|start|DELETE /(posts|rulings|aliases)", route)
            assert answer.is_success or (moot and answer.status_code in (404, 409)), (who, answer.text)
        else:
            assert answer.status_code == (401 if who == "stranger" else 403), who
            assert table.mj.read().ledger.length == before


def seen_by_others(web, time, secret_orders):
    """Every answer to everyone but Ana and the MJ, before and after the turn is resolved."""
    time.time = START
    table, seen = Table(), []
    if secret_orders:
        orders.submit(table["Ana"], secret_orders)
        table.post(("8", "Ana", secret_orders), ("2", "Ana", "bla"), by=table["Ana"])
    time.time = START.replace(hour=13)
    for _ in range(2):
        for who in ("rival", "feed", "stranger"):
            answers = [call(web, table, route, tokens(table)[who]) for route in ROUTES if "session" not in route]
            seen += [(a.status_code, a.headers.multi_items(), a.content) for a in answers]
        table.resolve(force=True)
    return repr(seen).replace(table.keys.id, "")


def test_one_player_s_secret_orders_change_no_byte_that_others_receive(web, time, monkeypatch):
    monkeypatch.setattr(Secrets, "drawn", classmethod(lambda cls: cls(public="a", hidden="b")))
    assert seen_by_others(web, time, "J'épargne 7 et 50. Je pille Zed") == seen_by_others(web, time, None)


def test_a_game_is_played_by_the_contract_s_routes(home):
    web = client()
    made = web.post("/api/v1/games", json={"name": "<b>x</b>", "game": "raid", "players": ["Ana", "Bea"]}).json()
    game, mj = GAME.format(game_id=made["id"]), bearing(made["tokens"]["mj"])
    sent = {
        "posts": [{"id": 1, "author": "Ana", "text": "Je pille Zed\u0000"}, {"author": "Bea", "text": "J'abandonne"}]
    }
    fed = web.post(f"{game}/posts", json=sent, headers=bearing(made["tokens"]["feed"])).json()["posts"]
    assert [post["status"] for post in fed] == ["new", "new"]
    waiting = web.post(f"{game}/turns/1/resolve", headers=mj)
    assert waiting.status_code == 409
    web.post(f"{game}/lines/{waiting.json()['questions'][0]['id']}/answer", json={"choice": 0}, headers=mj)
    first, again = (web.post(f"{game}/turns/1/resolve", headers=mj) for _ in range(2))
    assert first.content == again.content and "Ana pille Bea" in first.json()["summary"]["bbcode"]
    assert (web.get(game).json()["turn"], web.get(game).json()["over"]) == (2, True)
    drawn = web.get(web.get(f"{game}/turns/1").json()["map"]["png"])
    assert drawn.content.startswith(b"\x89PNG")
    assert web.get(drawn.url, headers={"If-None-Match": drawn.headers["etag"]}).status_code == 304
    copy = web.post("/api/v1/games/import", content=web.get(f"{game}/export", headers=mj).content).json()
    assert web.get(GAME.format(game_id=copy["id"])).json()["turn"] == 2


@pytest.mark.parametrize(
    "body",
    [
        {"name": "x"},
        {"name": " ", "position": POSITION},
        {"name": "x", "game": "échecs", "players": ["a"]},
        {"name": "x", "game": "raid", "players": ["a", "a"]},
        NEW | {"settings": {"zone": "../../etc"}},
        NEW | {"settings": {"zone": "Europe"}},
        NEW | {"deadline": "0001-01-01T00:00:00+14:00"},
    ],
)
def test_a_bad_new_game_is_refused_with_its_cause(home, body):
    answer = client().post("/api/v1/games", json=body)
    assert answer.status_code == 422 and answer.json()["message"]


@pytest.mark.parametrize("game_id", ["nope", "a%00b", "é" * 99])
def test_an_unknown_game_is_a_404(home, game_id):
    assert client().get(GAME.format(game_id=game_id)).status_code == 404


def test_a_browser_trades_its_token_for_a_cookie_that_counts_only_when_asked_for(table):
    web, game = client(), GAME.format(game_id=table.keys.id)
    cookie = web.post(f"{game}/session", headers=bearing(table.keys.mj)).headers["set-cookie"]
    assert "HttpOnly" in cookie and "SameSite=lax" in cookie
    web.post(f"{game}/session", headers=bearing(table.keys.players["Ana"]))
    assert [web.get(game + query).json()["role"] for query in ("", "?as=mj", "?as=player")] == [
        "public",
        "mj",
        "player",
    ]
    web.post(f"{game}/tokens?as=mj", json={"role": "mj"})
    assert web.get(game, headers=bearing(table.keys.mj)).status_code == 401
    assert web.delete(f"{game}/session?as=mj").status_code == 204
    assert web.get(f"{game}/orders?as=mj").status_code == 401


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Origin": "http://127.0.0.1:8000"}, 201),
        ({"Origin": "null", "Sec-Fetch-Site": "same-origin"}, 201),
        ({"Origin": "https://ailleurs.example"}, 403),
        ({"Origin": "http://127.0.0.1:9000", "Sec-Fetch-Site": "same-site"}, 403),
        ({"Origin": "null"}, 403),
        ({"Host": "rebond.example:8000", "Sec-Fetch-Site": "same-origin"}, 421),
        ({"X-Forwarded-For": "127.0.0.1"}, 403),
    ],
)
def test_other_sites_foreign_names_and_proxied_clients_cannot_create_a_game(home, headers, status):
    answer = client().post("/api/v1/games", json=NEW, headers=headers)
    assert (answer.status_code, answer.headers["referrer-policy"]) == (status, "no-referrer")
    assert "default-src 'none'; script-src 'self';" in answer.headers["content-security-policy"]


@pytest.mark.parametrize("route", ["", "/demo", "/import"])
def test_beyond_loopback_creating_a_game_needs_the_host_s_key(home, monkeypatch, route):
    assert client("192.0.2.1").post(f"/api/v1/games{route}", json=NEW).status_code == 403
    note_binding("0.0.0.0")
    assert client().post(f"/api/v1/games{route}", json=NEW).status_code == 403
    monkeypatch.setenv("NLGM_HOST_KEY", KEY)
    assert client().post(f"/api/v1/games{route}", json=NEW, headers=bearing("x" + KEY)).status_code == 401
    assert client("192.0.2.1").post("/api/v1/games", json=NEW, headers=bearing(KEY)).status_code == 201


def test_links_use_the_public_address_and_keep_tokens_in_the_fragment(home, monkeypatch):
    monkeypatch.setenv("NLGM_PUBLIC_URL", "https://jeux.example/")
    monkeypatch.setenv("NLGM_HOST_KEY", KEY)
    made = client(base="https://jeux.example").post("/api/v1/games", json=NEW, headers=bearing(KEY)).json()
    assert made["links"]["mj"] == f"https://jeux.example/parties/{made['id']}/mj#{made['tokens']['mj']}"


def test_the_stateless_routes_need_no_database_and_the_others_say_why_it_fails(home, monkeypatch, tmp_path):
    (tmp_path / "fichier").write_text("")
    monkeypatch.setenv("NLGM_HOME", str(tmp_path / "fichier" / "dossier"))
    web = TestClient(create_app(), base_url="http://127.0.0.1", client=("127.0.0.1", 1))
    assert web.get("/healthz").is_success
    assert web.post("/api/v1/parse", content=json.dumps({"position": POSITION, "posts": []})).is_success
    answer = web.post("/api/v1/games", json=NEW)
    assert answer.status_code == 503 and "NLGM_HOME" in answer.json()["message"]
