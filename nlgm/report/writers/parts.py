"""A long document cut into posts that each stand alone."""

from bisect import bisect_right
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
        continued = [replace(heading, text=f"{heading.text} (suite)") for heading in above]
        share = room - _size(*continued)
        if share < _SMALLEST_ROOM:
            raise InputError(f"La limite de {number(limit)} caractères est trop basse pour ce texte.", "limit_too_low")
        for piece in _cut(block, share):
            added: list[Block] = [*fresh, piece]
            if _size(*added) > left:
                parts.append([])
                added, left = [*continued[: len(above) - len(fresh)], *added], room
            parts[-1] += added
            left -= _size(*added)
            fresh = []
    return [as_bbcode(Document(f"{document.title} ({n}/{len(parts)})", part)) for n, part in enumerate(parts, 1)]


def _under_headings(document: Document) -> Iterator[tuple[list[Heading], list[Heading], Block]]:
    """Each block with the headings in force, and the last of them that come just before it and must stay with it."""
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
        above, fresh = [*(heading for heading in above if heading.level < block.level), block], [*fresh, block]
    if fresh:
        yield above, fresh, Paragraph("")


def _size(*blocks: Block) -> int:
    return sum(len(block_as_bbcode(block)) + 2 for block in blocks)


def _cut(block: Block, room: int) -> Iterator[Block]:
    """Between items or rows, and between words only when one of those is too long by itself."""
    if _size(block) <= room:
        yield block
        return
    if isinstance(block, Paragraph | Heading):
        yield from _cut_words(block.text if isinstance(block, Heading) else plain(block.line), room)
        return
    start, total = 0, len(block.items if isinstance(block, Bullets) else block.rows)
    while start < max(total, 1):
        count = _fitting(block, start, total, room)
        if count:
            yield _slice(block, start, start + count)
        else:
            yield from _cut_words(_in_words(_slice(block, start, start + 1)), room)
        start += max(count, 1)


def _fitting(block: Bullets | Table, start: int, total: int, room: int) -> int:
    """How many items fit from `start` on. There cannot be more of them than characters."""
    ends = range(start + 1, min(total, start + room) + 1)
    return bisect_right(ends, room, key=lambda end: _size(_slice(block, start, end)))


def _slice(block: Bullets | Table, start: int, end: int) -> Bullets | Table:
    return Bullets(block.items[start:end]) if isinstance(block, Bullets) else Table(block.header, block.rows[start:end])


def _in_words(block: Bullets | Table) -> str:
    if isinstance(block, Bullets):
        return plain(block.items[0])
    return " — ".join(" ; ".join(row) for row in (block.header, *block.rows))


def _cut_words(text: str, room: int) -> Iterator[Block]:
    if _size(Paragraph(text)) <= room:
        yield Paragraph(text)
        return
    middle = text.rfind(" ", len(text) // 4, len(text) // 2) + 1 or len(text) // 2
    yield from _cut_words(text[:middle], room)
    yield from _cut_words(text[middle:], room)
