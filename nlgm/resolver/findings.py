"""What a game's reader finds in a post, before the draft checks it against the rules and the earlier orders."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Self

from nlgm.models import Order
from nlgm.posts import Span
from nlgm.resolver.verdicts import Note


@dataclass(frozen=True, slots=True)
class Proposal:
    """Words with a single meaning. With `corrects`, it may replace an order given earlier in the same post."""

    span: Span
    order: Order
    notes: tuple[Note, ...] = ()
    corrects: bool = False


@dataclass(frozen=True, slots=True)
class Doubt:
    """Words to ask about. `slot` withdraws the order that they replace; `names` ties a choice to a doubtful `word`."""

    span: Span
    code: str
    message: str
    choices: Sequence[Order] = ()
    slot: Hashable | None = None
    corrects: bool = False
    word: str | None = None
    names: Mapping[int, str] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Breach:
    """Words that break a rule and cannot even be put as an order."""

    span: Span
    code: str
    message: str


@dataclass(frozen=True, slots=True)
class Withdrawal:
    """The author takes back their orders that match."""

    span: Span
    matches: Callable[[Order], bool]

    @classmethod
    def of(cls, span: Span, orders: Sequence[Order]) -> Self:
        """These very orders, and not others that are alike."""
        return cls(span, lambda order: any(order is gone for gone in orders))


@dataclass(frozen=True, slots=True)
class Chatter:
    """Words that look like an order and are not one, with the reason."""

    span: Span
    code: str
    message: str


Finding = Proposal | Doubt | Breach | Withdrawal | Chatter


@dataclass(slots=True)
class Context:
    """All that a reader may know besides the post and the position.

    Readers are generators, and `orders` follows what they have yielded so far.
    """

    author: str
    """The player's name as the position spells it, or the MJ's."""
    is_mj: bool = False
    orders: list[Order] = field(default_factory=list)
    """The author's own standing orders."""
    aliases: Mapping[str, str] = field(default_factory=dict)
    """Words that the MJ tied to a name's key for this game."""
    trace: list[str] | None = None
    """When set, readers append a line for each step that they take, for `nlgm explain`."""
