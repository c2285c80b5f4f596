"""The land and the sea that a board is drawn on, shared out into one cell for each territory."""

from collections.abc import Mapping
from dataclasses import dataclass, field

import numpy as np
import shapely
from shapely import LineString, MultiPoint, Point, Polygon

from nlgm.boards.model import Board, Territory
from nlgm.report.picture import sites
from nlgm.report.picture.backdrops import Backdrop, backdrop_for
from nlgm.report.picture.shapes import XY, Points, Shape, between, common_edges, divide, merged, pair, polygons, wavy

_READY_MADE_WIDTH = 1700
# A few towns are drawn far apart, and take in little of the country round them.
_TOWN_COUNTS, _TOWN_SPACINGS, _TOWN_REACHES = (10, 60), (125, 78), (100, 156)
# The more territories an island has, the closer they are drawn: counts, then spacings.
_ISLAND_SPACING = ((30, 100, 500), (122, 96, 74))
_SMALLEST_SIZE = (900, 420)
_LARGEST_SIZE = 4600
_CLEAR_EDGE = 14


@dataclass(frozen=True, slots=True)
class Ground:
    """`frame` starts at the origin."""

    frame: Shape
    cells: Mapping[str, Shape]
    beyond: Shape = field(default_factory=Polygon)
    coasts: Mapping[str, XY] = field(default_factory=dict)
    hearts: Mapping[str, XY] = field(default_factory=dict)
    """Where pieces should stand, when not in the middle of the cell."""
    schematic: bool = False


def ground_of(board: Board[Territory], seas: frozenset[str]) -> Ground:
    places = sites.given_places(board)
    if places is None:
        return _island(board, sites.laid_out(board), schematic=True)
    backdrop = backdrop_for(board.backdrop, [*places.values()], [at for key, at in places.items() if key not in seas])
    if backdrop is None:
        points = np.array([*places.values()]) * (1, -1)
        return _island(board, points / np.abs(points).max(), schematic=False)
    if backdrop.shapes.keys() >= places.keys():
        return _ready_made(board, backdrop, backdrop.project([*places.values()]))
    return _on_backdrop(board, backdrop, backdrop.project([*places.values()]), seas)


def _ready_made(board: Board[Territory], backdrop: Backdrop, points: Points) -> Ground:
    left, top, right, _ = backdrop.frame.bounds
    scale = _READY_MADE_WIDTH / (right - left)
    unused = [shape for key, shape in backdrop.shapes.items() if key not in board.territories]

    def shown(shape: Shape) -> Shape:
        return shapely.transform(shape, lambda points: (points - (left, top)) * scale)

    return Ground(
        shown(backdrop.frame),
        {key: shown(backdrop.shapes[key]) for key in board.territories},
        shown(backdrop.beyond | (backdrop.land & shapely.union_all(unused))),
        {key: ((x - left) * scale, (y - top) * scale) for key, (x, y) in backdrop.coasts.items()},
        _by_key(board, (points - (left, top)) * scale),
    )


def _on_backdrop(board: Board[Territory], backdrop: Backdrop, points: Points, seas: frozenset[str]) -> Ground:
    spacing, reach = (float(np.interp(len(points), _TOWN_COUNTS, found)) for found in (_TOWN_SPACINGS, _TOWN_REACHES))
    scale = _scale(points, spacing)
    points = sites.spread(points * scale, spacing / 2)
    whole, land, beyond = (
        shapely.transform(shape, lambda found: found * scale)
        for shape in (backdrop.frame, backdrop.land, backdrop.beyond)
    )
    extent: Shape = MultiPoint(points).convex_hull.buffer(reach)
    frame = _frame((extent.buffer(20).envelope & whole) | MultiPoint(points).buffer(40))
    origin = frame.bounds[:2]
    frame, land, beyond, extent = (
        shapely.transform(shape, lambda found: found - origin) for shape in (frame, land, beyond, wavy(extent))
    )
    at = _by_key(board, points - origin)
    towns = {key: place for key, place in at.items() if key not in seas}
    # A town abroad takes in the country round it, and one off the coast stands on an islet.
    outside = [Point(place) for place in towns.values() if land.distance(Point(place)) > 8]
    gained = [wavy(town.buffer(reach / 2)) & beyond | wavy(town.buffer(26)) for town in outside]
    played = merged([land & extent, *gained]) & frame
    cells = _shared_out(board, played, towns)
    cells |= _shared_out(board, (extent & frame) - merged([land, beyond, played]), {k: at[k] for k in at if k in seas})
    return Ground(frame, cells, (merged([land, beyond]) & frame) - played.buffer(-1))


