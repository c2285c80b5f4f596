"""What every map has. A game subclasses `Territory` and `Board` to add its own fields."""

from collections.abc import Iterable
from functools import cached_property
from typing import TYPE_CHECKING, Generic, TypeVar

from pydantic import ConfigDict, Field

from nlgm.models import Model

if TYPE_CHECKING:
    import networkx as nx

MAX_TERRITORIES = 2_000


class Territory(Model):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    borders: tuple[str, ...] = Field(title="Frontières")
    name: str | None = Field(None, title="Nom", min_length=1, max_length=100)
    aliases: tuple[str, ...] = Field((), title="Autres noms")
    at: tuple[float, float] | None = Field(None, title="Coordonnées")
    impassable: bool = Field(False, title="Infranchissable")


TerritoryT = TypeVar("TerritoryT", bound=Territory, covariant=True)


class Board(Model, Generic[TerritoryT]):
    """A map. Boards are loaded once and shared, so they compare and hash by identity."""

    name: str = Field("Carte", title="Nom de la carte", max_length=200)
    backdrop: str | None = Field(None, title="Fond de carte")
    territories: dict[str, TerritoryT] = Field(title="Territoires", min_length=1, max_length=MAX_TERRITORIES)

    def __eq__(self, other: object) -> bool:
        return self is other

    def __hash__(self) -> int:
        return id(self)

    def name_of(self, key: str) -> str:
        return self.territories[key].name or key

    def touch(self, one: str, other: str) -> bool:
        """A place that is not on the map touches nothing."""
        return one in self.territories and other in self.territories[one].borders

    def distances(self, sources: Iterable[str]) -> dict[str, int]:
        """How many borders lie between each territory that can be reached and the nearest source."""
        found = dict.fromkeys(sources, 0)
        queue = list(found)
        for key in queue:
            for other in self.territories[key].borders:
                if other not in found and not self.territories[other].impassable:
                    found[other] = found[key] + 1
                    queue.append(other)
        return found

    @cached_property
    def graph(self) -> "nx.Graph[str]":
        """The territories that can be entered, joined by their borders."""
        import networkx as nx  # slow to import, and reading a post seldom needs it

        graph: nx.Graph[str] = nx.Graph()
        graph.add_nodes_from(key for key, land in self.territories.items() if not land.impassable)
        graph.add_edges_from((a, b) for a in list(graph) for b in self.territories[a].borders if b in graph)
        return graph
