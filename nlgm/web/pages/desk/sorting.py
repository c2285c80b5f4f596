"""The open turn, sorted as the desk lays it out: what waits for the MJ, each author's orders, each post."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from nlgm.games.base import DEFAULT_MJ, Awaited
from nlgm.posts import Post, Span
from nlgm.referee.stored.desk import Desk
from nlgm.referee.stored.log import History, KeptVersion, LineKind
from nlgm.referee.stored.orders import Presence
from nlgm.referee.stored.turn import Line
from nlgm.resolver.verdicts import Remark
from nlgm.web.pages.marking import spans_by_post, stretches

_SENTENCE = re.compile(r"\w[^\n.!?;]*")
_MOST_PASSAGES = 60
_AROUND = 160


@dataclass(frozen=True, slots=True)
class Author:
    """A player, or the MJ. `presence` is None when nothing is expected of them."""

    name: str
    seat: str
    presence: Presence | None
    orders: Sequence[Line]
    questions: int
    rejected: int
    ignored: Sequence[Line]
    remarks: Sequence[Remark]
    edited: str | None
    """The id of their last post that was edited."""


@dataclass(frozen=True, slots=True)
class Letter:
    """`post` is what is read, if any version counts; `passages` are its sentences that gave nothing."""

    history: History
    shown: KeptVersion
    post: Post | None
    lines: Sequence[Line]
    passages: Sequence[tuple[Span, str]]


class SortedTurn:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._orders = desk.orders
        self._posts = {post.id: post for post in desk.orders.reading.posts}
        self.spans = spans_by_post(desk.orders.reading)
        self.mj = desk.halle.mj or DEFAULT_MJ
        self.questions = self._lines("question")
        self.rejected = self._lines("rejected")
        self.resignations = [line for line in self._lines("order") if line.id in desk.orders.unconfirmed]
        self.strangers = [remark for remark in desk.orders.reading.remarks if remark.author in desk.orders.strangers]
        self.silent = [name for name, presence in desk.orders.attendance.items() if presence != "answered"]

    @property
    def waiting(self) -> int:
        """How many things call for a decision."""
        return sum(map(len, (self.questions, self._desk.rulings_needed, self.resignations, self._orders.set_apart)))

    @property
    def noteworthy(self) -> int:
        """How many are worth a look, but may rightly stay as they are."""
        return len(self.rejected) + len(self.strangers)

    @cached_property
    def authors(self) -> list[Author]:
        """Those who have said something, or who are awaited and wrote without giving an order."""
        lines: dict[tuple[str, LineKind], list[Line]] = defaultdict(list)
        for line in self._orders.lines:
            lines[line.verdict.author, line.kind].append(line)
        edited = {history.player: history.id for history in self._orders.histories if len(history.versions) > 1}
        everyone = (
            Author(
                name,
                seat,
                self._orders.attendance.get(name),
                lines[name, "order"],
                len(lines[name, "question"]),
                len(lines[name, "rejected"]),
                lines[name, "ignored"],
                [remark for remark in self._orders.reading.remarks if remark.author == name],
                edited.get(name),
            )
            for name, seat in (self._desk.halle.players | {self.mj: "MJ"}).items()
        )
        return [a for a in everyone if a.orders or a.questions or a.rejected or a.presence not in (None, "absent")]

    @cached_property
    def letters(self) -> list[Letter]:
        lines: dict[str | None, list[Line]] = defaultdict(list)
        for line in self._orders.lines:
            lines[line.verdict.post].append(line)
        return [self._letter(history, lines[history.id]) for history in self._orders.histories]

    @property
    def expected(self) -> list[Awaited]:
        """Whose move it is, the MJ first. When all play together, only what is asked of the MJ is worth telling."""
        halle, then = self._desk.halle, self._desk.next_to_speak
        told = [one for one in (halle.expected if then is None else then) if halle.in_turn or one.author == self.mj]
        return sorted(told, key=lambda one: (one.author != self.mj, self.has_answered(one.author)))

    def has_answered(self, author: str) -> bool:
        """Those who are awaited after the posts received have not."""
        return self._desk.next_to_speak is None and self._orders.attendance.get(author) == "answered"

    def excerpt(self, line: Line) -> tuple[str, str, str] | None:
        """A line's words, with what comes before and after them in their paragraph."""
        if (post := self._posts.get(line.verdict.post or "")) is None:
            return None
        start, end = line.verdict.span
        before, after = post.text[:start].rpartition("\n")[2], post.text[end:].partition("\n")[0]
        before = before if len(before) <= _AROUND else f"…{before[-_AROUND:]}"
        return before, post.text[start:end], after if len(after) <= _AROUND else f"{after[:_AROUND]}…"

    def _lines(self, kind: LineKind) -> list[Line]:
        return [line for line in self._orders.lines if line.kind == kind]

    def _letter(self, history: History, lines: Sequence[Line]) -> Letter:
        post = self._posts.get(history.id)
        shown = next((version for version in history.versions if version.status == "standing"), history.versions[-1])
        passages = list(self._passages(post))[:_MOST_PASSAGES] if post and history.player else []
        return Letter(history, shown, post, lines, passages)

    def _passages(self, post: Post) -> Iterator[tuple[Span, str]]:
        start = 0
        for stretch in stretches(post, self.spans.get(post.id, [])):
            for found in () if stretch.kind else _SENTENCE.finditer(stretch.text):
                yield (start + found.start(), start + found.end()), found[0]
            start += len(stretch.text)
