"""Playing one order, then all that follows from it until someone must speak again."""

from collections.abc import Callable
from typing import Any

from nlgm.games.cent_ans import orders as o
from nlgm.games.cent_ans.events import Event, RefusedError, require
from nlgm.games.cent_ans.rules import (
    battles,
    calendar,
    charge,
    crown,
    forces,
    geography,
    happenings,
    operations,
    reactions,
    rulings,
    throws,
)
from nlgm.games.cent_ans.rules.checks import Speaker, check
from nlgm.games.cent_ans.rules.table import Table
from nlgm.games.cent_ans.rules.waiting import ROLLS, acting, due
from nlgm.games.cent_ans.terms import ROYAL_COST, SIDES, Side, enemy
from nlgm.models import Order

_RULINGS: dict[str, Callable[[Table, Any], None]] = {
    "battle_result": battles.conclude,
    "superiority": battles.superiority,
    "event": happenings.announce,
    "target": charge.aim,
    "ledger": rulings.ledger,
    "force": rulings.set_force,
    "troops": rulings.troops,
    "disband": rulings.disband,
    "leader": rulings.set_leader,
    "truce": crown.set_truce,
    "next_phase": calendar.next_phase,
    "year": lambda table, order: calendar.set_year(table, order.year),
    "victory": lambda table, order: rulings.win(table, order.side),
}
_TOLD_BY_THEIR_EFFECT = ("superiority", "target", "next_phase", "victory")
_AT_ANY_TIME: dict[str, Callable[[Table, Any, Any], None]] = {
    "collect_op": operations.collect_op,
    "detach": forces.detach,
    "merge": forces.merge,
    "centralise": crown.centralise,
    "royal_army": crown.name_royal_army,
    "assign_recruits": crown.assign_recruits,
    "escape": crown.attempt_escape,
    "resign": lambda table, side, order: rulings.win(table, enemy(side)),
}
_OPERATIONS: dict[str, Callable[[Table, Side, Any], None]] = {
    "activate": operations.activate,
    "move": operations.move,
    "attack": operations.attack,
    "siege": operations.siege,
    "raid": operations.raid,
    "hold_op": operations.hold,
    "stop": operations.stop,
    "withdraw": reactions.enter_fortress,
}
_QUESTIONS = ("intercept", "evade", "withdraw")


def play(table: Table, speaker: Speaker, order: Order) -> None:
    """Raises `RefusedError`, and then leaves the table as it was."""
    check(table.war, speaker, order)
    _whole(table, lambda: _apply(table, speaker, order))
    go_on(table)


def _whole(table: Table, change: Callable[[], None]) -> None:
    war, told = table.war, len(table.events)
    try:
        change()
    except RefusedError:
        table.war, table.events[told:] = war, []
        raise


def tell_refusal(table: Table, side: Side | None, order: Order, cause: Event) -> None:
    """Only its author and the MJ learn what the order was: it may have been sent in private."""
    if side:
        table.tell("unplayed", side=side, order=order)
    table.tell("refused", side, order=order, cause=cause)


def _apply(table: Table, speaker: Speaker, order: Order) -> None:
    side = speaker.side
    if isinstance(order, o.Ruling):
        if order.type not in _TOLD_BY_THEIR_EFFECT:
            table.tell("ruling", order=order)
        _RULINGS[order.type](table, order)
    elif isinstance(order, o.Rolled):
        throws.report(table, side, order)
    elif side and isinstance(order, o.Merge | o.Detach) and table.war.realm(side).plans:
        operations.postpone(table, side, order)
    elif order.type in _AT_ANY_TIME:
        overrides = speaker.is_mj and isinstance(order, o.CollectOp | o.Detach | o.Merge)
        _AT_ANY_TIME[order.type](table, None if overrides else side, order)
    elif side is None:
        _roll_activation(table, None)
    elif isinstance(order, o.Cancel):
        table.realm(side, plans=(), standing=())
        table.tell("cancelled", side)
    else:
        _take_turn(table, side, order)


def _take_turn(table: Table, side: Side, order: Order) -> None:
    war, now = table.war, due(table.war)
    asked = now.stage in _QUESTIONS and side in now.sides
    if isinstance(order, o.Pass) and asked:
        return reactions.react(table, side, o.Decline.model_validate({"what": now.stage}))
    sheltering = isinstance(order, o.Withdraw) and not order.standing and not asked and acting(war) == side
    if isinstance(order, o.Reaction) and not sheltering:
        return reactions.react(table, side, order)
    if isinstance(order, o.Pass) and war.phase in ("income", "diplomacy"):
        return calendar.finish_phase(table, side)
    if acting(war) == side and now.stage not in ("orders", "roll"):
        operations.postpone(table, side, order)
        return table.tell("postponed", side, order=order)
    if isinstance(order, o.RollActivation):
        return _roll_activation(table, side)
    if isinstance(order, o.Pass | o.Stop) and (
        now.stage == "administration" or (now.stage, acting(war)) == ("roll", side)
    ):
        return None
    require(now.stage != "roll" or acting(war) != side, "no_activation_left", side=side)
    require(now.stage == "orders" and (side in now.sides or acting(war) is None), "not_now", due=now)
    return _operate(table, side, order)


