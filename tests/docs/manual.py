"""The README and the pages of docs/, as Markdown reads them."""

from markdown_it import MarkdownIt

from tests.support import ROOT

PAGES = ["README.md", *sorted(path.relative_to(ROOT).as_posix() for path in (ROOT / "docs").rglob("*.md"))]


def source(page):
    return (ROOT / page).read_text("utf-8")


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


def pages_with(*languages):
    return [page for page in PAGES if samples(page, *languages)]
