"""Knowing a post again, from one paste, page or export to the next."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime

from nlgm.forum.entries import MADE, RELATIVE, ROUGH, digest, sure_text, without, words
from nlgm.french import name_key
from nlgm.posts import Post

_CANDIDATES = 50
"""Known posts tried for one incoming post, which keeps the time linear."""


@dataclass(frozen=True, slots=True)
class Edit:
    before: Post
    after: Post
    """The new version, under the id of `before`."""


@dataclass(frozen=True, slots=True)
class Arrivals:
    new: list[Post] = field(default_factory=list)
    """In the order given, under ids that no known post has."""
    same: list[Post] = field(default_factory=list)
    """The known posts that came again."""
    edits: list[Edit] = field(default_factory=list)


def compare(incoming: Sequence[Post], known: Sequence[Post], *, closed: Collection[str] = ()) -> Arrivals:
    """Tell which of `incoming` are new, the same as a `known` post (latest versions, all turns), or edits of one.

    A forum's id settles it. Without one on both sides, a post is known by its author with its words or its minute,
    or by its place between known posts. `closed` holds the ids of the known posts whose turn is over: an undated
    post that repeats one of them, with no known post beside it, may be last turn's or this turn's. It comes back as
    new and wholly doubtful, so that its orders are asked about.
    """
    pairs = _Pairing(incoming, known).pairs()
    arrivals, taken = Arrivals(), {post.id for post in known}
    for index, post in enumerate(incoming):
        before = known[pairs[index]] if index in pairs else None
        alone = index - 1 not in pairs and index + 1 not in pairs
        if before and before.id in closed and post.id.startswith(MADE) and not post.date and alone:
            before, post = None, replace(post, doubtful=((0, len(post.text)),))
        if before is None:
            while post.id in taken:
                post = replace(post, id=post.id[:2] + digest(post.id, post.text))
            taken.add(post.id)
            arrivals.new.append(post)
        elif _is_same(post, before):
            arrivals.same.append(before)
        else:
            arrivals.edits.append(Edit(before, replace(post, id=before.id)))
    return arrivals


class _Pairing:
    def __init__(self, incoming: Sequence[Post], known: Sequence[Post]) -> None:
        self.incoming, self.known = incoming, known
        self.paired: dict[int, int] = {}
        self.used: set[int] = set()

    def pairs(self) -> dict[int, int]:
        """For each incoming post that is known, by rank, the rank of the known one."""
        ids = {post.id: rank for rank, post in enumerate(self.known) if not post.id.startswith(MADE)}
        self.paired = {index: ids[post.id] for index, post in enumerate(self.incoming) if post.id in ids}
        self.used = set(self.paired.values())
        self._by_words()
        self._by_minute()
        self._by_place()
        return self.paired

    def _free(self, index: int, rank: int) -> bool:
        if index in self.paired or rank in self.used or not 0 <= rank < len(self.known):
            return False
        post, other = self.incoming[index], self.known[rank]
        return name_key(post.author) == name_key(other.author) and MADE in (post.id[:1], other.id[:1])

    def _pair(self, index: int, rank: int) -> None:
        self.paired[index] = rank
        self.used.add(rank)

    def _by_words(self) -> None:
        groups: dict[tuple[str, str], list[int]] = {}
        for rank, post in enumerate(self.known):
            for text in {_said(post.text), _said(sure_text(post))}:
                for minute in {"", _minute(post)}:
                    groups.setdefault((name_key(post.author) + minute, text), []).append(rank)
        alike = {key: set(ranks) for key, ranks in groups.items()}
        for index, post in enumerate(self.incoming):
            author = name_key(post.author)
            keys = [
                (who, _said(text)) for who in (author + _minute(post), author) for text in (post.text, sure_text(post))
            ]
            ranks = [rank for key in keys for rank in groups.get(key, ())[-_CANDIDATES:]]
            following = self.paired.get(index - 1, -2) + 1
            ranks += [following] * any(following in alike.get(key, ()) for key in keys)
            fitting = [r for r in ranks if self._free(index, r) and _dates_agree(post, self.known[r])]
            if fitting:
                # An undated post sent again is the one that follows its neighbour, or else the latest.
                self._pair(index, following if following in fitting else self._likeliest(index, fitting))

    def _likeliest(self, index: int, ranks: list[int]) -> int:
        after = self.incoming[index + 1].text if index + 1 < len(self.incoming) else None
        followed = [rank for rank in ranks if rank + 1 < len(self.known) and self.known[rank + 1].text == after]
        return max(followed or ranks)

    def _by_minute(self) -> None:
        groups: dict[tuple[str, str], list[int]] = {}
        for rank, post in enumerate(self.known):
            if rank not in self.used and _minute(post):
                groups.setdefault((name_key(post.author), _minute(post)), []).append(rank)
        for index, post in enumerate(self.incoming):
            ranks = groups.get((name_key(post.author), _minute(post)), [])
            if len(ranks) == 1 and self._free(index, ranks[0]):
                self._pair(index, ranks[0])

    def _by_place(self) -> None:
        for index, post in enumerate(self.incoming):
            before, after = self.paired.get(index - 1), self.paired.get(index + 1)
            rank = before + 1 if before is not None else after - 1 if after is not None else -1
            if self._free(index, rank) and _dates_agree(post, other := self.known[rank]):
                shared = set(post.text.split("\n")) & set(other.text.split("\n"))
                between = before is not None and after == before + 2
                if between or any(shared) or (_minute(post) and _minute(other)):
                    self._pair(index, rank)


def _said(text: str) -> str:
    return words(without(text, "quote"))


def _minute(post: Post) -> str:
    if not post.date or "T" not in post.date or post.id.startswith(ROUGH):
        return ""
    try:
        moment = datetime.fromisoformat(post.date)
        return (moment.astimezone(UTC) if moment.tzinfo else moment).isoformat()[:16]
    except (ValueError, OverflowError):
        return ""


def _dates_agree(one: Post, other: Post) -> bool:
    """ "Hier à 18:07" is another day when the same paste is read again later, but the same time of day."""
    first, second = _minute(one), _minute(other)
    if first and second:
        relative = RELATIVE in (one.id[:2], other.id[:2])
        return first == second or (relative and (one.date or "")[11:16] == (other.date or "")[11:16])
    if one.date and other.date:
        try:
            days = datetime.fromisoformat(one.date).date() - datetime.fromisoformat(other.date).date()
        except ValueError:
            return True
        return abs(days.days) <= 1
    return True


def _is_same(post: Post, before: Post) -> bool:
    """A paste shows less than a page: neither what is struck out, nor where a quote or a signature stops."""
    if post.text == before.text:
        return True
    if MADE not in (post.id[:1], before.id[:1]):
        return False
    if not post.id.startswith(MADE) and (before.doubtful or "[s]" in post.text):
        return False
    if "[s]" in post.text and words(without(post.text, "quote", "s")) != words(without(before.text, "quote", "s")):
        return False
    new, old = _said(post.text), _said(before.text)
    if new == old or (post.doubtful and not before.doubtful and _said(sure_text(post)) == old):
        return "~~" not in post.text or post.text.count("~~") == before.text.count("~~")
    open_quote = any(start == 0 for start, _ in post.doubtful) and "[quote]" in before.text
    return open_quote and words(post.text) == words(without(before.text))
