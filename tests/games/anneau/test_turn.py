import pytest

from nlgm.games.anneau.game import GAME
from nlgm.games.anneau.terms import COMPANIONS, FREE, SHADOW
from nlgm.games.base import Setup
from tests.games.anneau.tables import (
    AT_WAR,
    JO,
    MJ,
    PL,
    after,
    army,
    figures,
    order,
    refused,
    resolve,
    shadow,
    tile,
    waiting,
    war,
)

DISCARD = (PL, order("discard"))


def opening(**options):
    return GAME.opening(Setup({PL: "Peuples Libres", JO: "Ombre"}, options=options, mj=MJ))


def test_a33_the_opening():
    start = opening()
    company = start.fellowship
    assert (company.region, company.companions, company.guide) == ("Fondcombe", COMPANIONS, "Gandalf le Gris")
    assert (company.progress, company.corruption, company.revealed, start.free.rings, len(start.tiles)) == (
        0,
        0,
        False,
        3,
        16,
    )
    assert [n for n in ("Elfes", "Gondor", "Nains", "Rohan", "Nord", "Sauron") if start.stance(n).active] == [
        "Elfes",
        "Sauron",
    ]
    assert waiting(start) == ("fellowship", FREE)


def test_ag13_grand_pas_may_start_as_guide_except_by_the_rulebook():
    assert opening(first_guide="Grand-Pas").fellowship.guide == "Grand-Pas"
    with pytest.raises(ValueError, match="Guide de départ"):
        opening(first_guide="Grand-Pas", preset="officiel")


def test_a2_a_new_turn_draws_from_each_deck_and_discards_down_to_six():
    outcome = resolve(war(free={"dice": ["Évènement"], "character_deck": 0}, shadow={"dice": []}), DISCARD)
    assert (outcome.after.turn, outcome.after.free.hand, outcome.after.shadow.hand) == (5, 5, 6)
    assert [(e.side, e.amount) for e in outcome.events if e.type == "hand_limit"] == [(SHADOW, 1)]
    assert (outcome.after.shadow.boxed, outcome.after.shadow.strategy_deck) == (0, 23)


def test_a3_the_guide_is_of_the_highest_level():
    assert after(opening(), (PL, order("guide", character="Grand-Pas"))).fellowship.guide == "Grand-Pas"
    assert refused(opening(), PL, order("guide", character="Boromir")) == "guide_level"


def test_a3_gollum_guides_once_the_last_companion_has_left():
    alone = war(fellowship={"companions": ["Merry"], "guide": "Merry"})
    assert after(alone, (PL, order("separate", characters=["Merry"]))).fellowship.guide == "Gollum"


def test_a4_declaring_in_a_haven_heals_once_and_resets_the_progress():
    start, declare = war(phase="fellowship"), order("declare", region="Edoras")
    company = after(start, (PL, declare)).fellowship
    assert (company.region, company.progress, company.corruption) == ("Edoras", 0, 1)
    assert refused(start, PL, declare, declare) == "declared_already"
    assert refused(war(phase="fellowship", fellowship={"revealed": True}), PL, declare) == "revealed_already"


def test_ag8_a_captured_city_heals_nobody():
    start = war(phase="fellowship", captured=["Gouffre de Helm"])
    assert after(start, (PL, order("declare", region="Gouffre de Helm"))).fellowship.corruption == 2


def test_a5_entering_mordor_brings_back_the_eyes_and_adds_the_special_tiles():
    start = war(phase="fellowship", pool=["3"], drawn=["Œil r", "2"], special_tiles=["-1"])
    assert refused(start, PL, order("enter_mordor")) == "not_at_gate"
    inside = after(start, (PL, order("declare", region="Morannon")), (PL, order("enter_mordor")))
    assert (inside.fellowship.step, inside.tiles) == (0, ("3", "Œil r", "-1"))


def test_case_10_a6_three_companions_and_a_recovered_die_allow_one_to_three():
    company = {"companions": ["Boromir", "Merry", "Pippin"], "guide": "Boromir"}
    start = after(war(fellowship=company, free={"dice": ["Évènement"], "boxed": 1}, shadow={"dice": []}), DISCARD)
    start = after(start, (PL, order("done")))
    assert [n for n in range(6) if not refused(start, JO, order("allocate", dice=n))] == [1, 2, 3]
    assert GAME.admit(start, JO, [], order("allocate", dice=5)).instead == order("allocate", dice=3)


def test_a6_an_allocation_with_no_choice_is_made_unasked():
    start = war(phase="fellowship", fellowship={"companions": [], "guide": "Gollum", "hunted": True})
    assert after(start, (PL, order("done")), dice=[1] * 10).shadow.boxed == 1


def test_a7_eyes_go_to_the_box_and_the_free_peoples_start():
    rolled = after(opening(), (PL, order("done")), (JO, order("allocate", dice=2)), dice=[1, 3, 5, 6, 6, 6, 1, 2, 3])
    assert rolled.free.dice == ("Personnage", "Armée/Mobilisation", "Évènement", "Volonté de l'Ouest")
    assert (rolled.shadow.dice, rolled.shadow.boxed) == (("Personnage", "Armée", "Mobilisation"), 4)
    assert waiting(rolled) == ("action", FREE)


def test_a7_only_the_side_with_fewer_dice_may_pass_but_anyone_may_discard():
    assert waiting(after(war(), (PL, order("pass")))) == ("action", SHADOW)
    assert refused(shadow(), JO, order("pass")) == "cannot_pass"
    assert len(after(shadow(), (JO, order("discard", die="Armée"))).shadow.dice) == 4


