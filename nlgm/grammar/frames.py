"""Covering a post's tokens with frames: the cheapest way to cut them into orders and words left unread."""

import heapq
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import count, islice, pairwise, product
from typing import Any, NamedTuple

from nlgm.grammar.outline import State
from nlgm.grammar.parser import Parser
from nlgm.grammar.tokens import OPTIONAL, Gap, Mood, Token
from nlgm.posts import Span

MAX_FRAME = 24
"""Tokens in one frame."""
BEAM = 40
MAX_VARIANTS = 24
_BASE_EFFORT = 20_000
_EFFORT_A_TOKEN = 4
_CROSSING = {Gap.NONE: 0, Gap.PAUSE: 2, Gap.CLAUSE: 4, Gap.LINE: 4}
_CUT_WITHOUT_GAP = 4
_JOINING_SIGNS = (":", "|", "=", "(", "«", '"')
_JOINTS = ("and", "dash")


class Part(NamedTuple):
    token: Token
    kind: str
    """The class under which the token was read."""
    roles: frozenset[str]
    values: tuple[Any, ...]
    gap: Gap = Gap.NONE
    """The widest break since the part before, skipped tokens included."""

    @property
    def value(self) -> Any:
        return self.values[0] if self.values else None


@dataclass(frozen=True, slots=True)
class Frame:
    """One parse of some tokens. A role is the name of a rule above a token, or its class."""

    kind: str
    parts: tuple[Part, ...]
    _roles: frozenset[str] = field(init=False, repr=False, compare=False)
    """Those of all the parts: most look-ups are for a role that is absent."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "_roles", frozenset().union(*[part.roles for part in self.parts]))

    def all(self, *roles: str) -> list[Part]:
        if self._roles.isdisjoint(roles):
            return []
        return [part for part in self.parts if not part.roles.isdisjoint(roles) and part.kind != "and"]

    def first(self, *roles: str) -> Part | None:
        for part in () if self._roles.isdisjoint(roles) else self.parts:
            if not part.roles.isdisjoint(roles) and part.kind != "and":
                return part
        return None

    def has(self, *roles: str) -> bool:
        return not self._roles.isdisjoint(roles)

    def value(self, *roles: str) -> Any:
        return part.value if (part := self.first(*roles)) else None

    def values(self, *roles: str) -> list[Any]:
        return [part.value for part in self.all(*roles)]

    @property
    def tokens(self) -> list[Token]:
        return [part.token for part in self.parts]

    @property
    def span(self) -> Span:
        return self.parts[0].token.start, self.parts[-1].token.end

    @property
    def negated(self) -> bool:
        return any(part.token.negated for part in self.parts)

    @property
    def mood(self) -> Mood | None:
        """A purpose ("pour soutenir X") is a mood only for a frame that lies wholly within it."""
        moods = [part.token.mood for part in self.parts if part.kind not in _JOINTS]
        return next((mood for mood in moods if mood and mood.name != "purpose"), moods[0] if moods else None)

    def variants(self) -> Iterator["Frame"]:
        """The frame once for each choice among its names' candidates."""
        if all(len(part.values) <= 1 for part in self.parts):
            yield self
            return
        choices = [[part._replace(values=(value,)) for value in part.values] or [part] for part in self.parts]
        for parts in islice(product(*choices), MAX_VARIANTS):
            yield replace(self, parts=parts)


Piece = list[Frame] | Token
"""The equally good frames of one stretch, or a token left unread."""
Fit = Callable[[Frame], int | None]
"""A game's extra cost for a frame, or None to rule it out."""


@dataclass(slots=True)
class _Path:
    cost: int
    state: State
    indexes: tuple[int, ...]
    classes: tuple[str, ...]


class TooDenseError(Exception):
    """The search has used up the effort that the post was allowed."""


class Effort:
    """A post's allowance of search steps. Real orders take a small part of it; a run of names would take no end."""

    def __init__(self, tokens: int) -> None:
        self._left = _BASE_EFFORT + _EFFORT_A_TOKEN * tokens

    def spend(self, steps: int) -> None:
        self._left -= steps
        if self._left < 0:
            raise TooDenseError


