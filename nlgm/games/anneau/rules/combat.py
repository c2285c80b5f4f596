"""Who fights, with how many dice, and the rolls and losses of a round (A19 to A22)."""

from collections import Counter
from typing import Any, Literal

from nlgm.games.anneau import land
from nlgm.games.anneau.events import Event, Force, require
from nlgm.games.anneau.orders import Card, Losses, NoCard
from nlgm.games.anneau.position import Battle, Fighter, Played, War
from nlgm.games.anneau.rules import forces
from nlgm.games.anneau.rules.hunt import succeeds
from nlgm.games.anneau.rules.table import Table
from nlgm.games.anneau.terms import MAX_DICE, UNITS, Side, enemy


def current(war: War) -> Battle:
    assert war.battle is not None
    return war.battle


def kind(war: War) -> Literal["field", "assault", "sortie"]:
    battle = current(war)
    if battle.origin != battle.target:
        return "field"
    return "sortie" if land.holder(war, battle.target) == battle.side else "assault"


def ground(war: War, side: Side) -> str:
    return current(war).origin if side == current(war).side else current(war).target


def engaged(war: War, side: Side) -> tuple[Force, tuple[str, ...]]:
    battle, region = current(war), ground(war, side)
    figures, characters = land.force(war, region, side), land.present(war, region, side)
    if side != battle.side:
        return figures, characters
    return figures - land.force_of(battle.rearguard), tuple(who for who in characters if who not in battle.bystanders)


def fighter(war: War, side: Side) -> Fighter:
    return current(war).attacker if side == current(war).side else current(war).defender


def edit_fighter(table: Table, side: Side, **changes: Any) -> None:
    role = "attacker" if side == current(table.war).side else "defender"
    table.edit("battle", **{role: fighter(table.war, side).changed(**changes)})


def needs(war: War, side: Side) -> int:
    battle = current(war)
    walled = battle.round == 1 and land.region(war, battle.target).settlement in ("Cité", "Fortification")
    return 6 if side == battle.side and (kind(war) == "assault" or walled) else 5


def dice(war: War, side: Side) -> int:
    return min(MAX_DICE, land.units(engaged(war, side)[0]))


def rerolls(war: War, side: Side) -> int:
    return max(0, min(MAX_DICE, land.leadership(war, *engaged(war, side)) + fighter(war, side).rerolls))


def roller(war: War) -> tuple[Side, int]:
    """Who rolls at this stage, and how many dice."""
    battle = current(war)
    side = battle.side if battle.stage.startswith("attack") else enemy(battle.side)
    again = battle.stage.endswith("reroll")
    return side, min(rerolls(war, side), fighter(war, side).misses) if again else dice(war, side)


# Cards


def undecided(war: War) -> Side | None:
    """The side that still has to say whether it plays a combat card: the attacker first."""
    for side in (current(war).side, enemy(current(war).side)):
        if war.options.combat_cards and not fighter(war, side).ready and war.camp(side).hand != 0:
            return side
    return None


def choose_card(table: Table, side: Side, order: Card | NoCard) -> None:
    require(not fighter(table.war, side).ready, Event("card_chosen"))
    if isinstance(order, Card):
        require(table.war.options.combat_cards, Event("no_combat_cards"))
        require(table.war.camp(side).hand != 0, Event("empty_hand", side))
    edit_fighter(table, side, ready=True, card=order.title if isinstance(order, Card) else None)
    table.tell(Event("card_face_down" if isinstance(order, Card) else "no_card", side))


def reveal_cards(table: Table) -> None:
    battle, played = current(table.war), []
    for side in (battle.side, enemy(battle.side)):
        title, hand = fighter(table.war, side).card, table.war.camp(side).hand
        if title is not None:
            played.append(Played(side=side, title=title))
            table.camp(side, hand=hand and hand - 1)
            edit_fighter(table, side, card=None)
            table.tell(Event("combat_card", side, name=title))
    table.edit("battle", stage="attack_roll")
    table.set(played=tuple(played))


# Rolls

_NEXT = {
    "attack_roll": "attack_reroll",
    "attack_reroll": "defence_roll",
    "defence_roll": "defence_reroll",
    "defence_reroll": "losses",
}


def roll(table: Table) -> None:
    war, battle = table.war, current(table.war)
    (side, count), again = roller(war), battle.stage.endswith("reroll")
    own = fighter(war, side)
    role = "attaquant" if side == battle.side else "défenseur"
    purpose = f"{land.label(war, battle.target)}, round {battle.round}, {'relance' if again else 'jet'} ({role})"
    numbers = table.roll(purpose, count)
    score = needs(war, side) - (own.reroll if again else own.combat)
    hits = sum(succeeds(war, face, score) for face in numbers)
    edit_fighter(table, side, hits=min(99, own.hits + hits), misses=0 if again else count - hits)
    table.edit("battle", stage=_NEXT[battle.stage])
    if numbers:
        table.tell(Event("combat_reroll" if again else "combat_roll", side, numbers=numbers, amount=hits, total=score))


# Losses


def wounded(war: War) -> tuple[Side, int] | None:
    """The side that has hits to take, the attacker first, and how many."""
    for side in (current(war).side, enemy(current(war).side)):
        if (hits := min(fighter(war, enemy(side)).hits, land.strength(engaged(war, side)[0]))) > 0:
            return side, hits
    return None


def forced_losses(figures: Force, hits: int) -> tuple[Force, Force] | None:
    """What is removed and what is reduced, when the owner has no choice."""
    soldiers = Counter({key: amount for key, amount in figures.items() if key[1] in UNITS})
    if hits >= land.strength(figures):
        return soldiers, Counter()
    if len(soldiers) > 1:
        return None
    (key,) = soldiers
    if key[1] == "regular":
        return Counter({key: hits}), Counter()
    return (Counter(), Counter({key: 1})) if hits == 1 else None


def choose_losses(table: Table, side: Side, order: Losses) -> None:
    war, due = table.war, wounded(table.war)
    assert due is not None
    figures, region = engaged(war, side)[0], ground(war, side)
    removed = forces.pick(figures, order.removed, region)
    reduced = forces.pick(figures - removed, order.reduced, region)
    only_units = land.units(removed) == removed.total() and land.tally(reduced, "elite") == reduced.total()
    require(only_units, Event("only_units"))
    taken = land.strength(removed) + reduced.total()
    require(0 < taken <= due[1], Event("wrong_losses", amount=taken, total=due[1]))
    inflict(table, side, removed, reduced)


def inflict(table: Table, side: Side, removed: Force, reduced: Force) -> None:
    region, hits = ground(table.war, side), fighter(table.war, enemy(side)).hits
    edit_fighter(table, enemy(side), hits=hits - land.strength(removed) - reduced.total())
    if removed:
        forces.kill(table, region, removed)
        table.tell(Event("losses", side, region=region, force=removed))
    for nation, _ in reduced.elements():
        forces.reduce(table, region, nation)


def bury(table: Table, side: Side) -> None:
    """Leaders and characters fall with their last unit."""
    (leaders, characters), region = engaged(table.war, side), ground(table.war, side)
    forces.kill(table, region, leaders)
    table.tell(Event("wiped_out", side, region=region, force=leaders))
    for who in characters:
        forces.eliminate(table, who)
