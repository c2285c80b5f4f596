"""Characters on the map: leaving the Communauté, travelling, coming into play (A13, A14, A16, A17, A32)."""

from collections import Counter

from nlgm.games.anneau import land
from nlgm.games.anneau.events import Event, Force, require
from nlgm.games.anneau.orders import MoveCharacters, Separate, Summon
from nlgm.games.anneau.position import Ongoing, War
from nlgm.games.anneau.rules import fellowship, forces, politics
from nlgm.games.anneau.rules.table import Table, without
from nlgm.games.anneau.terms import (
    BALROG,
    CHARACTERS,
    COMPANIONS,
    FREE,
    KEEPER,
    SHADOW,
    SMEAGOL,
    STRIDER,
    WHITE,
    WILL,
    Face,
    Side,
)


def check_known(war: War, who: str) -> None:
    require(who in CHARACTERS, Event("unknown_character", name=who))
    require(war.options.lords or not CHARACTERS[who].expansion, Event("expansion_off"))


def _check_way(war: War, side: Side, start: str, end: str, reach: int | None) -> None:
    """`reach` is None for those who fly."""

    def barred(name: str) -> bool:
        besieged = name in land.sieges(war)
        return land.stronghold_of(war, name, FREE) and (besieged if side == FREE else not besieged)

    def passable(name: str) -> bool:
        return not barred(name) and not (side == FREE and land.stronghold_of(war, name, SHADOW))

    if start == end:
        return
    require(side == SHADOW or not barred(start), Event("shut_in", region=start))
    require(not barred(end), Event("stronghold_closed", side, region=end))
    if reach is not None:
        steps = land.distance(war, start, end, passable)
        require(steps is not None and steps <= reach, Event("too_far", origin=start, region=end, amount=reach))


def separate(table: Table, side: Side, order: Separate) -> None:
    war, group = table.war, tuple(dict.fromkeys(order.characters))
    company = war.fellowship
    for who in group:
        require(who in company.companions, Event("not_a_companion", name=who))
    require(company.step is None or not war.options.has("no_mordor_separation"), Event("mordor_separation"))
    table.spend(side, order, "Personnage")
    walkers = tuple(who for who in group if who != SMEAGOL)
    if company.step is not None:
        for who in walkers:
            forces.eliminate(table, who)
    elif walkers:
        to = order.to or company.region
        table.reach(to)
        _check_way(war, side, company.region, to, company.progress + max(land.level(war, who) for who in walkers))
        table.set(characters=war.characters | dict.fromkeys(walkers, to))
        table.tell(Event("separated", region=to, names=walkers))
        politics.welcome(table, to, walkers)
    fellowship.lose(table, group)


def travel(table: Table, side: Side, order: MoveCharacters) -> None:
    war, first, group = table.war, table.war.ongoing, tuple(dict.fromkeys(order.characters))
    moved = first.characters if first else ()
    require(group or order.nazgul, Event("nobody"))
    for who in group:
        check_known(war, who)
        require(CHARACTERS[who].side == side, Event("enemy_character", name=who))
        require(who not in war.fellowship.companions, Event("still_a_companion", name=who))
        require(who in war.characters, Event("not_in_play", name=who))
        require(land.level(war, who), Event("immobile", name=who))
        require(who not in moved, Event("character_moved", name=who))
    fitting: tuple[Face, ...] = ("Balrog", "Personnage") if group == (BALROG,) and not order.nazgul else ("Personnage",)
    die = None if first else table.spend(side, order, *fitting)
    table.reach(order.to)
    for start in dict.fromkeys(war.characters[who] for who in group):
        walkers = [who for who in group if war.characters[who] == start and not CHARACTERS[who].flies]
        _check_way(war, side, start, order.to, max((land.level(war, who) for who in walkers), default=None))
    riders = _fly(table, side, order) if order.nazgul else Counter()
    table.set(characters=war.characters | dict.fromkeys(group, order.to))
    table.tell(Event("travelled", side, region=order.to, names=group, force=riders))
    politics.welcome(table, order.to, group)
    more = Ongoing(side=side, action="move_characters", region=order.to, characters=(*moved, *group))
    table.set(ongoing=None if die == "Balrog" else more)


def _fly(table: Table, side: Side, order: MoveCharacters) -> Force:
    require(side == SHADOW, Event("enemy_character", name="Nazgûl"))
    require(order.origin, Event("which_origin"))
    origin = order.origin or ""
    table.survey(origin, always=True)
    table.survey(order.to)
    riders: Force = Counter({("Sauron", "nazgul"): order.nazgul})
    available = land.force(table.war, origin, side)
    require(riders <= available, Event("not_enough", region=origin, force=available))
    _check_way(table.war, side, origin, order.to, None)
    table.march(origin, order.to, riders, ())
    return riders


def versions(war: War, who: str) -> list[str]:
    """The versions of this person that are in the Communauté or on the map."""
    person = CHARACTERS[who].person
    return [other for other in (*war.fellowship.companions, *war.characters) if CHARACTERS[other].person == person]


def summon(table: Table, side: Side, order: Summon) -> None:
    """The conditions printed on the character's card are the MJ's to check."""
    war, who = table.war, order.character
    check_known(war, who)
    require(CHARACTERS[who].side == side, Event("enemy_character", name=who))
    require(who not in (*COMPANIONS, KEEPER, SMEAGOL), Event("not_summoned", name=who))
    require(who not in war.fallen, Event("fallen", name=who))
    former = next(iter(versions(war, who)), None)
    reborn = who in (WHITE, "Aragorn")
    require(former is None or (reborn and former != who), Event("in_play", name=former or who))
    require(former not in war.fellowship.companions, Event("still_a_companion", name=former or who))
    require(who != "Aragorn" or former == STRIDER, Event("not_in_play", name=STRIDER))
    table.spend(side, order, WILL if reborn else "Mobilisation")
    at = order.at or war.characters.get(former or "")
    require(at, Event("which_region", name=who))
    assert at is not None
    require(former is None or war.characters[former] == at, Event("not_there", name=former or who, region=at))
    table.reach(at)
    place(table, who, at)


def place(table: Table, who: str, at: str) -> None:
    """Put a character on the map, in place of any other version of him."""
    war, former = table.war, versions(table.war, who)
    staying = {other: where for other, where in war.characters.items() if other not in former}
    table.set(characters=staying | {who: at}, fallen=without(war.fallen, who))
    table.tell(Event("placed" if who in former else "summoned", CHARACTERS[who].side, name=who, region=at))
    politics.welcome(table, at, (who,))
    fellowship.lose(table, tuple(former))
