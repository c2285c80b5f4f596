"""Who moves, by the DATC's strengths and decisions (its section 5.B).

Each strength is known between two bounds, which close in as moves are decided. What stays undecided is a ring,
which turns, or a convoy paradox, whose convoys fail (the Szykman rule). A `high` argument asks for the upper bound.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from nlgm.games.diplomacy.board import Unit, WarBoard
from nlgm.games.diplomacy.options import HouseRules
from nlgm.games.diplomacy.rules.routes import ferries


@dataclass(eq=False, slots=True)
class Backing:
    """A support that matches what the supported unit does. `aim` is the target of the move that it supports."""

    unit: Unit
    aim: str | None


@dataclass(eq=False, slots=True)
class March:
    """A move. `fleets` are those that convoy it, and None when it goes by itself."""

    unit: Unit
    target: str
    fleets: list[str] | None = None
    backings: list[Backing] = field(default_factory=list)
    succeeds: bool | None = None
    paradox: bool = False


class Adjudicator:
    """Decides every march on creation; its strengths are then exact, whichever bound is asked for."""

    def __init__(
        self,
        board: WarBoard,
        rules: HouseRules,
        units: Mapping[str, Unit],
        marches: Mapping[str, March],
        defences: Mapping[str, list[Backing]],
    ) -> None:
        """`units`, `marches` and `defences` (supports to hold) are keyed by the province where the unit starts."""
        self._board, self._rules = board, rules
        self._units, self._marches, self._defences = units, marches, defences
        self._into: dict[str, list[March]] = {}
        self._awaited: set[March] = set()
        self._adrift: set[March] = set()
        for march in marches.values():
            self._into.setdefault(march.target, []).append(march)
        pending = list(marches.values())
        while pending := self._sweep(pending):
            if not self._turn_rings(pending):
                self._break_paradox(pending)

    def attackers(self, province: str) -> list[March]:
        return self._into.get(province, [])

    def conqueror(self, province: str) -> March | None:
        """The march that enters a province."""
        return next((march for march in self.attackers(province) if march.succeeds), None)

    def opponent(self, march: March) -> March | None:
        """The other side of a head-to-head battle."""
        other = self._marches.get(march.target)
        facing = other and other.target == march.unit.at and march.fleets is None and other.fleets is None
        return other if facing else None

    def has_path(self, march: March, high: bool = True) -> bool:
        if march.fleets is None:
            return True
        if march.paradox:
            return False
        safe = [fleet for fleet in march.fleets if not self._is_entered(fleet, True)]
        if ferries(self._board, march.unit.at, march.target, safe):
            return True
        afloat = [fleet for fleet in march.fleets if not self._is_entered(fleet, False)]
        if not ferries(self._board, march.unit.at, march.target, afloat):
            return False
        self._adrift.add(march)
        return high

    def cutter(self, backing: Backing, high: bool = True) -> March | None:
        """The attack that cuts a support; with `high`, one that still might."""
        spared = backing.aim if self._rules.attack_from_target == "cuts_if_dislodges" else None
        for march in self.attackers(backing.unit.at):
            if march.unit.power != backing.unit.power and (
                self._moves(march, high) if march.unit.at == spared else self.has_path(march, high)
            ):
                return march
        return None

    def force(self, march: March, high: bool = True) -> int:
        """A unit and its supports: the DATC's defend strength."""
        return self._strength(march.backings, high)

    def attack(self, march: March, high: bool = True) -> int:
        if not self.has_path(march, high):
            return 0
        defender, leaving = self._units.get(march.target), self._marches.get(march.target)
        if defender is None or (leaving and not self.opponent(march) and self._moves(leaving, high)):
            return self.force(march, high)
        if defender.power == march.unit.power:
            return 0
        return self._strength([b for b in march.backings if b.unit.power != defender.power], high)

    def resistance(self, march: March, high: bool = True) -> int:
        """What the unit in the target opposes: its defend strength head to head, otherwise its hold strength."""
        if opponent := self.opponent(march):
            return self.force(opponent, high)
        if leaving := self._marches.get(march.target):
            return 0 if self._moves(leaving, not high) else 1
        return self._strength(self._defences.get(march.target, ()), high) if march.target in self._units else 0

    def prevent(self, march: March, high: bool = True) -> int:
        opponent = self.opponent(march)
        if not self.has_path(march, high) or (opponent and self._moves(opponent, not high)):
            return 0
        return self.force(march, high)

    def _strength(self, backings: Sequence[Backing], high: bool) -> int:
        return 1 + sum(self.cutter(backing, not high) is None for backing in backings) if backings else 1

    def _moves(self, march: March, high: bool) -> bool:
        if march.succeeds is None:
            self._awaited.add(march)
            return high
        return march.succeeds

    def _is_entered(self, province: str, high: bool) -> bool:
        return any(self._moves(march, high) for march in self.attackers(province))

    def _prevails(self, march: March, high: bool) -> bool:
        if march.target not in self._units and len(self._into[march.target]) == 1:
            return self.has_path(march, high)
        attack = self.attack(march, high)
        if attack <= self.resistance(march, not high):
            return False
        stalemates = self._rules.unequal_clash == "standoff"
        if stalemates and self.opponent(march):
            return False
        beaten = 0 if stalemates else attack - 1
        return all(self.prevent(rival, not high) <= beaten for rival in self._into[march.target] if rival is not march)

    def _sweep(self, pending: list[March]) -> list[March]:
        """Decide all that the bounds allow, and return the rest. A column of units is settled from its head."""
        while True:
            queue = list(pending)
            while queue:
                march = queue.pop()
                if march.succeeds is not None:
                    continue
                if (sure := self._prevails(march, False)) or not self._prevails(march, True):
                    march.succeeds = sure
                    queue += self.attackers(march.unit.at)
            left = [march for march in pending if march.succeeds is None]
            if len(left) in (0, len(pending)):
                return left
            pending = left

    def _turn_rings(self, pending: list[March]) -> bool:
        """Let through each ring whose moves all succeed provided that the others do."""
        turned, seen = False, set()
        for start in pending:
            trail: list[March] = []
            march: March | None = start
            while march and march.succeeds is None and march not in seen:
                seen.add(march)
                trail.append(march)
                march = None if self.opponent(march) else self._marches.get(march.target)
            if march in trail:
                turned |= self._try_ring(trail[trail.index(march) :])
        return turned

    def _try_ring(self, ring: list[March]) -> bool:
        for march in ring:
            march.succeeds = True
        holds = all(self._prevails(march, False) for march in ring)
        for march in () if holds else ring:
            march.succeeds = None
        return holds

    def _break_paradox(self, pending: list[March]) -> None:
        """Fail the convoys that wait on themselves, and not those that only wait on them."""
        knots = [self._convoys_awaited_by(march) for march in self._marches.values() if march.fleets]
        for march in min(filter(None, knots), key=len, default=pending):
            march.paradox, march.succeeds = True, False

    def _convoys_awaited_by(self, convoy: March) -> set[March]:
        """The convoys whose path is in doubt and bears on this one's, itself included."""
        self._awaited, self._adrift = set(), set()
        self.has_path(convoy)
        examined: set[March] = set()
        while self._adrift and (unexamined := self._awaited - examined):
            examined |= unexamined
            for march in unexamined:
                self._prevails(march, False)
                self._prevails(march, True)
        return self._adrift.copy()
