"""A tournament between two steps: who plays, the rounds so far, and all that is pending at each table."""

from collections.abc import Iterator
from typing import Annotated, Literal, NamedTuple

from pydantic import Field, StringConstraints

from nlgm.games.base import Position
from nlgm.games.tournoi.options import MAX_ROUNDS, Options, Points, Scenario
from nlgm.models import Called, Model, labels

TEAM_SIZE = 4
MAX_TEAMS = 256
MAX_MARK = 20
MAX_PLAYER_COMPOSITION = 5
MAX_CONDUCT = 10

Name = Annotated[str, StringConstraints(min_length=1, max_length=100)]
_Who = Annotated[Name, Called("Joueur", "players")]
_Team = Annotated[Name, Called("Équipe", "teams")]
RoundNumber = Annotated[int, Field(ge=1, le=MAX_ROUNDS)]
Score = tuple[Points, Points]
Objective = Literal["control", "rout", "massacre"]
Rank = Literal["primary", "secondary", "tertiary"]
Ending = Literal["win", "draw", "loss"]
Stage = Literal["first_army", "offer", "pick", "games", "done"]
Phase = Literal["registration", "round", "marks", "over"]
LabelledEnding = Annotated[Ending, Field(json_schema_extra=labels(win="Gagné", draw="Nul", loss="Perdu"))]


class Player(Model):
    """Until their team is registered a player has no army, and `team` is only what they announced."""

    team: Annotated[str, Called("Équipe", "teams")] = Field("", title="Équipe", max_length=100)
    army: str = Field("", title="Armée", max_length=100)
    composition: float | None = Field(None, title="Note de composition", ge=0, le=MAX_PLAYER_COMPOSITION)
    forfeits: tuple[RoundNumber, ...] = Field((), title="Rondes où il est forfait", max_length=MAX_ROUNDS)


class Team(Model):
    captain: _Who = Field(title="Capitaine")
    composition: float | None = Field(None, title="Note de composition de l'équipe", ge=0, le=MAX_MARK)
    painting: float | None = Field(None, title="Note de peinture", ge=0, le=MAX_MARK)
    conduct: float = Field(MAX_CONDUCT, title="Note d'orga", ge=0, le=MAX_CONDUCT)
    withdrawn: bool = Field(False, title="A quitté le tournoi")


class Choices(Model):
    """One captain's cards, each named by its player. `pick` is one of the other team's offer."""

    first_army: _Who | None = Field(None, title="Première armée")
    offer: tuple[_Who, _Who] | None = Field(None, title="Armées proposées")
    pick: _Who | None = Field(None, title="Armée adverse choisie")


class Report(Model):
    """What one player says of their game, from their own side."""

    control: LabelledEnding | None = Field(None, title="Contrôle de la table")
    rout: LabelledEnding | None = Field(None, title="Déroute")
    massacre: LabelledEnding | None = Field(None, title="Massacre")
    primary: LabelledEnding | None = Field(None, title="Objectif primaire")
    secondary: LabelledEnding | None = Field(None, title="Objectif secondaire")
    tertiary: LabelledEnding | None = Field(None, title="Objectif tertiaire")
    score: Score | None = Field(None, title="Son score et celui de son adversaire")


class Duel(Model):
    """One game. It counts once it has a `score`, given in the order of `players`."""

    players: tuple[_Who, _Who] = Field(title="Joueurs")
    die: int | None = Field(None, title="Dé des objectifs", ge=1, le=6)
    end_rolls: tuple[Annotated[int, Field(ge=1, le=6)], ...] = Field((), title="Dés de fin de partie", max_length=2)
    reports: dict[_Who, Report] = Field({}, title="Résultats annoncés", max_length=2)
    score: Score | None = Field(None, title="Score")

    def opponent(self, player: str) -> str:
        return other(self.players, player)


class Match(Model):
    teams: tuple[_Team, _Team] = Field(title="Équipes")
    choices: dict[_Team, Choices] = Field({}, title="Choix des capitaines", max_length=2)
    games: tuple[Annotated[Duel, Called("Partie")], ...] = Field((), title="Parties", max_length=TEAM_SIZE)

    def chosen(self, team: str) -> Choices:
        return self.choices.get(team) or Choices()

    def opponent(self, team: str) -> str:
        return other(self.teams, team)

    @property
    def stage(self) -> Stage:
        if self.games:
            return "done" if all(game.score for game in self.games) else "games"
        both = [self.chosen(team) for team in self.teams]
        if not all(choices.first_army for choices in both):
            return "first_army"
        return "pick" if all(choices.offer for choices in both) else "offer"

    @property
    def late(self) -> list[str]:
        """The teams whose captain has yet to choose at this stage of the draft."""
        return [] if self.games else [team for team in self.teams if not getattr(self.chosen(team), self.stage)]


