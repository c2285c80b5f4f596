"""Which rule an order breaks. It rests on the position and the author's own orders, never on a rival's."""

from collections.abc import Sequence
from typing import NamedTuple

from nlgm.games.diplomacy.board import Unit
from nlgm.games.diplomacy.orders import (
    AnyOrder,
    Build,
    Convoy,
    Disband,
    Draw,
    Move,
    Resign,
    Retreat,
    Support,
    UnitOrder,
)
from nlgm.games.diplomacy.position import WarPosition
from nlgm.games.diplomacy.rules.routes import can_reach, can_sail, links


class Fault(NamedTuple):
    """A stable code, and the place that it is about."""

    code: str
    place: str = ""


WAIVABLE = frozenset(
    {
        "not_adjacent",
        "support_out_of_reach",
        "supported_move_impossible",
        "retreat_to_attacker",
        "retreat_to_standoff",
        "not_a_home",
        "centre_not_owned",
        "too_many_builds",
        "too_many_removals",
    }
)
"""What the MJ can overrule and still have played. Each is checked after all that would make the order unplayable."""

_ORDERS_OF_PHASE = {
    "movement": ("hold", "move", "support", "convoy"),
    "retreat": ("retreat", "disband"),
    "adjustment": ("build", "disband"),
}


def acting_power(position: WarPosition, author: str, order: AnyOrder) -> str | None:
    """The author's power; for the MJ, also that of a dislodged unit which nobody plays."""
    if position.retreating and author == position.mj_name and isinstance(order, Retreat | Disband):
        unit = position.retreating.get(order.unit)
        if unit and unit.power not in position.player_of:
            return unit.power
    return position.players.get(author)


def fault(position: WarPosition, author: str, earlier: Sequence[AnyOrder], order: AnyOrder) -> Fault | None:
    power = acting_power(position, author, order)
    if position.over:
        return Fault("game_over")
    if power is None:
        return Fault("not_a_player")
    if power in position.eliminated and power == position.players.get(author):
        return Fault("eliminated")
    if not position.naval and _needs_fleets(order):
        return Fault("no_fleets")
    if order.type not in _ORDERS_OF_PHASE[position.phase]:
        return None if isinstance(order, Resign | Draw) else Fault("wrong_step")
    if order.type == "build":
        return _build(position, power, earlier, order)
    assert isinstance(order, UnitOrder)
    unit = position.subject(order.unit)
    if unit is None:
        return _presence(position, order.unit)
    return _ownership(position, power, unit) or _deed(position, earlier, unit, order)


def _needs_fleets(order: AnyOrder) -> bool:
    if order.type == "move":
        return order.via_convoy
    return order.kind == "F" if order.type == "build" else order.type == "convoy"


def _presence(position: WarPosition, province: str) -> Fault | None:
    if province not in position.board.territories:
        return Fault("unknown_place", province)
    return None if position.subject(province) else Fault("no_unit", province)


def _ownership(position: WarPosition, power: str, unit: Unit) -> Fault | None:
    if position.phase == "retreat" and (unit.power != power or unit.at not in position.retreating):
        holder = position.standing.get(unit.at)
        if holder and holder.power == power:
            return Fault("not_dislodged", unit.at)
    return None if unit.power == power else Fault("not_your_unit", unit.at)


def _deed(position: WarPosition, earlier: Sequence[AnyOrder], unit: Unit, order: UnitOrder) -> Fault | None:
    match order:
        case Move():
            return _entry(position, unit, order.to) or _move(position, unit, order)
        case Retreat():
            return _entry(position, unit, order.to) or _retreat(position, unit, order)
        case Support():
            return _presence(position, order.of) or _support(position, unit, order)
        case Convoy():
            return _presence(position, order.of) or _convoy(position, unit, order)
        case Disband() if position.phase == "adjustment":
            removed = sum(isinstance(other, Disband) and other.unit != order.unit for other in earlier)
            return Fault("too_many_removals") if removed >= position.removals_owed(unit.power) else None
    return None


def _ground(position: WarPosition, spot: str) -> Fault | None:
    province = position.board.province(spot)
    land = position.board.territories.get(province)
    if land is None:
        return Fault("unknown_place", spot)
    return Fault("impassable", province) if land.impassable else None


def _terrain(position: WarPosition, unit: Unit, province: str) -> Fault | None:
    if unit.kind == "A":
        return Fault("army_at_sea", province) if province in position.board.seas else None
    return None if position.board.berths(province) else Fault("fleet_inland", province)


