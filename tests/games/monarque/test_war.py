"""Movement and battle (M24, M31 to M46, MG2 to MG15, MG21, MG22, MG25)."""

from itertools import pairwise

import pytest

from nlgm.games.dice import Dice
from nlgm.referee.adjudication import OpenQuestionsError
from tests.games.monarque.support import arena, day, duel, move, order, realm, refusal, step

KNIGHT = {"knights": {"Aldric": "5"}}
FORT = {"map": arena(lands={6: {"kind": "fortin"}}, buildings={"fortin": {"defence": 100}})}
RICH_LAND = arena(lands={6: {"gold": 30}})


def allies(a, b, c, options=None, **more):
    """A and B, allied, each next to C's army on 6."""
    sides = {"A": {"alliance": "X", "armies": {"1": a}}, "B": {"alliance": "X", "armies": {"2": b}}}
    return realm(options=options, C={"lands": [6], "armies": {"6": c}}, **sides | more)


def test_m24_m33_mg7_mg21_undefended_land_falls_and_only_enemy_land_pays():
    assert duel(50, 0, map=RICH_LAND)["A"].gold == 1000 + 60 + 30
    for options, gold in (({}, 1030), ({"loot_neutral": True}, 1090)):
        played = day(realm(RICH_LAND, options, A={"armies": {"1": 50}}), ("A", move(1, 6, 50)))
        assert (len(played.steps), played["A"].gold) == (1, gold)


def test_m33_neutral_land_is_taken_by_stopping_and_kept_without_a_garrison():
    played = day(realm(A={"armies": {"1": 50}}), ("A", move(1, 5, 50), move(5, 6, 50)))
    assert played["A"].territories == ["1", "6"]
    assert day(played.after, ("A", move(6, 1, 50)))["A"].territories == ["1", "6"]


def test_m31_special_ground_helps_its_holder():
    assert duel(110, 100, map=arena(lands={6: {"special": {"efficiency": 1}}}))["A"].armies == {}


def test_m32_mg22_capacity():
    army = {"lands": [5], "armies": {"1": 1500, "5": 900}}
    assert "100 de trop" in refusal(realm(A=army), "A", move(1, 5, 200)).message
    assert refusal(realm(A=army), "A", move(5, 1, 900)) is None
    assert refusal(realm(A=army, options={"capacity": 1100}), "A", move(1, 5, 200)) is None
    trimmed = day(realm(A=army, options={"trim_overflow": True}), ("A", move(1, 5, 200)))
    assert trimmed["A"].armies == {"1": 1400, "5": 1000}
    assert duel(1000, 900)["A"].armies == {"6": 200}


def test_m32_allies_share_a_territory_and_its_capacity():
    played = day(allies(600, 600, 0), ("A", move(1, 5, 600)), ("B", move(2, 5, 500), move(2, 5, 100)))
    assert (played["B"].armies, played.failures) == ({"2": 500, "5": 100}, ["over_capacity"])


@pytest.mark.parametrize(("options", "left"), [({}, (105, 35)), ({"survivors_to_largest": True}, (130, 10))])
def test_m34_mg12_allied_defenders_are_one_group(options, left):
    position = realm(
        options=options,
        A={"alliance": "X", "lands": [6], "armies": {"6": 300}},
        B={"alliance": "X", "armies": {"6": 100}},
        C={"armies": {"3": 300}},
    )
    played = day(position, ("C", move(3, 6, 300)))
    assert (played["A"].armies["6"], played["B"].armies["6"]) == left


def test_m35_mg15_a_forced_march_gives_four_moves_all_day():
    position, steps = realm(A={"armies": {"1": 50}}), [move(1, 5, 50), move(5, 6, 50)]
    steps += [move(6, 7, 50, forced=True), move(7, 8, 50)]
    assert day(position, ("A", *steps))["A"].armies == {"8": 50}
    assert refusal(position, "A", *steps, move(8, 9, 50)).code == "too_many_moves"
    assert refusal(position, "A", move(1, 12, 50)).code == "not_adjacent"


