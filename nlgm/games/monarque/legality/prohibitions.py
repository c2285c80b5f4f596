"""What the rules forbid although it could be done: allowances, delays, limits and borders."""

from collections.abc import Callable
from typing import Any

from nlgm.french import capitalised, count, listed, number, quoted
from nlgm.games.monarque import orders as o
from nlgm.games.monarque.legality.means import Refusals, not_own_land
from nlgm.games.monarque.rules import economy
from nlgm.games.monarque.rules.booking import free_step
from nlgm.games.monarque.telling import words as w
from nlgm.games.monarque.world import TOURNAMENT_DAYS, World
from nlgm.resolver.verdicts import Refusal

_LEVIES = {"tax": "L'impôt exceptionnel ne se lève", "harvest": "Les moissons tardives ne s'ordonnent"}


def prohibition(world: World, player: str, order: o.PlayerOrder) -> Refusal | None:
    """For an order that meets no obstacle."""
    check = _CHECKS.get(type(order))
    return (next(check(world, player, order), None) if check else None) or next(_actions(world, player, order), None)


def _actions(world: World, player: str, order: o.PlayerOrder) -> Refusals:
    taken = world.players[player].today.actions
    if not economy.takes_action(world, player, order):
        return
    if len(taken) >= economy.ACTIONS:
        message = f"Vos {economy.ACTIONS} actions Développer de la journée sont déjà prises : il en manque une."
        yield Refusal("too_many_actions", message)
    if order.type in taken and not world.options.repeat_actions:
        yield Refusal("repeated_action", "Dans cette partie, une même action ne se prend qu'une fois par journée.")


def border(world: World, origin: str, to: str) -> Refusals:
    scenario = world.scenario
    start, end = w.place(scenario, origin), w.place(scenario, to)
    if not scenario.touch(origin, to):
        near = listed(scenario.territories[origin].borders)
        yield Refusal("not_adjacent", f"{capitalised(start)} ne touche pas {end}. Ses voisins : {near}.")
    if scenario.rivers_block and world.unbridged(origin, to):
        yield Refusal("no_bridge", f"Une rivière sépare {start} et {end} : il faut un pont pour la franchir.")


def _truce(world: World, player: str) -> Refusals:
    held = world.tournament
    if held and world.jousting and (world.options.tournament_freezes_all or held.host == player):
        message = (
            f"Aucun déplacement pendant le tournoi : ils reprennent à la journée {held.day + TOURNAMENT_DAYS + 1}."
        )
        yield Refusal("tournament_truce", message)


def _march(world: World, player: str, order: o.March) -> Refusals:
    yield from border(world, order.origin, order.to)
    realm, forced = world.players[player], isinstance(order, o.Move) and order.forced
    if isinstance(order, o.Move):
        yield from _truce(world, player)
        if order.betray:
            yield from _unbound(world, player, world.owners.get(order.to))
    allowed = economy.moves_allowed(world, player, forced=forced)
    if realm.today.moves >= allowed and not free_step(world, player, order):
        could_force = isinstance(order, o.Move) and not (forced or realm.today.forced)
        yield Refusal(
            "too_many_moves",
            f"Vous n'avez que {count(allowed, 'déplacement')} aujourd'hui : il en manque un."
            + (" Une marche forcée les doublerait, contre 0,1 d'efficacité." if could_force else ""),
            order.changed(forced=True) if could_force else None,
        )


def _unbound(world: World, player: str, other: str | None) -> Refusals:
    """With no `other`, any unbreakable alliance stands in the way."""
    bound = world.players[player].bound
    if bound and (other is None or other in bound):
        yield Refusal("unbreakable", f"Une résurrection vous lie à jamais avec {listed(bound)}.")


def _plain(world: World, player: str, order: o.Plain) -> Refusals:
    options, last = world.options, world.players[player].last.get(order.type)
    if order.type in _LEVIES:
        yield from _delay(world, _LEVIES[order.type], last, options.levy_delay)
    elif order.type == "tournament":
        if world.tournament and not options.tournament_delay_per_player:
            last = world.tournament.day
        yield from _delay(world, "Un tournoi ne s'organise", last, options.tournament_delay)
    elif order.type == "leave_alliance":
        yield from _unbound(world, player, None)


