"""The rules of La Guerre des Royaumes Renaissants, one by one."""

from dataclasses import replace

import pytest

from nlgm.games.base import RulingNeededError
from nlgm.games.dice import Dice
from nlgm.resolver.verdicts import Note
from tests.games.diplomacy.tabletop import (
    ASSAULT,
    FRONT,
    HOMES,
    RR,
    STRIP,
    beaten_at_poitiers,
    held,
    order,
    ready,
    reasons,
    resolve,
    results,
    table,
    told,
)


def test_r2_a_year_is_spring_then_summer_then_the_count():
    spring = table(HOMES)
    summer = resolve(spring, Limousin="Guéret - Poitiers").after
    autumn = resolve(summer).after
    following = resolve(autumn, Limousin="+ Guéret").after
    assert [(p.year, p.season) for p in (summer, autumn, following)] == [
        (1450, "summer"),
        (1450, "autumn"),
        (1451, "spring"),
    ]


def test_r4_a_ga_with_no_order_holds_and_is_shown_holding():
    outcome = resolve(table(FRONT))
    assert held(outcome.after) == FRONT
    assert "GA Poitiers reste sur place (sans ordre)." in told(outcome)


def test_last_turns_orders_are_not_carried_into_the_next():
    bounced = resolve(table(HOMES), Limousin="Guéret - Poitiers", Berry="Châteauroux - Poitiers").after
    assert "Poitiers" not in resolve(bounced).after.standing


def test_r5_a_friend_must_leave_for_another_to_enter():
    position = table(FRONT)
    assert reasons(resolve(position, Limousin="Limoges - Guéret"))["Limoges"] == "own_unit"
    assert (
        held(resolve(position, Limousin="Limoges - Guéret, Guéret - Montluçon").after)["Limousin"]
        == "Guéret, Montluçon"
    )


def test_r6_the_larger_force_wins():
    outcome = resolve(table(FRONT), Limousin=ASSAULT)
    assert held(outcome.after) == {"Limousin": "Limoges, Poitiers"}
    assert outcome.after.dislodged == {"Berry": {"Poitiers": "Guéret"}}
    assert "GA Guéret va à Poitiers : réussi, 2 contre 1 face à GA Poitiers (Berry)." in told(outcome)


@pytest.mark.parametrize(
    ("limousin", "berry", "reason"),
    [
        ("Guéret - Poitiers", "Poitiers H", "resisted"),
        ("Guéret - Châteauroux", "Poitiers - Châteauroux", "bounced"),
        ("Guéret - Poitiers", "Poitiers - Guéret", "head_to_head"),
    ],
)
def test_r6_equal_forces_are_a_standoff(limousin, berry, reason):
    outcome = resolve(table(FRONT), Limousin=limousin, Berry=berry)
    assert (held(outcome.after), reasons(outcome)["Guéret"]) == (FRONT, reason)


def test_the_loser_of_a_head_to_head_is_told_who_beat_it():
    assert told(resolve(table(FRONT), Limousin=ASSAULT, Berry="Poitiers - Guéret"))[2] == (
        "GA Poitiers va à Guéret : échec, 1 contre 2 face à GA Guéret (Limousin), qui venait en sens inverse ; "
        "il est délogé par GA Guéret (Limousin), 2 contre 1."
    )


def test_r7_a_supporter_must_border_the_territory_at_stake():
    position = table({"Limousin": "Guéret, Aurillac", "Berry": "Poitiers"})
    outcome = resolve(position, Limousin="Guéret - Poitiers, Aurillac S Guéret - Poitiers")
    assert not outcome.after.dislodged
    assert results(outcome)[0]["reason"] == "support_out_of_reach"


def test_r8_an_attacked_supporter_gives_no_support():
    outcome = resolve(table(FRONT | {"Guyenne": "Angoulême"}), Limousin=ASSAULT, Guyenne="Angoulême - Limoges")
    assert not outcome.after.dislodged
    assert "GA Limoges soutient GA Guéret qui va à Poitiers : soutien coupé par GA Angoulême (Guyenne)." in told(
        outcome
    )


def test_nobody_cuts_their_own_support():
    outcome = resolve(table(FRONT | {"Limousin": "Guéret, Limoges, Tulle"}), Limousin=f"{ASSAULT}, Tulle - Limoges")
    assert reasons(outcome)["Guéret"] == "won"


def test_nobody_dislodges_their_own_ga_even_with_a_rivals_help():
    outcome = resolve(table(FRONT), Limousin="Limoges - Guéret", Berry="Poitiers S Limoges - Guéret")
    assert held(outcome.after) == FRONT


def test_nobody_helps_to_dislodge_their_own_ga():
    position = table({"Limousin": "Guéret", "Berry": "Poitiers, Tours"})
    outcome = resolve(position, Limousin="Guéret - Poitiers", Berry="Tours S Guéret - Poitiers")
    assert (reasons(outcome)["Guéret"], reasons(outcome)["Tours"]) == ("resisted", "against_own")


def test_a_support_to_hold_does_nothing_for_a_ga_ordered_to_move():
    position = table({"Limousin": "Guéret, Limoges, Niort", "Berry": "Poitiers, Tours"})
    outcome = resolve(position, Limousin=ASSAULT, Berry="Poitiers - Niort, Tours S Poitiers")
    assert (reasons(outcome)["Guéret"], reasons(outcome)["Tours"]) == ("won", "supported_moves")


def test_a_void_support_is_shown_with_its_reason():
    outcome = resolve(table(FRONT), Limousin="Limoges S Guéret - Poitiers")
    assert "GA Limoges soutient GA Guéret qui va à Poitiers : sans effet, GA Guéret n'a pas fait ce mouvement." in told(
        outcome
    )


