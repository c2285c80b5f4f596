"""One document model, written as text, BBCode, Markdown or HTML. Every string is plain text, never markup."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True, slots=True)
class Styled:
    """`good` and `bad` colour a success and a failure; the words must say it too."""

    text: str
    style: Literal["strong", "emphasis", "good", "bad"]


Line = str | Styled | Sequence[str | Styled]


@dataclass(frozen=True, slots=True)
class Heading:
    text: str
    level: Literal[1, 2] = 1


@dataclass(frozen=True, slots=True)
class Paragraph:
    line: Line


@dataclass(frozen=True, slots=True)
class Bullets:
    items: Sequence[Line]


@dataclass(frozen=True, slots=True)
class Table:
    header: Sequence[str]
    rows: Sequence[Sequence[str]]


Block = Heading | Paragraph | Bullets | Table


@dataclass(frozen=True, slots=True)
class Document:
    title: str
    blocks: Sequence[Block]
