"""Builds and removals, once the centres have been counted."""

from collections.abc import Iterator, Sequence

from nlgm.games.diplomacy.board import Unit
from nlgm.games.diplomacy.events import Acted, Default, Waived
from nlgm.games.diplomacy.orders import AnyOrder, Build, Disband
from nlgm.games.diplomacy.position import WarPosition
from nlgm.games.diplomacy.rules.legality import recruit


def has_choice(position: WarPosition, power: str) -> bool:
    """A power that must remove all its units, or has nowhere to build, has nothing to say."""
    can_pick = 0 < position.removals_owed(power) < len(position.units.get(power, ()))
    return power in position.player_of and (can_pick or position.builds_allowed(power) > 0)


def removal_order(position: WarPosition, power: str) -> list[Unit]:
    """The farthest from an owned centre first, then fleets, then by name."""
    board = position.board
    away, far = board.distances(position.centres.get(power, ())), len(board.territories)
    return sorted(position.units_of(power), key=lambda u: (-away.get(u.at, far), u.kind != "F", board.rank(u.at)))


def adjust(position: WarPosition, power: str, orders: Sequence[AnyOrder]) -> Iterator[Acted | Waived]:
    """One power's builds and removals: those that it ordered, then those that the rules make for it."""
    builds = [order for order in orders if isinstance(order, Build)]
    removals = {order.unit: order for order in orders if isinstance(order, Disband)}
    yield from (Acted("adjustment", recruit(position, power, order), order, "done") for order in builds)
    yield from (Acted("adjustment", position.standing[at], order, "done") for at, order in removals.items())
    if (missing := position.removals_owed(power) - len(removals)) > 0:
        for unit in [unit for unit in removal_order(position, power) if unit.at not in removals][:missing]:
            why: Default = "farthest" if position.centres.get(power) else "no_centre"
            yield Acted("adjustment", unit, Disband(unit=unit.at), "done", default=why)
    if power in position.player_of:
        allowed = position.builds_allowed(power)
        if len(builds) < allowed:
            yield Waived(power, allowed - len(builds), "not_ordered")
        if (homeless := position.balance(power) - max(allowed, len(builds))) > 0:
            yield Waived(power, homeless, "no_site")
