"""The activation phase: C33 to C40, and worked cases 1 and 2."""

from collections import Counter
from itertools import product

import pytest

from nlgm.games.base import RulingNeededError
from nlgm.games.cent_ans import orders as o
from nlgm.games.cent_ans.game import GAME
from nlgm.games.cent_ans.rules import calendar, throws
from nlgm.games.cent_ans.rules.table import Table
from nlgm.games.dice import Dice
from tests.games.cent_ans.campaigns import EN, FR, MJ, War

ROLL = "Je lance l'activation."


def rolled(english, french, **changes):
    return War("jet", **changes).say(FR, ROLL, english, french)


def test_c33_a_turn_has_four_phases():
    war = War("revenus")
    assert war.say(FR, "Je passe.").awaited == [EN]
    assert war.say(EN, "Je passe.").now.phase == "diplomacy"
    assert war.step((FR, "Je passe."), (EN, "Je passe.")).now.phase == "activation"
    assert war.say(MJ, "Phase suivante.").awaited == [MJ]
    now = war.say(MJ, "Nouveau tour.").now
    assert (now.turn, now.year, now.phase, now.france.tp) == (4, 1347, "income", 27)


def test_the_roll_skips_phases_only_when_the_rival_has_nothing_to_decide():
    assert War("revenus").refusal(FR, ROLL) == "not_now"
    assert War("revenus").say(EN, "Je passe.").say(FR, ROLL, 1, 1).now.grant.left == 4


@pytest.mark.parametrize(
    ("dice", "side", "groups", "event"),
    [
        ((1, 1), "France", 4, False),
        ((1, 2), "France", 3, False),
        ((3, 1), "France", 3, False),
        ((4, 1), "France", 2, True),
        ((3, 3), "France", 2, True),
        ((2, 6), "Angleterre", 2, True),
        ((4, 5), "Angleterre", 2, True),
        ((5, 5), "Angleterre", 3, False),
        ((5, 6), "Angleterre", 3, False),
        ((6, 6), "Angleterre", 4, False),
    ],
)
def test_c34_the_table(dice, side, groups, event):
    grant = rolled(*dice).now.grant
    assert (grant.side, grant.left, grant.event) == (side, groups, event)


def test_case_1_a_seven_goes_to_the_higher_die():
    now = rolled(5, 2).now
    assert (now.grant.side, now.grant.left, now.season) == ("Angleterre", 1, "summer")
    assert rolled(2, 5).now.grant.side == "France"


def test_case_2_c35_c36_c37_one_whole_phase():
    armies = {
        f"Ost {number}": {"side": side, "province": "Berry", "sp": 1}
        for number, side in enumerate(["France", "Angleterre"] * 3)
    }
    war, seen = War("jet", forces=armies), []
    for dice in [(1, 1), (2, 3), (6, 5), (3, 3), (4, 6), (4, 5)]:
        grant = war.say(EN, ROLL, *dice).now.grant
        seen.append((grant.side, grant.left, grant.event, war.now.season))
        if grant.event:
            war.say(MJ, "Événement sans effet.")
        force = next(name for name in armies if (war[name].side, war[name].state) == (grant.side, "ready"))
        war.say(FR if grant.side == "France" else EN, f"J'active l'armée d'{force} avec 1 PO. Je passe.")
    assert seen == [
        ("France", 4, False, "spring"),
        ("France", 2, True, "spring"),
        ("Angleterre", 3, False, "summer"),
        ("France", 2, False, "summer"),
        ("Angleterre", 3, False, "autumn"),
        ("Angleterre", 2, True, "winter"),
    ]
    assert war.now.phase == "administration"


def test_c36_players_may_agree_on_other_numbers():
    assert rolled(1, 1, options={"summer_on": [2]}).now.season == "summer"
    assert rolled(5, 2, options={"summer_on": [2]}).now.season == "spring"


def test_the_roll_that_brings_winter_may_be_void():
    assert rolled(4, 5, season="autumn", options={"last_roll_counts": False}).now.phase == "administration"


def test_the_event_may_follow_the_activations():
    war = rolled(2, 3, options={"event_first": False})
    assert war.awaited == [FR]
    assert war.say(FR, "Je passe.").awaited == [MJ]


def test_c37_a_pass_by_each_side_ends_the_phase():
    war = rolled(1, 1).say(FR, "Je passe.").say(FR, ROLL, 1, 1).say(FR, "Je passe.")
    assert war.now.phase == "activation"
    assert "closed_by_passes" in war.say(FR, ROLL, 6, 6).say(EN, "Je passe.").told


def test_c37_the_phase_ends_when_every_force_has_operated():
    done = dict.fromkeys(["Philippe VI", "Jean II", "Édouard III", "Chandos"], {"state": "done"})  # noqa: RUF024
    assert "closed_by_exhaustion" in War("angleterre", forces=done).say(EN, "Il s'arrête là.").told


