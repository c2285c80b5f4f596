"""What happens in a step, with the reasons. The narration puts it into French."""

from dataclasses import dataclass
from typing import Literal, NamedTuple, get_args

from nlgm.games.diplomacy.board import Unit
from nlgm.games.diplomacy.orders import AnyOrder
from nlgm.games.diplomacy.position import Phase
from nlgm.games.diplomacy.rules.legality import Fault

Success = Literal["held", "repelled", "moved", "won", "outweighed", "supported", "convoyed", "done"]
Failure = Literal[
    "overrun",
    "bounced",
    "outnumbered",
    "resisted",
    "head_to_head",
    "forced_standoff",
    "own_unit",
    "no_convoy",
    "convoy_broken",
    "paradox",
    "cut",
    "unmatched",
    "supported_moves",
    "against_own",
    "retreats_collide",
]
Default = Literal["no_order", "only_exit", "nearest_home", "no_retreat", "farthest", "no_centre"]
SUCCESSES = frozenset(get_args(Success))


class Acted(NamedTuple):
    """What a unit did. `default` says why the rules chose its order; `other` is whoever decided the result.

    `forces` are this unit's, then the other's. `discounted` says that the defender's own supports did not count.
    """

    phase: Phase
    unit: Unit
    order: AnyOrder
    result: Success | Failure
    other: Unit | None = None
    forces: tuple[int, int] | None = None
    default: Default | None = None
    discounted: bool = False

    @property
    def power(self) -> str:
        return self.unit.power

    @property
    def success(self) -> bool:
        return self.result in SUCCESSES


@dataclass(frozen=True, slots=True)
class Voided:
    """An order that could not be played."""

    power: str
    order: AnyOrder
    fault: Fault


@dataclass(frozen=True, slots=True)
class Dislodged:
    """`forces` are the attacker's, then this unit's."""

    unit: Unit
    by: Unit
    forces: tuple[int, int]
    convoyed: bool = False


@dataclass(frozen=True, slots=True)
class Trapped:
    """A dislodged unit with no exit is destroyed."""

    unit: Unit


@dataclass(frozen=True, slots=True)
class Captured:
    power: str
    centre: str
    previous: str | None


@dataclass(frozen=True, slots=True)
class Waived:
    """Builds that a power had a right to and did not get."""

    power: str
    builds: int
    reason: Literal["not_ordered", "no_site"]


@dataclass(frozen=True, slots=True)
class Left:
    """A power goes out of the game. With `stays`, its units remain and hold."""

    power: str
    reason: Literal["resigned", "no_home", "no_centre", "unplayed"]
    stays: bool = False


@dataclass(frozen=True, slots=True)
class Voted:
    """Some players, but not all, voted for a draw."""

    powers: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Ended:
    winners: tuple[str, ...]
    reason: Literal["last_standing", "centres", "draw", "nobody_left"]


Event = Acted | Voided | Dislodged | Trapped | Captured | Waived | Left | Voted | Ended
