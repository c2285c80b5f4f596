"""From the outcome of a game to its score, and from four scores to a team's (T8, T9, T28, T32, T33)."""

import math
from collections.abc import Iterable, Sequence
from fractions import Fraction
from itertools import product

from nlgm.games.tournoi.options import Options, Scenario
from nlgm.games.tournoi.orders import Margin
from nlgm.games.tournoi.position import TEAM_SIZE, Ending, Objective, Rank, Score

RANKS: tuple[Rank, ...] = ("primary", "secondary", "tertiary")
OBJECTIVES: tuple[Objective, ...] = ("control", "rout", "massacre")
OPPOSITE: dict[Ending, Ending] = {"win": "loss", "draw": "draw", "loss": "win"}
WORTH = (10, 6, 4)
SHARE: dict[Ending, float] = {"win": 1, "draw": 0.5, "loss": 0.25}
LEVELS: dict[Margin | None, Score] = {"massacre": (20, 5), "major": (17, 6.5), "minor": (13, 8.5), None: (10, 10)}
LEAST_GAPS: dict[Scenario, dict[Margin, int]] = {
    "snots": {"massacre": 8, "major": 4, "minor": 1},
    "battle_line": {"massacre": 1250, "major": 625, "minor": 100},
}
FIRST_LAST_TURN = 5
ENDS_ON = (5, 3)
"""The least face that ends a game of snots after turn 5, then after turn 6."""


def ranked(die: int, options: Options) -> tuple[Objective, ...]:
    """The primary, secondary and tertiary objectives."""
    names: list[Objective] = ["control", "rout"] if options.capture == "control" else ["rout", "control"]
    names.append("massacre")
    first = names.pop((die - 1) // 2)
    return (first, *(names if die % 2 else reversed(names)))


def objectives_score(endings: Sequence[Ending]) -> Score:
    """`endings` are one player's, primary first. The two scores do not add up to a constant (TG4)."""
    own = sum(worth * SHARE[ending] for worth, ending in zip(WORTH, endings, strict=True))
    return own, sum(worth * SHARE[OPPOSITE[ending]] for worth, ending in zip(WORTH, endings, strict=True))


def ending_of(gap: float, lead: int = 1) -> Ending:
    return "draw" if abs(gap) < lead else "win" if gap > 0 else "loss"


def margin_of(scenario: Scenario, gap: int) -> Margin | None:
    return next((margin for margin, least in LEAST_GAPS[scenario].items() if abs(gap) >= least), None)


def level_score(ending: Ending, margin: Margin | None) -> Score:
    winner, loser = LEVELS[None if ending == "draw" else margin]
    return (loser, winner) if ending == "loss" else (winner, loser)


def gap_score(scenario: Scenario, gap: int) -> Score:
    return level_score(ending_of(gap), margin_of(scenario, gap))


def possible_scores(scenario: Scenario) -> set[Score]:
    if scenario == "objectives":
        return {objectives_score(endings) for endings in product(SHARE, repeat=len(RANKS))}
    return {level_score(ending, margin) for ending in SHARE for margin in LEVELS}


def team_points(scores: Iterable[float], options: Options) -> int:
    mean = sum(map(Fraction, scores), Fraction()) / TEAM_SIZE
    if options.halves == "even":
        return round(mean)
    return math.floor(mean + Fraction(1, 2)) if options.halves == "up" else math.ceil(mean - Fraction(1, 2))


def last_turn(end_rolls: Sequence[int]) -> int | None:
    """The turn on which a game of snots ends, or None while another roll is due."""
    for index, (die, least) in enumerate(zip(end_rolls, ENDS_ON, strict=False)):
        if die >= least:
            return FIRST_LAST_TURN + index
    return FIRST_LAST_TURN + len(ENDS_ON) if len(end_rolls) == len(ENDS_ON) else None
