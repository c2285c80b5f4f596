"""Plane geometry that the rest of the drawing shares. Lengths are in pixels, with y running down."""

from collections.abc import Iterable, Mapping, Sequence

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely import LineString, MultiPoint, MultiPolygon, Polygon
from shapely.geometry.base import BaseGeometry, BaseMultipartGeometry

Shape = BaseGeometry
XY = tuple[float, float]
Points = NDArray[np.float64]
Pair = tuple[str, str]

_SEAM = 0.4
_SHORTEST_EDGE = 2.5
# Each wave's number along x and y, and its height. Together they stay too gentle to fold the plane.
_WAVES = ((0.021, 0.052, 3.2), (0.083, -0.047, 1.5), (-0.09, 0.17, 0.8), (0.31, 0.13, 0.4))


def pair(one: str, other: str) -> Pair:
    return (one, other) if one < other else (other, one)


def between(start: XY, end: XY, share: float) -> XY:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def polygons(shape: Shape) -> list[Polygon]:
    return [part for part in _parts(shape) if isinstance(part, Polygon)]


def lines(shape: Shape) -> list[LineString]:
    return [part for part in _parts(shape) if isinstance(part, LineString)]


def _parts(shape: Shape) -> list[Shape]:
    if isinstance(shape, BaseMultipartGeometry):
        return [part for member in shape.geoms for part in _parts(member)]
    return [] if shape.is_empty else [shape]


def largest(shape: Shape) -> Polygon:
    return max(polygons(shape), key=lambda part: part.area)


def merged(shapes: Iterable[Shape]) -> Shape:
    """One shape, without the hairline seams that rounding leaves between neighbours."""
    return shapely.union_all([shape.buffer(_SEAM, quad_segs=1) for shape in shapes]).buffer(-_SEAM, quad_segs=1)


def wavy(shape: Shape) -> Shape:
    """As if drawn by hand. The whole plane is bent, so that neighbours keep their common edge."""

    def bend(points: Points) -> Points:
        x, y = points.T
        across = sum(height * np.sin(a * x + b * y) for a, b, height in _WAVES)
        down = sum(height * np.cos(b * x - a * y) for a, b, height in _WAVES)
        return np.column_stack([x + across, y + down])

    return shapely.make_valid(shapely.transform(shape.segmentize(6), bend))


def divide(ground: Shape, seeds: Mapping[str, Sequence[XY]]) -> dict[str, Shape]:
    """The ground shared out: each place goes to the territory with the nearest seed."""
    owner = {point: key for key, points in seeds.items() for point in points}
    if len(seeds) < 2:
        return dict.fromkeys(seeds, ground)
    frame = ground.envelope.buffer(30, join_style="mitre")
    tiles = shapely.get_parts(shapely.voronoi_polygons(MultiPoint(list(owner)), extend_to=frame))
    keys = list(owner.values())
    found: dict[str, list[Shape]] = {key: [] for key in seeds}
    for seed, tile in shapely.STRtree(tiles).query(shapely.points(list(owner)), "intersects").T:
        found[keys[seed]].append(shapely.make_valid(tiles[tile]) & frame)
    shapely.prepare(ground)
    cells = {key: wavy(shapely.union_all(parts)) for key, parts in found.items()}
    return _without_strays({key: cell if ground.contains(cell) else cell & ground for key, cell in cells.items()})


def _without_strays(cells: dict[str, Shape]) -> dict[str, Shape]:
    """A scrap cut off from its territory by a bay joins the territory that it lies against."""
    parts = {key: sorted(polygons(cell), key=lambda part: -part.area) for key, cell in cells.items()}
    kept = {key: found[:1] for key, found in parts.items()}
    keys = [key for key in kept if kept[key]]
    tree = shapely.STRtree([kept[key][0] for key in keys])
    for key, found in parts.items():
        for scrap in found[1:]:
            rim = scrap.buffer(_SEAM)
            touched = [keys[n] for n in tree.query(rim, "intersects")]
            kept[max(touched, key=lambda other: (kept[other][0] & rim).area, default=key)].append(scrap)
    return {key: merged(found) if len(found) > 1 else MultiPolygon(found) for key, found in kept.items()}


def common_edges(cells: Mapping[str, Shape]) -> dict[Pair, Shape]:
    """The line along which two cells touch, for those that share more than a corner."""
    keys = list(cells)
    outlines = np.array([cells[key].boundary for key in keys])
    rims = shapely.buffer(list(cells.values()), _SEAM, quad_segs=1)
    ones, others = shapely.STRtree(outlines).query(rims, "intersects")
    ones, others = ones[ones < others], others[ones < others]
    edges = shapely.line_merge(shapely.intersection(outlines[ones], rims[others]))
    found = zip(ones, others, edges, strict=True)
    return {pair(keys[one], keys[other]): edge for one, other, edge in found if edge.length >= _SHORTEST_EDGE}