def cover(tokens: Sequence[Token], parser: Parser, fit: Fit, effort: Effort) -> list[Piece]:
    """A shortest path through the tokens, whose frames are only parsed and fitted once they may lie on it."""
    order = count()
    queue: list[tuple[int, int, int, int, _Path | Piece]] = []
    reached: dict[int, tuple[int, int, Piece]] = {0: (0, 0, [])}

    def leave(start: int) -> None:
        cost = reached[start][0]
        heapq.heappush(queue, (cost + tokens[start].weight, 1, next(order), start, tokens[start]))
        cost += 0 if tokens[start].gap or not start else _CUT_WITHOUT_GAP
        for path in _paths(tokens, start, parser, effort):
            heapq.heappush(queue, (cost + path.cost, 0, next(order), start, path))

    leave(0)
    ends: dict[int, int] = {}
    while queue:
        cost, _, _, start, step = heapq.heappop(queue)
        if len(tokens) in reached and cost > reached[len(tokens)][0]:
            break
        if isinstance(step, _Path):
            end = step.indexes[-1] + 1
            if end not in reached or reached[end][0] >= cost:
                effort.spend(len(step.indexes))
                for extra, frame in _frames(tokens, step, parser, fit):
                    ends[id(frame)] = end
                    heapq.heappush(queue, (cost + extra, 1, next(order), start, [frame]))
            continue
        end = ends[id(step[0])] if isinstance(step, list) else start + 1
        if end not in reached:
            reached[end] = (cost, start, step)
            if end < len(tokens):
                leave(end)
        elif isinstance(step, list) and reached[end][:2] == (cost, start) and isinstance(tied := reached[end][2], list):
            tied += step
    return _trace_back(reached, len(tokens))


def _trace_back(reached: dict[int, tuple[int, int, Piece]], end: int) -> list[Piece]:
    pieces: list[Piece] = []
    while end:
        _, end, piece = reached[end]
        pieces.append(piece)
    return pieces[::-1]


def _paths(tokens: Sequence[Token], start: int, parser: Parser, effort: Effort) -> Iterator[_Path]:
    """Every complete sequence of classes from `start`, skipping only optional tokens."""
    paths, outline = [_Path(0, parser.outline.start, (), ())], parser.outline
    for index in range(start, min(len(tokens), start + MAX_FRAME)):
        token = tokens[index]
        longer: list[_Path] = []
        for path in paths:
            cost = path.cost + (_crossing(token, path, tokens[index - 1]) if token.gap and index > start else 0)
            for name in token.senses:
                if name in path.state.expected:
                    state = outline.advance(path.state, name)
                    longer.append(_Path(cost, state, (*path.indexes, index), (*path.classes, name)))
                    if state.complete:
                        yield longer[-1]
            if token.weight <= OPTIONAL:
                longer.append(_Path(cost + token.weight, path.state, path.indexes, path.classes))
        if not longer:
            return
        effort.spend(len(longer))
        paths = sorted(longer, key=lambda path: path.cost)[:BEAM] if len(longer) > BEAM else longer


def _crossing(token: Token, path: _Path, before: Token) -> int:
    if token.gap == Gap.PAUSE and token.any(*_JOINTS) and token.weight <= OPTIONAL:
        return 0
    if token.gap == Gap.PAUSE and (not path.indexes or token.marks.get("sign") in _JOINING_SIGNS):
        return 0
    if token.gap == Gap.PAUSE and path.classes[-1] in (*_JOINTS, "arrow"):
        return 1
    return _CROSSING[token.gap] + (2 if token.mood != before.mood and not before.any(*_JOINTS) else 0)


def _frames(tokens: Sequence[Token], path: _Path, parser: Parser, fit: Fit) -> Iterator[tuple[int, Frame]]:
    read = [tokens[index] for index in path.indexes]
    gaps = [token.gap for token in read]
    for place, (low, high) in enumerate(pairwise(path.indexes), 1):
        if high > low + 1:
            gaps[place] = max(token.gap for token in tokens[low + 1 : high + 1])
    values = [token.senses[name] for token, name in zip(read, path.classes, strict=True)]
    for shape in parser.shapes(path.classes):
        frame = Frame(shape.kind, tuple(map(Part, read, path.classes, shape.roles, values, gaps)))
        if (extra := fit(frame)) is not None:
            yield shape.cost + extra, frame
