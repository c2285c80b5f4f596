"""A short cut for the commonest post: nothing but legal orders in the rules' own format, with exact names.

It gives what the full reader would, ten times faster, and gives up at the first line that is anything else.
"""

import re
from functools import lru_cache

from nlgm.games.diplomacy.board import WarBoard
from nlgm.games.diplomacy.legality import fault
from nlgm.games.diplomacy.orders import Convoy, Hold, Move, Support
from nlgm.games.diplomacy.position import WarPosition
from nlgm.games.diplomacy.routes import landing
from nlgm.games.diplomacy.wording import COASTS
from nlgm.resolver.findings import Proposal

_LINE = re.compile(
    r"(?:GA|A|F) (?P<unit>.{1,60}?) (?:reste sur place|tient"
    r"|(?:va à|-) (?P<to>.{1,60}?)(?P<shipped> par convoi)?"
    r"|(?P<help>soutient|S|C) (?:GA|A|F) (?P<of>.{1,60}?)"
    r"(?: (?:qui va à|-) (?P<goal>.{1,60})|(?P<still> qui reste sur place| tient))?)"
)
_Formal = Hold | Move | Support | Convoy


def read_formal(position: WarPosition, author: str, text: str) -> list[Proposal] | None:
    """For an author with no earlier order. None leaves the post to the full reader."""
    spots = _spots(position.board)
    proposals: list[Proposal] = []
    orders: dict[str, _Formal] = {}
    unsaid: set[str] = set()
    start = 0
    for line in text.split("\n"):
        match = _LINE.fullmatch(line)
        order = _order(match, spots) if match else None
        if order is None or order.unit in orders or fault(position, author, (), order):
            return None
        if isinstance(order, Move) and (spot := landing(position, order.unit, order.to)) != order.to:
            order = order.model_copy(update={"to": spot})
        if match and isinstance(order, Support) and not (order.to or match["still"]):
            unsaid.add(order.of)
        orders[order.unit] = order
        proposals.append(Proposal((start, start + len(line)), order))
        start += len(line) + 1
    moves = [order for order in orders.values() if isinstance(order, Move)]
    astir = {place for move in moves for place in (move.unit, position.board.province(move.to))}
    return proposals if unsaid.isdisjoint(astir) else None


def _order(match: re.Match[str], spots: dict[str, str]) -> _Formal | None:
    named = {role: spots.get(name) for role in ("unit", "to", "of", "goal") if (name := match[role])}
    if None in named.values() or any("/" in str(spot) for role, spot in named.items() if role != "to"):
        return None
    unit, to, of, goal = (named.get(role) or "" for role in ("unit", "to", "of", "goal"))
    if match["help"] == "C":
        return Convoy(unit=unit, of=of, to=goal) if goal else None
    if of:
        return Support(unit=unit, of=of, to=goal or None) if goal != of else None
    return Move(unit=unit, to=to, via_convoy=bool(match["shipped"])) if to else Hold(unit=unit)


@lru_cache(maxsize=16)
def _spots(board: WarBoard) -> dict[str, str]:
    spots = {board.name_of(key): key for key in board.territories}
    for key, land in board.territories.items():
        spots |= {f"{board.name_of(key)} ({COASTS[coast]})": f"{key}/{coast}" for coast in land.coasts}
    return spots
