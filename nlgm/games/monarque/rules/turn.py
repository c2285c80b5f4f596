"""What the rules share while one step is resolved."""

from dataclasses import dataclass, field

from nlgm.games.dice import Dice
from nlgm.games.monarque import orders as o
from nlgm.games.monarque.rules.arbiter import Arbiter
from nlgm.games.monarque.world import World


@dataclass(slots=True)
class Turn:
    world: World
    dice: Dice
    mj: Arbiter
    entries: list[tuple[str, str]] = field(default_factory=list)
    """Who entered which territory, in order."""
    exchanges: list[tuple[str, o.Exchange]] = field(default_factory=list)
    settlements: list[tuple[str, o.Settle]] = field(default_factory=list)
    alliance_names: dict[str, str] = field(default_factory=dict)

    def succeeds(self, purpose: str, chance: int, seen_by: list[str], sides: int = 100) -> bool:
        """A hidden roll, won at or under the chance."""
        return self.dice.roll(purpose, sides, seen_by=seen_by)[0] <= chance
