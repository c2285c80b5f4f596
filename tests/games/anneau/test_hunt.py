import pytest

from nlgm.games.anneau.terms import FREE, SHADOW
from tests.games.anneau.tables import JO, MJ, PL, after, army, mapped, order, refused, resolve, tile, waiting, war

MOVE, ENDURE = (PL, order("move_fellowship")), (PL, order("hunt_loss", loss="none"))
OFFICIAL = {"preset": "officiel"}


def mordor(step, corruption, pool, **changes):
    return war(fellowship={"step": step, "corruption": corruption, "progress": 0}, pool=pool, **changes)


def test_case_5_a27_a29_two_successes_tile_three_and_gimli_cost_one_corruption():
    start = war(free={"boxed": 1})
    hunted = after(start, MOVE, dice=[2, 5, 6, tile(start, "3")])
    assert (hunted.hunt.successes, hunted.hunt.damage, hunted.free.boxed) == (2, 3, 1)
    done = after(hunted, (PL, order("hunt_loss", loss="random")), dice=[start.fellowship.companions.index("Gimli") + 1])
    assert (done.fellowship.corruption, done.fallen, done.free.boxed, done.fellowship.progress) == (3, ("Gimli",), 2, 3)
    assert refused(done, PL, order("hunt_loss", loss="guide")) == "out_of_turn"


def test_case_5_a28_an_eye_deals_the_successes_and_reveals():
    start = war(free={"boxed": 1})
    done = after(start, MOVE, ENDURE, dice=[2, 5, 6, tile(start, "Œil r")])
    assert (done.fellowship.corruption, done.fellowship.revealed, waiting(done)) == (4, True, ("reveal", FREE))


def test_case_6_a27_nazgul_and_units_each_give_a_reroll():
    start = war(shadow={"boxed": 2}, fellowship={"region": "Ithilien du Nord"})
    assert after(start, MOVE, dice=[3, 4, 6, 1, tile(start, "1")]).hunt.successes == 1


def test_a27_a_stronghold_gives_a_reroll_and_five_dice_at_most_are_rolled():
    assert after(war(shadow={"boxed": 7}, fellowship={"region": "Moria"}), MOVE, dice=[1] * 6).hunt is None


def test_case_6_ag4_a_natural_one_fails_only_by_the_rulebook():
    boxes = {"shadow": {"boxed": 1}, "free": {"boxed": 5}}
    assert after(war(**boxes), MOVE, dice=[1, 1]).hunt.successes == 1
    assert after(war(options=OFFICIAL, **boxes), MOVE, dice=[1]).hunt is None


def test_a29_reductions_come_in_order_and_the_next_guide_is_appointed():
    start = war()
    hunted = after(start, MOVE, dice=[6, 1, 1, tile(start, "3")])
    less = (MJ, order("adjust", track="damage", amount=-1))
    eased = after(hunted, (PL, order("card", title="Cotte de mithril")), less, (PL, order("guide_ability")), less)
    assert (eased.hunt.damage, refused(eased, PL, order("card"))) == (1, "reduction_order")
    done = after(eased, (PL, order("hunt_loss", loss="guide")))
    assert (done.fellowship.corruption, done.fellowship.guide) == (2, "Grand-Pas")


def test_a3_a_tie_for_guide_is_the_players_choice():
    start = war(fellowship={"companions": ["Grand-Pas", "Boromir", "Gimli"], "guide": "Grand-Pas"})
    bereft = after(start, MOVE, (PL, order("hunt_loss", loss="guide")), dice=[6, 1, 1, tile(start, "3")])
    assert waiting(bereft) == ("guide", FREE)
    assert waiting(after(bereft, (PL, order("guide", character="Gimli")))) == ("action", SHADOW)


def revealed(progress):
    return mapped(hunt={"stage": "reveal"}, fellowship={"progress": progress, "revealed": True})


def test_a30_a_revealed_fellowship_cannot_end_in_a_haven_or_beyond_its_progress():
    assert refused(revealed(2), PL, order("stay")) == "revealed_in_haven"
    assert refused(revealed(2), PL, order("declare", region="Vallon")) == "too_far"


def test_a30_each_stronghold_on_the_way_draws_a_tile_whose_eye_is_worth_nothing():
    start, to_the_vale = revealed(3), (PL, order("declare", region="Vallon"))
    outcome = resolve(start, to_the_vale, dice=[tile(start, "Œil r")])
    assert (outcome.after.fellowship.corruption, len(outcome.after.tiles), outcome.after.hunt) == (0, 15, None)
    assert len(after(revealed(4), to_the_vale).tiles) == 16, "the long way round is within reach"
    through = (PL, order("declare", region="Vallon", via=["Tour Noire"]))
    assert after(revealed(4), through, dice=[1]).hunt.damage == 3


