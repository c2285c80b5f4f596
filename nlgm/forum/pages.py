"""Saved pages, read with the selectors of their engine."""

import re
from collections.abc import Iterator, Sequence

from selectolax.lexbor import LexborHTMLParser, LexborNode

from nlgm.forum.catalogue import Catalogue, Engine
from nlgm.forum.dates import Clock
from nlgm.forum.entries import Entry, clean
from nlgm.forum.lines import split_lines
from nlgm.forum.markup import Writer

_SIGNATURE = re.compile(r"(?m)^_{17}$")
_REGISTRATION = re.compile(r"(?i)inscri(?:t|ption)(?: le)? ?:|joined ?:")


def read_page(page: LexborHTMLParser, known: Catalogue, clock: Clock) -> list[Entry]:
    """The posts of the first engine that finds some, with an author; none for an unknown theme."""
    for engine in known.engines:
        nodes = list({node.mem_id: node for node in page.css(engine.post)}.values())
        entries = list(_entries(page, nodes, engine, known, clock)) if nodes else []
        if any(entry.author for entry in entries):
            return entries
    return []


def _entries(
    page: LexborHTMLParser, nodes: Sequence[LexborNode], engine: Engine, known: Catalogue, clock: Clock
) -> Iterator[Entry]:
    writer = Writer(page, known.markup, engine)
    private = bool(engine.private and page.css_first(engine.private))
    written: set[int] = set()
    for node in nodes:
        # What lies within a post's text is its author's, even if it is dressed as another post.
        if node.mem_id in written:
            continue
        body = next((found for selector in engine.body if (found := node.css_first(selector))), None)
        if body is None:
            continue
        inner = {child.mem_id for child in body.traverse()}
        written |= inner
        author = next(_values(node, engine.author, inner), "")
        number = next(
            (n[n.lastindex or 0] for v in _values(node, engine.id, set()) if (n := re.search(engine.id_pattern, v))),
            None,
        )
        if number == "0" or known.marks("adverts", author):
            continue
        dates = (value for value in _values(node, engine.date, inner) if not _REGISTRATION.search(value))
        stamp = next(filter(None, map(clock.read, dates)), None)
        text = _without_trailer(writer.text(body), known, clock)
        if text or stamp:
            yield Entry(author[:100], text, stamp, number and f"{'mp' if private else ''}{number}", private)


def _values(post: LexborNode, selectors: Sequence[str], body: set[int]) -> Iterator[str]:
    for entry in selectors:
        selector, _, attribute = entry.partition("@")
        for node in post.css(selector)[:5] if selector else [post]:
            if node.mem_id not in body:
                value = node.attributes.get(attribute) if attribute else _label(node)
                if value := " ".join(clean(value or "").split()):
                    yield value


def _label(node: LexborNode) -> str:
    """A date may be glued to the text before it, by an icon; a name may be cut into coloured letters."""
    parts = (
        n.text_content or "" if n.tag == "-text" else " " * (n.tag in ("img", "br", "div"))
        for n in node.traverse(include_text=True)
    )
    return "".join(parts)


def _without_trailer(text: str, known: Catalogue, clock: Clock) -> str:
    """Old engines put the signature and the edit notice in the same element as the text."""
    if rules := list(_SIGNATURE.finditer(text)):
        tail = text[rules[-1].end() :]
        text = text if tail.count("[/quote]") > tail.count("[quote]") else text[: rules[-1].start()]
    head, _, last = text.rstrip().rpartition("\n")
    return (head if known.marks("edits", split_lines(last, clock)[0].shape) else text).strip()
