"""Ten times the posts, the territories or the stored turns.

Each case takes a size and gives the work to be measured, on input that no cache has seen.
"""

import os
import random
from functools import partial
from itertools import chain, count, islice
from statistics import median
from tempfile import TemporaryDirectory
from unittest.mock import patch

import nlgm
from benchmarks.clocks import cpu_time, peak_bytes
from benchmarks.figures import Figure, duration, scaled
from benchmarks.realms import posts_on, realm
from nlgm.games.base import PUBLIC
from nlgm.referee.stored import archive, history, orders
from nlgm.report.picture import as_png
from tests.games.diplomacy.tabletop import RR
from tests.stored import Table
from tests.support import position_data

LIMIT, ROUNDS = 12, 3
_rng = random.Random(1)


def measure(share):
    rounds = ROUNDS if share >= 1 else 1
    yield _tenfold("posts in a thread", _thread, scaled(200, share), rounds)
    yield _tenfold("territories, a turn with a GA in every third one", _turn, 10 * scaled(10, share), rounds)
    yield _tenfold("territories, the map as a PNG", _picture, 10 * scaled(10, share), rounds)
    with TemporaryDirectory() as home, patch.dict(os.environ, NLGM_HOME=home, NLGM_DATABASE_URL=""):
        turns = scaled(10, share)
        yield _tenfold("stored turns, played", _playing, turns, rounds)
        tables = {size: _playing(size)() for size in (turns, 10 * turns)}
        yield _tenfold("stored turns, listed and exported", lambda size: partial(_review, tables[size]), turns, rounds)
        yield _tenfold("stored turns, a player's check", lambda size: partial(_check, tables[size]), turns, rounds)


def _tenfold(what, case, size, rounds):
    case(size)()
    pairs = [(cpu_time(case(size)), cpu_time(case(10 * size))) for _ in range(rounds)]
    small, large = map(median, zip(*pairs, strict=True))
    memory = peak_bytes(case(10 * size)) / peak_bytes(case(size))
    shown = f"{duration(small)} to {duration(large)}: {large / small:.1f} × the time, {memory:.1f} × the memory"
    met = max(large / small, memory) <= LIMIT
    return Figure(f"From {size:,} to {10 * size:,} {what}", shown, f"at most {LIMIT} ×", met)


def _thread(size):
    data = position_data("rr-1452")
    posts = list(islice(chain.from_iterable(posts_on(data, _rng) for _ in count()), size))
    return partial(nlgm.adjudicate, data, posts, force=True)


def _turn(size):
    data = realm(size, 5, _rng)
    posts = posts_on(data, _rng)
    # Writing the posts has loaded the map: under another name, it is loaded again.
    return partial(nlgm.adjudicate, data | {"map": data["map"] | {"name": "Essai"}}, posts, force=True)


def _picture(size):
    return partial(as_png, RR.scene(RR.load(realm(size, 5, _rng)), PUBLIC))


def _playing(size):
    """With no centres to take, a game never ends. Its posts are written beforehand, by a stateless rehearsal."""
    start = data = realm(30, 5, _rng)
    threads = []
    for _ in range(size):
        threads.append(posts_on(data, _rng))
        data = nlgm.adjudicate(data, threads[-1], force=True)["position"]

    def play():
        table, ids = Table(position=start), count()
        for posts in threads:
            table.post(*((next(ids), post["author"], post["text"]) for post in posts))
            table.resolve(force=True)
        return table

    return play


def _review(table):
    history.past_turns(table.public)
    archive.export_game(table.mj)


def _check(table):
    orders.check(table["Joueur 1"], "Tous mes GA restent sur place.")
