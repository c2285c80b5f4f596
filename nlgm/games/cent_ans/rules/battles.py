"""Around the base game's battles, which the MJ reports: levels, superiority, and what a result brings."""

from nlgm.games.cent_ans import orders as o
from nlgm.games.cent_ans.events import require
from nlgm.games.cent_ans.position import Campaign, Encounter, Tally
from nlgm.games.cent_ans.rules import crown, forces, values
from nlgm.games.cent_ans.rules.table import Table
from nlgm.games.cent_ans.terms import ENGLAND, FRANCE, GUESCLIN, MAJOR_LOSS, ROYAL_STAKE, SIDES, Side, enemy


def fighters(war: Campaign, meeting: Encounter) -> dict[Side, str]:
    return {war.forces[name].side: name for name in meeting.forces}


def level(war: Campaign, meeting: Encounter, side: Side) -> int:
    own, foe = (war.forces[fighters(war, meeting)[each]] for each in (side, enemy(side)))
    return values.demoralisation(war, own, foe, meeting.tally(side).lost)


def _edge(war: Campaign, meeting: Encounter) -> Side | None:
    french = war.forces.get(fighters(war, meeting).get(FRANCE, ""))
    return values.naval_edge(war, french) if war.forces[meeting.mover].naval else None


def open_battle(table: Table) -> None:
    table.edit("encounter", stage="battle")
    war, meeting = table.war, table.war.encounter
    assert meeting
    attacker = next(name for name in meeting.forces if name != meeting.defender)
    table.tell("battle", force=attacker, other=meeting.defender, province=war.forces[attacker].province)
    table.tell("levels", french=level(war, meeting, FRANCE), english=level(war, meeting, ENGLAND))
    tell_values(table)


def tell_values(table: Table) -> None:
    """What the MJ must add to the base game's fight."""
    war, meeting = table.war, table.war.encounter
    assert meeting
    for force in (war.forces[name] for name in meeting.forces):
        if GUESCLIN in force.leaders and war.options.guesclin:
            table.tell(
                "guesclin", value=values.military(war, GUESCLIN, force, "siege" if meeting.fortress else "battle")
            )
    if edge := _edge(war, meeting):
        table.tell("french_seas" if edge == FRANCE else "english_seas")


def superiority(table: Table, order: o.Superiority) -> None:
    """C26. Without it, as in the base game: once a battle, and a tie is rolled again."""
    war, meeting = table.war, table.war.encounter
    require(meeting and meeting.stage == "battle", "no_battle")
    assert meeting
    require(war.options.superiority or not meeting.round, "superiority_settled")
    edge = _edge(war, meeting)
    french, english = order.france + (edge == FRANCE), order.england + (edge == ENGLAND)
    facts = {"round": meeting.round + 1, "french": french, "english": english}
    if french == english and not war.options.superiority:
        return table.tell("superiority_again", **facts)
    table.edit("encounter", round=min(999, meeting.round + 1))
    if french == english:
        return table.tell("simultaneous", **facts)
    return table.tell("superiority", side=FRANCE if french > english else ENGLAND, **facts)


def take_losses(table: Table, name: str, sp: int, knights: int) -> None:
    """During a battle, losses count towards demoralisation."""
    before, meeting = table.war.forces[name], table.war.encounter
    forces.weaken(table, name, sp, knights)
    if meeting and meeting.stage == "battle" and name in meeting.forces:
        tally, fallen = meeting.tally(before.side), before.knights - table.war.forces[name].knights
        table.tally(before.side, lost=tally.lost + sp, knights_lost=tally.knights_lost + fallen)
        assert table.war.encounter
        if not meeting.fortress and tally.lost < level(table.war, table.war.encounter, before.side) <= tally.lost + sp:
            table.tell("demoralised", force=name)


def _involved(war: Campaign, order: o.BattleResult) -> dict[Side, str]:
    """For a fight that the game was not waiting for: the forces that the MJ's words point to."""
    named = forces.named(war, order.force) if order.force else None
    province = order.province or (war.forces[named].province if named else None)
    found: dict[Side, str] = {}
    for side in SIDES:
        there = [named] if named and war.forces[named].side == side else war.forces_of(side, province)
        require(len(there) < 2 or (side != order.loser and not _losses(order, side)), "which_force", forces=there)
        found |= {side: there[0]} if len(there) == 1 else {}
    return found


