"""Refusals, with their rule and the nearest legal order, and warnings on legal orders."""

import pytest

from tests.games.diplomacy.tabletop import order, orders
from tests.support import load

SPRING, RETREATS, AUTUMN = "rr-1452", "rr-1452-replis", "rr-1452-automne"
SEAS, WINTER = "diplomacy-1903", "diplomacy-1903-hiver"


def admit(name, author, text):
    game, position = load(name)
    *earlier, last = orders(text)
    return game.admit(position, author, earlier, last)


@pytest.mark.parametrize(
    ("name", "author", "text", "code", "instead"),
    [
        (SPRING, "Aldric", "Montluçon - Lyon", "not_adjacent", "Montluçon - Thiers"),
        (SPRING, "Aldric", "Guéret - Guéret", "already_there", "Guéret H"),
        (SPRING, "Aldric", "Guéret - Avignon", "unknown_place", None),
        (SPRING, "Thibaut le Preux", "Meaux - Paris", "impassable", "Meaux H"),
        (SPRING, "Aldric", "Tulle H", "no_unit", None),
        (SPRING, "Aldric", "Poitiers H", "not_your_unit", None),
        (SPRING, "Aldric", "Guéret S Guéret - Poitiers", "self_support", "Guéret H"),
        (SPRING, "Aldric", "Guéret S Limoges - Guéret", "support_against_self", "Guéret S Limoges"),
        (SPRING, "Aldric", "Aurillac S Guéret - Poitiers", "support_out_of_reach", "Aurillac S Guéret"),
        (SPRING, "Aldric", "Limoges S Aurillac - Poitiers", "supported_move_impossible", "Limoges S Aurillac"),
        (SPRING, "Aldric", "Limoges S Tulle", "no_unit", "Limoges H"),
        (SPRING, "Aldric", "Limoges C Guéret - Tulle", "no_fleets", "Limoges S Guéret"),
        (SPRING, "Aldric", "Guéret R Châteauroux", "wrong_step", "Guéret - Châteauroux"),
        (SPRING, "Aldric", "+ Tulle", "wrong_step", None),
        (SPRING, "MJ", "Guéret H", "not_a_player", None),
        (RETREATS, "Dame Ysabeau", "Poitiers R Guéret", "retreat_to_attacker", "Poitiers R Thouars"),
        (RETREATS, "Dame Ysabeau", "Poitiers R Tours", "retreat_occupied", "Poitiers R Thouars"),
        (RETREATS, "Dame Ysabeau", "Tours R Blois", "not_dislodged", None),
        (RETREATS, "Aldric", "Poitiers R Thouars", "not_dislodged", None),
        (RETREATS, "MJ", "Poitiers R Thouars", "not_a_player", None),
        (AUTUMN, "Gwenn29", "+ Nantes, + Vannes", "too_many_builds", None),
        (AUTUMN, "Gwenn29", "+ Rennes", "site_occupied", "+ Nantes"),
        (AUTUMN, "Mahaut", "+ Besançon", "not_a_home", "+ Autun"),
        (AUTUMN, "Rollon", "Caen D, Rouen D", "too_many_removals", None),
        (AUTUMN, "Aldric", "Limoges D", "too_many_removals", None),
        (SEAS, "Camille", "PIC - ENG", "army_at_sea", "PIC H"),
        (SEAS, "Camille", "ENG - PAR", "fleet_inland", "ENG - BRE"),
        (SEAS, "Camille", "BUR - SWI", "impassable", "BUR H"),
        (SEAS, "Camille", "MAO - SPA", "coast_needed", "MAO - SPA/NC"),
        (SEAS, "Camille", "ENG - SPA/NC", "not_adjacent", "ENG - MAO"),
        (SEAS, "Camille", "BUR - BEL via", "no_convoy_route", "BUR - BEL"),
        (SEAS, "Camille", "ENG C MAO - LON", "fleet_not_convoyed", "ENG S MAO"),
        (SEAS, "Camille", "MAO C PIC - LON", "convoy_off_route", "MAO H"),
        (SEAS, "Le Sultan", "BLA - BUL/SC", "wrong_coast", "BLA - BUL/EC"),
        (SEAS, "Le Sultan", "CON C SMY - BUL", "convoy_from_land", "CON S SMY"),
        (SEAS, "Lord Byron", "NWY - FIN", "no_coastline", "NWY H"),
        (WINTER, "Natacha", "+ STP", "kind_needed", "+ A STP"),
        (WINTER, "Natacha", "+ F STP", "coast_needed", "+ F STP/NC"),
        (WINTER, "Natacha", "+ F MOS", "fleet_inland", "+ A MOS"),
    ],
)
def test_a_refusal_names_its_rule_and_the_nearest_legal_order(name, author, text, code, instead):
    refusal = admit(name, author, text)
    assert (refusal.code, refusal.instead) == (code, instead and order(instead))


