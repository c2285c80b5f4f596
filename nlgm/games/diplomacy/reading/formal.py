"""A short cut for the commonest post: nothing but orders in the rules' own format, with exact names.

It gives what the full reader would, ten times faster, and gives up at the first line that is anything else.
"""

import re
from collections.abc import Callable
from functools import lru_cache

from nlgm.french import quoted
from nlgm.games.diplomacy.board import WarBoard
from nlgm.games.diplomacy.orders import Convoy, Hold, Move, Support, unit_slot
from nlgm.games.diplomacy.position import WarPosition
from nlgm.games.diplomacy.reading.supports import WHICH_SUPPORT
from nlgm.games.diplomacy.rules.legality import fault
from nlgm.games.diplomacy.rules.routes import landing
from nlgm.games.diplomacy.telling.words import COASTS
from nlgm.posts import Span
from nlgm.resolver.findings import Doubt, Finding, Proposal

_WORDS_OF_A_LINE = re.compile(r"\S(?:.*\S)?")
_LINE = re.compile(
    r"(?:GA|A|F) (?P<unit>.{1,60}?) (?:reste sur place|tient"
    r"|(?:va à|-) (?P<to>.{1,60}?)(?P<shipped> par convoi)?"
    r"|(?P<help>soutient|S|C) (?:GA|A|F) (?P<of>.{1,60}?)"
    r"(?: (?:qui va à|-) (?P<goal>.{1,60})|(?P<still> qui reste sur place| tient))?)"
)
_LONGEST_LINE = 250
_Formal = Hold | Move | Support | Convoy
_PLAIN_FAULTS = ("not_adjacent", "support_out_of_reach", "supported_move_impossible")
"""An order that breaks one of these rules is still read as it is written, for the draft to refuse."""


def read_formal(position: WarPosition, author: str, text: str) -> list[Finding] | None:
    """For an author with no earlier order. None leaves the post to the full reader."""
    written = _reader_of_lines(position.board)
    lines: dict[str, tuple[Span, _Formal, bool]] = {}
    for line in _WORDS_OF_A_LINE.finditer(text):
        words = line[0].removesuffix(".")
        order, whole = written(words) if len(words) < _LONGEST_LINE else (None, False)
        if order is None or order.unit in lines:
            return None
        if order.type == "move" and (spot := landing(position, order.unit, order.to)) != order.to:
            order = order.changed(to=spot)
        if (found := fault(position, author, (), order)) and found.code not in _PLAIN_FAULTS:
            return None
        lines[order.unit] = (line.start(), line.start() + len(words)), order, whole
    moves = {unit: position.board.province(order.to) for unit, (_, order, _) in lines.items() if order.type == "move"}
    findings: list[Finding] = []
    for span, order, whole in lines.values():
        if order.type == "support" and not whole and (others := _other_aims(position, order, moves)):
            choices = [each for each in (*others, order) if not fault(position, author, (), each)]
            message = f"{quoted(text[span[0] : span[1]])} : {WHICH_SUPPORT}"
            findings.append(Doubt(span, "which_support", message, choices, unit_slot(order.unit)))
        else:
            findings.append(Proposal(span, order))
    return findings or None


def _other_aims(position: WarPosition, order: Support, moves: dict[str, str]) -> list[Support]:
    """A support that says no more may be for the move of the unit named, or for the author's attack on it."""
    if order.of in moves:
        return [order.changed(to=moves[order.of])]
    if position.standing[order.of].power == position.standing[order.unit].power:
        return []
    return [order.changed(of=mover, to=target) for mover, target in moves.items() if target == order.of]


@lru_cache(maxsize=16)
def _reader_of_lines(board: WarBoard) -> Callable[[str], tuple[_Formal | None, bool]]:
    """It gives a line's order, and whether a support says all that it is for. The same lines come back every turn."""
    spots = _spots(board)

    @lru_cache(maxsize=2_000)
    def read(line: str) -> tuple[_Formal | None, bool]:
        match = _LINE.fullmatch(line)
        return (_order(match, spots), bool(match["goal"] or match["still"])) if match else (None, False)

    return read


def _order(match: re.Match[str], spots: dict[str, str]) -> _Formal | None:
    try:
        unit, to, of, goal = [name and spots[name] for name in match.group("unit", "to", "of", "goal")]
    except KeyError:
        return None
    if "/" in f"{unit}{of}{goal}":
        return None
    if to:
        return Move(unit=unit, to=to, via_convoy=bool(match["shipped"]))
    if match["help"] == "C":
        return Convoy(unit=unit, of=of, to=goal) if goal else None
    if of:
        return Support(unit=unit, of=of, to=goal) if goal != of else None
    return Hold(unit=unit)


def _spots(board: WarBoard) -> dict[str, str]:
    spots = {board.name_of(key): key for key in board.territories}
    for key, land in board.territories.items():
        spots |= {f"{board.name_of(key)} ({COASTS[coast]})": f"{key}/{coast}" for coast in land.coasts}
    return spots
