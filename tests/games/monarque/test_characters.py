"""Alliances, knights, death, magic, mercenaries and heroes (M1, M28 to M30, M47 to M58, MG20, MG24)."""

import pytest

from nlgm.referee.adjudication import OpenQuestionsError
from tests.games.monarque.support import arena, day, duel, move, order, realm, refusal, step, wait

X = {"alliance": "X"}
WORLD = arena(
    lands={6: {"gold": 30}, 7: {"kind": "fortin"}},
    thief_price=100,
    spells={
        "Feu": {"effect": {"kills": 30}},
        "Hâte": {"effect": {"moves": 1}},
        "Boue": {"effect": {"moves": -1, "gold": -40}},
        "Rage": {"effect": {"efficiency": 5}},
        "Mirage": {"text": "Une illusion."},
    },
    items={
        "Tambour": {"kind": "trigger", "effect": {"enemy_efficiency": -1}},
        **{name: {"kind": "equipment", "effect": {"gold": 10, "efficiency": 1}} for name in ("Épée", "Écu", "Heaume")},
    },
    abilities={
        "Mines": {"effect": {"gold": 25}},
        "Charge": {"active": True, "uses": 1, "effect": {"efficiency": 2}},
        "Fer": {"effect": {"efficiency": 1}},
    },
    lords={"Sire D": {"territories": ["4"], "abilities": ["Mines"]}},
    knights={"Lancelin": {"abilities": ["Charge"]}},
    heroes={"Galéran": {}},
    companies={
        "Loups": {"at": "8", "troops": 100, "price": 200, "abilities": ["Fer"]},
        "Ours": {"at": "9", "troops": 50},
    },
)
HIRE = order("hire", company="Loups")
RAID = order("command", company="Loups", to="6", attack=True)
HELD = {"captives": [{"knight": "Aldric", "player": "A", "captor": "B", "since": 1}]}


def test_m1_mg23_a_side_wins_together_by_land_or_by_outliving_its_enemies():
    assert day(realm(A=X | {"lands": [5, 6, 7]}, B=X | {"lands": [8, 9, 10]})).after.winners == []
    assert day(realm(A=X | {"lands": [5, 6, 7]}, B=X | {"lands": [8, 9, 10, 11]})).after.winners == ["A", "B"]
    assert day(realm(A=X, B=X), ("C", order("resign")), ("MJ", order("slay", player="D"))).after.winners == ["A", "B"]


def test_m28_public_allies_exchange_anything_and_may_ask_about_each_other():
    position = realm(A=X | {"lands": [5], "armies": {"5": 80}, "spells": ["Feu"]}, B=X)
    gift = order("give", player="B", gold=10, territory="5", troops=30, at="5", spell="Feu")
    played = day(position, ("A", gift), ("B", order("inquire", player="A")))
    assert (played["B"].territories, played["B"].armies, played["B"].spells) == (["2", "5"], {"5": 30}, ["Feu"])
    assert "Sire A dispose de 990 PO" in played.report("B")
    for refused in (order("give", player="C", gold=10), order("inquire", player="C")):
        assert refusal(position, "A", refused).code == "not_allied"


def test_m29_a_secret_alliance_needs_both_and_leaves_them_enemies():
    offer = ("A", order("secret_alliance", player="B"), order("give", player="B", gold=100))
    assert day(realm(), offer).failures == ["not_allied"]
    sealed = day(realm(), offer, ("B", order("secret_alliance", player="A")))
    assert sealed["B"].gold == 1100
    assert duel(100, 50, A={"pacts": ["B"]}, B={"pacts": ["A"]})["B"].armies == {}
    assert day(sealed.after, ("B", order("end_secret_alliance", player="A")))["A"].pacts == []


def test_m30_attacking_or_robbing_an_ally_is_felony():
    position = realm(WORLD, A=X | {"armies": {"1": 50}}, B=X | {"lands": [6], "items": ["Écu"]}, C=X)
    assert day(position, ("A", move(1, 6, 50)))["A"].alliance == "X"
    betrayal = day(position, ("A", move(1, 6, 50, betray=True)))
    assert (betrayal["A"].alliance, betrayal["B"].alliance, betrayal["A"].territories) == (None, "X", ["1", "6"])
    assert "Félonie !" in betrayal.summary
    theft = ("A", order("steal", player="B", item="Écu"))
    assert [day(position, theft, faces=[face])["A"].alliance for face in (40, 41)] == [None, "X"]


def test_m30_mg24_exposure_waits_for_the_mj():
    position, exposure = realm(A=X, B=X | {"pacts": ["C"]}, C={"pacts": ["B"]}), ("A", order("expose", player="B"))
    with pytest.raises(OpenQuestionsError, match="Il en existe une, avec C"):
        day(position, exposure)
    assert day(position, exposure, force=True)["B"].alliance is None
    assert day(position, exposure, ("MJ", order("decide", subject="Felonie de B", answer="Non")))["B"].alliance == "X"
    assert day(position, ("MJ", order("felony", player="A")))["A"].alliance is None


