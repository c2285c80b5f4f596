"""The open turn from a player's seat: what they sent, what they are writing, and whose move it is."""

from collections.abc import Sequence
from dataclasses import dataclass

from nlgm.games.base import Awaited
from nlgm.posts import Post
from nlgm.referee.stored.access import Access
from nlgm.referee.stored.log import History
from nlgm.referee.stored.orders import Orders, last_submission, shown, trial
from nlgm.referee.stored.turn import OpenTurn


@dataclass(frozen=True, slots=True)
class Floor:
    """What is `expected` of the player, and the `others` who may speak, as far as the player may know."""

    expected: Sequence[Awaited]
    others: Sequence[str]


@dataclass(frozen=True, slots=True)
class Seat:
    """`sent` is the post that the player's box edits, which was sent under the id `sent_as`."""

    orders: Orders
    floor: Floor
    sent: History | None
    sent_as: str | None

    @property
    def text(self) -> str:
        return self.sent.versions[-1].text if self.sent and not self.sent.versions[-1].withdrawn else ""


@dataclass(frozen=True, slots=True)
class Sketch:
    """The turn if `post` were sent. `then` is who would speak next, when the post is known to change that."""

    post: Post
    orders: Orders
    warning: str | None
    then: Floor | None


def seat(access: Access) -> Seat:
    sitting = access.read("player")
    turn = OpenTurn(sitting, sitting.player)
    sent = last_submission(turn)
    return Seat(shown(turn), _floor(turn), *((sent.history(), sent.versions[-1].post.id) if sent else (None, None)))


def sketch(access: Access, text: str, turn: int | None = None) -> Sketch:
    """Nothing is stored."""
    sitting = access.read("player")
    tried = trial(sitting, text, turn=turn)
    then = _floor(tried.turn) if tried.turn.foreseen else None
    moved = then is not None and then != _floor(trial(sitting, "").turn)
    return Sketch(tried.post, shown(tried.turn), tried.warning, then if moved else None)


def _floor(turn: OpenTurn) -> Floor:
    awaited = turn.sitting.game.step(turn.foreseen or turn.sitting.position).awaited
    others = (one.author for one in awaited if one.author != turn.player and not one.secret)
    return Floor([one for one in awaited if one.author == turn.player], list(dict.fromkeys(others)))
