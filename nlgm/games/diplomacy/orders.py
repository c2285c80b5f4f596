"""The orders of both games. `unit` and `of` are provinces; `to` and `at` may carry a coast ("SPA/NC")."""

from collections.abc import Hashable
from typing import Annotated, Literal

from pydantic import Field

from nlgm.games.diplomacy.board import Kind
from nlgm.models import Order, labels

_Place = Annotated[str, Field(min_length=1, max_length=200)]


class UnitOrder(Order):
    unit: _Place = Field(title="Unité")


class Hold(UnitOrder):
    type: Literal["hold"] = "hold"


class Move(UnitOrder):
    type: Literal["move"] = "move"
    to: _Place = Field(title="Destination")
    via_convoy: bool = Field(False, title="Par convoi")


class Support(UnitOrder):
    """`to` is None for a support to hold."""

    type: Literal["support"] = "support"
    of: _Place = Field(title="Unité soutenue")
    to: _Place | None = Field(None, title="Destination de l'unité soutenue")

    def to_json(self) -> dict[str, object]:
        return {**super().to_json(), "to": self.to}


class Convoy(UnitOrder):
    type: Literal["convoy"] = "convoy"
    of: _Place = Field(title="Armée convoyée")
    to: _Place = Field(title="Destination")


class Retreat(UnitOrder):
    type: Literal["retreat"] = "retreat"
    to: _Place = Field(title="Destination")


class Disband(UnitOrder):
    type: Literal["disband"] = "disband"


class Build(Order):
    """Without a `kind`, an army wherever no fleet could be meant."""

    type: Literal["build"] = "build"
    at: _Place = Field(title="Lieu")
    kind: Kind | None = Field(None, title="Type d'unité", json_schema_extra=labels(A="Armée", F="Flotte"))


class Resign(Order):
    type: Literal["resign"] = "resign"


class Draw(Order):
    """A vote. The game is drawn when every player still in it casts one in the same step."""

    type: Literal["draw"] = "draw"


AnyOrder = Hold | Move | Support | Convoy | Retreat | Disband | Build | Resign | Draw
_COAST_SUFFIXES = ("/NC", "/SC", "/EC", "/WC")


def unit_slot(province: str) -> Hashable:
    return ("unit", province)


def slot(order: AnyOrder) -> Hashable:
    """A unit has one order, and a province one build."""
    if isinstance(order, UnitOrder):
        return unit_slot(order.unit)
    if isinstance(order, Build):
        return ("build", order.at[:-3] if order.at.endswith(_COAST_SUFFIXES) else order.at)
    return (order.type,)