class Round(Model):
    matches: tuple[Annotated[Match, Called("Rencontre")], ...] = Field(title="Rencontres", max_length=MAX_TEAMS // 2)
    bye: _Team | None = Field(None, title="Équipe exempte")


class Fixture(Model):
    """A match that the MJ imposes on a round to come; with no `opponent`, a bye."""

    round: RoundNumber = Field(title="Ronde")
    team: _Team = Field(title="Équipe")
    opponent: _Team | None = Field(None, title="Adversaire (aucun pour une exemption)")


class Place(NamedTuple):
    """Where a game is: its round (from 1), and its indices in the round and in the match."""

    round: int
    match: int
    game: int


class Tournament(Position):
    game: Literal["tournoi"] = Field("tournoi", title="Jeu")
    players: dict[Annotated[Name, Called("Pseudo")], Player] = Field(title="Joueurs", max_length=MAX_TEAMS * TEAM_SIZE)
    teams: dict[_Team, Team] = Field({}, title="Équipes", max_length=MAX_TEAMS)
    rounds: tuple[Annotated[Round, Called("Ronde")], ...] = Field((), title="Rondes", max_length=MAX_ROUNDS)
    imposed: tuple[Fixture, ...] = Field((), title="Rencontres imposées", max_length=MAX_TEAMS * MAX_ROUNDS)
    closed: bool = Field(False, title="Tournoi terminé")
    options: Options = Field(default_factory=Options, title="Réglages")

    @property
    def round(self) -> int:
        """The round being played, or the last one; 0 during registration."""
        return len(self.rounds)

    @property
    def matches(self) -> tuple[Match, ...]:
        return self.rounds[-1].matches if self.rounds else ()

    @property
    def active(self) -> list[str]:
        return [name for name, team in self.teams.items() if not team.withdrawn]

    @property
    def unregistered(self) -> list[str]:
        return [name for name, player in self.players.items() if player.team not in self.teams]

    @property
    def round_is_over(self) -> bool:
        return all(match.stage == "done" for match in self.matches)

    @property
    def phase(self) -> Phase:
        if self.closed:
            return "over"
        if not self.rounds:
            return "registration"
        last = self.round >= len(self.options.scenarios) or len(self.active) < 2
        return "marks" if last and self.round_is_over else "round"

    def scenario(self, number: int | None = None) -> Scenario:
        """The scenario of that round, by default the current one."""
        scenarios = self.options.scenarios
        return scenarios[min(number or self.round or 1, len(scenarios)) - 1]

    def roster(self, team: str) -> list[str]:
        return [name for name, player in self.players.items() if player.team == team]

    def team_of(self, player: str) -> str | None:
        known = self.players.get(player)
        return known.team if known and known.team in self.teams else None

    def captain_of(self, player: str) -> str | None:
        team = self.team_of(player)
        return self.teams[team].captain if team else None

    def match_of(self, team: str | None) -> Match | None:
        return next((match for match in self.matches if team in match.teams), None)

    def place_of(self, player: str, number: int | None = None) -> Place | None:
        """Where this player's game of that round is, once the draft has set it."""
        return next((place for place, duel in self.duels(number) if player in duel.players), None)

    def duel(self, place: Place) -> Duel:
        return self.rounds[place.round - 1].matches[place.match].games[place.game]

    def duel_of(self, player: str, number: int | None = None) -> Duel | None:
        place = self.place_of(player, number)
        return self.duel(place) if place else None

    def duels(self, number: int | None = None) -> Iterator[tuple[Place, Duel]]:
        number = number or self.round
        if 1 <= number <= self.round:
            for table, match in enumerate(self.rounds[number - 1].matches):
                for index, duel in enumerate(match.games):
                    yield Place(number, table, index), duel


def other(pair: tuple[str, str], one: str) -> str:
    return pair[1] if pair[0] == one else pair[0]
