"""Declarations of regions and armies, and the MJ's rulings, which stand for the effects of cards."""

from nlgm.games.anneau import land
from nlgm.games.anneau.events import Event, Force, require
from nlgm.games.anneau.orders import (
    Adjust,
    Deploy,
    Describe,
    SetCharacter,
    SetControl,
    SetDie,
    SetFellowship,
    SetPolitics,
    SetTile,
    SetTroops,
)
from nlgm.games.anneau.position import MAX_REGIONS, MAX_TILES, Hunt, Region, War
from nlgm.games.anneau.rules import characters, combat, fellowship, forces, hunt, politics, turn
from nlgm.games.anneau.rules.table import Table, without
from nlgm.games.anneau.terms import (
    CRACK_OF_DOOM,
    GRANTED,
    MAX_CORRUPTION,
    SHADOW,
    SIDES,
    SMEAGOL,
    STACK,
    Nation,
    Side,
    enemy,
    side_of,
)

_LIMITS = {"corruption": MAX_CORRUPTION, "step": CRACK_OF_DOOM, "rings": 3}
_SIGNED = ("points", "combat", "reroll", "rerolls", "hits")
EMPTY_WITH_EREBOR: dict[str, Nation] = {"Erebor": "Nains", "Dale": "Nord"}


def _check_region(war: War, name: str) -> None:
    require(land.exists(war, name), Event("unknown_region" if war.map else "undescribed", name=name))


def describe(table: Table, order: Describe, *, by_mj: bool) -> None:
    """Anyone may describe a region once; only the MJ may correct it."""
    war, place = table.war, Region(nation=order.nation, settlement=order.settlement)
    require(order.nation or order.settlement in (None, "Fortification"), Event("which_nation"))
    if war.map is None and order.region not in war.regions:
        require(len(war.regions) < MAX_REGIONS, Event("too_many_regions", total=MAX_REGIONS))
        require(land.find(war, order.region) is None, Event("described_already", region=order.region))
        table.set(undeclared=(*war.undeclared, order.region))
    else:
        _check_region(war, order.region)
        before = land.region(war, order.region)
        same = (before.nation, before.settlement) == (order.nation, order.settlement)
        require(by_mj or same, Event("described_already", region=order.region))
        require(order.settlement == "Forteresse" or order.region not in land.sieges(war), Event("siege_needs_walls"))
    table.set(regions=war.regions | {order.region: place})
    if land.holder(table.war, order.region) is None:
        table.set(captured=without(war.captured, order.region))
    table.tell(Event("described", region=order.region, nation=order.nation, name=order.settlement or ""))


def deploy(table: Table, order: Deploy, *, by_mj: bool) -> None:
    """Anyone may say once what stood in a region at the start; the MJ may restate it at any time."""
    war, name = table.war, order.region
    _check_region(war, name)
    figures = forces.fresh(order.troops, _local_nation(war, name))
    sides = [side for side in SIDES if not figures or any(side_of(nation) == side for nation, _ in figures)]
    before = land.force_of(army for army in war.armies if army.region == name and side_of(army.nation) in sides)
    if not by_mj:
        require(name in war.undeclared or figures == before, Event("deployed_already", region=name))
        require(land.units(figures) <= STACK, Event("overstacked", region=name))
        for emptied, nation in EMPTY_WITH_EREBOR.items() if war.options.erebor and name in war.undeclared else ():
            barred = land.is_called(war, name, emptied) and any(key[0] == nation for key in figures)
            require(not barred, Event("erebor_empty", region=name, nation=nation))
    table.shift(name, add=figures, remove=before)
    _check_sharing(table, name)
    table.tell(Event("deployed", region=name, force=figures))


def _local_nation(war: War, name: str) -> Nation | None:
    """Figures of no stated nation are of the one that has an army there, else of the region's."""
    here = {army.nation for army in war.armies if army.region == name and army.regular + army.elite}
    return here.pop() if len(here) == 1 else None if here else land.region(war, name).nation


def _check_sharing(table: Table, name: str) -> None:
    war = table.war
    require(
        name not in land.sieges(war) or land.region(war, name).settlement == "Forteresse", Event("shared", region=name)
    )
    table.set(undeclared=without(war.undeclared, name))


def set_troops(table: Table, order: SetTroops) -> None:
    war = table.war
    require(order.origin or (order.to and order.troops), Event("nobody"))
    for name in filter(None, (order.origin, order.to)):
        _check_region(war, name)
        pending = name in war.undeclared and (name == order.origin or land.region(war, name).settlement)
        require(not pending, Event("undeployed", region=name))
    figures: Force
    if order.origin:
        here = land.force_of(army for army in war.armies if army.region == order.origin)
        require(
            order.troops or order.origin not in land.sieges(war),
            Event("which_figures", region=order.origin, force=here),
        )
        figures = forces.pick(here, order.troops, order.origin) if order.troops else here
        require(figures, Event("not_enough", region=order.origin))
    else:
        figures = forces.fresh(order.troops, _local_nation(war, order.to or ""))
        require(figures, Event("nobody"))
        forces.restock(table, figures, -1)
    side = side_of(next(iter(figures))[0])
    if order.origin and order.to:
        company = () if order.troops else land.present(war, order.origin, side)
        table.march(order.origin, order.to, figures, company)
        table.tell(Event("moved", side, origin=order.origin, region=order.to, force=figures, names=company))
    elif order.origin:
        forces.kill(table, order.origin, figures)
        table.tell(Event("losses", side, region=order.origin, force=figures))
    elif order.to:
        table.shift(order.to, add=figures)
        table.tell(Event("recruited", side, region=order.to, force=figures))
    if order.to:
        _check_sharing(table, order.to)


