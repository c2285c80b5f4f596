"""Names that the game does not have. Only public lists are looked at."""

from collections.abc import Collection, Iterator

from nlgm.boards.checks import unknown
from nlgm.games.monarque import orders as o
from nlgm.games.monarque.orders import rulings as r
from nlgm.games.monarque.world import World
from nlgm.resolver.verdicts import Refusal

_Lookup = tuple[str, str, str | None, Collection[str]]


def unknown_name(world: World, order: r.AnyOrder) -> Refusal | None:
    for code, label, name, known in (*_places(world, order), *_people(world, order), *_wares(world, order)):
        if name is not None and name not in known:
            return Refusal(f"unknown_{code}", f"{label} : {unknown(name, known)}.")
    return None


def _places(world: World, order: r.AnyOrder) -> Iterator[_Lookup]:
    holders = (order, order.gives, order.gets) if isinstance(order, o.Exchange) else (order,)
    keys = [vars(holder).get(field) for holder in holders for field in ("origin", "to", "at", "territory")]
    match order:
        case o.Watch():
            keys.append(order.target)
        case o.Build():
            keys.extend(order.between or ())
        case o.CallBanners():
            keys.extend(order.troops)
        case o.Will():
            keys.extend(order.territories)
        case o.Cast() | o.UseItem() | o.UseAbility() if order.target not in world.players:
            keys.append(order.target)
    return (("territory", "Territoire inconnu", key, world.scenario.territories) for key in keys)


def _people(world: World, order: r.AnyOrder) -> Iterator[_Lookup]:
    for field in ("player", "payer"):
        yield "player", "Joueur inconnu", vars(order).get(field), world.players
    yield "company", "Compagnie inconnue", vars(order).get("company"), world.companies


def _wares(world: World, order: r.AnyOrder) -> Iterator[_Lookup]:
    scenario = world.scenario
    wares = (*scenario.spells, *scenario.items, *scenario.siege)
    match order:
        case o.BuySpell():
            yield "spell", "Le sorcier ne vend pas ce sort", order.spell, scenario.spells
        case o.Buy(type="buy_siege"):
            yield "item", "Arme de siège inconnue", order.item, scenario.siege
        case o.Buy():
            yield "item", "Objet inconnu", order.item, scenario.items
        case o.Steal() if scenario.items:
            yield "item", "Objet inconnu", order.item, scenario.items
        case r.SendHero():
            yield "hero", "Le scénario n'a pas ce héros", order.hero, scenario.heroes
        case r.Grant() if scenario.items:
            yield "item", "Ni sort, ni objet, ni arme de siège", order.name, wares
        case r.Price():
            yield "item", "Rien ne s'achète sous ce nom", order.name, (r.THIEF, *wares, *scenario.companies)
        case r.SetEffect() if scenario.items and scenario.spells:
            known = (*wares, *scenario.abilities, "fortin", "citadelle", "caserne")
            yield "item", "Rien n'a d'effet sous ce nom", order.name, known
