"""BBCode with only the tags that every phpBB shows alike: b, i, color, list and code."""

import re

from nlgm.report.document import Block, Bullets, Document, Heading, Line, Paragraph, Table
from nlgm.report.writers.lines import JOINER, aligned, one_line, squared, written

# The first character of a tag, or of a smiley such as ":P", ";)" or the "8)" of "(18)".
_MARKUP = re.compile(r"[\[:;8](?:(?<=\[)(?![\d\s])|(?<=[:;])(?=[-()?!|A-Za-z])|(?<=8)(?=-?\)))")
# Colours of middling lightness, readable on light and dark themes alike.
_MARKS = {
    "strong": "[b]{}[/b]",
    "emphasis": "[i]{}[/i]",
    "good": "[color=#2E8540]{}[/color]",
    "bad": "[color=#D0342C]{}[/color]",
    "heading": "[b][color=#A8651A]{}[/color][/b]",
}
_WIDEST_CODE = 80


def as_bbcode(document: Document) -> str:
    text = _mark(_escape(document.title), "heading")
    for block in document.blocks:
        if shown := block_as_bbcode(block):
            # A forum sets a list or a box apart by itself.
            text += ("\n" if isinstance(block, (Bullets, Table)) else "\n\n") + shown
    return text.lstrip("\n") + "\n"


def block_as_bbcode(block: Block) -> str:
    if isinstance(block, Heading):
        return _mark(_escape(block.text), "heading" if block.level == 1 else "strong")
    if isinstance(block, Paragraph):
        return _line(block.line)
    if isinstance(block, Bullets):
        return _list([_line(item) for item in block.items])
    return _table(block)


def _escape(text: str) -> str:
    return _MARKUP.sub(_broken, one_line(text))


def _broken(found: re.Match[str]) -> str:
    return found[0] + JOINER


def _mark(text: str, style: str) -> str:
    return text and _MARKS[style].format(text)


def _line(line: Line) -> str:
    return written(line, _escape, _mark)


def _list(items: list[str]) -> str:
    return "[list]" + "\n".join([f"[*]{item}" for item in items]) + "[/list]" if items else ""


def _table(table: Table) -> str:
    """Stock phpBB has no table: a narrow one is aligned in a code box, a wide one becomes a list."""
    lines = aligned(table, lambda cell: one_line(cell).replace("[", f"[{JOINER}"))
    if len(lines[1]) <= _WIDEST_CODE or not table.rows:
        return "[code]" + "\n".join(lines) + "[/code]"
    header, *rows = squared(table, _escape)
    return _list([_row(header, row) for row in rows])


def _row(header: list[str], row: list[str]) -> str:
    cells = [f"{name} : {cell}" if name else cell for name, cell in zip(header[1:], row[1:], strict=True) if cell]
    return " — ".join(filter(None, [_mark(row[0], "strong"), " ; ".join(cells)]))
