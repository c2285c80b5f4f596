"""Free rolls, which any player or the MJ may ask for in any game. Games never see them."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Literal

from pydantic import Field

from nlgm import limits
from nlgm.french import de
from nlgm.games.dice import Dice
from nlgm.models import Order
from nlgm.resolver.verdicts import Accepted, Choice, Reading, Refusal

MAX_MODIFIER = 1_000


class FreeRoll(Order):
    type: Literal["roll"] = "roll"
    dice: int = Field(title="Nombre de dés", ge=1, le=limits.DICE)
    sides: int = Field(title="Faces", ge=2, le=limits.SIDES)
    modifier: int = Field(0, title="Modificateur", ge=-MAX_MODIFIER, le=MAX_MODIFIER)

    @property
    def notation(self) -> str:
        return f"{self.dice}d{self.sides}" + (f"{self.modifier:+}" if self.modifier else "")

    @property
    def canonical(self) -> str:
        return f"Je lance {self.notation}"


class RollRules:
    """What a `Draft` needs to hold an author's free rolls."""

    def admit(self, position: object, author: str, earlier: Sequence[FreeRoll], order: FreeRoll) -> Refusal | None:
        if len(earlier) < limits.ROLLS:
            return None
        return Refusal("too_many_rolls", f"Chacun a droit à {limits.ROLLS} jets libres par tour, pas plus.")

    def canonical(self, position: object, order: FreeRoll) -> str:
        return order.canonical

    def slot(self, order: FreeRoll) -> None:
        return None


def game_orders(orders: Iterable[Accepted]) -> list[Accepted]:
    """The orders that a game may be shown."""
    return [given for given in orders if not isinstance(given.order, FreeRoll)]


def without_rolls(reading: Reading) -> Reading:
    """The reading that a game may be shown. A refused or doubtful roll stays, as words only."""

    def kept(choice: Choice | None) -> Choice | None:
        return None if choice and isinstance(choice.order, FreeRoll) else choice

    return replace(
        reading,
        orders=game_orders(reading.orders),
        questions=[replace(asked, choices=tuple(filter(kept, asked.choices))) for asked in reading.questions],
        rejected=[replace(refused, understood=kept(refused.understood)) for refused in reading.rejected],
    )


def roll_free(orders: Iterable[Accepted], dice: Dice) -> list[str]:
    """Roll what was asked for, in public, and tell each result in a line."""
    lines = []
    for given in orders:
        if isinstance(wanted := given.order, FreeRoll):
            purpose = f"Jet libre {de(given.author)}"
            faces = dice.roll(purpose, wanted.sides, wanted.dice)
            total = f" (total : {sum(faces) + wanted.modifier})" if wanted.dice > 1 or wanted.modifier else ""
            lines.append(f"{purpose} ({wanted.notation}) : {', '.join(map(str, faces))}{total}")
    return lines
