"""The tournament as a step changes it, with what has happened and what the MJ must be asked."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TypeVar

from nlgm.games.dice import Dice
from nlgm.games.tournoi.events import Event, Failed
from nlgm.games.tournoi.orders import AnyOrder
from nlgm.games.tournoi.position import Duel, Match, Place, Round, Tournament
from nlgm.resolver.verdicts import Refusal

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Dilemma:
    """What the rules leave to the MJ. The step goes on with the default, which stands only under force."""

    code: str
    choices: Sequence[AnyOrder] = ()
    duel: Duel | None = None
    teams: Sequence[tuple[str | None, ...]] = ()


@dataclass(slots=True)
class Sheet:
    position: Tournament
    dice: Dice
    events: list[Event] = field(default_factory=list)
    dilemmas: list[Dilemma] = field(default_factory=list)

    def fail(self, author: str, order: AnyOrder, code: str, message: str) -> None:
        self.events.append(Failed(author, order, Refusal(code, message)))

    def update(self, **changes: object) -> None:
        self.position = self.position.changed(**changes)

    def update_player(self, name: str, **changes: object) -> None:
        players = self.position.players
        self.update(players={**players, name: players[name].changed(**changes)})

    def update_team(self, name: str, **changes: object) -> None:
        teams = self.position.teams
        self.update(teams={**teams, name: teams[name].changed(**changes)})

    def set_round(self, number: int, played: Round) -> None:
        self.update(rounds=_with(self.position.rounds, number - 1, played))

    def set_match(self, number: int, index: int, match: Match) -> None:
        played = self.position.rounds[number - 1]
        self.set_round(number, played.changed(matches=_with(played.matches, index, match)))

    def update_duel(self, place: Place, **changes: object) -> Duel:
        match = self.position.rounds[place.round - 1].matches[place.match]
        duel = match.games[place.game].changed(**changes)
        self.set_match(place.round, place.match, match.changed(games=_with(match.games, place.game, duel)))
        return duel


def _with(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])
