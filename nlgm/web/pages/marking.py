"""A post's text, cut into the stretches that its reading highlights."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from nlgm.posts import Post, Span
from nlgm.resolver.verdicts import Reading, Verdict

KINDS = {
    "ignored": "Ignoré",
    "superseded": "Remplacé",
    "order": "Ordre",
    "rejected": "Refusé",
    "question": "Question",
}
"""What a line can be, in French. Where two overlap, the later kind shows."""


@dataclass(frozen=True, slots=True)
class Stretch:
    text: str
    kind: str | None


def verdicts_by_kind(reading: Reading) -> dict[str, Sequence[Verdict]]:
    lists = (reading.ignored, reading.superseded, reading.orders, reading.rejected, reading.questions)
    return dict(zip(KINDS, lists, strict=True))


def spans_by_post(reading: Reading) -> dict[str | None, list[tuple[Span, str]]]:
    spans: dict[str | None, list[tuple[Span, str]]] = {}
    for kind, verdicts in verdicts_by_kind(reading).items():
        for verdict in verdicts:
            spans.setdefault(verdict.post, []).append((verdict.span, kind))
    return spans


def stretches(post: Post, spans: Sequence[tuple[Span, str]]) -> Iterator[Stretch]:
    """The whole text, in order. Spans count code points, as Python does and JavaScript does not."""
    size = len(post.text)
    cuts = sorted({0, size, *(min(edge, size) for span, _ in spans for edge in span)})
    rank = {cut: index for index, cut in enumerate(cuts)}
    kinds: list[str | None] = [None] * len(cuts)
    for span, kind in dict.fromkeys(spans):
        first, last = (rank[min(edge, size)] for edge in span)
        kinds[first:last] = [kind] * (last - first)
    for (start, end), shown in zip(pairwise(cuts), kinds, strict=False):
        yield Stretch(post.text[start:end], shown)
