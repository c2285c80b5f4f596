"""How far orders can be played with no dice, so that the next one is judged where it will stand."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from nlgm.games.cent_ans.events import Event, RefusedError
from nlgm.games.cent_ans.position import Campaign
from nlgm.games.cent_ans.rules import engine
from nlgm.games.cent_ans.rules.checks import Speaker, check
from nlgm.games.cent_ans.rules.table import Table
from nlgm.games.cent_ans.terms import enemy
from nlgm.games.dice import DiceNeededError
from nlgm.games.identity import Same
from nlgm.models import Order

MAX_ORDERS = 100


class BeforeTheDice(Campaign):
    """The last position known before a roll. Orders read against it are judged when the step is resolved."""


@dataclass(frozen=True, slots=True, eq=False)
class Sight:
    """A position, and what became of the order that led to it. It hashes by identity."""

    war: Campaign
    refusal: Event | None = None
    told: tuple[str, ...] = ()
    """The types of that order's events."""

    @property
    def sure(self) -> bool:
        return not isinstance(self.war, BeforeTheDice)


@lru_cache(maxsize=8)
def _start(key: Same[Campaign], seen_by: str | None) -> Sight:
    war = key.value
    table = Table(war, None)
    if seen_by in war.players and seen_by != war.mj_name:
        table.realm(enemy(war.players[seen_by]), plans=(), standing=())
    try:
        if not isinstance(war, BeforeTheDice):
            engine.go_on(table)
    except DiceNeededError:
        return Sight(_before_the_dice(table.war))
    return Sight(table.war)


def _before_the_dice(war: Campaign) -> BeforeTheDice:
    return BeforeTheDice.model_construct(**dict(war))


@lru_cache(maxsize=4 * MAX_ORDERS)
def then(sight: Sight, author: str, order: Order) -> Sight:
    table, speaker, refusal = Table(sight.war, None), Speaker.of(sight.war, author), None
    try:
        engine.play(table, speaker, order) if sight.sure else check(sight.war, speaker, order)
    except RefusedError as error:
        refusal = error.cause
    except DiceNeededError:
        table.war = _before_the_dice(table.war)
    for event in table.events:
        if event.type == "refused" and event.facts["order"] == order:
            refusal = event.facts["cause"]
    return Sight(table.war, refusal, tuple(event.type for event in table.events))


def after(war: Campaign, orders: Iterable[tuple[str, Order]], seen_by: str | None = None) -> Sight:
    """As a player sees the game, the rival has left no secret order."""
    sight = _start(Same(war), seen_by)
    for author, order in orders:
        sight = then(sight, author, order)
    return sight


def after_own(war: Campaign, author: str, orders: Iterable[Order]) -> Sight:
    return after(war, ((author, order) for order in orders), seen_by=author)