def _operate(table: Table, side: Side, order: Order) -> None:
    war = table.war
    if isinstance(order, o.Pass):
        operations.stop(table, side, o.Stop())
        return calendar.give_up_grant(table, side)
    if isinstance(order, o.Operation) and not isinstance(order, o.Activate):
        name = forces.named(war, order.force, side)
        if not war.segment or war.segment.force != name:
            operations.rehearse(war, side, order)
            operations.take_up(table, side, o.Activate(force=name))
            return operations.postpone(table, side, order, first=True)
    return _OPERATIONS[order.type](table, side, order)


def _roll_activation(table: Table, side: Side | None) -> None:
    """Rolling says that one has done, so it needs only that the other side has nothing left to decide."""
    war, now = table.war, due(table.war)
    if now.stage in ("income", "diplomacy"):
        require(side is None or not _has_business(table, enemy(side)), "not_now", due=now)
        calendar.enter(table, "activation")
    elif now.stage == "orders" and side and side in now.sides:
        _operate(table, side, o.Pass())
        if due(table.war).stage != "roll" or calendar.closing_reason(table.war):
            return
    else:
        require(now.stage == "roll", "not_now", due=now)
    for each in SIDES if war.grant else ():
        table.drop_plans(each)
    throws.throw(table, "roll")


def _has_business(table: Table, side: Side) -> bool:
    war = table.war
    crowning = crown.royal_candidates(war, side) and war.realm(side).tp >= ROYAL_COST
    if war.realm(side).passed:
        return war.phase == "income" and bool(crown.prisoners(war, side))
    return bool(crowning or crown.prisoners(war, side))


def go_on(table: Table) -> None:
    while _advance(table):
        pass


def _advance(table: Table) -> bool:
    """Do one thing that needs nobody's word, if there is one."""
    war, now = table.war, due(table.war)
    if now.stage in ROLLS:
        return throws.throw_unless_reported(table, now.stage)
    if now.stage in _QUESTIONS:
        return reactions.skip_if_moot(table) or reactions.follow_instructions(table, now.sides[0])
    if now.stage == "op":
        return operations.begin(table)
    if now.stage == "target":
        return charge.find_target(table)
    if now.stage not in ("orders", "roll"):
        return False
    if war.segment and war.segment.target:
        return _charge_on(table, now.sides[0])
    return _follow_plans(table) or _close(table, now.stage)


def _charge_on(table: Table, side: Side) -> bool:
    """The player is asked only to choose between equal ways, or for the way itself when there is no map."""
    duties = charge.duties(table.war)
    if duties and isinstance(duties[0], o.Move) and (len(duties) > 1 or not geography.is_mapped(table.war)):
        return _follow_plans(table)
    try:
        require(duties, "no_charge")
        _whole(table, lambda: _operate(table, side, duties[0]))
    except RefusedError:
        table.drop_plans(side)
        operations.end_segment(table)
    return True


def _follow_plans(table: Table) -> bool:
    """Play the next order given ahead of time. If it is refused, those that came after it fall too."""
    side = acting(table.war) or next((side for side in SIDES if table.war.realm(side).plans), None)
    if side is None or not (plans := table.war.realm(side).plans):
        return False
    order, speaker = o.ORDERS.validate_python(plans[0]), Speaker(side, is_mj=False)
    table.realm(side, plans=plans[1:])
    try:
        check(table.war, speaker, order)
        _whole(table, lambda: _AT_ANY_TIME.get(order.type, _take_turn)(table, side, order))
    except RefusedError as refusal:
        tell_refusal(table, side, order, refusal.cause)
        table.drop_plans(side)
    return True


def _close(table: Table, stage: str) -> bool:
    """End a segment with no point left, a grant with no force to use it, or the phase."""
    war = table.war
    if war.segment:
        if not war.forces[war.segment.force].op:
            operations.end_segment(table)
    elif (stage == "roll" or not war.grant) and (reason := calendar.closing_reason(war)):
        table.tell(reason)
        calendar.enter(table, "administration")
    elif war.grant and war.grant.left and war.forces and not calendar.available(war, war.grant.side):
        table.tell("nobody_to_activate", side=war.grant.side)
        table.realm(war.grant.side, passed=not war.grant.used)
        table.edit("grant", left=0)
    return table.war is not war
