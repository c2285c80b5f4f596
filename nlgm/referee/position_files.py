"""Positions kept in files, whose `map` may be the path of another file. Never reached from a route."""

import json
import os
from dataclasses import dataclass
from pathlib import Path

from nlgm.boards.loading import bundled_maps
from nlgm.files import read_data
from nlgm.games.base import AnyGame, Position
from nlgm.referee.intake import load_position, storable


@dataclass(frozen=True, slots=True)
class PositionFile:
    game: AnyGame
    position: Position
    map_path: Path | None = None


def read_position(path: Path, game: str | None = None) -> PositionFile:
    """`game` stands in when the file names none."""
    data = {"game": game, **read_data(path)}
    map_path = _map_path(path.parent, data.get("map"))
    if map_path:
        data["map"] = read_data(map_path)
    return PositionFile(*load_position(data), map_path)


def position_text(game: AnyGame, position: Position, path: Path, map_path: Path | None) -> str:
    """The position as the file at `path` should hold it: a map that came from a file is still named by its path."""
    data = game.dump(position)
    if map_path:
        here, there = path.resolve().parent, map_path.resolve()
        data["map"] = Path(os.path.relpath(there, here) if here.anchor == there.anchor else there).as_posix()
    return json.dumps(data, ensure_ascii=False, indent=2) + "\n"


def _map_path(folder: Path, source: object) -> Path | None:
    """A file beside the position comes before the bundled map of the same name."""
    if not isinstance(source, str) or not source.lower().endswith((".json", ".toml")):
        return None
    path = folder / storable(source).replace("\\", "/")
    return None if source.removesuffix(".json") in bundled_maps() and not path.is_file() else path
