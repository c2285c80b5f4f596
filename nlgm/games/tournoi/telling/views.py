"""The position as each audience may see it: as data, and as the tables and lines of a page."""

from collections.abc import Iterator, Sequence

from nlgm.french import capitalised, count, de, listed, number
from nlgm.games.base import Audience
from nlgm.games.tournoi.options import Options
from nlgm.games.tournoi.position import Duel, Match, Report, Round, Tournament
from nlgm.games.tournoi.rules import draft, reports
from nlgm.games.tournoi.rules.ranking import match_points, standings
from nlgm.games.tournoi.rules.scoring import RANKS, ranked
from nlgm.games.tournoi.telling import reference
from nlgm.games.tournoi.telling.words import (
    RANK_NAMES,
    SCENARIOS,
    card,
    cards,
    objective_name,
    score_text,
    the_objective,
    the_team,
)
from nlgm.report.document import Block, Bullets, Heading, Paragraph, Table

NAMES_SHOWN = 8
_ENDINGS = {"win": "victoire", "draw": "nul", "loss": "défaite"}


def visible(position: Tournament, audience: Audience) -> Tournament:
    """The position rebuilt with only the cards that this audience has seen: a captain's own, and those turned up."""
    if audience.mj:
        return position

    def shown(match: Match) -> Match:
        choices = {
            team: match.chosen(team)
            if position.teams[team].captain == audience.player
            else draft.revealed(match, team, secret_picks=position.options.secret_picks)
            for team in match.teams
        }
        return Match(teams=match.teams, choices={t: c for t, c in choices.items() if c.first_army}, games=match.games)

    return Tournament(
        mj=position.mj,
        players=position.players,
        teams=position.teams,
        rounds=tuple(Round(matches=tuple(map(shown, each.matches)), bye=each.bye) for each in position.rounds),
        imposed=position.imposed,
        closed=position.closed,
        options=position.options,
    )


def standings_table(position: Tournament) -> Table:
    rounds = range(1, position.round + 1)
    final = ["Composition", "Peinture", "Orga", "Total"] if position.closed else []
    header = ["Rang", "Équipe", *(f"R{each}" for each in rounds), "Bataille", *final, "Parties", "Adversaires"]
    rows = []
    for line in standings(position):
        name = line.team + (" (retirée)" if position.teams[line.team].withdrawn else "")
        figures = [line.battle, *line.marks, *([line.total] if final else []), line.games, line.opponents]
        rows.append([str(line.rank), name, *(str(line.rounds.get(each, "")) for each in rounds), *map(number, figures)])
    return Table(header, rows)


def standings_title(position: Tournament, *, paired: bool = False) -> str:
    """`paired` when a new round has only just been opened."""
    if position.closed:
        return "Classement final"
    finished = position.round if position.round_is_over else position.round - 1 if paired else 0
    return f"Classement après la ronde {finished}" if finished else "Classement provisoire"


def winners_text(position: Tournament) -> str:
    first = [line for line in standings(position) if line.rank == 1]
    if not first:
        return ""
    points = count(first[0].total, "point")
    if len(first) == 1:
        return f"{capitalised(the_team(first[0].team))} l'emporte avec {points}."
    return f"Les équipes {listed(f'« {line.team} »' for line in first)} l'emportent à égalité, avec {points}."


def round_title(position: Tournament) -> str:
    return f"Ronde {position.round} : {SCENARIOS[position.scenario()]}"


def pairings(position: Tournament) -> list[Block]:
    rows = [[str(table), *match.teams] for table, match in enumerate(position.matches, 1)]
    start = Paragraph(f"Horaire : {reference.start_of(position.round, position.options)}.")
    return [Table(["Table", "Équipe", "Adversaire"], rows), *_bye(position), start]


def _bye(position: Tournament) -> list[Block]:
    team, points = position.rounds[-1].bye, count(position.options.bye_points, "point")
    return [Paragraph(f"{capitalised(the_team(team))} est exempte et marque {points}.")] if team else []


def objectives_text(die: int, options: Options) -> str:
    named = zip(RANKS, ranked(die, options), strict=True)
    return capitalised(" ; ".join(f"{RANK_NAMES[rank]} : {objective_name(key, options)}" for rank, key in named))


