"""What callers send, checked: a position, and posts given one by one or as a thread."""

import json
import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import replace
from datetime import datetime
from functools import lru_cache
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, ConfigDict, Field, NonNegativeInt, field_validator, model_validator

from nlgm import limits
from nlgm.errors import InputError
from nlgm.forum.turns import made_id
from nlgm.french import count, de, listed, name_key, number, quoted
from nlgm.games.base import AnyGame, Position
from nlgm.games.registry import GAMES, game_named
from nlgm.models import Json, Model
from nlgm.posts import Post

_ZONE = "Europe/Paris"
_LARGEST_KEPT = 100_000
"""Characters in a position that is kept once loaded."""
_UNSTORABLE = re.compile("[\0\ud800-\udfff]")


def _digits(value: object) -> object:
    return str(value) if type(value) is int else value


Label = Annotated[
    str, Field(max_length=limits.NAME_CHARACTERS), BeforeValidator(_digits, json_schema_input_type=str | int)
]
"""An id or a seed, which callers give as text or as a number."""


class PostBody(Model):
    """One post. Without `author` it is nobody's; without `id` it gets one made from its author and words."""

    id: Label | None = None
    author: str | None = None
    text: str
    date: str | None = Field(None, description="ISO 8601", max_length=limits.NAME_CHARACTERS)
    channel: Literal["public", "private"] | None = None
    doubtful: tuple[tuple[NonNegativeInt, NonNegativeInt], ...] = Field((), max_length=1_000)

    @field_validator("date")
    @classmethod
    def _iso(cls, date: str | None) -> str | None:
        try:
            return date if date and datetime.fromisoformat(date) else None
        except ValueError:
            raise ValueError(f"la date {quoted(date or '')} doit s'écrire comme 2026-03-14T18:07:00+01:00.") from None


class PostsBody(Model):
    """Either `posts`, oldest first, or `thread`: a paste, a saved page or an export."""

    # FastAPI warns about a body whose schema is built late.
    model_config = ConfigDict(defer_build=False)

    posts: list[PostBody] | None = Field(None, max_length=limits.POSTS)
    thread: str | None = None

    @model_validator(mode="after")
    def _not_both(self) -> Self:
        if self.posts and self.thread:
            raise ValueError("donnez « posts » ou « thread », pas les deux.")
        return self


def posts_from(body: PostsBody, names: Collection[str], *, known: Sequence[Post] = (), zone: str = _ZONE) -> list[Post]:
    """`names` are the players and the MJ; `known` are the posts met before, which a paste may quote.

    `zone` is the one in which the forum writes its dates.
    """
    if body.thread is not None and not body.posts:
        return thread_posts(body.thread, names, known=known, zone=zone)
    if body.posts is None:
        raise InputError("Il manque les messages : donnez « posts » (une liste) ou « thread » (un texte).", "no_posts")
    repeats: Counter[tuple[str, str]] = Counter()
    posts = []
    for given in body.posts:
        author, text = storable(given.author or ""), storable(given.text)
        repeats[author, text] += 1
        key = given.id or made_id(author, f"{repeats[author, text]}|{text}", dated=False)
        posts.append(Post(key, author, text, given.date, given.channel or "public", doubtful=given.doubtful))
    return checked_posts(posts)


def thread_posts(text: str, names: Collection[str], *, known: Sequence[Post] = (), zone: str = _ZONE) -> list[Post]:
    from nlgm.forum.thread import read_posts

    _check_length("Le fil", len(text), limits.THREAD_CHARACTERS)
    if not text.strip():
        raise InputError("Le fil est vide.", "no_posts")
    return checked_posts(read_posts(storable(text), names, known=known, zone=zone))


