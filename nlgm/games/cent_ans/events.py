"""What happens, and why an order is refused, as data."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from nlgm.games.cent_ans.terms import Side


@dataclass(frozen=True, slots=True)
class Event:
    """`facts` fill the sentence of its `type`. One that is `secret` is told to that side and the MJ alone."""

    type: str
    facts: Mapping[str, Any]
    secret: Side | None = None


class RefusedError(Exception):
    """An order breaks a rule. The fact `instead`, if any, is the nearest legal order."""

    def __init__(self, code: str, **facts: Any) -> None:
        super().__init__(code)
        self.cause = Event(code, facts)


def require(holds: object, code: str, **facts: Any) -> None:
    if not holds:
        raise RefusedError(code, **facts)
