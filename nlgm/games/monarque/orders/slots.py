"""Which orders replace one another."""

from collections.abc import Hashable

from nlgm.games.monarque import orders as o
from nlgm.games.monarque.orders import rulings as r
from nlgm.models import Order

_SLOTS: dict[type[Order], tuple[str, ...]] = {
    o.Plain: (),
    o.CallBanners: (),
    o.Watch: ("target",),
    o.Approach: ("player",),
    o.PublicAlliance: ("player",),
    o.Build: ("at", "between"),
    o.Equip: ("item",),
    o.Unequip: ("item",),
    o.Steal: ("player", "item"),
    o.Assassinate: ("player", "knight"),
    o.Undertake: ("name",),
    o.Ransom: ("knight",),
    o.KnightOrder: ("knight",),
    o.Settle: ("at",),
    o.Resurrect: ("player",),
    o.Hire: ("company",),
    r.Assign: ("at",),
    r.SetRate: (),
    r.Price: ("name", "player"),
    r.SetEffect: ("name",),
    r.Fright: ("player", "at"),
    r.Desertion: ("player",),
    r.Announce: ("name",),
    r.Felony: ("player",),
    r.SendHero: ("hero",),
    r.Decide: ("subject",),
}


def slot(order: r.AnyOrder) -> Hashable | None:
    """Moves, recruits, purchases, trades and gifts add up; the rest replace their like."""
    if isinstance(order, o.Will):
        return (order.type,) if order.universal else None
    fields = _SLOTS.get(type(order))
    return None if fields is None else (order.type, *(getattr(order, name) for name in fields))
