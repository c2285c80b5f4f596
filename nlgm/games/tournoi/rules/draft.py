"""The captains' draft (T4 to T6, TG8): what may be played, what has been shown, and the games that come of it."""

from itertools import combinations

from nlgm.games.tournoi.orders import Card, FirstArmy, Offer, Pick
from nlgm.games.tournoi.position import Choices, Duel, Match, Tournament


def playable(position: Tournament, match: Match, team: str) -> list[Card]:
    """Every choice open to this team's captain now. It rests only on what has been revealed."""
    roster = position.roster(team)
    match match.stage:
        case "first_army":
            return [FirstArmy(team=team, player=name) for name in roster]
        case "offer":
            left = [name for name in roster if name != match.chosen(team).first_army]
            return [Offer(team=team, players=pair) for pair in combinations(left, 2)]
        case "pick":
            return [Pick(team=team, player=name) for name in match.chosen(match.opponent(team)).offer or ()]
    return []


def with_card(match: Match, card: Card) -> Match:
    team = card.team
    choices = match.chosen(team).changed(**{card.type: card.players if isinstance(card, Offer) else card.player})
    return match.changed(choices={**match.choices, team: choices})


def revealed(match: Match, team: str, *, secret_picks: bool) -> Choices:
    """The choices of this team that everyone may know: those that both captains have made."""
    own, theirs = match.chosen(team), match.chosen(match.opponent(team))
    return Choices(
        first_army=own.first_army if theirs.first_army else None,
        offer=own.offer if theirs.offer else None,
        pick=own.pick if theirs.pick or not secret_picks else None,
    )


def line_up(position: Tournament, match: Match) -> tuple[Duel, ...]:
    """The four games of a finished draft. The army that a captain turns down meets his own army set aside."""
    home, away = (match.chosen(team) for team in match.teams)
    aside = [
        next(name for name in position.roster(team) if name not in (choices.first_army, *(choices.offer or ())))
        for team, choices in zip(match.teams, (home, away), strict=True)
    ]
    home_left = next(name for name in home.offer or () if name != away.pick)
    away_left = next(name for name in away.offer or () if name != home.pick)
    pairs = [(home.first_army, home.pick), (away.pick, away.first_army), (aside[0], away_left), (home_left, aside[1])]
    return tuple(Duel.model_validate({"players": pair}) for pair in pairs)
