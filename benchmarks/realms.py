"""Made-up games of `rr`, of any size: a grid of towns, a GA in every third one, and posts that order them about."""

from math import isqrt

from benchmarks import wordings
from tests.games.diplomacy.tabletop import RR, random_orders

_SYLLABLES = [head + tail for head in ("b", "ch", "d", "gr", "l", "m", "p", "r", "tr", "v") for tail in "aiou"]
_ENDINGS = ("ville", "court", "gnac", "mont", "lieu")


def realm(territories, players, rng):
    """A position's JSON. Its towns have new names each time, so nothing about it is in a cache."""
    names = {}
    while len(names) < territories:
        names["".join([*rng.choices(_SYLLABLES, k=3), rng.choice(_ENDINGS)]).title()] = None
    width = isqrt(territories)
    grid = {divmod(index, width): name for index, name in enumerate(names)}
    lands = {name: {"at": [x, y], "borders": _around(grid, x, y)} for (x, y), name in grid.items()}
    manned = list(names)[::3]
    units = {
        f"Camp {n + 1}": manned[n * len(manned) // players : (n + 1) * len(manned) // players] for n in range(players)
    }
    seats = {f"Joueur {n}": power for n, power in enumerate(units, 1)}
    return {"game": "rr", "map": {"territories": lands}, "players": seats, "units": units}


def _around(grid, x, y):
    steps = ((0, 1), (1, 0), (0, -1), (-1, 0), (1, 1), (-1, -1))
    return [grid[x + dx, y + dy] for dx, dy in steps if (x + dx, y + dy) in grid]


def posts_on(data, rng):
    """One post in free French from each player who has orders to give."""
    position, orders = RR.load(data), {}
    for each in random_orders(position, rng) if position.phase == "movement" else ():
        orders.setdefault(each.author, []).append(each.order)
    return [{"author": author, "text": wordings.free(position, own, rng)} for author, own in orders.items()]
