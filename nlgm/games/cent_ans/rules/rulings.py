"""What the MJ reports of the base game: ledgers, forces and leaders."""

from nlgm.games.cent_ans import orders as o
from nlgm.games.cent_ans.events import require
from nlgm.games.cent_ans.position import Force, Leader
from nlgm.games.cent_ans.rules import battles, calendar, crown, forces
from nlgm.games.cent_ans.rules.table import Table
from nlgm.games.cent_ans.terms import JEANNE, MARSHALS, Side


def ledger(table: Table, order: o.Ledger) -> None:
    war, side, realm = table.war, order.side, table.war.realm(order.side)
    field = "provinces_held" if order.account == "provinces" else order.account
    shared = order.account in ("provinces", "major_defeats")
    old = getattr(war if shared else realm, field) or 0
    new = order.amount + (old if order.change else 0)
    if order.account in ("tp", "dp"):
        return table.credit(side, **{field: new - old})
    require(0 <= new <= 999, "out_of_range")
    if shared:
        return table.set(**{field: new})
    table.realm(side, **{field: new})
    if order.account == "income" and war.phase == "income":
        calendar.collect(table, side)
    elif order.account == "levy":
        knights = order.knights + (realm.levy_knights if order.change else 0)
        require(knights <= new, "more_knights")
        table.realm(side, levy_knights=knights)
        if realm.levy_promised and new and war.royal_army(side):
            crown.hand_over(table, side, o.AssignRecruits())
    return None


def set_force(table: Table, order: o.SetForce) -> None:
    """A leader who heads no force yet is given one."""
    war, name = table.war, order.force
    leader, holder = war.leader(name), war.force_of(name)
    if name not in war.forces:
        side = leader.side if leader else order.side
        province = order.province or (war.forces[holder].province if holder else None)
        require(side and province, "force_incomplete", name=name)
        assert side and province
        force = Force(side=side, province=province, naval=order.naval)
        forces.found(table, name, force) if leader else table.force(name, force)
    force = table.war.forces[name]
    require(order.side in (None, force.side), "other_side", name=name, side=force.side)
    sp = max(force.sp, order.knights or 0) if order.sp is None else order.sp
    knights = min(force.knights, sp) if order.knights is None else order.knights
    require(knights <= sp, "more_knights")
    table.force(name, sp=sp, knights=knights, naval=force.naval or order.naval)
    if order.province and order.province != force.province:
        meeting = table.war.encounter
        require(not (meeting and name in meeting.forces), "engaged", force=name)
        table.force(name, province=order.province, fortress=None, besieged=False)
        battles.lift_sieges(table)


def troops(table: Table, order: o.Troops) -> None:
    name = forces.named(table.war, order.force)
    require(abs(order.knights) <= abs(order.sp) and order.knights * order.sp >= 0, "more_knights")
    if order.sp < 0:
        return battles.take_losses(table, name, -order.sp, -order.knights)
    force = table.war.forces[name]
    return table.force(name, sp=force.sp + order.sp, knights=force.knights + order.knights)


def disband(table: Table, order: o.Disband) -> None:
    name, meeting = forces.named(table.war, order.force), table.war.encounter
    require(not (meeting and name in meeting.forces), "engaged", force=name)
    forces.remove(table, name)
    battles.lift_sieges(table)


def set_leader(table: Table, order: o.SetLeader) -> None:
    war, name = table.war, order.leader
    known = war.leader(name)
    host = forces.named(war, order.force) if order.force else None
    side = known.side if known else order.side or (war.forces[host].side if host else None)
    require(side, "leader_incomplete", name=name)
    assert side
    require(
        order.side in (None, side) and (not host or war.forces[host].side == side), "other_side", name=name, side=side
    )
    require(known or name not in war.forces, "name_taken", name=name)
    given = {
        field: value for field in ("military", "political", "entry") if (value := getattr(order, field)) is not None
    }
    table.leader(name, known or Leader(side=side, status="waiting", marshal=name.startswith(MARSHALS[side])), **given)
    if host:
        forces.enlist(table, name, host)
    elif order.status and not (order.status in ("active", "arriving") and war.force_of(name)):
        forces.take_out(table, name, order.status)
        if name == JEANNE:
            table.set(fate_due=False)


def win(table: Table, side: Side) -> None:
    table.set(winner=side, grant=None, segment=None, encounter=None, fate_due=False)
    table.tell("victory", side=side)
