"""What a player lacks: money, troops, goods, land, room or a way out."""

from collections.abc import Iterator

from nlgm.french import capitalised, listed, quoted
from nlgm.games.monarque import orders as o
from nlgm.games.monarque.telling import words as w
from nlgm.games.monarque.world import World
from nlgm.resolver.verdicts import Refusal

Refusals = Iterator[Refusal]


def short_purse(world: World, player: str, gold: int, resources: int) -> Refusals:
    realm = world.players[player]
    short = max(0, gold - realm.gold), max(0, resources - realm.resources)
    if any(short):
        yield Refusal(
            "not_enough_gold" if short[0] else "not_enough_resources",
            f"Il vous manque {listed(w.amounts(*short))} : il faut {listed(w.amounts(gold, resources))}, "
            f"et il vous reste {w.purse(realm.gold, realm.resources)}.",
        )


def short_troops(world: World, player: str, at: str, troops: int, order: o.March | None = None) -> Refusals:
    there, place = world.troops(player, at), w.place(world.scenario, at)
    if troops > there > 0:
        message = f"Il vous manque {w.troops(troops - there)} : vous n'avez que {w.troops(there)} sur {place}."
        yield Refusal("not_enough_troops", message, order and order.changed(troops=there))
    elif troops > there:
        yield Refusal("no_army", f"Vous n'avez aucune troupe sur {place} : il vous en manque {troops}.")


def pinned(world: World, at: str) -> Refusals:
    if at in world.battles:
        yield Refusal("pinned", f"Une bataille retient vos forces sur {w.place(world.scenario, at)}.")


def crowded(world: World, player: str, at: str, troops: int) -> Refusals:
    if (excess := troops - world.room(player, at)) > 0:
        place = capitalised(w.place(world.scenario, at))
        yield Refusal(
            "over_capacity",
            f"{place} ne peut accueillir que {w.troops(world.options.capacity)} d'un même camp : "
            f"il y en aurait {excess} de trop.",
        )


def no_way(world: World, origin: str, to: str) -> Refusals:
    if origin == to:
        yield Refusal("same_territory", "Le départ et l'arrivée sont le même territoire.")
    if world.scenario.territories[to].impassable:
        yield Refusal("impassable", f"{capitalised(w.place(world.scenario, to))} est infranchissable.")


def not_owned(name: str | None, held: list[str], kind: str) -> Refusals:
    if name is not None and name not in held:
        yield Refusal("not_owned", f"Vous ne possédez pas {kind} {quoted(name)}.")


def not_own_land(world: World, player: str, at: str) -> Refusals:
    if world.owners.get(at) != player:
        yield Refusal("not_your_territory", f"{capitalised(w.place(world.scenario, at))} ne vous appartient pas.")


def lacking(world: World, player: str, goods: o.Goods) -> Refusals:
    """What keeps a player from handing these goods over."""
    realm = world.players[player]
    yield from short_purse(world, player, goods.gold, goods.resources)
    yield from not_owned(goods.item, realm.items, "l'objet")
    yield from not_owned(goods.spell, realm.spells, "le sort")
    if goods.territory:
        yield from not_own_land(world, player, goods.territory)
        yield from pinned(world, goods.territory)
        if goods.territory == realm.citadel:
            yield Refusal("home_citadel", "Un seigneur ne peut pas céder sa citadelle de départ.")
    if goods.troops:
        yield from short_troops(world, player, goods.at or realm.citadel, goods.troops)
        yield from pinned(world, goods.at or realm.citadel)
