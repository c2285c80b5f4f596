"""The position as one author's reader needs it."""

from functools import cached_property

from nlgm.games.diplomacy.orders import AnyOrder, Disband, Hold, Move, Retreat, Support
from nlgm.games.diplomacy.position import WarPosition
from nlgm.games.diplomacy.rules.routes import can_reach, destinations, landing


class Ground:
    def __init__(self, position: WarPosition, author: str) -> None:
        self.position = position
        self.power = position.players.get(author, "")
        self.orderable = [unit.at for unit in position.orderable(self.power)]
        """The author's units that take an order in this step."""
        self.mine = frozenset(unit.at for unit in position.units_of(self.power)).union(self.orderable)
        if author not in position.players:
            # The MJ only orders the retreats of powers that nobody plays.
            self.orderable = [at for at, unit in position.retreating.items() if unit.power not in position.player_of]
            self.mine = frozenset(self.orderable)

    @cached_property
    def at_hand(self) -> frozenset[str]:
        """The author's units and centres, and what lies within two borders of a unit."""
        lands = self.position.board.territories
        near = {other for unit in self.mine for other in lands[unit].borders}
        return frozenset((*self.mine, *near, *self.position.centres.get(self.power, ()))) | {
            far for other in near for far in lands[other].borders if far in self.position.standing
        }

    def reaches(self, unit: str, place: str) -> bool:
        found = self.position.subject(unit)
        return bool(found and place in self.position.board.territories and can_reach(self.position, found, place))

    def move(self, unit: str, to: str, *, shipped: bool = False) -> AnyOrder:
        """Any wording of a move is a retreat for a dislodged unit."""
        to = landing(self.position, unit, to)
        if unit in self.position.retreating:
            return Retreat(unit=unit, to=to)
        return Move(unit=unit, to=to, via_convoy=shipped and self.position.naval)

    def moves(self, unit: str) -> list[AnyOrder]:
        found = self.position.subject(unit)
        if found is None or self.position.phase == "adjustment":
            return []
        spots = self.position.exits(found) if unit in self.position.retreating else destinations(self.position, found)
        return [self.move(unit, spot) for spot in spots]

    def options(self, unit: str) -> list[AnyOrder]:
        """What a question about this unit can offer when nothing more is known."""
        if self.position.phase == "movement":
            return [Hold(unit=unit), *self.moves(unit)]
        return [*self.moves(unit), Disband(unit=unit)]

    def supports(self, unit: str) -> list[AnyOrder]:
        return [Support(unit=unit, of=other) for other in self.orderable if self.reaches(unit, other)]
