"""The end of a pasted post: edit notice and signature."""

import re
from collections.abc import Sequence
from os.path import commonprefix

from nlgm.forum.catalogue import Catalogue
from nlgm.forum.entries import words
from nlgm.forum.lines import Block
from nlgm.french import name_key

_RULE = "_" * 17
_MOTTO = re.compile(r"[«\"“~].*[»\"”~]")
_LONGEST = 6


def cut_trailer(block: Block, known: Catalogue) -> None:
    """Cut at the forum's own signature rule, and at its edit notice."""
    shapes = [line.shape for line in block.lines]
    if _RULE in shapes:
        del block.lines[len(shapes) - 1 - shapes[::-1].index(_RULE) :]
        block.bare_signature = False
    notices = [index for index, line in enumerate(block.lines) if known.marks("edits", line.shape)]
    if notices and notices[-1] > 0 and block.bare_signature and len(block.lines) - notices[-1] <= 2 * _LONGEST:
        block.signature = tuple(line.text for line in block.lines[notices[-1] + 1 :])
        block.bare_signature = False
        del block.lines[notices[-1] :]
    block.lines = [line for line in block.lines if not known.marks("edits", line.shape)] if notices else block.lines


def find_bare_signatures(blocks: Sequence[Block]) -> None:
    """Where nothing sets a signature apart, it shows by ending each of an author's posts."""
    by_author: dict[str, list[Block]] = {}
    for block in blocks:
        by_author.setdefault(name_key(block.author), []).append(block)
    for own in by_author.values():
        proven = next((block.signature for block in own if block.signature), ())
        bare = [block for block in own if block.bare_signature and block.lines]
        ending = _common_ending(bare)
        for block in bare:
            if proven and tuple(line.text for line in block.lines[-len(proven) :]) == proven:
                del block.lines[-len(proven) :]
            elif ending and _is_motto(block, ending):
                del block.lines[-ending:]
            else:
                block.unsure = ending or int(_is_motto(block, 1))


def _common_ending(blocks: Sequence[Block]) -> int:
    texts = {tuple(line.text for line in reversed(block.lines)) for block in blocks}
    if len(texts) < 2:
        return 0
    length = len(commonprefix(list(texts)))
    return length if length < min(_LONGEST + 1, *map(len, texts)) else 0


def _is_motto(block: Block, length: int) -> bool:
    """Whether the last lines are in quotes or exclaim, and start unlike the others, as a list of orders would not."""
    text, ending = block.lines[:-length], block.lines[-length:]
    starts = {words(line.text).partition(" ")[0] for line in text}
    return bool(text) and all(
        (
            _MOTTO.fullmatch(line.text)
            or (line.text.endswith("!") and not re.search(r"(?i)\b(?:je|j|ga|\d+)\b", line.text))
        )
        and words(line.text).partition(" ")[0] not in starts
        for line in ending
    )
