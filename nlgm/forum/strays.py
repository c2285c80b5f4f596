"""The net under the headers of a paste: a post whose header was missed has no author, but is never lost or lent."""

import re
from collections.abc import Sequence

from nlgm.forum.catalogue import DATE, Catalogue
from nlgm.forum.headers import Header
from nlgm.forum.lines import Line, may_be_orders
from nlgm.forum.names import Names
from nlgm.french import name_key

_LONGEST = 10
"""Words in a header."""
_RANK = 4


class Strays:
    def __init__(self, lines: Sequence[Line], headers: Sequence[Header], known: Catalogue, names: Names) -> None:
        self.known, self.names = known, names
        self.settings = {
            _setting(line.shape, name)
            for header in headers[:50]
            for line in lines[header.start : header.end]
            for name in names.within(line.shape)
        }

    def split(self, body: list[Line], author: str) -> tuple[list[Line], list[Line]]:
        """A post's own lines, and those from the first that looks like another player's header."""
        cut = next((index for index in range(len(body)) if self._cuts(body, index, author)), len(body))
        return body[:cut], body[cut:]

    def _cuts(self, body: Sequence[Line], index: int, author: str) -> bool:
        """A name alone is a header above a rank, a date or its own avatar, but not in a list or above a sentence."""
        line = body[index]
        if not self._heads_a_post(line, author):
            return False
        if line.stamp or not self.names.knows(line.shape):
            return True
        below = body[index + 1].shape if index + 1 < len(body) else ""
        above = body[index - 1].shape if index else ""
        if below == line.shape or self.known.marks("profile", below):
            return True
        listed = above.endswith(":") or self.names.knows(above) or self.names.knows(below)
        return not listed and 0 < len(below.split()) <= (_LONGEST if re.search(rf"[\d{DATE}]", below) else _RANK)

    def rescue(self, tail: Sequence[Line], *authors: str, last: bool) -> list[Line]:
        """Another player's post among the lines left out after one. A page's footer names players too."""
        if last:
            ends = [index for index, line in enumerate(tail) if self.known.marks("ends", line.shape)]
            tail = tail[: max((index for index in ends if tail[index].shape == tail[ends[0]].shape), default=0)]
        start = next((index for index, line in enumerate(tail) if self._heads_a_post(line, *authors)), len(tail))
        lines = [line for line in tail[start:] if not self._is_furniture(line)]
        return lines if may_be_orders((line for line in lines if not line.stamp), self.known) else []

    def _is_furniture(self, line: Line) -> bool:
        return any(self.known.marks(kind, line.shape) for kind in ("ends", "buttons", "profile"))

    def _heads_a_post(self, line: Line, *authors: str) -> bool:
        """Another player's name: alone, by a time of day, or set as names are in this page's headers."""
        size = len(line.shape.split())
        if size > _LONGEST or line.text.startswith((">", "@")) or "[quote" in line.text:
            return False
        own = {name_key(author) for author in authors}
        others = [name for name in self.names.within(line.shape) if name_key(name[0]) not in own]
        if not others or any(self.known.marks(kind, line.shape) for kind in ("quotes", "edits", "buttons")):
            return False
        if line.stamp and line.stamp.kind != "day" and size <= 5 and not may_be_orders([line], self.known):
            return True
        if any(name[0] == self.names.opening(line.shape) for name in others) and "," not in line.shape:
            return True
        figures = bool(re.search(rf"[\d{DATE}]", line.shape))
        settings = {_setting(line.shape, name) for name in others} & self.settings
        return any(all(setting) or (figures and any(setting)) for setting in settings)


def _setting(shape: str, name: re.Match[str]) -> tuple[str, str]:
    """The word before a name, and the sign after it: "$" at the end of the line."""
    before = " ".join(re.findall(r"[^\W\d]+(?: ?:)?|\]", shape[: name.start()])[-1:])
    after = shape[name.end() :].strip()[:1] or "$"
    return before, "" if after.isalnum() or after == DATE else after