def test_a_ring_of_three_turns():
    outcome = resolve(table(FRONT), Limousin="Guéret - Poitiers, Limoges - Guéret", Berry="Poitiers - Limoges")
    assert held(outcome.after) == {"Limousin": "Guéret, Poitiers", "Berry": "Limoges"}


@pytest.mark.parametrize("closed", [False, True])
def test_a_column_or_a_ring_of_any_length_moves(closed):
    names = [f"T{n}" for n in range(1500)]
    ring = {name: {"borders": [names[n - 1], names[(n + 1) % len(names)]]} for n, name in enumerate(names)}
    manned = names if closed else names[1:]
    moves = ", ".join(f"{name} - {ring[name]['borders'][0]}" for name in manned)
    outcome = resolve(table({"Nord": ", ".join(manned)}, map={"territories": ring}), Nord=moves)
    assert set(reasons(outcome).values()) == {"moved"}


def test_r9_a_beaten_ga_retreats_but_not_to_where_its_attacker_came_from():
    position = beaten_at_poitiers()
    assert position.exits(position.retreating["Poitiers"]) == ["Thouars", "Tours"]
    after = resolve(position, Berry="Poitiers R Thouars").after
    assert (held(after)["Berry"], after.season, after.dislodged) == ("Châteauroux, Thouars", "summer", {})


def test_r9_with_no_exit_a_ga_goes_to_hell_and_the_game_does_not_stall():
    outcome = resolve(table({"Nord": "A, C", "Sud": "B"}, map=STRIP), Nord="A - B, C S A - B")
    assert (held(outcome.after), outcome.after.season, outcome.after.phase) == ({"Nord": "B, C"}, "summer", "movement")
    assert "GA B (Sud) n'a aucune issue : il est envoyé en Enfer." in told(outcome)


def test_two_retreats_to_one_territory_destroy_both():
    dislodged = {"Berry": {"Poitiers": "Guéret"}, "Normandie": {"Le Mans": "Angers"}}
    position = table({"Limousin": "Poitiers, Le Mans", "Berry": "", "Normandie": ""}, dislodged=dislodged)
    outcome = resolve(position, Berry="Poitiers R Tours", Normandie="Le Mans R Tours")
    assert held(outcome.after) == {"Limousin": "Le Mans, Poitiers"}
    assert set(reasons(outcome).values()) == {"retreats_collide"}


def test_a_beaten_ga_may_disband_rather_than_retreat():
    assert held(resolve(beaten_at_poitiers(), Berry="Poitiers D").after)["Berry"] == "Châteauroux"


def test_no_support_during_retreats():
    outcome = resolve(beaten_at_poitiers(), Berry="Poitiers R Tours, Châteauroux S Poitiers - Tours")
    assert [result["reason"] for result in results(outcome)] == ["wrong_step", "done"]


def test_with_no_order_a_beaten_ga_takes_its_only_exit():
    outcome = resolve(beaten_at_poitiers(units={"Bretagne": "Tours"}))
    assert told(outcome) == ["GA Poitiers se replie à Thouars (sans ordre, par sa seule issue)."]


def test_with_several_exits_and_no_order_the_mj_is_asked():
    with pytest.raises(RulingNeededError) as needed:
        resolve(beaten_at_poitiers())
    [question] = needed.value.questions
    assert (question.author, question.post, question.code) == ("Berry", None, "missing_retreat")
    assert [choice.order for choice in question.choices] == [
        *map(order, ["Poitiers R Tours", "Poitiers R Thouars", "Poitiers D"])
    ]


def test_forced_it_takes_the_exit_nearest_a_key_city():
    assert held(resolve(beaten_at_poitiers(), force=True).after)["Berry"] == "Châteauroux, Tours"


def test_the_mj_chooses_the_exit_of_a_ga_that_nobody_plays():
    position = beaten_at_poitiers(players={"Limousin": "Limousin"})
    with pytest.raises(RulingNeededError) as needed:
        resolve(position)
    assert needed.value.questions[0].author == "MJ"
    assert RR.admit(position, "MJ", [], order("Poitiers R Thouars")) is None
    assert held(resolve(position, MJ="Poitiers R Thouars").after)["Berry"] == "Châteauroux, Thouars"


def imposed(position, **by_author):
    marked = [replace(entry, notes=(Note("mj_ruling", ""),)) for entry in ready(**by_author)]
    return RR.resolve(position, marked, Dice("test"))


def test_r13_nobody_enters_paris_even_on_the_mjs_word():
    outcome = imposed(table({"Champagne": "Meaux"}), Champagne="Meaux - Paris")
    assert (held(outcome.after), results(outcome)[0]["reason"]) == ({"Champagne": "Meaux"}, "impassable")


def test_the_mj_can_overrule_a_missing_border():
    assert held(resolve(table(FRONT), Limousin="Guéret - Thiers").after) == FRONT
    assert held(imposed(table(FRONT), Limousin="Guéret - Thiers").after)["Limousin"] == "Limoges, Thiers"


def test_two_builds_imposed_on_one_territory_make_one_ga():
    outcome = imposed(table({"Limousin": "", "Berry": ""}, season="autumn"), Limousin="+ Tulle", Berry="+ Tulle")
    assert held(outcome.after) == {"Limousin": "Tulle"}


def test_on_a_map_with_only_borders_nothing_is_counted_and_nobody_falls():
    after = resolve(table({"Nord": "A", "Sud": "B"}, map=STRIP, season="summer")).after
    assert (held(after), after.season, after.eliminated) == ({"Nord": "A", "Sud": "B"}, "spring", ())
