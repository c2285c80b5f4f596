"""What only the MJ may say."""

from typing import Literal

from pydantic import Field

from nlgm.games.anneau.orders.parts import Place, Ruling, Troops
from nlgm.games.anneau.terms import Face, Name, Nation, Side, TileCode
from nlgm.models import labels

Track = Literal[
    "corruption",
    "progress",
    "step",
    "damage",
    "boxed",
    "hand",
    "rings",
    "points",
    "combat",
    "reroll",
    "rerolls",
    "hits",
]
TRACKS: dict[str, str] = {
    "corruption": "Corruption",
    "progress": "Progression",
    "step": "Étape du Mordor",
    "damage": "Dégâts",
    "boxed": "Dés en Traque",
    "hand": "Cartes en main",
    "rings": "Anneaux",
    "points": "Points de victoire",
    "combat": "Jet de combat",
    "reroll": "Jet de relance",
    "rerolls": "Commandement",
    "hits": "Touches",
}


class Adjust(Ruling):
    type: Literal["adjust"] = "adjust"
    track: Track = Field(title="Compteur", json_schema_extra=labels(**TRACKS))
    amount: int = Field(title="Valeur", ge=-99, le=99)
    exactly: bool = Field(False, title="Fixer à cette valeur au lieu de l'ajouter")
    side: Side | None = Field(None, title="Camp")


class SetTroops(Ruling):
    """Figures come from the Renforts when there is no `origin`, and are lost when there is no `to`."""

    type: Literal["troops"] = "troops"
    origin: Name | None = Field(None, title="Région de départ")
    to: Name | None = Field(None, title="Destination")
    troops: Troops = ()


class SetPolitics(Ruling):
    type: Literal["nation"] = "nation"
    nation: Nation = Field(title="Nation")
    steps: int = Field(0, title="Crans gagnés", ge=-9, le=9)
    activate: bool = Field(False, title="Activer")
    war: bool = Field(False, title="Mettre En Guerre")


class SetCharacter(Ruling):
    type: Literal["character"] = "character"
    character: Name = Field(title="Personnage")
    at: Name | None = Field(None, title="Région (vide : éliminé)")


class SetFellowship(Ruling):
    type: Literal["fellowship"] = "fellowship"
    revealed: bool | None = Field(None, title="Révélée")
    region: Name | None = Field(None, title="Région")


class SetTile(Ruling):
    type: Literal["tile"] = "tile"
    tile: TileCode | None = Field(None, title="Tuile spéciale ajoutée (vide : en tirer une)")


class SetDie(Ruling):
    type: Literal["die"] = "die"
    side: Side = Field(title="Camp")
    face: Face = Field(title="Dé")
    gained: bool = Field(True, title="Gagné")


class SetControl(Ruling):
    type: Literal["control"] = "control"
    region: Place
    side: Side = Field(title="Camp")


class SpecialFace(Ruling):
    type: Literal["special_face"] = "special_face"
    character: Name = Field(title="Personnage")
    face: Face = Field(title="Face")
    fragile: bool = Field(False, title="Porte le symbole de retrait")


class NoEffect(Ruling):
    type: Literal["no_effect"] = "no_effect"
