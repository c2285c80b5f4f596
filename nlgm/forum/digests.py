"""An MJ's own digest: each player's orders under their name."""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from nlgm.forum.catalogue import DATE, Catalogue
from nlgm.forum.lines import Block, Line, may_be_orders
from nlgm.forum.names import Names, is_name
from nlgm.french import name_key

_STYLE = re.compile(r"(?i)\[/?(?:b|u|i|\*|color|size|center)(?:=[^\]]{0,20})?\]|\*\*|__")
_LEAD = re.compile(
    r"(?i)(?:(?:et|voici|puis) )?(?:les? |la )?(?:(?P<private>MP|message privé)|ordres?|message|réponse|reçu|ceux)?"
    r"(?: reçus?)? ?\b(?:de la part )?(?:de |d['’]|du |par )|(?:joueur|joueuse|pseudo|auteur) "
)
_EDGES = " #=*_~•-–—[]<>@"
_BULLET = re.compile(r"[-–—*•] (?!.*[-–—*•]$)")
_SEPARATOR = re.compile(r" ?:(?!\d)| [-–—] |(?<=\])(?<!\ue000\]) |(?<=\w>) |\t| (?:=>|->|→|\|) ")
_ASIDE = re.compile(rf"\([^()]{{0,60}}\)|\[?(?:[Ll]e )?{DATE}\]?|^\d{{1,2}}[.)/] ")
_OPPONENT = re.compile(r"(?i)\b(?:contre|avec|à|chez|sur|vs|face|merci|salut|bonjour|bonsoir|cher|chère)\b")
_REPORTED = re.compile(r"(?i)\b(?:pour|écrit|dit|envoyé|envoie)\b")
_QUOTED = re.compile(r'(?is)\[quote="?([^\]"\n]{1,60})"?[^\]\n]{0,80}\]((?:(?!\[/?quote).)*)\[/quote\]\s*')

_Style = Literal["alone", "bare", "inline", "bullet", "mention"]
"""As in "Name :", "Name", "Name : text", "- Name : text" and "Pour Name :"."""


@dataclass(frozen=True, slots=True)
class _Title:
    """A line that may give an author. A mention with no `name` shows only that the author may change."""

    name: str
    rest: str
    style: _Style
    known: bool
    private: bool = False
    form: str = ""
    """The mark after the name; for a mention, a pattern of the whole line."""


def unquoted(text: str) -> str:
    """A digest made only of named `[quote]` tags, under the names that they give."""
    quotes: list[re.Match[str]] = []
    text = text.strip()
    while found := _QUOTED.match(text, quotes[-1].end() if quotes else 0):
        quotes.append(found)
    whole = len(quotes) > 1 and quotes[-1].end() == len(text)
    return "\n\n".join(f"== {quote[1]} ==\n{quote[2]}" for quote in quotes) if whole else text


def read_digest(lines: Sequence[Line], known: Catalogue, names: Names) -> list[Block]:
    """The first block is what comes before any name."""
    titles = [_title(line, known, names) for line in lines]
    usual = _usual_style([title for title in titles if title])
    forms = {title.form for title in titles if title and title.known and title.style == usual}
    blocks = [Block("", [])]
    for index, (line, title) in enumerate(zip(lines, titles, strict=True)):
        apart = line.gap or index == 0 or not any(map(str.isalnum, lines[index - 1].text))
        if usual == "mention":
            title = title if title and title.known else _alike(line, forms) or title
        elif title and title.style == "mention":
            title = None if known.marks("quotes", line.shape) else title
        elif title and names and not title.known and title.form not in {":", "", *forms}:
            title = None  # "Tours -> Blois" is a move.
        author = _author(title, usual, blocks[-1], names, apart=apart) if title else None
        if title is None or author is None:
            blocks[-1].lines.append(line)
        elif author:
            rest = [replace(line, text=title.rest, shape=title.rest[:400], gap=False)] if title.rest else []
            dated = not title.rest or DATE in line.shape.partition(":")[0]
            blocks.append(Block(author, rest, line.stamp if dated else None, title.private))
        else:
            blocks.append(Block("", [line]))
    return blocks


def _usual_style(titles: Sequence[_Title]) -> _Style | None:
    """How this digest introduces an author. Mentions count only where nothing plainer is used."""
    styles = Counter(title.style for title in titles if title.known and title.style != "mention")
    if not styles and sum(title.known for title in titles) > 1:
        return "mention"
    styles = styles or Counter(t.style for t in titles if t.style not in ("bare", "mention") and is_name(t.name))
    return max(styles, key=lambda style: (style != "bare" or len(styles) == 1, styles[style]), default=None)


