"""The stateless calls as Python functions. They give the same JSON as the routes."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict
from typing import Any

from pydantic import TypeAdapter

from nlgm.models import validate
from nlgm.posts import Post
from nlgm.referee import stateless
from nlgm.referee.answers import Answer
from nlgm.referee.shapes import ReadingJson, SeededAdjudicationJson

Posts = str | Sequence[Post | Mapping[str, Any]]
Answers = Sequence[Answer | Mapping[str, Any]]

_BODY = TypeAdapter(stateless.CallBody)


def parse(position: Mapping[str, Any], posts: Posts, *, answers: Answers = ()) -> ReadingJson:
    """Read `posts` (oldest first, or one string holding a thread) against a position.

    Raises `InputError` for input that cannot be used.
    """
    return stateless.parse(_body(position, posts, answers=answers))


def adjudicate(
    position: Mapping[str, Any],
    posts: Posts,
    *,
    answers: Answers = (),
    seed: str | int | None = None,
    force: bool = False,
) -> SeededAdjudicationJson:
    """Read `posts` and resolve the step. `seed` fixes the dice.

    Raises `PendingQuestionsError` while a question is open, unless `force`, which drops the doubtful lines.
    """
    return stateless.adjudicate(_body(position, posts, answers=answers, seed=seed, force=force))


def _body(position: Mapping[str, Any], posts: object, **rest: object) -> stateless.CallBody:
    if isinstance(posts, Sequence) and not isinstance(posts, str | bytes):
        posts = [asdict(post) if isinstance(post, Post) else post for post in posts]
    source = {"thread" if isinstance(posts, str) else "posts": posts}
    return validate(_BODY, {"position": position, **source, **rest}, "Appel invalide")
