"""The MJ's answers, as a caller who holds the whole game sends them."""

from collections.abc import Mapping, Sequence

from pydantic import Field, NonNegativeInt

from nlgm.errors import InputError
from nlgm.french import name_key, quoted
from nlgm.games.base import AnyGame, Position
from nlgm.models import Json, Model
from nlgm.posts import Post, Span
from nlgm.referee.intake import Label
from nlgm.referee.orders import load_order, read_order
from nlgm.referee.reading import speakers
from nlgm.resolver.verdicts import Amendment


class Answer(Model):
    """What some words of a post stand for: `orders`, an order typed as `text`, or with neither, no order at all.

    Copy `post`, `author` and `span` from the question. With no `post`, the answer adds orders or gives a ruling.
    """

    post: Label | None = None
    author: str | None = Field(None, description="Whose order it is; by default, the post's author's.")
    span: tuple[NonNegativeInt, NonNegativeInt] | None = Field(None, description="By default, the whole post.")
    orders: list[Json] = Field([], max_length=1_000)
    text: str | None = None
    overrule: bool = Field(False, description="Play it even if the rules refuse it.")


def amendments_from(
    game: AnyGame, position: Position, posts: Sequence[Post], answers: Sequence[Answer]
) -> list[Amendment]:
    if not answers:
        return []
    by_id = {post.id: post for post in posts}
    known = {name_key(position.mj_name): position.mj_name} | speakers(position)
    amendments = []
    for rank, answer in enumerate(answers, 1):
        try:
            amendments.append(_amendment(game, position, by_id, known, answer))
        except InputError as error:
            raise InputError(f"Réponse n° {rank} : {error.message}", "invalid_answer") from None
    return amendments


def _amendment(
    game: AnyGame, position: Position, posts: Mapping[str, Post], known: Mapping[str, str], answer: Answer
) -> Amendment:
    if answer.post is not None and answer.post not in posts:
        raise InputError(f"aucun message n'a pour id {quoted(answer.post)}.")
    post = None if answer.post is None else posts[answer.post]
    name = answer.author or (post.author if post else position.mj_name)
    author = known.get(name_key(name))
    if author is None and (answer.orders or answer.text):
        raise InputError(f"« author » doit nommer un joueur ou le MJ, et non {quoted(name)}.")
    orders = [load_order(game, data) for data in answer.orders]
    if author and answer.text:
        orders.extend(read_order(game, position, author, answer.text, earlier=orders))
    if post is None and not orders:
        raise InputError("sans « post », il faut « orders » ou « text ».")
    return Amendment(answer.post, author or name, _span(post, answer.span), tuple(orders), answer.overrule)


def _span(post: Post | None, span: Span | None) -> Span:
    if post is None:
        return (0, 0)
    start, end = span or (0, len(post.text))
    if not start <= end <= len(post.text):
        raise InputError(f"« span » sort du message {quoted(post.id)}.")
    return (start, end)
