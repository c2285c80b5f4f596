"""What happens in a step, as data. The narration puts it into French."""

from dataclasses import dataclass

from nlgm.games.base import Audience
from nlgm.games.monarque.orders import Goods
from nlgm.games.monarque.orders.rulings import AnyOrder
from nlgm.resolver.verdicts import Refusal


@dataclass(frozen=True, slots=True)
class Change:
    """The only way in which a player's gold, resources or troops change. That player alone learns of it."""

    player: str
    reason: str
    gold: int = 0
    resources: int = 0
    troops: int = 0
    at: str = ""
    name: str = ""
    """The player, spell, item or company concerned."""

    @property
    def seen_by(self) -> tuple[str, ...]:
        return (self.player,)


@dataclass(frozen=True, slots=True)
class Played:
    """An order that was carried out or, with a `refusal`, that could not be. A ruling has no `player`."""

    player: str | None
    order: AnyOrder
    refusal: Refusal | None = None

    @property
    def seen_by(self) -> tuple[str, ...]:
        return () if self.player is None else (self.player,)


@dataclass(frozen=True, slots=True)
class News:
    """Anything else. `seen_by` is None when it is public, and empty when it is for the MJ alone."""

    type: str
    seen_by: tuple[str, ...] | None
    player: str = ""
    other: str = ""
    at: str = ""
    name: str = ""
    amount: float = 0
    reason: str = ""
    names: tuple[str, ...] = ()
    others: tuple[str, ...] = ()
    figures: tuple[float, ...] = ()
    goods: Goods | None = None
    ruling: AnyOrder | None = None


Event = Change | Played | News


def known_to(event: Event, audience: Audience) -> bool:
    return audience.mj or event.seen_by is None or audience.player in event.seen_by