def test_c38_a_force_operates_once_a_turn_within_its_points():
    war = War("angleterre").say(EN, "Le Prince noir marche de Guyenne en Poitou.")
    assert (war["le Prince noir"].province, war["le Prince noir"].op) == ("Poitou", 2)
    assert war.refusal(EN, "Le Prince noir marche en Picardie.") == "too_few_op"
    assert war.say(EN, "Il s'arrête là.").refusal(EN, "J'active le Prince noir.") == "already_operated"


def test_c38_a_fleet_is_one_group():
    war = War("diplomatie", phase="activation", grant={"side": "France", "left": 2})
    assert war.say(FR, "J'active la flotte.").now.grant.left == 1


def test_c39_points_are_kept_for_another_activation_and_lapse_with_the_phase():
    war = War("angleterre", forces={"le Prince noir": {"op": 7}}, grant={"left": 2})
    war.say(
        EN, "Le Prince noir marche en Poitou, puis en Touraine, puis en Maine, puis en Bretagne. Je garde mes 3 PO."
    )
    assert (war["le Prince noir"].op, war.now.segment) == (3, None)
    assert war.say(EN, "Le Prince noir marche en Poitou.").now.grant.left == 1
    assert war["le Prince noir"].op == 2
    assert war.say(MJ, "Phase suivante.")["le Prince noir"].op is None


def test_c39_is_off_by_default():
    assert War("jeanne").refusal(FR, "Je garde mes 4 PO.") == "switched_off"


def test_c40_the_pope_stops_both_sides():
    assert War("evenement").say(MJ, "Événement 63.").now.phase == "administration"


def test_c1_without_random_activation_each_side_acts_when_it_likes():
    war = War("jet", options={"random_activation": False})
    assert war.refusal(FR, ROLL) == "switched_off"
    assert war.say(EN, "J'active Chandos avec 1 PO. Chandos marche en Maine.")["Chandos"].province == "Maine"
    assert war.step((FR, "Je passe."), (EN, "Je passe.")).now.phase == "administration"


def test_orders_given_ahead_wait_for_the_points():
    war = War("angleterre").say(EN, "Chandos marche en Maine puis en Touraine.")
    assert (war.awaited, war["Chandos"].province) == ([MJ], "Normandie")
    assert war.say(MJ, "Chandos a 1 PO.")["Chandos"].province == "Maine"
    assert war.facts("refused")["cause"].type == "too_few_op"


def test_two_forces_named_together_operate_in_turn():
    war = War("france", centralised=True).say(FR, "J'active Philippe VI et Jean II.").say(MJ, "Philippe VI a 1 PO.")
    assert (war.now.segment.force, war.now.grant.left) == ("Philippe VI", 1)
    war.say(FR, "Philippe VI marche en Picardie. Jean II marche en Berry.").say(MJ, "2 PO.")
    assert (war["Philippe VI"].province, war["Jean II"].province) == ("Picardie", "Berry")


def test_an_idle_step_asks_the_mj_and_force_takes_the_default():
    with pytest.raises(RulingNeededError) as needed:
        GAME.resolve(War("bataille").now, [], Dice("idle"))
    assert o.BattleResult(loser="France") in [choice.order for choice in needed.value.questions[0].choices]
    assert War("bataille").step(force=True).now.encounter is None


def test_dice_are_reported_only_where_the_table_rolls_its_own():
    assert War("jet").say(EN, "Rouge 5, bleu 2.").now.grant.side == "Angleterre"
    assert War("jet", options={"reported_dice": False}).refusal(EN, "J'ai fait 3 et 5.") == "own_dice"


@pytest.mark.parametrize(("counts", "no_event"), [(True, 0.158), (False, 0.222)])
def test_a_phase_has_the_length_and_the_events_that_the_rules_give(counts, no_event):
    """Exactly: the chance of each season and event state, roll after roll."""
    start = War("jet", options={"last_roll_counts": counts}).now
    moves = {}
    for state in product(("spring", "summer", "autumn"), (False, True)):
        moves[state] = Counter()
        for dice in product(range(1, 7), repeat=2):
            table = Table(start.model_copy(update={"season": state[0]}), None)
            table.realm("France", had_event=state[1])
            calendar.activation_roll(table, dice)
            moves[state][table.war.season, table.war.france.had_event] += 1 / 36
    chances, rolls = Counter({("spring", False): 1}), 0
    for _ in range(200):
        for state, chance in [(state, chances.pop(state, 0)) for state in moves]:
            rolls += chance
            chances.update({after: chance * share for after, share in moves[state].items()})
    assert (round(rolls, 2), round(chances["winter", False], 3)) == (9.17, no_event)


def test_the_verifiable_dice_give_that_length_too():
    start, dice = War("jet").now, Dice("seasons")
    for _ in range(1500):
        table = Table(start, dice)
        while table.war.season != "winter":
            throws.throw(table, "roll")
    assert len(dice.rolls) / 1500 == pytest.approx(9.17, abs=0.3)
