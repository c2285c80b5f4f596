"""What an action die buys."""

import pytest

from nlgm.games.anneau.terms import FREE, SHADOW
from nlgm.games.base import RulingNeededError
from tests.games.anneau.tables import (
    JO,
    MJ,
    PL,
    after,
    figures,
    order,
    refused,
    resolve,
    shadow,
    waiting,
    war,
)


def test_a12_a_nation_at_peace_neither_crosses_a_border_nor_attacks_nor_recruits():
    assert refused(war(), PL, order("move", origin="Edoras", to="Minas Tirith")) == "border"
    assert refused(war(), PL, order("move", origin="Edoras", to="Fangorn")) is None
    assert refused(war(), PL, order("attack", origin="Edoras", target="Orthanc")) == "not_at_war"
    assert refused(war(), PL, order("recruit", at="Edoras", troops=[{"elite": 1}])) == "not_at_war"


def test_a13_a_character_die_commands_only_an_army_with_a_leader():
    assert refused(war(), PL, order("move", origin="Pelargir", to="Lossarnach", die="Personnage")) == "no_leader"
    led = order("move", origin="Minas Tirith", to="Lossarnach", die="Personnage")
    assert refused(war(), PL, led) is None
    assert refused(war(), PL, led, order("move", origin="Pelargir", to="Lossarnach")) == "out_of_turn"


def test_a13_hiding_lets_a_revealed_fellowship_move_again():
    revealed = war(fellowship={"revealed": True})
    assert refused(revealed, PL, order("move_fellowship")) == "must_hide"
    assert not after(revealed, (PL, order("hide"))).fellowship.revealed


def test_a15_an_army_die_moves_two_different_armies():
    first, second = order("move", origin="Pelargir", to="Lossarnach"), order("move", origin="Osgiliath", to="Pelargir")
    moved = after(war(), (PL, first), (PL, second))
    assert (figures(moved, "Lossarnach"), figures(moved, "Pelargir"), len(moved.free.dice)) == ((1, 0, 0), (2, 0, 0), 3)
    assert refused(war(), PL, first, order("move", origin="Lossarnach", to="Minas Tirith")) == "moved_already"
    assert refused(war(), PL, first, second, order("move", origin="Minas Tirith", to="Osgiliath")) == "out_of_turn"


def test_a15_an_army_splits_and_lone_captains_are_removed():
    split = after(war(), (PL, order("move", origin="Minas Tirith", to="Osgiliath", troops=[{"regular": 2}])))
    assert (figures(split, "Minas Tirith"), figures(split, "Osgiliath")) == ((1, 1, 1), (4, 0, 0))
    emptied = after(war(), (MJ, order("troops", origin="Minas Tirith", troops=[{"units": 4}])))
    assert figures(emptied, "Minas Tirith") == (0, 0, 0)


def test_a1_units_past_ten_go_back_to_the_reserves_after_the_action():
    start = shadow(reserves={"Sauron": {"regular": 0}})
    crowded = after(start, (JO, order("move", origin="Morannon", to="Ithilien du Nord")))
    assert waiting(crowded) == ("excess", SHADOW)
    trimmed = after(crowded, (JO, order("losses", removed=[{"regular": 1}])))
    assert (figures(trimmed, "Ithilien du Nord"), trimmed.reserves["Sauron"].regular) == ((9, 1, 3), 1)


def recruit(at, **figure):
    return order("recruit", at=at, troops=[figure])


def test_a16_a_muster_die_gives_two_figures_in_two_regions_or_one_elite():
    raised = after(shadow(), (JO, recruit("Orthanc", regular=1)), (JO, recruit("Moria", nazgul=1)))
    assert (figures(raised, "Orthanc"), figures(raised, "Moria"), len(raised.shadow.dice)) == ((5, 1, 0), (0, 0, 1), 4)
    assert refused(shadow(), JO, recruit("Orthanc", regular=2)) == "one_per_region"
    assert refused(shadow(), JO, recruit("Orthanc", regular=1), recruit("Orthanc", regular=1)) == "one_per_region"
    assert refused(shadow(), JO, recruit("Orthanc", regular=1), recruit("Moria", elite=1)) == "elite_alone"
    assert refused(shadow(), JO, recruit("Orthanc", elite=1), recruit("Moria", regular=1)) == "out_of_turn"


def test_a16_recruits_need_a_free_settlement_and_a_figure_in_the_box():
    assert refused(shadow(), JO, recruit("Orthanc", nazgul=1)) == "nazgul_home"
    assert refused(shadow(), JO, recruit("Dagorlad", regular=1)) == "no_settlement"
    assert refused(shadow(reserves={"Isengard": {"regular": 3}}), JO, recruit("Orthanc", elite=1)) == "no_reserve"
    assert refused(war(captured=["Lossarnach"]), PL, recruit("Lossarnach", regular=1)) == "settlement_not_free"
    assert refused(war(), PL, recruit("Lossarnach", leaders=1)) == "lone_captain"


def test_a16_a34_a_minion_brings_a_die_from_the_next_turn_on():
    entered = after(shadow(), (JO, order("summon", character="Saroumane", at="Orthanc")))
    assert (entered.characters["Saroumane"], len(entered.shadow.dice)) == ("Orthanc", 4)
    start = war(phase="allocation", characters={"Saroumane": "Orthanc"})
    assert len(after(start, (JO, order("allocate", dice=0)), dice=[1] * 12).shadow.dice) == 8


def test_a17_the_will_of_the_west_is_any_die_and_crowns_aragorn():
    willed = {"dice": ["Volonté de l'Ouest", "Évènement"]}
    assert after(war(free=willed), (PL, order("politics", nation="Nord"))).free.dice == ("Évènement",)
    assert refused(war(free=willed), PL, order("summon", character="Aragorn")) == "still_a_companion"
    apart = war(free=willed, fellowship={"companions": ["Gandalf le Gris"]}, characters={"Grand-Pas": "Minas Tirith"})
    assert after(apart, (PL, order("summon", character="Aragorn"))).characters == {
        "Aragorn": "Minas Tirith",
    }


def test_a17_a34_a_cards_effect_is_asked_of_the_mj():
    card = (PL, order("card", title="Lembas"))
    with pytest.raises(RulingNeededError, match="l'effet de la carte « Lembas » des Peuples Libres") as needed:
        resolve(war(), card)
    assert needed.value.questions[0].author == MJ
    ruled = after(war(), card, (MJ, order("adjust", track="corruption", amount=-2)))
    assert (ruled.fellowship.corruption, ruled.free.hand, waiting(ruled)) == (0, 3, ("action", SHADOW))
    assert after(war(), card, force=True).fellowship.corruption == 2


def test_a_card_may_grant_an_action_that_costs_no_die():
    granted = after(shadow(), (JO, order("card")), (MJ, order("die", side=SHADOW, face="Action gratuite")))
    moved = after(granted, (JO, order("move", origin="Morannon", to="Dagorlad")))
    assert (len(moved.shadow.dice), waiting(moved)) == (4, ("action", FREE))