def _delay(world: World, what: str, last: int | None, delay: int) -> Refusals:
    if last is not None and world.day < last + delay:
        message = f"{what} qu'une fois en {count(delay, 'journée')} : attendez la journée {last + delay}."
        yield Refusal("too_soon", message)


def _multiple(order: o.Recruit | o.Assassinate, field: str, step: int, rule: str) -> Refusals:
    amount: int = getattr(order, field)
    if amount % step or not amount:
        message = f"{rule} : il en manque {step - amount % step} pour faire {number(amount // step * step + step)}."
        yield Refusal("not_a_multiple", message, order.changed(**{field: max(step, amount // step * step)}))


def _assassinate(world: World, player: str, order: o.Assassinate) -> Refusals:
    yield from _multiple(order, "gold", economy.ASSASSIN_STEP, "Un assassin se paie par tranches de 50 PO")
    yield from _unbound(world, player, order.player)
    if (cap := world.options.assassin_cap) and order.gold > cap:
        yield Refusal("over_cap", f"Dans cette partie, la mise sur un assassin ne dépasse pas {w.gold(cap)}.")


def _watch(world: World, player: str, order: o.Watch) -> Refusals:
    place = w.place(world.scenario, order.target)
    if world.friendly(player, order.target):
        yield Refusal("friendly_target", f"On n'espionne pas une terre amie : {place} est à vous ou à un allié.")
    posts = {*world.players[player].armies, *world.position.players[player].armies}
    if order.type == "scout" and not posts & {order.target, *world.scenario.territories[order.target].borders}:
        message = f"Des éclaireurs partent d'une armée voisine, et aucune des vôtres ne touche {place}."
        yield Refusal("not_adjacent", message, o.Watch(type="spy_field", target=order.target))


def _buy(world: World, _: str, order: o.Buy) -> Refusals:
    if order.type == "buy_item" and world.scenario.items[order.item].relic:
        yield Refusal("relic", f"{quoted(order.item)} est une relique : elle ne s'achète pas.")


def _use(world: World, player: str, order: o.Use) -> Refusals:
    realm, name = world.players[player], o.power_of(order)
    item, ability = world.scenario.items.get(name), world.scenario.abilities.get(name)
    if item and item.kind == "equipment":
        yield Refusal(
            "not_triggered", f"{quoted(name)} est un équipement : il agit une fois porté.", o.Equip(item=name)
        )
    if ability and not ability.active:
        yield Refusal("not_triggered", f"La capacité {quoted(name)} agit d'elle-même, sans ordre.")
    if ability and ability.uses and realm.used.get(name, 0) >= ability.uses:
        yield Refusal("used_up", f"La capacité {quoted(name)} ne sert que {ability.uses} fois par partie.")
    power = world.scenario.power(name)
    spent = name in realm.engines or (power.consumed if power else isinstance(order, o.Cast))
    copies = max(1, (realm.items + realm.spells).count(name))
    if not spent and sum(play.name == name for play in realm.today.plays) >= copies:
        yield Refusal("used_up", f"{quoted(name)} a déjà servi aujourd'hui.")


def _equip(world: World, player: str, order: o.Equip) -> Refusals:
    realm, item = world.players[player], world.scenario.items.get(order.item)
    if item and item.kind == "trigger":
        message = f"{quoted(order.item)} est un objet à déclenchement : il s'utilise sans être équipé."
        yield Refusal("not_equipment", message, o.UseItem(item=order.item))
    bearer = order.knight or realm.lord
    worn = [
        name for name, by in (realm.equipped | realm.today.equipment).items() if by == bearer and name != order.item
    ]
    if len(worn) >= economy.SLOTS:
        yield Refusal("no_slot", f"{bearer} porte déjà {listed(worn)} : déséquipez d'abord un objet.")


def _dub(world: World, player: str, _: o.Dub) -> Refusals:
    if world.players[player].used.get("dub", 0) >= economy.DUBBINGS:
        yield Refusal("used_up", f"On n'adoube que {economy.DUBBINGS} chevaliers par partie.")


def _call_banners(world: World, player: str, order: o.CallBanners) -> Refusals:
    if world.players[player].used.get("call_banners"):
        yield Refusal("used_up", "Le ban ne se sonne qu'une fois par partie.")
    if gap := sum(order.troops.values()) - economy.BAN:
        fault = f"vous en placez {number(gap)} de trop" if gap > 0 else f"il en reste {-gap} à placer"
        yield Refusal("wrong_total", f"Le ban lève {economy.BAN} troupes : {fault}.")


def _trade(_: World, __: str, order: o.Trade) -> Refusals:
    if not order.resources:
        yield Refusal("nothing_given", "Il faut échanger au moins une ressource.")


def _exchangeable(world: World, player: str, other: str, *lots: o.Goods) -> Refusals:
    """Public allies exchange anything (M28), secret ones no land or spell (M29), the rest only deal in items (M53)."""
    if world.allied(player, other):
        return
    if any(lot.territory or lot.spell for lot in lots):
        yield Refusal("not_allied", f"Terres et sorts ne se cèdent qu'à un allié public, ce que {other} n'est pas.")
    sale = len(lots) > 1 and any(lot.item for lot in lots)
    if other not in world.players[player].pacts and any(
        lot.troops or (not sale and (lot.gold or lot.resources)) for lot in lots
    ):
        message = (
            f"Or, ressources et troupes ne se donnent qu'entre alliés, publics ou secrets, et {other} n'en est pas."
        )
        yield Refusal("not_allied", message)


def _public_alliance(world: World, player: str, order: o.PublicAlliance) -> Refusals:
    if world.allied(player, order.player):
        yield Refusal("already_done", f"{order.player} fait déjà partie de votre alliance.")


def _will(world: World, player: str, order: o.Will) -> Refusals:
    for at in order.territories:
        yield from not_own_land(world, player, at)


def _hire(world: World, _: str, order: o.Hire) -> Refusals:
    if (price := world.scenario.companies[order.company].price) and 0 < order.gold < price:
        yield Refusal(
            "offer_too_low",
            f"La compagnie {order.company} demande au moins {w.gold(price)} : il manque {w.gold(price - order.gold)}.",
            order.changed(gold=price),
        )


def _command(world: World, player: str, order: o.Command) -> Refusals:
    band, allowed = world.companies[order.company], world.scenario.companies[order.company].moves
    yield from border(world, band.at, order.to)
    yield from _truce(world, player)
    if band.moves >= allowed:
        message = f"La compagnie {order.company} n'a que {count(allowed, 'déplacement')} par journée."
        yield Refusal("too_many_moves", message)


_CHECKS: dict[type, Callable[[World, str, Any], Refusals]] = {
    o.Move: _march,
    o.Reinforce: _march,
    o.Plain: _plain,
    o.Recruit: lambda _, __, order: _multiple(order, "troops", economy.LOT, "Les troupes se recrutent par lots de 50"),
    o.Watch: _watch,
    o.PublicAlliance: _public_alliance,
    o.Buy: _buy,
    o.Cast: _use,
    o.UseItem: _use,
    o.UseAbility: _use,
    o.Equip: _equip,
    o.Steal: lambda world, player, order: _unbound(world, player, order.player),
    o.Assassinate: _assassinate,
    o.Dub: _dub,
    o.CallBanners: _call_banners,
    o.Trade: _trade,
    o.Give: lambda world, player, order: _exchangeable(world, player, order.player, order),
    o.Exchange: lambda world, player, order: _exchangeable(world, player, order.player, order.gives, order.gets),
    o.Will: _will,
    o.Hire: _hire,
    o.Command: _command,
}
