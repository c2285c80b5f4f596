"""The random events that the variant changes, and the fate of Jeanne (C3, C6, C9, C11, C19, C40)."""

from itertools import count

from nlgm.games.cent_ans import orders as o
from nlgm.games.cent_ans.events import require
from nlgm.games.cent_ans.position import Campaign, Leader
from nlgm.games.cent_ans.rules import calendar, forces
from nlgm.games.cent_ans.rules.table import Table
from nlgm.games.cent_ans.terms import FRANCE, JEANNE, MARSHALS, VIENNE, Side

_NUMBERED: dict[int | None, o.Happening] = {24: "plague", 25: "plague", 26: "plague", 63: "pope"}
_JEANNE_YEAR, _JEANNE_PROVINCES = 1425, 4


def announce(table: Table, order: o.RandomEvent) -> None:
    war = table.war
    due = war.grant.side if war.grant and war.grant.event else None
    side = order.side or due or (FRANCE if order.name == "nationalism" else None)
    name = order.name or _NUMBERED.get(order.number)
    if due and side == due:
        table.edit("grant", event=False)
    if side:
        table.realm(side, had_event=True)
    if name in ("great_leader", "leader_dies"):
        require(side, "whose_event")
        assert side
        named = war.leader(order.leader) if order.leader else None
        require(not order.leader or (named and named.side == side), "unknown_leader", name=order.leader)
        (_arises if name == "great_leader" else _dies)(table, side, order.leader)
    elif name == "nationalism" and side == FRANCE:
        _jeanne_comes(table)
    elif name == "plague" and war.options.plague:
        table.tell("plague" if war.plague_turn is None else "disease")
        table.set(plague_turn=war.turn if war.plague_turn is None else war.plague_turn)
    elif name == "pope" and war.phase == "activation" and war.options.random_activation:
        table.tell("pope")
        calendar.enter(table, "administration")


def _jeanne_comes(table: Table) -> bool:
    war, jeanne = table.war, table.war.leader(JEANNE)
    if not war.options.jeanne or jeanne is None or jeanne.status != "waiting":
        return False
    if war.year < _JEANNE_YEAR:
        table.tell("jeanne_too_early", year=_JEANNE_YEAR)
    elif war.provinces_held < _JEANNE_PROVINCES:
        table.tell("jeanne_not_needed", provinces=war.provinces_held, needed=_JEANNE_PROVINCES)
    else:
        table.leader(JEANNE, status="arriving")
        table.tell("arrives", leader=JEANNE)
    return table.war.present(JEANNE)


def _arises(table: Table, side: Side, named: str | None) -> None:
    war = table.war
    if side == FRANCE and _jeanne_comes(table) and war.options.jeanne_replaces_marshal:
        return
    if war.options.historical_entry:
        title = MARSHALS[side]
        names = (title if number == 1 else f"{title} {number}" for number in count(1))
        name = next(name for name in names if name not in war.leaders)
        table.leader(name, Leader(side=side, status="arriving", marshal=True))
        table.tell("marshal", side=side)
    elif leader := _draw(table, _to_come(war, side), named, "grand chef qui apparaît"):
        table.leader(leader, status="arriving")
        table.tell("arrives", leader=leader)


def _to_come(war: Campaign, side: Side) -> list[str]:
    unlisted = [VIENNE] if side == FRANCE and VIENNE not in war.leaders else []
    return [name for name in (*war.leaders_of(side, "waiting"), *unlisted) if calendar.is_drawable(war, name)]


def _dies(table: Table, side: Side, named: str | None) -> None:
    war = table.war
    great = [name for name, who in war.leaders.items() if who.side == side and war.present(name) and not who.marshal]
    if leader := _draw(table, great, named, "grand chef qui meurt"):
        forces.take_out(table, leader, "dead")
        table.tell("dies", leader=leader)


def _draw(table: Table, pool: list[str], named: str | None, purpose: str) -> str | None:
    if named:
        return named
    if len(pool) < 2:
        if not pool:
            table.tell("nobody_to_draw")
        return next(iter(pool), None)
    pool = sorted(pool)
    table.tell("drawn_among", leaders=pool)
    return pool[table.roll(purpose, sides=len(pool))[0] - 1]


def fate_roll(table: Table, dice: tuple[int, ...]) -> None:
    table.set(fate_due=False)
    total = sum(dice)
    if total >= 10:
        forces.take_out(table, JEANNE, "captured" if total == 10 else "dead")
    table.tell("jeanne_spared" if total < 10 else "jeanne_captured" if total == 10 else "jeanne_killed", dice=dice)
