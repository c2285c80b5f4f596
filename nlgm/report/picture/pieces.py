"""What stands in each territory: its landmark and its pieces, in a row above its name."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

import shapely
from shapely import Point

from nlgm.report.picture import symbols
from nlgm.report.picture.atlas import Atlas
from nlgm.report.picture.liveries import NOBODY, Livery
from nlgm.report.picture.shapes import XY, Shape
from nlgm.report.picture.svg import placed
from nlgm.report.scene import Arrow, Piece, Scene

_TOKEN = 28
_ROW = 124
_COASTS = {"NC": "nord", "SC": "sud", "EC": "est", "WC": "ouest"}
_MARKS = {"build": symbols.BUILT, "disband": symbols.DISBANDED}


@dataclass(frozen=True, slots=True)
class Stand:
    """A piece at its place on the page. With `gone`, only the trace of one, for an order to be marked on."""

    piece: Piece
    at: XY
    label: str
    gone: bool

    @property
    def footprint(self) -> Shape:
        x, y = self.at
        return shapely.LineString([self.at, (x + symbols.note_width(self.label), y)]).buffer(15, quad_segs=3)


class Muster:
    """Everything that stands on the map, laid out so that nothing covers anything else."""

    def __init__(self, scene: Scene, atlas: Atlas) -> None:
        self.scene, self.atlas = scene, atlas
        self.stands = dict(self._lined_up())
        self.reached = {atlas.spot(end) for a in scene.arrows for end in (a.origin, a.target, a.helps) if end}
        self.landmarks = {key: self._beside(atlas.spot(key)) for key in scene.landmarks}

    def footprint(self, place: str) -> Shape:
        """What an arrow to this place must stop short of, its name apart."""
        spot, stands = self.atlas.spot(place), self.stands.get(self.atlas.spot(place), ())
        landmark = [Point(self.landmarks[place]).buffer(9, quad_segs=3)] if place in self.landmarks else []
        return shapely.union_all([Point(spot).buffer(4), *landmark, *(stand.footprint for stand in stands)])

    def names(self) -> Iterator[str]:
        """A name with nothing above it rises to the middle of its territory."""
        for key, station in self.atlas.stations.items():
            busy = key in self.landmarks or station.at in self.stands or station.at in self.reached
            yield station.write(rise=0 if busy else 10)

    def draw(self, liveries: Mapping[str, Livery]) -> Iterator[str]:
        yield from (placed(at, symbols.LANDMARKS[self.scene.landmarks[key]]) for key, at in self.landmarks.items())
        for stands in self.stands.values():
            yield from (placed(s.at, _piece(s, liveries.get(s.piece.side, NOBODY))) for s in stands)
        for arrow in self.scene.arrows:
            stand = self._subject(arrow)
            if stand and arrow.kind in ("hold", *_MARKS):
                yield placed(stand.at, _mark(arrow, liveries.get(arrow.side, NOBODY)))

    def _subject(self, arrow: Arrow) -> Stand | None:
        return next((s for s in self.stands.get(self.atlas.spot(arrow.origin), ()) if s.piece.side == arrow.side), None)

    def _lined_up(self) -> Iterator[tuple[XY, list[Stand]]]:
        found: dict[XY, list[tuple[Piece, bool]]] = defaultdict(list)
        for piece in sorted(self.scene.pieces, key=lambda piece: piece.dislodged):
            found[self.atlas.spot(piece.at)].append((piece, False))
        for arrow in self.scene.arrows:
            there = found[self.atlas.spot(arrow.origin)] if arrow.kind in _MARKS else None
            if there is not None and all(piece.side != arrow.side for piece, _ in there):
                there.append((Piece(arrow.origin, arrow.side), True))
        return ((spot, list(self._in_rows(spot, pieces))) for spot, pieces in found.items())

    def _in_rows(self, spot: XY, pieces: Sequence[tuple[Piece, bool]]) -> Iterator[Stand]:
        rows: list[list[tuple[Piece, str, bool]]] = [[]]
        for piece, gone in pieces:
            label = piece.label or self._coast(piece.at)
            if rows[-1] and sum(_width(text) for _, text, _ in rows[-1]) + _width(label) > _ROW:
                rows.append([])
            rows[-1].append((piece, label, gone))
        for level, row in enumerate(rows):
            # A dislodged piece stands aside, and leaves the middle to the victor.
            x = spot[0] - max(_TOKEN, sum(_width(label) for piece, label, _ in row if not piece.dislodged)) / 2
            for piece, label, gone in row:
                yield Stand(piece, (x + _TOKEN / 2, spot[1] - level * (_TOKEN + 1)), label, gone)
                x += _width(label)

    def _coast(self, place: str) -> str:
        """The name of a piece's coast, when the map has no spot for it."""
        coast = place.removeprefix(self.atlas.territory(place)).lstrip("/")
        return "" if place in self.atlas.ground.coasts else _COASTS.get(coast, coast)

    def _beside(self, spot: XY) -> XY:
        x = self.stands[spot][0].at[0] - 24 if spot in self.stands else spot[0] - 18 * (spot in self.reached)
        return x, spot[1] + 3


def _width(label: str) -> float:
    return _TOKEN + symbols.note_width(label)


def _piece(stand: Stand, livery: Livery) -> str:
    if stand.gone:
        return symbols.ghost(livery)
    token = symbols.token(stand.piece.kind, livery)
    note = stand.label and placed((_TOKEN / 2 - 1 + symbols.note_width(stand.label) / 2, 0), symbols.note(stand.label))
    return note + token + (placed((10, -11), symbols.DISLODGED) if stand.piece.dislodged else "")


def _mark(arrow: Arrow, livery: Livery) -> str:
    """An order that goes nowhere is marked on its piece."""
    mark = placed((10, -11), _MARKS[arrow.kind]) if arrow.kind in _MARKS else symbols.held(livery)
    note = arrow.label and placed((0, -27), symbols.note(arrow.label))
    return mark + (placed((-11, -11), symbols.FAILED) if arrow.failed else "") + note
