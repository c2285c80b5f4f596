"""Interception, esquive and the withdrawal that may follow, given on the spot or left as instructions (C21 to C25)."""

from nlgm.games.cent_ans import orders as o
from nlgm.games.cent_ans.events import RefusedError, require
from nlgm.games.cent_ans.position import MAX_KEPT, Campaign, Encounter, Tally
from nlgm.games.cent_ans.rules import battles, forces, geography, values
from nlgm.games.cent_ans.rules.table import Table
from nlgm.games.cent_ans.terms import ENGLAND, FRANCE, Side, enemy


def subject(order: o.Reaction) -> str:
    """The stage that this order answers."""
    return order.what if isinstance(order, o.Decline) else order.type


def answering(war: Campaign, meeting: Encounter) -> Side:
    mover = war.forces[meeting.mover].side
    return enemy(mover) if meeting.stage == "intercept" else war.forces[meeting.defender].side


def interceptors(war: Campaign, meeting: Encounter) -> list[str]:
    mover = war.forces[meeting.mover]
    return [
        name
        for name in war.forces_of(enemy(mover.side), mover.province)
        if name not in meeting.tried
        and war.forces[name].naval == mover.naval
        and war.forces[name].state != "stopped"
        and (war.options.besieged_may_intercept or not war.forces[name].besieged)
    ]


def skip_if_moot(table: Table) -> bool:
    """Nobody is asked a question that has one answer."""
    war, meeting = table.war, table.war.encounter
    assert meeting
    defender = war.forces[meeting.defender]
    if meeting.stage == "intercept" and not (war.options.interception and interceptors(war, meeting)):
        table.set(encounter=None)
    elif meeting.stage == "evade" and (not war.options.evasion or values.is_too_proud(war, defender)):
        if war.options.evasion:
            table.tell("cannot_evade", force=meeting.defender)
        battles.open_battle(table)
    elif meeting.stage == "withdraw" and (
        defender.naval or (war.fortresses and not geography.shelters(war, defender.side, defender.province))
    ):
        table.set(encounter=None)
    return table.war is not war


def _concerned(war: Campaign, meeting: Encounter, order: o.Reaction) -> list[str]:
    """The forces of the encounter for which this order speaks."""
    able = interceptors(war, meeting) if meeting.stage == "intercept" else [meeting.defender]
    leader = order.leader if isinstance(order, o.Evade | o.Intercept) else None
    named = {war.force_of(name) for name in (order.force, leader) if name}
    foes = set(meeting.forces) - set(able)
    here = order.province in (None, war.forces[meeting.mover].province)
    fits = here and (order.against is None or war.force_of(order.against) in foes)
    return [name for name in able if fits and named <= {name}]


def _is_due(war: Campaign, side: Side, order: o.Reaction) -> bool:
    meeting = war.encounter
    return bool(meeting and not meeting.rolling and (meeting.stage, answering(war, meeting)) == (subject(order), side))


def follow_instructions(table: Table, side: Side) -> bool:
    """Play the side's latest instruction that fits the moment."""
    for kept in reversed(table.war.realm(side).standing):
        order = o.ORDERS.validate_python(kept)
        assert isinstance(order, o.Reaction) and table.war.encounter
        if _is_due(table.war, side, order) and (able := _concerned(table.war, table.war.encounter, order)):
            try:
                _answer(table, side, order, _strongest(table.war, able))
            except RefusedError:
                continue
            return True
    return False


def _strongest(war: Campaign, names: list[str]) -> str:
    return max(names, key=lambda name: war.forces[name].sp)


def react(table: Table, side: Side, order: o.Reaction) -> None:
    war, meeting = table.war, table.war.encounter
    defending = meeting.defender if meeting and meeting.other and war.forces[meeting.defender].side == side else None
    if defending and meeting and isinstance(order, o.Evade) and meeting.stage == "battle" and not order.standing:
        require(not values.is_too_proud(war, war.forces[defending]), "too_proud", force=defending)
        require(not meeting.intercepted, "intercepted")
    if meeting and _is_due(war, side, order):
        able = _concerned(war, meeting, order)
        if able or not order.standing:
            require(able, "not_concerned", province=war.forces[meeting.mover].province)
            require(len(able) == 1 or isinstance(order, o.Decline), "which_force", forces=able)
            _answer(table, side, order, able[0])
            if not order.standing or isinstance(order, o.Withdraw):
                return None
    elif defending and meeting and subject(order) == "withdraw" and meeting.stage != "intercept":
        if meeting.stage == "battle":
            return table.tell("no_withdrawal", side, order=order)
        return _keep(table, side, order.changed(force=order.force or defending, standing=True))
    elif isinstance(order, o.Decline) and not order.standing:
        return table.tell("nothing_to_decline", side, order=order)
    require(order.standing, "nothing_to_answer", what=subject(order))
    return _keep(table, side, order)


