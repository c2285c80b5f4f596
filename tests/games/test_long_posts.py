"""A post four times as long takes about four times the work, counted in calls."""

import sys

import pytest

import nlgm
from nlgm.games.anneau import foresight
from nlgm.games.cent_ans.rules import engine
from nlgm.games.stretches import Stretches
from nlgm.posts import overlap
from tests.support import position_data


def calls(position, author, text):
    count = 0

    def note(*_):
        nonlocal count
        count += 1

    sys.setprofile(note)
    try:
        nlgm.parse(position, [nlgm.Post("1", author, text)])
    finally:
        sys.setprofile(None)
    return count


@pytest.mark.parametrize(
    ("name", "author", "words"),
    [
        ("cent-ans-france", "Aliénor", "Jean II va en Poitou, ma foi, sans tarder, au trot, hop.\n"),
        ("cent-ans-bataille", "Froissart", "La France gagne 2 TP, ma foi, sans tarder, hop.\n"),
        ("anneau-actions", "Éowyn77", "le vent sur la lande "),
        ("anneau-actions", "Éowyn77", "Je recrute.\nOsgiliath, Lórien, Edoras, élite, bof.\n"),
        ("monarque-j6", "Isaure", "Espion de cour sur Zélie.\n"),
        ("tournoi-bataille", "Léa", "Je gagne 17 à 6.\n"),
        ("tournoi-inscriptions", "Léa", "Tom : Nains, a, b, c, d\n"),
    ],
)
def test_work_grows_no_faster_than_the_post(name, author, words):
    position = position_data(name)
    calls(position, author, words * 3)
    short, long = (calls(position, author, words * times) for times in (50, 200))
    assert long < 4.5 * short


def test_the_orders_so_far_are_not_replayed_for_every_word(monkeypatch):
    replays, after_own = [], foresight.after_own
    monkeypatch.setattr(foresight, "after_own", lambda *arguments: replays.append(1) or after_own(*arguments))
    nlgm.parse(position_data("anneau-actions"), [nlgm.Post("1", "Éowyn77", "Le vent souffle sur la lande.\n" * 100)])
    assert 0 < len(replays) < 20


def test_a_cent_ans_thread_plays_each_order_once(monkeypatch):
    played, play = [], engine.play
    monkeypatch.setattr(engine, "play", lambda *arguments: played.append(1) or play(*arguments))
    posts = [nlgm.Post(str(n), "Froissart", f"La France gagne {n} TP.") for n in range(1, 41)]
    assert len(nlgm.parse(position_data("cent-ans-france"), posts)["orders"]) == 40
    assert len(played) < 3 * 40


def test_stretches_answer_as_a_search_through_every_span_would():
    spans = [(8, 9), (0, 6), (2, 3), (11, 11)]
    for span in ((start, end) for start in range(13) for end in range(start, 13)):
        assert Stretches(spans).overlap(span) == any(overlap(span, other) for other in spans)
    assert not Stretches([]).overlap((0, 5))
