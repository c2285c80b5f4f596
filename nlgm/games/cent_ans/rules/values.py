"""What leaders and forces are worth: military values, naval bonuses, demoralisation levels and the odds of escape."""

import math
from fractions import Fraction
from itertools import product
from typing import Literal

from nlgm.games.cent_ans.position import Campaign, Force
from nlgm.games.cent_ans.terms import ENGLAND, FRANCE, GUESCLIN, JEANNE, VIENNE, Side

Use = Literal["battle", "evasion", "siege", "op"]
_SMALL_FORCE = 5
_LAST_YEAR_OF_ENGLISH_SEAS = 1371


def military(war: Campaign, leader: str, force: Force, use: Use) -> int | None:
    """C7 and C23. None when the MJ has not given it."""
    if leader != GUESCLIN or not war.options.guesclin:
        return war.leaders[leader].military
    if use in ("siege", "op"):
        return 2
    return 3 if force.sp <= _SMALL_FORCE or (use == "evasion" and war.options.guesclin_always_evades) else 1


def best_leader(war: Campaign, force: Force, use: Use) -> str | None:
    return max(force.leaders, key=lambda leader: military(war, leader, force, use) or 0, default=None)


def is_too_proud(war: Campaign, force: Force) -> bool:
    """C23: feudal chevalerie does not evade."""
    led = GUESCLIN in force.leaders and (war.options.guesclin_always_evades or force.sp <= _SMALL_FORCE)
    return force.side == FRANCE and force.knights > 0 and not war.centralised and not led


def naval_edge(war: Campaign, french: Force | None = None) -> Side | None:
    """C8 and C10: the side that has +1 at sea, in a battle of this French fleet if one is given."""
    if not war.options.vienne:
        return None
    if war.present(VIENNE):
        absent = war.options.vienne_must_be_present and french is not None and VIENNE not in french.leaders
        return None if absent else FRANCE
    to_come = VIENNE not in war.leaders or war.leaders[VIENNE].status == "waiting"
    return ENGLAND if to_come and war.year <= _LAST_YEAR_OF_ENGLISH_SEAS else None


def has_jeanne(war: Campaign, force: Force | None) -> bool:
    return war.options.jeanne and force is not None and JEANNE in force.leaders


def demoralisation(war: Campaign, force: Force, foe: Force, lost: int = 0) -> int:
    """C4 and C5: the losses at which a force breaks, from its strength before it `lost` any."""
    share = Fraction(1, 3)
    if has_jeanne(war, force):
        share = Fraction(1, 2)
    elif has_jeanne(war, foe) and war.jeanne_victorious:
        share = Fraction(1, 4)
    level = share * (force.sp + lost)
    return max(1, math.ceil(level) if war.options.levels_round_up else math.floor(level))


def escapes(dice: tuple[int, ...], tp: int) -> bool:
    """C31 and C32."""
    return sum(dice) > 4 and sum(dice) + tp // 2 >= 10


def escape_chances(tp: int) -> int:
    """Out of 36."""
    return sum(escapes(dice, tp) for dice in product(range(1, 7), repeat=2))
