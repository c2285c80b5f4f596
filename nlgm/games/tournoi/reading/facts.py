"""What one frame says when that is less than an order. Facts travel as proposals, so that moods apply to them."""

from typing import Literal, NamedTuple

from nlgm.games.tournoi.rules.counts import Victim
from nlgm.models import Order
from nlgm.posts import Span

UNKNOWN = "?"
"""A side that cannot be told."""


class Amount(NamedTuple):
    """The value of an `amount` token: one number or two, and what they count if it was said."""

    thing: str | None
    numbers: tuple[float, ...]
    against: bool = False
    """Written "3 contre 1", where a name that follows may go with either number."""
    victim: Victim | None = None
    """For a unit whose description settles what it is worth."""


class Fact(Order):
    type: Literal["fact"] = "fact"


class Tally(Fact):
    """`player` is the side of the order to come; `own` tells whether the numbers are theirs or their opponent's.

    A pair that is not `ordered` has its greater number for the winner, whom another fact must name.
    """

    player: str
    round: int | None
    thing: str
    deed: str | None
    own: bool
    numbers: tuple[float, ...]
    ordered: bool = True
    sided: bool = True
    victim: Victim | None = None


class Won(Fact):
    """The game's outcome for `player`, with no word of its size."""

    player: str
    round: int | None
    outcome: Literal["win", "loss"]


class Card(Fact):
    """The players whom an army's name may stand for, and the verbs said of it."""

    players: tuple[str, ...]
    verbs: tuple[str, ...]
    opposed: bool


class Heard(NamedTuple):
    span: Span
    fact: Fact
