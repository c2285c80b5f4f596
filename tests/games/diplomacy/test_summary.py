"""What is published: the summary, the state of the game, and what goes on the map."""

import pytest

from nlgm.games.base import MJ, PUBLIC, Audience
from nlgm.posts import Post
from nlgm.report.writers.text import as_text
from nlgm.resolver.verdicts import Choice, Question, Reading, Rejection
from tests.games.diplomacy.tabletop import RR, order, ready, resolve, table
from tests.support import load

ASSAULT = "Guéret - Poitiers, Limoges S Guéret - Poitiers"


def summary(position, reading=None, **orders):
    return as_text(RR.summary(resolve(position, **orders), reading or Reading()))


def test_the_summary_gives_each_order_the_defaults_and_the_retreats_due():
    text = summary(load("rr-1452")[1], Aldric=ASSAULT)
    for line in (
        "Printemps 1452 : résultats",
        "En bref : 1 mouvement réussi et 1 GA délogé.",
        "Limousin (Aldric)",
        "GA Limoges soutient GA Guéret qui va à Poitiers : soutien donné.",
        "Sans ordre, GA Montluçon, GA Aurillac et GA Angoulême restent sur place.",
        "GA Poitiers reste sur place (sans ordre) : délogé par GA Guéret (Limousin), 2 contre 1.",
        "Berry : un repli pour GA Poitiers, à Thouars.",
    ):
        assert line in text


def test_the_summary_gives_the_centres_the_standings_and_the_builds_due():
    centres = {"Limousin": "Guéret, Limoges", "Berry": "Bourges, Poitiers"}
    position = table({"Limousin": "Guéret, Limoges", "Berry": "Bourges, Blois"}, season="summer", centres=centres)
    text = summary(position, Limousin="Guéret - Poitiers")
    for line in (
        "Le Limousin prend Poitiers au Berry.",
        "3 (+1)",
        "1 (-1)",
        "1 renfort à placer, à Guéret.",
        "1 GA à retirer.",
    ):
        assert line in text


@pytest.mark.parametrize(("channel", "shown"), [("public", True), ("private", False)])
def test_unplayed_lines_are_listed_but_a_private_post_is_never_quoted(channel, shown):
    game, position = load("rr-1452")
    refused = order("Montluçon - Lyon")
    refusal = game.admit(position, "Aldric", [], refused)
    understood = Choice(refused, game.canonical(position, refused))
    reading = Reading(
        posts=[Post("1", "Aldric", "Guéret va à Tulle si Mahaut trahit", channel=channel)],
        questions=[Question("1", "Aldric", (0, 34), "conditional", "Mahaut trahit ?")],
        rejected=[Rejection("1", "Aldric", (0, 0), refusal.code, refusal.message, understood)],
    )
    text = summary(position, reading)
    assert "Refusé : « GA Montluçon va à Lyon ». Montluçon ne touche pas Lyon" in text
    assert "Non joué, faute d'être clair" in text
    assert ("trahit" in text) == shown


def test_only_those_with_a_choice_are_awaited():
    game, position = load("rr-1452-replis")
    assert [(awaited.author, awaited.examples) for awaited in game.step(position).awaited] == [
        ("Dame Ysabeau", ("GA Poitiers se replie à Thouars",)),
        ("Rollon", ("GA Le Mans se replie à Alençon",)),
    ]


def test_the_status_lists_units_dislodged_ones_and_free_centres():
    game, position = load("diplomacy-1903-replis")
    text = as_text(game.status(position, PUBLIC))
    assert "F Saint-Pétersbourg (côte sud)" in text
    assert "F Grèce (délogée)" in text
    assert "Centres libres" in as_text(game.status(load("diplomacy-1901")[1], PUBLIC))


@pytest.mark.parametrize(
    ("audience", "origins"), [(PUBLIC, []), (Audience("Aldric"), ["Guéret"]), (MJ, ["Guéret", "Lyon"])]
)
def test_pending_orders_are_drawn_only_for_those_who_may_see_them(audience, origins):
    game, position = load("rr-1452")
    scene = game.scene(position, audience, ready(Aldric="Guéret - Poitiers, Limoges - Oz", Mahaut="Lyon H"))
    assert [arrow.origin for arrow in scene.arrows] == origins


def test_the_map_after_a_step_marks_failures_and_the_dislodged():
    game, position = load("rr-1452")
    scene = game.outcome_scene(resolve(position, Aldric=f"{ASSAULT}, Montluçon - Bourges"), PUBLIC)
    assert [(arrow.kind, arrow.failed) for arrow in scene.arrows] == [
        ("move", False),
        ("support", False),
        ("move", True),
    ]
    assert [(piece.at, piece.side) for piece in scene.pieces if piece.dislodged] == [("Poitiers", "Berry")]
    assert (scene.owners["Poitiers"], scene.landmarks["Poitiers"], scene.landmarks["Tulle"]) == (
        "Berry",
        "centre",
        "home",
    )
