"""A bug met in one post: the post is asked about, nothing of it is played, and the others are read."""

import json

import pytest

import nlgm
from nlgm import limits
from nlgm.games.registry import game_named
from nlgm.referee.evaluation import evaluate
from tests.stored import Table, home  # noqa: F401
from tests.support import ROOT, position_data
from tests.web.roles import bearing, visit, web  # noqa: F401

START = position_data("rr-1450")
FIRST = ("Aldric", "GA Limoges va à Poitiers")
BROKEN = ("Aldric", "GA Limoges tient. Je lance 2d6. Patatras")


@pytest.fixture(autouse=True)
def bug(monkeypatch):
    """The reader fails on a word, once it has given all its findings. The net is up, as it is for users."""
    game = game_named("rr")
    read = game.read

    def failing(position, post, context):
        yield from read(position, post, context)
        if "Patatras" in post.text:
            raise KeyError("bug")

    monkeypatch.setattr(game, "read", failing)
    monkeypatch.delenv("NLGM_STRICT")


def posts(*written):
    return [{"id": str(n), "author": author, "text": text} for n, (author, text) in enumerate(written)]


def asked(reading):
    return [(question["post"], question["code"]) for question in reading["questions"]]


def played(reading):
    return [given["canonical"] for given in reading["orders"]]


def test_the_thread_is_read_as_if_the_post_were_absent(caplog):
    doubt = ("Aldric", "Guéret va à Bourges ou à Châteauroux")
    undoing = ("Aldric", f"Guéret tient. {BROKEN[1]}")
    thread = posts(FIRST, doubt, ("Aldric", "Je lance 1d20"), undoing, ("Aldric", "Tulle tient"))
    reading, without = nlgm.parse(START, thread), nlgm.parse(START, thread[:3] + thread[4:])
    question = reading["questions"].pop()
    assert (question["post"], question["code"], question["span"]) == ("3", "unreadable", [0, len(undoing[1])])
    assert reading | {"posts": []} == without | {"posts": []}
    assert (len(reading["orders"]), len(reading["questions"])) == (3, 1)
    assert "KeyError" in caplog.text
    assert "Guéret" not in caplog.text


def test_a_bug_in_the_rules_that_check_an_order_is_caught_too(monkeypatch):
    game = game_named("rr")
    slot = game.slot
    monkeypatch.setattr(game, "slot", lambda order: {}["bug"] if order.type == "hold" else slot(order))
    reading = nlgm.parse(START, posts(FIRST, ("Aldric", "GA Limoges tient")))
    assert (played(reading), asked(reading)) == ([FIRST[1]], [("1", "unreadable")])


@pytest.mark.parametrize(("span", "left"), [(None, []), ([0, 16], [("0", "unreadable")])])
def test_only_an_answer_on_the_whole_post_settles_it(span, left):
    reading = nlgm.parse(START, posts(BROKEN), answers=[{"post": "0", "span": span, "text": FIRST[1]}])
    assert (played(reading), asked(reading), reading["superseded"]) == ([FIRST[1]], left, [])


@pytest.mark.parametrize(("author", "left"), [("", [("1", "unreadable")]), ("Badaud", [])])
def test_a_post_by_nobody_or_by_a_spectator_does_not_stop_the_reading(author, left, caplog):
    reading = nlgm.parse(START, posts(FIRST, (author, "Patatras")))
    assert (played(reading), asked(reading)) == ([FIRST[1]], left)
    assert "KeyError" in caplog.text


def test_an_author_whose_posts_keep_failing_is_no_longer_read(monkeypatch, caplog):
    monkeypatch.setattr(limits, "MISHAPS", 2)
    reading = nlgm.parse(START, posts(BROKEN, BROKEN, BROKEN, FIRST, ("Mahaut", "Je lance 1d6")))
    assert asked(reading) == [(post, "unreadable") for post in "0123"]
    assert ([given["author"] for given in reading["orders"]], len(caplog.records)) == (["Mahaut"], 2)


@pytest.mark.usefixtures("home")
def test_the_desk_of_a_stored_game_opens_and_the_turn_waits_for_the_answer(web):  # noqa: F811
    table = Table(game="rr", position=START)
    table.post(("1", *FIRST), ("2", *BROKEN))
    game, mj = f"/api/v1/games/{table.keys.id}", bearing(table.keys.mj)
    assert "erreur interne" in visit(web, table, table.keys.mj, "/mj").text
    assert web.post(f"{game}/turns/1/resolve", headers=mj).status_code == 409
    [line] = [line for line in table.desk.lines if line.kind == "question"]
    assert web.post(f"{game}/lines/{line.id}/answer", json={"text": "GA Tulle tient"}, headers=mj).is_success
    assert len(played(web.post(f"{game}/turns/1/resolve", headers=mj).json())) == 2


@pytest.mark.parametrize("author", ["Aldric", "", "Badaud"])
def test_a_strict_run_and_the_scoring_of_a_corpus_still_fail(author, monkeypatch, tmp_path):
    case = {"id": "1", "position": "rr-1450", "author": author, "text": "Patatras", "orders": [], "flag": True}
    (corpus := tmp_path / "corpus.jsonl").write_text(json.dumps(case), "utf-8")
    with pytest.raises(KeyError):
        evaluate(corpus, ROOT / "corpus" / "positions")
    monkeypatch.setenv("NLGM_STRICT", "1")
    with pytest.raises(KeyError):
        nlgm.parse(START, posts((author, "Patatras")))
