"""The README and the pages of docs/, as Markdown reads them."""

import re

from markdown_it import MarkdownIt

from tests.support import ROOT

PAGES = ["README.md", *sorted(path.relative_to(ROOT).as_posix() for path in (ROOT / "docs").rglob("*.md"))]


def source(page):
    """A whole page, or with "docs/api.md#Python" what is under that second-level heading."""
    path, _, heading = str(page).partition("#")
    text = (ROOT / path).read_text("utf-8")
    return text.split(f"\n## {heading}\n")[1].partition("\n## ")[0] if heading else text


def tokens(page):
    """Those of its blocks, and those within them."""
    return [
        token for block in MarkdownIt("js-default").parse(source(page)) for token in (block, *(block.children or ()))
    ]


def samples(page, *languages):
    return [token.content for token in tokens(page) if token.type == "fence" and token.info in languages]


def code_words(page):
    """What is between backquotes."""
    return [token.content for token in tokens(page) if token.type == "code_inline"]


def table(page, *titles):
    """The rows of every table that has these columns, as written."""
    head = re.escape(f"| {' | '.join(titles)} |")
    bodies = re.findall(rf"(?m)^{head}\n.*\n((?:\|.*\n)+)", source(page))
    return [[cell.strip() for cell in row.split("|")[1:-1]] for body in bodies for row in body.splitlines()]


def pages_with(*languages):
    return [page for page in PAGES if samples(page, *languages)]
