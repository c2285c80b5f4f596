"""Playing a player's order in the real world: its price, its booking, then all that it sets off."""

from collections.abc import Callable
from typing import Any

from nlgm.french import de
from nlgm.games.monarque import orders as o
from nlgm.games.monarque.events import Played
from nlgm.games.monarque.legality import obstacle
from nlgm.games.monarque.legality.obstacles import captive_named
from nlgm.games.monarque.legality.surprises import surprise
from nlgm.games.monarque.orders.rulings import THIEF
from nlgm.games.monarque.position import Arrival
from nlgm.games.monarque.rules import deaths, economy, fronts, knights, pacts
from nlgm.games.monarque.rules.booking import book, enlist, marching, take_item
from nlgm.games.monarque.rules.turn import Turn
from nlgm.games.monarque.scenario import NO_EFFECT

_Priced = o.BuySpell | o.Buy | o.Steal | o.Hire


def play(turn: Turn, player: str, order: o.PlayerOrder) -> None:
    world, price = turn.world, None
    refusal = obstacle(world, player, order, price=0 if isinstance(order, _Priced) else None)
    if refusal is None and isinstance(order, _Priced):
        price = _price(turn, player, order)
        refusal = obstacle(world, player, order, price)
    refusal = refusal or surprise(world, player, order, price)
    world.events.append(Played(player, order, refusal))
    if refusal is not None:
        # A forced march lasts the whole day, even when the move that declared it is stopped.
        world.players[player].today.forced |= refusal.code == "pinned" and isinstance(order, o.Move) and order.forced
        return
    if act := _ACTS.get(type(order)):
        act(turn, player, order, price)
    else:
        book(world, player, order, price)


def _price(turn: Turn, player: str, order: _Priced) -> int:
    match order:
        case o.Steal():
            name, offer = THIEF, order.gold
        case o.Hire():
            name, offer = order.company, order.gold
        case _:
            name, offer = order.spell if isinstance(order, o.BuySpell) else order.item, 0
    listed = economy.list_price(turn.world, order)
    if isinstance(order, o.Hire) and turn.world.scenario.companies[name].price is None:
        listed = None
    known = next((price for price in (turn.mj.ruled_price(player, name), listed) if price is not None), None)
    return turn.mj.price(player, name, offer) if known is None else known


def _march(turn: Turn, player: str, order: o.Move | o.Reinforce, _: None) -> None:
    world = turn.world
    if isinstance(order, o.Move) and order.betray:
        for victim in (world.owners.get(order.to), *map(world.master, world.parties(order.to))):
            pacts.betray(world, player, victim, "attack")
    troops = marching(world, player, order)
    if troops < order.troops:
        world.tell(player, "left_behind", at=order.origin, amount=order.troops - troops)
    book(world, player, order)
    fronts.enter(turn, order.to, Arrival(party=player, origin=order.origin, troops=troops, kind=order.type))


def march_company(turn: Turn, order: o.Command) -> None:
    world, band = turn.world, turn.world.companies[order.company]
    arrival = Arrival(party=order.company, origin=band.at, troops=band.troops)
    band.at, band.moves = order.to, band.moves + 1
    world.announce("company_moved", name=order.company, at=order.to)
    if order.attack:
        fronts.enter(turn, order.to, arrival)


def _hire(turn: Turn, player: str, order: o.Hire, price: int) -> None:
    world, band = turn.world, turn.world.companies[order.company]
    if band.employer not in (None, player):
        world.tell(str(band.employer), "company_turned", name=order.company)
    book(world, player, order, price)
    world.tell(player, "company_hired", name=order.company, amount=band.until)


def _plain(turn: Turn, player: str, order: o.Plain, _: None) -> None:
    world = turn.world
    book(world, player, order)
    if order.type == "tournament":
        world.announce("tournament", player=player, amount=world.day + 1)
    elif order.type == "join_tournament":
        world.announce("tournament_joined", player=player)
    elif order.type == "leave_alliance":
        pacts.break_away(world, player, "alliance_left")
    elif order.type == "resign":
        deaths.die(world, player, None, "resigned")


