"""Turns played by people, replayed on ready-made orders."""

import json

from nlgm.games.dice import Dice
from tests.games.diplomacy.tabletop import CLASSIC, RR
from tests.support import given, outside


def records():
    return [json.loads(line) for line in outside("records/games.jsonl").read_text("utf-8").splitlines()]


def replayed(game, record, unit_name, place_name, **fields):
    """Whether the units that are not dislodged end where the record has them."""

    def board(units):
        return {power: sorted(map(unit_name, listed)) for power, listed in units.items()}

    players = {power: power for power in record["units"]}
    position = game.load(
        {"players": players, "units": board(record["units"]), "options": {"preset": "classique"}, **fields}
    )
    owners = {unit[2:5]: power for power, units in record["units"].items() for unit in units}
    orders = []
    for data in record["orders"]:
        places = {
            key: place_name(data[key] if key == "to" else data[key][:3])
            for key in ("unit", "of", "to")
            if data.get(key)
        }
        orders += given(owners[data["unit"][:3]], game.load_order(data | places))
    after = game.resolve(position, orders, Dice("record"), force=True).after
    return {power: sorted(units) for power, units in after.units.items() if units} == board(record["after"])


def test_the_600_recorded_turns_are_reproduced():
    turns = records()
    assert len(turns) == 600
    assert [turn["id"] for turn in turns if not replayed(CLASSIC, turn, str, str)] == []


def test_the_358_overland_turns_are_reproduced_as_rr():
    land = json.loads(outside("boards/europe-land.json").read_text("utf-8"))
    europe = CLASSIC.load({"players": {}, "units": {}}).board

    def name(place):
        return europe.name_of(place[:3])

    def is_overland(order):
        if order["type"] != "move":
            return order["type"] != "convoy"
        return not order.get("via_convoy") and name(order["to"]) in land["territories"][name(order["unit"])]["borders"]

    turns = [turn for turn in records() if all(map(is_overland, turn["orders"]))]
    assert len(turns) == 358
    assert [turn["id"] for turn in turns if not replayed(RR, turn, lambda unit: name(unit[2:]), name, map=land)] == []
