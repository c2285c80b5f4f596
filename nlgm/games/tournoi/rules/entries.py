"""Who takes part: registration, forfeits, withdrawals, and changes of name (TG6)."""

from nlgm.french import name_key
from nlgm.games.tournoi import events as e
from nlgm.games.tournoi.orders import Forfeit, Register
from nlgm.games.tournoi.position import Choices, Duel, Match, Place, Player, Team, Tournament
from nlgm.games.tournoi.rules.legality import replaced_team
from nlgm.games.tournoi.rules.sheet import Sheet


def register(sheet: Sheet, order: Register, author: str) -> None:
    """Team-mates become players, under the spelling that the position already has for them, if any."""
    if replaced := replaced_team(sheet.position, order):
        _strike(sheet, replaced, keep={author, sheet.position.teams[replaced].captain})
    position = sheet.position
    spelling = {name_key(name): name for name in (*position.players, position.mj_name)}
    names = {entrant.name: spelling.get(name_key(entrant.name), entrant.name) for entrant in order.players}
    others = {
        name: Player() if player.team == order.team else player
        for name, player in position.players.items()
        if name not in names.values()
    }
    roster = {names[entrant.name]: Player(team=order.team, army=entrant.army) for entrant in order.players}
    sheet.update(players=others | roster, teams={**position.teams, order.team: Team(captain=names[order.captain])})
    sheet.events.append(e.Registered(order))


def _strike(sheet: Sheet, team: str, keep: set[str]) -> None:
    """Undo a registration, before the first round."""
    position = sheet.position
    sheet.update(
        players={
            name: Player() if player.team == team else player
            for name, player in position.players.items()
            if player.team != team or name in keep
        },
        teams={name: each for name, each in position.teams.items() if name != team},
        imposed=tuple(fixture for fixture in position.imposed if team not in (fixture.team, fixture.opponent)),
    )


def withdraw(sheet: Sheet, team: str) -> None:
    if sheet.position.rounds:
        sheet.update_team(team, withdrawn=True)
    else:
        _strike(sheet, team, keep=set())
    sheet.events.append(e.Withdrew(team))


def forfeit(sheet: Sheet, order: Forfeit) -> None:
    """It takes effect as soon as the draft gives the player an opponent."""
    position = sheet.position
    number = order.round or position.round
    sheet.update_player(order.player, forfeits=tuple(sorted({*position.players[order.player].forfeits, number})))
    sheet.events.append(e.Forfeited(order.player, number))
    if place := position.place_of(order.player, number):
        _score_forfeit(sheet, place)


def apply_forfeits(sheet: Sheet) -> None:
    """Score the open games of absent players. A team that has left needs no draft: games follow the rosters."""
    position = sheet.position
    for index, match in enumerate(position.matches):
        if not match.games and any(position.teams[team].withdrawn for team in match.teams):
            games = tuple(Duel(players=pair) for pair in zip(*map(position.roster, match.teams), strict=True))
            sheet.set_match(position.round, index, Match(teams=match.teams, games=games))
    for place, duel in list(sheet.position.duels()):
        if duel.score is None and any(_is_absent(position, player, place.round) for player in duel.players):
            _score_forfeit(sheet, place)


def _is_absent(position: Tournament, player: str, number: int) -> bool:
    entry = position.players[player]
    return number in entry.forfeits or (position.teams[entry.team].withdrawn and number == position.round)


def _score_forfeit(sheet: Sheet, place: Place) -> None:
    position, options = sheet.position, sheet.position.options
    score = tuple(
        options.forfeit_loser if _is_absent(position, player, place.round) else options.forfeit_winner
        for player in position.duel(place).players
    )
    sheet.events.append(e.Scored(sheet.update_duel(place, score=score, reports={}), place.round, "forfeit"))


def eliminate(sheet: Sheet, player: str) -> None:
    """The player forfeits from now on and hands over the captaincy. With the last one out, the team leaves."""
    position = sheet.position
    team = position.team_of(player)
    if team is None:
        sheet.update(players={name: each for name, each in position.players.items() if name != player})
        return
    last = len(position.options.scenarios)
    rest = range(position.round or 1, last + 1)
    sheet.update_player(player, forfeits=tuple(sorted({*position.players[player].forfeits, *rest})))
    staying = [name for name in position.roster(team) if not set(rest) <= set(sheet.position.players[name].forfeits)]
    if not staying:
        withdraw(sheet, team)
    elif position.teams[team].captain == player:
        sheet.update_team(team, captain=staying[0])
    apply_forfeits(sheet)


def renamed(position: Tournament, old: str, new: str) -> dict[str, object]:
    """The fields of the position in which one player has another name."""

    def name(player: str) -> str:
        return new if player == old else player

    def choices(made: Choices) -> Choices:
        offer = made.offer and (name(made.offer[0]), name(made.offer[1]))
        return Choices(
            first_army=made.first_army and name(made.first_army), offer=offer, pick=made.pick and name(made.pick)
        )

    def duel(game: Duel) -> Duel:
        filed = {name(player): report for player, report in game.reports.items()}
        return game.changed(players=tuple(map(name, game.players)), reports=filed)

    def match(each: Match) -> Match:
        made = {team: choices(cards) for team, cards in each.choices.items()}
        return Match(teams=each.teams, choices=made, games=tuple(map(duel, each.games)))

    return {
        **dict(position),
        "players": {name(player): each for player, each in position.players.items()},
        "teams": {key: team.changed(captain=name(team.captain)) for key, team in position.teams.items()},
        "rounds": [each.changed(matches=tuple(map(match, each.matches))) for each in position.rounds],
    }