def test_mg24_every_member_declares_a_public_alliance():
    pair = [("A", order("public_alliance", player="C")), ("C", order("public_alliance", player="A", name="X"))]
    waiting = day(realm(A=X, B=X), *pair)
    assert waiting["C"].alliance is None
    assert day(waiting.after, ("B", order("public_alliance", player="C")))["C"].alliance == "X"
    assert day(realm(A=X, B=X, options={"alliance_needs_all": False}), *pair)["C"].alliance == "X"
    assert day(realm(B=X, D=X), *pair)["C"].alliance == "X 2"


def test_m28_leaving_an_alliance_sets_armies_that_shared_land_against_each_other():
    position = realm(A=X | {"armies": {"6": 150}}, B=X | {"lands": [6], "armies": {"6": 80}})
    assert day(position, ("A", order("leave_alliance")))["A"].armies == {"6": 85}


def test_m47_a_ransom_is_paid_when_both_agree():
    demanded = day(realm(extra=HELD), ("B", order("ransom", knight="Aldric", gold=300)))
    assert "Sire B propose 300 PO" in demanded.report("A")
    assert day(demanded.after, ("A", order("ransom", knight="Aldric", gold=200))).after.captives
    accept = ("A", order("ransom", knight="Aldric"))
    paid = day(demanded.after, accept)
    assert (paid["A"].knights, paid["A"].gold, paid["B"].gold) == ({"Aldric": "1"}, 700, 1300)
    assert day(demanded.after, ("B", order("ransom", knight="Aldric", gold=900)), accept)["A"].gold == 1000
    assert refusal(demanded.after, "C", accept[1]).code == "no_captive"


def test_m47_mg25_a_prisoner_is_released_or_bends_the_knee():
    assert day(realm(extra=HELD), ("B", order("release", knight="Aldric")))["A"].knights == {"Aldric": "1"}
    assert wait(realm(extra=HELD), 7, faces=[50])["B"].knights == {"Aldric": "2"}


def test_m47_m49_a_knight_is_assassinated_and_raised():
    plot = ("B", order("assassinate", player="A", gold=50, knight="Aldric"))
    slain = day(realm(A={"knights": {"Aldric": "1"}}), plot, faces=[1])
    assert (slain["A"].dead, slain["A"].knights) == (False, {})
    rite = ("A", order("raise_knight", knight="Aldric"))
    assert day(slain.after, rite, force=True)["A"].knights == {}
    yes = ("MJ", order("decide", subject="résurrection d'Aldric", answer="oui"))
    assert day(slain.after, rite, yes)["A"].knights == {"Aldric": "1"}


def siege(*will, options=None, extra=None):
    victim = {"lands": [6, 7], "armies": {"6": 40}, "items": ["Écu"]}
    position = realm(WORLD, options, extra, A={"armies": {"1": 100}}, B=victim)
    return day(position, ("B", *will), ("A", move(1, 2, 100)))


def test_m48_mg20_a_seigneur_dies_with_his_citadel():
    played = siege()
    assert (played["B"].dead, played["B"].gold, played["B"].territories) == (True, 0, [])
    assert (played["A"].items, played["A"].territories, played["A"].gold) == (["Écu"], ["1", "2"], 1000)
    assert refusal(played.after, "B", order("tax")).code == "eliminated"
    assert siege(options={"intestate_to_killer": True})["A"].territories == ["1", "2", "6", "7"]
    moved = siege(options={"last_citadel_fatal": True}, extra={"buildings": {"6": "citadelle"}})["B"]
    assert (moved.dead, moved.citadel) == (False, "6")


def test_m48_a_testament_shares_out_all_but_the_items_and_the_citadel():
    played = siege(order("will", player="C"), order("will", player="D", gold=100, territories=["7", "2"]))
    assert (played["D"].territories, played["D"].gold) == (["4", "7"], 1125)
    assert (played["C"].territories, played["C"].armies, played["C"].gold) == (["3", "6"], {"6": 40}, 1930)
    assert played["A"].items == ["Écu"]


def test_m49_resurrection_costs_a_stronghold_and_binds_for_ever():
    position = realm(WORLD, A={"lands": [6, 7], "armies": {"1": 50}}, B={"dead": True, "territories": [], "gold": 0})
    assert refusal(position, "A", order("resurrect", player="B", at="6")).code == "not_a_stronghold"
    yes = ("MJ", order("decide", subject="résurrection de B", answer="oui"))
    played = day(position, ("A", order("resurrect", player="B", at="7")), yes)
    risen = played["B"]
    assert (risen.dead, risen.citadel, risen.armies, risen.gold) == (False, "7", {"7": 50}, 200)
    assert risen.alliance == played["A"].alliance is not None
    assert refusal(played.after, "B", order("leave_alliance")).code == "unbreakable"


