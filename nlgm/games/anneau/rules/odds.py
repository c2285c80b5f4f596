"""Exact odds, computed and never sampled. They assume that no card is played."""

from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from math import comb

from nlgm.games.anneau import land
from nlgm.games.anneau.events import Event, require
from nlgm.games.anneau.orders import Attack, Odds
from nlgm.games.anneau.position import War
from nlgm.games.anneau.rules import battle, combat, hunt
from nlgm.games.anneau.terms import MAX_DICE, NATIONS, SIDES, Side, Tile, enemy

_MAX_STRENGTH = 20


@lru_cache(maxsize=256)
def hits(dice: int, rerolls: int, winning_faces: int) -> tuple[Fraction, ...]:
    """The chance of each number of successes, when misses are rerolled once."""
    chance = Fraction(winning_faces, 6)

    def exactly(successes: int, rolled: int) -> Fraction:
        return comb(rolled, successes) * chance**successes * (1 - chance) ** (rolled - successes)

    found = [Fraction()] * (dice + 1)
    for first in range(dice + 1):
        again = min(rerolls, dice - first)
        for second in range(again + 1):
            found[first + second] += exactly(first, dice) * exactly(second, again)
    return tuple(found)


def mean(chances: tuple[Fraction, ...]) -> float:
    return float(sum(amount * chance for amount, chance in enumerate(chances)))


def _winning_faces(war: War, needs: int) -> int:
    return sum(hunt.succeeds(war, face, needs) for face in range(1, 7))


def answer(war: War, side: Side | None, order: Odds) -> Event:
    if order.of == "hunt":
        return _mordor(war) if war.fellowship.step is not None and order.dice is None else _hunt(war, order)
    if order.dice is None:
        return _battle(_staged(war, side, order))
    numbers = (min(MAX_DICE, order.dice), min(MAX_DICE, order.rerolls or 0), 5 if order.needs is None else order.needs)
    chances = hits(*numbers[:2], _winning_faces(war, numbers[2]))
    return Event("roll_odds", numbers=numbers, chances=(mean(chances), *map(float, chances)))


def _hunt(war: War, order: Odds) -> Event:
    """With a number of dice the question is a general one, and owes nothing to the position."""
    dice, rerolls, needs = (
        (hunt.dice(war), hunt.rerolls(war), hunt.needs(war)) if order.dice is None else (order.dice, 0, 6)
    )
    rerolls = rerolls if order.rerolls is None else order.rerolls
    numbers = (min(MAX_DICE, dice), min(MAX_DICE, rerolls), needs if order.needs is None else order.needs)
    failure = hits(*numbers[:2], _winning_faces(war, numbers[2]))[0]
    return Event("hunt_odds", numbers=numbers, chances=(float(1 - failure),))


def _mordor(war: War) -> Event:
    tiles = [Tile.of(code) for code in hunt.drawable(war)]
    require(tiles, Event("pool_empty"))
    worth = {"Œil": war.shadow.boxed + war.free.boxed, "dé": 3.5, "Sméagol": 0}
    damage = sum(worth[tile.value] if tile.value in worth else int(tile.value) for tile in tiles)
    totals = (damage, sum(tile.reveals for tile in tiles), sum(tile.stops for tile in tiles))
    return Event("mordor_odds", total=len(tiles), chances=tuple(total / len(tiles) for total in totals))


def _staged(war: War, side: Side | None, order: Odds) -> War:
    """The position with the battle in question about to start, or to go into its next round."""
    if war.battle and order.target in (None, war.battle.target):
        return war.changed(battle=war.battle.changed(round=war.battle.round + (war.battle.stage == "press")))
    require(order.origin and order.target, Event("which_battle"))
    origin, target = order.origin or "", order.target or ""
    able = [one for one in SIDES if origin in land.occupied(war, one) and target in land.occupied(war, enemy(one))]
    require(able, Event("no_armies", origin=origin, region=target))
    at_war = war.changed(nations={nation: war.stance(nation).changed(steps=0) for nation in NATIONS})
    attacker = side if side in able else able[0]
    return war.changed(battle=battle.line_up(at_war, attacker, Attack(origin=origin, target=target)))


@dataclass(frozen=True, slots=True)
class _Host:
    units: int
    strength: int
    rerolls: int

    def rolls(self, strength: int, winning_faces: int) -> list[float]:
        """Élites are reduced before any unit is removed, which keeps the most dice."""
        return [float(chance) for chance in hits(min(MAX_DICE, self.units, strength), self.rerolls, winning_faces)]


def _battle(war: War) -> Event:
    fight = combat.current(war)
    sides = (fight.side, enemy(fight.side))
    figures = [combat.engaged(war, side)[0] for side in sides]
    require(all(map(land.units, figures)), Event("no_armies", origin=fight.origin, region=fight.target))
    require(max(map(land.strength, figures)) <= _MAX_STRENGTH, Event("overstacked", region=fight.target))
    attacker, defender = (
        _Host(land.units(own), land.strength(own), combat.rerolls(war, side))
        for side, own in zip(sides, figures, strict=True)
    )
    opening = _winning_faces(war, combat.needs(war, fight.side))
    dealt, taken = attacker.rolls(attacker.strength, opening), defender.rolls(defender.strength, 2)
    if combat.kind(war) == "assault":
        won = sum(dealt[defender.strength :]) * sum(taken[: attacker.strength])
    else:
        won = _after(_victories(attacker, defender), attacker.strength, defender.strength, dealt, taken)
    means = (sum(amount * chance for amount, chance in enumerate(rolls)) for rolls in (dealt, taken))
    return Event("battle_odds", fight.side, combat.kind(war), fight.target, chances=(*means, won))


def _victories(attacker: _Host, defender: _Host) -> dict[tuple[int, int], float]:
    """For each pair of strengths, the chance that the attacker alone is left after a fight to the end."""
    won: dict[tuple[int, int], float] = {}
    for own in range(1, attacker.strength + 1):
        won[own, 0] = 1.0
        for other in range(1, defender.strength + 1):
            dealt, taken = attacker.rolls(own, 2), defender.rolls(other, 2)
            won[own, other] = _after(won, own, other, dealt, taken) / (1 - dealt[0] * taken[0])
    return won


def _after(won: dict[tuple[int, int], float], own: int, other: int, dealt: list[float], taken: list[float]) -> float:
    return sum(
        given * received * won.get((own - lost, max(0, other - inflicted)), 0.0)
        for inflicted, given in enumerate(dealt)
        for lost, received in enumerate(taken)
    )
