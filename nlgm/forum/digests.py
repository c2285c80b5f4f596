"""An MJ's own digest: each player's orders under their name."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from nlgm.forum.catalogue import DATE, Catalogue
from nlgm.forum.lines import Block, Line
from nlgm.forum.names import Names
from nlgm.french import name_key

_STYLE = re.compile(r"(?i)\[/?(?:b|u|i|color|size|center)(?:=[^\]]{0,20})?\]|\*\*|__")
_LEAD = re.compile(
    r"(?i)(?:(?P<private>MP|message privé)|ordres?|message|réponse|reçu)?(?: reçus?)? ?\b(?:de la part )?(?:de |d'|du |par )"
)
_EDGES = " #=*_~•-–—[]<>@"
_SEPARATOR = re.compile(r" ?:(?!\d)| [-–—] |(?<=[\]>]) ")
_ASIDE = re.compile(rf"\([^()]{{0,60}}\)|\[?(?:le )?{DATE}\]?|^\d{{1,2}}[.)] ")
_PARTICLES = {"de", "du", "des", "le", "la", "les", "of", "the", "von"}


@dataclass(frozen=True, slots=True)
class _Title:
    """A line that may give an author. `style` tells "Name :" from "Name : text" and from a name alone."""

    name: str
    rest: str
    style: str
    known: bool
    private: bool


def read_digest(lines: Sequence[Line], known: Catalogue, names: Names) -> list[Block]:
    """The first block is what comes before any name."""
    titles = [_title(line, known, names) for line in lines]
    styles = Counter(title.style for title in titles if title and title.known)
    styles = styles or Counter(
        title.style for title in titles if title and title.style != "bare" and _is_name(title.name)
    )
    usual = max(styles, key=lambda style: (style != "bare" or len(styles) == 1, styles[style]), default=None)
    blocks = [Block("", [])]
    for index, (line, title) in enumerate(zip(lines, titles, strict=True)):
        apart = line.gap or index == 0 or not any(map(str.isalnum, lines[index - 1].text))
        author = _author(title, usual, blocks[-1], names, apart=apart) if title else None
        if title is None or author is None:
            blocks[-1].lines.append(line)
        elif author:
            rest = [replace(line, text=title.rest, shape=title.rest[:400], gap=False)] if title.rest else []
            blocks.append(
                Block(
                    author,
                    rest,
                    None if title.rest and DATE not in line.shape.partition(":")[0] else line.stamp,
                    title.private,
                )
            )
        else:
            blocks.append(Block("", [line]))
    return blocks


def _author(title: _Title, usual: str | None, current: Block, names: Names, *, apart: bool) -> str | None:
    """The author of the post that this line starts ("" if it may be anyone's), or None if it starts none."""
    usual_style = title.style == usual
    if title.known:
        if title.style == "bare" and name_key(title.name) == name_key(current.author):
            return None
        return title.name if usual_style or apart or title.style == "alone" or not current.author else ""
    if not (usual_style or (apart and title.style == "alone")) or (
        title.style == "bare" and not (apart and _is_name(title.name))
    ):
        return None
    # One plain word may be a spectator, a province or a misspelt player: what follows is then nobody's.
    if (
        _is_name(title.name)
        and (not names or not title.name.isalpha())
        and (apart or title.style == "inline" or not names)
    ):
        return title.name
    return "" if apart or _is_name(title.name) else None


def _title(line: Line, known: Catalogue, names: Names) -> _Title | None:
    text = _STYLE.sub("", line.text)
    if line.stamp:
        flat = " ".join(line.text.split())
        before = flat[: line.stamp.span[0]]
        text = text if ":" in before else _STYLE.sub("", before + DATE + flat[line.stamp.span[1] :])
    cuts = [(text[: cut.start()], text[cut.end() :].strip()) for cut in _SEPARATOR.finditer(text[:160])][:3]
    options = [(head, rest, "inline" if rest else "alone") for head, rest in cuts]
    if len(text) <= 100:
        options.append((text, "", "bare" if line.text[0].isalnum() and not line.stamp else "alone"))
    titles = [title for option in options if (title := _named(*option, known, names))]
    return next((title for title in titles if title.known), titles[0] if titles else None)


def _named(head: str, rest: str, style: str, known: Catalogue, names: Names) -> _Title | None:
    if DATE in rest or head.startswith((">", "[quote", "[/quote", "[s]", "~~")) or (head.startswith("@") and rest):
        return None
    name = _ASIDE.sub("", head).strip(_EDGES + ",")
    private = bool(re.search(r"(?i)\((?:par |en )?MP\b", head))
    if (
        not names.knows(name)
        and (lead := _LEAD.match(name))
        and (names.knows(name[lead.end() :]) or lead["private"] or not names)
    ):
        name, private = name[lead.end() :], private or bool(lead["private"])
    if (names.knows(name) and not name.endswith(("!", "?", "."))) or known.marks("masters", name):
        return _Title(name, rest, style, True, private)
    parts = re.findall(r"[^\s'’]+", name)
    if not 1 <= len(parts) <= 4 or not re.fullmatch(r"[^\W\d][\w '’.-]{1,39}", name):
        return None
    return None if any(known.marks("headings", part) for part in parts) else _Title(name, rest, style, False, private)


def _is_name(name: str) -> bool:
    """Capitals, digits or underscores: "Oncle Firmin", "Lulu la Tavernière", "pixel_42"."""
    return all(word[0].isupper() or word in _PARTICLES or re.search(r"[\d_]", word) for word in name.split())