def checked_posts(posts: Sequence[Post]) -> list[Post]:
    """Posts within the limits and with distinct ids: a repeated id is an edit, which keeps the post's place."""
    if len(posts) > limits.POSTS:
        raise InputError(f"Trop de messages : {number(len(posts))}, pour {number(limits.POSTS)} au plus.", "too_large")
    _check_length("Le fil", sum(len(post.text) for post in posts), limits.THREAD_CHARACTERS)
    by_id: dict[str, Post] = {}
    for post in map(_checked, posts):
        earlier = by_id.get(post.id, post)
        if name_key(earlier.author) != name_key(post.author):
            authors = f"{quoted(earlier.author)} et {quoted(post.author)}"
            raise InputError(f"Deux messages, de {authors}, ont le même id : {quoted(post.id)}.", "duplicate_id")
        by_id[post.id] = post
    return list(by_id.values())


def _checked(post: Post) -> Post:
    if not isinstance(post.id, str) or _UNSTORABLE.search(post.id + post.author + post.text):
        post = replace(post, id=storable(str(post.id)), author=storable(post.author), text=storable(post.text))
    _check_length("L'id d'un message", len(post.id), limits.NAME_CHARACTERS)
    _check_length("Le nom d'un auteur", len(post.author), limits.NAME_CHARACTERS)
    if len(post.text) > limits.POST_CHARACTERS:
        author = f" {de(post.author)}" if post.author.strip() else ""
        what = f"Le message{author} qui commence par {quoted(post.text[:100], 30)}"
        _check_length(what, len(post.text), limits.POST_CHARACTERS)
    return post


def _check_length(what: str, length: int, limit: int) -> None:
    if length > limit:
        raise InputError(f"{what} compte {count(length, 'caractère')}, pour {number(limit)} au plus.", "too_large")


def storable(text: str) -> str:
    """The text with each NUL or lone surrogate replaced, so that it can be encoded and its spans still hold."""
    return _UNSTORABLE.sub("\N{REPLACEMENT CHARACTER}", text)


def each_text(data: Any, change: Callable[[str], str]) -> Any:
    """JSON data, whose nesting has been checked, with every key and text changed."""
    if isinstance(data, dict):
        return {each_text(key, change): each_text(value, change) for key, value in data.items()}
    if isinstance(data, list):
        return [each_text(value, change) for value in data]
    return change(data) if isinstance(data, str) else data


def check_nesting(data: object) -> None:
    level: Iterable[object] = [data]
    for _ in range(limits.NESTING + 1):
        boxes = [item.values() if isinstance(item, dict) else item for item in level if isinstance(item, (dict, list))]
        if not boxes:
            return
        level = [item for box in boxes for item in box]
    raise InputError(f"Les données ont plus de {limits.NESTING} niveaux imbriqués.", "too_deep")


def load_position(data: Json) -> tuple[AnyGame, Position]:
    """The game that a position names, and the checked position."""
    if not isinstance(data, dict):
        raise InputError("Position invalide : il faut un objet entre accolades.")
    if not isinstance(key := data.get("game"), str):
        raise InputError(f"Position invalide : « game » doit nommer le jeu ({listed(GAMES, 'ou')}).", "unknown_game")
    game = game_named(storable(key))
    check_nesting(data)
    text = json.dumps(data, ensure_ascii=False, default=str, skipkeys=True)
    return game, _recent(game, text) if len(text) <= _LARGEST_KEPT else game.load(_composed(data, text))


@lru_cache(maxsize=32)
def _recent(game: AnyGame, text: str) -> Position:
    """Every player's check brings the same position, which is never changed in place."""
    position: Position = game.load(_composed(json.loads(text), text))
    return position


def _composed(data: Json, text: str) -> Json:
    """Names with their accents in one piece, as they are when a position is read from a file. `text` is the JSON."""
    if unicodedata.is_normalized("NFC", text) and "\\u0000" not in text and not _UNSTORABLE.search(text):
        return data
    composed: Json = each_text(data, lambda text: unicodedata.normalize("NFC", storable(text)))
    return composed
