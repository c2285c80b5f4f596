"""Text copied from a forum page, or put together by an MJ."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from nlgm.forum.catalogue import Catalogue
from nlgm.forum.dates import Clock
from nlgm.forum.digests import read_digest, unquoted
from nlgm.forum.entries import Entry
from nlgm.forum.headers import Header, Headers
from nlgm.forum.lines import Block, Line, may_be_orders, split_lines
from nlgm.forum.names import Names
from nlgm.forum.quotes import Quotes
from nlgm.forum.signatures import cut_trailer, find_bare_signatures
from nlgm.forum.steps import steps_in
from nlgm.forum.strays import Strays
from nlgm.french import name_key
from nlgm.posts import Post

_REPLY = re.compile(r"(?i)(?:.* Empty )?Re ?: (.+)")
_BEFORE_SUBJECT = re.compile(r"(?i)(?:.* Empty |(?:Lightbulb|Par défaut|Default|Post) )?(?:Re ?: )?")
_COUNTER = re.compile(r"(?i)messages|posts|inscri|joined|enregistré")
_EDITED = re.compile(r" ?\((?:modifié|edited)\)$")
_SPONSORED = re.compile(r"(?i)Message ?(?:par |Sujet ?:|Posté le ?:).*")


def read_paste(text: str, known: Catalogue, names: Names, clock: Clock, earlier: Sequence[Post] = ()) -> list[Entry]:
    """Text under no name is a post with no author."""
    lines = split_lines(unquoted(text), clock)
    if not lines[0].text:
        return []
    headers = Headers(lines, known, names).find()
    if not headers or all(header.layout.loose for header in headers):
        digest = read_digest(lines, known, names)
        if not headers or (len(digest[0].lines) <= headers[0].start and _is_fuller(digest, headers, lines, names)):
            blocks = digest[1:] if len(digest) > 1 and _is_title(digest[0].lines) else digest
            return _entries([block for block in blocks if block.lines], known, earlier)
    return _entries(_Page(lines, headers, known, names).blocks(), known, earlier)


def _is_fuller(digest: Sequence[Block], headers: Sequence[Header], lines: Sequence[Line], names: Names) -> bool:
    """Whether this is a digest in which only some names have a date."""
    starts_alike = len(digest[0].lines) < headers[0].start or lines[headers[0].start].shape.endswith(":")
    named = {name_key(block.author) for block in digest if names.knows(block.author) or (block.author and not names)}
    opened = sum(name_key(block.author) in named for block in digest)
    dated = sum(block.stamp is not None for block in digest) >= len(headers)
    dated = dated or all(lines[header.start].shape.endswith(":") for header in headers)
    return starts_alike and dated and opened > sum(name_key(header.author) in named for header in headers)


def _is_title(lines: Sequence[Line]) -> bool:
    """Whether all that stands above the first post is the name of the game or of the turn."""
    return all(
        not any(map(str.isalnum, line.text))
        or (
            len(line.text) < 80
            and not re.search(r"[:,] ?\w|->|→", line.shape)
            and (
                steps_in(line.text) or line.stamp or re.match(r"(?i)\W*(?:partie|ordres|récap|compilation)", line.text)
            )
            and not re.search(r"(?i)\b(?:je|j|ga|va|nous)\b", line.text)
        )
        for line in lines
    )


def _entries(blocks: Sequence[Block], known: Catalogue, earlier: Sequence[Post]) -> list[Entry]:
    quotes = Quotes(known, earlier)
    return [quotes.entry(block) for block in blocks]


class _Page:
    def __init__(self, lines: Sequence[Line], headers: Sequence[Header], known: Catalogue, names: Names) -> None:
        self.lines, self.headers, self.known = lines, headers, known
        self.strays = Strays(lines, headers, known, names)
        replies = Counter(found[1] for line in lines if (found := _REPLY.fullmatch(line.shape)))
        self.subject = replies.most_common(1)[0][0] if replies else None

    def blocks(self) -> list[Block]:
        blocks = self._preamble()
        for header, following in zip(self.headers, [*self.headers[1:], None], strict=True):
            stretch = self.lines[header.end : following.start if following else None]
            end = self._end(stretch, header, following)
            if not self.known.marks("adverts", header.author):
                lines, stray = self.strays.split(self._body(stretch[:end]), header.author)
                block = Block(header.author, lines, header.stamp, header.layout.private, header.layout.bare_signatures)
                block.lines = self._trimmed(block.lines)
                cut_trailer(block, self.known)
                block.lines = self._trimmed(block.lines)
                blocks += [block, Block("", stray)]
            authors = (header.author, following.author if following else "")
            blocks.append(Block("", self.strays.rescue(stretch[end:], *authors, last=following is None)))
        find_bare_signatures(blocks, self.known)
        return [block for block in blocks if block.author or block.lines]

    def _preamble(self) -> list[Block]:
        """Above the first post are the page's menus, or the end of a post whose header was not selected."""
        first = self.headers[0]
        lines = self.lines[: first.start]
        closed = any(line.shape.lower().startswith(("revenir en haut", "haut", "répondre avec")) for line in lines)
        if not closed and any(self.known.marks("menus", line.shape) for line in lines):
            return []
        block = Block("", self._trimmed(self._body(lines[: self._end(lines, replace(first, author=""), first)])))
        cut_trailer(block, self.known)
        menu = any(self.known.marks("menus", line.shape) for line in block.lines)
        return [] if menu or _is_title(block.lines) else [block]

    def _end(self, lines: Sequence[Line], header: Header, following: Header | None) -> int:
        shapes = [line.shape for line in lines]
        end = next((index for index, shape in enumerate(shapes) if self._ends(shape)), len(shapes))
        if header.layout.last_end:
            # Before the last post, nothing that its author writes ends it sooner.
            reach = len(shapes) if following else end
            marks = [index for index in range(reach) if re.fullmatch(header.layout.last_end, shapes[index])]
            end = marks[-1] if marks else end
        authors = [following.author] if following and following.layout.box is None else []
        for author in (*authors, header.author):
            end = self._box_start(shapes[:end], author)
        return end

    def _body(self, lines: Sequence[Line]) -> list[Line]:
        return [
            replace(line, text=_EDITED.sub("", line.text)) if line.text.endswith(")") else line
            for line in lines
            if not self.known.marks("labels", line.shape)
        ]

    def _ends(self, shape: str) -> bool:
        return bool(
            self.known.marks("ends", shape) or shape.lower() == "contenu sponsorisé" or _SPONSORED.fullmatch(shape)
        )

    def _box_start(self, shapes: Sequence[str], author: str) -> int:
        """Where this author's profile box starts, if the text ends with one."""
        key = name_key(author)
        for index in range(len(shapes) - 1, max(-1, len(shapes) - 25), -1):
            if key and len(shapes[index]) <= 100 and name_key(shapes[index]) == key:
                fields = [i for i in range(index, len(shapes)) if self.known.marks("profile", shapes[i])]
                if fields and fields[0] <= index + 4 and index > 0 and len(shapes) - fields[-1] <= 6:
                    return index - 1 if shapes[index - 1] == shapes[index] else index
        return len(shapes)

    def _trimmed(self, lines: list[Line]) -> list[Line]:
        """Without the subject, buttons and reactions around the text."""
        subject = next((index for index, line in enumerate(lines[:3]) if self._is_subject(line)), 0)
        start, end = 0 if may_be_orders(lines[:subject], self.known) else subject, len(lines)
        boxed = any(self._is_field(line) and _COUNTER.search(line.shape) for line in lines[:4])
        while start < end and (self._is_furniture(lines[start]) or (boxed and self._is_field(lines[start]))):
            start += 1
        while start < end and (self._is_furniture(lines[end - 1]) or _is_reaction(lines[max(start, end - 2) : end])):
            end -= 1
        return lines[start:end]

    def _is_field(self, line: Line) -> bool:
        return len(line.shape) < 40 and bool(re.search(r"\d|:", line.shape) and self.known.marks("profile", line.shape))

    def _is_furniture(self, line: Line) -> bool:
        return self._is_subject(line) or bool(self.known.marks("buttons", line.shape))

    def _is_subject(self, line: Line) -> bool:
        subject = self.subject
        return bool(subject and line.shape.endswith(subject) and _BEFORE_SUBJECT.fullmatch(line.shape[: -len(subject)]))


def _is_reaction(last: Sequence[Line]) -> bool:
    """An emoji, then how many people chose it."""
    return len(last) == 2 and last[1].text.isdigit() and not any(map(str.isalnum, last[0].text))
