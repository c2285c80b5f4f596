"""Seigneurs de la Terre du Milieu: special dice, the Keepers' rings and the Balrog (A35 to A39)."""

from nlgm.games.anneau import land
from nlgm.games.anneau.events import Event, require
from nlgm.games.anneau.orders import Balrog, Keep, KeeperRing, SpecialFace
from nlgm.games.anneau.position import Played, SpecialDie, War
from nlgm.games.anneau.rules import forces, politics, turn
from nlgm.games.anneau.rules.table import Table, without
from nlgm.games.anneau.terms import BALROG, CHARACTERS, FREE, GRANTED, KEEPER, SHADOW, SIDES, WHITE, WILL, Side

_BEARERS = {"Vilya": "Elrond", "Nenya": "Galadriel", "Narya": KEEPER}


def in_play(war: War) -> tuple[str, ...]:
    return (*war.fellowship.companions, *war.characters)


def _overshadowed(war: War, side: Side) -> bool:
    if side == FREE:
        return WHITE in war.characters
    return any(CHARACTERS[who].person == "Roi-sorcier" for who in war.characters)


def roll(table: Table) -> None:
    war = table.war
    lost = [who for who in war.lords.doomed if who not in war.lords.lost and _overshadowed(war, CHARACTERS[who].side)]
    owners = [who for who in in_play(war) if CHARACTERS[who].die == "spécial" and who not in (*war.lords.lost, *lost)]
    numbers = table.roll(f"dés spéciaux ({', '.join(owners)})", len(owners))
    known = {(die.character, die.number): die for die in war.lords.faces}
    rolled = [
        known.get(key) or SpecialDie(character=key[0], number=key[1]) for key in zip(owners, numbers, strict=True)
    ]
    for who in lost:
        table.tell(Event("special_lost", CHARACTERS[who].side, name=who))
    table.edit("lords", rolled=tuple(rolled), doomed=(), lost=(*war.lords.lost, *lost))
    table.set(phase="special")


def unknown(war: War) -> SpecialDie | None:
    return next((die for die in war.lords.rolled if die.face is None), None)


def rolled(war: War, side: Side) -> list[SpecialDie]:
    return [die for die in war.lords.rolled if CHARACTERS[die.character].side == side]


def chooser(war: War) -> Side | None:
    return next((side for side in SIDES if len(rolled(war, side)) > 1), None)


def name_face(table: Table, order: SpecialFace) -> None:
    """The MJ is asked once for each face of each die."""
    lords = table.war.lords
    asked = next((die for die in lords.rolled if die.character == order.character and die.face is None), None)
    require(asked, Event("no_special_die", name=order.character))
    assert asked is not None
    told = asked.changed(face=order.face, fragile=order.fragile)
    table.edit("lords", rolled=(*without(lords.rolled, asked), told), faces=(*lords.faces, told)[-60:])


def set_aside(table: Table, die: SpecialDie) -> None:
    table.edit("lords", rolled=without(table.war.lords.rolled, die))
    table.tell(Event("special_aside", CHARACTERS[die.character].side, name=die.character))


def keep(table: Table, side: Side, order: Keep) -> None:
    dice = rolled(table.war, side)
    require(any(die.character == order.character for die in dice), Event("no_special_die", name=order.character))
    for die in dice:
        if die.character != order.character:
            set_aside(table, die)


def join_pools(table: Table) -> None:
    for die in table.war.lords.rolled:
        side = CHARACTERS[die.character].side
        assert die.face is not None
        table.tell(Event("special_kept", side, name=die.character, names=(die.face,)))
        turn.gain(table, side, die.face)
    table.edit("lords", rolled=(), doomed=tuple(die.character for die in table.war.lords.rolled if die.fragile))
    table.set(phase="actions")


def may_use(war: War, ring: str) -> bool:
    ready = war.free.rings and not war.free.ring_used and ring not in war.lords.spent_rings
    return bool(ready and _BEARERS[ring] in in_play(war))


def use_ring(table: Table, side: Side, order: KeeperRing) -> None:
    war = table.war
    require(war.options.lords, Event("expansion_off"))
    require(_BEARERS[order.ring] in in_play(war), Event("not_in_play", name=_BEARERS[order.ring]))
    require(order.ring not in war.lords.spent_rings, Event("keeper_ring_spent", name=order.ring))
    turn.take_ring(table, side)
    table.edit("lords", spent_rings=(*war.lords.spent_rings, order.ring))
    table.tell(Event("keeper_ring", name=order.ring))
    {"Vilya": _vilya, "Nenya": _nenya, "Narya": _narya}[order.ring](table, order)


def _vilya(table: Table, order: KeeperRing) -> None:
    die = table.war.free.last_die
    require(die and die != GRANTED, Event("no_used_die"))
    require(die != WILL, Event("vilya_exception"))
    assert die is not None
    turn.gain(table, FREE, die)
    table.camp(FREE, last_die=None)
    table.tell(Event("die_gained", name=die))


def _nenya(table: Table, order: KeeperRing) -> None:
    war, hunt = table.war, table.war.hunt
    require(hunt and hunt.tile and hunt.stage == "damage" and not hunt.reduced, Event("no_drawn_tile"))
    assert hunt is not None and hunt.tile is not None
    table.set(drawn=without(war.drawn, hunt.tile))
    table.edit("lords", removed_tiles=(*war.lords.removed_tiles, hunt.tile))
    table.edit("hunt", stage="tile", tile=None, damage=0)


def _narya(table: Table, order: KeeperRing) -> None:
    war = table.war
    require(war.hunt is None and turn.actor(war) == FREE, Event("narya_timing"))
    region = war.characters.get(KEEPER, war.fellowship.region)
    nation = land.region(war, region).nation
    require(land.holder(war, region) == FREE and region not in war.captured, Event("narya_place", region=region))
    assert nation is not None
    require(not war.at_war(nation), Event("already_at_war", nation=nation))
    turn_die = order.die or war.free.dice[0]
    require(order.die or len(set(war.free.dice)) == 1, Event("which_die", names=war.free.dice))
    table.spend(FREE, order, turn_die)
    politics.activate(table, nation, "ruling")
    politics.advance(table, nation, "ruling", steps=9)


def stir_balrog(table: Table, side: Side, order: Balrog) -> None:
    """Which die lets the Peuples Libres deactivate him is not known: they name one, and the MJ decides."""
    war = table.war
    require(BALROG in war.characters, Event("not_in_play", name=BALROG))
    require(order.active == (side == SHADOW), Event("wrong_side", side))
    require(order.active != war.lords.balrog_active, Event("balrog_already", amount=order.active))
    table.spend(side, order, "Balrog" if order.active else order.die or WILL)
    if order.active:
        set_balrog(table, order)
    else:
        table.set(played=(Played(side=side, kind="balrog"),))


def set_balrog(table: Table, order: Balrog) -> None:
    war = table.war
    require(BALROG in war.characters, Event("not_in_play", name=BALROG))
    table.edit("lords", balrog_active=order.active)
    table.tell(Event("balrog", SHADOW, amount=order.active))
    if not order.active and not land.is_called(war, war.characters[BALROG], "Moria", "La Moria"):
        forces.eliminate(table, BALROG)