def _keep(table: Table, side: Side, order: o.Reaction) -> None:
    standing = [kept for kept in table.war.realm(side).standing if kept != order.to_json()]
    require(len(standing) < MAX_KEPT, "too_many", limit=MAX_KEPT)
    table.realm(side, standing=(*standing, order.to_json()))
    table.tell("instruction", side, order=order)


def _answer(table: Table, side: Side, order: o.Reaction, name: str) -> None:
    if isinstance(order, o.Evade | o.Intercept):
        leader = order.leader if order.leader in table.war.forces[name].leaders else None
        table.edit("encounter", rolling=True, leader=leader, **({"other": name} if order.type == "intercept" else {}))
        table.tell(f"tries_to_{order.type}", force=name)
    elif isinstance(order, o.Withdraw):
        shut_in(table, name, order.fortress)
        table.set(encounter=None)
    elif subject(order) == "evade":
        table.tell("stands", force=name)
        battles.open_battle(table)
    else:
        table.tell("lets_pass" if subject(order) == "intercept" else "stays_out", side=side, force=name)
        table.set(encounter=None)


def shut_in(table: Table, name: str, fortress: str) -> None:
    force, known = table.war.forces[name], table.war.fortresses.get(fortress)
    if known:
        require(known.province == force.province, "far_fortress", fortress=fortress, province=known.province)
        require(known.side == force.side, "enemy_fortress", fortress=fortress)
    table.force(name, fortress=fortress)
    table.tell("withdrawn", force=name, fortress=fortress)


def enter_fortress(table: Table, side: Side, order: o.Withdraw) -> None:
    """Outside an esquive, only the active force goes behind walls."""
    segment = table.war.segment
    require(segment and not segment.target, "nothing_to_answer", what="withdraw")
    assert segment
    name = forces.named(table.war, order.force or segment.force, side)
    require(name == segment.force, "nothing_to_answer", what="withdraw")
    shut_in(table, name, order.fortress)


def champions(war: Campaign) -> dict[str, tuple[str | None, int | None]]:
    """For each force of an opposed roll, the one who tries first: its leader, and what he adds if that is known."""
    meeting = war.encounter
    assert meeting and meeting.other
    trying = meeting.other if meeting.stage == "intercept" else meeting.defender
    found: dict[str, tuple[str | None, int | None]] = {}
    for name in sorted(meeting.forces, key=lambda name: name != trying):
        force = war.forces[name]
        use: values.Use = "evasion" if name == trying and meeting.stage == "evade" else "battle"
        leader = meeting.leader if meeting.leader in force.leaders else values.best_leader(war, force, use)
        found[name] = leader, values.military(war, leader, force, use) if leader else 0
    return found


def unrated(war: Campaign) -> list[str]:
    return [leader for leader, value in champions(war).values() if leader and value is None]


def contest_roll(table: Table, dice: tuple[int, ...]) -> None:
    war, meeting = table.war, table.war.encounter
    assert meeting
    faces = dict(zip((ENGLAND, FRANCE), dice, strict=True))
    scores = [(name, faces[war.forces[name].side], value or 0) for name, (_, value) in champions(war).items()]
    (name, die, bonus), (_, other_die, other_bonus) = scores
    won = die + bonus > other_die + other_bonus
    table.tell(
        f"{meeting.stage}_{'won' if won else 'lost'}", force=name, score=(die, bonus), other=(other_die, other_bonus)
    )
    table.edit("encounter", rolling=False, leader=None, france=Tally(), england=Tally())
    if meeting.stage == "evade":
        return table.edit("encounter", stage="withdraw") if won else battles.open_battle(table)
    if not won:
        return table.edit("encounter", other=None, tried=(*meeting.tried, name))
    table.force(name, fortress=None, besieged=False)
    table.edit("encounter", stage="evade", intercepted=True)
    return None if war.options.intercepted_may_evade else battles.open_battle(table)
