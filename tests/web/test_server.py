"""Races and crashes against real servers with two workers."""

import re
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import count

import httpx
import pytest

from tests.servers import PATIENCE, PLAIN, Server, free_port, nginx, postgresql
from tests.support import ROOT

NEW = {"name": "Course", "game": "rr", "players": {"Ana": "Berry", "Bea": "Limousin"}}


@pytest.fixture(params=["sqlite", "postgresql"])
def server(request, tmp_path):
    if request.param == "sqlite":
        with Server(tmp_path, workers=2) as running:
            yield running
    else:
        with postgresql() as database, Server(tmp_path, workers=2, NLGM_DATABASE_URL=database()) as running:
            yield running


class Game:
    def __init__(self, server):
        self.server = server
        made = server.client().post("/api/v1/games", json=NEW).raise_for_status().json()
        self.address, self.token = f"/api/v1/games/{made['id']}", made["tokens"]["mj"]

    def ask(self, method, path, body=None):
        with self.server.client(self.token) as client:
            return client.request(method, self.address + path, json=body).raise_for_status().json()

    def post(self, number):
        """In the rules' own format, which spares each worker the loading of the whole reader."""
        return self.ask(
            "POST", "/posts", {"posts": [{"id": number, "author": "Ana", "text": "GA Bourges reste sur place"}]}
        )


def together(*calls):
    start = threading.Barrier(len(calls))
    with ThreadPoolExecutor(len(calls)) as pool:
        return list(pool.map(lambda call: (start.wait(), call())[1], calls))


def test_races_and_a_crash(server):
    """One test, so that each server is started once however the tests are spread over processes."""
    two_workers_set_up_an_empty_database_together(server)
    simultaneous_resolves_play_one_turn(server)
    a_post_racing_a_resolve_falls_in_exactly_the_turn_that_it_was_told(server)
    kill_9_loses_nothing_that_was_acknowledged(server)


def two_workers_set_up_an_empty_database_together(server):
    assert len({game.address for game in together(*[lambda: Game(server)] * 8)}) == 8


def simultaneous_resolves_play_one_turn(server):
    game = Game(server)
    answers = together(*[lambda: game.ask("POST", "/turns/1/resolve")] * 8)
    assert all(answer == answers[0] for answer in answers)
    assert game.ask("GET", "")["turn"] == 2
    assert [entry["kind"] for entry in game.ask("GET", "/export")["log"]].count("resolved") == 1


def a_post_racing_a_resolve_falls_in_exactly_the_turn_that_it_was_told(server):
    game = Game(server)
    posts = [lambda number=number: game.post(number)["posts"][0] for number in range(16)]
    answers = together(*posts[:8], lambda: game.ask("POST", "/turns/1/resolve"), *posts[8:])
    readings = {1: answers.pop(8), 2: game.ask("GET", "/orders")}
    found = [(post["id"], turn) for turn, reading in readings.items() for post in reading["posts"]]
    assert sorted(found) == sorted((answer["id"], answer["turn"]) for answer in answers)


def kill_9_loses_nothing_that_was_acknowledged(server):
    game, numbers, acknowledged, enough = Game(server), count(), [], threading.Event()
    resolved = game.ask("POST", "/turns/1/resolve")

    def write():
        with suppress(httpx.TransportError):
            for number in numbers:
                acknowledged.append(game.post(number)["posts"][0]["id"])
                if len(acknowledged) >= 12:
                    enough.set()

    together(write, write, write, lambda: (enough.wait(PATIENCE), server.kill()))
    server.workers = 1
    server.start()
    kept = {entry["data"]["post"]["id"] for entry in game.ask("GET", "/export")["log"] if entry["kind"] == "post"}
    assert set(acknowledged) <= kept
    assert game.ask("POST", "/turns/1/resolve") == resolved
    assert game.token not in server.log.read_text()


def test_the_documented_nginx_recipe_works(tmp_path):
    port, key = free_port(), "une-cle-assez-longue"
    [location] = re.findall(r"(?s)location / \{.*?\}", (ROOT / "docs" / "hosting.md").read_text("utf-8"))
    site = f"http://jeux.example.org:{port}"
    with (
        Server(tmp_path, NLGM_PUBLIC_URL=site, NLGM_HOST_KEY=key) as server,
        nginx(tmp_path, port, location.replace("8000", str(server.port))),
        httpx.Client(base_url=f"http://127.0.0.1:{port}", **PLAIN) as visitor,
    ):
        visitor.headers.update({"Host": site.removeprefix("http://"), "Origin": site})
        assert visitor.post("/api/v1/games", json=NEW).status_code == 401
        made = visitor.post("/api/v1/games", json=NEW, headers={"Authorization": f"Bearer {key}"}).json()
        assert made["links"]["public"] == f"{site}/parties/{made['id']}"
        mj = {"Authorization": f"Bearer {made['tokens']['mj']}"}
        past_nginx_default_limit = '{"posts": [{"id": 1, "author": "Badaud", "text": "bla"}]}' + " " * 1_600_000
        as_json = mj | {"Content-Type": "application/json"}
        fed = visitor.post(f"/api/v1/games/{made['id']}/posts", content=past_nginx_default_limit, headers=as_json)
        assert fed.is_success
        own = {"Authorization": f"Bearer {made['tokens']['players']['Ana']}"}
        cookie = visitor.post(f"/api/v1/games/{made['id']}/session", headers=own).headers["set-cookie"]
        page, signed_in = f"/parties/{made['id']}/joueur", {"Cookie": cookie.partition(";")[0]}
        assert "Ana" in visitor.get(page, headers=signed_in).raise_for_status().text
        assert visitor.post(f"{page}/lecture", json={"text": "", "turn": 1}, headers=signed_in).is_success
    log = (tmp_path / "access.log").read_text()
    assert made["tokens"]["mj"] not in log and made["tokens"]["players"]["Ana"] not in log
