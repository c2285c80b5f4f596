"""Impétuosité: the test, its forced target, and what a charging force must do next (C14 to C18)."""

from nlgm.games.cent_ans import orders as o
from nlgm.games.cent_ans.events import require
from nlgm.games.cent_ans.position import Campaign, Force
from nlgm.games.cent_ans.rules import geography
from nlgm.games.cent_ans.rules.table import Table
from nlgm.games.cent_ans.terms import ENGLAND, FRANCE, GUESCLIN
from nlgm.models import Order


def is_tested(war: Campaign, force: Force) -> bool:
    proud = force.side == FRANCE and force.knights > 0 and not force.naval
    return war.options.impetuosity and proud and not war.centralised and GUESCLIN not in force.leaders


def test_roll(table: Table, dice: tuple[int, ...]) -> None:
    war = table.war
    assert war.segment
    force = war.forces[war.segment.force]
    modifier = war.major_defeats - (2 * force.knights >= force.sp)
    total = dice[0] + modifier
    table.edit("segment", stage="target" if total <= 3 else "orders")
    kind = "impetuous" if total <= 3 else "in_hand"
    table.tell(kind, force=war.segment.force, die=dice[0], modifier=modifier, total=total)


def targets(war: Campaign) -> list[str]:
    """The English leaders who may be the target: just one, unless the MJ must choose."""
    assert war.segment
    charging = war.forces[war.segment.force]
    ashore = [force for force in war.forces.values() if force.side == ENGLAND and not force.naval]
    where = {leader: force.province for force in ashore for leader in force.leaders}
    if not geography.is_mapped(war):
        return list(where)
    costs = geography.distances(war, charging.province)
    near = {name: costs[at] for name, at in where.items() if at in costs and costs[at] <= (charging.op or 0)}
    ratings = {name: (war.leaders[name].military, war.leaders[name].political) for name in near}
    if any(None in pair for pair in ratings.values()):
        return list(near)
    ranks = {name: (sum(filter(None, ratings[name])), -cost) for name, cost in near.items()}
    best = [name for name, rank in ranks.items() if rank == max(ranks.values())]
    return best[:1] if len({war.force_of(name) for name in best}) == 1 else best


def find_target(table: Table) -> bool:
    """Settle the target if the position is enough to tell."""
    found = targets(table.war)
    if found and (len(found) > 1 or not geography.is_mapped(table.war)):
        return False
    aim(table, o.Target(leader=next(iter(found), None)))
    return True


def aim(table: Table, order: o.Target) -> None:
    war = table.war
    require(war.segment and (war.segment.stage == "target" or war.segment.target), "no_charge")
    assert war.segment
    if order.leader is None:
        table.edit("segment", stage="orders", target=None)
        table.tell("no_target", force=war.segment.force)
        return
    quarry = war.force_of(order.leader)
    english = quarry and order.leader in war.forces[quarry].leaders and war.forces[quarry].side == ENGLAND
    require(english, "bad_target", name=order.leader)
    table.edit("segment", stage="orders", target=order.leader)
    table.tell("charge", force=war.segment.force, leader=order.leader, province=war.forces[quarry or ""].province)
    table.drop_plans(FRANCE)


def duties(war: Campaign) -> list[Order]:
    """The orders among which a charging force must choose; none when the charge is over."""
    assert war.segment and war.segment.target
    name, quarry = war.segment.force, war.force_of(war.segment.target)
    force, op = war.forces[name], war.forces[name].op or 0
    if quarry is None:
        return []
    goal = war.forces[quarry].province
    if goal == force.province:
        return [o.Attack(force=name, target=quarry)] if op >= war.options.attack_cost else []
    steps = dict.fromkeys(route[0] for route in geography.routes(war, force.province, goal, by_sea=False))
    return [o.Move(force=name, to=step) for step in steps if geography.entry_cost(war, step) <= op]


def require_on_course(war: Campaign, order: Order, route: list[str] | None = None) -> None:
    """C16. With no map, any move will do: the MJ judges the way."""
    if not war.segment or not war.segment.target:
        return
    due, quarry = duties(war), war.force_of(war.segment.target)
    allowed = order in due
    if route and quarry and any(isinstance(duty, o.Move) for duty in due):
        here, goal = war.forces[war.segment.force].province, war.forces[quarry].province
        ways = geography.routes(war, here, goal, by_sea=False)
        allowed = not geography.is_mapped(war) or any(way[: len(route)] == route for way in ways)
    facts = {"force": war.segment.force, "leader": war.segment.target}
    require(allowed, "must_charge", **facts, instead=next(iter(due), None))
