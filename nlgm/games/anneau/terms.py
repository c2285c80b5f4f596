"""The game's own words, and the figures in gazetteer/anneau.toml."""

import re
from dataclasses import dataclass
from typing import Annotated, Literal, get_args

from pydantic import AfterValidator, Field

from nlgm.files import GAZETTEER, read_data
from nlgm.french import fold, quoted

Side = Literal["Peuples Libres", "Ombre"]
FREE: Side = "Peuples Libres"
SHADOW: Side = "Ombre"
SIDES = (FREE, SHADOW)

Nation = Literal["Elfes", "Gondor", "Nains", "Rohan", "Nord", "Sauron", "Isengard", "Orientaux"]
NATIONS: tuple[Nation, ...] = get_args(Nation)
Settlement = Literal["Ville", "Cité", "Forteresse", "Fortification"]
Kind = Literal["regular", "elite", "leaders", "nazgul"]
KINDS: tuple[Kind, ...] = get_args(Kind)
UNITS: tuple[Kind, ...] = ("regular", "elite")
Deck = Literal["Personnage", "Stratégie"]
Face = Literal[
    "Personnage",
    "Armée",
    "Mobilisation",
    "Armée/Mobilisation",
    "Évènement",
    "Volonté de l'Ouest",
    "Œil",
    "Pioche",
    "Balrog",
    "Action gratuite",
]
"""Pioche and Balrog are faces of the expansion's dice; an Action gratuite is what a card grants."""
WILL: Face = "Volonté de l'Ouest"
EYE: Face = "Œil"
GRANTED: Face = "Action gratuite"
Name = Annotated[str, Field(min_length=1, max_length=100)]

GREY = "Gandalf le Gris"
WHITE = "Gandalf le Blanc"
KEEPER = "Gandalf Gardien de Narya"
STRIDER = "Grand-Pas"
GOLLUM = "Gollum"
SMEAGOL = "Sméagol"
BALROG = "Balrog"
COMPANIONS = (GREY, STRIDER, "Boromir", "Legolas", "Gimli", "Merry", "Pippin")
RIVENDELL = "Fondcombe"
GATES = ("Minas Morgul", "Morannon")

MAX_DICE = 5
MAX_HAND = 6
MAX_CORRUPTION = 12
CRACK_OF_DOOM = 5
STACK, GARRISON = 10, 5
POINTS_TO_WIN = {FREE: 4, SHADOW: 10}
ACTION_DICE = {FREE: 4, SHADOW: 7}


def enemy(side: Side) -> Side:
    return SHADOW if side == FREE else FREE


def side_of(nation: Nation) -> Side:
    return SHADOW if nation in ("Sauron", "Isengard", "Orientaux") else FREE


@dataclass(frozen=True, slots=True)
class Character:
    side: Side
    person: str
    level: int = 0
    leadership: int = 0
    flies: bool = False
    activates: str | None = None
    die: Literal["action", "spécial"] | None = None
    expansion: bool = False


_DATA = read_data(GAZETTEER / "anneau.toml")
CHARACTERS = {name: Character(**{"person": name, **card}) for name, card in _DATA["characters"].items()}
FACES: dict[Side, tuple[Face, ...]] = {side: tuple(_DATA["faces"][side]) for side in SIDES}
TILES: tuple[str, ...] = tuple(_DATA["tiles"])
OPENING_POLITICS: dict[Nation, dict[str, int]] = _DATA["nations"]

_TILE = re.compile(r"(-?\d|oeil|de|smeagol) ?(r)? ?(stop)?")
_TILE_WORDS = {"oeil": "Œil", "de": "dé", "smeagol": SMEAGOL}


@dataclass(frozen=True, slots=True)
class Tile:
    """A Hunt tile. `value` is a number, "Œil", "dé" or "Sméagol"."""

    value: str
    reveals: bool = False
    stops: bool = False

    @classmethod
    def of(cls, code: str) -> "Tile":
        found = _TILE.fullmatch(fold(code).strip())
        if not found:
            raise ValueError(f"la tuile {quoted(code)} n'existe pas : écrivez par exemple 3, 2r, Œil r ou dé STOP.")
        return cls(_TILE_WORDS.get(found[1], found[1]), bool(found[2]), bool(found[3]))

    @property
    def code(self) -> str:
        reveals = "r" if self.value[-1].isdigit() else " r"
        return self.value + reveals * self.reveals + " STOP" * self.stops


TileCode = Annotated[str, Field(max_length=20), AfterValidator(lambda code: Tile.of(code).code)]
