"""A stored game's present: all that an open turn needs besides its own entries."""

import hashlib
import json
import secrets
from typing import Annotated, Self

from pydantic import ConfigDict, Field, StringConstraints, model_validator

from nlgm.games.dice import Dice
from nlgm.models import Json, Model
from nlgm.referee.stored.clock import Instant, Rhythm, Zone

MAX_PLAYERS = 500
MJ_SEAT = "mj"
FEED = "feed"
_PRINTABLE = r"^[^\x00-\x1f\x7f-\x9f]*$"
Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=100, pattern=_PRINTABLE)]
Reason = Annotated[str, StringConstraints(strip_whitespace=True, max_length=2_000)]
SeatId = Annotated[str, StringConstraints(pattern=r"^[0-9]{1,6}$")]


class Body(Model):
    """What a caller sends. Built at once: FastAPI warns about a body whose schema is deferred."""

    model_config = ConfigDict(defer_build=False)


class Settings(Model):
    zone: Zone = Field("Europe/Paris", title="Fuseau horaire")
    rhythm: Rhythm | None = Field(None, title="Rythme des dates limites")
    private_only: bool = Field(False, title="N'accepter que les ordres privés")
    forum_limit: int = Field(60_000, title="Caractères par message sur le forum", ge=500, le=1_000_000)


class Secrets(Model):
    """One turn's dice: `public` is shown once the turn is resolved, `hidden` once the game is over."""

    public: str = Field(repr=False)
    hidden: str = Field(repr=False)

    @classmethod
    def drawn(cls) -> Self:
        return cls(public=secrets.token_hex(32), hidden=secrets.token_hex(32))

    def dice(self) -> Dice:
        return Dice(self.public, self.hidden)


class Turn(Model):
    """The turn that is open. Number 0 is the sign-ups."""

    number: int = Field(ge=0, le=1_000_000)
    secrets: Secrets
    opened: Instant
    played_until: Instant | None = None
    """The date of the last post that an earlier turn took."""
    deadline: Instant | None = None
    frozen: bool = False
    """True after an undo that kept the dice: they are known, so no new order comes in unless the MJ admits it."""


class Enlisting(Model):
    """What the game will open with, once its players are known."""

    map: str | Json | None = None
    options: Json = Field(default_factory=dict)
    mj: Name | None = None
    places: int | None = Field(None, ge=1, le=MAX_PLAYERS)


class State(Model):
    name: Name
    game: str
    created: Instant
    settings: Settings
    turn: Turn
    position: Json | None = None
    enlisting: Enlisting | None = None
    seats: dict[str, SeatId] = Field(default_factory=dict)
    """Each player's number in the log. It passes to whoever replaces them."""
    tokens: dict[str, str] = Field(default_factory=dict, repr=False)
    """A token's hash, and who holds it: `MJ_SEAT`, `FEED` or a seat."""
    aliases: dict[str, str] = Field(default_factory=dict)
    pseudonyms: dict[str, str] = Field(default_factory=dict)
    """Another forum name, and the seat behind it."""

    @model_validator(mode="after")
    def _started_or_enlisting(self) -> Self:
        if not (self.turn.number == 0) == (self.position is None) == (self.enlisting is not None):
            raise ValueError("la partie n'est ni commencée ni ouverte aux inscriptions.")
        return self


def fingerprint(*parts: object) -> str:
    """A short stable name for JSON values."""
    return hashlib.sha256(json.dumps(parts, sort_keys=True, default=str).encode()).hexdigest()[:20]


def token_hash(token: str) -> str:
    """Tokens are 256 random bits, so a fast hash is enough."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
