"""The two guides of docs/guides, as pages."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import pairwise

from fastapi import FastAPI, Request
from fastapi.responses import HTMLResponse
from markdown_it import MarkdownIt
from markdown_it.token import Token
from markupsafe import Markup

from nlgm.errors import InputError
from nlgm.files import GUIDES, read_text
from nlgm.web.pages.assets import CachedFiles
from nlgm.web.pages.rendering import page_router, render

_NAMES = ("mj", "joueur")
_GUIDE_LINK = re.compile(rf"({'|'.join(_NAMES)})\.md(#.*)?")
_router = page_router()


@dataclass(frozen=True, slots=True)
class Guide:
    title: str
    sections: dict[str, str]
    """Each anchor, and its heading."""
    html: Markup


def add_guides(app: FastAPI) -> None:
    app.include_router(_router)
    app.mount("/guides/images", CachedFiles(directory=GUIDES / "images", check_dir=False))


@_router.get("/guides/{name}")
def guide_page(request: Request, name: str) -> HTMLResponse:
    if name not in _NAMES:
        raise InputError("Ce guide n'existe pas.", "not_found")
    return render(request, "guide.html", guide=_bundled(name))


@cache
def _bundled(name: str) -> Guide:
    return guide_from(read_text(GUIDES / f"{name}.md"))


def guide_from(text: str) -> Guide:
    """Headings take the anchors that they have in the repository, so that a link works in both places."""
    markdown = MarkdownIt("js-default")
    tokens = markdown.parse(text)
    headings: dict[str, dict[str, str]] = {}
    for token, content in pairwise(tokens):
        if token.type == "heading_open":
            words = "".join(child.content for child in content.children or ())
            token.attrs["id"] = anchor = re.sub(r"[^\w -]", "", words.lower()).replace(" ", "-")
            headings.setdefault(token.tag, {})[anchor] = words
        token.attrs.pop("style", None)
        token.children = token.children and list(_relinked(token.children))
    html = markdown.renderer.render(tokens, markdown.options, {})
    return Guide(next(iter(headings.get("h1", {}).values()), "Guide"), headings.get("h2", {}), Markup(html))


def _relinked(tokens: list[Token]) -> Iterator[Token]:
    """A link to a file of the repository that is not served keeps only its words."""
    dropped = False
    for token in tokens:
        if token.type == "link_open":
            target = str(token.attrs["href"])
            if found := _GUIDE_LINK.fullmatch(target):
                token.attrs["href"] = f"/guides/{found[1]}{found[2] or ''}"
            dropped = not found and not target.startswith(("#", "/", "http://", "https://", "images/"))
        if not (dropped and token.type in ("link_open", "link_close")):
            yield token
