"""What a game wants drawn on its map. A scene holds only what its audience may see."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from nlgm.boards.model import Board, Territory

Landmark = Literal["centre", "home", "fort", "citadel", "barracks"]


@dataclass(frozen=True, slots=True)
class Side:
    """A line of the legend. Its place in `Scene.sides` fixes its colour, so keep eliminated sides in the list."""

    name: str
    detail: str = ""
    colour: str | None = None


@dataclass(frozen=True, slots=True)
class Piece:
    """Something that stands on a territory. `at` may name a coast ("STP/SC")."""

    at: str
    side: str
    kind: Literal["army", "fleet", "knight"] = "army"
    label: str = ""
    dislodged: bool = False


@dataclass(frozen=True, slots=True)
class Arrow:
    """An order. A support or a convoy runs from `origin` to the unit `helps`, or to its move towards `target`."""

    kind: Literal["move", "retreat", "support", "convoy", "hold", "build", "disband", "battle"]
    side: str
    origin: str
    target: str | None = None
    helps: str | None = None
    failed: bool = False
    label: str = ""


@dataclass(frozen=True, slots=True)
class Scene:
    board: Board[Territory]
    title: str
    sides: Sequence[Side]
    owners: Mapping[str, str]
    """Territory to the name of the side whose colour it takes."""
    landmarks: Mapping[str, Landmark] = field(default_factory=dict)
    pieces: Sequence[Piece] = ()
    arrows: Sequence[Arrow] = ()
    seas: frozenset[str] = frozenset()
    rivers: Sequence[tuple[str, str]] = ()
    bridges: Sequence[tuple[str, str]] = ()
    legend: Mapping[str, str] = field(default_factory=dict)
    """The game's own word for a landmark, a kind of piece or "impassable": {"army": "GA", "home": "ville clé"}."""
