"""A post as a reader finds it, before it has an id; and the clean text that every reader starts from."""

import hashlib
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from nlgm.forum.dates import Stamp
from nlgm.french import name_key
from nlgm.posts import Post, Span

MADE = "~"
"""Starts the ids that are ours, not the forum's. The next letter is that of the kind of date."""
RELATIVE, ROUGH = "~r", "~a"
"""A day counted from today ("Hier à 18:07"); a rough date ("il y a 2 heures") or none."""

_SPACES = re.compile("[\xa0\u2007\u2009\u202f]")
_BREAKS = re.compile("\r\n?|[\x0b\x0c\x85\u2028\u2029]")
_UNSEEN = re.compile("[\x00-\x08\x0e-\x1f\xad\u200b\u200e\u200f\u2060\ufeff\ud800-\udfff\ue000]")
_MOJIBAKE = re.compile("[ÃÂ][^a-zA-Z]|â[€\x80]|ð[Ÿ\x9f]|â[\x81-\x9f†]")
_TAG = re.compile(r"\[(/?)(quote|s)\]")


@dataclass(frozen=True, slots=True)
class Entry:
    author: str
    text: str
    stamp: Stamp | None = None
    id: str | None = None
    private: bool = False
    doubtful: tuple[Span, ...] = ()


def clean(text: str) -> str:
    """Without mojibake, decomposed accents, no-break spaces, invisible characters or Windows line ends."""
    if _MOJIBAKE.search(text):
        from ftfy import fix_encoding  # slow to import, and seldom needed

        text = "\n".join(fix_encoding(line) if _MOJIBAKE.search(line) else line for line in text.split("\n"))
    return unicodedata.normalize("NFC", _UNSEEN.sub("", _SPACES.sub(" ", _BREAKS.sub("\n", text))))


def words(text: str) -> str:
    """What stays of a text from one copy to the next: its words and arrows, in lower case."""
    return " ".join(re.findall(r"\w+|[<>→←+?]", text.casefold()))


def without(text: str, *tags: str) -> str:
    """The text outside these of our own tags (`quote`, `s`), and with no tag left."""
    kept, depth, start = [], 0, 0
    for tag in _TAG.finditer(text):
        kept.append("" if depth else text[start : tag.start()])
        depth, start = max(0, depth + (tag[2] in tags) * (-1 if tag[1] else 1)), tag.end()
    return " ".join([*kept, text[start:]])


def sure_text(post: Post | Entry) -> str:
    """The text without its doubtful stretches."""
    edges = [0, *(edge for span in sorted(post.doubtful) for edge in span), len(post.text)]
    return "".join(post.text[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True))


def digest(*parts: str) -> str:
    return hashlib.sha256("\n".join(parts).encode(errors="replace")).hexdigest()[:12]


def made_id(author: str, mark: str, *, dated: bool) -> str:
    """An id for a post that has none, from its author and its date or words."""
    return ("~d" if dated else "~t") + digest(author, mark)


def as_posts(entries: Iterable[Entry]) -> list[Post]:
    """Oldest first, with distinct and stable ids. A post that overlapping pages give twice is kept once."""
    posts: dict[str, Post] = {}
    seen: set[tuple[str, str]] = set()
    uses: Counter[str] = Counter()
    for entry in entries:
        key = entry.id or _made_id(entry)
        if not entry.id:
            if (key, entry.text) in seen and not key.startswith(ROUGH):
                continue
            seen.add((key, entry.text))
            uses[key] += 1
            key += f"-{uses[key]}" if uses[key] > 1 else ""
        date = entry.stamp.iso if entry.stamp else None
        posts[key] = Post(
            key, entry.author, entry.text, date, "private" if entry.private else "public", doubtful=entry.doubtful
        )
    return _oldest_first(list(posts.values()))


def _made_id(entry: Entry) -> str:
    if entry.stamp is None or entry.stamp.kind in ("rough", "day"):
        return ROUGH + digest(name_key(entry.author), words(entry.text))
    return (RELATIVE if entry.stamp.kind == "relative" else "~d") + digest(name_key(entry.author), entry.stamp.iso)


def _oldest_first(posts: list[Post]) -> list[Post]:
    """Pages pasted out of order are sorted when every date is exact; otherwise only a reversed thread is turned."""
    dates = [post.date for post in posts if post.date]
    if (
        len(dates) == len(posts)
        and all("T" in date for date in dates)
        and not any(p.id[:2] in (RELATIVE, ROUGH) for p in posts)
    ):
        backwards = dates == sorted(dates, reverse=True) and dates[0] != dates[-1]
        return sorted(reversed(posts) if backwards else posts, key=lambda post: post.date or "")
    if len(dates) == len(posts) and len(set(dates)) > 2 and dates == sorted(dates, reverse=True):
        return posts[::-1]
    return posts
