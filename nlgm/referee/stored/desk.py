"""All that the MJ's desk shows of the open turn, from one reading of it."""

from collections.abc import Sequence
from dataclasses import dataclass

from nlgm.games.base import Awaited
from nlgm.referee.stored.access import Access
from nlgm.referee.stored.halle import Halle, halle_of
from nlgm.referee.stored.messages import Messages, messages_for
from nlgm.referee.stored.orders import Orders, shown
from nlgm.referee.stored.resolving import rulings_needed
from nlgm.referee.stored.turn import Line, OpenTurn


@dataclass(frozen=True, slots=True)
class Desk:
    halle: Halle
    orders: Orders
    messages: Messages
    rulings_needed: Sequence[Line]
    next_to_speak: Sequence[Awaited] | None
    """Who is awaited once the orders received are played, in a game that can tell."""


def desk(access: Access) -> Desk:
    sitting = access.read("mj")
    turn = OpenTurn(sitting)
    needed = [] if sitting.over else rulings_needed(turn)
    return Desk(halle_of(sitting, access.game_id), shown(turn), messages_for(turn), needed, _next_to_speak(turn))


def _next_to_speak(turn: OpenTurn) -> Sequence[Awaited] | None:
    """Orders that need dice cannot be foreseen, and leave the same people awaited."""
    game = turn.sitting.game
    then = game.step(turn.foreseen).awaited if turn.foreseen else None
    return None if then == game.step(turn.sitting.position).awaited else then
