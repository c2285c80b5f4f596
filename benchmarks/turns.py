"""Movement turns of the board game: those played by people if they are at hand, and otherwise seeded random ones."""

import json
import random
from typing import NamedTuple

from tests.games.diplomacy.tabletop import CLASSIC, random_board, random_orders
from tests.support import SHARED, given

RECORDS = SHARED / "records" / "games.jsonl"


class Turn(NamedTuple):
    """A position's JSON, and the orders given on it, legal or not. Each power is played by someone of the same name."""

    data: dict
    orders: list

    def position(self):
        """A new one each time, with none of its look-ups made yet."""
        return CLASSIC.load(self.data)

    def by_power(self):
        grouped = {}
        for each in self.orders:
            grouped.setdefault(each.author, []).append(each.order)
        return grouped


def turns(amount):
    if RECORDS.exists():
        return [_recorded(json.loads(line)) for line in RECORDS.read_text("utf-8").splitlines()[:amount]]
    return [_random(random.Random(seed)) for seed in range(amount)]


def source():
    return "recorded turns" if RECORDS.exists() else "seeded random boards (no records under NLGM_SHARED)"


def _recorded(record):
    data = {"game": "diplomacy", "players": {power: power for power in record["units"]}, "units": record["units"]}
    position, orders = CLASSIC.load(data), []
    for fields in record["orders"]:
        order = CLASSIC.load_order(fields | {key: fields[key][:3] for key in ("unit", "of") if key in fields})
        orders += given(position.standing[order.unit].power, order)
    return Turn(data, orders)


def _random(rng):
    position = random_board(CLASSIC, rng)
    return Turn(CLASSIC.dump(position), random_orders(position, rng))
