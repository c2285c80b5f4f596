"""What the writers share: lines taken apart, and tables squared up."""

import re
import unicodedata
from collections.abc import Callable, Sequence

from nlgm.report.document import Line, Styled, Table

JOINER = "\N{WORD JOINER}"
"""Invisible. Put inside what a forum would take for a tag or a smiley, it leaves mere text."""

NUMBER = re.compile(r"[-+−]?\d[\d \N{NO-BREAK SPACE}]*(?:[,.]\d+)?%?")
_FIRST_COMBINING = "\u0300"
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]+")


def one_line(text: str) -> str:
    """Without line breaks, terminal escapes or changes of direction, which would let a name forge a line."""
    return text if text.isprintable() else _UNPRINTABLE.sub(" ", text)


def spans(line: Line) -> Sequence[str | Styled]:
    return (line,) if isinstance(line, (str, Styled)) else line


def written(line: Line, escape: Callable[[str], str], mark: Callable[[str, str], str]) -> str:
    """The line with each span escaped, and each styled one then passed to `mark` with its style."""
    if isinstance(line, str):
        return escape(line)
    return "".join([escape(s) if isinstance(s, str) else mark(escape(s.text), s.style) for s in spans(line)])


def squared(table: Table, escape: Callable[[str], str]) -> list[list[str]]:
    """The header and then the rows, escaped and padded to the same number of cells."""
    rows = [table.header, *table.rows]
    size = max(map(len, rows))
    return [[*map(escape, row), *[""] * (size - len(row))] for row in rows]


def numeric_columns(table: Table) -> set[int]:
    """The columns to align on the right."""
    columns = range(max(map(len, table.rows), default=0))
    cells = ([row[n] for row in table.rows if n < len(row) and row[n]] for n in columns)
    return {n for n, column in enumerate(cells) if all(map(NUMBER.fullmatch, column))}


def aligned(table: Table, escape: Callable[[str], str]) -> list[str]:
    """The table in fixed-width columns, with a rule under its header."""
    rows, right = squared(table, escape), numeric_columns(table)
    columns = [_padded(column, right=n in right) for n, column in enumerate(zip(*rows, strict=True))]
    return ["  ".join(row).rstrip() for row in zip(*columns, strict=True)] or ["", ""]


def _padded(cells: Sequence[str], *, right: bool) -> list[str]:
    widths = [*map(_width, cells)]
    size, pad = max(widths), str.rjust if right else str.ljust
    header, *rest = [pad(cell, size + len(cell) - width) for cell, width in zip(cells, widths, strict=True)]
    return [header, "-" * size, *rest]


def _width(text: str) -> int:
    if text.isascii() or max(text) < _FIRST_COMBINING:
        return len(text)
    shown = [c for c in text if c != JOINER and not unicodedata.combining(c)]
    return len(shown) + sum(unicodedata.east_asian_width(c) in "WF" for c in shown if c > "\u10ff")
