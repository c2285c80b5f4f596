"""What an order does to its own author's purse, armies and allowances.

A player's projection and the real resolution both go through here. All that depends on rivals, on dice or on the MJ
comes afterwards, in the resolution alone.
"""

from collections.abc import Callable
from typing import Any

from nlgm.games.monarque import orders as o
from nlgm.games.monarque.position import Play, Plot, Tournament, Work
from nlgm.games.monarque.rules import economy
from nlgm.games.monarque.scenario import NO_EFFECT
from nlgm.games.monarque.world import World

_SQUIRES = [
    *("Aymeric", "Thibaut", "Gaucher", "Foulques", "Amaury", "Béranger", "Clotaire", "Eudes", "Geoffroy", "Hélouin"),
    *("Josselin", "Lambert", "Mainard", "Norbert", "Ogier", "Philibert", "Renaud", "Savary", "Turpin", "Ulric"),
]


def book(world: World, player: str, order: o.PlayerOrder, price: int | None = None) -> None:
    """`price` is the gold that the MJ asks, in place of the listed cost."""
    gold, resources = economy.cost(world, order)
    gold = gold if price is None else price
    earned = economy.proceeds(world, resources) if order.type == "sell_resources" else 0
    bought = order.resources if isinstance(order, o.Trade) and order.type == "buy_resources" else 0
    name = next((getattr(order, field) for field in ("spell", "item", "company") if hasattr(order, field)), "")
    raised = order.troops if isinstance(order, o.Recruit) and world.options.recruits_at_once else 0
    world.change(player, order.type, earned - gold, bought - resources, raised, name=name or "")
    if economy.takes_action(world, player, order):
        world.players[player].today.actions.append(order.type)
    if isinstance(order, o.Hire):
        band = world.companies[order.company]
        band.employer, band.pay = player, gold
        band.until = world.day + world.scenario.companies[order.company].days - 1
    elif entry := _ENTRIES.get(type(order)):
        entry(world, player, order)


def free_step(world: World, player: str, order: o.March) -> bool:
    """A chevalier's second step in allied land (M46), a lone Héros's own move (M58), or a reinforcement (MG15)."""
    if isinstance(order, o.Reinforce):
        return not world.options.reinforcing_costs_move
    return _second_step(world, player, order) or _hero_step(world, order)


def _second_step(world: World, player: str, order: o.March) -> bool:
    firsts = [world.strides.get((player, knight)) for knight in order.riders]
    onward = any(first and first[0] == order.origin and order.troops <= first[1] for first in firsts)
    return onward and (world.options.stride_ends_anywhere or world.friendly(player, order.to))


def _hero_step(world: World, order: o.March) -> bool:
    return not order.troops and all(
        name in world.scenario.heroes and name not in world.rested_heroes for name in order.riders
    )


def marching(world: World, player: str, order: o.March) -> int:
    """The troops that really leave: under `trim_overflow`, those that do not fit stay behind."""
    return min(order.troops, world.room(player, order.to)) if world.options.trim_overflow else order.troops


def _march(world: World, player: str, order: o.March) -> None:
    realm, troops = world.players[player], marching(world, player, order)
    second = isinstance(order, o.Move) and _second_step(world, player, order)
    if not free_step(world, player, order):
        realm.today.moves += 1
    elif isinstance(order, o.Move) and not second:
        world.rested_heroes.update(order.riders)
    for knight in order.riders:
        realm.knights[knight] = order.to
        world.strides.pop((player, knight), None)
        if not second and world.friendly(player, order.to):
            world.strides[player, knight] = (order.to, troops)
    realm.today.forced |= isinstance(order, o.Move) and order.forced
    realm.today.reached.append(order.to)
    shift(world, player, order.origin, order.to, troops, order.type)


def shift(world: World, player: str, origin: str, to: str, troops: int, reason: str) -> None:
    left = world.change(player, reason, troops=-troops, at=origin)
    world.change(player, reason, troops=-left.troops, at=to)


def _plain(world: World, player: str, order: o.Plain) -> None:
    realm = world.players[player]
    if order.type in ("tax", "harvest", "tournament"):
        realm.last[order.type] = world.day
    if order.type == "tournament":
        world.tournament = Tournament(host=player, day=world.day)
    elif order.type == "join_tournament" and world.tournament and world.open_tournament:
        world.tournament.entrants.append(player)
    realm.today.skip_upkeep |= order.type == "skip_upkeep"
    realm.today.forced |= order.type == "forced_march"


def _recruit(world: World, player: str, order: o.Recruit) -> None:
    if not world.options.recruits_at_once:
        world.players[player].today.recruits += order.troops


def _approach(world: World, player: str, order: o.Approach) -> None:
    realm = world.players[player]
    if order.type == "spy_court":
        realm.today.courts.setdefault(order.player, [])
    elif order.type == "secret_alliance" and order.player not in realm.pacts:
        realm.pacts.append(order.player)
    elif order.type == "end_secret_alliance":
        realm.pacts.remove(order.player)


def _buy(world: World, player: str, order: o.Buy) -> None:
    realm = world.players[player]
    (realm.items if order.type == "buy_item" else realm.today.engines).append(order.item)


