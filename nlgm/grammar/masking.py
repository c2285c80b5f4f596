"""Blanking what is not the author's own live text. Lengths never change, so offsets stay those of the post."""

import re
from dataclasses import dataclass

from nlgm.posts import Span

_TAG = re.compile(r"\[(/?)(\*|[a-z]{1,10}\d?)((?:[=: ](?:\"[^\"\n]{0,200}\"|[^\[\]\n]){0,300}+)?)\]", re.IGNORECASE)
_HTML_TAG = re.compile(r"<(/?)(s|del|strike|blockquote|b|i|u|br|p|em|strong) ?/?>", re.IGNORECASE)
_HIDING = {"quote": "quote", "citation": "quote", "blockquote": "quote", "img": "img"} | dict.fromkeys(
    ("s", "strike", "del", "barre"), "s"
)
_BREAKING = {"*", "li", "tr", "list", "ul", "ol", "table", "code", "spoiler", "hide", "hr", "br", "p", "h1", "h2", "h3"}
_CELLS = {"td", "th"}
_STYLES = {"b", "i", "u", "em", "strong", "color", "size", "font", "url", "center", "left", "right", "justify"}
_STYLES |= {"align", "sub", "sup", "indent", "highlight", "glow", "shadow", "email", "mention", "scroll", "tt", "pre"}
_BLANKED = re.compile(
    r"~~(?=[^\s~])(?:[^~\n]|\n(?!\n)){1,1000}+(?<!\s)~~"
    r"|^[ \t]{0,8}>>> (?s:.*)"
    r"|^[ \t]{0,8}>.*"
    r"|</?(?:div|span|script|style|a|img|font|h\d|ul|ol|li|table|tr|td)\b[^<>\n]{0,300}>"
    r"|\b(?:https?://|www\.)\S+"
    r"|^[ \t]{0,20}derni[èe]re [ée]dition par .{0,120}$"
    r"|^[ \t]{0,8}envoy[ée] (?:de|depuis) mon .{0,60}$",
    re.IGNORECASE | re.MULTILINE,
)
_SMILEY = re.compile(r"(?<!\S):[a-z_]{3,20}:(?!\w)")
_DECORATION = re.compile(r"[*_`~#]+")
_SIGNATURE_RULE = re.compile(r"^ {0,40}(?:--|_{5,80})[^\w\n-]{0,20}$", re.MULTILINE)
_QUOTE_HEADER = re.compile(r"^.{0,80} a [ée]crit ?:(?:.|\n(?!\n))*+", re.IGNORECASE | re.MULTILINE)
_SPACES = str.maketrans(
    dict.fromkeys("\r\t\xa0\u2009\u202f\u200b\u200d\u2060\ufeff\ufe0f", " ")
    | dict.fromkeys("’ʼ‘´", "'")
    | dict.fromkeys("\x0b\x0c\x85\u2028\u2029", "\n")
)
_SIGNATURE_LINES = 5


@dataclass(frozen=True, slots=True)
class Masked:
    text: str
    signature: int
    """Where the signature starts; the text's length if it has none."""
    unsure: tuple[Span, ...]
    """Quotes whose end cannot be seen."""


def mask(text: str) -> str:
    """The live text alone: no quote, struck-out text, tag or signature."""
    masked = unmark(text)
    return masked.text[: masked.signature].ljust(len(text))


def unmark(text: str) -> Masked:
    """Blank quotes, struck-out text and markup. List items and table rows become lines, and cells end in "|"."""
    text = text.replace("\r\n", " \n").replace("\r", "\n").translate(_SPACES)
    unsure: list[Span] = []
    for pattern in (_TAG, _HTML_TAG):
        text = _without_tags(text, pattern, unsure)
    text = _SMILEY.sub(lambda found: ("->" if found[0] == ":arrow:" else "").center(len(found[0])), text)
    text = _BLANKED.sub(lambda found: _blank(found[0]), text)
    if "crit" in text:
        unsure += [found.span() for found in _QUOTE_HEADER.finditer(text)]
    signature = _signature(text)
    return Masked(_DECORATION.sub(lambda found: " " * len(found[0]), text), signature, tuple(unsure))


def _without_tags(text: str, pattern: re.Pattern[str], unsure: list[Span]) -> str:
    tags = list(pattern.finditer(text))
    if not tags:
        return text
    letters = list(text)
    opened: dict[str, list[int]] = {}
    hidden: list[Span] = []
    for tag in tags:
        name, (start, end) = tag[2].lower(), tag.span()
        if name in _HIDING and not tag[1]:
            opened.setdefault(_HIDING[name], []).append(start)
        elif name in _HIDING and opened.get(_HIDING[name]):
            hidden.append((opened[_HIDING[name]].pop(), end))
        letters[start:end] = _stand_in(name, tag[0], closing=bool(tag[1]))
    reach = 0
    for start, end in sorted(hidden):
        start, reach = max(start, reach), max(end, reach)
        letters[start:reach] = _blank(text[start:reach])
    unsure += [(starts[0], len(text)) for starts in opened.values() if starts]
    return "".join(letters)


def _stand_in(name: str, tag: str, *, closing: bool) -> str:
    if name in _BREAKING:
        return ("•" if name in ("*", "li") and not closing else " ").join(("\n", " " * (len(tag) - 2)))
    if name in _CELLS:
        return ("|" if closing else " ").ljust(len(tag))
    return " " * len(tag) if name in _STYLES or name in _HIDING else tag


def _blank(text: str) -> str:
    return "\n".join(" " * len(line) for line in text.split("\n"))


def _signature(text: str) -> int:
    rules = list(_SIGNATURE_RULE.finditer(text))
    if not rules or not text[: rules[-1].start()].strip():
        return len(text)
    tail = [line for line in text[rules[-1].end() :].split("\n") if line.strip()]
    return rules[-1].start() if len(tail) <= _SIGNATURE_LINES else len(text)
