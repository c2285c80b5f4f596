"""How far orders can be played with no dice, so that the next one is judged where it will stand."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from nlgm.games.anneau.events import Event, RefusedError
from nlgm.games.anneau.position import War
from nlgm.games.anneau.rules import engine, flow
from nlgm.games.anneau.rules.engine import Speaker
from nlgm.games.anneau.rules.table import Table
from nlgm.games.dice import DiceNeededError
from nlgm.games.identity import Same
from nlgm.models import Order

MAX_ORDERS = 150


class BeforeTheDice(War):
    """The last position known before a roll: orders read against it are judged when the step is resolved."""


@dataclass(frozen=True, slots=True, eq=False)
class Sight:
    """A position, and what became of the order that led to it. It hashes by identity."""

    war: War
    refusal: Event | None = None
    events: Sequence[Event] = field(default=())

    @property
    def sure(self) -> bool:
        return not isinstance(self.war, BeforeTheDice)


def start(war: War) -> Sight:
    """The same position gives the same sight, so that a draft's orders are each played once."""
    return _start(Same(war))


@lru_cache(maxsize=8)
def _start(key: Same[War]) -> Sight:
    war = key.value
    table = Table(war, None)
    try:
        if not isinstance(war, BeforeTheDice):
            flow.go_on(table)
    except DiceNeededError:
        return Sight(_before_the_dice(table.war))
    return Sight(table.war)


def _before_the_dice(war: War) -> BeforeTheDice:
    return BeforeTheDice.model_construct(**dict(war))


@lru_cache(maxsize=4 * MAX_ORDERS)
def then(sight: Sight, author: str, order: Order) -> Sight:
    table, speaker = Table(sight.war, None), Speaker.of(sight.war, author)
    try:
        if sight.sure or order.type in ("region", "army"):
            engine.play(table, speaker, order)
        else:
            engine.check_speaker(sight.war, speaker, order)
    except RefusedError as error:
        return Sight(sight.war, error.cause)
    except DiceNeededError:
        return Sight(_before_the_dice(table.war), events=table.events)
    return Sight(table.war, events=table.events)


def after(war: War, orders: Iterable[tuple[str, Order]]) -> Sight:
    sight = start(war)
    for author, order in orders:
        sight = then(sight, author, order)
    return sight


def after_own(war: War, author: str, orders: Iterable[Order]) -> Sight:
    return after(war, ((author, order) for order in orders))
