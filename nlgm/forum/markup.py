"""HTML as the text that its author wrote."""

import re
from collections import Counter
from collections.abc import Iterable

from selectolax.lexbor import LexborHTMLParser, LexborNode

from nlgm.errors import InputError
from nlgm.forum.catalogue import Markup
from nlgm.forum.entries import clean

_BLOCKS = {"p", "div", "li", "ul", "ol", "dl", "dt", "dd", "table", "tr", "pre", "hr", "blockquote", "cite", "aside"}
_BLOCKS |= {"h1", "h2", "h3", "h4", "h5", "h6"}
_BLOCKS |= {"section", "article", "header", "footer", "details", "summary", "center"}
_EDGE = "\0"
_ARROW = re.compile(r"(?i):?(?:arrow(?:_right)?|fl[èe]che):?")
_TAG = re.compile(r"(?i)<(/?)([a-z][\w-]{0,40})")
_UNCLOSED = re.compile(
    r"a|area|br|col|embed|hr|img|input|link|meta|param|source|wbr|p|li|d[dt]|t[dhr]|tbody|option|form"
    r"|path|circle|rect|line|polygon|polyline|ellipse|use|stop"
)
"""Elements that pages rightly leave open."""
_MAX_DEPTH = 5000


def parse(html: str) -> LexborHTMLParser:
    """The parser's time grows with the square of the nesting, so absurd depths are refused first."""
    depth, opened = 0, Counter[str]()
    for tag in _TAG.finditer(html):
        if _UNCLOSED.fullmatch(name := tag[2].lower()) or (tag[1] and not opened[name]):
            continue
        step = -1 if tag[1] else 1
        opened[name] += step
        depth += step
        if depth > _MAX_DEPTH:
            raise InputError("Cette page a trop de balises imbriquées pour être lue.", "too_deep")
    return LexborHTMLParser(html)


class Writer:
    """Writes the nodes of one page, with quotes in `[quote]` and struck-out text in `[s]`."""

    def __init__(self, page: LexborHTMLParser, *markups: Markup) -> None:
        def matching(selectors: Iterable[str]) -> set[int]:
            return {node.mem_id for selector in selectors for node in page.css(selector)}

        self.quotes = matching(selector for markup in markups for selector in markup.quotes)
        self.struck = matching(selector for markup in markups for selector in markup.struck)
        self.dropped = matching(selector for markup in markups for selector in markup.dropped)

    def text(self, root: LexborNode, *, rows: bool = True) -> str:
        """With `rows`, a table's rows become "| a | b |"; without, its cells are lines, as in a page's layout."""
        parts: list[str] = []
        stack: list[tuple[LexborNode | str, bool]] = [(child, False) for child in _children(root)]
        while stack:
            node, verbatim = stack.pop()
            if isinstance(node, str):
                parts.append(node)
            elif node.tag == "-text":
                text = clean(node.text_content or "")
                parts.append(text if verbatim else re.sub(r"\s+", " ", text))
            elif node.mem_id not in self.dropped:
                before, after = self._around(node, rows)
                parts.append(before)
                stack.append((after, False))
                verbatim = (
                    verbatim
                    or node.tag == "pre"
                    or "white-space: pre" in (node.attributes.get("style") or "" if node.is_element_node else "")
                )
                stack += [(child, verbatim) for child in _children(node)]
        return _tidy("".join(parts))

    def _around(self, node: LexborNode, rows: bool) -> tuple[str, str]:
        if node.mem_id in self.quotes:
            return f"{_EDGE}[quote]", f"[/quote]{_EDGE}"
        edge = _EDGE if node.tag in _BLOCKS else ""
        if node.mem_id in self.struck:
            return f"{edge}[s]", f"[/s]{edge}"
        if node.tag == "br":
            return "\n", ""
        if node.tag == "img":
            return _picture(node), ""
        if node.tag in ("td", "th"):
            alone = not rows or not (_beside(node, "prev") or _beside(node, "next"))
            return (_EDGE, _EDGE) if alone else ("" if _beside(node, "prev") else "| ", " | ")
        return edge, edge


def _children(node: LexborNode) -> list[LexborNode]:
    return list(node.iter(include_text=True))[::-1]


def _beside(cell: LexborNode, side: str) -> bool:
    node = getattr(cell, side)
    while node is not None and node.tag not in ("td", "th"):
        node = getattr(node, side)
    return node is not None


def _picture(node: LexborNode) -> str:
    """A smiley is the code that was typed for it, as in a paste; one that stands for an arrow is an arrow."""
    text = (node.attributes.get("alt") or "").strip()
    if _ARROW.fullmatch(text):
        return " -> "
    return text if len(text) <= 20 and re.search("smil|emoji|emoticon", node.attributes.get("class") or "") else " "


def _tidy(text: str) -> str:
    text = re.sub(r"[ \t]+", " ", text)
    text = re.sub(
        rf"[ \n{_EDGE}]{{2,}}|{_EDGE}", lambda gap: "\n" * min(2, gap[0].count("\n") or _EDGE in gap[0]) or " ", text
    )
    # Editors wrap the text of each cell in a paragraph.
    return re.sub(r"(?m)^\|\n([^\n|]*)\n\|((?:\n[^\n|]+\n\|)*)", lambda row: row[0].replace("\n", " "), text).strip()