def test_m50_abilities_are_passive_or_played():
    assert day(realm(WORLD))["D"].gold == 1025
    charge = order("use_ability", ability="Charge")
    played = duel(100, 150, charge, A={"knights": {"Lancelin": "5"}}, map=WORLD)
    assert played["A"].armies == {"6": 40}
    assert refusal(played.after, "A", charge).code == "used_up"
    assert refusal(played.after, "B", charge).code == "not_owned"


def test_m51_spells_are_spent_on_foes_or_allies():
    mage = X | {"spells": ["Feu", "Rage", "Boue", "Hâte"], "armies": {"3": 50}}
    position = realm(WORLD, A=X | {"armies": {"1": 100}}, B={"lands": [6], "armies": {"6": 140}}, C=mage)
    struck = day(position, ("C", order("cast", spell="Feu", target="6"), order("cast", spell="Boue", target="B")))
    assert (struck["B"].armies, struck["B"].gold, struck["C"].spells) == ({"6": 110}, 990, ["Rage", "Hâte"])
    assert refusal(struck.after, "B", move(6, 7, 5), move(6, 8, 5)).code == "too_many_moves"
    assert day(position, ("A", move(1, 6, 100)), ("C", order("cast", spell="Rage", target="A")))["A"].armies == {
        "6": 20
    }
    assert refusal(position, "C", order("cast", spell="Hâte"), *[move(3, 5, 5)] * 3) is None


def test_mg10_a_free_text_effect_is_asked_each_time():
    mage, cast = {"spells": ["Mirage", "Mirage"]}, order("cast", spell="Mirage")
    with pytest.raises(OpenQuestionsError, match="Une illusion"):
        duel(100, 100, cast, A=mage, map=WORLD)
    position = realm(WORLD, A=mage | {"armies": {"1": 100}}, B={"lands": [6], "armies": {"6": 100}})
    ruling = ("MJ", order("set_effect", name="Mirage", effect={"kills": 40}))
    played = day(position, ("A", move(1, 6, 100), cast), ruling)
    assert played["A"].armies == {"6": 50}
    with pytest.raises(OpenQuestionsError, match="tue 40 troupes"):
        day(played.after, ("A", cast))


def test_a_spell_with_two_battles_to_choose_from_is_a_question():
    position = realm(
        WORLD, A={"armies": {"1": 100}, "spells": ["Feu"]}, B={"lands": [5, 6], "armies": {"5": 9, "6": 9}}
    )
    with pytest.raises(OpenQuestionsError, match="sans dire dans quelle bataille"):
        day(position, ("A", move(1, 5, 50), move(1, 6, 50), order("cast", spell="Feu")))


def test_m52_a_triggered_item_needs_a_knight_in_the_battle():
    drum, held = order("use_item", item="Tambour"), {"items": ["Tambour"]}
    wasted = duel(95, 100, drum, A=held, map=WORLD)
    assert "aucun de vos chevaliers" in wasted.report("A")
    assert wasted["A"].armies == {}
    played = duel(45, 100, drum, A=held | {"knights": {"Aldric": "5"}}, map=WORLD)
    assert ("6" in played["A"].territories, played["A"].items) == (True, ["Tambour"])


def test_m52_equipment_has_two_slots_and_works_from_the_next_day():
    gear = {"items": ["Épée", "Écu", "Heaume"]}
    sword, shield, helm = (order("equip", item=item) for item in gear["items"])
    assert refusal(realm(WORLD, A=gear), "A", sword, shield, helm).code == "no_slot"
    assert duel(100, 100, sword, A=gear, map=WORLD)["A"].armies == {}
    worn = gear | {"equipped": {"Épée": "Sire A"}}
    assert duel(100, 100, A=worn, map=WORLD)["A"].armies == {"6": 20}
    assert day(realm(WORLD, A=worn))["A"].gold == 1010
    assert day(realm(WORLD, A=worn), ("A", order("unequip", item="Épée")))["A"].gold == 1000


def test_m53_items_are_lent_kept_and_sold_to_anyone():
    lent = day(realm(WORLD, A=X | {"items": ["Écu"]}, B=X), ("A", order("lend", player="B", item="Écu")))
    kept = wait(lent.after, 2)["B"]
    assert (kept.items, kept.borrowed, kept.alliance) == (["Écu"], {"Écu": "A"}, "X")
    sale = ("B", order("exchange", player="C", gives={"item": "Écu"}, gets={"gold": 300}))
    assert day(lent.after, sale)["C"].items == []
    sold = day(lent.after, sale, ("C", order("exchange", player="B", gives={"gold": 300}, gets={"item": "Écu"})))
    assert (sold["C"].items, sold["C"].gold, sold["B"].gold) == (["Écu"], 700, 1300)


