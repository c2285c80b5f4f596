"""What happens, and why an order is refused, as data."""

from collections import Counter
from dataclasses import dataclass, field

from nlgm.games.anneau.terms import FREE, Kind, Nation, Side
from nlgm.models import Order

Force = Counter[tuple[Nation, Kind]]
"""Figures, by nation and kind."""


@dataclass(frozen=True, slots=True)
class Event:
    """Each `type` fills the fields that its sentence needs. A refusal's `cause` is an event too."""

    type: str
    side: Side = FREE
    reason: str = ""
    region: str = ""
    origin: str = ""
    nation: Nation | None = None
    name: str = ""
    names: tuple[str, ...] = ()
    amount: int = 0
    total: int = 0
    numbers: tuple[int, ...] = ()
    chances: tuple[float, ...] = ()
    force: Force = field(default_factory=Counter)
    order: Order | None = None
    cause: "Event | None" = None


class RefusedError(Exception):
    """An order breaks a rule. `cause.order`, if any, is the nearest legal one."""

    def __init__(self, cause: Event) -> None:
        super().__init__(cause.type)
        self.cause = cause


def require(holds: object, breach: Event) -> None:
    if not holds:
        raise RefusedError(breach)
