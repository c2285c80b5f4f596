"""Ways across the map: chains of fleets, and where a unit can go."""

from collections.abc import Collection

from nlgm.games.diplomacy.board import Unit, WarBoard
from nlgm.games.diplomacy.position import WarPosition


def _chained(board: WarBoard, shore: str, fleets: Collection[str], stop_at: str | None = None) -> set[str]:
    """The fleets that a chain from this shore reaches. It goes no further than those that touch `stop_at`."""
    reached: set[str] = set()
    frontier, lands = [shore], board.territories
    while frontier:
        for sea in lands[frontier.pop()].borders:
            if sea in fleets and sea not in reached:
                reached.add(sea)
                if stop_at is None or stop_at not in lands[sea].borders:
                    frontier.append(sea)
    return reached


def ferries(board: WarBoard, origin: str, target: str, fleets: Collection[str]) -> bool:
    """Whether these fleets make a chain from one shore to the other."""
    return any(board.touch(sea, target) for sea in _chained(board, origin, fleets, target))


def links(position: WarPosition, origin: str, target: str) -> set[str]:
    """The fleets at sea that could be of use to a convoy between two shores."""
    board, fleets = position.board, position.fleets_at_sea
    return _chained(board, origin, fleets, target) & _chained(board, target, fleets, origin)


def can_sail(position: WarPosition, unit: Unit, target: str) -> bool:
    """Whether the fleets now at sea, whoever owns them, could carry this unit there."""
    board = position.board
    ashore = unit.kind == "A" and target != unit.at and target not in board.seas and bool(board.berths(target))
    return ashore and ferries(board, unit.at, target, position.fleets_at_sea)


def can_reach(position: WarPosition, unit: Unit, target: str) -> bool:
    """Whether a unit could move to this province, by itself or by convoy."""
    return bool(position.board.landings(unit, target)) or can_sail(position, unit, target)


def landing(position: WarPosition, unit: str, target: str) -> str:
    """The target with its coast, when the unit can reach just one of two."""
    found, land = position.subject(unit), position.board.territories.get(target)
    spots = position.board.landings(found, target) if found and land and land.coasts else []
    return spots[0] if len(spots) == 1 else target


def destinations(position: WarPosition, unit: Unit) -> list[str]:
    """Every spot that a unit can be ordered to: its neighbours, then the shores that a convoy could reach."""
    board = position.board
    seas = _chained(board, unit.at, position.fleets_at_sea) if unit.kind == "A" else ()
    shores = {shore for sea in seas for shore in board.territories[sea].borders if board.berths(shore)}
    return list(dict.fromkeys((*board.steps(unit), *sorted(shores - board.seas - {unit.at}))))
