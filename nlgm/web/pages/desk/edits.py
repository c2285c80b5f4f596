"""Two versions of a post, cut so that what changed stands out."""

import re
from difflib import SequenceMatcher

Pieces = list[tuple[str, bool]]
"""A text in order, each piece with whether the other version lacks it."""

_WORD = re.compile(r"\w+\s*|\W")
_MOST_WORDS = 1_500


def compared(old: str, new: str) -> tuple[Pieces, Pieces]:
    """Word by word. Matching is quadratic, so a very long post is shown whole, with nothing marked."""
    before, after = _WORD.findall(old), _WORD.findall(new)
    if max(len(before), len(after)) > _MOST_WORDS:
        return [(old, False)], [(new, False)]
    steps = SequenceMatcher(None, [w.strip() for w in before], [w.strip() for w in after]).get_opcodes()
    return (
        [("".join(before[start:end]), kind != "equal") for kind, start, end, _, _ in steps if start < end],
        [("".join(after[start:end]), kind != "equal") for kind, _, _, start, end in steps if start < end],
    )
