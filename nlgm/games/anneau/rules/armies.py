"""Moving and recruiting armies (A12, A13, A15, A16)."""

from collections import Counter

from nlgm.games.anneau import land
from nlgm.games.anneau.events import Event, Force, require
from nlgm.games.anneau.orders import Action, Attack, Move, Recruit
from nlgm.games.anneau.position import Ongoing, War
from nlgm.games.anneau.rules import forces, politics
from nlgm.games.anneau.rules.table import Table
from nlgm.games.anneau.terms import BALROG, UNITS, Face, Side, enemy, side_of


def spend_on_army(table: Table, side: Side, order: Action, figures: Force, characters: tuple[str, ...]) -> Face:
    """An Armée die commands any army, a Personnage die one that has a leader."""
    led = bool(characters or land.tally(figures, "leaders", "nazgul"))
    require(led or order.die != "Personnage", Event("no_leader"))
    fitting: list[Face] = ["Armée", "Personnage"] if led else ["Armée"]
    if BALROG in characters and table.war.lords.balrog_active:
        fitting.append("Balrog")
    return table.spend(side, order, *fitting)


def with_captains(available: Force, figures: Force) -> Force:
    """Capitaines follow the last unit out, since they cannot stay alone."""
    if land.units(figures) < land.units(available):
        return figures
    return figures | Counter({key: amount for key, amount in available.items() if key[1] == "leaders"})


def mobile(war: War, characters: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(who for who in characters if land.level(war, who))


def check_open(war: War, side: Side, origin: str, to: str, instead: Attack | None = None) -> None:
    """An army may enter a neighbouring region with no enemy unit, or join its own side's siege."""
    require(land.adjacent(war, origin, to), Event("not_adjacent", origin=origin, region=to))
    free = to not in land.occupied(war, enemy(side)) or land.shut_in(war, to, enemy(side))
    require(free, Event("enemy_there", region=to, order=instead))


def move(table: Table, side: Side, order: Move) -> None:
    table.survey(order.origin, always=True)
    war, first = table.war, table.war.ongoing
    available, here = land.force(war, order.origin, side), land.present(war, order.origin, side)
    require(land.units(available), Event("no_army", side, region=order.origin))
    if first and first.region == order.origin:
        available -= land.force_of(first.troops)
        here = tuple(who for who in here if who not in first.characters)
        require(land.units(available), Event("moved_already", region=order.origin))
    require(not land.shut_in(war, order.origin, side), Event("shut_in", region=order.origin))
    figures, characters = forces.detach(available, here, order.troops, order.characters, order.origin)
    for who in order.characters:
        require(land.level(war, who), Event("immobile", name=who))
    figures, characters = with_captains(available, figures), mobile(war, characters)
    die = None if first else spend_on_army(table, side, order, figures, characters)
    table.survey(order.to)
    charge = Attack(
        die=order.die, origin=order.origin, target=order.to, troops=order.troops, characters=order.characters
    )
    check_open(table.war, side, order.origin, order.to, instead=None if first else charge)
    _check_border(table.war, figures, order.origin, order.to)
    table.march(order.origin, order.to, figures, characters)
    table.tell(Event("moved", side, origin=order.origin, region=order.to, force=figures, names=characters))
    politics.welcome(table, order.to, characters)
    second = Ongoing(side=side, action="move", region=order.to, troops=land.contingents(figures), characters=characters)
    table.set(ongoing=None if die in (None, "Personnage", "Balrog") else second)


def _check_border(war: War, figures: Force, origin: str, to: str) -> None:
    host = land.region(war, to).nation
    if host not in (None, land.region(war, origin).nation):
        for nation, kind in figures:
            require(kind == "nazgul" or nation == host or war.at_war(nation), Event("border", nation=nation))


def recruit(table: Table, side: Side, order: Recruit) -> None:
    first = table.war.ongoing
    if not first:
        table.spend(side, order, "Mobilisation")
    table.reach(order.at)
    war, place = table.war, land.region(table.war, order.at)
    require(land.holder(war, order.at), Event("no_settlement", region=order.at))
    assert place.nation is not None
    require(side_of(place.nation) == side, Event("enemy_settlement", region=order.at))
    figures = forces.fresh(order.troops, place.nation)
    require(figures.total() == 1 and not (first and first.region == order.at), Event("one_per_region"))
    ((nation, kind),) = figures
    require(not (first and kind == "elite"), Event("elite_alone"))
    require(kind != "nazgul" or (place.nation, place.settlement) == ("Sauron", "Forteresse"), Event("nazgul_home"))
    require(nation == place.nation, Event("foreign_settlement", region=order.at, nation=nation))
    require(war.at_war(nation), Event("not_at_war", nation=nation))
    table.survey(order.at)
    free = order.at not in war.captured and order.at not in land.occupied(war, enemy(side))
    require(free, Event("settlement_not_free", region=order.at))
    require(kind in (*UNITS, "nazgul") or order.at in land.occupied(war, side), Event("lone_captain", region=order.at))
    forces.restock(table, figures, -1)
    table.shift(order.at, add=figures)
    table.tell(Event("recruited", side, region=order.at, force=figures))
    table.set(ongoing=None if first or kind == "elite" else Ongoing(side=side, action="recruit", region=order.at))
