"""The map under the pieces: sea, land, owners' colours, borders and what crosses them."""

import math
from collections import defaultdict
from collections.abc import Iterator, Mapping

from shapely import LineString

from nlgm.report.picture.atlas import Atlas
from nlgm.report.picture.liveries import LAND, NOBODY, Livery
from nlgm.report.picture.shapes import XY, Pair, Shape, lines, merged, pair
from nlgm.report.picture.svg import INK, PAPER, circle, path, placed, tag, traced
from nlgm.report.picture.symbols import BRIDGE
from nlgm.report.scene import Scene

SEA = "#c3dce8"
_BEYOND = "#dcd8cb"
_COAST = "#4f6470"
_HILLS = path("M-9,5 -3,-7 1,0 4,-4 9,5Z", "#a08f76", INK, 1) + path("M-3,-6.2 -1.5,4.5H3.5Z", "#5d5040")
HATCHING = tag(
    "pattern",
    path("M0,0H6V6H0Z", "#aaa49a") + path("M-1,1 1,-1M0,6 6,0M5,7 7,5", stroke="#6b655d", width=1.3),
    id="nlgm-impassable",
    width=6,
    height=6,
    patternUnits="userSpaceOnUse",
)


def impassable(d: str) -> str:
    return path(d, "url(#nlgm-impassable)", INK, 1)


def barrier(edge: Shape) -> str:
    """A range of hills along the whole edge."""
    peaks = []
    for line in lines(edge):
        count = max(1, round(line.length / 13))
        peaks += [line.interpolate((n + 0.5) / count, normalized=True) for n in range(count)]
    drawn = [placed((peak.x, peak.y), _HILLS) for peak in sorted(peaks, key=lambda peak: peak.y)]
    return "".join([path(traced(edge), stroke=INK, width=2.4), *drawn])


def river(d: str) -> str:
    return path(d, stroke="#2f6fa3", width=7) + path(d, stroke="#8cc4ea", width=4.4)


def link(start: XY, end: XY) -> str:
    d = traced(LineString([start, end]))
    ends = "".join(placed(at, circle(3, INK, PAPER, 1)) for at in (start, end))
    return (
        path(d, stroke=PAPER, width=4, stroke_opacity=0.7)
        + path(d, stroke=INK, width=1.6, stroke_dasharray="1 3.5")
        + ends
    )


def draw_terrain(scene: Scene, atlas: Atlas, liveries: Mapping[str, Livery]) -> Iterator[str]:
    land, beyond = traced(atlas.land), traced(atlas.ground.beyond)
    yield path(traced(atlas.ground.frame), SEA)
    shores = traced(atlas.land.simplify(2)) + traced(atlas.ground.beyond.simplify(2))
    for width in (22, 13, 6):
        yield path(shores, stroke="#ffffff", width=width, stroke_opacity=0.17)
    seas = "".join(d for ends, d in atlas.traced_edges.items() if scene.seas.issuperset(ends))
    yield path(beyond, _BEYOND, "#9aa5a6", 0.8)
    yield path(land, LAND)
    yield from _realms(scene, atlas, liveries)
    yield path(seas, stroke="#5f8fae", width=1.2)
    yield path(
        "".join(d for ends, d in atlas.traced_edges.items() if scene.seas.isdisjoint(ends)), "none", "#5c5041", 1.15
    )
    yield impassable("".join(traced(cell) for key, cell in atlas.ground.cells.items() if key not in scene.board.graph))
    yield path(land, stroke=_COAST, width=1.4)
    yield from map(barrier, atlas.barriers.values())
    yield from (link(*_ends(line)) for line in atlas.links.values())
    yield river("".join(traced(line) for ends in scene.rivers for line in _crossing(atlas, ends)))
    for ends in scene.bridges:
        yield from map(_bridge, _crossing(atlas, ends)[:1])


def _realms(scene: Scene, atlas: Atlas, liveries: Mapping[str, Livery]) -> Iterator[str]:
    """Each side's lands in its tint, edged inside with its full colour as in an old atlas."""
    held: dict[str, list[str]] = defaultdict(list)
    for key, side in scene.owners.items():
        held[side].append(key)
    for side, keys in held.items():
        livery, realm = liveries.get(side, NOBODY), merged(atlas.ground.cells[key] for key in keys)
        yield livery.paint(traced(realm))
        yield path(traced(realm.buffer(-2, quad_segs=2)), stroke=livery.colour, width=4, stroke_opacity=0.75)


def _ends(line: LineString) -> tuple[XY, XY]:
    (x, y), (to_x, to_y) = line.coords[0], line.coords[-1]
    return (x, y), (to_x, to_y)


def _crossing(atlas: Atlas, ends: Pair) -> list[LineString]:
    """What is crossed between two territories, longest first: their common edge, or a stroke across their link."""
    if line := atlas.links.get(pair(*ends)):
        (x, y), (to_x, to_y) = _ends(line)
        angle, middle = math.atan2(to_y - y, to_x - x), line.centroid
        return [LineString([(middle.x - n * math.sin(angle), middle.y + n * math.cos(angle)) for n in (-14, 14)])]
    return sorted(lines(atlas.edges.get(pair(*ends), LineString())), key=lambda part: -part.length)


def _bridge(line: LineString) -> str:
    before, middle, after = (line.interpolate(share, normalized=True) for share in (0.42, 0.5, 0.58))
    along = math.degrees(math.atan2(after.y - before.y, after.x - before.x))
    return placed((middle.x, middle.y), BRIDGE, angle=along + 90)
