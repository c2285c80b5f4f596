"""La Guerre des Royaumes Renaissants."""

from nlgm.games.diplomacy.game import WarGame
from nlgm.games.diplomacy.options import Options
from nlgm.games.diplomacy.position import RoyaumesPosition


class Royaumes(WarGame):
    key = "rr"
    title = "La Guerre des Royaumes Renaissants"
    pitch = "Dix patries se disputent la France de 1450, par ordres secrets et sans un seul dé."
    seat_word = "patrie"
    maps = ("royaumes",)
    options_model = Options
    position_model = RoyaumesPosition


GAME = Royaumes()
