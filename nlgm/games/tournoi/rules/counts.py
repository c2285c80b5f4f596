"""What is left on a table, as points (T12, T14 to T18, T27, T29)."""

from dataclasses import dataclass
from typing import Literal

from nlgm.games.tournoi.options import Options
from nlgm.games.tournoi.position import Ending

CENTRAL_MARKERS = 4
CAMP_WORTH = 2
CONTROL_LEAD = 2
GENERAL_WORTH = 2
SMALL_UNIT_MODELS = 5
SNOTS = 6
SNOT_WORTH = 2
QUARTERS = 4
QUARTER_WORTH = 100


@dataclass(frozen=True, slots=True)
class Victim:
    """An enemy lost at the end of a game. `expendable` is one of the units that T18 lists."""

    kind: Literal["unit", "character", "general", "expendable"] = "unit"
    models: int = 1
    core: bool = False
    banner: bool = False
    cost: int | None = None
    fleeing: bool = False


def marker_points(central: int, *, enemy_camp: bool) -> int:
    """One's own camp marker is worth nothing."""
    return central + CAMP_WORTH * enemy_camp


def markers_fit(points: tuple[int, int]) -> bool:
    """Whether the six markers can give these two totals."""
    return sum(total - CAMP_WORTH if total >= CAMP_WORTH else total for total in points) <= CENTRAL_MARKERS


def bravoure(banners: int, *, general: bool) -> int:
    """`banners` includes the Grande Bannière and those of fleeing units."""
    return banners + GENERAL_WORTH * general


def rout_ending(left: tuple[int, int], options: Options) -> Ending | None:
    """None when both armies broke: the counts do not say which did first."""
    own, theirs = (points <= options.breaks_at for points in left)
    if own and theirs:
        return None
    return "loss" if own else "win" if theirs else "draw"


def kill_points(victim: Victim, options: Options) -> int:
    if victim.kind == "expendable" or (victim.fleeing and not options.fleeing_destroyed):
        return 0
    cheap = victim.cost is not None and victim.cost < options.small_unit_cost
    if victim.kind == "unit" and cheap and victim.core and not victim.banner and victim.models >= SMALL_UNIT_MODELS:
        return 0
    return GENERAL_WORTH if victim.kind == "general" else 1


def snot_points(held: tuple[int, int], killed: tuple[int, int]) -> tuple[int, int]:
    """A snot killed scores for the other player."""
    return SNOT_WORTH * held[0] + killed[1], SNOT_WORTH * held[1] + killed[0]


def victory_totals(points: tuple[int, int], quarters: tuple[int, int]) -> tuple[int, int]:
    return points[0] + QUARTER_WORTH * quarters[0], points[1] + QUARTER_WORTH * quarters[1]
