"""What is known of forums, as data: gazetteer/forums/, extended by the host's files in $NLGM_HOME/forums/."""

import os
import re
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Literal

from platformdirs import user_data_path
from pydantic import Field
from selectolax.lexbor import LexborHTMLParser, SelectolaxError

from nlgm.errors import InputError
from nlgm.files import GAZETTEER, read_data
from nlgm.models import Model, validate

DATE = "\ue000"
"""What stands for a line's date once it has been read."""

_PLACEHOLDERS = {
    "{date}": DATE,
    "{when}": rf"(?:[^\n]{{0,30}}[\d{DATE}][^\n]{{0,30}})",
    "{line}": r"[^\n]{1,80}",
    "{rest}": "(?P<rest>.*)",
}
_MarkerKind = Literal[
    "ends",
    "buttons",
    "profile",
    "edits",
    "quotes",
    "quote_ends",
    "labels",
    "menus",
    "adverts",
    "login",
    "masters",
    "headings",
    "orders",
]


class Markup(Model):
    quotes: tuple[str, ...] = ()
    struck: tuple[str, ...] = ()
    dropped: tuple[str, ...] = ()
    next: tuple[str, ...] = ()


class Engine(Markup):
    post: str
    author: tuple[str, ...]
    body: tuple[str, ...]
    date: tuple[str, ...] = ()
    id: tuple[str, ...] = ()
    id_pattern: str = r"(\d+)"
    private: str | None = None


class Layout(Model):
    header: tuple[str, ...]
    box: Literal["above", "below", "before"] | None = None
    last_end: str | None = None
    bare_signatures: bool = False
    private: bool = False
    loose: bool = False


class _File(Model):
    markup: Markup = Markup()
    engines: dict[str, Engine] = Field(default_factory=dict)
    layouts: dict[str, Layout] = Field(default_factory=dict)
    markers: dict[_MarkerKind, tuple[str, ...]] = Field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Catalogue:
    markup: Markup
    engines: tuple[Engine, ...]
    layouts: tuple[tuple[Layout, re.Pattern[str]], ...]
    markers: dict[str, re.Pattern[str]]

    def marks(self, kind: _MarkerKind, line: str) -> re.Match[str] | None:
        return self.markers[kind].fullmatch(line)


def catalogue() -> Catalogue:
    """The host's files come first, so that their engines and layouts win. A changed file is read again."""
    home = Path(os.environ.get("NLGM_HOME") or user_data_path("nlgm", appauthor=False)).expanduser()
    paths = [path for folder in (home, GAZETTEER) for path in sorted((folder / "forums").glob("*.toml"))]
    return _load(tuple((path, path.stat().st_mtime_ns) for path in paths))


def captured(found: re.Match[str], name: str) -> str:
    """What the placeholder `name` matched, in whichever alternative of the pattern."""
    return next((text for group, text in found.groupdict().items() if text and group.startswith(name)), "").strip()


@lru_cache(maxsize=4)
def _load(stamped: tuple[tuple[Path, int], ...]) -> Catalogue:
    files = [_read(path) for path, _ in stamped]
    markers: dict[str, list[str]] = {}
    for file in files:
        for kind, patterns in file.markers.items():
            markers.setdefault(kind, []).extend(patterns)
    return Catalogue(
        Markup(**{key: tuple(s for file in files for s in getattr(file.markup, key)) for key in Markup.model_fields}),
        tuple(engine for file in files for engine in file.engines.values()),
        tuple((layout, _header(layout)) for file in files for layout in file.layouts.values()),
        {kind: _compile("|".join(f"(?:{p})" for p in patterns)) for kind, patterns in markers.items()},
    )


def _read(path: Path) -> _File:
    what = f"Description de forum invalide ({path.name})"
    file = validate(_File, read_data(path), what)
    try:
        _try_patterns(file)
    except re.error as error:
        raise InputError(f"{what} : une expression régulière est mal formée ({error.pattern!r:.120}).") from None
    except SelectolaxError:
        raise InputError(f"{what} : un sélecteur CSS est mal formé.") from None
    return file


def _try_patterns(file: _File) -> None:
    for layout in file.layouts.values():
        _header(layout)
        re.compile(layout.last_end or "")
    for patterns in file.markers.values():
        _compile("|".join(f"(?:{pattern})" for pattern in patterns))
    selectors = [s for m in (file.markup, *file.engines.values()) for s in (*m.quotes, *m.struck, *m.dropped, *m.next)]
    for engine in file.engines.values():
        re.compile(engine.id_pattern)
        selectors += [engine.post, engine.private or "", *engine.author, *engine.body, *engine.date, *engine.id]
    page = LexborHTMLParser("<p>")
    for selector in selectors:
        page.css(selector.partition("@")[0] or "p")


def _header(layout: Layout) -> re.Pattern[str]:
    return _compile("^" + r"\n".join(f"(?:{line})" for line in layout.header) + "$")


def _compile(pattern: str) -> re.Pattern[str]:
    for placeholder, meaning in (_PLACEHOLDERS | {"{author}": rf"(?P<author>[^\n{DATE}]{{1,60}}?)"}).items():
        pattern = pattern.replace(placeholder, meaning)
    numbered = re.sub(r"\(\?P<(author|rest)>", lambda group: f"(?P<{group[1]}{group.start()}>", pattern)
    return re.compile(numbered, re.IGNORECASE | re.MULTILINE)
