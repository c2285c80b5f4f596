"""Single orders, a game's own or a free roll: from JSON, from typed French, and back to French."""

from collections.abc import Iterator, Mapping, Sequence

from nlgm.errors import InputError
from nlgm.french import quoted
from nlgm.games.base import AnyGame, Position
from nlgm.models import Order, validate
from nlgm.posts import Post
from nlgm.referee.intake import checked_posts
from nlgm.referee.roll_requests import own_rolls, split_rolls
from nlgm.referee.rolls import FreeRoll
from nlgm.resolver.findings import Breach, Context, Doubt, Finding, Proposal


def load_order(game: AnyGame, data: object) -> Order:
    if isinstance(data, dict) and data.get("type") == "roll":
        return validate(FreeRoll, data, "Jet de dés invalide")
    order: Order = game.load_order(data)
    return order


def canonical(game: AnyGame, position: Position, order: Order) -> str:
    return order.canonical if isinstance(order, FreeRoll) else game.canonical(position, order)


def read_order(
    game: AnyGame,
    position: Position,
    author: str,
    text: str,
    *,
    earlier: Sequence[Order] = (),
    aliases: Mapping[str, str] | None = None,
) -> tuple[Order, ...]:
    """What the MJ typed in `author`'s name, after that author's `earlier` orders. Legality is not checked.

    Raises `InputError` unless all of it is plain: an answer cannot itself be doubtful.
    """
    standing = [order for order in earlier if not isinstance(order, FreeRoll)]
    context = Context(author, author == position.mj_name, standing, aliases or {})
    orders: list[Order] = []
    for finding in _findings(game, position, checked_posts([Post("", author, text)])[0], context):
        if isinstance(finding, Doubt | Breach):
            raise InputError(finding.message, "unclear_order")
        if isinstance(finding, Proposal):
            if finding.corrects and orders:
                raise InputError("Écrivez seulement l'ordre à jouer, sans correction.", "unclear_order")
            orders.append(finding.order)
    if not orders:
        raise InputError(f"Aucun ordre n'a été reconnu dans {quoted(text)}.", "unclear_order")
    return tuple(orders)


def _findings(game: AnyGame, position: Position, post: Post, context: Context) -> Iterator[Finding]:
    rest, rolls = split_rolls(post, lambda: own_rolls(game, position, post, context))
    for finding in game.read(position, rest, context):
        if isinstance(finding, Proposal):
            context.orders.append(finding.order)
        yield finding
    yield from rolls