@pytest.mark.parametrize(
    ("name", "author", "text", "message"),
    [
        (SPRING, "Aldric", "Le Mans H", "GA Le Mans appartient à la Normandie."),
        (SPRING, "Rollon", "Poitiers H", "GA Poitiers appartient au Berry."),
        (AUTUMN, "Gwenn29", "+ Nantes, + Vannes", "Avec 6 centres pour 5 GA, la Bretagne n'a droit qu'à 1 renfort."),
        (AUTUMN, "Rollon", "Caen D, Rouen D", "Avec 4 centres pour 5 GA, la Normandie n'a qu'un GA à retirer."),
        (
            SPRING,
            "Gwenn29",
            "Nantes - Le Mans",
            "Nantes ne touche pas Le Mans : on ne franchit qu'une frontière à la fois. "
            "Ordre permis le plus proche : « GA Nantes va à Angers ».",
        ),
    ],
)
def test_a_refusal_reads_as_french(name, author, text, message):
    assert admit(name, author, text).message == message


@pytest.mark.parametrize(
    ("name", "author", "text", "code"),
    [
        (SPRING, "Aldric", "Limoges S Guéret - Poitiers", "support_unmatched"),
        (SPRING, "Aldric", "Guéret - Poitiers, Limoges S Guéret", "support_unmatched"),
        (SPRING, "Aldric", "Guéret - Poitiers, Limoges S Guéret - Poitiers", None),
        (SPRING, "Aldric", "Limoges S Tours - Poitiers", None),
        (SPRING, "Aldric", "Limoges S Poitiers - Guéret", "support_against_own"),
        (SPRING, "Aldric", "Limoges - Guéret", "own_unit_stays"),
        (SPRING, "Aldric", "Guéret - Limoges, Limoges - Guéret", "own_swap"),
        (SPRING, "Aldric", "Guéret - Poitiers, Limoges - Poitiers", "same_target"),
        (SPRING, "Aldric", "draw", "draw_vote"),
        (AUTUMN, "Mahaut", "+ Autun", "fewer_builds"),
        (AUTUMN, "Mahaut", "+ Autun, + Mâcon", None),
        (SEAS, "Camille", "PIC - LON", "convoy_needed"),
        (SEAS, "Camille", "ENG C PIC - LON, PIC - LON", None),
        (SEAS, "Camille", "PIC - WAL, ENG C PIC - LON", "convoy_unmatched"),
        (SEAS, "Le Sultan", "CON - BUL/SC, BLA S CON - BUL/EC", "support_unmatched"),
        (SEAS, "Le Sultan", "CON - BUL/SC, BLA S CON - BUL", None),
    ],
)
def test_a_legal_order_that_will_not_do_what_was_meant_gets_a_note(name, author, text, code):
    game, position = load(name)
    assert admit(name, author, text) is None
    assert [note.code for note in game.notes(position, author, orders(text), orders(text)[-1])] == (
        [code] if code else []
    )


@pytest.mark.parametrize(
    ("name", "author", "text", "messages"),
    [
        (SPRING, "Cap de Diou", "Agen H, Auch H", ["Sans ordre, GA Bordeaux et GA Pau restent sur place."]),
        (SPRING, "Cap de Diou", "resign", []),
        (RETREATS, "Dame Ysabeau", "", ["Sans ordre de repli, GA Poitiers se repliera à Thouars."]),
        (RETREATS, "Aldric", "", []),
        (AUTUMN, "Mahaut", "+ Autun", ["Il vous reste 1 renfort à placer, à Mâcon."]),
        (AUTUMN, "Rollon", "", ["Il vous reste 1 GA à retirer. Sinon, GA Alençon partira d'office."]),
    ],
)
def test_remarks_say_what_has_no_order(name, author, text, messages):
    game, position = load(name)
    assert [remark.message for remark in game.remarks(position, author, orders(text))] == messages
