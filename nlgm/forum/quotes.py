"""A pasted quote has a start and no end: its end is found by matching it against the quoted post."""

import re
from collections import deque
from collections.abc import Sequence
from dataclasses import replace

from nlgm.forum.catalogue import Catalogue, captured
from nlgm.forum.entries import Entry, sure_text, without, words
from nlgm.forum.lines import Block, Line, joined
from nlgm.french import name_key
from nlgm.posts import Post, Span

_BARE_HEADER = re.compile(r"(?P<author>\w.{0,58}\w):")
"""Discourse's; it counts only under the name of someone who has posted."""
_REMEMBERED = 40
"""Posts an author, which keeps the time linear."""
_Source = list[tuple[str, bool]]
"""The words of each line of a post, and whether a blank line comes before it."""


class Quotes:
    def __init__(self, known: Catalogue, earlier: Sequence[Post]) -> None:
        self.known = known
        self.sources: dict[str, deque[_Source]] = {}
        for post in earlier[-2000:]:
            self._remember(post)

    def entry(self, block: Block) -> Entry:
        """The post with its quotes wrapped, and with what may be a quote or a signature marked as doubtful."""
        lines, starts = self._opened(block.lines[:-2] if self._ends_on_a_preview(block.lines) else block.lines)
        parts: list[str] = []
        doubtful: list[Span] = []
        index = size = 0
        while index < len(lines):
            end, kind = self._quote(lines, starts, index) if index in starts else (index + 1, "own")
            if kind == "own" and index >= len(lines) - block.unsure:
                kind = "doubtful"
            text = joined(line for line in lines[index:end] if not self.known.marks("quote_ends", line.shape))
            text = f"[quote]{_defused(text)}[/quote]" if kind == "quote" else text
            gap = "\n" * bool(parts) * (1 + lines[index].gap)
            if kind == "doubtful":
                doubtful.append((size + len(gap), size + len(gap) + len(text)))
            parts.append(gap + text)
            index, size = end, size + len(parts[-1])
        entry = Entry(block.author, "".join(parts), block.stamp, None, block.private, tuple(doubtful))
        self._remember(entry)
        return entry

    def _ends_on_a_preview(self, lines: Sequence[Line]) -> bool:
        """Above a reply, Discord shows "@Name" and the start of the post answered: both fall under the post before."""
        if len(lines) < 3 or not lines[-2].text.startswith("@") or not (shown := words(lines[-1].text)):
            return False
        sources = self.sources.get(name_key(lines[-2].text), ())
        return any(" ".join(text for text, _ in source).startswith(shown) for source in sources)

    def _remember(self, post: Post | Entry) -> None:
        texts = without(sure_text(post), "quote").split("\n")
        source = [
            (said, index > 0 and not texts[index - 1].strip())
            for index, text in enumerate(texts)
            if (said := words(text))
        ]
        for key in {"", name_key(post.author)}:
            self.sources.setdefault(key, deque(maxlen=_REMEMBERED)).append(source[:400])

    def _opened(self, lines: Sequence[Line]) -> tuple[list[Line], dict[int, str]]:
        """The lines with each quote's header on its own, and the name quoted at each header."""
        result: list[Line] = []
        starts: dict[int, str] = {}
        depth = 0
        for line in lines:
            tagged = depth > 0 or "[quote" in line.text or line.text.startswith(">")
            depth = max(0, depth + line.text.count("[quote") - line.text.count("[/quote"))
            found = None if tagged else self.known.marks("quotes", line.shape)
            if not tagged and (named := _BARE_HEADER.fullmatch(line.shape)) and name_key(named[1]) in self.sources:
                found = named
            if found is None or len(captured(found, "author").split()) > (5 if captured(found, "rest") else 10):
                result.append(line)
                continue
            rest = _rest(line, captured(found, "rest"))
            if not rest and starts.get(len(result) - 1) == "":
                starts[len(result) - 1] = name_key(captured(found, "author"))
                continue
            starts[len(result)] = name_key(captured(found, "author"))
            flat = " ".join(line.text.split())
            result.append(replace(line, text=flat[: len(flat) - len(rest)].strip()))
            result += [Line(rest, rest[:400])] if rest else []
        return result, starts

    def _quote(self, lines: Sequence[Line], starts: dict[int, str], start: int) -> tuple[int, str]:
        """Where the quote that starts here ends, and whether that end is sure."""
        index = start
        while index in starts:
            index += 1
        for ahead in range(index, min(len(lines), index + 200)):
            if ahead in starts:
                break
            if self.known.marks("quote_ends", lines[ahead].shape) and index == start + 1:
                return ahead + 1, "quote"
        for header in range(index - 1, start - 1, -1):
            said = [(words(line.text), line.gap) for line in lines[index : index + 400]]
            sources = self.sources.get(starts[header], ())
            length, sure = max((_match(said, source) for source in sources), default=(0, False))
            if not length:
                return len(lines), "doubtful"
            index += length
            if not sure:
                return index, "doubtful"
        return index, "quote"


def _rest(line: Line, rest: str) -> str:
    """The end of the line as it was typed: its shape may have lost a date, or been cut short."""
    flat = " ".join(line.text.split())
    start = len(line.shape) - len(rest)
    if line.stamp and line.stamp.span[0] < start:
        start += line.stamp.span[1] - line.stamp.span[0] - 1
    return flat[start:].strip() if rest else ""


def _match(said: _Source, source: _Source) -> tuple[int, bool]:
    """How many lines repeat the source, and whether the quote surely stops there."""
    first = f" {said[0][0]} " if said else ""
    place = next((index for index, (text, _) in enumerate(source) if first.strip() and first in f" {text} "), None)
    if place is None:
        return 0, False
    rest, length = deque(source[place + 1 :]), 1
    for text, gap in said[1:]:
        if text and not (rest and f"{rest[0][0]} ".startswith(f"{text} ") and (rest[0][1] or not gap)):
            break
        length += 1
        if text:
            rest.popleft()
    # A quote may skip lines, or keep one that was edited since: more of the source then follows in the paragraph.
    later = {text for text, _ in rest}
    edited = rest[0][0].split()[:2] if rest else None
    reach = length
    for index, (text, gap) in enumerate(said[length:], length):
        if gap:
            break
        if text in later or (index == length and text.split()[:2] == edited):
            reach = index + 1
    return reach, reach == length


def _defused(text: str) -> str:
    """A closing tag typed within the quote must not end ours."""
    return re.sub(r"(?i)\[(/?quote)", r"(\1", text)
