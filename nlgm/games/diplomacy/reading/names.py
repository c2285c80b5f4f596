"""The names that a post may use: provinces, powers and players."""

from collections.abc import Iterator
from functools import lru_cache

from nlgm.files import GAZETTEER, read_data
from nlgm.french import fold
from nlgm.games.diplomacy.board import WarBoard
from nlgm.games.diplomacy.position import WarPosition
from nlgm.grammar.names import Name, Names

GLUED_COASTS = {"cn": "NC", "nc": "NC", "cs": "SC", "sc": "SC", "ce": "EC", "ec": "EC"}
"""As in "BULcs"."""
_AGREEMENTS = ("", "s", "e", "es", "ne", "nes")


def names_in(position: WarPosition) -> tuple[Names, Names]:
    places = _places(position.board, tuple(position.codes.items()))
    return places, _people(position.board, position.powers, tuple(position.players.items()))


@lru_cache(maxsize=16)
def _places(board: WarBoard, codes: tuple[tuple[str, str], ...]) -> Names:
    by_place: dict[str, tuple[str, ...]] = {}
    for code, key in codes:
        coasts = [code + letters for letters, coast in GLUED_COASTS.items() if coast in board.territories[key].coasts]
        by_place[key] = (*by_place.get(key, ()), code, *coasts)
    demonyms = read_data(GAZETTEER / "vocabulary" / "demonyms.toml")
    names = {key: (land.name or key, *land.aliases) for key, land in board.territories.items()}
    taken = {fold(spelling) for spellings in names.values() for spelling in spellings}
    for key, spellings in names.items():
        people = (word + end for word in demonyms.get(spellings[0], ()) for end in (*_AGREEMENTS, "x"))
        by_place[key] = (*by_place.get(key, ()), *(word for word in people if fold(word) not in taken))
    return Names(
        Name("place", key, names[key], by_place[key], thing=land.definite not in (None, names[key][0]))
        for key, land in board.territories.items()
    )


@lru_cache(maxsize=64)
def _people(board: WarBoard, powers: tuple[str, ...], players: tuple[tuple[str, str], ...]) -> Names:
    """A player stands for their power, as in "l'attaque de Gwenn"."""

    def names() -> Iterator[Name]:
        for power in powers:
            aliases = board.powers[power].aliases if power in board.powers else ()
            yield Name("power", power, (power, *(alias + end for alias in aliases for end in _AGREEMENTS)))
        for player, power in players:
            spellings = (player, player.rstrip("0123456789_") or player)
            yield Name("power", power, spellings)
            yield Name("player", player, spellings)

    return Names(names())