def adjust(table: Table, order: Adjust) -> None:
    war, track = table.war, order.track
    side = order.side or SHADOW
    if track in ("corruption", "progress", "step"):
        require(track != "step" or war.fellowship.step is not None, Event("not_in_mordor"))
        total = _adjusted(order, getattr(war.fellowship, track))
        table.edit("fellowship", **{track: total})
    elif track == "damage":
        require(war.hunt and war.hunt.stage == "damage", Event("no_drawn_tile"))
        total = _adjusted(order, hunt.current(war).damage)
        table.edit("hunt", damage=total)
    elif track in ("boxed", "hand", "rings", "points"):
        require(order.side or track == "boxed", Event("which_side"))
        earned = land.points(war, side) - war.camp(side).points if track == "points" else 0
        total = _adjusted(order, (getattr(war.camp(side), track) or 0) + earned)
        table.camp(side, **{track: max(-99, min(99, total - earned))})
    else:
        require(war.battle and war.battle.stage not in ("press", "advance"), Event("no_battle"))
        require(order.side, Event("which_side"))
        total = _adjusted(order, getattr(combat.fighter(war, side), track))
        combat.edit_fighter(table, side, **{track: total})
    table.tell(Event("adjusted", side, name=track, total=total))


def _adjusted(order: Adjust, before: int) -> int:
    total = order.amount if order.exactly else before + order.amount
    return max(-99 if order.track in _SIGNED else 0, min(_LIMITS.get(order.track, 99), total))


def set_politics(table: Table, order: SetPolitics) -> None:
    before = table.war.stance(order.nation)
    if order.activate or order.war:
        politics.activate(table, order.nation, "ruling")
    politics.advance(table, order.nation, "ruling", 9 if order.war else order.steps)
    if table.war.stance(order.nation) == before:
        table.tell(Event("unmoved", nation=order.nation))


def set_character(table: Table, order: SetCharacter) -> None:
    war, who = table.war, order.character
    characters.check_known(war, who)
    if order.at and who != SMEAGOL:
        _check_region(war, order.at)
        characters.place(table, who, order.at)
        return
    require(who in (*war.characters, *war.fellowship.companions), Event("not_in_play", name=who))
    forces.eliminate(table, who)
    fellowship.lose(table, (who,))


def set_fellowship(table: Table, order: SetFellowship) -> None:
    company = table.war.fellowship
    if order.region:
        require(company.step is None, Event("in_mordor"))
        _check_region(table.war, order.region)
        table.edit("fellowship", region=order.region, progress=0)
        table.tell(Event("fellowship_placed", region=order.region))
    if order.revealed is not None:
        table.edit("fellowship", revealed=order.revealed)
        table.tell(Event("revealed" if order.revealed else "hidden"))
    must_move = order.revealed and not company.revealed and table.war.fellowship.progress and company.step is None
    if must_move and table.war.hunt is None:
        table.set(hunt=Hunt(stage="reveal", moving=False))


def set_tile(table: Table, order: SetTile) -> None:
    war = table.war
    if order.tile is None:
        require(war.hunt is None, Event("hunt_under_way"))
        table.set(hunt=Hunt(stage="tile", moving=False))
        return
    require(len(war.special_tiles) < 20 and len(war.tiles) < MAX_TILES, Event("too_many_tiles"))
    if war.fellowship.step is None:
        table.set(special_tiles=(*war.special_tiles, order.tile))
    else:
        table.set(pool=(*war.tiles, order.tile))
    table.tell(Event("tile_added", reason="waiting" if war.fellowship.step is None else "", name=order.tile))


def set_die(table: Table, order: SetDie) -> None:
    pool = table.war.camp(order.side).dice
    require(table.war.phase == "actions", Event("no_dice_yet"))
    if not order.gained:
        require(order.face in pool, Event("no_such_die", order.side, name=order.face, names=pool))
        table.camp(order.side, dice=without(pool, order.face))
    table.tell(Event("die_gained" if order.gained else "die_lost", order.side, name=order.face))
    if order.gained:
        turn.gain(table, order.side, order.face)
        table.set(to_act=order.side if order.face == GRANTED else table.war.to_act)


def set_control(table: Table, order: SetControl) -> None:
    war, name = table.war, order.region
    _check_region(war, name)
    holder: Side | None = land.holder(war, name)
    require(holder, Event("no_settlement", region=name))
    require(holder != order.side, Event("held_already", order.side, region=name))
    require(name not in land.occupied(war, enemy(order.side)), Event("settlement_not_free", region=name))
    politics.capture(table, name, order.side)
