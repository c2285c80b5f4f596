"""A token: a word, a phrase, a name or a number, with every class that it may have."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from functools import cache
from typing import Any

from nlgm.grammar.names import Likeness
from nlgm.grammar.spelling import is_french
from nlgm.posts import Span

FREE, OPTIONAL, WORD, NAME = 0, 1, 6, 10
"""What it costs a reading to leave a token unread. Only one worth `OPTIONAL` or less may be skipped inside an order."""
Senses = dict[str, tuple[Any, ...]]
"""Each class, with its candidate values: a name's keys, a number, or what follows ":" in the vocabulary."""


class Gap(IntEnum):
    """The break before a token."""

    NONE = 0
    PAUSE = 1
    """A comma, a colon, a bracket, "et"."""
    CLAUSE = 2
    """A semicolon, "puis", "tandis que", "mais"."""
    LINE = 3
    STOP = 4
    """A full stop, a blank line or a new list item: no order runs across it."""


@dataclass(frozen=True, slots=True)
class Mood:
    """Why some words are not a plain order, and the words that show it."""

    name: str
    cue: str = field(default="", compare=False)
    weak: bool = field(default=False, compare=False)
    """The cue may be about something else, so a complete order under it is worth a question."""


@dataclass(slots=True, eq=False)
class Token:
    start: int
    end: int
    text: str
    key: str
    senses: Senses
    features: frozenset[str] = frozenset()
    """A verb's tenses and persons, as `conjugate` names them."""
    weight: int = WORD
    likeness: Likeness = Likeness.EXACT
    hyphened: bool = False
    gap: Gap = Gap.NONE
    mood: Mood | None = None
    negated: bool = False
    marks: dict[str, Any] = field(default_factory=dict)
    """What later steps learn about it: "sign" (the punctuation before it), "preposition", and a game's own."""

    def __contains__(self, kind: str) -> bool:
        return kind in self.senses

    def any(self, *kinds: str) -> bool:
        for kind in self.senses:
            if kind in kinds:
                return True
        return False

    def among(self, kinds: frozenset[str]) -> bool:
        """`any`, for a large set."""
        return not kinds.isdisjoint(self.senses)

    def value(self, kind: str) -> Any:
        values = self.senses.get(kind)
        return values[0] if values else None

    def become(self, kind: str, *values: Any, weight: int | None = None) -> None:
        """Keep one class alone."""
        self.senses = {kind: values or self.senses.get(kind) or (kind,)}
        self.weight = self.weight if weight is None else weight

    def drop(self, *kinds: str) -> None:
        """Lose these classes, or all of them."""
        self.senses = {kind: values for kind, values in self.senses.items() if kinds and kind not in kinds}


NOTHING = Token(0, 0, "", "", {}, gap=Gap.STOP)


def at(tokens: Sequence[Token], index: int) -> Token:
    """The token at this index, or a blank one past either end."""
    try:
        return tokens[index] if index >= 0 else NOTHING
    except IndexError:
        return NOTHING


def classes_in(tokens: Sequence[Token]) -> set[str]:
    """One look at a clause, where asking each token for each class would take many."""
    return {kind for token in tokens for kind in token.senses}


@cache
def shared(labels: frozenset[str]) -> frozenset[str]:
    """One copy of each set of features or roles: there are few, and each is met thousands of times."""
    return labels


def is_a_guess(token: Token) -> bool:
    """A word that is only spelt like one of ours, and is good French or like several: too little to undo an order."""
    return token.likeness != Likeness.EXACT and (is_french(token.key) or len(token.senses.keys() - {"correction"}) > 1)


def extent(tokens: Sequence[Token]) -> Span:
    return min([token.start for token in tokens]), max([token.end for token in tokens])


def runs(tokens: Sequence[Token], gap: Gap) -> list[list[Token]]:
    """The tokens, cut at every gap at least this wide."""
    found: list[list[Token]] = []
    for token in tokens:
        if token.gap >= gap or not found:
            found.append([])
        found[-1].append(token)
    return found
