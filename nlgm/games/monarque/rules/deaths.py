"""Assassins, the death of a seigneur, testaments, resurrection and victory (M1, M10, M48, M49, MG19, MG20, MG23)."""

from nlgm.french import de
from nlgm.games.monarque import orders as o
from nlgm.games.monarque.legality.obstacles import revival_gift
from nlgm.games.monarque.position import Player, Plot
from nlgm.games.monarque.rules import economy, knights, pacts
from nlgm.games.monarque.rules.booking import transfer
from nlgm.games.monarque.rules.turn import Turn
from nlgm.games.monarque.world import World

VICTORY_PERCENT = 70


def territories_to_win(total: int) -> int:
    return -(-VICTORY_PERCENT * total // 100)


def crown(world: World) -> None:
    if world.winners:
        return
    needed = territories_to_win(len(world.scenario.graph))
    for player in world.living:
        side = world.side(player)
        held = sum(len(world.players[name].territories) for name in side)
        enemy_died = any(realm.dead and not world.allied(player, name) for name, realm in world.players.items())
        if held >= needed or (side == world.living and enemy_died):
            world.winners = side
            world.announce("victory", names=tuple(side), reason="land" if held >= needed else "last", amount=held)
            return


def mourn_citadels(world: World) -> None:
    """Seigneurs whose Citadelle fell today all die together, so none of them inherits from another."""
    doomed = [name for name in world.living if not _has_seat(world, name)]
    for player in doomed:
        world.players[player].dead = True
    for player in doomed:
        at = world.players[player].citadel
        masters = (world.master(party) for party in world.parties(at))
        killer = world.owners.get(at) or next((name for name in masters if not world.allied(name, player)), None)
        die(world, player, killer, "citadel")


def _has_seat(world: World, player: str) -> bool:
    realm = world.players[player]
    if realm.citadel not in realm.territories and world.options.last_citadel_fatal:
        realm.citadel = next((at for at in realm.territories if world.kind(at) == "citadelle"), realm.citadel)
    return realm.citadel in realm.territories


def die(world: World, player: str, killer: str | None, reason: str) -> None:
    realm = world.players[player]
    realm.dead = True
    world.announce("death", player=player, reason=reason)
    will = sorted(realm.will, key=lambda bequest: bequest.universal)
    if killer is not None and killer in world.living:
        world.players[killer].items.extend(realm.items)
        if realm.items:
            world.tell(killer, "spoils", player=player, names=tuple(realm.items))
        if world.options.intestate_to_killer:
            will.append(o.Will(player=killer))
    for bequest in will:
        if bequest.player in world.living:
            _bequeath(world, player, bequest)
    _clear(world, player)


def _bequeath(world: World, player: str, bequest: o.Will) -> None:
    realm, heir = world.players[player], bequest.player
    whole = ("gold", "resources", "territories", "troops") if bequest.universal else bequest.whole
    gold = realm.gold if "gold" in whole else bequest.gold
    resources = realm.resources if "resources" in whole else bequest.resources
    left = world.change(player, "bequest", -gold, -resources, name=heir)
    world.change(heir, "bequest", -left.gold, -left.resources, name=player)
    lands = [at for at in realm.territories if "territories" in whole or at in bequest.territories]
    for at in lands:
        world.hand_over(at, heir)
    if lands:
        world.announce("inherited", player=heir, other=player, names=tuple(lands))
    for at, troops in list(realm.armies.items()) if "troops" in whole else ():
        world.change(player, "bequest", troops=-troops, at=at, name=heir)
        stays = world.friendly(heir, at) and world.room(heir, at) >= troops
        world.change(heir, "bequest", troops=troops, at=at if stays else "", name=player)


def _clear(world: World, player: str) -> None:
    realm = world.players[player]
    world.change(player, "death", -realm.gold, -realm.resources)
    for at, troops in list(realm.armies.items()):
        world.change(player, "death", troops=-troops, at=at)
    if lands := tuple(realm.territories):
        world.announce("abandoned", player=player, names=lands)
    for at in lands:
        world.hand_over(at, None)
    for held in [held for held in world.captives if player in (held.player, held.captor)]:
        if held.player in world.living:
            knights.free(world, held, "captor_dead")
        else:
            world.captives.remove(held)
    for band in world.companies.values():
        if band.employer == player:
            band.employer, band.pay, band.until = None, 0, 0
    for other in world.players.values():
        for names in (other.pacts, other.pledges, other.bound):
            names[:] = [name for name in names if name != player]
    fallen = [*realm.fallen, *(name for name in realm.knights if name not in world.scenario.heroes)]
    world.players[player] = Player(
        lord=realm.lord, alliance=realm.alliance, citadel=realm.citadel, used=realm.used, fallen=fallen, dead=True
    )


def slay_knight(world: World, player: str, knight: str) -> bool:
    """Whether there was such a chevalier to kill: a Héros never is (M58)."""
    if knight not in world.players[player].knights or knight in world.scenario.heroes:
        return False
    knights.dismount(world, player, knight)
    world.players[player].fallen.append(knight)
    world.tell(player, "knight_slain", name=knight)
    return True


def send_assassins(turn: Turn) -> None:
    """A contract that was paid is carried out even if its payer dies first."""
    world = turn.world
    for payer, plot in [(name, plot) for name, realm in world.players.items() for plot in realm.today.plots]:
        if plot.player in world.living:
            _attempt(turn, payer, plot)
        else:
            world.tell(payer, "assassin_late", player=plot.player)


def _attempt(turn: Turn, payer: str, plot: Plot) -> None:
    world, chance = turn.world, plot.gold // economy.ASSASSIN_STEP
    purpose = f"Assassin {de(payer)} contre {plot.knight or plot.player}, réussi de 1 à {chance}"
    lands = turn.succeeds(purpose, chance, [payer], economy.ASSASSIN_DIE)
    if lands and (plot.knight is None or slay_knight(world, plot.player, plot.knight)):
        world.tell(payer, "assassin_succeeded", player=plot.player, name=plot.knight or "")
        pacts.betray(world, payer, plot.player, "murder")
        if plot.knight is None:
            die(world, plot.player, payer, "assassin")
        return
    named = world.options.failure_names_payer
    world.tell(payer, "assassin_failed", player=plot.player, name=plot.knight or "")
    world.tell(plot.player, "assassin_foiled", other=payer if named else "")
    if named:
        pacts.betray(world, payer, plot.player, "murder")
    if world.options.assassin_refund and payer in world.living:
        world.change(payer, "refund", plot.gold)


def resurrect(turn: Turn, player: str, order: o.Resurrect) -> None:
    world, risen = turn.world, turn.world.players[order.player]
    if not turn.mj.resurrection(player, order.player):
        world.tell(player, "resurrection_denied", name=order.player)
        return
    gift = revival_gift(world, player, order)
    risen.dead, risen.citadel, risen.alliance = False, order.at, None
    world.announce("resurrected", player=order.player, other=player)
    transfer(world, player, order.player, gift, "resurrect")
    pacts.ally(world, player, order.player)
    risen.bound.append(player)
    world.players[player].bound.append(order.player)
