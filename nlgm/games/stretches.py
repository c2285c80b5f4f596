"""Finding what lies in a stretch of a post, without going through the whole post each time."""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from itertools import accumulate
from operator import attrgetter

from nlgm.grammar.frames import Frame
from nlgm.grammar.tokens import Token
from nlgm.posts import Span
from nlgm.resolver.passage import Passage

_START = attrgetter("start")


class Stretches:
    """Spans, in any order, that are asked many times whether one of them overlaps another span."""

    def __init__(self, spans: Iterable[Span]) -> None:
        ordered = sorted(spans)
        self._starts = [start for start, _ in ordered]
        self._reaches = list(accumulate((end for _, end in ordered), max))

    def overlap(self, span: Span) -> bool:
        begun = bisect_left(self._starts, span[1])
        return begun > 0 and self._reaches[begun - 1] > span[0]


class WordIndex:
    """Tokens by their start. That is not a sentence's order: a noun starts at its preposition, before its article."""

    def __init__(self, tokens: Iterable[Token]) -> None:
        self._tokens = sorted(tokens, key=_START)

    def starting_in(self, low: int, high: int) -> list[Token]:
        return self._tokens[bisect_left(self._tokens, low, key=_START) : bisect_left(self._tokens, high, key=_START)]


def first_of(tokens: Sequence[Token], *kinds: str) -> int:
    """The index of the first token of one of these classes, or else the number of tokens."""
    return next((index for index, token in enumerate(tokens) if token.any(*kinds)), len(tokens))


def clause_words(passage: Passage, frame: Frame, span: Span) -> list[Token]:
    """Those of `sentence_words` that start in the span, or are the frame's own."""
    own = set(frame.tokens)
    return [word for word in sentence_words(passage, frame) if span[0] <= word.start < span[1] or word in own]


def sentence_words(passage: Passage, frame: Frame) -> list[Token]:
    """The words of the frame's sentence, or of each of them for a frame that runs across lines."""
    sentences = dict.fromkeys(passage.places[token].sentence for token in frame.tokens if token in passage.places)
    return [word for sentence in sentences for word in sentence.tokens]
