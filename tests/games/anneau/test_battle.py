import json

import pytest

from nlgm.games.anneau import land
from nlgm.games.anneau.game import GAME
from nlgm.games.anneau.terms import FREE, SHADOW
from nlgm.games.base import MJ as THE_MJ
from nlgm.games.base import PUBLIC, Audience
from tests.games.anneau.tables import (
    AT_WAR,
    JO,
    MJ,
    PL,
    after,
    army,
    figures,
    mapped,
    order,
    refused,
    resolve,
    shadow,
    waiting,
    war,
)

OFFICIAL = {"preset": "officiel"}
ON, STOP, STAY, ADVANCE = order("continue"), order("stop"), order("stay"), order("advance")
TOWER = "Minas Tirith"


def attack(target, origin="Dagorlad", **fields):
    return order("attack", origin=origin, target=target, **fields)


def facing(target, attackers, defenders, **changes):
    return shadow(armies=[army("Dagorlad", "Sauron", **attackers), army(target, "Gondor", **defenders)], **changes)


def hits(outcome, side):
    return sum(e.amount for e in outcome.events if e.type in ("combat_roll", "combat_reroll") and e.side == side)


def test_case_1_a20_to_a22_a_field_battle():
    start = facing("Fangorn", {"regular": 6, "nazgul": 2}, {"regular": 3, "elite": 1})
    outcome = resolve(start, (JO, attack("Fangorn")), dice=[1, 2, 4, 5, 6, 5, 3, 6, 5, 2, 2])
    assert (hits(outcome, SHADOW), hits(outcome, FREE), waiting(outcome.after)) == (3, 2, ("losses", FREE))
    assert refused(outcome.after, PL, order("losses", removed=[{"regular": 2, "elite": 1}])) == "wrong_losses"
    left = after(outcome.after, (PL, order("losses", removed=[{"regular": 3}])))
    assert (figures(left, "Dagorlad"), figures(left, "Fangorn")) == ((4, 0, 2), (0, 1, 0))


@pytest.mark.parametrize("walls", ["Pelargir", "Osgiliath"])
def test_case_2_a20_walls_bind_the_attacker_in_the_first_round_only(walls):
    first = resolve(facing(walls, {"regular": 3}, {"regular": 2}), (JO, attack(walls)), dice=[5, 5, 6, 5, 2])
    assert (hits(first, SHADOW), hits(first, FREE)) == (1, 1)
    fight = {"side": SHADOW, "origin": "Dagorlad", "target": walls, "round": 2}
    second = resolve(facing(walls, {"regular": 3}, {"regular": 2}, battle=fight), (PL, STAY), dice=[5, 5, 6, 5, 2])
    assert (hits(second, SHADOW), hits(second, FREE)) == (3, 1)


@pytest.mark.parametrize(("options", "rerolls"), [({}, 3), (OFFICIAL, 1), ({"leadership": True}, 1)])
def test_case_3_a21_grand_pas_gives_his_level_or_his_leadership(options, rerolls):
    armies = [army("Dagorlad", "Gondor", 4), army("Fangorn", "Sauron", 1)]
    start = war(
        armies=armies,
        options=options,
        characters={"Grand-Pas": "Dagorlad"},
        fellowship={"companions": ["Gandalf le Gris"]},
    )
    outcome = resolve(start, (PL, attack("Fangorn")), dice=[1, 2, 3, 4, *[1] * rerolls, 1])
    assert [len(e.numbers) for e in outcome.events if e.type == "combat_reroll"] == [rerolls]


def test_case_4_a24_a26_a_siege_is_extended_and_the_stronghold_falls():
    start = shadow(armies=[army(TOWER, "Sauron", 4, 1), army(TOWER, "Gondor", 2)])
    first = after(start, (JO, attack(TOWER, TOWER)), dice=[6, 5, 5, 2, 1, 3, 4])
    assert (figures(first, TOWER, FREE), refused(first, JO, ON)) == ((1, 0, 0), "siege_costs")
    fallen = after(first, (JO, order("extend_siege")), dice=[6, 1, 1, 2, 3, 5])
    assert (fallen.captured, land.points(fallen, SHADOW), figures(fallen, TOWER)) == ((TOWER,), 2, (4, 0, 0))


