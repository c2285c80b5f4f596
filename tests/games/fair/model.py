"""The fair's position and its one order."""

from typing import Literal

from pydantic import Field

from nlgm.games.base import Position
from nlgm.models import Model, Order

TOWNS = ("Troyes", "Provins")


class Options(Model):
    price: int = Field(2, title="Prix d'une marchandise", ge=1)


class Market(Position):
    players: dict[str, int] = Field(title="Bourses")
    day: int = Field(1, title="Jour")
    options: Options = Field(Options(), title="Règles maison")


class Buy(Order):
    type: Literal["buy"] = "buy"
    amount: int = Field(ge=1)
    ware: Literal["vin", "drap"]
    town: str
