"""The political track, and what armies change by standing where they do (A10, A11, A15, A26)."""

from collections import Counter

from nlgm.games.anneau import land
from nlgm.games.anneau.events import Event, require
from nlgm.games.anneau.orders import Politics
from nlgm.games.anneau.rules import forces
from nlgm.games.anneau.rules.table import Table, without
from nlgm.games.anneau.terms import CHARACTERS, FREE, SIDES, Nation, Side, enemy, side_of


def activate(table: Table, nation: Nation, reason: str) -> None:
    stance = table.war.stance(nation)
    if not stance.active:
        table.set(nations=table.war.nations | {nation: stance.changed(active=True)})
        table.tell(Event("activated", side_of(nation), reason, nation=nation))


def advance(table: Table, nation: Nation, reason: str, steps: int = 1) -> None:
    stance = table.war.stance(nation)
    left = min(9, max(stance.steps - steps, 0 if stance.active else 1))
    if left != stance.steps:
        table.set(nations=table.war.nations | {nation: stance.changed(steps=left)})
        table.tell(Event("politics", side_of(nation), reason, nation=nation, amount=stance.steps - left, total=left))


def muster(table: Table, side: Side, order: Politics) -> None:
    nation, stance = order.nation, table.war.stance(order.nation)
    require(side_of(nation) == side, Event("enemy_nation", nation=nation))
    require(stance.steps, Event("already_at_war", nation=nation))
    require(stance.active or stance.steps > 1, Event("passive_nation", nation=nation))
    table.spend(side, order, "Mobilisation")
    advance(table, nation, "die")


def welcome(table: Table, region: str, characters: tuple[str, ...]) -> None:
    """A Compagnon who stops in a Cité or a Forteresse activates its nation if he bears its symbol."""
    nation = land.region(table.war, region).nation
    symbols = {CHARACTERS[who].activates for who in characters}
    if nation and land.is_haven(table.war, region) and symbols & {nation, "toutes"}:
        activate(table, nation, "companion")


def capture(table: Table, region: str, side: Side) -> None:
    war, nation = table.war, land.region(table.war, region).nation
    retaken = region in war.captured
    table.set(captured=without(war.captured, region) if retaken else (*war.captured, region))
    table.tell(Event("retaken" if retaken else "captured", side, region=region, amount=land.worth(war, region)))
    if nation and not retaken:
        advance(table, nation, "settlement")


def settle(table: Table) -> None:
    """Invaded nations wake, undefended settlements fall, and Capitaines left alone are removed."""
    held = {side: land.occupied(table.war, side) for side in SIDES}
    for side in SIDES:
        for name in held[side]:
            nation = land.region(table.war, name).nation
            if nation and side_of(nation) != side:
                activate(table, nation, "invaded")
            if land.holder(table.war, name) == enemy(side) and name not in held[enemy(side)]:
                capture(table, name, side)
    for army in table.war.armies:
        if army.leaders and army.region not in held[FREE]:
            event = Event("lone_leaders", region=army.region, force=Counter({(army.nation, "leaders"): army.leaders}))
            forces.kill(table, army.region, event.force)
            table.tell(event)
