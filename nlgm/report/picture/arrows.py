"""Orders as arrows. The kind shows in the line and its tip, and a failure in a cross: never in colour alone."""

import math
from collections.abc import Mapping

import shapely
from shapely import LineString, Point
from shapely.ops import substring

from nlgm.report.picture import symbols
from nlgm.report.picture.atlas import Atlas
from nlgm.report.picture.liveries import NOBODY, Livery
from nlgm.report.picture.pieces import Muster
from nlgm.report.picture.shapes import XY, between, lines
from nlgm.report.picture.svg import INK, circle, path, placed, traced
from nlgm.report.scene import Arrow

_HEAD = "M0,0 -14,-7.5 -11,0 -14,7.5Z"
# For each kind: the width of its line, its dashes, its tip, and how far short of the end the line stops.
_STYLES = {
    "move": (3.8, None, _HEAD, 9),
    "battle": (3.8, None, _HEAD, 9),
    "retreat": (3.4, "0.1 6.5", _HEAD, 9),
    "support": (2, "5 6", "M-1,-7.5H-5V7.5H-1Z", 4),
    "convoy": (2, "11 5 0.1 5", "M0,0 -6,-5 -12,0 -6,5Z", 10),
}
_SHORTEST = 38
_BEND = 0.13


def draw_arrows(muster: Muster, liveries: Mapping[str, Livery]) -> tuple[list[str], list[str]]:
    """The lines, to go under names and pieces, and their badges, to go over everything."""
    scene, atlas = muster.scene, muster.atlas
    names = shapely.STRtree([shapely.box(*station.name_box) for station in atlas.stations.values()])
    drawn: list[str] = []
    badges: list[tuple[XY, str]] = []
    moves = {_route(a.origin, a.target, atlas): a for a in scene.arrows if a.kind == "move" and a.target}
    for arrow in sorted(scene.arrows, key=lambda arrow: (arrow.kind in ("move", "battle"), not arrow.failed)):
        if arrow.kind not in _STYLES:
            continue
        line = _course(arrow, muster, moves)
        if line is not None:
            drawn.append(stroke(arrow.kind, line, liveries.get(arrow.side, NOBODY), failed=arrow.failed))
        badges += _badges(arrow, line, muster, names, [at for at, _ in badges])
    return drawn, [placed(at, badge) for at, badge in badges]


def stroke(kind: str, line: LineString, livery: Livery, *, failed: bool = False) -> str:
    width, dashes, tip, short = _STYLES[kind]
    colour, width = (symbols.WHITE, width * 0.6) if failed else (livery.colour, width)
    d = traced(substring(line, 0, max(line.length - short, 0.1)))
    start, before, end = _at(line, 0), _at(line, max(line.length - 10, 0)), _at(line, line.length)
    angle = math.degrees(math.atan2(end[1] - before[1], end[0] - before[0]))
    return "".join(
        [
            path(d, stroke=INK, width=width + 2.2, stroke_dasharray=dashes),
            placed(start, circle(3.6, livery.colour, INK, 1.1)) if tip == _HEAD else "",
            path(d, stroke=colour, width=width, stroke_dasharray=dashes),
            placed(end, path(tip, livery.colour, INK, 1.2), angle=angle),
        ]
    )


def _route(origin: str, target: str, atlas: Atlas) -> tuple[str, str]:
    return atlas.territory(origin), atlas.territory(target)


def _course(arrow: Arrow, muster: Muster, moves: Mapping[tuple[str, str], Arrow]) -> LineString | None:
    """A support or a convoy ends on the move that it helps, or else on the piece that it helps."""
    atlas, goal = muster.atlas, arrow.helps or arrow.target
    if goal is None or atlas.spot(goal) == atlas.spot(arrow.origin):
        return None
    if not (arrow.helps and arrow.target) or atlas.spot(arrow.helps) == atlas.spot(arrow.target):
        return _towards(arrow.origin, goal, muster)
    move = moves.get(_route(arrow.helps, arrow.target, atlas))
    helped = _towards(move.origin if move else arrow.helps, (move and move.target) or arrow.target, muster)
    start = atlas.spot(arrow.origin)
    share = min(max(helped.project(Point(start), normalized=True), 0.3), 0.62)
    return _curve(start, _at(helped, helped.length * share))


def _towards(origin: str, target: str, muster: Muster) -> LineString:
    """It stops at the target's pieces or name, under which its tip would be lost."""
    atlas, pieces = muster.atlas, muster.footprint(target)
    line = _curve(atlas.spot(origin), atlas.spot(target))
    for obstacle in (pieces | shapely.box(*atlas.stations[atlas.territory(target)].name_box), pieces):
        entry = min((line.project(Point(part.coords[0])) for part in lines(line & obstacle)), default=0)
        if entry > (_SHORTEST if obstacle is not pieces else _SHORTEST / 2):
            return LineString(substring(line, 0, entry).coords)
    return line


def _curve(start: XY, end: XY) -> LineString:
    """Always bent to the same hand, so that two opposite moves do not hide each other."""
    x, y = between(start, end, 0.5)
    bend = (x + (end[1] - start[1]) * _BEND, y - (end[0] - start[0]) * _BEND)
    return LineString([between(between(start, bend, n / 16), between(bend, end, n / 16), n / 16) for n in range(17)])


def _at(line: LineString, distance: float) -> XY:
    point = line.interpolate(distance)
    return point.x, point.y


def _badges(
    arrow: Arrow, line: LineString | None, muster: Muster, names: shapely.STRtree, taken: list[XY]
) -> list[tuple[XY, str]]:
    shown = [symbols.BATTLE] * (arrow.kind == "battle") + [symbols.FAILED] * arrow.failed
    shown += [symbols.note(arrow.label)] if arrow.label else []
    if not shown:
        return []
    origin = muster.footprint(arrow.origin)
    spots = _spots_along(line) if line else [(muster.atlas.spot(arrow.origin)[0], origin.bounds[1] - 11)]
    room = 26 if arrow.label else 14
    free = [spot for spot in spots if all(math.dist(spot, other) > room for other in taken)] or spots
    clear = (at for at in free if not names.query(Point(at), "dwithin", 6).size and origin.distance(Point(at)) > 3)
    x, y = next(clear, free[0])
    return [((x, y - 20 * n), badge) for n, badge in enumerate(shown)]


def _spots_along(line: LineString) -> list[XY]:
    """Where a badge may go, best first: near the middle of the line, then beside it."""
    x, y = middle = _at(line, max(min(line.length * 0.58, line.length - 18), 0))
    along = [_at(line, line.length * n / 12) for n in range(2, 12) if line.length * (1 - n / 12) > 15]
    beside = [
        (x + reach * math.cos(n * math.pi / 4), y + reach * math.sin(n * math.pi / 4))
        for reach in (13, 27)
        for n in range(8)
    ]
    return [middle, *sorted(along, key=lambda spot: math.dist(spot, middle)), *beside]
