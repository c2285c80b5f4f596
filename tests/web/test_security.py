"""Cookies, other sites, and the host's key."""

import pytest

from nlgm.web.security import note_binding
from tests.stored import POSITION
from tests.web.roles import GAME, bearing, client

NEW = {"name": "Essai", "position": POSITION}
KEY = "une-cle-assez-longue"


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
