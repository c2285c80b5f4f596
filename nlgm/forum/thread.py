"""Whatever a forum gives, as posts."""

import re
from collections.abc import Collection, Sequence
from datetime import datetime
from email import message_from_string, policy

from nlgm import limits
from nlgm.errors import InputError
from nlgm.files import decode
from nlgm.forum.catalogue import Catalogue, catalogue
from nlgm.forum.dates import Clock
from nlgm.forum.entries import Entry, as_posts, clean
from nlgm.forum.exports import is_export, read_export
from nlgm.forum.markup import Writer, parse
from nlgm.forum.names import Names
from nlgm.forum.pages import read_page
from nlgm.forum.pastes import read_paste
from nlgm.posts import Post

_ELEMENTS = (
    r"html|head|body|meta|div|table|tbody|tr|td|span|article|section|main|p|ul|ol|li|h\d|a|b|strong|br|pre|font|dl"
    r"|header"
)
_TAG = rf"<(?:!doctype|!--|\?xml|(?:{_ELEMENTS})(?:\s[^<>]*=|\s*/?>))"
_HTML = re.compile(rf"(?i)\s*(?:Version:\d[^<]{{0,600}})?{_TAG}")
_ARCHIVE = re.compile(r"(?is)(?=From: <Saved|MIME-Version:).{0,2000}?multipart/related")
_CONTAINER = re.compile(r"(?im)^content-type:\s{0,80}(?:multipart|message)/")
_LOGIN = "Ceci est une page de connexion, pas un sujet : connectez-vous au forum, puis ouvrez le sujet."


def read_posts(
    text: str,
    names: Collection[str] = (),
    *,
    now: datetime | None = None,
    zone: str = "Europe/Paris",
    known: Sequence[Post] = (),
) -> list[Post]:
    """The posts of a paste, a saved page, a clipboard's HTML or an export, oldest first and with distinct ids.

    `names` are the game's players and MJ. `now` and `zone` give a meaning to "Hier à 18:07". `known` are posts met
    before, in which the end of a pasted quote is looked for. Raises `InputError` for a login page (`login_page`),
    an unknown theme (`unknown_theme`) or nothing readable (`no_posts`): the list is never empty.
    """
    forums, people, clock = catalogue(), Names(names), Clock(now, zone)
    text = _unpacked(text.lstrip("\ufeff"))
    if is_export(text):
        entries = read_export(text.replace("\r\n", "\n"), forums, people, clock)
    elif _HTML.match(text):
        entries = _read_html(text, forums, people, clock, known)
    else:
        text = clean(text)
        entries = read_paste(text, forums, people, clock, known)
        if not any(entry.stamp or people.knows(entry.author) for entry in entries) and _asks_to_log_in(text, forums):
            raise InputError(_LOGIN, "login_page")
    if not entries:
        raise InputError("Ce texte ne contient aucun message.", "no_posts")
    return as_posts(entries)


def _unpacked(text: str) -> str:
    """The page within a browser's single-file archive (.mhtml)."""
    if _ARCHIVE.match(text):
        if len(_CONTAINER.findall(text)) > limits.NESTING:
            raise InputError("Cette page a trop de parties imbriquées pour être lue.", "too_deep")
        for part in message_from_string(text, policy=policy.compat32).walk():
            if part.get_content_type() == "text/html" and isinstance(data := part.get_payload(decode=True), bytes):
                return decode(data, "page")
    return text


def _read_html(html: str, forums: Catalogue, names: Names, clock: Clock, known: Sequence[Post]) -> list[Entry]:
    page = parse(html)
    if entries := read_page(page, forums, clock):
        return entries
    # A theme with no selectors is read as the text that it shows, with its quotes exact.
    text = Writer(page, forums.markup).text(page.body, rows=False) if page.body else ""
    entries = read_paste(text, forums, names, clock, known)
    if any(names.knows(entry.author) or (entry.author and entry.stamp) for entry in entries):
        return entries
    if page.css_first("input[type=password]") or _asks_to_log_in(text, forums):
        raise InputError(_LOGIN, "login_page")
    if not re.search(r"(?i)<(?:!doctype|head|title)\b", html):
        return entries
    raise InputError(
        "Aucun message n'a été reconnu dans cette page : ce n'est pas un sujet, ou son thème est inconnu. "
        "Essayez d'en coller le texte (Ctrl+A, Ctrl+C).",
        "unknown_theme",
    )


def _asks_to_log_in(text: str, forums: Catalogue) -> bool:
    return any(forums.marks("login", line.strip()[:400].replace("’", "'")) for line in text.split("\n"))
