"""What a post has said so far, and what it says further on: the antecedents of pronouns and ellipses."""

from bisect import bisect_left
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field

from nlgm.games.diplomacy.orders import Move, UnitOrder
from nlgm.grammar.layout import Sentence
from nlgm.models import Order
from nlgm.posts import Span

_NEAR = 12


@dataclass(frozen=True, slots=True)
class Said:
    """One frame that was about the author's units. With no `orders`, it was asked about or negated."""

    span: Span
    sentence: Sentence
    units: tuple[str, ...]
    orders: tuple[Order, ...]
    doubted: bool = False
    named: bool = False
    """The frame names its unit."""


@dataclass(slots=True)
class Discourse:
    earlier: Sequence[Order]
    """The author's orders from earlier posts."""
    said: list[Said] = field(default_factory=list)
    whole: list[Said] | None = None
    """All that the post says, known from the reading before."""
    looked_ahead: bool = False
    _final: dict[str, UnitOrder] | None = None

    @property
    def last(self) -> Said | None:
        return self.said[-1] if self.said else None

    def last_about(self, units: Collection[str]) -> Said | None:
        return next((said for said in reversed(self.said[-_NEAR:]) if any(unit in units for unit in said.units)), None)

    def everything(self) -> list[Said]:
        self.looked_ahead = True
        return self.said if self.whole is None else self.whole

    def around(self, span: Span) -> list[Said]:
        """What is said just before and after these words."""
        everything = self.everything()
        index = bisect_left(everything, span, key=lambda said: said.span)
        return [said for said in everything[max(0, index - _NEAR) : index + _NEAR] if said.span != span]

    def units_elsewhere(self, span: Span, *, ordered: bool = False) -> set[str]:
        """The units that the post deals with outside these words, or only those that it gives an order."""
        others = (said for said in self.everything() if said.span != span and (said.orders or not ordered))
        return {unit for said in others for unit in said.units}

    def final_orders(self) -> dict[str, UnitOrder]:
        """Each unit's last order, in this post or an earlier one. A first reading does not look for them."""
        self.looked_ahead = True
        if self._final is None:
            orders = [*self.earlier, *(order for said in self.whole or () for order in said.orders)]
            self._final = {order.unit: order for order in orders if isinstance(order, UnitOrder)}
        return self._final

    def moves(self) -> dict[str, str]:
        return {unit: order.to for unit, order in self.final_orders().items() if isinstance(order, Move)}

    def is_aimed_at(self, place: str, span: Span) -> bool:
        """Whether, outside these words, a unit that is named moves there."""
        named = (said for said in self.everything() if said.named and said.span != span)
        return any(getattr(order, "to", None) == place for said in named for order in said.orders)

    def has_orders(self) -> bool:
        return any(said.orders for said in self.everything())
