"""An activated force: its points, its moves and its attacks (C38, C39)."""

from nlgm.games.cent_ans import orders as o
from nlgm.games.cent_ans.events import require
from nlgm.games.cent_ans.position import MAX_KEPT, Campaign, Encounter, Segment
from nlgm.games.cent_ans.rules import battles, charge, forces, geography
from nlgm.games.cent_ans.rules.table import Table
from nlgm.games.cent_ans.terms import SIDES, Side, enemy
from nlgm.models import Order


def postpone(table: Table, side: Side, order: Order, *, first: bool = False) -> None:
    plans = table.war.realm(side).plans
    require(len(plans) < MAX_KEPT, "too_many", limit=MAX_KEPT)
    table.realm(side, plans=(order.to_json(), *plans) if first else (*plans, order.to_json()))


def activate(table: Table, side: Side, order: o.Activate) -> None:
    """Forces named together operate in turn: a second one waits for its own orders while the first has had none."""
    war, trial = table.war, Table(table.war, None)
    idle = war.segment and not war.segment.begun and war.forces[war.segment.force].side == side
    take_up(trial if idle else table, side, order)
    if idle and war.segment and trial.war.segment:
        name = trial.war.segment.force
        table.force(name, op=trial.war.forces[name].op)
        table.tell("next_in_line", force=name, other=war.segment.force)


def take_up(table: Table, side: Side, order: o.Activate) -> None:
    war = table.war
    name = forces.named(war, order.force, side)
    require(not war.segment or war.segment.force != name, "already_active", force=name)
    charge.require_on_course(war, order)
    force = war.forces[name]
    require(force.state != "stopped", "stopped", force=name)
    require(force.state == "ready", "already_operated", force=name)
    require(None in (order.op, force.op) or order.op == force.op, "op_known", force=name, op=force.op)
    if war.grant:
        require(war.grant.left, "no_activation_left", side=side)
        table.edit("grant", left=war.grant.left - 1, used=True)
    end_segment(table)
    for each in SIDES:
        table.realm(each, passed=False)
    table.force(name, op=force.op if order.op is None else order.op)
    table.set(segment=Segment(force=name, stage="op"))
    table.tell("activated", side=side, force=name)


def collect_op(table: Table, side: Side | None, order: o.CollectOp) -> None:
    """A player may say what their force collected; only the MJ may change it afterwards."""
    name = forces.named(table.war, order.force, side)
    known, segment = table.war.forces[name].op, table.war.segment
    require(side is None or known in (None, order.op), "op_known", force=name, op=known)
    table.force(name, op=order.op)
    if not (segment and (segment.force, segment.stage) == (name, "op")):
        table.tell("op", force=name, op=order.op)


def begin(table: Table) -> bool:
    """CG10: the points come first, then the test."""
    assert table.war.segment
    name = table.war.segment.force
    force = table.war.forces[name]
    if force.op is not None:
        table.tell("op", force=name, op=force.op)
        table.edit("segment", stage="test" if charge.is_tested(table.war, force) else "orders")
    return force.op is not None


def end_segment(table: Table) -> None:
    if segment := table.war.segment:
        table.tell("segment_over", force=segment.force)
        table.force(segment.force, state="done", op=None)
        table.set(segment=None)


def stop(table: Table, side: Side, order: o.Stop) -> None:
    charge.require_on_course(table.war, order)
    end_segment(table)


def hold(table: Table, side: Side, order: o.HoldOp) -> None:
    war = table.war
    require(war.segment, "no_active_force")
    assert war.segment
    charge.require_on_course(war, order)
    name = war.segment.force
    left = war.forces[name].op or 0
    require(left and order.op in (None, left), "op_left", force=name, op=left, instead=o.HoldOp())
    table.force(name, op=left)
    table.set(segment=None)
    table.tell("op_held", force=name, op=left)


def _spend(table: Table, name: str, cost: int) -> int:
    left = table.war.forces[name].op or 0
    require(cost <= left, "too_few_op", force=name, op=left, cost=cost)
    table.force(name, op=left - cost)
    table.edit("segment", begun=True)
    return left - cost


