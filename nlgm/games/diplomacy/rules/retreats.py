"""Retreats: who has a choice, what becomes of those who made none, and collisions."""

from collections.abc import Mapping

from nlgm.games.diplomacy.board import Unit
from nlgm.games.diplomacy.events import Acted, Default, Trapped
from nlgm.games.diplomacy.orders import AnyOrder, Disband, Retreat
from nlgm.games.diplomacy.position import WarPosition
from nlgm.games.diplomacy.rules.legality import arrival


def undecided(position: WarPosition, orders: Mapping[str, AnyOrder]) -> list[Unit]:
    """The dislodged units whose exit the rules leave to the MJ."""
    if position.rules.missing_retreat == "destroyed":
        return []
    return [unit for at, unit in position.retreating.items() if at not in orders and len(position.exits(unit)) > 1]


def anyone_chooses(position: WarPosition) -> bool:
    """With a single exit, a player still chooses between taking it and disbanding."""
    played = (unit for unit in position.retreating.values() if unit.power in position.player_of)
    return any(map(position.exits, played)) or bool(undecided(position, {}))


def exits_by_preference(position: WarPosition, unit: Unit) -> list[str]:
    """The nearest to one of its homes first, then by name."""
    board = position.board
    away = board.distances(board.homes(unit.power) or position.centres.get(unit.power, ()))
    far = len(board.territories)
    return sorted(position.exits(unit), key=lambda spot: (away.get(board.province(spot), far), board.rank(spot)))


def play_retreats(position: WarPosition, orders: Mapping[str, AnyOrder]) -> tuple[list[Unit], list[Acted | Trapped]]:
    """The units that get away, and what became of each."""
    events: list[Acted | Trapped] = []
    bound: dict[str, list[tuple[Unit, Retreat, Default | None]]] = {}
    for at, unit in position.retreating.items():
        if at not in orders and not position.exits(unit):
            events.append(Trapped(unit))
            continue
        order, default = (orders[at], None) if at in orders else _default(position, unit)
        if isinstance(order, Retreat):
            bound.setdefault(position.board.province(order.to), []).append((unit, order, default))
        else:
            events.append(Acted("retreat", unit, order, "done", default=default))
    for rivals in bound.values():
        for unit, order, default in rivals:
            other = next((rival for rival, _, _ in rivals if rival != unit), None)
            events.append(Acted("retreat", unit, order, "retreats_collide" if other else "done", other, None, default))
    alone = (rivals[0] for rivals in bound.values() if len(rivals) == 1)
    return [arrival(position, unit, order.to) for unit, order, _ in alone], events


def _default(position: WarPosition, unit: Unit) -> tuple[AnyOrder, Default]:
    if position.rules.missing_retreat == "destroyed":
        return Disband(unit=unit.at), "no_retreat"
    exits = exits_by_preference(position, unit)
    return Retreat(unit=unit.at, to=exits[0]), "only_exit" if len(exits) == 1 else "nearest_home"
