"""What must hold on any board, and whole games."""

import json
import random
import re
from collections import Counter
from dataclasses import replace

import pytest

from nlgm.games.base import MJ, PUBLIC, Setup
from nlgm.games.dice import Dice
from nlgm.games.diplomacy.orders import Build, Convoy, Disband, Draw, Hold, Move, Resign, Retreat, Support
from nlgm.resolver.verdicts import Note, Reading
from tests.games.diplomacy.tabletop import CLASSIC, RR, random_board, random_orders
from tests.support import given, load

GAMES = pytest.mark.parametrize("game", [RR, CLASSIC], ids=["rr", "diplomacy"])
VARIANTS = [{"preset": "halle"}, {"preset": "classique"}, {"unequal_clash": "standoff"}]


def boards(game, amount=90):
    for seed in range(amount):
        rng = random.Random(seed)
        position = random_board(game, rng, options=VARIANTS[seed % 3])
        yield position, random_orders(position, rng), rng


def publish(game, outcome):
    """Everything that can be asked about a step; its position must load again, which checks one unit a territory."""
    assert game.load(json.loads(json.dumps(game.dump(outcome.after)))) == outcome.after
    for result in game.results(outcome, PUBLIC):
        assert result["message"].endswith((".", "!"))
        assert not re.search(r"  | [,.]|None", result["message"])
    assert game.summary(outcome, Reading()).blocks
    assert game.status(outcome.after, PUBLIC).title in game.step(outcome.after).title
    assert game.outcome_scene(outcome, PUBLIC).sides


@GAMES
def test_a_territory_holds_one_unit_and_none_is_made_or_lost(game):
    for position, orders, _ in boards(game):
        outcome = game.resolve(position, orders, Dice("test"))
        publish(game, outcome)
        left = [unit.power for unit in (*outcome.after.standing.values(), *outcome.after.retreating.values())]
        destroyed = [result["power"] for result in game.results(outcome, PUBLIC) if result["type"] == "destroyed"]
        assert Counter(left + destroyed) == Counter(unit.power for unit in position.standing.values())


@GAMES
def test_the_order_in_which_orders_come_is_irrelevant(game):
    for position, orders, rng in boards(game):
        first, second = (game.resolve(position, rng.sample(orders, len(orders)), Dice("test")) for _ in range(2))
        assert first == second


def any_order(position, rng):
    def place():
        near = [*position.standing, *position.retreating] if rng.random() < 0.6 else []
        return rng.choice(near or [*position.board.territories, *position.board.waters, "Oz", "SPA/XX", "PAR/NC"])

    unit, of, to = place(), place(), place()
    shapes = [
        *(Hold(unit=unit), Move(unit=unit, to=to, via_convoy=rng.random() < 0.2), Retreat(unit=unit, to=to)),
        *(Support(unit=unit, of=of), Support(unit=unit, of=of, to=to), Convoy(unit=unit, of=of, to=to)),
        *(Disband(unit=unit), Build(at=to, kind=rng.choice(["A", "F", None]))),
    ]
    return rng.choice(shapes if rng.random() < 0.99 else [Resign(), Draw()])


@pytest.mark.parametrize(
    "name",
    ["rr-1452", "rr-1452-replis", "rr-1452-automne", "diplomacy-1903", "diplomacy-1903-replis", "diplomacy-1903-hiver"],
)
def test_any_order_is_refused_with_a_reason_or_played_even_when_the_mj_imposes_it(name):
    game, position = load(name)
    rng = random.Random(name)
    for _ in range(8):
        orders = []
        for order in (any_order(position, rng) for _ in range(60)):
            unit = position.subject(getattr(order, "unit", ""))
            author = (
                position.player_of[unit.power] if unit and rng.random() < 0.9 else rng.choice(list(position.players))
            )
            refusal = game.admit(position, author, [], order)
            assert not refusal or not refusal.instead or game.admit(position, author, [], refusal.instead) is None
            advice = [*game.notes(position, author, [order], order), *game.remarks(position, author, [order])]
            assert all(note.message.endswith(".") for note in advice)
            orders += [replace(entry, notes=(Note("mj_ruling", ""),)) for entry in given(author, order)]
        assert game.scene(position, MJ, orders).pieces
        publish(game, game.resolve(position, orders, Dice("test"), force=True))


def campaign(position, power, rng):
    """Every GA closes in on the nearest rival key city, and those that border the target support the attack."""
    board, units = position.board, position.units_of(power)
    prizes = [at for at in board.home_of if position.owners.get(at) not in (power, None)]
    away = board.distances(prizes)
    orders, aimed = [], {}
    for unit in rng.sample(units, len(units)):
        if unit.at in prizes:
            continue
        step = min(board.steps(unit), key=lambda spot: (away[spot], rng.random()))
        orders.append(Support(unit=unit.at, of=aimed[step], to=step) if step in aimed else Move(unit=unit.at, to=step))
        aimed.setdefault(step, unit.at)
    return given(position.player_of[power], *orders)


def test_a_whole_game_plays_from_1450_to_a_winner():
    rng = random.Random(1450)
    position = RR.opening(Setup({f"Joueur {seat}": seat for seat in RR.seats()}))
    while not position.over and position.year < 1600:
        orders = random_orders(position, rng)
        if position.phase == "movement":
            orders = [entry for entry in orders if entry.author != "Joueur Limousin"] + campaign(
                position, "Limousin", rng
            )
        assert RR.step(position).awaited
        outcome = RR.resolve(position, orders, Dice("test"))
        publish(RR, outcome)
        position = outcome.after
    assert len(position.winners) == 1
    assert len(position.eliminated) == 9


def test_years_of_random_diplomacy_keep_units_within_centres():
    rng = random.Random(1901)
    _, position = load("diplomacy-1901")
    while position.year < 1911:
        outcome = CLASSIC.resolve(position, random_orders(position, rng), Dice("test"))
        publish(CLASSIC, outcome)
        position = outcome.after
        assert position.season == "winter" or all(position.balance(power) >= 0 for power in position.powers)
