"""The armée royale and escapes: C27 to C29, C31, C32, and worked case 8."""

import pytest

from nlgm.games.cent_ans import orders as o
from nlgm.games.cent_ans.game import GAME
from nlgm.games.cent_ans.rules import values
from nlgm.games.dice import Dice
from tests.games.cent_ans.campaigns import EN, FR, MJ, War
from tests.support import given, read

ROYAL = "Je paie 3 TP : l'armée d'Édouard III devient armée royale."
LEVY = "Toute la levée féodale rejoint l'armée royale."


def test_c27_the_title_costs_three_and_lasts_a_turn():
    war = War("revenus").say(EN, ROYAL)
    assert (war.now.england.tp, war["Édouard III"].royal) == (7, True)
    assert war.refusal(EN, "Le Prince noir devient armée royale.") == "royal_named"
    assert not war.say(MJ, "Phase suivante. Nouveau tour.")["Édouard III"].royal


@pytest.mark.parametrize(
    ("changes", "code"),
    [
        ({"truce": True}, "royal_truce"),
        ({"england": {"tp": 2}}, "too_poor"),
        ({"phase": "diplomacy"}, "wrong_phase"),
        ({"options": {"royal_army": False}}, "switched_off"),
    ],
)
def test_c27_what_forbids_it(changes, code):
    assert War("revenus", **changes).refusal(EN, ROYAL) == code


def test_a_truce_ends_the_title_with_no_refund():
    war = War("levee").say(MJ, "Une trêve commence.")
    assert (war["Philippe VI"].royal, war.now.france.tp) == (False, 9)


def test_c28_a_royal_leader_binds_the_choice():
    assert War("revenus").refusal(FR, "Jean II devient armée royale.") == "royal_leader"
    assert War("revenus", forces={"Philippe VI": None}).say(FR, "Jean II devient armée royale.")["Jean II"].royal


def test_the_title_follows_the_royal_leader_when_the_army_splits():
    war = War("levee", forces={"Philippe VI": {"leaders": ["Clisson"]}}).say(FR, "Je détache Philippe VI avec 3 PF.")
    assert (war["Philippe VI"].royal, war["Clisson"].royal, war["Clisson"].sp) == (True, False, 5)
    assert war.say(FR, "L'armée de Clisson fusionne avec celle de Philippe VI.")["Philippe VI"].sp == 8


def test_c29_it_takes_any_or_all_recruits_at_home():
    war = War("levee").say(FR, "J'affecte 1 PF à l'armée royale.")
    assert (war["Philippe VI"].sp, war["Philippe VI"].knights, war.now.france.levy) == (9, 4, 3)
    assert (war.say(FR, LEVY)["Philippe VI"].sp, war["Philippe VI"].knights) == (12, 6)
    assert war.refusal(FR, LEVY) == "levy_short"
    assert War("levee", forces={"Philippe VI": {"province": "Guyenne"}}).refusal(FR, LEVY) == "abroad"


def test_a_levy_not_yet_counted_is_promised():
    war = War("levee", france={"levy": None}).say(FR, LEVY)
    assert war.say(MJ, "La levée féodale donne 5 PF.")["Philippe VI"].sp == 13


def escape(tp):
    return f"Je dépense {tp} TP pour faire évader Jean II."


def test_case_8_c31_an_escape_succeeds_on_ten_and_the_mj_places_him():
    war = War("diplomatie").say(FR, escape(4), 3, 5)
    assert (war.facts("escaped")["total"], war.now.france.tp, war.now.france.dp, war.awaited[-1]) == (10, 8, 4, MJ)
    assert "Jean II" in war.say(MJ, "Jean II rejoint l'armée de Charles V.")["Charles V"].leaders


def test_case_8_c32_a_natural_four_fails_whatever_was_spent():
    war = War("diplomatie").say(FR, escape(12), 2, 2)
    assert (war.now.leaders["Jean II"].status, war.now.france.tp, war.now.france.dp) == ("captured", 0, 3)
    assert "wasted_tp" in [note.code for note in war.resolution.reading.orders[0].notes]


def test_case_8_the_chances():
    assert [values.escape_chances(tp) for tp in range(0, 14, 2)] == [6, 10, 15, 21, 26, 30, 30]


def test_the_verifiable_dice_give_those_chances():
    start, orders = War("diplomatie").now, given(FR, o.Escape(leader="Jean II", tp=6))
    freed = sum(GAME.resolve(start, orders, Dice(str(seed))).after.present("Jean II") for seed in range(1800))
    assert freed / 1800 == pytest.approx(21 / 36, abs=0.03)


def test_an_odd_sum_is_refused_with_the_even_one_below():
    (rejection,) = read(GAME, War("diplomatie").now, (FR, escape(5))).rejected
    assert (rejection.code, rejection.instead.order.tp) == ("odd_bribe", 4)


def test_one_try_a_turn_in_the_diplomatic_phase_for_ones_own_prisoner():
    assert War("diplomatie").say(FR, escape(2), 3, 3).refusal(FR, escape(2)) == "already_tried"
    retrying = War("diplomatie", options={"escape_retries": True}).say(FR, escape(2), 3, 3)
    assert "escaped" in retrying.say(FR, escape(2), 6, 6).told
    assert War("diplomatie", phase="income").refusal(FR, escape(2)) == "wrong_phase"
    assert War("diplomatie").refusal(EN, escape(2)) == "not_a_prisoner"
    assert War("diplomatie", options={"escape": False}).refusal(FR, escape(2)) == "switched_off"


def test_the_sum_is_committed_before_a_reported_roll():
    war = War("diplomatie", options={"reported_dice": True}).say(FR, escape(4))
    assert war.now.france.tp == 8
    assert "escaped" in war.say(FR, "J'ai fait 3 et 5.").told
