"""One message, whose author is known, as the clipboard's HTML gives it."""

from nlgm.forum.catalogue import catalogue
from nlgm.forum.dates import Clock
from nlgm.forum.markup import Writer, parse
from nlgm.forum.pages import read_page


def copied_words(html: str, zone: str) -> str:
    """Its text, with quotes and struck-out words marked. A whole page that holds one post gives that post alone."""
    page, forums = parse(html), catalogue()
    if len(entries := read_page(page, forums, Clock(None, zone))) == 1:
        return entries[0].text
    return Writer(page, forums.markup).text(page.body) if page.body else ""
