"""What orders are made of."""

from typing import Annotated

from pydantic import Field

from nlgm.games.anneau.terms import Face, Name, Nation
from nlgm.models import Model, Order

Count = Annotated[int, Field(ge=0, le=99)]
Characters = Annotated[tuple[Name, ...], Field(title="Personnages", max_length=20)]
Place = Annotated[Name, Field(title="Région")]
Origin = Annotated[Name, Field(title="Région de départ")]


class Figures(Model):
    """`units` are régulières or élites that the player did not tell apart."""

    nation: Nation | None = Field(None, title="Nation")
    regular: Count = Field(0, title="Régulières")
    elite: Count = Field(0, title="Élites")
    units: Count = Field(0, title="Unités")
    leaders: Count = Field(0, title="Capitaines")
    nazgul: Count = Field(0, title="Nazgûl")


Troops = Annotated[tuple[Figures, ...], Field(title="Troupes", max_length=16)]


class Action(Order):
    """An order that spends an action die."""

    die: Face | None = Field(None, title="Dé")


class Ruling(Order):
    """An order that only the MJ may give."""