def test_an_order_out_of_turn_is_refused_with_whose_move_it_is():
    refusal = GAME.admit(war(), JO, [], order("draw", deck="Stratégie"))
    assert refusal.message == "Ce n'est pas votre tour : c'est aux Peuples Libres de jouer un dé d'action."


def test_a_side_plays_on_when_the_other_has_no_die_left():
    draw = (PL, order("draw", deck="Stratégie"))
    assert len(after(war(shadow={"dice": []}), draw, (PL, order("politics", nation="Rohan"))).free.dice) == 2


@pytest.mark.parametrize(("free", "dark", "winner"), [(4, 10, SHADOW), (4, 9, FREE), (3, 9, None)])
def test_case_10_a8_points_win_at_the_end_of_the_turn(free, dark, winner):
    start = war(free={"dice": ["Évènement"], "points": free}, shadow={"dice": [], "points": dark})
    assert start.winner is None
    assert after(start, DISCARD).winner == winner


def test_a9_a_ring_changes_a_die_once_a_turn_and_passes_to_the_shadow():
    ring = order("ring", die="Évènement", to="Personnage")
    used = after(war(), (PL, ring))
    assert (used.free.dice.count("Personnage"), used.free.rings, used.shadow.rings) == (2, 2, 2)
    assert waiting(used) == ("action", FREE)
    assert refused(used, PL, order("ring", die="Mobilisation", to="Personnage")) == "ring_used"
    assert refused(war(), PL, order("ring", die="Évènement", to="Volonté de l'Ouest")) == "ring_will"


def test_a9_the_shadows_ring_is_gone_and_its_new_eye_goes_to_the_box():
    used = after(shadow(), (JO, order("ring", die="Armée", to="Œil")))
    assert (used.shadow.boxed, len(used.shadow.dice), used.shadow.rings, used.free.rings) == (4, 4, 0, 3)
    assert refused(shadow(), JO, order("ring", die="Œil", to="Armée")) == "ring_eye"


def test_case_9_a11_a_passive_nation_stops_short_of_war_until_it_is_attacked():
    start = war(nations={"Gondor": {"steps": 2, "active": False}}, shadow={"dice": []})
    muster = order("politics", nation="Gondor")
    assert refused(start, PL, muster, muster) == "passive_nation"
    waited = after(start, (PL, muster))
    assert waited.stance("Gondor").steps == 1
    attack = order("attack", origin="Ithilien du Nord", target="Minas Tirith")
    attacked = after(shadow(nations={"Gondor": {"steps": 1, "active": False}}), (JO, attack))
    assert attacked.stance("Gondor").model_dump() == AT_WAR


def test_a10_a_nation_wakes_to_an_invader_the_fellowship_or_a_companion_with_its_symbol():
    invaded = after(shadow(), (JO, order("move", origin="Orthanc", to="Gouffre de Helm")))
    assert (invaded.stance("Rohan").active, invaded.stance("Rohan").steps) == (True, 2)
    assert after(war(phase="fellowship"), (PL, order("declare", region="Edoras"))).stance("Rohan").active
    for who, wakes in (("Merry", True), ("Gimli", False)):
        assert after(war(), (PL, order("separate", characters=[who], to="Edoras"))).stance("Rohan").active == wakes


def test_only_the_mj_rules():
    assert refused(war(), PL, order("adjust", track="corruption", amount=-2)) == "mj_only"
    assert refused(war(), MJ, order("move_fellowship")) == "not_a_player"


def test_the_mjs_rulings_change_tracks_armies_characters_and_tiles():
    start = war(armies=[army("Orthanc", "Isengard", 2)], characters={"Legolas": "Fangorn"})
    ruled = after(
        start,
        (MJ, order("troops", to="Edoras", troops=[{"elite": 2}])),
        (MJ, order("troops", origin="Orthanc", to="Fangorn", troops=[{"regular": 1}])),
        (MJ, order("nation", nation="Nains", war=True)),
        (MJ, order("character", character="Boromir", at="Minas Tirith")),
        (MJ, order("character", character="Legolas")),
        (MJ, order("tile", tile="3 STOP")),
        (MJ, order("control", region="Pelargir", side=SHADOW)),
        (MJ, order("tile")),
        (PL, order("hunt_loss", loss="none")),
        dice=[tile(start, "3")],
    )
    assert (figures(ruled, "Edoras"), figures(ruled, "Fangorn"), ruled.at_war("Nains")) == ((0, 2, 0), (1, 0, 0), True)
    assert (ruled.characters, ruled.fallen, ruled.special_tiles) == (
        {"Boromir": "Minas Tirith"},
        ("Legolas",),
        ("3 STOP",),
    )
    assert (ruled.captured, ruled.fellowship.corruption, ruled.free.boxed) == (("Pelargir",), 5, 0)


def test_a_table_reports_its_own_dice_only_behind_the_setting():
    assert refused(war(), JO, order("rolled", numbers=[3, 5])) == "own_dice"
    moved = after(war(options={"reported_dice": True}), (PL, order("move_fellowship")))
    assert waiting(moved) == ("hunt_roll", SHADOW)
    assert refused(moved, JO, order("rolled", numbers=[3, 5])) == "wrong_count"
    assert refused(moved, JO, order("rolled", numbers=[3, 5, 7])) == "not_a_face"
    hit = after(moved, (JO, order("rolled", numbers=[3, 5, 6])))
    assert refused(hit, JO, order("rolled", tile="4")) == "tile_not_in_pool"
    assert after(hit, (JO, order("rolled", tile="2r"))).hunt.damage == 2


def test_resigning_ends_the_game_at_any_time():
    over = after(war(), (JO, order("resign")))
    assert (over.winner, GAME.step(over).over, refused(over, PL, order("pass"))) == (FREE, True, "game_over")