def _author(title: _Title, usual: _Style | None, current: Block, names: Names, *, apart: bool) -> str | None:
    """The author of the post that this line starts ("" if it may be anyone's), or None if it starts none."""
    usual_style = title.style == usual
    if title.style == "mention":
        if name_key(title.name) == name_key(current.author) and title.name:
            return None
        return title.name if usual_style else "" if title.known or not title.name else None
    if title.known:
        if title.style == "bare" and name_key(title.name) == name_key(current.author):
            return None
        return title.name if usual_style or apart or title.style == "alone" or not current.author else ""
    if not (usual_style or (apart and title.style == "alone")):
        return None
    if title.style == "bare" and not (apart and is_name(title.name)):
        return None
    # One plain word may be a spectator, a province or a misspelt player: what follows is then nobody's.
    if is_name(title.name) and (not names or (not title.name.isalpha() and (apart or bool(title.rest)))):
        return title.name
    return "" if apart or is_name(title.name) else None


def _title(line: Line, known: Catalogue, names: Names) -> _Title | None:
    head, colon, rest = line.text.partition(":")
    if colon and head.strip() in names.spelt:
        return _Title(head.strip(), rest.strip(), "inline" if rest.strip() else "alone", True, form=":")
    text = _STYLE.sub("", line.text)
    if line.stamp and (":" not in line.shape.partition(DATE)[0]):
        flat = " ".join(line.text.split())
        text = _STYLE.sub("", flat[: line.stamp.span[0]] + DATE + flat[line.stamp.span[1] :])
    if text.startswith((">", "[quote", "[/quote", "[s]", "~~")):
        return None
    inline: _Style = "bullet" if _BULLET.match(text) else "inline"
    cuts = [(text[: cut.start()], text[cut.end() :].strip(), cut[0]) for cut in _SEPARATOR.finditer(text[:160])][:3]
    titles = [
        replace(title, form=mark.strip())
        for head, rest, mark in cuts
        if (title := _named(head, rest, inline if rest else "alone", known, names))
    ]
    if len(text) <= 100:
        plain = line.text[0].isalnum() and not line.stamp
        whole = _named(text, "", "bare" if plain else "alone", known, names)
        titles += [whole] if whole and (whole.known or inline != "bullet") else []
    sure = next((title for title in titles if title.known), None)
    return sure or _mention(text, line, known, names) or next(iter(titles), None)


def _named(head: str, rest: str, style: _Style, known: Catalogue, names: Names) -> _Title | None:
    if DATE in rest or (head.startswith("@") and rest):
        return None
    name = _ASIDE.sub("", head).strip(_EDGES + ",")
    private = bool(re.search(r"(?i)\((?:par |en )?MP\b", head))
    lead = None if names.knows(name) else _LEAD.match(name)
    if lead and (names.knows(name[lead.end() :]) or lead["private"] or not names):
        name, private = name[lead.end() :], private or bool(lead["private"])
    if (names.knows(name) and not name.endswith(("!", "?", "."))) or known.marks("masters", name):
        return _Title(name, rest, style, True, private)
    parts = re.findall(r"[^\s'’]+", name)
    if not 1 <= len(parts) <= 4 or not re.fullmatch(r"[^\W\d][\w '’.-]{1,39}", name):
        return None
    return None if any(known.marks("headings", part) for part in parts) else _Title(name, rest, style, False, private)


def _mention(text: str, line: Line, known: Catalogue, names: Names) -> _Title | None:
    """A heading that names a player among other words: "Limousin (Aldric) :", "Rollon m'a envoyé ceci :"."""
    cut = re.search(r":(?!\d)", text)
    head, colon, rest = (text[: cut.start()], ":", text[cut.end() :]) if cut else (text, "", "")
    if len(head.split()) > 8 or head.startswith("@"):
        return None
    found = names.within(head)
    if not found:
        return None
    name = max(found, key=lambda match: len(match[0]))
    before, after = head[: name.start()], head[name.end() :]
    others = " ".join(_ASIDE.sub("", before + after).replace("(", " ").split()).strip(_EDGES + "),/|")
    seated = is_name(others) and bool(re.search(r"[(/|–—-] ?$", before) or re.match(r" ?[,/]", after))
    around = [re.escape(side) for side in (before, after + colon)]
    if seated:
        around = [re.sub(r"\w(?:.*\w)?", ".{1,40}", side, count=1) for side in around]
    form = "(?P<name>[^:]{1,40}?)".join(around) + "(?P<rest>.*)" * bool(colon)
    if seated and not may_be_orders([replace(line, shape=others)], known):
        return _Title(name[0], rest.strip(), "mention", True, form=form)
    if not colon or _OPPONENT.search(others) or (rest.strip() and not line.gap and not re.search(r"\d", before)):
        return None
    sure = len(others.split()) <= 3 and _REPORTED.search(others)
    return _Title(name[0] if sure else "", rest.strip(), "mention", bool(sure), form=form)


def _alike(line: Line, forms: Collection[str]) -> _Title | None:
    """The heading of someone who does not play, in a form that the players' headings have."""
    text = _STYLE.sub("", line.shape)[:160]
    for form in sorted(forms)[:10] if line.gap else ():
        if (found := re.fullmatch(form, text)) and is_name(found["name"]):
            return _Title(found["name"], found.groupdict().get("rest", "").strip(), "mention", True)
    return None
