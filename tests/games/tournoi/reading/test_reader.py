import json
import re

import pytest

from nlgm.games.tournoi import orders as o
from nlgm.games.tournoi.game import GAME
from tests.games.tournoi.field import drafting
from tests.support import ROOT, load, read

CASES = [json.loads(line) for line in (ROOT / "corpus" / "tournoi.jsonl").read_text("utf-8").splitlines()]


def orders(reading):
    return [given.order for given in reading.orders]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["id"])
def test_a_corpus_post_is_read_exactly_and_its_canonical_sentences_read_back(case):
    _, position = load(case["position"])
    reading = read(GAME, position, (case["author"], case["text"]))
    found = [order.to_json() for order in orders(reading)]
    assert len(found) == len(case["orders"])
    assert all(any(label.items() <= order.items() for order in found) for label in case["orders"])
    assert bool(reading.questions or reading.rejected) == case["flag"]
    offered = [choice for question in reading.questions for choice in question.choices]
    for each in (*reading.orders, *offered):
        for author in (case["author"], "Grimm"):
            again = read(GAME, position, (author, each.canonical))
            if GAME.admit(position, author, [], each.order) is None:
                assert (orders(again), again.questions) == ([each.order], []), (author, each.canonical)


@pytest.mark.parametrize(
    ("position", "order"),
    [
        ("inscriptions", o.Start()),
        ("inscriptions", o.Withdraw(team="Dés Pipés")),
        ("objectifs", o.AllowRematch()),
        ("objectifs", o.Close()),
        ("objectifs", o.Dispute(player="Tom")),
        ("objectifs", o.Confirm(player="Tom", score=(13.5, 10.5))),
        ("objectifs", o.Mark(kind="conduct", team="Loups Gris", points=7.5)),
        ("objectifs", o.Mark(kind="composition", team="Waaagh de Lyon", points=1)),
        ("objectifs", o.Penalty(team="Chevaliers du Dimanche", points=1)),
        ("snots", o.EndRoll(player="Zoé", turn=6)),
        ("bataille", o.Result(player="Karim", objective="rout", outcome="loss", round=2)),
        ("bataille", o.ObjectiveRoll(player="Karim", die=1, round=2)),
        ("bataille", o.Level(player="Karim", outcome="loss", margin="massacre", round=4)),
        ("bataille", o.Snots(player="Karim", held=(0, 1), killed=(0, 0), round=4)),
        ("bataille", o.VictoryPoints(player="Karim", points=(0, 12), quarters=(0, 0))),
    ],
)
def test_the_mjs_canonical_sentences_read_back(position, order):
    _, position = load(f"tournoi-{position}")
    reading = read(GAME, position, ("Grimm", GAME.canonical(position, order)))
    assert (orders(reading), reading.questions) == ([order], [])


def test_the_mj_gives_a_bye():
    _, position = load("tournoi-inscriptions")
    assert orders(read(GAME, position, ("Grimm", "Les Dés Pipés sont exempts."))) == [
        o.Pair(team="Dés Pipés", opponent=None, round=1)
    ]


def test_every_example_of_the_manual_is_read_as_its_type():
    page = (ROOT / "docs" / "games" / "tournoi.md").read_text("utf-8")
    rows = re.findall(r"(?m)^\| `(\w+)` \|[^|]*\| ([^|]+\.) \|$", page)
    assert len(rows) == len(o.AnyOrder.__args__)
    places = [
        ("inscriptions", "Léa"),
        ("armees", "Gaspard"),
        ("armees", "Léa"),
        ("armees", "Victor"),
        ("objectifs", "Léa"),
        ("objectifs", "Max"),
    ]
    places += [("snots", "Karim"), ("bataille", "Karim"), ("armees", "Grimm"), ("inscriptions", "Grimm")]
    tries = [(load(f"tournoi-{name}")[1], author) for name, author in places]
    for kind, example in rows:
        readings = (read(GAME, position, (author, example)) for position, author in tries)
        assert any(
            {order.type for order in orders(reading)} == {kind} and not reading.questions for reading in readings
        ), example


def test_in_a_mirror_match_an_army_is_the_one_that_the_stage_needs():
    position = drafting()
    for posts in (
        [("A1", "Je pose les Nains."), ("B1", "Je pose les Skavens.")],
        [("A1", "Contre leurs Skavens, Skavens et Empire."), ("B1", "Face aux Nains je propose Nains et Bretonnie.")],
        [("A1", "Mes Nains prennent leurs Nains."), ("B1", "Skavens contre Empire.")],
    ):
        position = GAME.resolve(position, read(GAME, position, *posts).orders, None).after
    assert [duel.players for duel in position.matches[0].games][:2] == [("A1", "B1"), ("A3", "B2")]


def test_the_summary_never_quotes_a_doubtful_or_refused_choice():
    _, position = load("tournoi-armees")
    reading = read(GAME, position, ("Gaspard", "Je pose peut-être les Orques."), ("Léa", "Je propose Nains et Ogres."))
    summary = repr(GAME.summary(GAME.resolve(position, reading.orders, None), reading))
    assert "Un passage de Gaspard" in summary and "Un passage de Léa" in summary
    assert "Orques" not in summary and "Ogres" not in summary


def test_a_later_post_replaces_or_cancels_a_choice():
    _, position = load("tournoi-armees")
    first = ("Gaspard", "Je pose les Nains.")
    assert [order.player for order in orders(read(GAME, position, first, ("Gaspard", "Plutôt Jade.")))] == ["Jade"]
    assert not read(GAME, position, first, ("Gaspard", "J'annule mon choix.")).orders


@pytest.mark.parametrize(
    ("position", "text", "kind"),
    [
        ("objectifs", "je lance 1d6 pour les objectifs", "objective_roll"),
        ("objectifs", "Je lance 1 dé 6 pour les objectifs.", "objective_roll"),
        ("objectifs", "je jette un d6 pour l'ordre des objectifs", "objective_roll"),
        ("snots", "je lance 1d6 pour la fin de partie", "end_roll"),
        ("objectifs", "je lance 1d6", "roll"),
        ("objectifs", "je lance 2d6 pour savoir qui paie à boire", "roll"),
    ],
)
def test_a_roll_is_the_games_own_only_when_it_says_so(position, text, kind):
    reading = read(GAME, load(f"tournoi-{position}")[1], ("Max" if position == "objectifs" else "Léa", text))
    assert ([order.type for order in orders(reading)], reading.questions) == ([kind], [])
