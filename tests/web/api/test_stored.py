import json
import re
from functools import cache

import pytest
from fastapi.testclient import TestClient
from pydantic import TypeAdapter

from nlgm.web.api import desk, games, halle, posts, turns
from nlgm.web.app import create_app
from tests.stored import POSITION, Table
from tests.web.roles import APP, GAME, ROUTES, bearing, call, client, tokens

NEW = {"name": "Essai", "position": POSITION}
SERVED = {
    f"{min(route.methods)} {route.path.removeprefix(GAME)}": route
    for module in (desk, games, halle, posts, turns)
    for route in module.router.routes
    if route.path.startswith(GAME)
}


def check_shape(route, answer):
    """The answer is what the OpenAPI document promises, and nothing more."""
    if answer.is_success and answer.headers.get("content-type") == "application/json":
        shape(route).validate_json(answer.content, extra="forbid")


@cache
def shape(route):
    return TypeAdapter(SERVED[route].response_model)


def test_the_table_lists_every_route_of_a_game():
    assert set(SERVED) == set(ROUTES)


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
            check_shape(route, answer)
        else:
            assert answer.status_code == (401 if who == "stranger" else 403), who
            assert table.mj.read().ledger.length == before


def test_the_openapi_document_gives_the_shape_of_every_answer():
    for path, operations in APP.openapi()["paths"].items():
        for operation in operations.values():
            content = next(iter(operation["responses"].values())).get("content", {})
            assert content.get("application/json") != {"schema": {}}, path


def test_the_answers_about_sign_ups_have_their_documented_shape(web, time):
    table = Table(game="raid", signups=True)
    table.post(("1", "Ana", "Je m'inscris"), ("2", "Bea", "Je m'inscris"))
    for route in ("GET ", "POST /signups", "POST /start"):
        check_shape(route, call(web, table, route, table.keys.mj).raise_for_status())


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


def test_the_stateless_routes_need_no_database_and_the_others_say_why_it_fails(home, monkeypatch, tmp_path):
    (tmp_path / "fichier").write_text("")
    monkeypatch.setenv("NLGM_HOME", str(tmp_path / "fichier" / "dossier"))
    web = TestClient(create_app(), base_url="http://127.0.0.1", client=("127.0.0.1", 1))
    assert web.get("/healthz").is_success
    assert web.post("/api/v1/parse", content=json.dumps({"position": POSITION, "posts": []})).is_success
    answer = web.post("/api/v1/games", json=NEW)
    assert answer.status_code == 503 and "NLGM_HOME" in answer.json()["message"]
