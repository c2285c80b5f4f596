"""What a position must satisfy beyond the shape of its fields."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice

from nlgm.french import count, name_key, quoted
from nlgm.games.tournoi.position import TEAM_SIZE, Match, Round, Tournament
from nlgm.models import refuse_faults


def checked(position: Tournament) -> Tournament:
    """Later checks rely on earlier ones, so only the first fault is looked for."""
    refuse_faults("Position invalide", islice(_faults(position), 1))
    return position


def _faults(position: Tournament) -> Iterator[str]:
    yield from _teams(position)
    if position.round > len(position.options.scenarios):
        yield f"il y a {position.round} rondes pour {count(len(position.options.scenarios), 'scénario')}"
    for number, played in enumerate(position.rounds, 1):
        yield from (f"ronde {number} : {fault}" for fault in _round(position, played, number))
    yield from _fixtures(position)


def _teams(position: Tournament) -> Iterator[str]:
    seen: dict[str, str] = {}
    for name, team in position.teams.items():
        roster = position.roster(name)
        if not name.strip():
            yield "une équipe n'a pas de nom"
        if (twin := seen.setdefault(name_key(name), name)) != name:
            yield f"les équipes {quoted(twin)} et {quoted(name)} portent le même nom"
        if len(roster) != TEAM_SIZE:
            yield f"l'équipe {quoted(name)} a {count(len(roster), 'joueur')} au lieu de {TEAM_SIZE}"
        if team.captain not in roster:
            yield f"{quoted(team.captain)}, capitaine de l'équipe {quoted(name)}, n'en fait pas partie"
    if position.mj is None and position.mj_name in position.players:
        yield f"le nom {quoted(position.mj_name)} est réservé au meneur de jeu"
    for name, player in position.players.items():
        if player.team in position.teams and not player.army.strip():
            yield f"{quoted(name)} n'a pas d'armée"
        if player.team not in position.teams and player.army:
            yield f"{quoted(name)} a une armée, mais son équipe {quoted(player.team)} ne figure pas dans « teams »"


def _round(position: Tournament, played: Round, number: int) -> Iterator[str]:
    teams = [team for match in played.matches for team in match.teams] + ([played.bye] if played.bye else [])
    yield from _once_each(position, teams)
    if number == position.round:
        yield from (f"l'équipe {quoted(team)} n'a pas d'adversaire" for team in position.active if team not in teams)
    for match in played.matches:
        title = quoted(" contre ".join(match.teams))
        if number < position.round and match.stage != "done":
            yield f"la rencontre {title} n'est pas finie, alors que la ronde suivante est appariée"
        rosters = {team: position.roster(team) for team in match.teams}
        for fault in (*_choices(match, rosters), *_games(match, rosters)):
            yield f"dans la rencontre {title}, {fault}"


def _once_each(position: Tournament, teams: list[str]) -> Iterator[str]:
    for team, times in Counter(teams).items():
        if team not in position.teams:
            yield f"l'équipe {quoted(team)} n'est pas inscrite"
        if times > 1:
            yield f"l'équipe {quoted(team)} est appariée deux fois"


def _choices(match: Match, rosters: dict[str, list[str]]) -> Iterator[str]:
    for team, choices in match.choices.items():
        if team not in rosters:
            yield f"l'équipe {quoted(team)} a fait des choix alors qu'elle n'y joue pas"
            continue
        theirs = match.chosen(match.opponent(team))
        cards = [card for card in (choices.first_army, *(choices.offer or ())) if card]
        yield from (
            f"{quoted(card)} n'est pas de l'équipe {quoted(team)}" for card in cards if card not in rosters[team]
        )
        if len(set(cards)) < len(cards):
            yield f"l'équipe {quoted(team)} joue deux fois la même carte"
        if choices.offer and not (choices.first_army and theirs.first_army):
            yield f"l'équipe {quoted(team)} propose deux armées avant que les premières soient posées"
        if choices.pick and not (choices.offer and choices.pick in (theirs.offer or ())):
            yield f"l'équipe {quoted(team)} choisit {quoted(choices.pick)}, qui ne lui a pas été proposé"


def _games(match: Match, rosters: dict[str, list[str]]) -> Iterator[str]:
    for side, team in enumerate(match.teams if match.games else ()):
        if sorted(duel.players[side] for duel in match.games) != sorted(rosters[team]):
            rank = ("premier", "second")[side]
            yield f"chaque joueur de l'équipe {quoted(team)} doit avoir une partie, où il est nommé en {rank}"
    for duel in match.games:
        for name in duel.reports:
            if name not in duel.players:
                yield f"{quoted(name)} annonce le résultat d'une partie qui n'est pas la sienne"


def _fixtures(position: Tournament) -> Iterator[str]:
    for number in {fixture.round for fixture in position.imposed}:
        if not position.round < number <= len(position.options.scenarios):
            yield f"une rencontre est imposée à la ronde {number}, qui n'est pas une ronde à venir"
        pairs = [(fixture.team, fixture.opponent) for fixture in position.imposed if fixture.round == number]
        for fault in _once_each(position, [team for pair in pairs for team in pair if team]):
            yield f"rencontres imposées de la ronde {number} : {fault}"
