"""The position as a step changes it, with the events so far."""

from typing import Any

from nlgm.games.cent_ans.events import Event, require
from nlgm.games.cent_ans.orders import ORDERS
from nlgm.games.cent_ans.position import MAX_BALANCE, MAX_NAMES, Campaign, Force, Leader
from nlgm.games.cent_ans.terms import FRANCE, Side
from nlgm.games.dice import Dice, DiceNeededError


def field_of(side: Side) -> str:
    return "france" if side == FRANCE else "england"


class Table:
    def __init__(self, war: Campaign, dice: Dice | None) -> None:
        self.war = war
        self.events: list[Event] = []
        self._dice = dice

    def tell(self, kind: str, secret: Side | None = None, /, **facts: Any) -> None:
        self.events.append(Event(kind, facts, secret))

    def roll(self, purpose: str, count: int = 1, sides: int = 6) -> tuple[int, ...]:
        if self._dice is None:
            raise DiceNeededError
        return self._dice.roll(f"Tour {self.war.turn}, {purpose}", sides, count)

    def set(self, **changes: Any) -> None:
        self.war = self.war.changed(**changes)

    def edit(self, part: str, **changes: Any) -> None:
        """Change fields of the `grant`, the `segment` or the `encounter`."""
        self.set(**{part: getattr(self.war, part).changed(**changes)})

    def realm(self, side: Side, **changes: Any) -> None:
        self.edit(field_of(side), **changes)

    def tally(self, side: Side, **changes: Any) -> None:
        assert self.war.encounter
        self.edit("encounter", **{field_of(side): self.war.encounter.tally(side).changed(**changes)})

    def credit(self, side: Side, *, tp: int = 0, dp: int = 0) -> None:
        realm = self.war.realm(side)
        floor = -MAX_BALANCE if self.war.options.negative_dp else 0
        self.realm(
            side,
            tp=max(-MAX_BALANCE, min(MAX_BALANCE, realm.tp + tp)),
            dp=max(floor, min(MAX_BALANCE, realm.dp + dp)),
        )

    def pay(self, side: Side, tp: int) -> None:
        require(not tp or self.war.realm(side).tp >= tp, "too_poor", side=side, tp=self.war.realm(side).tp, cost=tp)
        self.credit(side, tp=-tp)

    def force(self, name: str, force: Force | None = None, /, **changes: Any) -> None:
        """Change a force, or add this one."""
        require(name in self.war.forces or len(self.war.forces) < MAX_NAMES, "too_many", limit=MAX_NAMES)
        changed = (force or self.war.forces[name]).changed(**changes)
        require(changed.sp <= 999, "too_many", limit=999)
        self.set(forces=self.war.forces | {name: changed})

    def leader(self, name: str, leader: Leader | None = None, /, **changes: Any) -> None:
        known = leader or self.war.leader(name)
        assert known
        require(name in self.war.leaders or len(self.war.leaders) < MAX_NAMES, "too_many", limit=MAX_NAMES)
        self.set(leaders=self.war.leaders | {name: known.changed(**changes)})

    def drop_plans(self, side: Side) -> None:
        """Orders given ahead of time fall, and are told, once what they counted on is gone."""
        plans = [ORDERS.validate_python(plan) for plan in self.war.realm(side).plans]
        self.realm(side, plans=())
        if lapsed := [order for order in plans if order.type not in ("stop", "pass")]:
            self.tell("plans_dropped", side=side)
            for order in lapsed:
                self.tell("plan_dropped", side, order=order)
