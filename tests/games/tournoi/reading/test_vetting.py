"""What is left open, or taken back, is asked about and not played."""

import pytest

from nlgm.games.tournoi.game import GAME
from tests.support import load, read

ROSTER = "J'inscris les Braves : Léa (Nains), Max (Skavens), {} (Empire), Zoé (Ogres)."


@pytest.mark.parametrize(
    ("position", "author", "text"),
    [
        ("bataille", "Karim", "J'ai plus de 1200 PV, Tom 700."),
        ("bataille", "Karim", "J'ai 1200 PV et des poussières, Tom 700."),
        ("bataille", "Karim", "Victoire mineure pour moi, enfin majeure."),
        ("bataille", "Grimm", "Peinture des Loups Gris : 17 ou 18."),
        ("snots", "Max", "J'ai un ou deux snots, lui trois."),
        ("objectifs", "Max", "On a fait 3 au dé des objectifs, pardon 4."),
        ("objectifs", "Max", "Aux pions je mène 3 à 1, on finit dans une heure."),
        ("inscriptions", "Léa", ROSTER.format("Tom ou Luc")),
        ("inscriptions", "Léa", ROSTER.format("Tom") + " Edit : Luc remplace Tom."),
    ],
)
def test_an_unsettled_order_is_a_question(position, author, text):
    reading = read(GAME, load(f"tournoi-{position}")[1], (author, text))
    assert reading.questions and not reading.orders