@pytest.mark.parametrize(("everyone", "left"), [(True, {}), (False, {"6": 20})])
def test_mg15_a_forced_march_tires_the_garrisons_too(everyone, left):
    position = realm(
        options={"forced_march_tires_all": everyone}, A={"armies": {"1": 90}}, B={"lands": [6], "armies": {"6": 100}}
    )
    assert day(position, ("A", move(1, 6, 90)), ("B", order("forced_march")))["B"].armies == left


def test_m36_mg14_an_attacked_army_is_pinned_and_battles_wait_for_a_second_step():
    position = realm(A={"lands": [5], "armies": {"5": 100}}, B={"lands": [6], "armies": {"6": 80}})
    played = step(position, ("A", move(5, 6, 100), move(6, 7, 100)), ("B", move(6, 5, 80)))
    assert played.failures == ["pinned", "pinned"]
    assert (played.after.day, [battle.at for battle in played.after.battles]) == (1, ["6"])
    assert "Sire A vous attaque sur le 6" in played.report("B")
    assert refusal(played.after, "A", order("tax")).code == "wrong_step"
    assert step(played.after).after.day == 2


def test_mg14_settings_of_the_day():
    assert len(duel(100, 50, options={"battle_step": False}).steps) == 1
    position = realm(options={"random_sequence": True}, A={"armies": {"1": 50}}, B={"armies": {"2": 50}})
    played = day(position, ("A", move(1, 6, 50)), ("B", move(2, 6, 50)), faces=[90, 10, 1, 1] * 2)
    assert "Sire A" in played.report("B").partition(" vous attaque")[0][-8:]


def test_m37_mg15_reinforcements_cost_no_move_and_may_come_with_the_orders():
    help, second = order("reinforce", origin="2", to="6", troops=70), {"armies": {"6": 80, "2": 70}}
    assert duel(80, 80, B=second, then=[("B", help)])["B"].armies == {"6": 85}
    position = realm(A={"armies": {"1": 80}}, B={"lands": [6]} | second)
    assert day(position, ("B", help), ("A", move(1, 6, 80)))["B"].armies == {"6": 85}
    assert day(position, ("B", help)).failures == ["no_battle"]
    spent = (move(6, 7, 10), move(6, 8, 10), help)
    assert refusal(position, "B", *spent) is None
    costly = realm(options={"reinforcing_costs_move": True}, B={"lands": [6]} | second)
    assert refusal(costly, "B", *spent).code == "too_many_moves"


def test_m38_enemy_numbers_show_only_to_one_who_had_them_watched():
    position = realm(A={"armies": {"1": 100}}, B={"lands": [6], "armies": {"6": 735}})
    assert "735" not in day(position, ("A", move(1, 6, 100))).report("A")
    watched = day(position, ("A", order("scout", target="6"))).after
    assert "vos espions comptent 735 troupes" in step(watched, ("A", move(1, 6, 100))).report("A")


def test_m39_mg5_efficiency_never_goes_below_zero():
    assert duel(10, 500, B={"unpaid": 30})["A"].armies == {"6": 10}


@pytest.mark.parametrize(
    ("options", "attack", "defence", "left"),
    [({"rounding": "five"}, 160, 90, 85), ({"cap_survivors": False}, 500, 20, 530)],
)
def test_mg2_mg3_settings_of_m44(options, attack, defence, left):
    assert duel(attack, defence, options=options)["A"].armies == {"6": left}


def test_m40_mg4_a_winner_left_with_nobody_still_conquers():
    played = duel(20, 15)
    assert (played["A"].armies, played["A"].territories) == ({}, ["1", "5", "6"])


@pytest.mark.parametrize(("divide", "left"), [(False, 100), (True, 120)])
def test_mg5_survivors_may_be_divided_by_efficiency(divide, left):
    assert duel(200, 80, A={"unpaid": 2}, options={"divide_by_efficiency": divide})["A"].armies == {"6": left}