def state_of(position: Tournament, duel: Duel) -> str:
    """Where a game stands, as the end of a sentence."""
    options, filed = position.options, duel.reports
    if duel.score:
        return score_text(duel.score)
    if not filed:
        return "à jouer"
    if reports.in_conflict(duel, options):
        versions = " ; ".join(f"{name} annonce {_report_text(position, duel, name)}" for name in duel.players)
        return f"les résultats diffèrent ({versions})"
    teller = next((name for name in filed if reports.score_of(filed[name], duel.die, options)), None)
    if teller:
        return f"{teller} annonce {_report_text(position, duel, teller)}, à confirmer par {duel.opponent(teller)}"
    return lack_text(min(filed.values(), key=lambda r: len(reports.missing(r, duel.die, options))), duel.die, options)


def lack_text(report: Report, die: int | None, options: Options) -> str:
    if reports.is_muddled(report, die, options):
        return "le résultat annoncé se contredit, il faut le redonner"
    lacking = [the_objective(key, options) for key in reports.missing(report, die, options)]
    return f"il manque {listed(lacking or ['le dé des objectifs'])} pour compter la partie"


def _report_text(position: Tournament, duel: Duel, player: str) -> str:
    report, options = duel.reports[player], position.options
    score = reports.score_of(report, duel.die, options)
    parts = [f"{objective_name(key, options)} : {_ENDINGS[end]}" for key, end in reports.endings(report).items()]
    if score is None:
        return ", ".join(parts) or "un résultat vide"
    told = f"{number(score[0])} pour {player} et {number(score[1])} pour {duel.opponent(player)}"
    return f"{told}, avec {', '.join(parts)}" if parts and len(duel.reports) == 2 else told


def some(names: Sequence[str]) -> str:
    """A list that stays short in a large field."""
    rest = len(names) - NAMES_SHOWN
    return listed([*names[:NAMES_SHOWN], f"{rest} autres"] if rest > 1 else names)


def status_blocks(position: Tournament, audience: Audience) -> Iterator[Block]:
    seen = visible(position, audience)
    if seen.phase == "round":
        for table, match in enumerate(seen.matches, 1):
            yield Heading(f"Table {table} : {listed(match.teams, 'contre')}", 2)
            yield from _match_blocks(seen, match)
        yield from _bye(seen)
    if seen.rounds:
        yield from (Heading(standings_title(seen)), standings_table(seen))
    if seen.teams:
        rows = [[name, team.captain, cards(seen, seen.roster(name))] for name, team in seen.teams.items()]
        yield from (Heading("Équipes"), Table(["Équipe", "Capitaine", "Joueurs"], rows))
    if not seen.closed:
        yield from (Heading("Programme"), reference.schedule(seen.options))
        yield Heading(f"Aide-mémoire : {SCENARIOS[seen.scenario()]}")
        yield Bullets(reference.table_rules(seen.scenario(), seen.options))


def _match_blocks(seen: Tournament, match: Match) -> Iterator[Block]:
    if not match.games:
        yield Bullets([_cards_line(seen, match, team) for team in match.teams])
        return
    dice = seen.scenario() == "objectives"
    rows = [
        [
            *(card(seen, name) for name in duel.players),
            *([objectives_text(duel.die, seen.options) if duel.die else "dé à lancer"] if dice else []),
            state_of(seen, duel),
        ]
        for duel in match.games
    ]
    yield Table([*match.teams, *(["Objectifs"] if dice else []), "Résultat"], rows)
    if match.stage == "done":
        yield Paragraph(f"Points de bataille : {score_text(match_points(match, seen.options))}.")


def _cards_line(seen: Tournament, match: Match, team: str) -> str:
    made = match.chosen(team)
    parts = [
        *([f"pose {card(seen, made.first_army)}"] if made.first_army else []),
        *([f"propose {cards(seen, made.offer)}"] if made.offer else []),
        *([f"choisit d'affronter {card(seen, made.pick)}"] if made.pick else []),
    ]
    return f"L'équipe {de(seen.teams[team].captain)} ({team}) : {' ; '.join(parts) or 'aucune carte révélée'}."
