"""The Traque, in and out of Mordor (A27 to A31). Each automatic stage makes one roll at most, and makes it first."""

from itertools import pairwise

from nlgm.games.anneau import land
from nlgm.games.anneau.events import Event, require
from nlgm.games.anneau.orders import Ability, Card, Declare, HuntLoss, MoveFellowship, Stay
from nlgm.games.anneau.position import MAX_TILES, Hunt, Played, War
from nlgm.games.anneau.rules import fellowship, forces
from nlgm.games.anneau.rules.table import Table, without
from nlgm.games.anneau.terms import CHARACTERS, FREE, GRANTED, MAX_DICE, SHADOW, SMEAGOL, Side, Tile


def current(war: War) -> Hunt:
    assert war.hunt is not None
    return war.hunt


def succeeds(war: War, face: int, needs: int) -> bool:
    """A natural 6 always does; a natural 1 never does under the published rules."""
    return face == 6 or (face >= needs and not (face == 1 and war.options.has("natural_one")))


def dice(war: War) -> int:
    return min(war.shadow.boxed, MAX_DICE)


def needs(war: War) -> int:
    return 6 - war.free.boxed


def rerolls(war: War) -> int:
    region = war.fellowship.region
    figures = land.force(war, region, SHADOW)
    wraiths = land.tally(figures, "nazgul") or any(CHARACTERS[who].flies for who in land.present(war, region, SHADOW))
    return land.stronghold_of(war, region, SHADOW) + bool(wraiths) + bool(land.units(figures))


def rerolled(war: War) -> int:
    return max(0, min(rerolls(war), dice(war) - current(war).successes))


def move(table: Table, side: Side, order: MoveFellowship) -> None:
    company = table.war.fellowship
    require(not company.revealed, Event("must_hide"))
    table.spend(side, order, "Personnage")
    in_mordor = company.step is not None
    if not in_mordor and land.stronghold_of(table.war, company.region, SHADOW):
        table.survey(company.region)
    table.edit("fellowship", stirred=True, progress=min(99, company.progress + (not in_mordor)))
    table.set(hunt=Hunt(stage="tile" if in_mordor else "hunt_roll"))
    table.tell(Event("climbing" if in_mordor else "progress", total=table.war.fellowship.progress))


def roll(table: Table) -> None:
    war = table.war
    numbers = table.roll("Traque", dice(war))
    successes = sum(succeeds(war, face, needs(war)) for face in numbers)
    table.edit("hunt", stage="hunt_reroll", successes=successes)
    table.tell(Event("hunt_roll", SHADOW, numbers=numbers, amount=successes, total=needs(war)))


def reroll(table: Table) -> None:
    war = table.war
    numbers = table.roll("relance de Traque", rerolled(war))
    more = sum(succeeds(war, face, needs(war)) for face in numbers)
    successes = current(war).successes + more
    table.edit("hunt", stage="tile" if successes else "hunt_end", successes=successes)
    if numbers:
        table.tell(Event("hunt_reroll", SHADOW, numbers=numbers, amount=more))
    if not successes:
        table.tell(Event("hunt_failed"))


def drawable(war: War) -> tuple[str, ...]:
    """The pool, or what refills it once it is empty."""
    if war.tiles or (war.fellowship.step is not None and not war.options.has("refill")):
        return war.tiles
    tiles = war.options.tiles
    for code in war.lords.removed_tiles:
        tiles = without(tiles, code)
    return tiles


def draw(table: Table) -> None:
    war, pool = table.war, drawable(table.war)
    if not pool:
        table.edit("hunt", stage="hunt_end", tile=None, extra_tiles=0)
        table.tell(Event("no_tile"))
        return
    if table.report and table.report.tile:
        code, table.report = table.report.tile, None
    else:
        code = pool[table.roll("tuile de Traque", sides=len(pool))[0] - 1]
    if not war.tiles:
        table.set(drawn=())
        table.tell(Event("refilled"))
    in_mordor, tile = war.fellowship.step is not None, Tile.of(code)
    table.set(pool=without(pool, code), drawn=(*table.war.drawn, *[code] * (not in_mordor))[-MAX_TILES:])
    eye = war.shadow.boxed + war.free.boxed if in_mordor else current(war).successes
    damage = {"Œil": eye, "dé": 0, SMEAGOL: 0}[tile.value] if tile.value.isalpha() else int(tile.value)
    table.edit("hunt", stage="tile_die" if tile.value == "dé" else "damage", tile=code, damage=damage, reduced=0)
    table.tell(Event("tile", name=code, amount=damage))
    company = war.fellowship
    if tile.value == SMEAGOL and company.companions and SMEAGOL not in (*company.companions, *war.fallen):
        table.edit("fellowship", companions=(*company.companions, SMEAGOL))
        fellowship.appoint(table, SMEAGOL)


