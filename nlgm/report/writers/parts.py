"""A long document cut into posts that each stand alone."""

from collections.abc import Iterator
from dataclasses import replace

from nlgm.errors import InputError
from nlgm.french import number
from nlgm.report.document import Block, Bullets, Document, Heading, Paragraph, Table
from nlgm.report.writers.bbcode import as_bbcode, block_as_bbcode
from nlgm.report.writers.text import plain

PHPBB_LIMIT = 60_000
_SMALLEST_ROOM = 100


def split_bbcode(document: Document, limit: int = PHPBB_LIMIT) -> list[str]:
    """Posts of at most `limit` characters. Each repeats the title with its number, and the headings it continues."""
    if len(whole := as_bbcode(document)) <= limit:
        return [whole]
    room = limit - len(as_bbcode(Document(f"{document.title} (9999/9999)", ())))
    parts: list[list[Block]] = [[]]
    left = room
    for above, fresh, block in _under_headings(document):
        carried: list[Block] = [h if h in fresh else replace(h, text=f"{h.text} (suite)") for h in above]
        share = room - sum(_size(replace(h, text=f"{h.text} (suite)")) for h in above)
        if share < _SMALLEST_ROOM:
            raise InputError(f"La limite de {number(limit)} caractères est trop basse pour ce texte.", "limit_too_low")
        for piece in _cut(block, share):
            added: list[Block] = [*fresh, piece]
            if sum(map(_size, added)) > left:
                parts.append([])
                added, left = [*(h for h in carried if h not in fresh), *added], room
            parts[-1] += added
            left -= sum(map(_size, added))
            fresh, carried = [], [replace(h, text=f"{h.text} (suite)") for h in above]
    return [as_bbcode(Document(f"{document.title} ({n}/{len(parts)})", part)) for n, part in enumerate(parts, 1)]


def _under_headings(document: Document) -> Iterator[tuple[list[Heading], list[Heading], Block]]:
    """Each block with the headings in force, and those just before it, from which it must not be parted."""
    above: list[Heading] = []
    fresh: list[Heading] = []
    for block in document.blocks:
        if not isinstance(block, Heading):
            yield above, fresh, block
            fresh = []
            continue
        if fresh and fresh[-1].level >= block.level:
            yield above, fresh, Paragraph("")
            fresh = []
        above, fresh = [*(h for h in above if h.level < block.level), block], [*fresh, block]
    if fresh:
        yield above, fresh, Paragraph("")


def _size(block: Block) -> int:
    return len(block_as_bbcode(block)) + 2


def _cut(block: Block, room: int) -> Iterator[Block]:
    if _size(block) <= room:
        yield block
        return
    for half in _halves(block):
        yield from _cut(half, room)


def _halves(block: Block) -> list[Block]:
    """Between items or rows if there are several, and only then between words."""
    match block:
        case Bullets(items) if len(items) > 1:
            return [Bullets(items[: len(items) // 2]), Bullets(items[len(items) // 2 :])]
        case Table(header, rows) if len(rows) > 1:
            return [Table(header, rows[: len(rows) // 2]), Table(header, rows[len(rows) // 2 :])]
        case Table(header, rows):
            return [Paragraph(" ; ".join(row)) for row in (header, *rows)]
        case Bullets(items):
            return [Paragraph(items[0])]
    text = block.text if isinstance(block, Heading) else plain(block.line)
    middle = text.rfind(" ", len(text) // 4, len(text) // 2) + 1 or len(text) // 2
    return [Paragraph(text[:middle]), Paragraph(text[middle:])]
