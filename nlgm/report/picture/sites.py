"""Where each territory lies: at its coordinates or, failing those, where its borders suggest."""

from itertools import islice

import networkx as nx
import numpy as np
import shapely

from nlgm.boards.model import Board, Territory
from nlgm.report.picture.shapes import XY, Points

_GOLDEN_ANGLE = 2.39996
_PIVOTS = 40
_ALL_PIVOTS_UP_TO = 160


def given_places(board: Board[Territory]) -> dict[str, XY] | None:
    """The coordinates, with the few that are missing put among their neighbours. `None` if too many are."""
    places = {key: land.at for key, land in board.territories.items() if land.at}
    if len(set(places.values())) < max(2, 0.75 * len(board.territories)):
        return None
    for key, land in board.territories.items():
        if key not in places:
            x, y = np.mean([places[other] for other in land.borders if other in places] or [*places.values()], axis=0)
            places[key] = (x, y)
    return {key: places[key] for key in board.territories}


def laid_out(board: Board[Territory]) -> Points:
    """Points whose distances follow the number of borders to cross, by stress majorisation."""
    index = {key: n for n, key in enumerate(board.territories)}
    graph = nx.from_dict_of_lists({index[k]: [index[o] for o in land.borders] for k, land in board.territories.items()})
    pivots, steps = _from_pivots(graph)
    # A large map is held by its distances to a few pivots, and by those between close neighbours.
    wanted = {
        (n, pivot): length for n, row in enumerate(steps.tolist()) for pivot, length in zip(pivots, row, strict=True)
    }
    if len(pivots) < len(index):
        for n in graph:
            close = islice(nx.single_source_shortest_path_length(graph, n, cutoff=2).items(), _PIVOTS)
            wanted |= {(n, other): length for other, length in close}
    points = _first_guess(steps) + 0.2 * _scatter(len(index))
    return _relaxed(points, {ends: length for ends, length in wanted.items() if length}) if len(index) > 1 else points


def _from_pivots(graph: "nx.Graph[int]") -> tuple[list[int], Points]:
    """Territories as far apart as can be, or all those of a small map, and how far each territory is from them."""
    steps = np.full((len(graph), len(graph) if len(graph) <= _ALL_PIVOTS_UP_TO else _PIVOTS), np.inf)
    pivots = []
    for column in range(steps.shape[1]):
        pivots.append(int(steps.min(axis=1).argmax()))
        reached = nx.single_source_shortest_path_length(graph, pivots[-1])
        steps[list(reached), column] = list(reached.values())
    return pivots, np.where(np.isfinite(steps), steps, steps[np.isfinite(steps)].max() / 2 + 1)


def _relaxed(points: Points, wanted: dict[tuple[int, int], float]) -> Points:
    (ones, others), lengths = np.array([*wanted]).T, np.array([*wanted.values()])
    weights = lengths**-2
    total = np.bincount(ones, weights)
    places = points[:, 0] + 1j * points[:, 1]
    for _ in range(min(300, 4_000_000 // len(wanted))):
        apart = places[ones] - places[others]
        asked = weights * (places[others] + apart * (lengths / np.maximum(np.abs(apart), 1e-6)))
        places = (places + 3 * (np.bincount(ones, asked.real) + 1j * np.bincount(ones, asked.imag)) / total) / 4
    return np.column_stack([places.real, places.imag])


def spacing(points: Points) -> float:
    """The usual distance from a point to its nearest neighbour."""
    spots = np.asarray(shapely.points(points))
    _, nearest = shapely.STRtree(spots).query_nearest(spots, return_distance=True, exclusive=True, all_matches=False)
    return float(np.median(nearest)) if nearest.size else 1


def spread(points: Points, gap: float) -> Points:
    """Points closer than `gap` pushed apart, so that every territory has room."""
    points = points + 0.01 * _scatter(len(points))
    for _ in range(min(80, 20_000 // len(points))):
        spots = np.asarray(shapely.points(points))
        ones, others = shapely.STRtree(spots).query(spots, "dwithin", gap)
        ones, others = ones[ones != others], others[ones != others]
        away = points[ones] - points[others]
        apart = np.hypot(*away.T)
        if apart.min(initial=gap) > 0.95 * gap:
            break
        pushes = away.T * (gap - apart) / np.maximum(apart, 1e-6)
        pushed = np.column_stack([np.bincount(ones, push, len(points)) for push in pushes])
        crowd = np.sqrt(np.maximum(np.bincount(ones, minlength=len(points)), 1))
        points = points + 0.5 * pushed / crowd[:, None]
    return points


def _first_guess(steps: Points) -> Points:
    """The two main axes of the distances to the pivots, the longer one across the page."""
    squares = steps**2
    centred = squares - squares.mean(axis=0) - squares.mean(axis=1, keepdims=True) + squares.mean()
    strengths, axes = np.linalg.eigh(np.einsum("ij,ik->jk", centred, centred))
    found = np.einsum("ij,jk->ik", centred, (axes / np.maximum(strengths, 1e-9) ** 0.25)[:, :-3:-1])
    points = np.zeros((len(steps), 2))
    points[:, : found.shape[1]] = found
    points *= np.where(points[0] > 0, -1, 1)
    return points * (float(steps.max()) / 1.3 / max(float(np.ptp(points)), 1e-9))


def _scatter(count: int) -> Points:
    """Small offsets, all different and the same on every run, that part points lying on one spot."""
    turns = np.arange(count)
    reach = np.sqrt((turns + 1) / count)
    return np.column_stack([reach * np.cos(turns * _GOLDEN_ANGLE), reach * np.sin(turns * _GOLDEN_ANGLE)])
