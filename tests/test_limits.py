"""The limits of docs/api.md: large input works, larger input is refused, and the work in between is bounded."""

import asyncio
import json
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

import nlgm
from nlgm import limits
from nlgm.cli import main
from nlgm.french import number
from nlgm.games.registry import game_named
from nlgm.referee import stateless
from nlgm.referee.intake import thread_posts
from nlgm.referee.roll_requests import split_rolls
from nlgm.resolver import passage
from tests.stored import Table, home, refused  # noqa: F401
from tests.support import ROOT, position_data
from tests.web.roles import APP, bearing, visit, web  # noqa: F401

ORDER = "GA Limoges va à Poitiers"
TALE = "Le vent soufflait sur la lande, et le vieux capitaine songeait au pain chaud de son enfance.\n"
POST = '<div id="p{}" class="post"><p class="author"><a class="username">{}</a></p><div class="content">{}</div></div>'
START = position_data("rr-1450")


def long_post():
    return START, {"posts": [{"id": 1, "author": "Aldric", "text": TALE * (60_000 // len(TALE) + 1) + ORDER}]}


def long_thread():
    chatter = [{"id": n, "author": "Mahaut", "text": "Bonsoir"} for n in range(5_000)]
    return START, {"posts": [*chatter, {"id": "last", "author": "Aldric", "text": ORDER}]}


def heavy_page():
    furniture = f'<div class="menu"><a href="{"x" * 1_000}">Accueil</a></div>' * 5_000
    return START, {"thread": f"<html><body>{furniture}{POST.format(1, 'Aldric', ORDER)}</body></html>"}


def wide_map():
    names = {(x, y): f"Fief {1 + x + 40 * y}" for x in range(40) for y in range(25)} | {(0, 0): "Limoges"}
    names[1, 0] = "Poitiers"
    territories = {
        name: {
            "at": [x * 10, y * 10],
            "centre": x == y,
            "borders": [names[near] for near in ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)) if near in names],
        }
        for (x, y), name in names.items()
    }
    powers = {"Ouest": {"home": ["Limoges"]}, "Est": {"home": [names[24, 24]]}}
    position = START | {
        "map": {"territories": territories, "powers": powers},
        "players": {"Aldric": "Ouest", "Mahaut": "Est"},
        "units": {power: data["home"] for power, data in powers.items()},
        "centres": {power: data["home"] for power, data in powers.items()},
    }
    return position, {"posts": [{"id": 1, "author": "Aldric", "text": ORDER}]}


LARGE = pytest.mark.parametrize("large", [long_post, long_thread, heavy_page, wide_map])


@LARGE
@pytest.mark.usefixtures("home")
def test_large_input_is_played_over_http(large, web):  # noqa: F811
    position, posts = large()
    assert (
        ORDER in web.post("/api/v1/adjudicate", json={"position": position, **posts}).json()["orders"][0]["canonical"]
    )

    table = Table(game="rr", position=position)
    game, mj = f"/api/v1/games/{table.keys.id}", bearing(table.keys.mj)
    assert web.post(f"{game}/posts", json=posts, headers=mj).is_success
    assert ORDER in visit(web, table, table.keys.mj, "/mj").text
    assert [given["canonical"] for given in web.post(f"{game}/turns/1/resolve", headers=mj).json()["orders"]] == [ORDER]
    assert "Poitiers" in web.get(f"{game}/turns/1/map.svg").text


@LARGE
def test_large_input_is_read_by_the_command(large, tmp_path, capsys):
    position, posts = large()
    (start := tmp_path / "position.json").write_text(json.dumps(position), "utf-8")
    (thread := tmp_path / "fil.txt").write_text(posts.get("thread") or json.dumps(posts), "utf-8")
    assert main(["parse", str(thread), "--position", str(start), "--json"]) == 0
    assert [given["canonical"] for given in json.loads(capsys.readouterr().out)["orders"]] == [ORDER]


@pytest.mark.parametrize(
    ("body", "limit"),
    [
        (lambda: {"posts": [{"text": "a" * (limits.POST_CHARACTERS + 1)}]}, limits.POST_CHARACTERS),
        (lambda: {"posts": [{"text": "", "author": "a" * 201}]}, limits.NAME_CHARACTERS),
        (lambda: {"posts": [{"text": ""}] * (limits.POSTS + 1)}, limits.POSTS),
        (lambda: {"posts": [], "answers": [{}] * (limits.ANSWERS + 1)}, limits.ANSWERS),
        (lambda: {"thread": "a" * (limits.THREAD_CHARACTERS + 1)}, limits.THREAD_CHARACTERS),
        (lambda: {"thread": "a\n" * (limits.THREAD_LINES + 2)}, limits.THREAD_LINES),
    ],
)
def test_past_a_limit_the_refusal_names_it_as_the_docs_do(body, limit, web):  # noqa: F811
    reply = web.post("/api/v1/parse", json={"position": START, **body()})
    assert (reply.status_code, reply.json()["code"]) == (413, "too_large")
    assert number(limit) in reply.json()["message"]
    assert f"{limit:,}" in (ROOT / "docs" / "api.md").read_text("utf-8")


@pytest.mark.parametrize(("headers", "most"), [([(b"content-length", b"99000000")], 0), ([], 21)])
def test_an_endless_body_is_not_read_whole(headers, most):
    megabytes, answers = [], []

    async def receive():
        megabytes.append(1)
        return {"type": "http.request", "body": b" " * 1_000_000, "more_body": True}

    async def send(message):
        answers.append(message)

    scope = {"type": "http", "method": "POST", "path": "/api/v1/parse", "query_string": b"", "headers": headers}
    asyncio.run(APP(scope, receive, send))
    assert (answers[0]["status"], len(megabytes)) == (413, most)


@pytest.mark.parametrize("which", ["fil.txt", "position.json", "carte.json"])
def test_the_command_refuses_an_oversized_file_unread(which, tmp_path, capsys):
    position, _ = wide_map()
    (tmp_path / "fil.txt").write_text(f"Aldric : {ORDER}", "utf-8")
    (tmp_path / "position.json").write_text(json.dumps(position | {"map": "carte.json"}), "utf-8")
    (tmp_path / "carte.json").write_text(json.dumps(position["map"]), "utf-8")
    with (tmp_path / which).open("wb") as file:
        file.truncate(limits.BODY_BYTES + 1)
    assert main(["parse", str(tmp_path / "fil.txt"), "--position", str(tmp_path / "position.json")]) == 1
    assert capsys.readouterr().err == f"« {which} » dépasse 20 Mo.\n"


@pytest.mark.parametrize(
    "page",
    [
        "<div>" * 6_000,
        "<div>" + "<center><h1><em>" * 6_000,
        "MIME-Version: 1.0\n"
        + "".join(f"Content-Type: multipart/related; boundary={n}\n\n--{n}\n" for n in range(999)),
    ],
    ids=["blocks", "other-tags", "archive"],
)
def test_a_page_nested_without_end_is_refused(page):
    refused("too_deep", thread_posts, page, ["Aldric"])


def test_dice_past_the_limit_are_refused_in_one_line():
    _, findings = split_rolls(nlgm.Post("1", "Aldric", "2d6 " * 15_000))
    assert len(findings) <= limits.DICE_MENTIONS + 1
    assert findings[-1].code == "too_many_rolls"


@pytest.mark.parametrize("run", ["Tours, Blois, Angers.\n", "1 2 3 "])
def test_a_run_of_names_or_numbers_is_given_up_with_a_question(run, monkeypatch):
    monkeypatch.setattr(passage, "MAX_NAMES", 50)
    text = f"{ORDER}.\n\n" + run * 20
    reading = nlgm.parse(START, [nlgm.Post("1", "Aldric", text)])
    assert [given["canonical"] for given in reading["orders"]] == [ORDER]
    assert [asked["span"][1] for asked in reading["questions"] if asked["code"] == "too_dense"] == [len(text)]


def test_changing_an_order_does_not_check_every_refused_one_again(monkeypatch):
    game, checked = game_named("rr"), []
    admit = game.admit
    monkeypatch.setattr(game, "admit", lambda *arguments: checked.append(1) or admit(*arguments))
    stands = [{"type": "hold", "unit": "Limoges"}]
    refusals = [{"type": "hold", "unit": f"Nulle part {n}"} for n in range(300)]
    answers = [{"author": "Aldric", "orders": [*stands, order]} for order in refusals]
    reading = nlgm.parse(START, [], answers=answers)
    assert (len(reading["orders"]), len(reading["rejected"])) == (1, 300)
    assert len(checked) < 10 * 300


def test_a_long_reading_blocks_no_other_request(web, monkeypatch):  # noqa: F811
    started, finish = threading.Event(), threading.Event()
    monkeypatch.setattr(stateless, "parse", lambda body: {"waited": started.set() or finish.wait(60)})
    with ThreadPoolExecutor() as pool:
        slow = pool.submit(web.post, "/api/v1/parse", json={"position": START, "posts": []})
        assert started.wait(60)
        assert web.post("/api/v1/adjudicate", json={"position": START, "posts": []}).is_success
        finish.set()
    assert slow.result().json() == {"waited": True}


def test_an_endless_exchange_is_not_replayed_from_its_start_at_every_post(monkeypatch):
    monkeypatch.setattr(limits, "EXCHANGES", 4)
    game, replays = game_named("cent-ans"), []
    position, foresee = position_data("cent-ans-france"), game.foresee
    monkeypatch.setattr(game, "foresee", lambda *arguments: replays.append(1) or foresee(*arguments))
    answers = [{"author": name, "orders": [{"type": "pass"}], "overrule": True} for name in position["players"]] * 20
    assert len(nlgm.parse(position, [], answers=answers)["orders"]) == 40
    assert len(replays) <= 1 + 4


@pytest.mark.parametrize(("each", "told"), [(5, "et 100 de plus au moins"), (41, "plus de 20\xa0000 frontières")])
def test_the_faults_of_a_huge_map_are_not_all_looked_into(each, told):
    territories = {f"Fief {n}": {"borders": [f"Ailleurs {k}" for k in range(each)]} for n in range(1_000)}
    position = START | {"map": {"territories": territories}}
    assert told in refused("invalid_map", nlgm.parse, position, []).message
