import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

import httpx
import pytest

from nlgm.cli import main
from nlgm.errors import InputError
from nlgm.forum.fetching import Caller, Site
from nlgm.forum.scraper import scrape_thread
from tests.servers import Server
from tests.support import position_data


def page(number, author, text, following=""):
    link = f'<a rel="next" href="{following}">Suivant</a>' if following else ""
    head = f'<p class="author">par <strong>{author}</strong> » 01 janv. 2024, 13:3{number}</p>'
    return f'<html><div class="post" id="p{number}">{head}<div class="content">{text}</div></div>{link}</html>'


@pytest.fixture
def forum(monkeypatch):
    """Pages by path. `faults` are served first: a status, or None for a dropped connection."""
    state = SimpleNamespace(pages={}, faults=[], cookies=[], waits=[])
    monkeypatch.setattr("nlgm.cli.scrape.time", SimpleNamespace(sleep=state.waits.append))
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            state.cookies.append(self.headers["Cookie"])
            status = 404 if self.path not in state.pages else state.faults.pop(0) if state.faults else 200
            if status:
                self.send_response(status)
                self.send_header("Retry-After", "7")
                self.end_headers()
                self.wfile.write(state.pages.get(self.path, "").encode())

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        state.url = f"http://127.0.0.1:{server.server_port}"
        yield state
        server.shutdown()


def test_a_forum_is_scraped_through_to_a_resolved_turn(forum, tmp_path, monkeypatch):
    forum.pages = {
        "/v?t=1": page(1, "Aldric", "GA Aurillac va à Tulle", "./v?t=1&sid=abc&start=1"),
        "/v?t=1&start=1": page(2, "Rollon", "GA Rouen va à Dieppe"),
    }
    forum.faults = [429, 200, None]
    with Server(tmp_path) as server, server.client() as host:
        game = host.post("/api/v1/games", json={"name": "Essai", "position": position_data("rr-1452")}).json()
        monkeypatch.setenv("NLGM_FEED_TOKEN", game["tokens"]["feed"])
        monkeypatch.setenv("NLGM_FORUM_COOKIE", "u=1")
        command = ["scrape", f"{forum.url}/v?t=1", "--to", server.url, "--game", game["id"]]
        assert main(command) == 0
        forum.pages["/v?t=1&start=1"] = page(2, "Rollon", "GA Caen va à Cherbourg")
        assert main(command) == 0
        with server.client(game["tokens"]["mj"]) as mj:
            result = mj.post(f"/api/v1/games/{game['id']}/turns/1/resolve", json={}).json()
    assert [order["order"]["to"] for order in result["orders"]] == ["Tulle", "Cherbourg"]
    assert {"Cherbourg", "Rouen"} <= set(result["position"]["units"]["Normandie"])
    assert 7 in forum.waits
    assert set(forum.cookies) == {"u=1"}


def test_numbered_pages_and_discourse_are_followed(forum, capsys):
    def cooked(number):
        return {"id": number, "username": "Aldric", "cooked": "<p>x</p>"}

    forum.pages = {
        "/t4-a": page(1, "Aldric", "x") + '<a href="/t4p30-a">3</a><a href="/t4p15-a">2</a><a href="/t5p5-b">b</a>',
        "/t4p15-a": page(2, "Aldric", "x"),
        "/t/4.json": json.dumps({"post_stream": {"posts": [cooked(1)], "stream": [1, 2]}}),
        "/t/4/posts.json?post_ids%5B%5D=2": json.dumps({"post_stream": {"posts": [cooked(2)]}}),
    }
    for path in ("/t4-a", "/t/ordres/4"):
        assert main(["scrape", forum.url + path]) == 0
        assert [json.loads(line)["id"] for line in capsys.readouterr().out.splitlines()] == ["1", "2"]


@pytest.mark.parametrize(
    ("pages", "faults", "said"),
    [
        ({"/v": '<html><input type="password"></html>'}, [], "connexion"),
        ({"/v": "<html><p>Bonjour</p></html>"}, [], "thème"),
        ({"/v": "x"}, [403], "refuse"),
        ({"/v": "x"}, [503] * 9, "5 essais"),
        ({"/v": "x", "/robots.txt": "User-agent: *\nDisallow: /v"}, [], "robots.txt"),
    ],
)
def test_a_failure_is_reported_as_what_it_is(forum, capsys, pages, faults, said):
    forum.pages, forum.faults = pages, list(faults)
    assert main(["scrape", f"{forum.url}/v"]) == 1
    assert said in capsys.readouterr().err


def test_another_host_is_never_asked():
    asked = []

    def mock(request):
        asked.append(request.url.host)
        moved = httpx.Response(302, headers={"Location": "https://other.test/"})
        return httpx.Response(404) if "robots" in request.url.path else moved

    url = httpx.URL("https://forum.test/v")
    site = Site(Caller(httpx.Client(transport=httpx.MockTransport(mock)), "Le forum", print), url, "u=1", 0)
    with pytest.raises(InputError, match="autre site"):
        scrape_thread(site, url, "Europe/Paris")
    assert set(asked) == {"forum.test"}