def _island(board: Board[Territory], points: Points, *, schematic: bool) -> Ground:
    spacing = float(np.interp(len(points), *_ISLAND_SPACING))
    points = sites.spread(points * _scale(points, spacing), spacing * 0.6)
    reach = spacing * 0.62
    frame = _frame(MultiPoint(points).buffer(reach + 44))
    origin = frame.bounds[:2]
    at = _by_key(board, points - origin)
    roads = [LineString([at[one], at[other]]) for one, other in _borders(board)]
    long = [road for road in roads if 1.7 * reach < road.length < 6 * reach][: 4 * len(at)]
    land = shapely.union_all([shape.buffer(reach, quad_segs=5) for shape in (*map(Point, at.values()), *long)])
    land = shapely.union_all([Polygon(part.exterior) for part in polygons(land.buffer(reach).buffer(-reach))])
    # Bent at a third of its size, the coast gets bays and capes as well as the borders' small waves.
    coast = wavy(shapely.transform(wavy(shapely.transform(land, lambda found: found / 3)), lambda found: found * 3))
    frame = shapely.transform(frame, lambda found: found - origin)
    return Ground(frame, _shared_out(board, coast, at), schematic=schematic)


def _scale(points: Points, spacing: float) -> float:
    size = max(float(np.ptp(points, axis=0).max()), 1e-9)
    return min(spacing / sites.spacing(points), _LARGEST_SIZE / size)


def _frame(content: Shape) -> Shape:
    left, top, right, bottom = content.bounds
    wider = max(0, max(_SMALLEST_SIZE[0], (bottom - top) / 2) - (right - left)) / 2
    taller = max(0, _SMALLEST_SIZE[1] - (bottom - top)) / 2
    return shapely.box(round(left - wider), round(top - taller), round(right + wider), round(bottom + taller))


def _by_key(board: Board[Territory], points: Points) -> dict[str, XY]:
    return {key: (x, y) for key, (x, y) in zip(board.territories, points.tolist(), strict=True)}


def _borders(board: Board[Territory]) -> list[tuple[str, str]]:
    return [(key, other) for key, land in board.territories.items() for other in land.borders if key < other]


def _shared_out(board: Board[Territory], ground: Shape, at: Mapping[str, XY]) -> dict[str, Shape]:
    """Two neighbours whose cells barely meet each get a second seed towards the other, if nothing is in the way."""
    cells = _filled(divide(ground, {key: [place] for key, place in at.items()}), at)
    edges = common_edges(cells)
    roads = {pair(*ends): LineString([at[end] for end in ends]) for ends in _borders(board) if set(ends) <= at.keys()}
    weak = [ends for ends in roads if ends not in edges or edges[ends].length < _CLEAR_EDGE]
    seeds = {key: [place] for key, place in at.items()}
    tree, towns = shapely.STRtree([*roads.values()]), shapely.STRtree([Point(place) for place in at.values()])
    for one, other in weak[: 2 * len(at)]:
        road = roads[one, other]
        clear = len(towns.query(road, "dwithin", road.length * 0.26)) == 2 and not tree.query(road, "crosses").size
        if clear and ground.contains(road.centroid):
            seeds[one].append(between(at[one], at[other], 0.2))
            seeds[other].append(between(at[other], at[one], 0.2))
    return _filled(divide(ground, seeds), at) if any(len(found) > 1 for found in seeds.values()) else cells


def _filled(cells: Mapping[str, Shape], at: Mapping[str, XY]) -> dict[str, Shape]:
    """A territory left with no ground, such as a sea placed inland, still gets a spot."""
    return {key: cell if cell.area > 1 else Point(at[key]).buffer(20) for key, cell in cells.items()}