def test_case_7_a31_an_eye_in_mordor_counts_every_die_in_the_box():
    done = after(mordor(2, 7, ["Œil r"], shadow={"boxed": 4}, free={"boxed": 1}), MOVE, ENDURE, dice=[1])
    assert (done.fellowship.corruption, done.winner) == (12, SHADOW)


def test_case_8_a31_a_stop_holds_the_fellowship_and_a_negative_tile_heals():
    start = mordor(4, 8, ["3 STOP", "-1"], free={"dice": ["Personnage"] * 2}, shadow={"dice": []})
    stopped = after(start, MOVE, ENDURE, dice=[1])
    assert (stopped.fellowship.corruption, stopped.fellowship.step, stopped.tiles) == (11, 4, ("-1",))
    done = after(stopped, MOVE, dice=[1])
    assert (done.fellowship.corruption, done.fellowship.step, done.winner) == (10, 5, FREE)


def test_ag7_corruption_wins_before_the_last_step():
    assert after(mordor(4, 9, ["3"]), MOVE, ENDURE, dice=[1]).winner == SHADOW


def test_a31_the_die_tile_deals_a_d6_and_corruption_stops_at_zero():
    assert after(mordor(0, 0, ["dé STOP"]), MOVE, dice=[1, 5]).hunt.damage == 5
    assert after(mordor(0, 1, ["-2"]), MOVE, dice=[1]).fellowship.corruption == 0


def test_ag6_an_empty_pool_is_refilled_in_mordor_only_by_the_rulebook():
    assert after(mordor(0, 0, []), MOVE).fellowship.step == 1
    assert len(after(mordor(0, 0, [], options=OFFICIAL), MOVE, dice=[1]).tiles) == 15
    assert len(after(war(pool=[]), MOVE, dice=[6, 1, 1, 1]).tiles) == 15


@pytest.mark.parametrize(("stirred", "corruption"), [(False, 4), (True, 3)])
def test_a32_a_turn_in_mordor_with_no_move_or_hide_corrupts(stirred, corruption):
    start = war(
        fellowship={"step": 1, "corruption": 3, "stirred": stirred}, free={"dice": ["Armée"]}, shadow={"dice": []}
    )
    assert after(start, (PL, order("discard"))).fellowship.corruption == corruption


def test_a32_ag6_separating_in_mordor_kills_or_by_the_rulebook_is_refused():
    leave = order("separate", characters=["Merry"])
    assert after(mordor(1, 0, ["3"]), (PL, leave)).fallen == ("Merry",)
    assert refused(mordor(1, 0, ["3"], options=OFFICIAL), PL, leave) == "mordor_separation"


def test_a13_a_group_separates_as_far_as_progress_plus_its_best_level():
    start = mapped(fellowship={"progress": 2})
    assert refused(start, PL, order("separate", characters=["Merry"], to="Vallon")) == "too_far"
    gone = after(start, (PL, order("separate", characters=["Merry", "Gimli"], to="Vallon")))
    assert gone.characters == {"Merry": "Vallon", "Gimli": "Vallon"}


def travel(who, to):
    return order("move_characters", characters=[who], to=to)


def test_a14_companions_stop_at_a_shadow_stronghold_and_keep_out_of_sieges():
    siege = [army("Donjon", "Gondor", 1), army("Donjon", "Sauron", 1)]
    placed = {"Gimli": "Lande", "Boromir": "Port", "Merry": "Donjon"}
    start = mapped(characters=placed, armies=siege, fellowship={"companions": ["Gandalf le Gris"]})
    assert refused(start, PL, travel("Gimli", "Tour Noire")) is None
    assert refused(start, PL, travel("Gimli", "Vallon")) == "too_far"
    assert refused(start, PL, travel("Boromir", "Donjon")) == "stronghold_closed"
    assert refused(start, PL, travel("Merry", "Port")) == "shut_in"
    assert refused(start, PL, travel("Gimli", "Marais"), travel("Boromir", "Vallon")) is None
    assert refused(start, PL, travel("Gimli", "Marais"), travel("Gimli", "Bosquet")) == "character_moved"


def test_a14_nazgul_fly_anywhere_but_into_a_stronghold_that_is_not_besieged():
    placed = {"Roi-sorcier": "Morannon", "Saroumane": "Morannon"}
    start = mapped(to_act=SHADOW, characters=placed, armies=[army("Morannon", "Sauron", nazgul=2)])
    assert refused(start, JO, travel("Roi-sorcier", "Lande")) is None
    assert refused(start, JO, order("move_characters", nazgul=2, origin="Morannon", to="Lande")) is None
    assert refused(start, JO, travel("Roi-sorcier", "Fondcombe")) == "stronghold_closed"
    assert refused(start, JO, travel("Saroumane", "Vallon")) == "immobile"
