"""A season of moves: orders become marches and supports, and each is given its result and its reason."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from nlgm.games.diplomacy.board import Unit
from nlgm.games.diplomacy.events import Acted, Dislodged, Failure, Success
from nlgm.games.diplomacy.orders import AnyOrder, Convoy, Hold, Move, Support
from nlgm.games.diplomacy.position import WarPosition
from nlgm.games.diplomacy.rules.adjudicator import Adjudicator, Backing, March
from nlgm.games.diplomacy.rules.legality import arrival
from nlgm.games.diplomacy.rules.routes import can_sail, ferries


@dataclass(frozen=True, slots=True)
class Season:
    """`units` are those not dislodged, where they end up. `standoffs` were fought over and left empty."""

    units: list[Unit]
    deeds: list[Acted]
    dislodged: list[Dislodged]
    standoffs: list[str]


def play_moves(position: WarPosition, orders: Mapping[str, AnyOrder]) -> Season:
    """`orders` are playable, and keyed by their unit's province."""
    return _Field(position, orders).season()


class _Field:
    def __init__(self, position: WarPosition, orders: Mapping[str, AnyOrder]) -> None:
        self.position, self.board, self.units, self.orders = position, position.board, position.standing, orders
        self.convoys: dict[tuple[str, str], list[str]] = {}
        for order in orders.values():
            if isinstance(order, Convoy):
                self.convoys.setdefault((order.of, self.board.province(order.to)), []).append(order.unit)
        moves = {at: order for at, order in orders.items() if isinstance(order, Move)}
        self.marches = {at: self._march(self.units[at], moves[at]) for at in sorted(moves)}
        self.arrivals = {at: arrival(position, self.units[at], move.to) for at, move in moves.items()}
        self.backings: dict[str, Backing] = {}
        self.defences: dict[str, list[Backing]] = {}
        for at, order in orders.items():
            if isinstance(order, Support):
                self._back(self.units[at], order)
        self.judge = Adjudicator(self.board, position.rules, self.units, self.marches, self.defences)

    def _march(self, unit: Unit, order: Move) -> March:
        """Between neighbours an army sails only if its order says so, or a convoy is there with a fleet of its own."""
        target = self.board.province(order.to)
        fleets = self.convoys.get((unit.at, target), [])
        if self.board.landings(unit, target):
            intended = any(self.units[fleet].power == unit.power for fleet in fleets)
            sails = order.via_convoy or (intended and ferries(self.board, unit.at, target, fleets))
        else:
            sails = can_sail(self.position, unit, target)
        return March(unit, target, fleets if sails else None)

    def _back(self, unit: Unit, order: Support) -> None:
        march = self.marches.get(order.of)
        if order.to is None and march is None:
            self.backings[unit.at] = Backing(unit, None)
            self.defences.setdefault(order.of, []).append(self.backings[unit.at])
        elif order.to and march and matches(self.position, order, self.arrivals[order.of]):
            self.backings[unit.at] = Backing(unit, march.target)
            march.backings.append(self.backings[unit.at])

    def season(self) -> Season:
        dislodged = list(self._dislodged())
        gone = {event.unit.at for event in dislodged}
        moved = {at: self.arrivals[at] for at, march in self.marches.items() if march.succeeds}
        units = [moved.get(at, unit) for at, unit in self.units.items() if at not in gone]
        contested = {
            march.target for march in self.marches.values() if not march.succeeds and self.judge.prevent(march)
        }
        standoffs = sorted(contested.difference(unit.at for unit in units))
        return Season(units, [self._deed(unit) for unit in self.units.values()], dislodged, standoffs)

    def _dislodged(self) -> Iterator[Dislodged]:
        for march in self.marches.values():
            if march.succeeds and (beaten := self._defender(march)):
                forces = (self.judge.attack(march), self.judge.resistance(march))
                yield Dislodged(beaten, march.unit, forces, march.fleets is not None)

    def _defender(self, march: March) -> Unit | None:
        """The unit that a march finds in its way: still in the target, or coming the other way."""
        leaving = self.marches.get(march.target)
        gone = leaving and leaving.succeeds and not self.judge.opponent(march)
        return None if gone else self.units.get(march.target)

    def _deed(self, unit: Unit) -> Acted:
        match order := self.orders.get(unit.at):
            case Move():
                return self._move(self.marches[unit.at], order)
            case Support():
                return self._support(unit, order)
            case Convoy():
                return self._convoy(unit, order)
        held = self._hold(unit, order or Hold(unit=unit.at))
        return held if order else held._replace(default="no_order")

    def _hold(self, unit: Unit, order: AnyOrder) -> Acted:
        judge = self.judge
        if not judge.attackers(unit.at):
            return _acted(unit, order, "held")
        if winner := judge.conqueror(unit.at):
            return _acted(unit, order, "overrun", winner.unit)
        foes = [m for m in judge.attackers(unit.at) if m.unit.power != unit.power and judge.has_path(m)]
        return (
            _acted(unit, order, "repelled", max(foes, key=judge.attack).unit) if foes else _acted(unit, order, "held")
        )

    def _move(self, march: March, order: Move) -> Acted:
        judge, unit = self.judge, march.unit
        if not judge.has_path(march):
            return self._stranded(march, unit, order)
        defender = self._defender(march)
        if defender is None and len(judge.attackers(march.target)) == 1:
            return _acted(unit, order, "moved")
        attack = judge.attack(march)
        rival = max(
            (other for other in judge.attackers(march.target) if other is not march), key=judge.prevent, default=None
        )
        prevent = judge.prevent(rival) if rival else 0
        other = rival.unit if rival and prevent else None
        if march.succeeds:
            if defender:
                return _acted(unit, order, "won", defender, (attack, judge.resistance(march)))
            return (
                _acted(unit, order, "outweighed", other, (attack, prevent)) if other else _acted(unit, order, "moved")
            )
        if defender and defender.power == unit.power:
            return _acted(unit, order, "own_unit", defender)
        resistance, discounted = judge.resistance(march), attack < judge.force(march)
        result: Failure = "bounced" if attack == prevent else "outnumbered"
        if attack <= resistance and prevent <= resistance:
            result, other, prevent = "head_to_head" if judge.opponent(march) else "resisted", defender, resistance
        elif self.position.rules.unequal_clash == "standoff" and attack != prevent:
            result, other, prevent = "forced_standoff", other or defender, prevent or resistance
        return Acted("movement", unit, order, result, other, (attack, prevent), discounted=discounted)

    def _stranded(self, march: March, unit: Unit, order: AnyOrder) -> Acted:
        """Why a convoy did not carry its army, told of the army or of one of its fleets."""
        fleets = march.fleets or []
        if not ferries(self.board, march.unit.at, march.target, fleets):
            return _acted(unit, order, "no_convoy")
        if march.paradox:
            return _acted(unit, order, "paradox")
        return _acted(unit, order, "convoy_broken", self.units[min(filter(self.judge.conqueror, fleets))])

    def _support(self, unit: Unit, order: Support) -> Acted:
        backing, helped = self.backings.get(unit.at), self.units[order.of]
        if backing is None:
            return _acted(unit, order, "unmatched" if order.to else "supported_moves", helped)
        if cutter := self.judge.cutter(backing):
            return _acted(unit, order, "cut", cutter.unit)
        march = self.marches.get(order.of)
        if march and not march.succeeds and (defender := self._defender(march)) and defender.power == unit.power:
            return _acted(unit, order, "against_own", defender)
        return _acted(unit, order, "supported")

    def _convoy(self, unit: Unit, order: Convoy) -> Acted:
        march = self.marches.get(order.of)
        if march is None or unit.at not in (march.fleets or ()):
            return _acted(unit, order, "unmatched", self.units[order.of])
        if winner := self.judge.conqueror(unit.at):
            return _acted(unit, order, "overrun", winner.unit)
        return _acted(unit, order, "convoyed") if self.judge.has_path(march) else self._stranded(march, unit, order)


def matches(position: WarPosition, order: Support, arrived: Unit) -> bool:
    """Whether a support is for the move that would end like this. It need not name a coast, but not the wrong one."""
    province, coast = position.board.split(order.to or "")
    return province == arrived.at and (not coast or not arrived.coast or coast == arrived.coast)


def _acted(
    unit: Unit,
    order: AnyOrder,
    result: Success | Failure,
    other: Unit | None = None,
    forces: tuple[int, int] | None = None,
) -> Acted:
    return Acted("movement", unit, order, result, other, forces)
