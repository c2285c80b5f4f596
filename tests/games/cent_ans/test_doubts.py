"""What is left open, or rests on an order in doubt, is asked about and not played."""

import pytest

from nlgm.games.cent_ans.game import GAME
from tests.games.cent_ans.campaigns import EN, FR, MJ, War
from tests.support import read


@pytest.mark.parametrize(
    ("position", "author", "text"),
    [
        ("bataille", MJ, "Philippe VI perd un ou deux PF."),
        ("bataille", MJ, "Philippe VI perd 3 PF environ."),
        ("evenement", MJ, "Événement 24 ou 25."),
        ("evenement", MJ, "La peste ne sort qu'une fois par partie."),
        ("diplomatie", FR, "Je dépense 4 ou 6 TP pour faire évader Jean II."),
        ("angleterre", EN, "Le Prince noir marche en Flandre et pille."),
        ("angleterre", EN, "Le Prince noir marche en Poitou ou en Limousin et pille."),
    ],
)
def test_an_unsettled_order_is_a_question(position, author, text):
    reading = read(GAME, War(position).now, (author, text))
    assert reading.questions and not reading.orders
