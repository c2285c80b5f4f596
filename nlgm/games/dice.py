"""Dice that anyone can check: each face is HMAC-SHA256(secret, purpose), so it cannot depend on what else is rolled."""

import hashlib
import hmac
from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Roll:
    """`seen_by` is None for a public roll, else the players who learn of it. `draw` tells equal purposes apart."""

    purpose: str
    sides: int
    faces: tuple[int, ...]
    draw: int = 1
    seen_by: tuple[str, ...] | None = None


class DiceNeededError(Exception):
    """Stops rules that are played ahead without dice, as for `Game.foresee`, where what follows depends on a roll."""


def face(secret: str, purpose: str, draw: int, die: int, sides: int) -> int:
    """The `die`-th face (from 1) of the `draw`-th roll (from 1) made for this purpose."""
    digest = hmac.digest(secret.encode(), f"{purpose}|{draw}|{die}".encode(), "sha256")
    return int.from_bytes(digest) % sides + 1


def commitment(secret: str) -> str:
    """What is published before the orders, so that the secret cannot be chosen after them."""
    return hashlib.sha256(secret.encode()).hexdigest()


class Dice:
    """The dice of one step. Rolls that are not public use the second secret, shown only when the game ends."""

    def __init__(self, secret: str, hidden_secret: str | None = None) -> None:
        self._secret = secret
        self._hidden_secret = hidden_secret or f"{secret}|hidden"
        self._draws: Counter[tuple[str, bool]] = Counter()
        self.rolls: list[Roll] = []

    def roll(
        self, purpose: str, sides: int = 6, count: int = 1, *, seen_by: Collection[str] | None = None
    ) -> tuple[int, ...]:
        """`purpose` is French and names the event. An empty `seen_by` leaves the roll to the MJ alone."""
        hidden = seen_by is not None
        self._draws[purpose, hidden] += 1
        draw = self._draws[purpose, hidden]
        secret = self._hidden_secret if hidden else self._secret
        faces = tuple(face(secret, purpose, draw, die, sides) for die in range(1, count + 1))
        self.rolls.append(Roll(purpose, sides, faces, draw, None if seen_by is None else tuple(sorted(seen_by))))
        return faces
