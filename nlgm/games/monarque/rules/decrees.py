"""Applying the MJ's rulings."""

from collections.abc import Callable
from typing import Any

from nlgm.games.monarque import orders as o
from nlgm.games.monarque.events import Played
from nlgm.games.monarque.legality.decrees import misfit
from nlgm.games.monarque.orders import rulings as r
from nlgm.games.monarque.rules import acts, deaths, pacts
from nlgm.games.monarque.rules.booking import enlist, take_item
from nlgm.games.monarque.rules.turn import Turn
from nlgm.games.monarque.scenario import Offer
from nlgm.games.monarque.world import World


def apply(turn: Turn, ruling: r.MjOrder | o.Command) -> None:
    """Prices and decisions are not applied: the arbiter looks them up when it needs them."""
    world = turn.world
    refusal = misfit(world, ruling)
    world.events.append(Played(None, ruling, refusal))
    if refusal is not None:
        return
    if isinstance(ruling, o.Command):
        acts.march_company(turn, ruling)
    elif decree := _DECREES.get(type(ruling)):
        decree(world, ruling)


def _adjust(world: World, ruling: r.Adjust) -> None:
    done = world.change(ruling.player, "ruling", ruling.gold, ruling.resources, ruling.troops, ruling.at or "")
    real = {"gold": done.gold, "resources": done.resources, "troops": done.troops, "at": done.at or None}
    world.tell(ruling.player, "ruling", ruling=ruling.changed(**real))


def _grant(world: World, ruling: r.Grant) -> None:
    realm, name = world.players[ruling.player], ruling.name
    if not ruling.lost:
        scenario = world.scenario
        shelf = realm.today.engines if name in scenario.siege else realm.items
        (realm.spells if name in scenario.spells else shelf).append(name)
    elif name in realm.items:
        take_item(world, ruling.player, name)
    else:
        (realm.spells if name in realm.spells else realm.engines).remove(name)
    world.tell(ruling.player, "ruling", ruling=ruling)


def _assign(world: World, ruling: r.Assign) -> None:
    world.hand_over(ruling.at, ruling.player)
    world.announce("ruling", ruling=ruling)


def _set_rate(world: World, ruling: r.SetRate) -> None:
    world.next_rate = ruling.rate


def _frighten(world: World, ruling: r.Fright) -> None:
    today = world.players[ruling.player].today
    (today.fear if ruling.type == "fear" else today.terror)[ruling.at] = ruling.troops


def _desert(world: World, ruling: r.Desertion) -> None:
    world.players[ruling.player].today.desertion = ruling


def _announce(world: World, ruling: r.Announce) -> None:
    kind = ruling.type.removeprefix("announce_")
    known = (world.scenario.quests if kind == "quest" else world.scenario.specials).get(ruling.name)
    terms = ruling.model_dump(include={"gold", "resources", "days"}, exclude_defaults=True)
    offer = (known or Offer(day=0)).changed(**{"day": world.day + 1, "until": None, **terms})
    (world.quests if kind == "quest" else world.specials)[ruling.name] = offer


def _send_hero(world: World, ruling: r.SendHero) -> None:
    at = ruling.at or world.players[ruling.player].citadel
    enlist(world, ruling.player, ruling.hero, at)
    world.announce("hero_arrived", name=ruling.hero)
    world.tell(ruling.player, "hero_joined", name=ruling.hero, at=at)


def _set_hostility(world: World, ruling: r.Hostility) -> None:
    band = world.companies[ruling.company]
    band.hostile = [name for name in band.hostile if name != ruling.player] + [ruling.player] * (not ruling.ended)
    world.announce("ruling", ruling=ruling)


def _slay(world: World, ruling: r.Slay) -> None:
    if ruling.knight:
        deaths.slay_knight(world, ruling.player, ruling.knight)
    else:
        deaths.die(world, ruling.player, None, "ruling")


_DECREES: dict[type, Callable[[World, Any], None]] = {
    r.Adjust: _adjust,
    r.Grant: _grant,
    r.Assign: _assign,
    r.SetRate: _set_rate,
    r.SetEffect: lambda world, ruling: world.effects.update({ruling.name: ruling.effect}),
    r.Fright: _frighten,
    r.Desertion: _desert,
    r.Announce: _announce,
    r.Felony: lambda world, ruling: pacts.break_away(world, ruling.player, "felony", "ruling"),
    r.SendHero: _send_hero,
    r.Hostility: _set_hostility,
    r.Slay: _slay,
}
