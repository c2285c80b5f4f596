"""From a position's `map` (a bundled name or the map itself) to a checked, shared `Board`."""

import json
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, TypeVar, cast

from nlgm.boards.checks import faults
from nlgm.boards.model import Board
from nlgm.errors import InputError
from nlgm.files import GAZETTEER, read_data
from nlgm.french import listed
from nlgm.models import Json, refuse_faults, validate

BoardT = TypeVar("BoardT", bound=Board[Any])


@cache
def bundled_maps() -> dict[str, Path]:
    return {path.stem: path for path in sorted((GAZETTEER / "maps").iterdir()) if path.suffix in (".json", ".toml")}


@cache
def bundled_backdrops() -> dict[str, Path]:
    return {path.stem: path for path in sorted((GAZETTEER / "backdrops").glob("*.json"))}


def load_board(shape: type[BoardT], source: str | Json) -> BoardT:
    """The same source gives the same object, so anything derived from a board can be cached on it."""
    if not isinstance(source, str):
        return cast(BoardT, _inline(shape, json.dumps(source, default=str)))
    name = source.removesuffix(".json")
    if name not in bundled_maps():
        raise InputError(f"Carte inconnue : « {source} ». Cartes fournies : {listed(bundled_maps())}.", "unknown_map")
    return cast(BoardT, _bundled(shape, name))


@cache
def _bundled(shape: type[Board[Any]], name: str) -> Board[Any]:
    return _checked(shape, read_data(bundled_maps()[name]))


@lru_cache(maxsize=16)
def _inline(shape: type[Board[Any]], text: str) -> Board[Any]:
    return _checked(shape, json.loads(text))


def _checked(shape: type[BoardT], data: Json) -> BoardT:
    board = validate(shape, data, "Carte invalide")
    if board.backdrop is not None and board.backdrop not in bundled_backdrops():
        known = listed(bundled_backdrops())
        message = f"Carte invalide : le fond « {board.backdrop} » n'existe pas. Fonds fournis : {known}."
        raise InputError(message, "invalid_map")
    refuse_faults("Carte invalide", faults(board), "invalid_map")
    return board
