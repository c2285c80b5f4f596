"""The games that exist. Each is imported only when it is asked for."""

from functools import cache
from importlib import import_module
from typing import cast

from nlgm.errors import InputError
from nlgm.french import listed, quoted
from nlgm.games.base import AnyGame

GAMES: dict[str, str] = {
    "rr": "nlgm.games.diplomacy.rr",
    "diplomacy": "nlgm.games.diplomacy.classic",
    "monarque": "nlgm.games.monarque.game",
    "tournoi": "nlgm.games.tournoi.game",
    "anneau": "nlgm.games.anneau.game",
    "cent-ans": "nlgm.games.cent_ans.game",
}
"""A game's key, and the module whose `GAME` it is."""
DEFAULT_GAME = "rr"


@cache
def game_named(key: str) -> AnyGame:
    if key not in GAMES:
        raise InputError(f"Jeu inconnu : {quoted(key)}. Jeux connus : {listed(GAMES)}.", "unknown_game")
    return cast(AnyGame, import_module(GAMES[key]).GAME)
