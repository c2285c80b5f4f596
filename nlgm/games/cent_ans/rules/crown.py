"""What a realm decides before the operations: its armée royale, its recruits, escapes and reform."""

from nlgm.games.cent_ans import orders as o
from nlgm.games.cent_ans.events import require
from nlgm.games.cent_ans.position import MAX_NAMES, Attempt, Campaign
from nlgm.games.cent_ans.rules import forces, values
from nlgm.games.cent_ans.rules.table import Table
from nlgm.games.cent_ans.terms import DEFEATS_TO_CENTRALISE, ROYAL_COST, SIDES, Side, is_royal


def royal_candidates(war: Campaign, side: Side) -> list[str]:
    """C27 and C28: the forces that may be named now."""
    if not war.options.royal_army or war.truce or war.phase != "income" or war.royal_army(side):
        return []
    own = war.forces_of(side)
    return [name for name in own if any(map(is_royal, war.forces[name].leaders))] or own


def name_royal_army(table: Table, side: Side, order: o.RoyalArmy) -> None:
    war = table.war
    name = forces.named(war, order.force, side)
    require(war.phase == "income", "wrong_phase", phase="income", now=war.phase)
    require(not war.truce, "royal_truce")
    require(not war.royal_army(side), "royal_named", force=war.royal_army(side))
    allowed = royal_candidates(war, side)
    require(name in allowed, "royal_leader", forces=allowed, instead=o.RoyalArmy(force=allowed[0]))
    table.pay(side, ROYAL_COST)
    table.force(name, royal=True)
    table.tell("royal_army", side=side, force=name, tp=ROYAL_COST)


def assign_recruits(table: Table, side: Side, order: o.AssignRecruits) -> None:
    require(table.war.phase == "income", "wrong_phase", phase="income", now=table.war.phase)
    hand_over(table, side, order)


def hand_over(table: Table, side: Side, order: o.AssignRecruits) -> None:
    """C29. A levy that the MJ has not counted yet is promised whole, or taken at the player's word."""
    war, realm = table.war, table.war.realm(side)
    name = war.royal_army(side)
    require(name, "no_royal_army", side=side)
    assert name
    army = war.forces[name]
    land = war.provinces.get(army.province)
    charted = any(province.territory for province in war.provinces.values())
    require(not (charted and land) or (land and land.territory == side), "abroad", province=army.province)
    if realm.levy is None and order.sp is None:
        table.realm(side, levy_promised=True)
        table.tell("levy_promised", side=side)
        return
    sp, knights = order.sp or 0, order.knights or 0
    if realm.levy is not None:
        sp = realm.levy if order.sp is None else sp
        least = max(0, sp - (realm.levy - realm.levy_knights))
        knights = least if order.knights is None else knights
        fits = 0 < sp <= realm.levy and least <= knights <= realm.levy_knights
        require(fits, "levy_short", troops=(realm.levy, realm.levy_knights))
        table.realm(side, levy=realm.levy - sp, levy_knights=realm.levy_knights - knights, levy_promised=False)
    require(knights <= sp, "more_knights")
    table.force(name, sp=army.sp + sp, knights=army.knights + knights)
    table.tell("recruits", force=name, troops=(sp, knights))


def set_truce(table: Table, order: o.Truce) -> None:
    """CG16: a trêve ends the title, with no refund."""
    table.set(truce=order.on)
    for side in SIDES if order.on else ():
        if name := table.war.royal_army(side):
            table.force(name, royal=False)
            table.tell("royal_lost", force=name)


def prisoners(war: Campaign, side: Side) -> list[str]:
    """Those whom a side may still try to free this turn."""
    tried = () if war.options.escape_retries else [attempt.leader for attempt in war.attempts]
    captives = war.leaders_of(side, "captured") if war.options.escape else []
    return [name for name in captives if name not in tried and not war.leaders[name].marshal]


def attempt_escape(table: Table, side: Side, order: o.Escape) -> None:
    war = table.war
    require(war.phase == "diplomacy", "wrong_phase", phase="diplomacy", now=war.phase)
    require(order.leader in war.leaders_of(side, "captured"), "not_a_prisoner", leader=order.leader)
    require(not war.leaders[order.leader].marshal, "only_great_leaders")
    waiting = any(attempt.leader == order.leader and not attempt.rolled for attempt in war.attempts)
    fresh = order.leader in prisoners(war, side) and not waiting and len(war.attempts) < MAX_NAMES
    require(fresh, "already_tried", leader=order.leader)
    table.pay(side, order.tp)
    table.set(attempts=(*war.attempts, Attempt(leader=order.leader, tp=order.tp)))


def escape_roll(table: Table, dice: tuple[int, ...]) -> None:
    attempts = list(table.war.attempts)
    index, attempt = next((index, attempt) for index, attempt in enumerate(attempts) if not attempt.rolled)
    attempts[index] = attempt.changed(rolled=True)
    table.set(attempts=tuple(attempts))
    side, free = table.war.leaders[attempt.leader].side, values.escapes(dice, attempt.tp)
    if free:
        forces.take_out(table, attempt.leader, "arriving")
    else:
        table.credit(side, dp=-1)
    kind = "escaped" if free else "escape_botched" if sum(dice) <= 4 else "escape_failed"
    bonus = attempt.tp // 2
    table.tell(kind, leader=attempt.leader, side=side, tp=attempt.tp, dice=dice, bonus=bonus, total=sum(dice) + bonus)


def may_centralise(war: Campaign) -> bool:
    return not war.centralised and (not war.options.slow_reform or war.major_defeats >= DEFEATS_TO_CENTRALISE)


def centralise(table: Table, side: Side | None, order: o.Centralise) -> None:
    require(not table.war.centralised, "already_centralised")
    require(may_centralise(table.war), "too_few_defeats", defeats=table.war.major_defeats)
    table.set(centralised=True)
    table.tell("centralised")