def _approach(turn: Turn, player: str, order: o.Approach, _: None) -> None:
    world, other = turn.world, order.player
    sealed = world.in_pact(player, other)
    book(world, player, order)
    if world.in_pact(player, other) != sealed:
        for one, partner in ((player, other), (other, player)):
            world.tell(one, "pact_ended" if sealed else "pact_sealed", other=partner)
        if sealed:
            world.players[other].pacts.remove(player)
    if order.type == "expose":
        pacts.expose(turn, player, other)
    elif order.type == "inquire":
        realm = world.players[other]
        figures = (realm.gold, realm.resources, *realm.armies.values())
        world.tell(player, "ally_report", player=other, names=tuple(realm.armies), figures=figures)


def _pledge(turn: Turn, player: str, order: o.PublicAlliance, _: None) -> None:
    pledges = turn.world.players[player].pledges
    if order.player not in pledges:
        pledges.append(order.player)
    if order.name:
        turn.alliance_names[player] = order.name


def _use(turn: Turn, player: str, order: o.Use, _: None) -> None:
    """A default stands for this play alone, so that the MJ is asked again next time."""
    world, name = turn.world, o.power_of(order)
    effect, ruled = turn.mj.effect(player, name, order.target), world.effects
    world.effects = ruled | {name: effect}
    book(world, player, order)
    world.effects = ruled
    if effect == NO_EFFECT:
        world.tell(player, "play_wasted", name=name, reason="no_effect")
    if order.target in world.players and effect.harms:
        pacts.betray(world, player, order.target, "attack")


def _steal(turn: Turn, player: str, order: o.Steal, price: int) -> None:
    world, victim, named = turn.world, order.player, turn.world.options.failure_names_payer
    book(world, player, order, price)
    purpose = f"Voleur {de(player)} chez {victim}, réussi de 1 à {economy.THIEF_CHANCE}"
    stolen = turn.succeeds(purpose, economy.THIEF_CHANCE, [player]) and order.item in world.players[victim].items
    if stolen:
        take_item(world, victim, order.item)
        world.players[player].items.append(order.item)
    world.tell(player, "theft_succeeded" if stolen else "theft_failed", player=victim, name=order.item)
    if stolen:
        world.tell(victim, "robbed", name=order.item)
    elif named:
        world.tell(victim, "thief_caught", other=player)
    if stolen or named:
        pacts.betray(world, player, victim, "theft")


def _give(turn: Turn, player: str, order: o.Give | o.Lend, _: None) -> None:
    book(turn.world, player, order)
    goods = order.goods if isinstance(order, o.Give) else o.Goods(item=order.item)
    turn.world.tell(order.player, "received", player=player, goods=goods, reason=order.type)


def _knight_order(turn: Turn, player: str, order: o.KnightOrder, _: None) -> None:
    world, realm = turn.world, turn.world.players[player]
    if order.type == "release" and (held := captive_named(world, player, order.knight)):
        knights.free(world, held, "released")
    elif turn.mj.resurrection(player, order.knight):
        realm.fallen.remove(order.knight)
        enlist(world, player, order.knight, realm.citadel)
        world.tell(player, "knight_raised", name=order.knight)
    else:
        world.tell(player, "resurrection_denied", name=order.knight)


_ACTS: dict[type, Callable[[Turn, str, Any, Any], None]] = {
    o.Move: _march,
    o.Reinforce: _march,
    o.Command: lambda turn, _, order, __: march_company(turn, order),
    o.Hire: _hire,
    o.Plain: _plain,
    o.Approach: _approach,
    o.PublicAlliance: _pledge,
    o.Cast: _use,
    o.UseItem: _use,
    o.UseAbility: _use,
    o.Steal: _steal,
    o.Give: _give,
    o.Lend: _give,
    o.KnightOrder: _knight_order,
    o.Exchange: lambda turn, player, order, _: turn.exchanges.append((player, order)),
    o.Settle: lambda turn, player, order, _: turn.settlements.append((player, order)),
    o.Ransom: lambda turn, player, order, _: knights.bargain(turn.world, player, order),
    o.Resurrect: lambda turn, player, order, _: deaths.resurrect(turn, player, order),
}
