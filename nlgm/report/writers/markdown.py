"""CommonMark, with the tables of GitHub and Discourse."""

import re

from nlgm.report.document import Block, Bullets, Document, Heading, Line, Paragraph, Table
from nlgm.report.writers.lines import JOINER, numeric_columns, one_line, squared, written

_MARKUP = re.compile(r"[\\`*_\[\]<>|~&#@]")
_OPENS_A_BLOCK = re.compile(r"(\d{1,9}(?=[.)](?: |$))|(?=[-+=]))")
_MARKS = {"strong": "**", "emphasis": "*"}


def as_markdown(document: Document) -> str:
    title = [f"# {_escape(document.title)}"] if document.title else []
    return "\n\n".join(filter(None, [*title, *map(_block, document.blocks)])) + "\n"


def _block(block: Block) -> str:
    if isinstance(block, Heading):
        return f"{'#' * (block.level + 1)} {_escape(block.text)}"
    if isinstance(block, Paragraph):
        return _line(block.line)
    if isinstance(block, Bullets):
        return "\n".join([f"- {_line(item)}" for item in block.items])
    return _table(block)


def _escape(text: str) -> str:
    return _MARKUP.sub(_escaped, one_line(text))


def _escaped(found: re.Match[str]) -> str:
    """A backslash would not keep "@everyone" from calling a whole Discord server."""
    return f"@{JOINER}" if found[0] == "@" else f"\\{found[0]}"


def _mark(text: str, style: str) -> str:
    """The marks hug the words: with a space inside them, they would be printed."""
    words = text.strip()
    if not words or style not in _MARKS:
        return text
    return text.replace(words, f"{_MARKS[style]}{words}{_MARKS[style]}", 1)


def _line(line: Line) -> str:
    text = written(line, _escape, _mark).strip(" ")
    opening = _OPENS_A_BLOCK.match(text)
    return f"{opening[0]}\\{text[opening.end() :]}" if opening else text


def _table(table: Table) -> str:
    rows, right = squared(table, _escape), numeric_columns(table)
    rows.insert(1, ["---:" if n in right else "---" for n in range(len(rows[0]))])
    return "\n".join([f"| {' | '.join(row)} |" for row in rows])