def _losses(order: o.BattleResult, side: Side) -> int:
    return max(order.french_losses, order.knights_lost) if side == FRANCE else order.english_losses


def conclude(table: Table, order: o.BattleResult) -> None:
    war = table.war
    meeting = war.encounter if war.encounter and (war.encounter.other or war.encounter.fortress) else None
    sides = fighters(war, meeting) if meeting else _involved(war, order)
    if meeting:
        here = war.forces[meeting.mover].province
        same = order.province in (None, here) and (not order.force or war.force_of(order.force) in meeting.forces)
        require(same, "other_battle", province=here)
        table.set(encounter=None)
    siege = order.siege or bool(meeting and meeting.fortress)
    knights = _apply_losses(table, order, sides, meeting)
    ashore = not siege and not any(war.forces[name].naval for name in sides.values())
    if order.loser == FRANCE and knights >= MAJOR_LOSS and (ashore or war.options.any_defeat_counts):
        _major_defeat(table)
    if order.loser in sides and order.loser:
        _beaten(table, sides[order.loser], meeting, siege=siege)
    if meeting and meeting.fortress and order.loser == enemy(war.forces[meeting.mover].side):
        _take_fortress(table, meeting.fortress, war.forces[meeting.mover].side)
    if values.has_jeanne(war, war.forces.get(sides.get(FRANCE, ""))):
        if order.loser == ENGLAND and not war.jeanne_victorious:
            table.tell("jeanne_victorious")
        table.set(fate_due=True, jeanne_victorious=war.jeanne_victorious or order.loser == ENGLAND)
    for name in sides.values():
        if war.forces[name].sp and not table.war.forces[name].sp:
            table.tell("destroyed", force=name)
        if not table.war.forces[name].sp and not table.war.forces[name].leaders:
            forces.remove(table, name)
    lift_sieges(table)


def _apply_losses(table: Table, order: o.BattleResult, sides: dict[Side, str], meeting: Encounter | None) -> int:
    """Take what was not reported round by round, and give the SP of French chevalerie destroyed in all."""
    destroyed = order.knights_lost
    for side in SIDES:
        told = meeting.tally(side) if meeting else Tally()
        knights = max(0, order.knights_lost - told.knights_lost) if side == FRANCE else 0
        sp = max(knights, _losses(order, side) - told.lost)
        if side not in sides:
            if sp:
                table.tell("losses_unplaced", side=side)
            continue
        before = table.war.forces[sides[side]].knights
        forces.weaken(table, sides[side], sp, knights)
        if side == FRANCE:
            destroyed = told.knights_lost + before - table.war.forces[sides[side]].knights
    return destroyed


def _major_defeat(table: Table) -> None:
    allowed = crown.may_centralise(table.war)
    table.set(major_defeats=min(999, table.war.major_defeats + 1))
    table.tell("major_defeat", defeats=table.war.major_defeats)
    if crown.may_centralise(table.war) and not allowed:
        table.tell("may_centralise")


def _beaten(table: Table, name: str, meeting: Encounter | None, *, siege: bool) -> None:
    """C30, C25 and C16."""
    war, force = table.war, table.war.forces[name]
    if force.royal and war.options.royal_army and not siege:
        table.credit(force.side, dp=-ROYAL_STAKE)
        table.credit(enemy(force.side), dp=ROYAL_STAKE)
        table.tell("royal_defeat", side=force.side, other=enemy(force.side), dp=ROYAL_STAKE)
    if not war.segment or war.segment.force != name:
        return
    table.drop_plans(force.side)
    intercepted = bool(meeting and meeting.intercepted)
    if intercepted or war.segment.target:
        table.force(name, state="stopped" if intercepted else "done", op=None)
        table.set(segment=None)
        table.tell("stopped" if intercepted else "charge_broken", force=name)


def _take_fortress(table: Table, fortress: str, side: Side) -> None:
    if known := table.war.fortresses.get(fortress):
        table.set(fortresses=table.war.fortresses | {fortress: known.changed(side=side)})
    for name in table.war.forces_of(enemy(side)):
        if table.war.forces[name].fortress == fortress:
            table.force(name, fortress=None, besieged=False)
    table.tell("fortress_taken", fortress=fortress, side=side)


def lift_sieges(table: Table) -> None:
    for name, force in table.war.forces.items():
        if force.besieged and not table.war.forces_of(enemy(force.side), force.province):
            table.force(name, besieged=False)
