"""What a position waits for, and all that happens by itself until somebody has a choice."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass

from nlgm.games.anneau import land
from nlgm.games.anneau.events import Event
from nlgm.games.anneau.position import War
from nlgm.games.anneau.rules import battle, combat, fellowship, forces, hunt, lords, politics, turn
from nlgm.games.anneau.rules.table import Table
from nlgm.games.anneau.terms import CRACK_OF_DOOM, FREE, MAX_CORRUPTION, SHADOW, UNITS, Side, enemy

Automatic = Callable[[Table], None]


@dataclass(frozen=True, slots=True)
class Pending:
    """A choice of `side` (of the MJ when None), unless `automatic` plays it. A `roll` may be the table's to report."""

    stage: str
    side: Side | None = None
    region: str = ""
    amount: int = 0
    automatic: Automatic | None = None
    roll: Automatic | None = None


def pending(war: War) -> Pending:
    company = war.fellowship
    if war.winner:
        return Pending("over")
    if company.corruption >= MAX_CORRUPTION:
        return Pending("victory", automatic=fellowship.check_ring)
    if company.step == CRACK_OF_DOOM:
        return Pending("victory", automatic=lambda table: table.win(FREE, "ring"))
    if war.held:
        return Pending("describe", war.held.side, war.held.region)
    if war.played:
        return Pending("ruling")
    if company.guide is None:
        first, *others = fellowship.guides(war)
        return Pending("guide", FREE, automatic=None if others else lambda table: fellowship.appoint(table, first))
    if war.hunt:
        return _in_hunt(war)
    if war.battle:
        return _in_battle(war)
    if war.ongoing:
        return Pending("ongoing", war.ongoing.side)
    return _overstacked(war) or _in_phase(war)


def _rolling(war: War, stage: str, side: Side, amount: int, roll: Automatic) -> Pending:
    reported = war.options.reported_dice and amount
    return Pending(stage, side, amount=amount, automatic=None if reported else roll, roll=roll)


def _in_hunt(war: War) -> Pending:
    stage = hunt.current(war).stage
    match stage:
        case "hunt_roll":
            return _rolling(war, stage, SHADOW, hunt.dice(war), hunt.roll)
        case "hunt_reroll":
            return _rolling(war, stage, SHADOW, hunt.rerolled(war), hunt.reroll)
        case "tile":
            return _rolling(war, stage, SHADOW, min(1, len(hunt.drawable(war))), hunt.draw)
        case "tile_die":
            return _rolling(war, stage, SHADOW, 1, hunt.roll_damage)
        case "damage":
            damage = hunt.current(war).damage
            chooses = damage > 0 or (damage == 0 and lords.may_use(war, "Nenya"))
            return Pending(stage, FREE, amount=damage, automatic=None if chooses else hunt.suffer)
        case "reveal":
            return Pending(stage, FREE, war.fellowship.region, war.fellowship.progress)
    return Pending(stage, automatic=hunt.draw_lot if stage == "lot" else hunt.end)


def _in_battle(war: War) -> Pending:
    fight = combat.current(war)
    stage, defender = fight.stage, enemy(fight.side)
    if stage == "advance" and land.units(combat.engaged(war, fight.side)[0]):
        return Pending(stage, fight.side, fight.target)
    if stage == "losses":
        return _in_losses(war)
    if not all(land.units(combat.engaged(war, side)[0]) for side in (fight.side, defender)):
        return Pending(stage, automatic=battle.end_round)
    match stage:
        case "stand" if battle.may_withdraw(war) or battle.may_retreat(war):
            return Pending(stage, defender, fight.target)
        case "stand":
            return Pending(stage, automatic=lambda table: table.edit("battle", stage="cards"))
        case "cards":
            side = combat.undecided(war)
            return Pending(stage, side, fight.target, automatic=None if side else combat.reveal_cards)
        case "press":
            return Pending(stage, fight.side, fight.target)
    return _rolling(war, stage, *combat.roller(war), combat.roll)


def _in_losses(war: War) -> Pending:
    due = combat.wounded(war)
    if due is None:
        return Pending("losses", automatic=battle.end_round)
    side, hits = due
    if forced := combat.forced_losses(combat.engaged(war, side)[0], hits):
        return Pending("losses", automatic=lambda table: combat.inflict(table, side, *forced))
    return Pending("losses", side, combat.ground(war, side), hits)


def _overstacked(war: War) -> Pending | None:
    if not (over := forces.excess(war)):
        return None
    side, region, amount = over
    first, *others = (key for key in land.force(war, region, side) if key[1] in UNITS)
    if others:
        return Pending("excess", side, region, amount)
    return Pending("excess", automatic=lambda table: forces.send_back(table, side, region, Counter({first: amount})))


def _in_phase(war: War) -> Pending:
    match war.phase:
        case "draw":
            return Pending("draw", automatic=turn.begin)
        case "fellowship":
            return Pending("fellowship", FREE)
        case "allocation":
            return Pending("allocation", SHADOW)
        case "free_roll" | "shadow_roll":
            return _rolling(war, "action_roll", *turn.roller(war), turn.roll)
        case "special_roll":
            return Pending("special_roll", automatic=lords.roll)
        case "special" if lords.unknown(war):
            return Pending("special_face")
        case "special":
            side = lords.chooser(war)
            return Pending("keep_die", side, automatic=None if side else lords.join_pools)
    side = turn.actor(war)
    return Pending("action", side, automatic=None if side else turn.end)


def go_on(table: Table, sieges: list[str] | None = None) -> None:
    """`sieges` are those that stood before the order just played, so that their beginnings and ends are told."""
    sieges = land.sieges(table.war) if sieges is None else sieges
    while not table.war.winner:
        if table.war.battle is None:
            sieges = _tell_sieges(table, sieges)
            politics.settle(table)
        if not (automatic := pending(table.war).automatic):
            return
        automatic(table)


def _tell_sieges(table: Table, before: list[str]) -> list[str]:
    now = land.sieges(table.war)
    for name in now:
        if name not in before:
            table.tell(Event("besieged", region=name))
    for name in before:
        if name not in now:
            table.tell(Event("siege_over", region=name))
    return now
