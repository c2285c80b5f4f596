"""The game's fixed words and numbers, and the names of gazetteer/cent-ans.toml."""

from functools import cache
from typing import Annotated, Literal

from pydantic import Field, StringConstraints

from nlgm.files import GAZETTEER, read_data
from nlgm.models import Model, validate

Side = Literal["France", "Angleterre"]
FRANCE: Side = "France"
ENGLAND: Side = "Angleterre"
SIDES = (FRANCE, ENGLAND)

Phase = Literal["income", "diplomacy", "activation", "administration"]
PHASES: dict[str, str] = {
    "income": "revenus et dépenses",
    "diplomacy": "diplomatie",
    "activation": "activation",
    "administration": "administration",
}
Season = Literal["spring", "summer", "autumn", "winter"]
SEASONS: dict[str, str] = {"spring": "printemps", "summer": "été", "autumn": "automne", "winter": "hiver"}
Status = Literal["waiting", "arriving", "active", "captured", "dead"]
STATUSES: dict[str, str] = {
    "waiting": "à venir",
    "arriving": "à placer",
    "active": "en jeu",
    "captured": "en captivité",
    "dead": "hors jeu",
}

Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=60)]
Count = Annotated[int, Field(ge=0, le=999)]
Rating = Annotated[int, Field(ge=0, le=9)]
Year = Annotated[int, Field(ge=1000, le=9999)]
Die = Annotated[int, Field(ge=1, le=6)]

JEANNE, GUESCLIN, VIENNE = "Jeanne d'Arc", "du Guesclin", "Jean de Vienne"
MARSHALS = {FRANCE: "le maréchal de France", ENGLAND: "le maréchal d'Angleterre"}
ROYAL_COST = 3
ROYAL_STAKE = 3
"""The DP that change hands when an armée royale is defeated."""
MARSHAL_UPKEEP = 3
MAJOR_LOSS = 5
"""The SP of chevalerie whose loss makes a defeat a major one."""
DEFEATS_TO_CENTRALISE = 3
PLAGUE_TURNS = 3
USEFUL_BRIBE = 10
"""Beyond so many TP, an escape is no likelier."""


def enemy(side: Side) -> Side:
    return ENGLAND if side == FRANCE else FRANCE


class Figure(Model):
    side: Side
    royal: bool = False
    entry: int | None = None
    aliases: tuple[str, ...] = ()


class Lore(Model):
    leaders: dict[str, Figure]
    places: dict[str, tuple[str, ...]]
    aliases: dict[str, tuple[str, ...]]
    within: dict[str, str]


@cache
def lore() -> Lore:
    return validate(Lore, read_data(GAZETTEER / "cent-ans.toml"), "Fichier cent-ans.toml invalide")


def is_royal(leader: str) -> bool:
    return leader in lore().leaders and lore().leaders[leader].royal
