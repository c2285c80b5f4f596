"""Which turn a post belongs to (`split_turn`), and whether it was met before (`compare`)."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from nlgm.forum.entries import made_id, without, words
from nlgm.forum.matching import Arrivals, Edit, compare
from nlgm.forum.steps import Step, steps_in
from nlgm.french import fold, name_key
from nlgm.posts import Post

__all__ = ["Arrivals", "Edit", "Split", "compare", "made_id", "split_turn"]

_RESULTS = re.compile(r"\b(?:resultats?|resume|resolution|resolue?|bilan|chronique|compte.rendu)\b")
_OPENING = re.compile(
    r"\b(?:ouverte?s?|ouverture|ouvre|commence|debute?|demarre"
    r"|voici|place a|place au|passons|c est parti|a vos ordres)\b"
)
_REMINDER = re.compile(
    r"\b(?:rappel|plus que|manque\w*|reste\w*|toujours|encore|retard\w*|prolong\w*|oubli\w*|erratum|correction)\b"
)
_TO_COME = re.compile(r"\b(?:demain|ce soir|bientot|\w+era|\w+eront|\w+erai|arrive\w*|suivra|suivront)\b")


@dataclass(frozen=True, slots=True)
class Split:
    earlier: list[Post]
    """Posts of earlier turns: not to be played."""
    current: list[Post]
    unsure: list[Post]
    """Those of `current` that may belong to another turn. They are kept; the caller says so."""


@dataclass(frozen=True, slots=True)
class _Notice:
    """A post of the MJ's that names a step, by its first line that does. `lead` is below zero for an earlier step."""

    index: int
    lead: int
    heading: str
    summary: bool
    opening: bool


def split_turn(posts: Sequence[Post], title: str, *, mj: str | None = None, players: Collection[str] = ()) -> Split:
    """Split `posts` (oldest first) at the start of the step called `title` ("Printemps 1452", "Journée 6").

    The step starts at the MJ's announcement of it, or at the posted summary of the step before.
    With no `mj`, anyone who does not play may be the MJ. A reminder starts nothing.
    """
    playing = {name_key(name) for name in players}
    step = next(iter(steps_in(title)), None)
    notices = [
        notice
        for index, post in enumerate(posts)
        if step and _may_be_mj(post, mj, playing)
        for notice in _notices(index, post, step)
    ]
    phase = _plain(title.partition(",")[2])
    start, sure_from = _start(notices, phase, named=bool(mj) or _one_voice(notices, posts))
    ends = (n.index for n in notices if n.index > start and _closes(n, phase))
    end = next(ends, len(posts))
    unsure = [
        post
        for index, post in enumerate(posts[start:], start)
        if not sure_from <= index <= end and name_key(post.author) in playing
    ]
    return Split(list(posts[:start]), list(posts[start:]), unsure)


def _may_be_mj(post: Post, mj: str | None, playing: set[str]) -> bool:
    key = name_key(post.author)
    return key == name_key(mj) if mj else bool(key) and key not in playing


def _one_voice(notices: Sequence[_Notice], posts: Sequence[Post]) -> bool:
    """Whether one person makes every announcement, and opened the thread or is called the MJ: not a spectator."""
    voices = {name_key(posts[notice.index].author) for notice in notices if notice.summary or notice.opening}
    return len(voices) == 1 and voices <= {name_key(posts[0].author), "mj", "arbitre", "maitredujeu"}


def _plain(text: str) -> str:
    return words(fold(text))


def _notices(index: int, post: Post, step: Step) -> list[_Notice]:
    notices = []
    for rank, line in enumerate(filter(str.strip, without(post.text[:5000], "quote", "s").split("\n"))):
        for sentence in re.split(r"(?<=[.!?]) ", re.sub(r"\[[^\[\]]{1,30}\]", "", line)):
            heading = _plain(sentence)
            live = not _REMINDER.search(heading) and not _TO_COME.search(heading) and not sentence.endswith("?")
            for unit, number in steps_in(sentence):
                summary = live and rank < 3 and bool(_RESULTS.search(heading))
                opening = live and not summary and bool(_OPENING.search(heading))
                if unit == step[0]:
                    notices.append(_Notice(index, number - step[1], heading, summary, opening))
    return notices


def _start(notices: Sequence[_Notice], phase: str, *, named: bool) -> tuple[int, int]:
    """The first post of the step, and the first that is surely in it."""
    summaries: dict[str, _Notice] = {}
    for n in notices:
        if n.summary and (n.lead < 0 or (n.lead == 0 and phase and phase not in n.heading)):
            summaries.setdefault(n.heading, n)
    closed = max(summaries.values(), key=lambda n: (n.lead, n.index), default=None)
    floor = closed.index if closed else 0
    own = [n for n in notices if n.lead == 0 and n.index >= floor and phase in n.heading and not n.summary]
    past = [n.index for n in notices if n.lead < 0 or (n.lead == 0 and phase not in n.heading)]
    news = [n for n in own if not _REMINDER.search(n.heading) and not _TO_COME.search(n.heading)]
    first = next((n for n in news if n.opening), news[0] if news else None)
    if closed:
        later = first and any(n.opening and n.lead < 0 and floor < n.index < first.index for n in notices)
        start = first.index if first and later else floor
        return (start, start) if named or start == 0 or first else (0, start)
    if first is None:
        return 0, 0
    follows_a_turn = bool(past) and past[0] < first.index
    return (first.index if follows_a_turn or (named and first.opening) else 0), first.index


def _closes(notice: _Notice, phase: str) -> bool:
    """Whether the thread goes on past this step."""
    ours = notice.lead == 0 and phase in notice.heading
    return (notice.summary and (ours or notice.lead > 0)) or (notice.opening and notice.lead > 0)