def _entry(position: WarPosition, unit: Unit, spot: str) -> Fault | None:
    """Whether this unit could ever stand there. A coast that is not needed is ignored."""
    board = position.board
    if spot in board.steps(unit) and spot in board.territories and spot != unit.at:
        return None
    province = board.province(spot)
    if province == unit.at:
        return Fault("already_there", province)
    if found := _ground(position, spot) or _terrain(position, unit, province):
        return found
    if unit.kind == "F" and len(board.berths(province)) > 1:
        landings = board.landings(unit, province)
        if not landings:
            return Fault("no_coastline" if board.touch(unit.at, province) else "too_far", province)
        if spot != province and spot not in landings:
            return Fault("wrong_coast", spot)
        if spot == province and len(landings) > 1:
            return Fault("coast_needed", province)
    return None


def arrival(position: WarPosition, unit: Unit, spot: str) -> Unit:
    """The unit once it has carried out a playable move or retreat."""
    board = position.board
    province, coast = board.split(spot)
    if unit.kind == "A" or len(board.berths(province)) < 2:
        return Unit(unit.power, unit.kind, province)
    return Unit(unit.power, unit.kind, province, coast or board.split(board.landings(unit, province)[0])[1])


def _border(position: WarPosition, unit: Unit, province: str) -> Fault | None:
    if position.board.landings(unit, province):
        return None
    return Fault("no_coastline" if position.board.touch(unit.at, province) else "not_adjacent", province)


def _move(position: WarPosition, unit: Unit, order: Move) -> Fault | None:
    province = position.board.province(order.to)
    if order.via_convoy:
        if unit.kind == "F":
            return Fault("fleet_not_convoyed", unit.at)
        return None if can_sail(position, unit, province) else Fault("no_convoy_route", province)
    found = _border(position, unit, province)
    return None if found and can_sail(position, unit, province) else found


def _retreat(position: WarPosition, unit: Unit, order: Retreat) -> Fault | None:
    province = position.board.province(order.to)
    if province in position.standing:
        return Fault("retreat_occupied", province)
    if province == position.barred_origin(unit):
        return Fault("retreat_to_attacker", province)
    if province in position.standoffs and position.rules.retreat_to_standoff == "forbidden":
        return Fault("retreat_to_standoff", province)
    return _border(position, unit, province)


def _support(position: WarPosition, unit: Unit, order: Support) -> Fault | None:
    stake = position.board.province(order.to or order.of)
    if order.of == unit.at:
        return Fault("self_support", unit.at)
    if stake == unit.at:
        return Fault("support_against_self", stake)
    if found := _ground(position, stake):
        return found
    if not position.board.landings(unit, stake):
        return Fault("support_out_of_reach", stake)
    if order.to and not can_reach(position, position.standing[order.of], stake):
        return Fault("supported_move_impossible", stake)
    return None


def _convoy(position: WarPosition, unit: Unit, order: Convoy) -> Fault | None:
    army, target = position.standing[order.of], position.board.province(order.to)
    if unit.at not in position.board.seas:
        return Fault("convoy_from_land", unit.at)
    if army.kind == "F":
        return Fault("fleet_not_convoyed", army.at)
    if found := _entry(position, army, target):
        return found
    if not can_sail(position, army, target):
        return Fault("no_convoy_route", target)
    return None if unit.at in links(position, army.at, target) else Fault("convoy_off_route", target)


def recruit(position: WarPosition, power: str, order: Build) -> Unit:
    """The unit that a build asks for."""
    province, coast = position.board.split(order.at)
    kind = order.kind or ("F" if coast and position.naval else "A")
    return Unit(power, kind, province, coast if kind == "F" and len(position.board.berths(province)) > 1 else "")


def _build(position: WarPosition, power: str, earlier: Sequence[AnyOrder], order: Build) -> Fault | None:
    board, unit = position.board, recruit(position, power, order)
    built = [board.province(other.at) for other in earlier if isinstance(other, Build)]
    if found := _ground(position, order.at) or _terrain(position, unit, unit.at):
        return found
    if unit.at in position.standing or unit.at in built:
        return Fault("site_occupied", unit.at)
    if order.kind is None and unit.kind == "A" and board.berths(unit.at):
        return Fault("kind_needed", unit.at)
    if unit.kind == "F" and unit.spot not in board.berths(unit.at):
        return Fault("wrong_coast" if unit.coast else "coast_needed", unit.spot)
    if len(built) >= position.balance(power):
        return Fault("too_many_builds")
    if position.rules.build_sites == "homes" and board.homes(power) and unit.at not in board.homes(power):
        return Fault("not_a_home", unit.at)
    return None if position.owners.get(unit.at) == power else Fault("centre_not_owned", unit.at)
