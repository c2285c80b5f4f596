"""The twelve worked cases of the rules."""

import pytest

from tests.games.monarque.support import arena, day, duel, move, order, realm, refusal, wait

START = {"gold": 500, "resources": 300, "armies": {"1": 200}}


def test_case_1_190_beat_125_keep_80_and_loot():
    played = duel(190, 125, map=arena(lands={6: {"gold": 30, "resources": 20}}))
    assert played["A"].armies == {"6": 80}
    assert "6" in played["A"].territories
    assert [(r["gold"], r["resources"]) for r in played.results() if r["reason"] == "loot"] == [(60, 40)]


@pytest.mark.parametrize(("attack", "defence", "left"), [(150, 80, 85), (160, 90, 80), (105, 100, 15), (500, 20, 500)])
def test_case_2_rounding(attack, defence, left):
    assert duel(attack, defence)["A"].armies == {"6": left}


def test_case_3_equal_values_destroy_both():
    played = duel(100, 90, A={"unpaid": 1})
    assert played["A"].armies == played["B"].armies == {}
    assert "6" in played["B"].territories


def test_case_4_a_knight_on_a_forced_march():
    assert duel(200, 150, order("forced_march"), A={"knights": {"Aldric": "5"}})["A"].armies == {"6": 95}


def test_case_5_a_citadel_holds_and_the_knight_is_judged_seven_days_later():
    position = realm(
        arena(buildings={"citadelle": {"defence": 100}}),
        extra={"day": 4, "levels": {"2": 2}},
        A={"armies": {"1": 300}, "knights": {"Aldric": "1"}},
        B={"armies": {"2": 200}},
    )
    played = day(position, ("A", move(1, 2, 300, knight="Aldric")), faces=[73])
    assert played["B"].armies == {"2": 70}
    assert [(held.knight, held.since) for held in played.after.captives] == [("Aldric", 4)]
    judged = wait(played.after, 6, faces=[51])
    assert (judged.after.day, judged.after.captives, judged["A"].fallen) == (11, [], ["Aldric"])


def test_case_6_hammer_and_anvil():
    position = realm(
        A={"alliance": "X", "armies": {"1": 100}},
        B={"alliance": "X", "armies": {"2": 60}},
        C={"lands": [6], "armies": {"6": 70}},
    )
    played = day(position, ("B", move(2, 6, 60)), ("A", move(1, 6, 100)))
    assert (played["A"].armies, played["B"].armies) == ({"6": 70}, {"6": 30})
    assert "6" in played["A"].territories
    assert "votre camp valait 63" in played.report("C")


def test_case_7_unpaid_upkeep():
    position = realm(A={"resources": 150, "armies": {"1": 1000}}, options={"desertion_percent": 10})
    first, second, third = (wait(position, days) for days in (1, 2, 3))
    assert [(p["A"].resources, p["A"].armies["1"]) for p in (first, second, third)] == [
        (150, 1000),
        (150, 1000),
        (150, 900),
    ]
    for played, efficiency in ((first, "0,9"), (second, "0,8"), (third, "0,7")):
        assert f"tombe à {efficiency}" in played.report("A")
    assert day(third.after, ("A", order("buy_resources", resources=30)))["A"].unpaid == 0


def test_case_8_recruiting_and_tax():
    position = realm(arena(lands={1: {"gold": 100, "resources": 60}}), A=START)
    played = day(position, ("A", order("recruit", troops=100), order("tax")))
    assert (played["A"].gold, played["A"].resources, played["A"].armies) == (425, 300, {"1": 300})
    assert refusal(wait(played.after, 1).after, "A", order("tax")).code == "too_soon"
    assert refusal(wait(played.after, 2).after, "A", order("tax")) is None


def test_case_9_a_refusal_says_what_is_missing():
    position, fortin = realm(A=START | {"lands": [5]}), order("build", building="fortin", at="5")
    assert refusal(position, "A", fortin).message.startswith("Il vous manque 200 ressources :")
    topped_up = refusal(position, "A", order("buy_resources", resources=200), fortin)
    assert topped_up.message.startswith("Il vous manque 100 PO :")


@pytest.mark.parametrize(("miss", "succeeds"), [(0, True), (1, False)])
def test_case_10_assassin_and_thief(miss, succeeds):
    position = realm(arena(thief_price=100), B={"items": ["Cor"]})
    assert day(position, ("A", order("assassinate", player="B", gold=350)), faces=[7 + miss])["B"].dead is succeeds
    theft = day(position, ("A", order("steal", player="B", item="Cor")), faces=[40 + miss])
    assert (theft["A"].items, theft["B"].items) == ((["Cor"], []) if succeeds else ([], ["Cor"]))


def test_case_11_destroying_seventy_percent_wins_outright():
    def storm(kills, **setting):
        scenario = arena(spells={"Feu": {"effect": {"kills": kills}}})
        return duel(100, 200, order("cast", spell="Feu"), A={"spells": ["Feu"]}, map=scenario, **setting)

    rout = storm(140, then=[("MJ", order("terror", player="B", at="6", troops=45))])
    assert (rout["A"].armies, rout["B"].armies) == ({"6": 100}, {"2": 15})
    assert storm(140, B={"knights": {"Bohort": "6"}}, faces=[1])["B"].armies == {"2": 60}
    assert storm(135)["A"].armies == {"6": 45}


@pytest.mark.parametrize(("held", "winners"), [(31, []), (32, ["A"])])
def test_case_12_seventy_percent_of_45_territories(held, winners):
    assert day(realm(arena(45), A={"lands": range(5, 4 + held)})).after.winners == winners