def test_mg6_what_a_knight_and_walls_count_for():
    assert duel(100, 100, A=KNIGHT)["A"].armies == {"6": 60}
    assert duel(100, 100, A=KNIGHT, options={"knight_worth": 20})["A"].armies == {"6": 30}
    counted = duel(100, 100, A=KNIGHT, options={"knights_are_troops": True})["A"]
    assert (counted.armies, counted.resources) == ({"6": 65}, 1000 - 23)
    assert duel(185, 100, B={"unpaid": 1}, **FORT)["A"].armies == {}
    assert duel(185, 100, B={"unpaid": 1}, options={"efficiency_on_walls": True}, **FORT)["A"].armies == {"6": 20}


def test_mg7_empty_walls_defend_alone():
    assert "6" in duel(90, 0, **FORT)["B"].territories
    assert duel(150, 0, **FORT)["A"].armies == {"6": 65}
    assert duel(90, 0, options={"empty_walls_defend": False}, **FORT)["A"].armies == {"6": 90}


def test_mg7_walls_that_the_scenario_leaves_out_count_for_nothing_until_the_mj_rules():
    bare = arena(lands={6: {"kind": "fortin"}})
    assert "walls_undeclared" in [result["type"] for result in duel(150, 80, map=bare).results()]
    ruling = ("MJ", order("set_effect", name="fortin", effect={"defence": 100}))
    assert duel(150, 80, map=bare, then=[ruling])["A"].armies == {}


def test_m43_mg11_what_one_ally_cannot_pay_passes_to_the_other():
    played = day(allies(200, 20, 100), ("A", move(1, 6, 200)), ("B", move(2, 6, 20)))
    assert (played["A"].armies, played["B"].armies) == ({"6": 140}, {})


def test_mg11_settings_of_hammer_and_anvil():
    first = day(allies(100, 60, 70, {"land_to_first": True}), ("B", move(2, 6, 60)), ("A", move(1, 6, 100)))
    assert "6" in first["B"].territories
    for alone, owner in ((False, "C"), (True, "A")):
        position = allies(0, 0, 100, {"hammer_alone": alone}, A={"armies": {"1": 50, "5": 45}})
        assert "6" in day(position, ("A", move(1, 6, 50), move(5, 6, 45)))[owner].territories


def test_mg11_mg12_three_allies_or_three_sides_are_questions():
    attacks = [("A", move(1, 6, 100)), ("B", move(2, 6, 100)), ("D", move(4, 6, 100))]
    with pytest.raises(OpenQuestionsError, match="prévu pour deux alliés"):
        day(allies(100, 100, 90, D={"alliance": "X", "armies": {"4": 100}}), *attacks)
    melee = allies(100, 100, 90, D={"armies": {"4": 100}})
    with pytest.raises(OpenQuestionsError, match="Plus de deux camps") as asked:
        day(melee, *attacks)
    assert day(melee, *attacks, force=True)["A"].armies == {"6": 10}
    chosen = day(melee, *attacks, then=[("MJ", asked.value.questions[0].choices[1].order)])
    assert chosen["A"].armies == {"6": 100}


def test_mg13_the_losers_fate():
    assert duel(200, 100)["B"].armies == {}
    assert duel(200, 100, options={"loser_retreats": True})["B"].armies == {"2": 10}
    assert duel(50, 100, A=KNIGHT)["A"].knights == {"Aldric": "1"}
    assert duel(50, 100, A=KNIGHT, options={"tie_captures": True}, faces=[51]).after.captives[0].captor == "B"


def test_mg13_a_lone_knight_is_worth_nothing_and_cannot_conquer():
    assert "6" in duel(0, 0, A=KNIGHT)["B"].territories
    assert duel(0, 10, A=KNIGHT, faces=[50])["A"].knights == {"Aldric": "1"}
    assert "6" in duel(0, 10, A=KNIGHT, options={"lone_knight_conquers": True})["A"].territories


