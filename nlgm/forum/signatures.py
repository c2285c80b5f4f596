"""The end of a pasted post: edit notice and signature."""

import re
from collections.abc import Sequence
from itertools import takewhile

from nlgm.forum.catalogue import Catalogue
from nlgm.forum.entries import words
from nlgm.forum.lines import Block, Line, may_be_orders
from nlgm.french import name_key

_RULES = ("_" * 17, "_" * 18, "-" * 15)
_SIGN_OFF = re.compile(r"~.+~")
_MOTTO = re.compile(r"[«\"“~].*[»\"”~]")
_LONGEST = 6


def cut_trailer(block: Block, known: Catalogue) -> None:
    """Cut at the forum's own signature rule, and at its edit notice."""
    shapes = [line.shape for line in block.lines]
    if rules := [index for index, shape in enumerate(shapes) if shape in _RULES]:
        block.bare_signature = False
        if shapes[rules[-1]] == _RULES[0] or not may_be_orders(block.lines[rules[-1] :], known):
            del block.lines[rules[-1] :]
    elif len(shapes) > 1 and _SIGN_OFF.fullmatch(shapes[-1]) and not may_be_orders(block.lines[-1:], known):
        del block.lines[-1]
    notices = [index for index, line in enumerate(block.lines) if known.marks("edits", line.shape)]
    if notices and notices[-1] > 0 and block.bare_signature and len(block.lines) - notices[-1] <= 2 * _LONGEST:
        block.signature = tuple(line.text for line in block.lines[notices[-1] + 1 :])
        block.bare_signature = False
        del block.lines[notices[-1] :]
    block.lines = [line for line in block.lines if not known.marks("edits", line.shape)] if notices else block.lines


def find_bare_signatures(blocks: Sequence[Block], known: Catalogue) -> None:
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
            elif ending and (_is_motto(block, ending) or _is_saying(block.lines[-ending:], known)):
                del block.lines[-ending:]
            else:
                block.unsure = ending or int(_is_motto(block, 1))


def _common_ending(blocks: Sequence[Block]) -> int:
    texts = {tuple(line.text for line in reversed(block.lines)) for block in blocks}
    if len(texts) < 2:
        return 0
    length = len(list(takewhile(lambda lines: len(set(lines)) == 1, zip(*texts, strict=False))))
    return length if length < min(_LONGEST + 1, *map(len, texts)) else 0


def _is_saying(lines: Sequence[Line], known: Catalogue) -> bool:
    """Whole sentences, with none of the words that orders are made of."""
    return all(len(line.text.split()) > 5 for line in lines) and not may_be_orders(lines, known)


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
