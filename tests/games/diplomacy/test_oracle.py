"""Agreement with the `diplomacy` package on seeded random boards. NLGM_ORACLE_BOARDS sets how many."""

import os
import random
from collections import Counter

import pytest

from nlgm.games.dice import Dice
from nlgm.games.diplomacy.events import Dislodged
from nlgm.games.diplomacy.orders import Convoy, Move, Support
from tests.games.diplomacy.tabletop import CLASSIC, random_board, random_orders

BOARDS = int(os.environ.get("NLGM_ORACLE_BOARDS", "100"))
ENGLISH = {
    "Allemagne": "GERMANY",
    "Angleterre": "ENGLAND",
    "Autriche": "AUSTRIA",
    "France": "FRANCE",
    "Italie": "ITALY",
    "Russie": "RUSSIA",
    "Turquie": "TURKEY",
}


@pytest.fixture(scope="module")
def oracle():
    return pytest.importorskip("diplomacy")


def notation(position, order):
    def unit(at):
        return position.unit_text(position.standing[at])

    match order:
        case Move():
            return f"{unit(order.unit)} - {order.to}"
        case Support():
            return f"{unit(order.unit)} S {unit(order.of)}" + (f" - {order.to}" if order.to else "")
        case Convoy():
            return f"{unit(order.unit)} C {unit(order.of)} - {order.to}"
    return f"{unit(order.unit)} H"


def their_board(oracle, position, orders):
    """The units that stand afterwards, and the exits of the dislodged."""
    game = oracle.Game()
    game.clear_units()
    for power, units in position.units.items():
        game.set_units(ENGLISH[power], list(units))
    for power in position.units:
        game.set_orders(ENGLISH[power], [notation(position, each.order) for each in orders if each.author == power])
    game.process()
    powers = [game.get_power(name) for name in ENGLISH.values()]
    standing = {(power.name, unit) for power in powers for unit in power.units}
    return standing, {unit: sorted(exits) for power in powers for unit, exits in power.retreats.items() if exits}


def our_board(after):
    standing = {(ENGLISH[power], unit) for power, units in after.units.items() for unit in units}
    return standing, {after.unit_text(unit): sorted(after.exits(unit)) for unit in after.retreating.values()}


def their_fault(position, orders):
    """The package twice mishandles a power's support against its own unit, which DATC 6.D.12 says cannot dislodge.

    Head to head, it drops that support from the opponent's defence too. Against a convoying fleet, it lets that
    support break the convoy, although it leaves the fleet where it is.
    """
    aims = {each.unit: each.to[:3] for each in orders if isinstance(each, Move)}
    convoying = {each.unit for each in orders if isinstance(each, Convoy)}
    for each in orders:
        victim = position.standing.get(each.to) if isinstance(each, Support) else None
        if victim and victim.power == position.standing[each.unit].power and aims.get(each.of) == victim.at:
            if aims.get(victim.at) == each.of:
                return "head to head"
            if victim.at in convoying:
                return "convoy"
    return None


def disagreement(oracle, seed):
    rng = random.Random(seed)
    position = random_board(CLASSIC, rng)
    orders = random_orders(position, rng)
    outcome = CLASSIC.resolve(position, orders, Dice("oracle"))
    ours, theirs = our_board(outcome.after), their_board(oracle, position, orders)
    for event in outcome.events:
        if isinstance(event, Dislodged) and event.convoyed:
            # The package lists occupied provinces too among the exits of a unit dislodged by convoy.
            text = position.unit_text(event.unit)
            assert set(ours[1].pop(text, ())) <= set(theirs[1].pop(text, ()))
    if ours == theirs:
        return None
    return their_fault(position, [each.order for each in orders]) or "unexplained"


def test_random_boards_agree_apart_from_the_packages_faults(oracle):
    found = {seed: kind for seed in range(BOARDS) if (kind := disagreement(oracle, seed))}
    print(f"{BOARDS - len(found)} of {BOARDS} boards agree; the others: {Counter(found.values())}")
    assert [seed for seed, kind in found.items() if kind == "unexplained"] == []
    assert len(found) <= 1 + BOARDS / 200


def test_the_map_has_the_borders_and_centres_of_the_board_game(oracle):
    theirs, board = oracle.Map(), CLASSIC.load({"players": {}, "units": {}}).board
    assert set(theirs.scs) == board.centres
    spots = [*board.territories, *(spot for spot in board.waters if "/" in spot)]
    position = CLASSIC.load({"players": {}, "units": {}})
    for text in (f"{kind} {spot}" for kind in "AF" for spot in spots):
        valid = theirs.is_valid_unit(text) and text[2:] != "SWI"
        reached = {to for to in spots if valid and to != "SWI" and theirs.abuts(text[0], text[2:], "-", to)}
        assert set(board.steps(position.parse_unit("France", text))) == reached, text