def test_m44_m46_mg9_fear_is_halved_by_a_knight_and_comes_back_to_the_winner():
    fear = [("MJ", order("fear", player="A", at="6", troops=100))]
    assert duel(200, 80, then=fear)["A"].armies == {"6": 140}
    assert duel(200, 120, then=fear)["A"].armies == {}
    assert duel(200, 190, A=KNIGHT, then=fear)["A"].armies == {"6": 80}


def test_m42_m46_mg9_mg25_terror_is_the_mjs_and_spares_a_knights_army():
    terror = ("MJ", order("terror", player="A", at="5", troops=30))
    assert day(realm(A={"armies": {"5": 100}}), terror)["A"].armies == {"5": 70}
    assert day(realm(A={"armies": {"5": 100}} | KNIGHT), terror)["A"].armies == {"5": 100}
    storm = {"A": {"spells": ["Feu"]}, "map": arena(spells={"Feu": {"effect": {"kills": 70}}})}
    with pytest.raises(OpenQuestionsError, match="Terreur"):
        duel(10, 100, order("cast", spell="Feu"), **storm)
    assert duel(10, 100, order("cast", spell="Feu"), force=True, **storm)["B"].armies == {}


def test_m45_mg25_the_same_agreement_ends_the_battle_and_refunds_the_move():
    terms = order("settle", at="6", payer="B", gold=200)
    played = duel(100, 50, then=[("A", terms), ("B", order("settle", at="6", gold=200))])
    assert (played["A"].armies, played["B"].armies, played["A"].gold) == ({"5": 100}, {"6": 50}, 1200)
    assert refusal(played.after, "A", *[move(5, 1, 10)] * 3) is None
    for then in ([("A", terms)], [("A", terms), ("B", order("settle", at="6", gold=100))]):
        assert duel(100, 50, then=then)["A"].armies == {"6": 60}


def test_m45_a_settlement_may_cede_the_land():
    cede = order("settle", at="6", cede=True)
    played = duel(100, 50, then=[("A", cede), ("B", cede)])
    assert (played["A"].armies, played["B"].armies, played["B"].territories) == ({"6": 100}, {"2": 50}, ["2"])


def test_mg25_whether_two_wordings_match_is_the_mjs():
    said = [("A", order("settle", at="6", terms="trêve")), ("B", order("settle", at="6", terms="paix"))]
    with pytest.raises(OpenQuestionsError, match="même accord") as asked:
        duel(100, 50, then=said)
    yes = ("MJ", asked.value.questions[0].choices[1].order)
    assert duel(100, 50, then=[*said, yes])["B"].armies == {"6": 50}


def test_m46_mg15_a_knight_covers_two_allied_territories_for_one_move():
    def ride(*path, troops=100):
        return [move(a, b, troops, knight="Aldric") for a, b in pairwise(path)]

    army = {"lands": [5, 6, 7, 8], "armies": {"1": 100, "7": 50}, "knights": {"Aldric": "1"}}
    position = realm(A=army)
    assert refusal(position, "A", *ride(1, 5, 6, 7, 8)) is None
    assert refusal(position, "A", *ride(1, 5, 6, 7, 8, 1)).code == "too_many_moves"
    assert refusal(position, "A", *ride(1, 5, 6, 7, 9)).code == "too_many_moves"
    assert refusal(position, "A", *ride(1, 5, 6, 7), *ride(7, 8, troops=150)).code == "too_many_moves"
    assert refusal(realm(A=army, options={"stride_ends_anywhere": True}), "A", *ride(1, 5, 6, 7, 9)) is None


def test_an_order_that_the_mj_forces_is_played_if_it_can_be():
    position = realm(A={"armies": {"1": 50}})
    played = step(position, ("A", move(1, 12, 50), move(7, 8, 50), move(1, 99, 5)), dice=Dice("x"), check=False)
    assert (played["A"].armies, played.failures) == ({"12": 50}, ["no_army", "unknown_territory"])
