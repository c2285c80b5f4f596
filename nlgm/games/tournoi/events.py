"""What happens in a step, as data."""

from dataclasses import dataclass
from typing import Literal

from nlgm.games.tournoi.orders import AnyOrder, Card, Claim, Grade, Register
from nlgm.games.tournoi.position import Duel, Fixture, Match, Round, Stage
from nlgm.resolver.verdicts import Refusal


@dataclass(frozen=True, slots=True)
class Registered:
    order: Register


@dataclass(frozen=True, slots=True)
class Withdrew:
    team: str


@dataclass(frozen=True, slots=True)
class Chose:
    """`card` is secret unless `shown`; that a choice was made is public."""

    card: Card
    by_lot: bool
    shown: bool


@dataclass(frozen=True, slots=True)
class Revealed:
    match: Match
    stage: Stage


@dataclass(frozen=True, slots=True)
class ObjectivesRanked:
    duel: Duel
    die: int
    at_table: bool


@dataclass(frozen=True, slots=True)
class EndRolled:
    duel: Duel
    at_table: bool


@dataclass(frozen=True, slots=True)
class Claimed:
    """What `author` says of one game, in one step."""

    author: str
    claims: tuple[Claim, ...]


@dataclass(frozen=True, slots=True)
class Pending:
    """A game that was spoken of and does not count yet."""

    duel: Duel
    reason: Literal["unconfirmed", "incomplete", "no_die", "conflict", "disputed"]


@dataclass(frozen=True, slots=True)
class Scored:
    duel: Duel
    round: int
    reason: Literal["agreed", "mj", "forfeit"]


@dataclass(frozen=True, slots=True)
class Forfeited:
    player: str
    round: int


@dataclass(frozen=True, slots=True)
class MatchOver:
    match: Match
    round: int


@dataclass(frozen=True, slots=True)
class Imposed:
    fixture: Fixture


@dataclass(frozen=True, slots=True)
class Paired:
    """`again` when the MJ's override changed a round that was already announced."""

    number: int
    round: Round
    again: bool = False


@dataclass(frozen=True, slots=True)
class Graded:
    order: Grade


@dataclass(frozen=True, slots=True)
class Closed:
    unmarked: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Failed:
    author: str
    order: AnyOrder
    refusal: Refusal


Event = (
    Registered
    | Withdrew
    | Chose
    | Revealed
    | ObjectivesRanked
    | EndRolled
    | Claimed
    | Pending
    | Scored
    | Forfeited
    | MatchOver
    | Imposed
    | Paired
    | Graded
    | Closed
    | Failed
)
