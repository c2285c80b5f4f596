"""A forum post, as every layer sees it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

Span = tuple[int, int]
"""Start and end, in code points, within a post's text."""


@dataclass(frozen=True, slots=True)
class Post:
    """One message. An empty `author` means that it could not be told; `date` is ISO 8601."""

    id: str
    author: str
    text: str
    date: str | None = None
    channel: Literal["public", "private"] = "public"
    doubtful: tuple[Span, ...] = field(default=(), kw_only=True)
    """Stretches that may not be the author's words, such as a pasted quote with no visible end."""


def overlap(one: Span, other: Span) -> bool:
    return one[0] < other[1] and other[0] < one[1]


def hull(spans: Sequence[Span]) -> Span:
    """The shortest span that holds them all."""
    return min(span[0] for span in spans), max(span[1] for span in spans)
