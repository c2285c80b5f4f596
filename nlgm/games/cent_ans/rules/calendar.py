"""The turn's phases, incomes, and the activation roll with its seasons (C2, C11, C20, C33 to C37)."""

from typing import get_args

from nlgm.games.cent_ans import orders as o
from nlgm.games.cent_ans.events import require
from nlgm.games.cent_ans.position import Campaign, Grant
from nlgm.games.cent_ans.rules.table import Table
from nlgm.games.cent_ans.terms import (
    ENGLAND,
    FRANCE,
    JEANNE,
    MARSHAL_UPKEEP,
    PLAGUE_TURNS,
    SEASONS,
    SIDES,
    VIENNE,
    Phase,
    Side,
    enemy,
    lore,
)

_GROUPS = {2: 4, 3: 3, 4: 3, 5: 2, 6: 2, 7: 1, 8: 2, 9: 2, 10: 3, 11: 3, 12: 4}
_EVENTS = (5, 6, 8, 9)


def activation_roll(table: Table, dice: tuple[int, ...]) -> None:
    war, (english, french), total = table.war, dice, sum(dice)
    side = FRANCE if total < 7 or (total == 7 and french > english) else ENGLAND
    turning = {"spring": war.options.summer_on, "summer": war.options.autumn_on, "autumn": war.options.winter_on}
    if total in turning.get(war.season, ()):
        table.set(season=list(SEASONS)[list(SEASONS).index(war.season) + 1])
    if table.war.season == "winter" and not war.options.last_roll_counts:
        table.set(grant=None)
        table.tell("void_roll", english=english, french=french)
        return
    event = total in _EVENTS and not war.realm(side).had_event
    table.set(grant=Grant(side=side, left=_GROUPS[total], event=event))
    table.tell("activation_roll", english=english, french=french, side=side, groups=_GROUPS[total])
    if table.war.season != war.season:
        table.tell(table.war.season)
    if total in _EVENTS:
        table.realm(side, had_event=True)
        table.tell("event_due" if event else "no_second_event", side=side)


def available(war: Campaign, side: Side) -> list[str]:
    return [name for name in war.forces_of(side) if war.forces[name].state == "ready"]


def give_up_grant(table: Table, side: Side) -> None:
    """CG4: unused activations are lost, and using none of them is a pass."""
    grant = table.war.grant
    if grant:
        table.edit("grant", left=0)
    if grant and grant.used:
        table.tell("activations_lost" if grant.left else "finished", side=side, groups=grant.left)
    else:
        table.realm(side, passed=True)
        table.tell("passed", side=side)


def closing_reason(war: Campaign) -> str | None:
    """C37: why the activation phase ends here, if it does."""
    if war.season == "winter":
        return "closed_by_winter"
    if all(war.realm(side).passed for side in SIDES):
        return "closed_by_passes"
    return "closed_by_exhaustion" if war.forces and not any(available(war, side) for side in SIDES) else None


def finish_phase(table: Table, side: Side) -> None:
    """Before the operations, a phase ends once both sides have done."""
    table.realm(side, passed=True)
    table.tell("ready", side=side)
    if table.war.realm(enemy(side)).passed:
        next_phase(table, o.NextPhase())


def next_phase(table: Table, order: o.NextPhase) -> None:
    phases, war = get_args(Phase), table.war
    wanted = order.phase or phases[(phases.index(war.phase) + 1) % len(phases)]
    require(wanted != war.phase, "same_phase", phase=wanted)
    require(wanted == "income" or phases.index(wanted) > phases.index(war.phase), "past_phase", phase=wanted)
    require(all(attempt.rolled for attempt in war.attempts), "escape_pending")
    require(war.encounter is None, "encounter_pending")
    enter(table, wanted)


def enter(table: Table, phase: Phase) -> None:
    for side in SIDES:
        table.drop_plans(side)
        table.realm(side, passed=False)
    if table.war.phase == "activation":
        for name in table.war.forces:
            table.force(name, op=None)
    table.set(phase=phase, grant=None, segment=None, encounter=None)
    if phase == "income":
        _new_turn(table)
    else:
        table.tell("phase", phase=phase)


def _new_turn(table: Table) -> None:
    war = table.war
    table.set(turn=war.turn + 1, season="spring", attempts=())
    table.tell("turn", turn=table.war.turn, year=(year := min(9999, war.year + war.options.years_per_turn)))
    for name in war.forces:
        table.force(name, state="ready", op=None, royal=False)
    for side in SIDES:
        table.realm(side, had_event=False, collected=0, levy=None, levy_knights=0, levy_promised=False, standing=())
        if war.realm(side).income:
            collect(table, side)
        if marshals := [name for name in war.leaders if _is_marshal(war, name, side)]:
            table.credit(side, tp=-MARSHAL_UPKEEP * len(marshals))
            table.tell("upkeep", side=side, tp=MARSHAL_UPKEEP * len(marshals), marshals=len(marshals))
    set_year(table, year)


def _is_marshal(war: Campaign, name: str, side: Side) -> bool:
    return war.leaders[name].marshal and war.leaders[name].side == side and war.present(name)


def is_plagued(war: Campaign) -> bool:
    return war.options.plague and war.plague_turn is not None and 0 < war.turn - war.plague_turn <= PLAGUE_TURNS


def collect(table: Table, side: Side) -> None:
    """The turn's income, in place of whatever was collected before the MJ corrected it."""
    war, realm = table.war, table.war.realm(side)
    due = (realm.income + war.options.income_rounds_up) // 2 if is_plagued(war) else realm.income
    table.credit(side, tp=due - realm.collected)
    table.realm(side, collected=due)
    table.tell("halved_income" if is_plagued(war) else "income", side=side, tp=due, full=realm.income)


def set_year(table: Table, year: int) -> None:
    """Those whose date has come enter. Jeanne has her own rule, and Jean de Vienne exists only with his."""
    war = table.war
    table.set(year=year)
    for name in dict.fromkeys([*war.leaders, *lore().leaders]) if war.options.historical_entry else ():
        leader = war.leader(name)
        due = leader and leader.status == "waiting" and leader.entry and war.year < leader.entry <= year
        if due and is_drawable(war, name):
            table.leader(name, status="arriving")
            table.tell("arrives", leader=name)


def is_drawable(war: Campaign, name: str) -> bool:
    return not (name == JEANNE and war.options.jeanne) and (name != VIENNE or war.options.vienne)
