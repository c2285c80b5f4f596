"""The classement: battle points, marks and tie-breaks (T33, T34, TG6, TG7)."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from nlgm.games.tournoi.options import Options
from nlgm.games.tournoi.position import TEAM_SIZE, Match, Tournament
from nlgm.games.tournoi.rules.scoring import team_points


@dataclass(slots=True)
class Standing:
    """`rounds` holds the battle points of each finished round. `marks` count only in the final ranking."""

    team: str
    rounds: dict[int, int] = field(default_factory=dict)
    met: list[str] = field(default_factory=list)
    games: float = 0
    opponents: int = 0
    marks: tuple[float, ...] = ()
    rank: int = 0

    @property
    def battle(self) -> int:
        return sum(self.rounds.values())

    @property
    def total(self) -> float:
        return round(self.battle + sum(self.marks), 6)


def game_scores(match: Match, side: int) -> list[float]:
    return [duel.score[side] for duel in match.games if duel.score]


def match_points(match: Match, options: Options) -> tuple[int, int]:
    return team_points(game_scores(match, 0), options), team_points(game_scores(match, 1), options)


def composition(position: Tournament, team: str) -> float:
    """The team's own mark if it has one, else the sum of its players'."""
    whole = position.teams[team].composition
    return sum(position.players[name].composition or 0 for name in position.roster(team)) if whole is None else whole


def unmarked(position: Tournament) -> Iterator[str]:
    """The teams still playing that lack a mark."""
    for name in position.active:
        team, players = position.teams[name], [position.players[player] for player in position.roster(name)]
        if team.painting is None or (team.composition is None and any(p.composition is None for p in players)):
            yield name


def standings(position: Tournament) -> list[Standing]:
    """Best first. Teams that no tie-break separates share a rank and keep their order of registration."""
    table = _tallies(position)
    for line in table.values():
        line.opponents = sum(table[team].battle for team in line.met)
        if position.closed:
            team = position.teams[line.team]
            line.marks = (composition(position, line.team), team.painting or 0, team.conduct)

    def merit(line: Standing) -> tuple[float, ...]:
        return (line.total, *(getattr(line, name) for name in position.options.tie_breaks))

    lines = sorted(table.values(), key=merit, reverse=True)
    first_with: dict[tuple[float, ...], int] = {}
    for place, line in enumerate(lines, 1):
        line.rank = first_with.setdefault(merit(line), place)
    return lines


def _tallies(position: Tournament) -> dict[str, Standing]:
    table, options = {team: Standing(team) for team in position.teams}, position.options
    for number, played in enumerate(position.rounds, 1):
        finished = [match for match in played.matches if match.stage == "done"]
        if played.bye and len(finished) == len(played.matches):
            table[played.bye].rounds[number] = options.bye_points
            table[played.bye].games += options.bye_points * TEAM_SIZE
        for match in finished:
            for side, team in enumerate(match.teams):
                scores = game_scores(match, side)
                table[team].rounds[number] = team_points(scores, options)
                table[team].games += sum(scores)
                table[team].met.append(match.opponent(team))
    return table
