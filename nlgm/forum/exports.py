"""Discourse's JSON, DiscordChatExporter's JSON, and posts as JSON or JSON Lines."""

import re
from typing import Any

from nlgm.errors import InputError
from nlgm.files import parse_data
from nlgm.forum.catalogue import Catalogue
from nlgm.forum.dates import Clock
from nlgm.forum.entries import Entry, clean
from nlgm.forum.markup import Writer, parse
from nlgm.forum.names import Names
from nlgm.models import Json

_START = re.compile(r'\s*(?:\[\s*)?\{\s*["“]')
_WHOLE_LINE = re.compile(r"\s*\{.*\}[ \t]*\n\s*\{")


def is_export(text: str) -> bool:
    return bool(_START.match(text))


def read_export(text: str, known: Catalogue, names: Names, clock: Clock) -> list[Entry]:
    data = _load(text)
    if isinstance(stream := data.get("post_stream"), dict):
        private = data.get("archetype") == "private_message"
        posts = (post for post in _objects(stream.get("posts")) if post.get("post_type", 1) == 1)
        return [_discourse(post, known, clock, private) for post in posts]
    if "messages" in data:
        private = isinstance(channel := data.get("channel"), dict) and str(channel.get("type")).startswith("Direct")
        messages = (m for m in _objects(data["messages"]) if m.get("type", "Default") in ("Default", "Reply"))
        return [_discord(message, names, clock, private) for message in messages]
    return [_plain(post, rank, clock) for rank, post in enumerate(_objects(data.get("posts", [data])), 1)]


def _load(text: str) -> Json:
    if text.lstrip().startswith("["):
        return parse_data(f'{{"posts": {text}}}', "export")
    if _WHOLE_LINE.match(text):
        lines = enumerate(text.split("\n"), 1)
        return {
            "posts": [
                parse_data("\n" * (rank - 1) * _broken(line) + line, "export") for rank, line in lines if line.strip()
            ]
        }
    return parse_data(text, "export")


def _broken(line: str) -> bool:
    """Whether the line must be put back at its place in the file, for the error to name it."""
    try:
        parse_data(line, "export")
    except InputError:
        return True
    return False


def _objects(value: Any) -> list[Json]:
    if not isinstance(value, list) or not all(isinstance(item, dict) for item in value):
        raise InputError("Cet export ne contient pas une liste de messages.", "unknown_export")
    return value


def _field(data: Json, key: str) -> str:
    value = data.get(key)
    return clean(str(value)).strip() if isinstance(value, str | int) else ""


def _author(data: Json, names: Names, *keys: str) -> str:
    """An account has several names: the one that the game knows, else the first."""
    options = [name for key in keys if (name := _field(data, key))]
    return next(filter(names.knows, options), options[0] if options else "")


def _discourse(post: Json, known: Catalogue, clock: Clock, private: bool) -> Entry:
    page = parse(_field(post, "cooked"))
    text = Writer(page, known.markup).text(page.body) if page.body else ""
    return Entry(_field(post, "username"), text, clock.read(_field(post, "created_at")), _field(post, "id"), private)


def _discord(message: Json, names: Names, clock: Clock, private: bool) -> Entry:
    account = message.get("author")
    author = _author(account, names, "nickname", "name") if isinstance(account, dict) else _field(message, "author")
    stamp = clock.read(_field(message, "timestamp"))
    if "content" not in message:
        raise InputError("Un message de cet export n'a pas de champ « content ».", "unknown_export")
    return Entry(author, _field(message, "content"), stamp, _field(message, "id"), private)


def _plain(post: Json, rank: int, clock: Clock) -> Entry:
    if not isinstance(post.get("text"), str):
        raise InputError(f"Le message n° {rank} de cet export n'a pas de texte (champ « text »).", "unknown_export")
    channel = post.get("channel") or "public"
    if channel not in ("public", "private"):
        raise InputError(f"Le champ « channel » du message n° {rank} doit valoir public ou private.", "unknown_export")
    stamp = clock.read(_field(post, "date"))
    spans = post.get("doubtful") if isinstance(post.get("doubtful"), list) else []
    text = _field(post, "text")
    doubtful = tuple(
        (s[0], s[1])
        for s in spans or ()
        if isinstance(s, list) and list(map(type, s)) == [int, int] and 0 <= s[0] < s[1] <= len(text)
    )
    return Entry(_field(post, "author"), text, stamp, _field(post, "id"), channel == "private", doubtful)
