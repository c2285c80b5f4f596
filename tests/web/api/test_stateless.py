import json
import re

import pytest
from fastapi.testclient import TestClient
from pydantic import TypeAdapter

from nlgm import limits
from nlgm.referee import shapes
from nlgm.web.app import create_app

POSTS = [{"id": 1, "author": "Aldric", "text": "va à Tours"}, {"id": 2, "author": "Mahaut", "text": "va quelque part"}]


@pytest.fixture
def connect(monkeypatch, tmp_path):
    monkeypatch.setenv("NLGM_HOME", str(tmp_path))
    monkeypatch.setenv("NLGM_RATE_LIMIT", "2/hour")
    return lambda address="127.0.0.1": TestClient(create_app(), base_url="http://127.0.0.1", client=(address, 1))


def test_the_answers_fit_their_documented_shapes(connect, toy):
    client, body = connect(), {"position": toy, "posts": POSTS}
    for route, extra, status, shape in [
        ("parse", {}, 200, shapes.ReadingJson),
        ("adjudicate", {}, 409, shapes.SeededQuestionsJson),
        ("adjudicate", {"force": True}, 200, shapes.SeededAdjudicationJson),
    ]:
        reply = client.post(f"/api/v1/{route}", json=body | extra)
        assert reply.status_code == status
        assert TypeAdapter(shape).validate_json(reply.content, strict=True) == reply.json()


@pytest.mark.parametrize(
    ("body", "status", "cause"),
    [
        (b"{", 400, "JSON valide"),
        (b"\xff\xfe\x00", 400, "UTF-8"),
        (b"", 422, "manque"),
        (b"[]", 422, "objet"),
        (b"[" * 100_000, 422, "niveaux"),
        (b"[" * 40 + b"]" * 40, 422, "niveaux"),
        (b'{"posts": [], "posts": []}', 422, "deux fois"),
        (b'{"posts": []}', 422, "position"),
        (b'{"posts": [], "position": {"game": "go"}}', 422, "Jeu inconnu"),
        (b'{"posts": [], "position": {"game": "rr", "map": "../x.json", "players": {}}}', 422, "invalide|inconnue"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_bad_input_gets_a_french_message(connect, body, status, cause):
    reply = connect().post("/api/v1/parse", content=body)
    assert reply.status_code == status
    assert re.search(cause, reply.json()["message"])


def test_nul_and_lone_surrogates_are_replaced_in_place(connect, toy):
    body = {"position": toy, "posts": [{"id": 1, "author": "Aldric", "text": "\0\ud83d va à Tours"}]}
    reading = connect().post("/api/v1/parse", content=json.dumps(body)).json()
    assert (reading["posts"][0]["text"], reading["orders"][0]["span"]) == ("\ufffd\ufffd va à Tours", [3, 13])


def test_five_thousand_posts_and_a_very_long_one_are_taken(connect, toy):
    posts = [{"id": n, "author": "Aldric", "text": "Bonjour"} for n in range(5_000)]
    posts[-1]["text"] = "mot " * 15_000 + "va à Tours"
    assert len(connect().post("/api/v1/parse", json={"position": toy, "posts": posts}).json()["orders"]) == 1


def test_an_oversized_body_is_refused_whether_declared_or_streamed(connect, monkeypatch):
    monkeypatch.setattr(limits, "BODY_BYTES", 100)
    for content in (b" " * 101, iter([b" " * 60] * 2)):
        reply = connect().post("/api/v1/parse", content=content)
        assert (reply.status_code, reply.json()["code"]) == (413, "too_large")


@pytest.mark.parametrize(
    ("address", "headers", "status"),
    [
        ("127.0.0.1", {}, 200),
        ("::1", {"Host": "localhost:8000"}, 200),
        ("203.0.113.9", {}, 429),
        ("127.0.0.1", {"X-Forwarded-For": "127.0.0.1"}, 429),
        ("127.0.0.1", {"Forwarded": "for=127.0.0.1"}, 429),
        ("127.0.0.1", {"Host": "jeu.example"}, 429),
    ],
)
def test_only_remote_or_proxied_clients_are_rate_limited(connect, address, headers, status):
    client = connect(address)
    *_, last = (client.get("/healthz", headers=headers) for _ in range(3))
    assert last.status_code == status
    assert ("retry-after" in last.headers) == (status == 429)


def test_an_unknown_route_or_method_is_told_in_french(connect):
    assert connect().get("/api/v1/rien").json() == {"code": "not_found", "message": "Cette adresse n'existe pas."}
    assert connect().get("/api/v1/parse").status_code == 405


def test_the_api_docs_need_no_other_host(connect):
    client = connect()
    links = re.findall(r'(?:src|href)="([^"]+)"', client.get("/docs").text)
    assert links
    assert all(link.startswith("http://127.0.0.1/") and client.get(link).is_success for link in links)
    assert "/api/v1/adjudicate" in client.get("/openapi.json").json()["paths"]
