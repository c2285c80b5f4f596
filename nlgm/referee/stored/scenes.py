"""Past maps are kept as what was drawn, so that no rule runs again and no imported markup is ever served."""

from dataclasses import fields
from typing import Annotated

from pydantic import AfterValidator

from nlgm.boards.loading import load_board
from nlgm.boards.model import Board, Territory
from nlgm.models import Json, Model
from nlgm.referee.stored.state import fingerprint
from nlgm.report.scene import Arrow, Landmark, Piece, Scene, Side


def _loads(board: Json) -> Json:
    load_board(Board[Territory], board)
    return board


PlainBoard = Annotated[Json, AfterValidator(_loads)]


class KeptScene(Model):
    """A `Scene` whose board, which is large and rarely changes, is logged once under its fingerprint."""

    board: str
    title: str
    sides: tuple[Side, ...]
    owners: dict[str, str]
    landmarks: dict[str, Landmark]
    pieces: tuple[Piece, ...]
    arrows: tuple[Arrow, ...]
    seas: tuple[str, ...]
    rivers: tuple[tuple[str, str], ...]
    bridges: tuple[tuple[str, str], ...]
    legend: dict[str, str]


def keep_scene(scene: Scene) -> tuple[KeptScene, Json]:
    """The scene, and its board without the fields that only the rules use."""
    drawn: Json = dict.fromkeys(Board.model_fields, True) | {"territories": {"__all__": set(Territory.model_fields)}}
    board = scene.board.model_dump(mode="json", include=drawn)
    parts = {field.name: getattr(scene, field.name) for field in fields(scene)}
    return KeptScene.model_validate(parts | {"board": fingerprint(board), "seas": sorted(scene.seas)}), board


def restore_scene(kept: KeptScene, board: Json) -> Scene:
    parts: Json = {**dict(kept), "board": load_board(Board[Territory], board), "seas": frozenset(kept.seas)}
    return Scene(**parts)