def test_a24_an_assault_with_no_elite_lasts_one_round_and_besiegers_join_by_a_move():
    start = shadow(armies=[army(TOWER, "Sauron", 1), army(TOWER, "Gondor", 1), army("Dagorlad", "Sauron", 2)])
    assert after(start, (JO, attack(TOWER, TOWER)), dice=[1, 1]).battle is None
    assert refused(start, JO, attack(TOWER)) == "join_siege"
    assert figures(after(start, (JO, order("move", origin="Dagorlad", to=TOWER))), TOWER, SHADOW) == (3, 0, 0)


def test_a18_a1_the_defender_withdraws_and_keeps_five_units_under_siege():
    attacked = after(facing(TOWER, {"regular": 3}, {"regular": 7}), (JO, attack(TOWER)))
    inside = after(attacked, (PL, order("withdraw_to_siege")))
    besieged = after(inside, (JO, ADVANCE))
    assert (land.sieges(besieged), figures(besieged, TOWER, FREE), waiting(besieged)) == (
        [TOWER],
        (5, 0, 0),
        ("action", FREE),
    )
    assert refused(besieged, PL, order("move", origin=TOWER, to="Pelargir")) == "shut_in"
    assert figures(after(inside, (JO, STAY)), TOWER) == (7, 0, 0)


def test_a19_a_combat_card_stays_secret_until_both_have_chosen():
    start = facing("Pelargir", {"regular": 1}, {"regular": 1}, options={"combat_cards": True})
    outcome = resolve(start, (JO, attack("Pelargir")), (JO, order("card", title="Feu d'Orthanc")))
    laid = outcome.after
    for audience, knows in ((PUBLIC, False), (Audience(PL), False), (Audience(JO), True), (THE_MJ, True)):
        assert ("Feu" in json.dumps(GAME.view(laid, audience))) == knows
    assert "Feu" not in repr((GAME.results(outcome, PUBLIC), GAME.status(laid, PUBLIC), GAME.step(laid)))
    bonus = (MJ, order("adjust", track="combat", amount=1, side=SHADOW))
    fought = resolve(laid, (PL, order("no_card")), bonus, dice=[5, 1])
    assert (hits(fought, SHADOW), fought.after.shadow.hand) == (1, 4)


def test_ag4_a_natural_six_always_hits():
    start = facing("Pelargir", {"regular": 1}, {"regular": 2}, options={"combat_cards": True})
    said = (JO, attack("Pelargir")), (JO, order("no_card")), (PL, order("card"))
    malus = (MJ, order("adjust", track="combat", amount=-2, side=SHADOW))
    assert hits(resolve(start, *said, malus, dice=[6, 1, 1]), SHADOW) == 1


@pytest.mark.parametrize(
    ("options", "stock", "casualties", "left"),
    [({}, 1, 0, (1, 1, 0)), ({}, 0, 0, (0, 1, 0)), (OFFICIAL, 0, 1, (1, 1, 0))],
)
def test_a22_a_reduced_elite_needs_a_regular_from_the_box(options, stock, casualties, left):
    box = {"reserves": {"Gondor": {"regular": stock}}, "casualties": {"Gondor": casualties}, "options": options}
    fought = after(facing("Pelargir", {"regular": 1}, {"elite": 2}, **box), (JO, attack("Pelargir")), dice=[6, 1, 1])
    assert figures(fought, "Pelargir") == left


@pytest.mark.parametrize(("options", "back"), [({}, 1), (OFFICIAL, 0)])
def test_ag2_free_peoples_units_come_back_except_by_the_rulebook(options, back):
    start = facing("Pelargir", {"regular": 1}, {"regular": 2}, reserves={"Gondor": {}}, options=options)
    assert after(start, (JO, attack("Pelargir")), dice=[6, 1, 1]).reserves["Gondor"].regular == back


@pytest.mark.parametrize(("options", "fallen"), [({}, ("Legolas",)), (OFFICIAL, ("Bouche de Sauron", "Legolas"))])
def test_a22_ag3_leaders_and_characters_fall_with_their_army(options, fallen):
    leaders = {"characters": {"Bouche de Sauron": "Dagorlad", "Legolas": "Fangorn"}, "options": options}
    start = facing("Fangorn", {"regular": 1, "nazgul": 1}, {"regular": 1, "leaders": 1}, **leaders)
    end = after(start, (JO, attack("Fangorn")), dice=[6, 6])
    assert (end.armies, end.characters, end.fallen) == ((), {}, fallen)


