"""The rules alone and the whole road, beside the `diplomacy` package on the same turns.

The first turns only warm each process up, so no timed turn has been seen before. The contenders take the turns
in short heats, one after the other, which keeps the ratios fair on a machine whose speed varies.
"""

import gc
import http.client
import json
import random
from collections import defaultdict
from contextlib import closing
from functools import partial
from statistics import mean
from tempfile import TemporaryDirectory

import diplomacy

import nlgm
from benchmarks import wordings
from benchmarks.clocks import cpu_time, wall_time
from benchmarks.figures import Figure, beside, duration, scaled
from benchmarks.turns import source, turns
from nlgm.games.dice import Dice
from tests.games.diplomacy.tabletop import CLASSIC
from tests.games.diplomacy.test_oracle import ENGLISH, notation
from tests.servers import Server

WARM_UP, TIMED, HEAT = 100, 500, 20
EXACT, FREE = "the rules' exact format", "free French"
TARGETS = {EXACT: (1, 2), FREE: (None, None)}
"""Free French goes through the whole reader, which `checks` holds to 5 ms a post. A turn has five or six posts."""


def measure(share):
    warm_up = scaled(WARM_UP, share)
    played, samples = turns(warm_up + scaled(TIMED, share)), defaultdict(list)
    with (
        TemporaryDirectory() as home,
        Server(home) as server,
        closing(http.client.HTTPConnection("127.0.0.1", server.port)) as connection,
    ):
        for start in range(0, len(played), HEAT):
            for name, values in _heat(played[start : start + HEAT], connection, random.Random(start)):
                samples[name] += values
                # No contender pays for searching another's garbage, or our vocabularies.
                gc.collect()
                gc.freeze()
    gc.unfreeze()
    means = {name: mean(values[warm_up:]) for name, values in samples.items()}
    theirs, timed = means["package"], len(played) - warm_up
    yield Figure(f"The `diplomacy` package, a turn of ready-made orders; {timed} {source()}", duration(theirs))
    yield beside("Our rules alone, on the same orders", means["rules"], theirs, 0.2)
    for wording, (alone, served) in TARGETS.items():
        yield beside(f"From posts in {wording} to result and summary", means[wording], theirs, alone)
        yield beside("… through HTTP", means[wording, "http"], means["package", "wall"], served)
        yield Figure("… orders played as they were given", f"{means[wording, 'read']:.1%}")


def _heat(played, connection, rng):
    """Each contender's times on these turns. What is not timed is made ready beforehand."""
    rules = [partial(CLASSIC.resolve, turn.position(), turn.orders, Dice("bench"), force=True) for turn in played]
    yield "package", list(map(cpu_time, [*map(_their_turn, played)]))
    yield "rules", list(map(cpu_time, rules))
    yield ("package", "wall"), list(map(wall_time, [*map(_their_turn, played)]))
    for year, wording, write in ((1901, EXACT, wordings.exact), (1902, FREE, partial(wordings.free, rng=rng))):
        # In another year, the position is not one that has just been loaded.
        calls = [
            {"position": turn.data | {"year": year}, "posts": _posts(turn, write), "force": True} for turn in played
        ]
        yield wording, [cpu_time(partial(nlgm.adjudicate, **call)) for call in calls]
        answers = []
        yield (wording, "http"), [wall_time(_post, connection, json.dumps(call).encode(), answers) for call in calls]
        yield (wording, "read"), list(map(_share_read, played, map(json.loads, answers)))


def _posts(turn, write):
    position = turn.position()
    return [{"author": power, "text": write(position, orders)} for power, orders in turn.by_power().items()]


def _their_turn(turn):
    """`set_orders` and `process`, with the board already set up."""
    game, position = diplomacy.Game(), turn.position()
    game.clear_units()
    for power, units in position.units.items():
        game.set_units(ENGLISH[power], list(units))
    written = {
        ENGLISH[power]: [notation(position, each) for each in orders] for power, orders in turn.by_power().items()
    }

    def play():
        for power, orders in written.items():
            game.set_orders(power, orders)
        game.process()

    return play


def _post(connection, body, answers):
    connection.request("POST", "/api/v1/adjudicate", body, {"Content-Type": "application/json"})
    answers.append(connection.getresponse().read())


def _share_read(turn, answer):
    """A reader that gave up early would look fast."""
    read = [given["order"] for given in answer["orders"]]
    return mean([each.order.to_json() in read for each in turn.orders] or [1])
