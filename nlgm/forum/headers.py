"""Where each post of a pasted page starts, and who wrote it."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate, islice

from nlgm.forum.catalogue import Catalogue, Layout, captured
from nlgm.forum.dates import Stamp
from nlgm.forum.lines import Line, may_be_orders
from nlgm.forum.names import Names, is_name

_BOX_LINES = 18
_POST_LINES = 200


@dataclass(frozen=True, slots=True)
class Header:
    """Lines `start` to `end` (excluded) introduce a post."""

    start: int
    end: int
    author: str
    stamp: Stamp | None
    layout: Layout


class Headers:
    def __init__(self, lines: Sequence[Line], known: Catalogue, names: Names) -> None:
        self.lines, self.known, self.names = lines, known, names
        self.shapes = "\n".join(line.shape for line in lines)
        self.offsets = [0, *accumulate(len(line.shape) + 1 for line in lines)]

    def find(self) -> list[Header]:
        """Those of every sure layout, since an MJ may paste a thread and private messages together."""
        taken: set[int] = set()
        sure: list[Header] = []
        for layout, pattern in self.known.layouts:
            if not layout.loose:
                sure += self._of(layout, pattern, taken)
        if sure and not all(header.layout.private for header in sure):
            return sorted(sure, key=lambda header: header.start)
        options = [
            self._likely(list(self._of(layout, p, set(taken)))) for layout, p in self.known.layouts if layout.loose
        ]
        best = max(options, key=self._score)
        if self._score(best)[0] < (2 if sure else 1):
            best = []
        return sorted(sure + best, key=lambda header: header.start)

    def _score(self, headers: Sequence[Header]) -> tuple[int, int]:
        named = [header.author for header in headers if header.author]
        return sum(
            self.names.knows(name) or not self.names or bool(self.known.marks("masters", name)) for name in named
        ), len(named)

    def _likely(self, headers: list[Header]) -> list[Header]:
        """Without the lines of someone's post that look like a header, such as "Clôture — 12/02/2024 20:00"."""
        timed = sum(h.stamp is not None and h.stamp.kind != "day" for h in headers) * 2 > len(headers)
        return [
            header
            for header in headers
            if self.names.knows(header.author)
            or not (
                (timed and header.stamp is not None and header.stamp.kind == "day")
                or len(header.author.split()) > 4
                or header.author.endswith(":")
                or self.known.marks("profile", header.author)
                or self.known.marks("headings", header.author.partition(" ")[0])
            )
        ]

    def _of(self, layout: Layout, pattern: re.Pattern[str], taken: set[int]) -> Iterator[Header]:
        floor = 0
        reach = self._usual_reach(pattern) if layout.box == "above" else None
        for found in pattern.finditer(self.shapes):
            start, end = (bisect_right(self.offsets, offset) - 1 for offset in found.span())
            span = range(start, end + 1)
            first = self.lines[start].shape
            if not taken.isdisjoint(span) or (layout.loose and self._is_part_of_post(start)):
                continue
            if layout.loose and self.known.marks("profile", first):
                continue
            stamp = next((self.lines[index].stamp for index in span if self.lines[index].stamp), None)
            author = self.names.opening(captured(found, "author"))
            if layout.box == "before":
                box = self._box_before(floor, start, author)
                if box is not None:
                    taken.update(span)
                    floor = end + 1
                    yield Header(box, self._box_below(box + 1, author), author, stamp, layout)
                continue
            taken.update(span)
            if layout.box == "above":
                start, author = self._author_above(floor, start, reach)
            floor = self._box_below(end + 1, author) if layout.box == "below" else end + 1
            yield Header(start, floor, author, stamp, layout)

    def _usual_reach(self, pattern: re.Pattern[str]) -> int | None:
        """How far above its header each player's name stands, if that never varies."""
        reaches = set()
        for found in islice(pattern.finditer(self.shapes), 50):
            header = bisect_right(self.offsets, found.start()) - 1
            start, author = self._box_above(max(0, header - 7), header)
            if self.names.knows(author) and self._name(start) == author:
                reaches.add(header - start)
        return min(reaches, default=None)

    def _author_above(self, floor: int, header: int, reach: int | None) -> tuple[int, str]:
        """Someone who does not play is looked for where the players' names stand."""
        start, author = self._box_above(floor, header)
        if not author and reach and header - reach > floor and is_name(self._name(header - reach)):
            return header - reach, self._name(header - reach)
        return start, author

    def _box_before(self, floor: int, footer: int, author: str) -> int | None:
        """Where a post starts when its author and date come under it: at their name, above a profile box."""
        for index in range(max(floor, footer - _POST_LINES), footer):
            box = self.lines[index + 1 : min(index + 5, footer)]
            if self.lines[index].shape == author and any(self.known.marks("profile", line.shape) for line in box):
                return index
        return None

    def _is_part_of_post(self, index: int) -> bool:
        shape = self.lines[index].shape
        if self.known.marks("edits", shape):
            return True
        label = self.lines[index - 1].shape if index else ""
        return bool(re.fullmatch(r"(?i)(date d')?inscri\w+( le)? ?:?|joined", label))

    def _box_above(self, floor: int, header: int) -> tuple[int, str]:
        """Where the profile box above a header starts, and the name in it."""
        top = self._box_top(max(floor, header - _BOX_LINES), header)
        closed = next(
            (i + 1 for i in range(header - 1, top - 1, -1) if self.known.marks("ends", self.lines[i].shape)), None
        )
        if header > top and self.known.marks("adverts", self.lines[header - 1].shape):
            return header - 1, self._name(header - 1)
        box = [i for i in range(closed or top, header) if not self.known.marks("buttons", self.lines[i].shape)]
        if closed is not None and box:
            named = (i for i in box[:4] if self.names.knows(self._name(i)) or self._shown_twice(i, header))
            return closed, self._name(next(named, box[0]))
        fields = [i for i in box if self.known.marks("profile", self.lines[i].shape)]
        near = [i for i in box if i < fields[0]][-5:] if fields else box[-7:]
        for index in reversed(near):
            if self.names.knows(self._name(index)) or self._shown_twice(index, header, back=True):
                return self._box_start(index, floor), self._name(index)
            if not fields and not _could_be_in_box(self.lines[index]):
                break
        if fields and near and near[0] == 0:
            return 0, self._name(0)
        return (fields[0] if fields else header), ""

    def _box_top(self, top: int, header: int) -> int:
        """A box holds no orders: those that stand above the last name are another post's."""
        name = next((i for i in range(header - 1, top - 1, -1) if self.names.knows(self._name(i))), top)
        for index in range(name - 1, top - 1, -1):
            line = self.lines[index]
            plain = line.stamp or self.names.knows(self._name(index)) or self.known.marks("profile", line.shape)
            if not plain and not line.shape[0].isdigit() and may_be_orders([line], self.known):
                return index + 1
        return top

    def _name(self, index: int) -> str:
        return self.names.opening(" ".join(self.lines[index].text[:200].split()))[:100]

    def _shown_twice(self, index: int, header: int, *, back: bool = False) -> bool:
        """An avatar copies as its owner's name, or as their initial."""
        name = self.lines[index].shape
        if not back:
            return any(line.shape == name for line in self.lines[index + 1 : min(index + 4, header)])
        above = [line.shape for line in self.lines[max(0, index - 2) : index]]
        return name in above or above[-1:] == [name[:1].upper()]

    def _box_start(self, index: int, floor: int) -> int:
        name = self.lines[index].shape
        if index > floor and self.lines[index - 1].shape in (name, name[:1].upper()):
            return index - 1
        return index - 2 if index > floor + 1 and self.lines[index - 2].shape == name else index

    def _box_below(self, start: int, author: str) -> int:
        """Where the text starts, under an avatar, a rank and a run of profile fields."""
        limit = min(len(self.lines), start + 3)
        while start < limit and (self._name(start) == author or self.known.marks("buttons", self.lines[start].shape)):
            start += 1
        end = index = start
        while index < min(len(self.lines), end + 3, start + 3 * _BOX_LINES):
            line = self.lines[index]
            index += 1
            if self.known.marks("profile", line.shape):
                bare_label = not re.search(r"[:\d]|connect|line", line.shape) and line.stamp is None
                end = index = index + bare_label
            elif line.shape.lower().startswith(("re :", "re:")):
                return index - 1
            elif (line.gap and index > start + 1) or may_be_orders([line], self.known):
                break
        return min(end, len(self.lines))


def _could_be_in_box(line: Line) -> bool:
    return len(line.shape.split()) <= 4 or line.shape.lower().startswith(("re :", "re:"))
