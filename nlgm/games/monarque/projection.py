"""A player's own state after their earlier orders, from nothing but what that player may know."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from nlgm.french import count
from nlgm.games.identity import Same
from nlgm.games.monarque import orders as o
from nlgm.games.monarque.legality import obstacle, prohibition, unknown_name
from nlgm.games.monarque.legality.obstacles import captive_named, command_obstacles, revival_gift
from nlgm.games.monarque.legality.prohibitions import border
from nlgm.games.monarque.orders.rulings import AnyOrder, Ruling
from nlgm.games.monarque.position import MonarquePosition, Player
from nlgm.games.monarque.rules import economy
from nlgm.games.monarque.rules.booking import book, transfer
from nlgm.games.monarque.world import World
from nlgm.models import Order
from nlgm.resolver.verdicts import Refusal

MAX_ORDERS = 100


@dataclass(frozen=True, slots=True)
class Projection:
    """Every move is taken to arrive, and no conquest, loot or gift from others is counted on.

    `own` has the author's `armies`, `knights`, `gold`, `resources`, `spells`, `items`, `engines` and `citadel`.
    `world` answers the rest (`owners`, `kind`, `friendly`, `battles`, `companies`, `captives`, `on_offer`), and holds
    no secret of any rival.
    """

    world: World
    own: Player
    moves_left: int
    actions_left: int


def project(position: MonarquePosition, player: str, orders: Sequence[Order]) -> Projection:
    """`player` is one of the position's. Rulings, and orders that cannot be carried out, are passed over.

    The result is shared between callers, who must not change it.
    """
    return _project(Same(position), player, tuple(map(Same, orders)))


@lru_cache(maxsize=16)
def _project(position: Same[MonarquePosition], player: str, orders: tuple[Same[Order], ...]) -> Projection:
    world = World(position.value, player)
    for order in (each.value for each in orders):
        if isinstance(order, o.PlayerOrder) and obstacle(world, player, order) is None:
            book(world, player, order)
            _set_aside(world, player, order)
    own = world.players[player]
    moves = economy.moves_allowed(world, player) - own.today.moves
    return Projection(world, own, max(0, moves), max(0, economy.ACTIONS - len(own.today.actions)))


def _set_aside(world: World, player: str, order: o.PlayerOrder) -> None:
    """What is promised, should the other party or the MJ agree, cannot be spent twice."""
    match order:
        case o.Exchange():
            transfer(world, player, order.player, order.gives, order.type)
        case o.Resurrect():
            transfer(world, player, order.player, revival_gift(world, player, order), order.type)
        case o.Settle() if order.payer in (None, player):
            world.change(player, order.type, -order.gold, -order.resources)
        case o.Ransom() if (held := captive_named(world, player, order.knight)) and held.player == player:
            transfer(world, player, held.captor, held.demand if order.empty and held.demand else order, order.type)


def admit(position: MonarquePosition, author: str, earlier: Sequence[AnyOrder], order: AnyOrder) -> Refusal | None:
    is_mj = author == position.mj_name
    if len(earlier) >= MAX_ORDERS:
        return Refusal("too_many_orders", f"Pas plus de {count(MAX_ORDERS, 'ordre')} par personne et par étape.")
    if isinstance(order, Ruling):
        return unknown_name(World(position), order) if is_mj else Refusal("mj_only", "Seul le MJ peut en décider.")
    if author in position.players:
        world = project(position, author, earlier).world
        return obstacle(world, author, order) or prohibition(world, author, order)
    if is_mj and isinstance(order, o.Command):
        return _admit_command(World(position), earlier, order)
    return Refusal("not_a_player", f"{author} ne joue aucun seigneur dans cette partie.")


def _admit_command(world: World, earlier: Sequence[AnyOrder], order: o.Command) -> Refusal | None:
    """The MJ runs the companies that nobody has hired (M54), as far as they like."""
    for step in earlier:
        if isinstance(step, o.Command) and unknown_name(world, step) is None:
            world.companies[step.company].at = step.to
    return (
        unknown_name(world, order)
        or next(command_obstacles(world, None, order), None)
        or next(border(world, world.companies[order.company].at, order.to), None)
    )