def route_of(war: Campaign, name: str, order: o.Move) -> list[str]:
    """The provinces entered. Of equal ways, the player must choose when an enemy stands on one of them."""
    force, route = war.forces[name], list[str]()
    require(order.origin in (None, force.province), "not_there", force=name, province=force.province)
    for goal in (*order.via, order.to):
        ways = geography.routes(war, route[-1] if route else force.province, goal)
        require(ways, "no_way", province=goal)
        met = {tuple(step for step in way if war.forces_of(enemy(force.side), step)) for way in ways}
        require(len(met) == 1, "several_ways", province=goal, ways=ways[:3])
        route += ways[0]
    require(route, "already_there", force=name, province=order.to)
    return route


def move(table: Table, side: Side, order: o.Move) -> None:
    """One province at a time, since each entry may be intercepted. A cost stated with no map is paid at once."""
    war, name = table.war, forces.named(table.war, order.force, side)
    force, route = war.forces[name], route_of(war, name, order)
    charge.require_on_course(war, order, route)
    require(not force.besieged, "besieged", force=name)
    costs = [geography.entry_cost(war, step) for step in route]
    stated = order.op is not None and not geography.is_mapped(war)
    total = order.op or 0 if stated else sum(costs)
    require(total <= (force.op or 0), "too_few_op", force=name, op=force.op or 0, cost=total)
    cost = max(0, total - sum(costs[1:]))
    left = _spend(table, name, cost)
    table.force(name, province=route[0], fortress=None)
    table.tell("moved", force=name, origin=force.province, province=route[0], cost=cost, op=left)
    battles.lift_sieges(table)
    if route[1:]:
        rest = o.Move(force=name, to=route[-1], via=tuple(route[1:-1][:12]), op=total - cost if stated else None)
        postpone(table, side, rest, first=True)
    if war.options.interception:
        table.set(encounter=Encounter(stage="intercept", mover=name))


def attack(table: Table, side: Side, order: o.Attack) -> None:
    """A force behind walls is besieged, not met in the field."""
    war = table.war
    name, target = forces.named(war, order.force, side), forces.named(war, order.target)
    force, foe = war.forces[name], war.forces[target]
    charge.require_on_course(war, o.Attack(force=name, target=target))
    way = o.Move(force=name, to=foe.province)
    require(force.province == foe.province, "out_of_reach", force=target, province=foe.province, instead=way)
    require(force.naval == foe.naval, "land_and_sea")
    if foe.fortress:
        return _besiege(table, name, foe.fortress, target)
    left = _spend(table, name, war.options.attack_cost)
    table.force(name, fortress=None, besieged=False)
    table.set(encounter=Encounter(stage="evade", mover=name, other=target))
    return table.tell("attacks", force=name, other=target, cost=war.options.attack_cost, op=left)


def siege(table: Table, side: Side, order: o.Siege) -> None:
    war, name = table.war, forces.named(table.war, order.force, side)
    charge.require_on_course(war, order)
    here = war.forces[name].province
    if known := war.fortresses.get(order.fortress):
        require(known.side != side, "own_fortress", fortress=order.fortress)
        require(known.province == here, "far_fortress", fortress=order.fortress, province=known.province)
    inside = [key for key in war.forces_of(enemy(side), here) if war.forces[key].fortress == order.fortress]
    _besiege(table, name, order.fortress, next(iter(inside), None))


def _besiege(table: Table, name: str, fortress: str, garrison: str | None) -> None:
    cost = table.war.options.attack_cost
    left = _spend(table, name, cost)
    if garrison:
        table.force(garrison, besieged=True)
    table.set(encounter=Encounter(stage="battle", mover=name, other=garrison, fortress=fortress))
    table.tell("besieges", force=name, fortress=fortress, cost=cost, op=left)
    battles.tell_values(table)


def raid(table: Table, side: Side, order: o.Raid) -> None:
    name = forces.named(table.war, order.force, side)
    charge.require_on_course(table.war, order)
    cost = 1 if order.op is None else order.op
    left = _spend(table, name, cost)
    table.tell("raids", force=name, province=table.war.forces[name].province, cost=cost, op=left)


def rehearse(war: Campaign, side: Side, order: o.Operation) -> None:
    """Refuse an operation that no number of points would allow, before an activation is spent on it."""
    table = Table(war, None)
    table.set(segment=Segment(force=(name := forces.named(war, order.force, side))))
    table.force(name, op=999)
    if isinstance(order, o.Move):
        move(table, side, order)
    elif isinstance(order, o.Attack):
        attack(table, side, order)
    elif isinstance(order, o.Siege):
        siege(table, side, order)