def test_m54_an_unhired_company_attacks_only_those_hostile_to_it():
    position = realm(WORLD, B={"lands": [6], "armies": {"6": 50}})
    assert day(position, ("MJ", RAID))["B"].armies == {"6": 50}
    raided = day(position, ("MJ", order("hostility", company="Loups", player="B"), RAID))
    assert (raided["B"].armies, raided["B"].territories) == ({}, ["2"])
    assert refusal(position, "A", RAID).code == "not_hired"


def test_m55_a_company_serves_the_best_bidder_even_on_the_eve_of_battle():
    position = realm(WORLD, B={"lands": [6], "armies": {"6": 50}})
    assert day(position, ("A", HIRE), ("B", HIRE)).failures == ["outbid"]
    turned = day(position, ("A", HIRE, RAID), then=[("B", order("hire", company="Loups", gold=250))])
    assert (turned["B"].armies, turned.after.companies["Loups"].employer) == ({"6": 50}, "B")
    assert "Loups" not in wait(day(position, ("A", HIRE)).after, 2).after.companies
    with pytest.raises(OpenQuestionsError, match="Quel en est le prix"):
        day(position, ("A", order("hire", company="Ours", gold=80)))


@pytest.mark.parametrize(("loots", "gold"), [(False, 800), (True, 860)])
def test_m56_mg21_land_taken_by_mercenaries_alone_turns_neutral(loots, gold):
    position = realm(WORLD, {"loot_by_mercenaries": loots}, A={"armies": {"1": 20}}, B={"lands": [6]})
    played = day(position, ("A", move(1, 5, 10), move(5, 1, 10), HIRE, RAID))
    assert (played["A"].territories, played["B"].territories, played["A"].gold) == (["1"], ["2"], gold)


def test_m56_mercenaries_attack_only_on_an_order_and_come_back_elsewhere():
    position = realm(WORLD, B={"lands": [6], "armies": {"6": 500}})
    assert not step(position, ("A", HIRE, order("command", company="Loups", to="6"))).after.battles
    beaten = day(position, ("A", HIRE, RAID))
    assert refusal(beaten.after, "C", HIRE).code == "company_away"
    band = wait(beaten.after, 3, faces=[6]).after.companies["Loups"]
    assert (band.at, band.troops, band.back) == ("7", 100, None)


def test_m57_a_hero_arrives_in_public_for_a_secret_seigneur_and_shields_nobody():
    played = day(realm(WORLD, A={"armies": {"1": 100}}), ("MJ", order("hero", hero="Galéran", player="A")))
    assert "venue de Galéran" in played.summary
    assert "Galéran" not in played.report("B")
    assert day(played.after, ("MJ", order("terror", player="A", at="1", troops=30)))["A"].armies == {"1": 70}
    assert duel(100, 100, A={"knights": {"Galéran": "5"}}, map=WORLD)["A"].armies == {"6": 60}


def test_m58_mg26_a_lone_hero_moves_free_conquers_nothing_and_vanishes_when_beaten():
    hero = {"knights": {"Galéran": "5"}, "armies": {"1": 50, "5": 0}}
    moves = [move(1, 7, 10), move(1, 8, 10), move(5, 9, 0, knight="Galéran")]
    position = realm(WORLD, {"lone_knight_conquers": True}, A=hero)
    assert "9" not in day(position, ("A", *moves))["A"].territories
    assert refusal(position, "A", *moves, move(9, 10, 0, knight="Galéran")).code == "too_many_moves"
    beaten = duel(0, 0, A=hero, B={"knights": {"Bohort": "6"}}, map=WORLD)
    assert (beaten["A"].knights, beaten["B"].knights, beaten.after.captives) == ({}, {"Bohort": "6"}, [])
    plot = ("B", order("assassinate", player="A", gold=50, knight="Galéran"))
    assert day(position, plot, faces=[1])["A"].knights == {"Galéran": "5"}


def test_the_mj_alone_rules_and_takes_no_more_than_there_is():
    loss = order("adjust", player="A", gold=-5000, troops=-20, at="1")
    position = realm(WORLD, A={"armies": {"1": 50}})
    assert refusal(position, "B", loss).code == "mj_only"
    assert day(position, ("B", loss), check=False)["A"].gold == 1000
    played = day(position, ("MJ", loss, order("grant", player="A", name="Feu"), order("assign", at="5", player="A")))
    assert (played["A"].gold, played["A"].armies, played["A"].spells) == (0, {"1": 30}, ["Feu"])
    assert played["A"].territories == ["1", "5"]
    assert "A perd 1 000 PO et 20 troupes sur le 1" in " ".join(played.report("A").split())
