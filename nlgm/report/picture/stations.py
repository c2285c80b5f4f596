"""Where a territory's name and pieces go: inside its cell, and clear of its neighbours' own."""

from dataclasses import dataclass

import numpy as np
import shapely

from nlgm.boards.model import Board, Territory
from nlgm.report.picture.ground import Ground
from nlgm.report.picture.lettering import Pen
from nlgm.report.picture.shapes import XY, Points, Shape, largest
from nlgm.report.picture.svg import PAPER

LAND_PEN = Pen("medium", 14.5, halo=PAPER)
SEA_PEN = Pen("italic", 15.5, "#28587a", halo="#cfe3ec")
PIECE_RADIUS = 13
_LINE = 14
_ONE_LINE_UP_TO = 92
_LONGEST_LINE = 125
_STEP = 5
_CANDIDATES = 22

Box = tuple[float, float, float, float]


@dataclass(frozen=True, slots=True)
class Station:
    """Pieces stand in a row centred on `at`, and the name is written under them."""

    at: XY
    name: tuple[str, ...]
    pen: Pen

    @property
    def name_box(self) -> Box:
        (x, y), half = self.at, max(map(self.pen.width, self.name)) / 2 + 2
        return x - half, y + PIECE_RADIUS + 1, x + half, y + PIECE_RADIUS + 3 + _LINE * len(self.name)

    @property
    def boxes(self) -> Points:
        """The name, and a piece with a landmark on its left."""
        return np.array([self.name_box, _piece_box(self.at, left=14)])

    def write(self, rise: float = 0) -> str:
        x, y = self.at[0], self.at[1] + PIECE_RADIUS + 9 - rise
        return "".join(self.pen.write(line, (x, y + _LINE * n)) for n, line in enumerate(self.name))


def place_stations(
    board: Board[Territory], ground: Ground, seas: frozenset[str], reserved: list[XY]
) -> dict[str, Station]:
    """The smallest cells choose first, since they have the least choice."""
    cells = ground.cells
    taken = np.array([_piece_box(at) for at in reserved]).reshape(-1, 4)
    stations = {}
    for key in sorted(cells, key=lambda key: cells[key].area):
        pen = SEA_PEN if key in seas else LAND_PEN
        name = (
            f"{key}.\N{NO-BREAK SPACE}{board.name_of(key)}"
            if key.isdecimal() and board.name_of(key) != key
            else board.name_of(key)
        )
        lines = tuple(pen.shortened(line, _LONGEST_LINE) for line in pen.wrapped(name, _ONE_LINE_UP_TO))
        cell = largest(cells[key])
        heart = ground.hearts.get(key) or shapely.maximum_inscribed_circle(cell, 1).coords[0]
        at = _best_spot(cell, np.array(heart) - (0, 8), Station((0, 0), lines, pen).boxes, taken, ground.frame)
        stations[key] = Station(at, lines, pen)
        taken = np.vstack([taken, stations[key].boxes])
    return {key: stations[key] for key in board.territories}


def _piece_box(at: XY, left: float = 0) -> Box:
    return at[0] - PIECE_RADIUS - 2 - left, at[1] - PIECE_RADIUS - 2, at[0] + PIECE_RADIUS + 2, at[1] + PIECE_RADIUS


def _best_spot(cell: Shape, heart: Points, boxes: Points, taken: Points, frame: Shape) -> XY:
    first = boxes + np.tile(heart, 2)
    if shapely.contains(cell, shapely.box(*first.T)).all() and not _overlap(first[None], taken)[0]:
        return float(heart[0]), float(heart[1])
    left, top, right, bottom = cell.bounds
    xs, ys = (
        np.linspace(low, high, min(_CANDIDATES, int((high - low) / _STEP) + 2))
        for low, high in ((left, right), (top, bottom))
    )
    grid = np.stack(np.meshgrid(xs, ys), axis=-1).reshape(-1, 2)
    shapely.prepare(cell)
    spots = np.vstack([heart, grid[shapely.contains_xy(cell, *grid.T)]])
    moved = boxes[None] + np.tile(spots, 2)[:, None]
    near = taken[
        (taken[:, :2] < moved[..., 2:].max((0, 1))).all(1) & (taken[:, 2:] > moved[..., :2].min((0, 1))).all(1)
    ]
    cost = np.hypot(*(spots - heart).T) + 4 * _overlap(moved, near)
    cost -= 4 * _overlap(moved, np.array([frame.bounds]))
    cost += 110 * _share_outside(cell, moved[:, 0]) + 160 * _share_outside(cell, moved[:, 1])
    x, y = spots[cost.argmin()].tolist()
    return x, y


def _overlap(moved: Points, others: Points) -> Points:
    """For each spot, the area that its boxes have in common with the others."""
    low, high = np.maximum(moved[..., None, :2], others[:, :2]), np.minimum(moved[..., None, 2:], others[:, 2:])
    return np.asarray(np.maximum(high - low, 0).prod(axis=-1).sum(axis=(1, 2)))


def _share_outside(cell: Shape, boxes: Points) -> Points:
    across, down = np.tile(np.linspace(0, 1, 4), 2), np.repeat([0.15, 0.85], 4)
    xs = boxes[:, [0]] + (boxes[:, [2]] - boxes[:, [0]]) * across
    ys = boxes[:, [1]] + (boxes[:, [3]] - boxes[:, [1]]) * down
    return np.asarray(1 - shapely.contains_xy(cell, xs, ys).mean(axis=1))
