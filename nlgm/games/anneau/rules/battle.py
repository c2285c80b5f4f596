"""The course of a battle, a siege or a sortie (A18, A23 to A25)."""

from collections import Counter

from nlgm.games.anneau import land
from nlgm.games.anneau.events import Event, RefusedError, require
from nlgm.games.anneau.orders import Advance, Attack, ExtendSiege, Figures, PressOn, Retreat, Withdraw
from nlgm.games.anneau.position import Battle, Fighter, War
from nlgm.games.anneau.rules import armies, combat, forces, politics
from nlgm.games.anneau.rules.combat import current
from nlgm.games.anneau.rules.table import Table
from nlgm.games.anneau.terms import UNITS, Side, enemy
from nlgm.models import Order


def line_up(war: War, side: Side, order: Attack) -> Battle:
    """Units that are not at war stay behind; an arrière-garde needs a unit, or everyone fights."""
    available, here = land.force(war, order.origin, side), land.present(war, order.origin, side)
    require(land.units(available), Event("no_army", side, region=order.origin))
    willing = Counter({key: n for key, n in available.items() if key[1] == "nazgul" or war.at_war(key[0])})
    named = [figures.nation for figures in order.troops if figures.nation and not figures.nazgul]
    for nation in named if land.units(willing) else [nation for nation, kind in available if kind in UNITS]:
        require(war.at_war(nation), Event("not_at_war", nation=nation))
    figures, characters = forces.detach(willing, here, order.troops, order.characters, order.origin)
    if not land.units(available - figures):
        figures, characters = available, here
    return Battle(
        side=side,
        origin=order.origin,
        target=order.target,
        rearguard=land.contingents(available - figures),
        bystanders=tuple(who for who in here if who not in characters),
    )


def attack(table: Table, side: Side, order: Attack) -> None:
    table.survey(order.origin, always=True)
    table.set(battle=line_up(table.war, side, order))
    figures, characters = combat.engaged(table.war, side)
    armies.spend_on_army(table, side, order, figures, characters)
    table.survey(order.target, always=True)
    war, origin, target = table.war, order.origin, order.target
    if origin != target:
        require(land.adjacent(war, origin, target), Event("not_adjacent", origin=origin, region=target))
        require(not land.shut_in(war, origin, side), Event("shut_in", region=origin))
        require(not land.shut_in(war, target, enemy(side)), Event("join_siege", region=target))
    defenders = land.force(war, target, enemy(side))
    require(land.units(defenders), Event("no_enemy", region=target))
    table.tell(Event("attack", side, combat.kind(war), target, origin, force=figures, names=characters))
    for nation in dict.fromkeys(nation for nation, kind in defenders if kind in UNITS):
        politics.activate(table, nation, "attacked")
        politics.advance(table, nation, "attacked")


def may_withdraw(war: War) -> bool:
    return combat.kind(war) == "field" and land.stronghold_of(war, current(war).target, enemy(current(war).side))


def refuges(war: War) -> list[str]:
    battle = current(war)
    return [name for name in land.known(war) if _is_open(war, enemy(battle.side), battle.target, name)]


def _is_open(war: War, side: Side, origin: str, to: str) -> bool:
    try:
        armies.check_open(war, side, origin, to)
    except RefusedError:
        return False
    return True


def may_retreat(war: War) -> bool:
    return current(war).round > 1 and combat.kind(war) != "assault" and (war.map is None or bool(refuges(war)))


def fight(table: Table, side: Side, order: Order) -> None:
    table.edit("battle", stage="cards")
    table.tell(Event("stands", side))


def withdraw(table: Table, side: Side, order: Withdraw) -> None:
    target = current(table.war).target
    require(may_withdraw(table.war), Event("no_stronghold", region=target))
    table.edit("battle", stage="advance")
    table.tell(Event("withdrew", side, region=target))


def retreat(table: Table, side: Side, order: Retreat) -> None:
    battle = current(table.war)
    require(battle.round > 1, Event("retreat_too_early"))
    table.survey(order.to)
    armies.check_open(table.war, side, battle.target, order.to)
    figures, characters = combat.engaged(table.war, side)
    characters = armies.mobile(table.war, characters)
    table.march(battle.target, order.to, figures, characters)
    table.tell(Event("retreated", side, origin=battle.target, region=order.to, force=figures, names=characters))
    politics.welcome(table, order.to, characters)
    _won(table)


def _won(table: Table) -> None:
    if combat.kind(table.war) == "field":
        table.edit("battle", stage="advance")
    else:
        table.set(battle=None)


def end_round(table: Table) -> None:
    war, side = table.war, current(table.war).side
    beaten = [one for one in (side, enemy(side)) if not land.units(combat.engaged(war, one)[0])]
    for one in beaten:
        combat.bury(table, one)
    if side in beaten:
        table.set(battle=None)
    elif beaten:
        _won(table)
    elif combat.kind(war) == "assault" and not land.tally(combat.engaged(war, side)[0], "elite"):
        table.tell(Event("assault_over", side, region=current(war).target))
        table.set(battle=None)
    else:
        table.edit("battle", stage="press", attacker=Fighter(), defender=Fighter())


def press_on(table: Table, side: Side, order: PressOn | ExtendSiege) -> None:
    war, battle = table.war, current(table.war)
    if combat.kind(war) == "assault":
        require(isinstance(order, ExtendSiege), Event("siege_costs", order=ExtendSiege()))
        assert isinstance(order, ExtendSiege)
        ((nation, _),) = forces.pick(
            combat.engaged(war, side)[0], [Figures(nation=order.nation, elite=1)], battle.origin
        )
        forces.reduce(table, battle.origin, nation)
    else:
        require(isinstance(order, PressOn), Event("not_a_siege", order=PressOn()))
    table.edit("battle", stage="stand", round=battle.round + 1)
    table.tell(Event("next_round", side, total=battle.round + 1))


def stop(table: Table, side: Side, order: Order) -> None:
    battle = current(table.war)
    table.tell(Event("ceased" if battle.stage == "press" else "no_advance", side, region=battle.target))
    table.set(battle=None)


def advance(table: Table, side: Side, order: Advance) -> None:
    war, battle = table.war, current(table.war)
    figures, characters = forces.detach(*combat.engaged(war, side), order.troops, order.characters, battle.origin)
    require(land.units(figures), Event("no_army", side, region=battle.origin))
    defended = battle.target in land.occupied(war, enemy(side))
    require(not defended or may_withdraw(war), Event("enemy_there", region=battle.target))
    figures = armies.with_captains(land.force(war, battle.origin, side), figures)
    characters = armies.mobile(war, characters)
    table.march(battle.origin, battle.target, figures, characters)
    table.set(battle=None)
    table.tell(Event("moved", side, origin=battle.origin, region=battle.target, force=figures, names=characters))
    politics.welcome(table, battle.target, characters)