def _use(world: World, player: str, order: o.Use) -> None:
    realm, name = world.players[player], o.power_of(order)
    power = world.scenario.power(name)
    realm.used[name] = realm.used.get(name, 0) + 1
    if isinstance(order, o.Cast):
        if power is None or power.consumed:
            realm.spells.remove(name)
    elif name in realm.engines:
        realm.engines.remove(name)
    elif power and power.consumed and name in realm.items:
        take_item(world, player, name)
    effect = world.effect(name) or NO_EFFECT
    if effect.moves > 0 and order.target not in world.players.keys() - {player} and not world.preparing:
        # Any other change of moves waits for tomorrow: today's orders were given without knowing of it.
        realm.today.extra_moves += effect.moves
        effect = effect.changed(moves=0)
    realm.today.plays.append(Play(name=name, target=order.target, effect=effect))


def take_item(world: World, player: str, item: str) -> None:
    realm = world.players[player]
    realm.items.remove(item)
    if item not in realm.items:
        for held in (realm.equipped, realm.borrowed, realm.today.equipment):
            held.pop(item, None)


def _equip(world: World, player: str, order: o.Equip | o.Unequip) -> None:
    realm = world.players[player]
    realm.today.equipment[order.item] = (order.knight or realm.lord) if isinstance(order, o.Equip) else None


def _dub(world: World, player: str, order: o.Dub) -> None:
    realm = world.players[player]
    enlist(world, player, order.name or next_squire(world, player), order.at)
    realm.used["dub"] = realm.used.get("dub", 0) + 1


def next_squire(world: World, player: str) -> str:
    """The name of a chevalier dubbed without one. It goes by the player's seat, so it betrays no rival's dubbings."""
    free = [name for name in _SQUIRES if name not in world.scenario.knights | world.scenario.heroes] or _SQUIRES
    seat = list(world.players).index(player)
    return free[(seat * economy.DUBBINGS + world.players[player].used.get("dub", 0)) % len(free)]


def enlist(world: World, player: str, knight: str, at: str) -> None:
    """Two seigneurs may each have dubbed a chevalier under one name, and then come to hold both."""
    knights, name, number = world.players[player].knights, knight[:150], 1
    while name in knights:
        number += 1
        name = f"{knight[:140]} ({number})"
    knights[name] = at


def _build(world: World, player: str, order: o.Build) -> None:
    site = o.banks(*order.between) if order.between else (str(order.at),)
    ready = world.day + economy.building_days(world, order.building)
    world.players[player].works.append(Work(building=order.building, site=site, ready=ready))


def _call_banners(world: World, player: str, order: o.CallBanners) -> None:
    world.players[player].used["call_banners"] = 1
    for at, troops in order.troops.items():
        world.change(player, "call_banners", troops=troops, at=at)


def _undertake(world: World, player: str, order: o.Undertake) -> None:
    name = economy.undertaking(world, order)
    world.players[player].quests[name] = world.day + world.offers(order.type)[name].days


def transfer(world: World, giver: str, taker: str, goods: o.Goods, reason: str) -> None:
    """Troops change colours where they stand between public allies, and otherwise join the taker's Citadelle."""
    source = goods.at or world.players[giver].citadel
    paid = world.change(giver, reason, -goods.gold, -goods.resources, -goods.troops, source, taker)
    destination = source if world.allied(giver, taker) else world.players[taker].citadel
    world.change(taker, reason, -paid.gold, -paid.resources, -paid.troops, destination, giver)
    if goods.item:
        take_item(world, giver, goods.item)
        world.players[taker].items.append(goods.item)
    if goods.spell:
        world.players[giver].spells.remove(goods.spell)
        world.players[taker].spells.append(goods.spell)
    if goods.territory:
        world.hand_over(goods.territory, taker)
        world.announce("ceded", player=giver, other=taker, at=goods.territory)


def _lend(world: World, player: str, order: o.Lend) -> None:
    transfer(world, player, order.player, o.Goods(item=order.item), "lend")
    world.players[order.player].borrowed[order.item] = player


def _will(world: World, player: str, order: o.Will) -> None:
    """The first bequest of a step revokes the former testament."""
    if player not in world.testators:
        world.testators.add(player)
        world.players[player].will.clear()
    world.players[player].will.append(order)


def _command(world: World, _: str, order: o.Command) -> None:
    band = world.companies[order.company]
    band.at, band.moves = order.to, band.moves + 1


def _fortify(world: World, _: str, order: o.Fortify) -> None:
    world.levels[order.at] = world.level(order.at) + 1


def _plot(world: World, player: str, order: o.Assassinate) -> None:
    world.players[player].today.plots.append(Plot(player=order.player, gold=order.gold, knight=order.knight))


_ENTRIES: dict[type, Callable[[World, str, Any], None]] = {
    o.Move: _march,
    o.Reinforce: _march,
    o.Plain: _plain,
    o.Recruit: _recruit,
    o.Watch: lambda world, player, order: world.players[player].today.watches.append(order.target),
    o.Approach: _approach,
    o.BuySpell: lambda world, player, order: world.players[player].spells.append(order.spell),
    o.Buy: _buy,
    o.Cast: _use,
    o.UseItem: _use,
    o.UseAbility: _use,
    o.Equip: _equip,
    o.Unequip: _equip,
    o.Assassinate: _plot,
    o.Fortify: _fortify,
    o.Dub: _dub,
    o.Build: _build,
    o.CallBanners: _call_banners,
    o.Undertake: _undertake,
    o.Give: lambda world, player, order: transfer(world, player, order.player, order, "give"),
    o.Lend: _lend,
    o.Will: _will,
    o.Command: _command,
}
