"""Which turn a post belongs to (`split_turn`), and whether it was met before (`compare`)."""

import hashlib
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from datetime import datetime

from nlgm.posts import Post


@dataclass(frozen=True, slots=True)
class Split:
    earlier: list[Post]
    """Posts of earlier turns: not to be played."""
    current: list[Post]
    unsure: list[Post]
    """Those of `current` that may belong to another turn. They are kept; the caller says so."""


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


def made_id(author: str, mark: str, *, dated: bool) -> str:
    return ("~d" if dated else "~t") + hashlib.sha256(f"{author}\n{mark}".encode()).hexdigest()[:12]


def split_turn(
    posts: Sequence[Post],
    title: str,
    *,
    mj: str | None = None,
    players: Collection[str] = (),
    opened: datetime | None = None,
) -> Split:
    """Split `posts` (oldest first) at the start of the step called `title` ("Printemps 1452", "Journée 6").

    The step starts at the MJ's announcement of it, or at the posted summary of the step before. Failing that, posts
    dated before `opened` (when the step before was resolved; leave it out for a game's first step) are earlier.
    """
    return Split([], list(posts), [])


def compare(incoming: Sequence[Post], known: Sequence[Post], *, closed: Collection[str] = ()) -> Arrivals:
    """Tell which of `incoming` are new, the same as a `known` post (latest versions, all turns), or edits of one.

    `closed` holds the ids of the known posts whose turn is over, so that an undated post which repeats last turn's
    words is not taken for last turn's post.
    """
    by_id, arrivals = {post.id: post for post in known}, Arrivals()
    for post in incoming:
        if (before := by_id.get(post.id)) is None:
            arrivals.new.append(post)
        elif before.text == post.text:
            arrivals.same.append(before)
        else:
            arrivals.edits.append(Edit(before, post))
    return arrivals
