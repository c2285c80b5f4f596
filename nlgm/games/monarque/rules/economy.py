"""Prices, allowances, income and upkeep: the figures of M4 to M27."""

from fractions import Fraction
from math import ceil, floor

from nlgm.games.monarque import orders as o
from nlgm.games.monarque.world import FORUM_QUEST, World

MOVES = 2
ACTIONS = 2
LOT, LOT_PRICE = 50, 100
ASSASSIN_STEP, ASSASSIN_DIE = 50, 200
THIEF_CHANCE = 40
LEVY_PERCENT = 25
BAN = 400
DUBBINGS = 2
SLOTS = 2
LEVEL_DEFENCE, LEVEL_INCOME = 50, 15
REVIVAL = o.Goods(gold=200, resources=200, troops=50)
BUILDINGS = {"fortin": (500, 500), "caserne": (300, 150), "citadelle": (2_000, 3_000), "pont": (500, 0)}
_BUILDING_DAYS = {"fortin": 2, "citadelle": 5, "pont": 1}
_FIXED = {
    "spy_field": (75, 0),
    "spy_court": (150, 0),
    "scout": (0, 50),
    "fortify": (200, 200),
    "tournament": (1_000, 1_000),
    "join_tournament": (100, 0),
}


def cost(world: World, order: o.PlayerOrder) -> tuple[int, int]:
    """Gold and resources, as far as they are known before the MJ names a price."""
    match order:
        case o.Recruit():
            return order.troops * LOT_PRICE // LOT, 0
        case o.Build():
            return BUILDINGS[order.building]
        case o.Assassinate():
            return order.gold, 0
        case o.Trade(type="buy_resources"):
            return ceil(order.resources * Fraction(str(world.rate))), 0
        case o.Trade():
            return 0, order.resources
        case o.Undertake():
            offer = world.offers(order.type)[undertaking(world, order)]
            return offer.gold, offer.resources
        case o.Steal() if world.scenario.thief_price is None:
            return order.gold, 0
        case o.BuySpell() | o.Buy() | o.Steal() | o.Hire():
            return list_price(world, order) or 0, 0
    return _FIXED.get(order.type, (0, 0))


def list_price(world: World, order: o.BuySpell | o.Buy | o.Steal | o.Hire) -> int | None:
    """None when the price is for the MJ to name."""
    if isinstance(order, o.Steal):
        return world.scenario.thief_price
    if isinstance(order, o.Hire):
        return order.gold or world.scenario.companies[order.company].price
    power = world.scenario.power(order.spell if isinstance(order, o.BuySpell) else order.item)
    return power.price if power else None


def undertaking(world: World, order: o.Undertake) -> str:
    if order.type == "quest" and not (world.scenario.quests or world.quests):
        return FORUM_QUEST
    return order.name or next(iter(world.on_offer(order.type)), "")


def proceeds(world: World, resources: int) -> int:
    return floor(resources * Fraction(str(world.rate)))


def building_days(world: World, building: str) -> int:
    return _BUILDING_DAYS.get(building, world.scenario.barracks_days)


def moves_allowed(world: World, player: str, *, forced: bool = False) -> int:
    today = world.players[player].today
    bonus = today.extra_moves + sum(effect.moves for effect in world.bonuses(player))
    return max(0, MOVES * (2 if forced or today.forced else 1) + bonus)


def takes_action(world: World, player: str, order: o.PlayerOrder) -> bool:
    """M11: however many lots are recruited in a day, they are one action."""
    again = order.type == "recruit" and order.type in world.players[player].today.actions
    return order.type in o.ACTIONS and not again


def yield_of(world: World, at: str) -> tuple[int, int]:
    """A Citadelle built during the game yields at least as much as the poorest one of the map."""
    land, extra = world.scenario.territories[at], LEVEL_INCOME * world.level(at)
    gold, resources = land.gold, land.resources
    if world.kind(at) == "citadelle" != land.kind:
        models = [other for other in world.scenario.territories.values() if other.kind == "citadelle"] or [land]
        gold = max(gold, min(model.gold for model in models))
        resources = max(resources, min(model.resources for model in models))
    ground = world.ground(at)
    return (
        max(0, gold + extra + sum(effect.gold for effect in ground)),
        max(0, resources + extra + sum(effect.resources for effect in ground)),
    )


def land_income(world: World, player: str) -> tuple[int, int]:
    yields = [yield_of(world, at) for at in world.players[player].territories]
    return sum(gold for gold, _ in yields), sum(resources for _, resources in yields)


def upkeep(world: World, player: str) -> int:
    realm = world.players[player]
    return ceil(Fraction(sum(realm.armies.values()) + world.weight(len(realm.knights)), 5))


def walls(world: World, at: str) -> int:
    return max(0, LEVEL_DEFENCE * world.level(at) + sum(effect.defence for effect in world.ground(at)))
