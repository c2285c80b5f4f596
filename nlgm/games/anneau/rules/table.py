"""The position as a step changes it, with the events so far."""

from collections import Counter
from typing import Any, TypeVar

from nlgm.games.anneau import land
from nlgm.games.anneau.events import Event, Force, RefusedError, require
from nlgm.games.anneau.orders import Action, Rolled
from nlgm.games.anneau.position import Army, War
from nlgm.games.anneau.terms import FREE, GRANTED, WILL, Face, Side, enemy, side_of
from nlgm.games.dice import Dice, DiceNeededError

T = TypeVar("T")
_DOUBLE: Face = "Armée/Mobilisation"


class UndeclaredError(Exception):
    """The order reaches a region of which too little is known."""

    def __init__(self, region: str) -> None:
        super().__init__(region)
        self.region = region


def without(items: tuple[T, ...], item: T) -> tuple[T, ...]:
    """Less the first occurrence, if there is one."""
    index = items.index(item) if item in items else len(items)
    return items[:index] + items[index + 1 :]


class Table:
    def __init__(self, war: War, dice: Dice | None) -> None:
        self.war = war
        self.events: list[Event] = []
        self.report: Rolled | None = None
        """What the players say that they rolled, for the next roll to use."""
        self._dice = dice

    def tell(self, event: Event) -> None:
        self.events.append(event)

    def set(self, **changes: Any) -> None:
        self.war = self.war.changed(**changes)

    def edit(self, part: str, **changes: Any) -> None:
        """Change fields of the `fellowship`, the `hunt`, the `battle` or `lords`."""
        self.set(**{part: getattr(self.war, part).changed(**changes)})

    def camp(self, side: Side, **changes: Any) -> None:
        self.edit("free" if side == FREE else "shadow", **changes)

    def roll(self, purpose: str, count: int = 1, sides: int = 6) -> tuple[int, ...]:
        if self.report:
            numbers, self.report = self.report.numbers, None
            return numbers
        if not count:
            return ()
        if self._dice is None:
            raise DiceNeededError
        return self._dice.roll(f"Tour {self.war.turn}, {purpose}", sides, count)

    def win(self, side: Side, reason: str) -> None:
        if self.war.winner is None:
            self.set(winner=side, hunt=None, battle=None, ongoing=None, held=None, played=(), ruled=False)
            self.tell(Event("victory", side, reason))

    # Action dice

    def spend(self, side: Side, order: Action, *fitting: Face) -> Face:
        """Use the die that the order names, else the first that fits, and hand the turn over."""
        pool = self.war.camp(side).dice
        usable = [face for kind in fitting for face in (kind, *[_DOUBLE] * (kind in ("Armée", "Mobilisation")))]
        at_hand = [face for face in (GRANTED, *usable, WILL) if face in pool]
        die = order.die
        if die in ("Armée", "Mobilisation") and die in fitting and die not in pool and _DOUBLE in pool:
            die = _DOUBLE
        if die is not None and die not in at_hand:
            instead = order.changed(die=at_hand[0]) if at_hand else None
            code = "wrong_die" if die in pool else "no_such_die"
            raise RefusedError(Event(code, side, name=die, names=fitting if die in pool else pool, order=instead))
        require(at_hand, Event("no_fitting_die", side, names=fitting))
        die = die or at_hand[0]
        self.camp(side, dice=without(pool, die), last_die=die)
        self.set(to_act=enemy(side))
        self.tell(Event("die_spent", side, name=die))
        return die

    # Regions and figures

    def reach(self, name: str) -> None:
        """The region must be on the map or, with no map, have been described."""
        chart = land.board(self.war)
        if chart:
            require(name in chart.territories, Event("unknown_region", name=name))
            require(name in chart.graph, Event("impassable", region=name))
        elif name not in self.war.regions:
            raise UndeclaredError(name)

    def survey(self, name: str, *, always: bool = False) -> None:
        """Troops are about to count here: a settlement's must be declared first, open country is taken as empty."""
        self.reach(name)
        if name in self.war.undeclared:
            if always or land.region(self.war, name).settlement:
                raise UndeclaredError(name)
            self.set(undeclared=without(self.war.undeclared, name))

    def shift(self, name: str, *, add: Force | None = None, remove: Force | None = None) -> None:
        here = land.force_of(army for army in self.war.armies if army.region == name)
        figures = here + (add or Counter()) - (remove or Counter())
        require(max(figures.values(), default=0) < 100, Event("overstacked", region=name))
        others = [army for army in self.war.armies if army.region != name]
        placed = [Army(region=name, **dict(contingent)) for contingent in land.contingents(figures)]
        self.set(armies=tuple(sorted([*others, *placed], key=lambda army: (side_of(army.nation), army.region))))

    def march(self, origin: str, to: str, figures: Force, characters: tuple[str, ...]) -> None:
        self.shift(origin, remove=figures)
        self.shift(to, add=figures)
        self.set(characters=self.war.characters | dict.fromkeys(characters, to))
