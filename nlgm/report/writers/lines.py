"""What the writers share: lines taken apart, and tables squared up."""

import re
import unicodedata
from collections.abc import Callable, Sequence

from nlgm.report.document import Line, Styled, Table

JOINER = "\N{WORD JOINER}"
"""Invisible. Put inside what a forum would take for a tag or a smiley, it leaves mere text."""

NUMBER = re.compile(r"[-+−]?\d[\d \N{NO-BREAK SPACE}]*(?:[,.]\d+)?%?")
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]+")


def one_line(text: str) -> str:
    """Without line breaks, terminal escapes or changes of direction, which would let a name forge a line."""
    return text if text.isprintable() else _UNPRINTABLE.sub(" ", text)


def spans(line: Line) -> Sequence[str | Styled]:
    return (line,) if isinstance(line, str | Styled) else line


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
    return {n for n in columns if all(NUMBER.fullmatch(row[n]) for row in table.rows if n < len(row) and row[n])}


def aligned(table: Table, escape: Callable[[str], str]) -> list[str]:
    """The table in fixed-width columns, with a rule under its header."""
    rows, right = squared(table, escape), numeric_columns(table)
    sizes = [max(map(_width, column)) for column in zip(*rows, strict=True)]
    rows.insert(1, ["-" * size for size in sizes])
    return [
        "  ".join(
            [
                (cell.rjust if n in right else cell.ljust)(sizes[n] + len(cell) - _width(cell))
                for n, cell in enumerate(row)
            ]
        ).rstrip()
        for row in rows
    ]


def _width(text: str) -> int:
    if text.isascii():
        return len(text)
    shown = [c for c in text if c != JOINER and not unicodedata.combining(c)]
    return len(shown) + sum(unicodedata.east_asian_width(c) in "WF" for c in shown if c > "\u10ff")
