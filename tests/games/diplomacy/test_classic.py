"""What the board game adds and the DATC does not cover: its calendar, its endings and its wording."""

import pytest

from tests.games.diplomacy.tabletop import CLASSIC, held, order, reasons, resolve, table, told
from tests.support import load

CHANNEL = {"France": "A PIC, F ENG", "Angleterre": "F NTH, F IRI"}


def test_a_year_is_spring_then_autumn_then_winter():
    _, spring = load("diplomacy-1901")
    autumn = resolve(spring, Camille="MAR - SPA").after
    winter = resolve(autumn).after
    following = resolve(winter, Camille="+ F MAR").after
    assert [CLASSIC.step(p).title for p in (autumn, winter, following)] == [
        "Automne 1901",
        "Hiver 1901",
        "Printemps 1902",
    ]
    assert held(following)["France"] == "A PAR, A SPA, F BRE, F MAR"


@pytest.mark.parametrize(("owned", "winners"), [(16, ()), (17, ("France",))])
def test_eighteen_centres_win(owned, winners):
    others = sorted(table({}, CLASSIC).all_centres - {"WAR", "MOS"})
    centres = {"France": ", ".join(others[:owned]), "Russie": "MOS"}
    assert resolve(table({"France": "A WAR"}, CLASSIC, season="autumn", centres=centres)).after.winners == winners


def test_a_power_falls_with_its_last_centre_not_its_last_home():
    centres = {"France": "BEL", "Allemagne": "PAR, BRE, MAR", "Italie": "ROM"}
    position = table(
        {"France": "A PIC", "Allemagne": "A HOL", "Italie": "A ROM"}, CLASSIC, season="autumn", centres=centres
    )
    assert resolve(position).after.eliminated == ()
    after = resolve(position, Allemagne="HOL - BEL").after
    assert (after.eliminated, "PIC" in after.standing) == (("France",), False)


def test_the_units_of_a_player_who_resigns_stay_and_hold():
    after = resolve(table(CHANNEL | {"Italie": "A ROM"}, CLASSIC), France="PIC - BEL, resign").after
    assert (held(after)["France"], after.eliminated) == ("A PIC, F ENG", ("France",))
    assert CLASSIC.load(CLASSIC.dump(after)) == after


def test_a_broken_convoy_names_the_fleet_that_was_lost():
    outcome = resolve(
        table(CHANNEL, CLASSIC), France="PIC - LON, ENG C PIC - LON", Angleterre="NTH - ENG, IRI S NTH - ENG"
    )
    assert (
        told(outcome)[0] == "L'armée de Picardie va à Londres : convoi rompu, car la flotte de la Manche est délogée."
    )


def test_a_paradox_is_called_one():
    position = table({"France": "A BRE, F ENG", "Angleterre": "F LON, F WAL"}, CLASSIC)
    outcome = resolve(position, France="BRE - LON, ENG C BRE - LON", Angleterre="WAL - ENG, LON S WAL - ENG")
    assert (reasons(outcome)["BRE"], reasons(outcome)["WAL"]) == ("paradox", "won")


def test_between_neighbours_an_incomplete_convoy_leaves_the_road_open():
    position = table({"Italie": "A ROM, F ION", "Turquie": "F TYS"}, CLASSIC)
    assert reasons(resolve(position, Italie="ROM - APU, ION C ROM - APU")) == {
        "ROM": "moved",
        "ION": "unmatched",
        "TYS": "held",
    }
    assert reasons(resolve(position, Italie="ROM - APU via, ION C ROM - APU"))["ROM"] == "no_convoy"


def test_the_way_back_to_a_convoyed_attackers_origin_survives_saving():
    position = table({"France": "A PIC, F ENG, A BUR", "Allemagne": "A BEL"}, CLASSIC)
    waiting = resolve(position, France="PIC - BEL via, ENG C PIC - BEL, BUR S PIC - BEL").after
    assert CLASSIC.admit(CLASSIC.load(CLASSIC.dump(waiting)), "Allemagne", [], order("BEL R PIC")) is None


def test_a_needless_coast_does_not_void_an_armys_move():
    assert held(resolve(table({"France": "A GAS"}, CLASSIC), France="GAS - SPA/SC").after) == {"France": "A SPA"}


@pytest.mark.parametrize(
    ("shorthand", "sentence"),
    [
        ("BRE - PIC", "L'armée de Brest va en Picardie"),
        ("MUN - TYR", "L'armée de Munich va au Tyrol"),
        ("TYS - LYO", "La flotte de la mer Tyrrhénienne va dans le golfe du Lion"),
        ("MAO - SPA/NC", "La flotte de l'Atlantique va en Espagne (côte nord)"),
        ("APU - TUN via", "L'armée d'Apulie va à Tunis par convoi"),
        ("DEN S HEL - NTH", "La flotte du Danemark soutient la flotte de la baie de Helgoland qui va en mer du Nord"),
        ("NTH C YOR - BEL", "La flotte de la mer du Nord convoie l'armée du Yorkshire vers la Belgique"),
        ("RUH D", "L'armée de la Ruhr est dissoute"),
        ("+ F STP/NC", "Nouvelle flotte à Saint-Pétersbourg (côte nord)"),
        ("Narnia - Oz", "L'unité de Narnia va à Oz"),
    ],
)
def test_each_province_takes_its_own_preposition(shorthand, sentence):
    game, position = load("diplomacy-1903")
    assert game.canonical(position, order(shorthand)) == sentence


def test_a_powers_support_against_its_own_fleet_does_not_break_the_convoy():
    position = table({"France": "A PIC, F MAO", "Angleterre": "F ENG, F IRI"}, CLASSIC)
    outcome = resolve(position, France="PIC - LON, MAO - ENG", Angleterre="ENG C PIC - LON, IRI S MAO - ENG")
    assert held(outcome.after)["France"] == "A LON, F MAO"