def roll_damage(table: Table) -> None:
    (damage,) = table.roll("dé de la tuile")
    table.edit("hunt", stage="damage", damage=damage)
    table.tell(Event("tile_die", amount=damage))


def play_card(table: Table, side: Side, order: Card) -> None:
    require(current(table.war).reduced < 1, Event("reduction_order"))
    table.edit("hunt", reduced=1)
    table.set(played=(Played(side=side, title=order.title),))
    table.tell(Event("card", side, name=order.title))


def use_ability(table: Table, side: Side, order: Ability) -> None:
    """Against Hunt damage, or as an action where the Guide's card says so."""
    guide = table.war.fellowship.guide or ""
    if table.war.hunt:
        require(table.war.hunt.reduced < 2, Event("reduction_order"))
        table.edit("hunt", reduced=2)
    table.set(played=(Played(side=side, kind="ability", title=guide),))
    table.tell(Event("ability", name=guide))


def take_loss(table: Table, side: Side, order: HuntLoss) -> None:
    company = table.war.fellowship
    require(order.loss == "none" or company.companions, Event("no_companion"))
    if order.loss == "random":
        table.edit("hunt", stage="lot")
    else:
        suffer(table, company.guide if order.loss == "guide" else None)


def draw_lot(table: Table) -> None:
    companions = table.war.fellowship.companions
    suffer(
        table, companions[table.roll("Compagnon tiré au sort", sides=len(companions))[0] - 1] if companions else None
    )


def suffer(table: Table, casualty: str | None = None) -> None:
    """One casualty at most for a tile; the rest is Corruption."""
    hunt, company = current(table.war), table.war.fellowship
    damage = hunt.damage
    if casualty:
        absorbed = land.level(table.war, casualty)
        damage = min(damage, max(0, damage - absorbed))
        table.tell(Event("sacrifice", name=casualty, amount=hunt.damage - damage))
        forces.eliminate(table, casualty)
        fellowship.lose(table, (casualty,))
    fellowship.corrupt(table, damage, "hunt")
    reveals = bool(hunt.tile and Tile.of(hunt.tile).reveals and not company.revealed)
    table.edit("hunt", stage="reveal" if reveals and company.step is None else "hunt_end", damage=0)
    if reveals:
        table.edit("fellowship", revealed=True)
        table.tell(Event("revealed"))


def may_stop_at(war: War, region: str) -> bool:
    """Not in a Cité or a Forteresse of the Peuples Libres, unless there is nowhere else to go."""
    company, chart = war.fellowship, land.board(war)
    if not land.is_haven(war, region):
        return True
    elsewhere = chart is None or any(
        not land.is_haven(war, name) and (land.distance(war, company.region, name) or 100) <= company.progress
        for name in chart.graph
    )
    return region == company.region and not (company.progress and elsewhere)


def reveal(table: Table, side: Side, order: Declare | Stay) -> None:
    war = table.war
    going = order if isinstance(order, Declare) else Declare(region=war.fellowship.region)
    fellowship.walk(table, going)
    require(may_stop_at(war, going.region), Event("revealed_in_haven", region=going.region))
    strongholds = _strongholds(war, going)
    table.edit("hunt", stage="hunt_end", extra_tiles=min(99, strongholds))
    table.tell(Event("revealed_at", region=going.region, amount=strongholds))


def _strongholds(war: War, order: Declare) -> int:
    """The Ombre's Forteresses on the way. On a map, the way within reach that has fewest."""
    stops, chart = (war.fellowship.region, *order.via, order.region), land.board(war)
    met = {name for name in stops if land.stronghold_of(war, name, SHADOW)}
    if chart is None:
        return len(met)
    others = {name for name in chart.graph if land.stronghold_of(war, name, SHADOW)} - met
    ways = {(0, stops[0]): 0}
    legs = [leg for leg in pairwise(stops) if leg[0] != leg[1]]
    for _ in range(war.fellowship.progress):
        for (leg, here), cost in list(ways.items()):
            for there in chart.graph[here] if leg < len(legs) else ():
                key = (leg + (there == legs[leg][1]), there)
                ways[key] = min(ways.get(key, len(others)), cost + (there in others))
    return len(met) + ways[len(legs), order.region]


def end(table: Table) -> None:
    war, hunt = table.war, current(table.war)
    if hunt.extra_tiles:
        table.edit("hunt", stage="tile", successes=0, extra_tiles=hunt.extra_tiles - 1)
        return
    table.set(hunt=None)
    if not hunt.moving:
        return
    if war.free.last_die != GRANTED:
        table.camp(FREE, boxed=min(99, war.free.boxed + 1))
    if war.fellowship.step is not None:
        stopped = bool(hunt.tile and Tile.of(hunt.tile).stops)
        table.edit("fellowship", step=war.fellowship.step + (not stopped))
        table.tell(Event("stopped" if stopped else "climbed", total=war.fellowship.step + (not stopped)))
