"""Where each territory lies: at its coordinates or, failing those, where its borders suggest."""

import networkx as nx
import numpy as np

from nlgm.boards.model import Board, Territory
from nlgm.report.picture.shapes import XY, Points, distances

_GOLDEN_ANGLE = 2.39996
_PIVOTS = 60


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
    graph = nx.Graph({index[key]: [index[other] for other in land.borders] for key, land in board.territories.items()})
    steps = np.full((len(index), len(index)), -1, dtype=np.float32)
    for origin, reached in nx.all_pairs_shortest_path_length(graph):
        steps[origin, list(reached)] = list(reached.values())
    steps[steps < 0] = steps.max() / 2 + 1
    points = (_first_guess(steps) + 0.2 * _scatter(len(index))).astype(np.float32)
    weights = np.divide(1, steps**2, out=np.zeros_like(steps), where=steps > 0)
    total, wanted = np.maximum(weights.sum(axis=1, keepdims=True), 1e-9), weights * steps
    for _ in range(min(400, 20_000 // len(index))):
        push = wanted / np.maximum(distances(points), 1e-4)
        points = (weights @ points + push.sum(axis=1, keepdims=True) * points - push @ points) / total
    return np.asarray(points, dtype=float)


def spacing(points: Points) -> float:
    """The usual distance from a point to its nearest neighbour."""
    apart = distances(points)
    nearest = np.where(apart > 0, apart, np.inf).min(axis=1)
    return float(np.median(nearest)) if np.isfinite(nearest).all() else 1


def spread(points: Points, gap: float) -> Points:
    """Points closer than `gap` pushed apart, so that every territory has room."""
    points = points + 0.01 * _scatter(len(points))
    for _ in range(min(80, 20_000 // len(points))):
        apart = distances(points)
        np.fill_diagonal(apart, gap)
        if apart.min() > 0.95 * gap:
            break
        push = np.maximum(gap - apart, 0) / np.maximum(apart, 1e-6)
        crowd = np.sqrt(np.maximum((push > 0).sum(axis=1, keepdims=True), 1))
        points = points + 0.5 * (push.sum(axis=1, keepdims=True) * points - push @ points) / crowd
    return points


def _first_guess(steps: Points) -> Points:
    """The two main axes of the distances to a few pivots, the longer one across the page."""
    squares = steps[:, :: max(1, len(steps) // _PIVOTS)].astype(float) ** 2
    centred = squares - squares.mean(axis=0) - squares.mean(axis=1, keepdims=True) + squares.mean()
    axes, strengths, _ = np.linalg.svd(centred, full_matrices=False)
    points = np.zeros((len(steps), 2))
    points[:, : len(strengths)] = (axes * np.sqrt(strengths))[:, :2]
    points *= np.where(points[0] > 0, -1, 1)
    return points * steps.max() / max(float(np.ptp(points)), 1e-9)


def _scatter(count: int) -> Points:
    """Small offsets, all different and the same on every run, that part points lying on one spot."""
    turns = np.arange(count)
    reach = np.sqrt((turns + 1) / count)
    return np.column_stack([reach * np.cos(turns * _GOLDEN_ANGLE), reach * np.sin(turns * _GOLDEN_ANGLE)])
