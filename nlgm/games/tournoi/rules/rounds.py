"""From one round to the next: pairing, the MJ's override, and the end of the event (T3, TG5, TG7)."""

from collections import Counter
from collections.abc import Sequence

from nlgm.games.tournoi import events as e
from nlgm.games.tournoi import orders as o
from nlgm.games.tournoi.position import Fixture, Match, Round, Tournament
from nlgm.games.tournoi.rules.legality import has_begun
from nlgm.games.tournoi.rules.pairing import Pair, pair_round
from nlgm.games.tournoi.rules.ranking import standings, unmarked
from nlgm.games.tournoi.rules.sheet import Dilemma, Sheet

LOT_SIDES = 1000


def pairs_of(rounds: Sequence[Round]) -> list[Pair]:
    """The matches of these rounds, and their byes as matches against None."""
    byes: list[Pair] = [(played.bye, None) for played in rounds if played.bye]
    return [*(match.teams for played in rounds for match in played.matches), *byes]


def open_next_round(sheet: Sheet, *, rematch_allowed: bool) -> None:
    position = sheet.position
    number = position.round + 1
    imposed = [(fixture.team, fixture.opponent) for fixture in position.imposed if fixture.round == number]
    later = len(position.options.scenarios) - number
    pairing = pair_round(_seeding(sheet, number), pairs_of(position.rounds), later, imposed)
    if pairing.repeats and not rematch_allowed:
        sheet.dilemmas.append(Dilemma("rematch_needed", [o.AllowRematch()], teams=pairing.repeats))
    opened = Round(matches=tuple(Match(teams=teams) for teams in pairing.matches), bye=pairing.bye)
    for team, opponent in imposed:
        if not any({team, opponent} == set(pair) for pair in pairs_of([opened])):
            order = o.Pair(team=team, opponent=opponent, round=number)
            sheet.fail(position.mj_name, order, "no_match", "Les équipes en lice ne le permettent plus.")
    sheet.set_round(number, opened)
    sheet.update(imposed=tuple(fixture for fixture in position.imposed if fixture.round > number))
    sheet.events.append(e.Paired(number, opened))


def _seeding(sheet: Sheet, number: int) -> list[str]:
    """The teams in the order of pairing. Those that share a rank draw lots, and the highest draw goes first."""
    active = sheet.position.active
    if number == 1 and sheet.position.options.first_round == "listed":
        return active
    rank = {line.team: line.rank for line in standings(sheet.position)}
    sharing = Counter(rank[team] for team in active)
    tied = [team for team in active if sharing[rank[team]] > 1]
    purpose = f"Tirage au sort de la ronde {number} (équipes à égalité, dans l'ordre d'inscription)"
    lots = dict(zip(tied, sheet.dice.roll(purpose, LOT_SIDES, len(tied)), strict=True)) if tied else {}
    return sorted(active, key=lambda team: (rank[team], -lots.get(team, 0)))


def impose(sheet: Sheet, orders: Sequence[o.Pair]) -> None:
    """Keep the fixtures of rounds to come, each replacing those that it contradicts, and redo the current round."""
    for order in orders:
        if order.round > sheet.position.round:
            fixture = Fixture(round=order.round, team=order.team, opponent=order.opponent)
            kept = [
                each
                for each in sheet.position.imposed
                if each.round != order.round or not {each.team, each.opponent} & {order.team, order.opponent}
            ]
            sheet.update(imposed=(*kept, fixture))
            sheet.events.append(e.Imposed(fixture))
    now: list[Pair] = []
    for order in orders:
        if order.round == sheet.position.round:
            now = [pair for pair in now if not set(pair) & {order.team, order.opponent}] + [
                (order.team, order.opponent)
            ]
    if now:
        _pair_again(sheet, now)


def _pair_again(sheet: Sheet, imposed: Sequence[Pair]) -> None:
    """Move only the teams that lose their opponent, unless that makes a rematch that other tables can spare them."""
    position = sheet.position
    current, named = position.rounds[-1], {seat for pair in imposed for seat in pair}
    untouched = [pair for pair in pairs_of([current]) if not set(pair) & named]
    begun = [match.teams for match in current.matches if has_begun(match)]
    seeding = [team for pair in pairs_of([current]) for team in pair if team]
    played, later = pairs_of(position.rounds[:-1]), len(position.options.scenarios) - position.round
    attempts = (pair_round(seeding, played, later, [*imposed, *kept]) for kept in (untouched, begun))
    pairing = min(attempts, key=lambda attempt: len(attempt.repeats))
    standing = {frozenset(match.teams): match for match in current.matches}
    matches = tuple(standing.get(frozenset(teams)) or Match(teams=teams) for teams in pairing.matches)
    sheet.set_round(position.round, Round(matches=matches, bye=pairing.bye))
    sheet.events.append(e.Paired(position.round, sheet.position.rounds[-1], again=True))


def grade(sheet: Sheet, order: o.Grade) -> None:
    if isinstance(order, o.Penalty):
        sheet.update_team(order.team, conduct=max(0, round(sheet.position.teams[order.team].conduct - order.points, 6)))
    elif isinstance(order, o.PlayerMark):
        sheet.update_player(order.player, composition=order.points)
        sheet.update_team(sheet.position.players[order.player].team, composition=None)
    else:
        sheet.update_team(order.team, **{order.kind: order.points})
    sheet.events.append(e.Graded(order))


def close(sheet: Sheet) -> None:
    """A mark that is missing counts for nothing, and so does a match that is not finished."""
    sheet.events.append(e.Closed(tuple(unmarked(sheet.position))))
    sheet.update(closed=True)


def is_rematch(position: Tournament, order: o.Pair) -> bool:
    return any({order.team, order.opponent} == set(pair) for pair in pairs_of(position.rounds[: order.round - 1]))
