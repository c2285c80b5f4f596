"""All that can be worked out about a board's picture before any piece stands on it."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache

from shapely import LineString, shortest_line

from nlgm.boards.model import Board, Territory
from nlgm.report.picture.ground import Ground, ground_of
from nlgm.report.picture.shapes import XY, Pair, Shape, common_edges, largest, merged, pair
from nlgm.report.picture.stations import Station, place_stations
from nlgm.report.picture.svg import traced

# A border shorter than this is too easily missed, and gets a link as well.
_VISIBLE_EDGE = 6


@dataclass(frozen=True)
class Atlas:
    """Borders are data, and cells only draw them: `barriers` and `links` are where the two disagree."""

    ground: Ground
    land: Shape
    edges: Mapping[Pair, Shape]
    barriers: Mapping[Pair, Shape]
    """Cells that touch, though their territories have no border."""
    links: Mapping[Pair, LineString]
    """Borders between cells that do not touch."""
    stations: Mapping[str, Station]

    @cached_property
    def traced_edges(self) -> dict[Pair, str]:
        return {ends: traced(edge) for ends, edge in self.edges.items()}

    def spot(self, place: str) -> XY:
        """Where a piece stands, on a territory or on one of its coasts."""
        return self.ground.coasts.get(place) or self.stations[self.territory(place)].at

    def territory(self, place: str) -> str:
        return place if place in self.stations else place.rpartition("/")[0]


@lru_cache(maxsize=8)
def atlas_of(board: Board[Territory], seas: frozenset[str]) -> Atlas:
    ground = ground_of(board, seas)
    edges = common_edges(ground.cells)
    borders = {pair(*ends) for ends in board.graph.edges}
    unseen = sorted(ends for ends in borders if ends not in edges or edges[ends].length < _VISIBLE_EDGE)
    inland = {key: _inland(ground.cells[key]) for key in {key for ends in unseen for key in ends}}
    barriers = {
        ends: edge for ends, edge in edges.items() if ends not in borders and all(map(board.graph.has_node, ends))
    }
    hills = [(edge.centroid.x, edge.centroid.y) for edge in barriers.values()]
    return Atlas(
        ground=ground,
        land=merged(cell for key, cell in ground.cells.items() if key not in seas),
        edges=edges,
        barriers=barriers,
        links={(one, other): shortest_line(inland[one], inland[other]) for one, other in unseen},
        stations=place_stations(board, ground, seas, [*hills, *ground.coasts.values()]),
    )


def _inland(cell: Shape) -> Shape:
    """Far enough from the edge to leave no doubt about where a link ends."""
    core = largest(cell).buffer(-14)
    return largest(cell).representative_point() if core.is_empty else core.simplify(1)
