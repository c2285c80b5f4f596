"""The Communauté: its Guide, its declarations, its Corruption and its entry into Mordor (A3 to A5, A8, A38)."""

from itertools import pairwise

from nlgm.games.anneau import land
from nlgm.games.anneau.events import Event, require
from nlgm.games.anneau.orders import Declare, EnterMordor, Guide, Hide
from nlgm.games.anneau.position import MAX_TILES, War
from nlgm.games.anneau.rules import politics
from nlgm.games.anneau.rules.table import Table
from nlgm.games.anneau.terms import GATES, GOLLUM, MAX_CORRUPTION, SHADOW, SMEAGOL, Side, Tile


def guides(war: War) -> tuple[str, ...]:
    """Who may lead: Sméagol if he is there, else the Compagnons of the highest level, else Gollum."""
    companions = war.fellowship.companions
    if SMEAGOL in companions:
        return (SMEAGOL,)
    best = max((land.level(war, who) for who in companions), default=0)
    return tuple(who for who in companions if land.level(war, who) == best) or (GOLLUM,)


def at_gate(war: War) -> bool:
    return war.fellowship.step is None and land.is_called(war, war.fellowship.region, *GATES)


def has_choice(war: War) -> bool:
    company = war.fellowship
    return len(guides(war)) > 1 or at_gate(war) or (company.step is None and not company.revealed)


def appoint(table: Table, who: str) -> None:
    table.edit("fellowship", guide=who)
    table.tell(Event("guide", name=who))


def choose_guide(table: Table, side: Side, order: Guide) -> None:
    war = table.war
    require(order.character in (*war.fellowship.companions, GOLLUM), Event("not_a_companion", name=order.character))
    require(order.character in guides(war), Event("guide_level", names=guides(war)))
    if war.fellowship.guide is not None:
        _open_allocation(table)
    appoint(table, order.character)


def _open_allocation(table: Table) -> None:
    """The Ombre may now allocate; until it does, the Peuples Libres may still finish their phase."""
    if table.war.phase == "fellowship" and not at_gate(table.war):
        table.set(phase="allocation")


def lose(table: Table, gone: tuple[str, ...]) -> None:
    """Take Compagnons out of the Communauté; the next Guide is chosen if theirs was one of them."""
    company = table.war.fellowship
    left = tuple(who for who in company.companions if who not in gone)
    if SMEAGOL in gone and SMEAGOL in company.companions:
        table.edit("lords", we_shall_get_it=True)
        table.set(fallen=tuple(dict.fromkeys((*table.war.fallen, SMEAGOL))))
        table.tell(Event("smeagol_gone"))
    if left == (SMEAGOL,):
        left = ()
    if left != company.companions:
        table.edit("fellowship", companions=left, guide=company.guide if company.guide in left else None)


def corrupt(table: Table, amount: int, reason: str) -> None:
    before = table.war.fellowship.corruption
    total = max(0, min(MAX_CORRUPTION, before + amount))
    if total != before:
        table.edit("fellowship", corruption=total)
        table.tell(Event("corruption", reason=reason, amount=total - before, total=total))


def walk(table: Table, order: Declare) -> None:
    """Move the figure by at most its Progression, which goes back to 0."""
    company = table.war.fellowship
    for name in (*order.via, order.region):
        table.reach(name)
    legs = [land.distance(table.war, *leg) for leg in pairwise((company.region, *order.via, order.region))]
    in_reach = None not in legs and sum(leg or 0 for leg in legs) <= company.progress
    require(in_reach, Event("too_far", origin=company.region, region=order.region, amount=company.progress))
    table.edit("fellowship", region=order.region, progress=0)


def declare(table: Table, side: Side, order: Declare) -> None:
    company = table.war.fellowship
    require(company.step is None, Event("in_mordor"))
    require(not company.revealed, Event("revealed_already"))
    require(not company.declared, Event("declared_already"))
    walk(table, order)
    table.edit("fellowship", declared=True)
    table.tell(Event("declared", region=order.region))
    nation = land.region(table.war, order.region).nation
    if nation and land.is_haven(table.war, order.region):
        corrupt(table, -1, "rest")
        politics.activate(table, nation, "fellowship")
        lose(table, (SMEAGOL,))
    _open_allocation(table)


def enter_mordor(table: Table, side: Side, order: EnterMordor) -> None:
    war = table.war
    require(war.fellowship.step is None, Event("in_mordor"))
    require(at_gate(war), Event("not_at_gate", region=war.fellowship.region))
    eyes = tuple(code for code in war.drawn if Tile.of(code).value == "Œil")
    pool = (*war.tiles, *eyes, *war.special_tiles)[:MAX_TILES]
    table.set(pool=pool, drawn=tuple(code for code in war.drawn if code not in eyes), special_tiles=())
    table.edit("fellowship", step=0, progress=0)
    table.tell(Event("mordor", total=len(pool)))
    _open_allocation(table)


def hide(table: Table, side: Side, order: Hide) -> None:
    require(table.war.fellowship.revealed, Event("hidden_already"))
    table.spend(side, order, "Personnage")
    table.edit("fellowship", revealed=False, stirred=True)
    table.tell(Event("hidden"))


def check_ring(table: Table) -> None:
    if table.war.fellowship.corruption >= MAX_CORRUPTION:
        table.win(SHADOW, "corruption")
