"""A map with powers and centres and, for the board game, seas and coasts.

A *province* is a territory's key. A *spot* is where a unit stands: a province, or one of its coasts ("STP/SC").
"""

from collections.abc import Iterator
from functools import cached_property
from typing import Literal, NamedTuple

from pydantic import Field

from nlgm.boards.model import Board, Territory
from nlgm.french import fold
from nlgm.models import Model

Kind = Literal["A", "F"]
Coast = Literal["NC", "SC", "EC", "WC"]
CodeSet = Literal["diplomania", "descartes"]


class Unit(NamedTuple):
    """A GA is an army. `at` is a province; `coast` is empty unless a fleet stands on one of several."""

    power: str
    kind: Kind
    at: str
    coast: str = ""

    @property
    def spot(self) -> str:
        return f"{self.at}/{self.coast}" if self.coast else self.at


class Province(Territory):
    centre: bool = Field(False, title="Centre")
    sea: bool = Field(False, title="Mer")
    along: tuple[str, ...] = Field((), title="Voisins qu'une flotte atteint en longeant la côte")
    coasts: dict[Coast, tuple[str, ...]] = Field({}, title="Côtes séparées, et ce qu'une flotte atteint de chacune")
    codes: dict[CodeSet, tuple[str, ...]] = Field({}, title="Abréviations")
    definite: str | None = Field(None, title="Nom avec son article", max_length=120)
    locative: str | None = Field(None, title="Nom avec sa préposition", max_length=120)


class Power(Model):
    home: tuple[str, ...] = Field((), title="Villes clés")
    fleets: tuple[str, ...] = Field((), title="Villes clés qui commencent avec une flotte")
    aliases: tuple[str, ...] = Field((), title="Autres noms")
    definite: str | None = Field(None, title="Nom avec son article", max_length=120)
    colour: str | None = Field(None, title="Couleur", max_length=40)


class WarBoard(Board[Province]):
    powers: dict[str, Power] = Field({}, title="Patries", max_length=100)

    @cached_property
    def centres(self) -> frozenset[str]:
        """Homes are centres, whether or not the map marks them."""
        return frozenset(key for key, land in self.territories.items() if land.centre).union(self.home_of)

    @cached_property
    def home_of(self) -> dict[str, str]:
        return {key: name for name, power in self.powers.items() for key in power.home}

    @cached_property
    def seas(self) -> frozenset[str]:
        return frozenset(key for key, land in self.territories.items() if land.sea)

    def homes(self, power: str) -> tuple[str, ...]:
        return self.powers[power].home if power in self.powers else ()

    def split(self, spot: str) -> tuple[str, str]:
        """The province and the coast, which may be empty. An unknown name comes back whole."""
        if spot not in self.territories:
            province, _, coast = spot.rpartition("/")
            if province in self.territories:
                return province, coast
        return spot, ""

    def province(self, spot: str) -> str:
        return spot if spot in self.territories else self.split(spot)[0]

    def rank(self, spot: str) -> tuple[str, str]:
        """What sorts spots by name, accents aside."""
        province, coast = self.split(spot)
        return fold(self.name_of(province)), coast

    def berths(self, province: str) -> tuple[str, ...]:
        """The spots of a province where a fleet can stand: none inland, several where the coast is split."""
        return self._berths.get(province, ())

    def steps(self, unit: Unit) -> tuple[str, ...]:
        """The spots that a unit reaches in one move, without a convoy."""
        return (self._marches if unit.kind == "A" else self._sailings).get(unit.spot, ())

    def landings(self, unit: Unit, province: str) -> list[str]:
        """The spots of a province that a unit reaches in one move: two when it must choose a coast."""
        steps = self.steps(unit)
        if province in steps:
            return [province]
        return [spot for spot in self.berths(province) if spot in steps]

    @cached_property
    def _marches(self) -> dict[str, tuple[str, ...]]:
        lands = {key: land for key, land in self.territories.items() if not land.sea and not land.impassable}
        return {key: tuple(dict.fromkeys(to for to in land.borders if to in lands)) for key, land in lands.items()}

    @cached_property
    def waters(self) -> dict[str, tuple[str, ...]]:
        """Each spot where a fleet can stand, and the provinces that the map lets it sail to."""
        return dict(self._waters())

    def _waters(self) -> Iterator[tuple[str, tuple[str, ...]]]:
        for key, land in self.territories.items():
            if land.impassable:
                continue
            if land.sea:
                yield key, land.borders
            elif land.coasts:
                yield from ((f"{key}/{coast}", reached) for coast, reached in land.coasts.items())
            elif seas := [other for other in land.borders if other in self.seas]:
                yield key, (*seas, *land.along)

    @cached_property
    def _berths(self) -> dict[str, tuple[str, ...]]:
        berths: dict[str, tuple[str, ...]] = {}
        for spot in self.waters:
            berths[self.province(spot)] = (*berths.get(self.province(spot), ()), spot)
        return berths

    @cached_property
    def _sailings(self) -> dict[str, tuple[str, ...]]:
        return {
            spot: tuple(
                berth
                for to in dict.fromkeys(reached)
                for berth in self.berths(to)
                if self.province(spot) in self.waters[berth]
            )
            for spot, reached in self.waters.items()
        }
