"""Diplomacy, the board game."""

from nlgm.games.diplomacy.game import WarGame
from nlgm.games.diplomacy.options import ClassicOptions
from nlgm.games.diplomacy.position import ClassicPosition


class Diplomacy(WarGame):
    key = "diplomacy"
    title = "Diplomacy"
    pitch = "Sept puissances se disputent l'Europe de 1901, avec leurs armées, leurs flottes et leurs convois."
    seat_word = "puissance"
    maps = ("europe",)
    options_model = ClassicOptions
    position_model = ClassicPosition


GAME = Diplomacy()