def test_a23_ag8_a_retreat_leaves_level_zero_behind_and_can_capture():
    armies = [army("Dagorlad", "Gondor", 2), army("Orthanc", "Isengard", 1)]
    attacked = after(war(armies=armies, characters={"Saroumane": "Orthanc"}), (PL, attack("Orthanc")))
    assert refused(attacked, JO, order("retreat", to="Moria")) == "retreat_too_early"
    pressed = after(attacked, (JO, STAY), (PL, ON), dice=[1, 1, 1])
    assert refused(pressed, JO, order("retreat", to="Dagorlad")) == "enemy_there"
    end = after(pressed, (JO, order("retreat", to="Edoras")), (PL, order("advance", troops=[{"regular": 1}])))
    assert (set(end.captured), end.characters["Saroumane"], figures(end, "Dagorlad")) == (
        {"Edoras", "Orthanc"},
        "Orthanc",
        (1, 0, 0),
    )


def test_a15_ag8_the_rearguard_and_nations_at_peace_take_no_part():
    armies = [army("Dagorlad", "Sauron", 3), army("Dagorlad", "Orientaux", 4), army("Pelargir", "Gondor", 2)]
    end = after(shadow(armies=armies), (JO, attack("Pelargir", troops=[{"regular": 1}])), dice=[1, 6, 6])
    assert (figures(end, "Dagorlad"), end.battle) == ((6, 0, 0), None)
    at_war = shadow(armies=armies, nations={"Orientaux": AT_WAR})
    assert refused(at_war, JO, attack("Pelargir", troops=[{"regular": 1}])) == "which_figures"


def test_a25_a_sortie_is_a_field_battle_that_never_advances():
    start = war(armies=[army(TOWER, "Gondor", 3), army(TOWER, "Sauron", 2)])
    fought = after(start, (PL, attack(TOWER, TOWER, troops=[{"regular": 2}])), dice=[5, 1, 1, 1])
    assert land.sieges(after(fought, (PL, STOP))) == [TOWER]
    freed = after(fought, (PL, ON), (JO, order("retreat", to="Dagorlad")))
    assert (land.sieges(freed), freed.battle, figures(freed, TOWER)) == ([], None, (3, 0, 0))


def test_a25_a26_a_garrison_that_dies_in_a_sortie_loses_the_stronghold():
    start = war(armies=[army(TOWER, "Gondor", 1), army(TOWER, "Sauron", 2)])
    assert after(start, (PL, attack(TOWER, TOWER)), dice=[1, 5, 1]).captured == (TOWER,)


def test_a25_a_relief_army_fights_the_besiegers_alone():
    start = war(armies=[army(TOWER, "Gondor", 4), army(TOWER, "Sauron", 1), army("Pelargir", "Gondor", 2)])
    relieved = after(start, (PL, attack(TOWER, "Pelargir")), (PL, ADVANCE), dice=[5, 1, 1])
    assert (figures(relieved, TOWER), land.sieges(relieved)) == ((6, 0, 0), [])


def test_a26_no_capture_when_the_last_besieger_dies_too_and_a_recapture_undoes_the_points():
    start = shadow(armies=[army(TOWER, "Sauron", 1), army(TOWER, "Gondor", 1)])
    assert after(start, (JO, attack(TOWER, TOWER)), dice=[6, 6]).captured == ()
    lost = war(armies=[army(TOWER, "Gondor", 1)], captured=["Pelargir"])
    assert land.points(lost, SHADOW) == 1
    assert land.points(after(lost, (PL, order("move", origin=TOWER, to="Pelargir"))), SHADOW) == 0


def test_a_map_checks_borders_and_a_surrounded_defender_is_not_asked_to_retreat():
    armies = [army("Vallon", "Sauron", 1), army("Port", "Gondor", 1), army("Donjon", "Sauron", 1)]
    start = mapped(to_act=SHADOW, armies=armies, options={"combat_cards": False})
    assert refused(start, JO, order("move", origin="Vallon", to="Lande")) == "not_adjacent"
    assert refused(start, JO, order("move", origin="Vallon", to="Atlantide")) == "unknown_region"
    assert waiting(after(start, (JO, attack("Port", "Vallon")), (JO, ON), dice=[1] * 4)) == ("press", SHADOW)
