import json

import pytest

from nlgm.games.base import MJ, PUBLIC, Audience
from nlgm.games.tournoi import orders as o
from nlgm.games.tournoi.game import GAME
from nlgm.resolver.verdicts import Reading
from tests.games.tournoi.field import drafting, refusal, step, tournament

FIRST = [("A1", o.FirstArmy(team="A", player="A1")), ("B1", o.FirstArmy(team="B", player="B1"))]
OFFERS = [("A1", o.Offer(team="A", players=("A2", "A3"))), ("B1", o.Offer(team="B", players=("B2", "B4")))]
PICKS = [("A1", o.Pick(team="A", player="B4")), ("B1", o.Pick(team="B", player="A2"))]
OTHERWISE = [
    o.FirstArmy(team="A", player="A4"),
    o.Offer(team="A", players=("A3", "A4")),
    o.Pick(team="A", player="B2"),
]
STAGES = [FIRST, OFFERS, PICKS]


def after(stages, position=None):
    position = position or drafting()
    for said in stages:
        position = step(position, *said).after
    return position


def test_case_1_the_army_turned_down_meets_the_choosers_army_set_aside():
    games = [duel.players for duel in after(STAGES).matches[0].games]
    assert games == [("A1", "B4"), ("A2", "B1"), ("A4", "B2"), ("A3", "B3")]


def test_captains_may_choose_in_separate_steps():
    assert after([[said] for stage in STAGES for said in stage]) == after(STAGES)


def seen(outcome, audience):
    position = outcome.after
    return json.dumps(
        [
            GAME.view(position, audience),
            GAME.results(outcome, audience),
            repr((GAME.status(position, audience), GAME.summary(outcome, Reading()), GAME.step(position))),
            repr(GAME.report(outcome, Reading(), "B1")),
            repr([GAME.admit(position, "B1", [], said[1]) for stage in STAGES for said in stage]),
        ]
    )


@pytest.mark.parametrize("stage", range(3))
def test_t4_to_t6_a_choice_shows_nowhere_until_both_captains_have_chosen(stage):
    position = after(STAGES[:stage])
    one, other = step(position, STAGES[stage][0]), step(position, ("A1", OTHERWISE[stage]))
    for outsider in (PUBLIC, Audience("B1"), Audience("A2")):
        assert seen(one, outsider) == seen(other, outsider)
    for insider in (MJ, Audience("A1")):
        assert GAME.view(one.after, insider) != GAME.view(other.after, insider)


def test_tg8_picks_may_be_open():
    position = after([FIRST, OFFERS, PICKS[:1]], drafting(options={"secret_picks": False}))
    assert GAME.view(position, PUBLIC)["rounds"][0]["matches"][0]["choices"]["A"]["pick"] == "B4"


def test_a_captain_may_change_a_card_that_is_still_face_down():
    position = after([FIRST[:1], [("A1", OTHERWISE[0])], FIRST[1:]])
    assert position.matches[0].chosen("A").first_army == "A4"
    assert refusal(position, "A1", FIRST[0][1]) == "wrong_stage"


@pytest.mark.parametrize(
    ("stage", "author", "order", "code"),
    [
        (0, "A2", FIRST[0][1], "captain_only"),
        (0, "B1", FIRST[0][1], "other_team"),
        (0, "A1", o.FirstArmy(team="A", player="B2"), "not_available"),
        (0, "A1", o.FirstArmy(team="A", player="Nobody"), "unknown_player"),
        (0, "A1", OFFERS[0][1], "wrong_stage"),
        (0, "Orga", FIRST[0][1], None),
        (1, "A1", o.Offer(team="A", players=("A1", "A2")), "not_available"),
        (1, "A1", o.Offer(team="A", players=("A2", "A2")), "not_available"),
        (1, "A1", o.Offer(team="A", players=("A4", "A2")), None),
        (2, "A1", o.Pick(team="A", player="B3"), "not_offered"),
        (2, "A1", o.Confirm(player="A1"), "wrong_stage"),
    ],
)
def test_what_the_draft_refuses(stage, author, order, code):
    assert refusal(after(STAGES[:stage]), author, order) == code


def test_tg8_the_mj_draws_lots_in_secret_for_a_late_captain():
    outcome = step(drafting(), ("Orga", o.DrawLots(team="B")))
    assert outcome.after.matches[0].late == ["A"]
    assert GAME.results(outcome, PUBLIC)[0]["message"].endswith("face cachée.")
    assert refusal(outcome.after, "Orga", o.DrawLots(team="B")) == "not_late"


def test_tables_advance_at_their_own_pace():
    position = after([FIRST], tournament("ABCD", [{"teams": ["A", "B"]}, {"teams": ["C", "D"]}]))
    awaited = {each.author: each.expected.partition(" :")[0] for each in GAME.step(position).awaited}
    assert awaited == dict.fromkeys(("A1", "B1"), "Deux armées à proposer") | dict.fromkeys(
        ("C1", "D1"), "Première armée"
    )
