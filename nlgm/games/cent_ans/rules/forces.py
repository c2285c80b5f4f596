"""Forces and their leaders: who belongs where, and what follows when one leaves."""

from itertools import count

from nlgm.games.cent_ans import orders as o
from nlgm.games.cent_ans.events import RefusedError, require
from nlgm.games.cent_ans.position import Campaign, Force
from nlgm.games.cent_ans.rules.table import Table
from nlgm.games.cent_ans.terms import SIDES, Side, Status, is_royal
from nlgm.models import Json

_ABSENCES = {"waiting": "leader_to_come", "captured": "leader_captive", "dead": "leader_dead"}


def named(war: Campaign, name: str, side: Side | None = None) -> str:
    """The key of the force that bears this name or holds this leader, which must be `side`'s if one is given."""
    key, leader = war.force_of(name), war.leader(name)
    if key is None and leader:
        raise RefusedError(_ABSENCES.get(leader.status, "leader_unplaced"), leader=name)
    require(key, "unknown_force", name=name)
    assert key
    require(side in (None, war.forces[key].side), "not_yours", force=key)
    return key


def _rename(table: Table, old: str, new: str) -> None:
    war = table.war
    table.set(forces={new if key == old else key: force for key, force in war.forces.items()})
    if war.segment and war.segment.force == old:
        table.edit("segment", force=new)
    if war.encounter:
        roles = {role: new for role in ("mover", "other") if getattr(war.encounter, role) == old}
        table.edit("encounter", **roles, tried=tuple(new if key == old else key for key in war.encounter.tried))

    def follow(kept: tuple[Json, ...]) -> tuple[Json, ...]:
        fields = ("force", "target", "against", "into")
        return tuple(order | {field: new for field in fields if order.get(field) == old} for order in kept)

    for side in SIDES:
        table.realm(side, plans=follow(war.realm(side).plans), standing=follow(war.realm(side).standing))


def remove(table: Table, name: str) -> None:
    """The force is gone, and with it whatever it was doing. Its leaders wait to be placed."""
    war = table.war
    for leader in war.forces[name].leaders:
        table.leader(leader, status="arriving")
    table.set(forces={key: force for key, force in war.forces.items() if key != name})
    if war.encounter and name in war.encounter.forces:
        table.set(encounter=None)
    if war.segment and war.segment.force == name:
        table.set(segment=None)


def take_out(table: Table, leader: str, status: Status) -> None:
    """The leader leaves his force, which takes the name of the next one, or of its province."""
    table.leader(leader, status=status)
    key = table.war.force_of(leader)
    if key is None:
        return
    force = table.war.forces[key]
    others = tuple(name for name in force.leaders if name != leader)
    table.force(key, leaders=others)
    if table.war.encounter and table.war.encounter.leader == leader:
        table.edit("encounter", leader=None)
    if not others and not force.sp and not (table.war.encounter and key in table.war.encounter.forces):
        remove(table, key)
    elif key == leader:
        spare = (force.province if number == 1 else f"{force.province[:55]} {number}" for number in count(1))
        _rename(table, key, others[0] if others else next(name for name in spare if name not in table.war.forces))


def enlist(table: Table, leader: str, key: str) -> None:
    if leader not in table.war.forces[key].leaders:
        take_out(table, leader, "active")
        table.force(key, leaders=(*table.war.forces[key].leaders, leader))


def found(table: Table, leader: str, force: Force) -> None:
    """The leader heads a force of his own. CG16: the royal title follows the last royal leader of his old one."""
    old = table.war.force_of(leader)
    if old and table.war.forces[old].royal and list(filter(is_royal, table.war.forces[old].leaders)) == [leader]:
        table.force(old, royal=False)
        force = force.changed(royal=True)
    take_out(table, leader, "active")
    table.force(leader, force, leaders=(leader,))


def weaken(table: Table, name: str, sp: int, knights: int) -> None:
    force = table.war.forces[name]
    require(knights <= force.knights and sp <= force.sp, "too_weak", force=name, sp=force.sp, knights=force.knights)
    table.force(name, sp=force.sp - sp, knights=min(force.knights - knights, force.sp - sp))


def _require_free(war: Campaign, *names: str) -> None:
    for name in names:
        require(not (war.encounter and name in war.encounter.forces), "engaged", force=name)
        require(not (war.segment and war.segment.force == name and war.segment.target), "charging_on", force=name)


def detach(table: Table, side: Side | None, order: o.Detach) -> None:
    war = table.war
    key = named(war, order.leader, side)
    parent = war.forces[key]
    require(order.leader in parent.leaders, "unknown_leader", name=order.leader)
    require(order.knights <= order.sp, "more_knights")
    _require_free(war, key)
    weaken(table, key, order.sp, order.knights)
    knights = parent.knights - table.war.forces[key].knights
    busy = war.segment is not None and war.segment.force == key
    changes = {"sp": order.sp, "knights": knights, "royal": False, "op": None}
    found(table, order.leader, parent.changed(**changes | ({"state": "done"} if busy else {})))
    table.tell("detached", leader=order.leader, troops=(order.sp, knights))


def merge(table: Table, side: Side | None, order: o.Merge) -> None:
    """The whole has operated if either part has, so that no SP operates twice."""
    war = table.war
    key = named(war, order.force, side)
    into = named(war, order.into, war.forces[key].side)
    joining, host = war.forces[key], war.forces[into]
    require(key != into and joining.province == host.province, "apart", force=key, other=into)
    _require_free(war, key, into)
    active = war.segment.force if war.segment else None
    require(active != into or joining.state == "ready", "already_operated", force=key)
    table.tell("merged", force=key, other=into)
    table.force(key, leaders=())
    remove(table, key)
    table.force(
        into,
        leaders=(*host.leaders, *joining.leaders),
        sp=host.sp + joining.sp,
        knights=host.knights + joining.knights,
        royal=host.royal or joining.royal,
        state=host.state if joining.state == "ready" and active != key else "done",
    )
