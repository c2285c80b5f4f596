"""Beaten chevaliers, Héros and companies: flight, capture, ransom and return (M47, M56, M58)."""

from nlgm.french import de
from nlgm.games.monarque import orders as o
from nlgm.games.monarque.legality.means import lacking
from nlgm.games.monarque.legality.obstacles import captive_named
from nlgm.games.monarque.position import Captive
from nlgm.games.monarque.rules.booking import enlist, transfer
from nlgm.games.monarque.rules.combat import Force
from nlgm.games.monarque.rules.turn import Turn
from nlgm.games.monarque.world import World

EVEN_CHANCE = 50
RANSOM_DAYS = 7


def dismount(world: World, player: str, knight: str) -> None:
    """Take a chevalier off the map. What he wore goes back to his seigneur's spares."""
    realm = world.players[player]
    del realm.knights[knight]
    realm.equipped = {item: bearer for item, bearer in realm.equipped.items() if bearer != knight}
    realm.today.equipment = {item: bearer for item, bearer in realm.today.equipment.items() if bearer != knight}


def meet_fate(turn: Turn, force: Force, at: str, captor: str | None) -> list[str]:
    """The chevaliers of a beaten army who get away. With no player to take them, all do."""
    world, player, fled = turn.world, force.party, []
    for hero in force.heroes:
        dismount(world, player, hero)
        world.tell(player, "hero_vanished", name=hero)
    for knight in force.knights:
        purpose = f"Fuite {de(knight)}, réussie de 1 à {EVEN_CHANCE}"
        if captor not in world.players or turn.succeeds(purpose, EVEN_CHANCE, [player, str(captor)]):
            del world.players[player].knights[knight]
            fled.append(knight)
            world.tell(player, "knight_fled", name=knight, at=at)
        else:
            dismount(world, player, knight)
            world.captives.append(Captive(knight=knight, player=player, captor=captor, since=world.day))
            due = world.day + RANSOM_DAYS
            world.tell([player, captor], "knight_captured", player=player, other=captor, name=knight, amount=due)
    return fled


def scatter(world: World, company: str) -> None:
    band = world.companies[company]
    band.employer, band.pay, band.until = None, 0, 0
    band.back = world.day + 1 + world.scenario.companies[company].absence
    world.announce("company_scattered", name=company)


def free(world: World, held: Captive, reason: str) -> None:
    world.captives.remove(held)
    enlist(world, held.player, held.knight, world.players[held.player].citadel)
    world.tell([held.player, held.captor], "knight_freed", player=held.player, name=held.knight, reason=reason)


def bargain(world: World, player: str, order: o.Ransom) -> None:
    """Accepting means the terms as they stood when the step opened: the other side cannot raise them meanwhile."""
    if (held := captive_named(world, player, order.knight)) is None:
        return
    known = next(
        (old for old in world.position.captives if (old.knight, old.player) == (held.knight, held.player)), held
    )
    if held.player == player:
        held.offer = terms = known.demand if order.empty else order.goods
    else:
        held.demand = terms = known.offer if order.empty else order.goods
    if terms and not order.empty:
        other = held.captor if held.player == player else held.player
        world.tell(other, "ransom_proposed", player=player, name=held.knight, goods=terms)


def pay_ransoms(world: World) -> None:
    """An offer that covers the demand pays the demand."""
    for held in list(world.captives):
        if not (held.offer and held.demand and _covers(held.offer, held.demand)):
            continue
        terms = held.demand.changed(at=held.offer.at)
        if next(lacking(world, held.player, terms), None):
            held.offer = None
            world.tell([held.player, held.captor], "ransom_unpaid", name=held.knight)
        else:
            transfer(world, held.player, held.captor, terms, "ransom")
            free(world, held, "ransom")


def _covers(offer: o.Goods, demand: o.Goods) -> bool:
    enough = offer.gold >= demand.gold and offer.resources >= demand.resources and offer.troops >= demand.troops
    return enough and all(getattr(demand, f) in (None, getattr(offer, f)) for f in ("item", "spell", "territory"))


def judge_captives(turn: Turn) -> None:
    world = turn.world
    for held in [held for held in world.captives if world.day >= held.since + RANSOM_DAYS]:
        world.captives.remove(held)
        both = [held.player, held.captor]
        kneels = turn.succeeds(f"Sort {de(held.knight)}, ploie le genou de 1 à {EVEN_CHANCE}", EVEN_CHANCE, both)
        if kneels:
            enlist(world, held.captor, held.knight, world.players[held.captor].citadel)
        else:
            world.players[held.player].fallen.append(held.knight)
        world.tell(both, "knight_knelt" if kneels else "knight_executed", other=held.captor, name=held.knight)


def recall_companies(turn: Turn) -> None:
    world = turn.world
    for name, band in world.companies.items():
        band.moves = 0
        if band.employer and band.until < world.day:
            world.tell(band.employer, "contract_ended", name=name)
            band.employer, band.pay, band.until = None, 0, 0
        if band.back is not None and band.back <= world.day:
            places = [key for key in world.scenario.graph if key != band.at] or [band.at]
            band.at = places[turn.dice.roll(f"Retour de la compagnie {name}", len(places))[0] - 1]
            band.back, band.troops = None, world.scenario.companies[name].troops
            world.announce("company_back", name=name, at=band.at)
