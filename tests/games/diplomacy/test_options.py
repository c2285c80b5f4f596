"""Each house rule, off and on."""

import pytest

from nlgm.games.base import Setup
from tests.games.diplomacy.tabletop import CLASSIC, RR, held, order, reasons, resolve, table

CLASSIQUE = {"preset": "classique"}
FRONT = {"Limousin": "Guéret, Limoges", "Berry": "Poitiers"}
ASSAULT = "Guéret - Poitiers, Limoges S Guéret - Poitiers"


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({}, "cut"),
        (CLASSIQUE, "supported"),
        ({"attack_from_target": "cuts_if_dislodges"}, "supported"),
        (CLASSIQUE | {"attack_from_target": "cuts"}, "cut"),
    ],
)
def test_an_attack_from_the_territory_that_the_support_aims_at(options, reason):
    assert (
        reasons(resolve(table(FRONT, options=options), Limousin=ASSAULT, Berry="Poitiers - Limoges"))["Limoges"]
        == reason
    )


def test_such_an_attack_always_cuts_by_dislodging():
    position = table(FRONT | {"Berry": "Poitiers, Tulle"}, options=CLASSIQUE)
    assert (
        reasons(resolve(position, Limousin=ASSAULT, Berry="Poitiers - Limoges, Tulle S Poitiers - Limoges"))["Limoges"]
        == "cut"
    )


@pytest.mark.parametrize(
    ("options", "allowed"), [({}, True), (CLASSIQUE, False), ({"retreat_to_standoff": "forbidden"}, False)]
)
def test_a_retreat_to_a_territory_left_empty_by_a_standoff(options, allowed):
    position = table(FRONT | {"Bretagne": "Angers, Blois"}, options=options)
    waiting = RR.load(RR.dump(resolve(position, Limousin=ASSAULT, Bretagne="Angers - Tours, Blois - Tours").after))
    assert (RR.admit(waiting, "Berry", [], order("Poitiers R Tours")) is None) == allowed


def test_the_loser_of_a_head_to_head_does_not_block_a_retreat():
    position = table({"Limousin": "Guéret, Limoges, Tours, Blois", "Berry": "Poitiers, Châteauroux"}, options=CLASSIQUE)
    limousin = f"{ASSAULT}, Tours - Châteauroux, Blois S Tours - Châteauroux"
    waiting = resolve(position, Limousin=limousin, Berry="Poitiers - Guéret").after
    assert "Guéret" in waiting.exits(waiting.retreating["Châteauroux"])


@pytest.mark.parametrize(("berry", "at"), [("Poitiers - Guéret", "Poitiers"), ("Tours - Poitiers", "Tours")])
@pytest.mark.parametrize(
    ("clash", "reasons_given"), [("stronger_wins", {"won", "outweighed"}), ("standoff", {"forced_standoff"})]
)
def test_unequal_forces_that_swap_or_aim_at_one_territory(berry, at, clash, reasons_given):
    outcome = resolve(table(FRONT | {"Berry": at}, options={"unequal_clash": clash}), Limousin=ASSAULT, Berry=berry)
    assert reasons(outcome)["Guéret"] in reasons_given


def test_a_plain_attack_still_wins_when_clashes_are_standoffs():
    assert reasons(resolve(table(FRONT, options={"unequal_clash": "standoff"}), Limousin=ASSAULT))["Guéret"] == "won"


@pytest.mark.parametrize("options", [CLASSIQUE, {"missing_retreat": "destroyed"}])
def test_a_ga_with_no_retreat_order_may_be_destroyed(options):
    waiting = resolve(table(FRONT, options=options), Limousin=ASSAULT).after
    assert held(resolve(waiting).after) == {"Limousin": "Limoges, Poitiers"}


@pytest.mark.parametrize(("unplayed", "powers"), [("holds", 10), ("removed", 2)])
def test_the_patries_that_nobody_plays_at_the_opening(unplayed, powers):
    position = RR.opening(Setup({"Aldric": "Limousin", "Ysabeau": "Berry"}, options={"unplayed": unplayed}))
    assert (len(position.standing), len(position.owners)) == (3 * powers, 3 * powers)


def test_an_unplayed_patrie_is_removed_as_soon_as_the_option_is_set():
    position = table(FRONT, players={"Limousin": "Limousin"}, options={"unplayed": "removed"})
    after = resolve(position, Limousin="Guéret - Poitiers").after
    assert (held(after), "Bourges" in after.owners) == ({"Limousin": "Limoges, Poitiers"}, False)


@pytest.mark.parametrize(("sites", "refused"), [("homes", True), ("centres", False)])
def test_where_new_ga_appear(sites, refused):
    position = table(
        {"Berry": ""}, season="autumn", centres={"Berry": "Bourges, Tours"}, options={"build_sites": sites}
    )
    assert bool(RR.admit(position, "Berry", [], order("+ Tours"))) == refused


@pytest.mark.parametrize(("berry", "winners"), [("Bourges", ("Limousin",)), ("Tours", ())])
def test_a_number_of_centres_may_give_the_victory_to_a_sole_leader(berry, winners):
    position = table({"Limousin": "Poitiers", "Berry": berry}, season="summer", options={"victory_centres": 4})
    assert resolve(position).after.winners == winners


@pytest.mark.parametrize(("codes", "province"), [("diplomania", "MAR"), ("descartes", "NAF")])
def test_a_game_chooses_its_set_of_codes(codes, province):
    position = table({}, CLASSIC, options={"codes": codes})
    assert (position.codes["MAR"], position.codes["NRD"], position.codes["NTH"]) == (province, "NTH", "NTH")
