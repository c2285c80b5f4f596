"""What each side says of a game: how claims add up to a report, and when two reports agree (TG16)."""

from collections.abc import Iterable

from nlgm.games.tournoi.options import Options
from nlgm.games.tournoi.orders import Bravoure, Claim, GameScore, Kills, Level, Markers, Result, Snots, VictoryPoints
from nlgm.games.tournoi.position import Duel, Ending, Objective, Rank, Report, Score
from nlgm.games.tournoi.rules import counts
from nlgm.games.tournoi.rules.scoring import (
    OBJECTIVES,
    OPPOSITE,
    RANKS,
    ending_of,
    gap_score,
    level_score,
    objectives_score,
    ranked,
)

Endings = dict[Objective | Rank, Ending]


def totals(claim: Snots | VictoryPoints) -> tuple[int, int]:
    if isinstance(claim, Snots):
        return counts.snot_points(claim.held, claim.killed)
    return counts.victory_totals(claim.points, claim.quarters)


def report_of(claim: Claim, options: Options) -> Report:
    """What one claim says. A score must be within bounds: see `table_legality`."""
    match claim:
        case Result():
            return Report(**{claim.objective: claim.outcome})
        case Markers(points=(own, theirs)):
            return Report(control=ending_of(own - theirs, counts.CONTROL_LEAD))
        case Bravoure():
            return Report(rout=counts.rout_ending(claim.points, options) or "draw")
        case Kills(points=(own, theirs)):
            return Report(massacre=ending_of(own - theirs))
        case Snots() | VictoryPoints():
            own, theirs = totals(claim)
            return Report(score=gap_score("snots" if isinstance(claim, Snots) else "battle_line", own - theirs))
        case Level():
            return Report(score=level_score(claim.outcome, claim.margin))
        case GameScore():
            return Report(score=claim.points)


def endings(report: Report) -> Endings:
    return {key: ending for key in (*OBJECTIVES, *RANKS) if (ending := getattr(report, key))}


def by_rank(report: Report, die: int | None, options: Options) -> Endings | None:
    """The endings under their rank where the die tells it; None if a name and its rank contradict each other."""
    ranks: dict[str, Rank] = dict(zip(ranked(die, options), RANKS, strict=True)) if die else {}
    found: Endings = {}
    for key, ending in endings(report).items():
        if found.setdefault(ranks.get(key, key), ending) != ending:
            return None
    return found


def score_of(report: Report, die: int | None, options: Options) -> Score | None:
    """None while an objective or the die is missing, or when the report contradicts itself."""
    known = by_rank(report, die, options)
    if known is None:
        return None
    named = [known[name] for name in OBJECTIVES if name in known]
    if all(rank in known for rank in RANKS):
        score = objectives_score([known[rank] for rank in RANKS])
    elif len(named) == len(OBJECTIVES) and len(set(known.values())) == 1:
        score = objectives_score(named)
    else:
        return report.score
    return score if report.score in (None, score) else None


def is_muddled(report: Report, die: int | None, options: Options) -> bool:
    """Whether the report contradicts itself."""
    unscorable = report.score is not None and score_of(report, die, options) is None
    return unscorable or by_rank(report, die, options) is None


def mirrored(report: Report) -> Report:
    """The same game from the other side."""
    score = (report.score[1], report.score[0]) if report.score else None
    return Report(score=score, **{key: OPPOSITE[ending] for key, ending in endings(report).items()})


def combined(reports: Iterable[Report]) -> Report:
    """All that these reports say, the last word on each field standing."""
    return Report(**{key: value for report in reports for key, value in report if value is not None})


def amended(old: Report | None, new: Report, die: int | None, options: Options) -> Report:
    """`new` on top of what it leaves standing of `old`. A score speaks of the whole game."""
    if old is None:
        return new
    kept = [Report(**{key: ending}) for key, ending in endings(old).items()]
    kept = [part for part in kept if by_rank(combined([part, new]), die, options) is not None]
    if not is_muddled(whole := combined([Report(score=old.score), *kept, new]), die, options):
        return whole
    return new if new.score else combined([*kept, new])


def in_conflict(duel: Duel, options: Options) -> bool:
    """Whether the two players' reports cannot both be true."""
    if len(duel.reports) < len(duel.players):
        return False
    own, seen, die = duel.reports[duel.players[0]], mirrored(duel.reports[duel.players[1]]), duel.die
    scores = {score_of(report, die, options) for report in (own, seen)} - {None}
    mine, others = by_rank(own, die, options) or {}, by_rank(seen, die, options) or {}
    return len(scores) > 1 or any(others.get(key, ending) != ending for key, ending in mine.items())


def missing(report: Report, die: int | None, options: Options) -> list[Objective | Rank]:
    """The objectives on which a report is silent, called as the report calls the others."""
    said = endings(report)
    if die:
        return [name for name, rank in zip(ranked(die, options), RANKS, strict=True) if not {name, rank} & set(said)]
    return [key for key in (RANKS if set(said) & set(RANKS) else OBJECTIVES) if key not in said]
