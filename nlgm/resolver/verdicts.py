"""What becomes of the lines of a thread. Every `message` and `canonical` is French; every `code` is stable."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field

from nlgm.models import Order
from nlgm.posts import Post, Span


@dataclass(frozen=True, slots=True)
class Note:
    code: str
    message: str


@dataclass(frozen=True, slots=True)
class Choice:
    """A complete order on offer. `name` is the key that a question's doubtful `word` stands for in it."""

    order: Order
    canonical: str
    name: str | None = None


@dataclass(frozen=True, slots=True)
class Refusal:
    """The rule that refuses an order, and the nearest legal order if there is one."""

    code: str
    message: str
    instead: Order | None = None


@dataclass(frozen=True, slots=True)
class Verdict:
    """`post` is None for what the MJ entered, or must rule on, outside any post."""

    post: str | None
    author: str
    span: Span


@dataclass(frozen=True, slots=True)
class Accepted(Verdict):
    order: Order
    canonical: str
    notes: tuple[Note, ...] = ()


@dataclass(frozen=True, slots=True)
class Question(Verdict):
    """Its answer is an order of `author`. `slot` is what the line is about, as `Game.slot` names it."""

    code: str
    message: str
    choices: tuple[Choice, ...] = ()
    word: str | None = None
    slot: Hashable | None = field(default=None, repr=False)


@dataclass(frozen=True, slots=True)
class Rejection(Verdict):
    """`understood` is what the MJ would play by overruling it; `instead` the nearest legal order."""

    code: str
    message: str
    understood: Choice | None = None
    instead: Choice | None = None


@dataclass(frozen=True, slots=True)
class Ignored(Verdict):
    """Words that looked like an order, with the cue that made them chatter."""

    code: str
    message: str


@dataclass(frozen=True, slots=True)
class Remark:
    """About an author's orders as a whole: what they cost, which units have none."""

    author: str
    code: str
    message: str


@dataclass(frozen=True, slots=True)
class Reading:
    """`orders` are in posting order."""

    posts: Sequence[Post] = ()
    orders: Sequence[Accepted] = ()
    questions: Sequence[Question] = ()
    rejected: Sequence[Rejection] = ()
    superseded: Sequence[Accepted] = ()
    ignored: Sequence[Ignored] = ()
    remarks: Sequence[Remark] = ()


@dataclass(frozen=True, slots=True)
class Amendment:
    """The MJ's word on some words of a post: they stand for these orders, or for none.

    It replaces whatever was read within `span`, so one shape settles a question, changes or cancels an order,
    revives an ignored line and, with `overrule`, plays what the rules refuse. Without a `post` it adds orders.
    """

    post: str | None
    author: str
    span: Span
    orders: tuple[Order, ...]
    overrule: bool = False
