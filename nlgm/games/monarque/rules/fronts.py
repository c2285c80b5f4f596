"""Who meets whom: battles declared, land taken and loot (M24, M33, M36, MG7, MG21)."""

from collections.abc import Collection
from itertools import combinations

from nlgm.games.monarque.orders import rank
from nlgm.games.monarque.position import Arrival, Battle
from nlgm.games.monarque.rules import economy
from nlgm.games.monarque.rules.booking import shift
from nlgm.games.monarque.rules.turn import Turn
from nlgm.games.monarque.world import World

LOOT = 2


def combatants(world: World, at: str, arrived: Collection[str] = ()) -> list[str]:
    """The parties that would fight here; none when there is no fight.

    A company that merely camps here fights beside its side, or when an enemy walks in on it, and never otherwise (M56).
    """
    arrived = {*arrived, *(entry.party for entry in world.battles.get(at, Battle(at=at)).arrivals)}
    present = world.parties(at)
    core = [party for party in present if party in world.players or party in arrived]
    friends = [*core, world.owners.get(at)]
    camping = [party for party in present if party not in core]
    core += [company for company in camping if any(world.allied(company, friend) for friend in friends)]
    if not _clash(world, at, core):
        core += [c for c in camping if c not in core and any(world.hostile(c, party) for party in arrived)]
    return core if _clash(world, at, core) else []


def _clash(world: World, at: str, parties: list[str]) -> bool:
    if any(world.hostile(one, other) for one, other in combinations(parties, 2)):
        return True
    return walled(world, at) and any(_invades(world, party, at) for party in parties)


def walled(world: World, at: str) -> bool:
    return at in world.owners and world.options.empty_walls_defend and economy.walls(world, at) > 0


def can_conquer(world: World, party: str, at: str) -> bool:
    knights = [name for name in world.riders(party, at) if name not in world.scenario.heroes]
    return bool(world.troops(party, at) or (knights and world.options.lone_knight_conquers))


def _invades(world: World, party: str, at: str) -> bool:
    return at in world.owners and world.hostile(party, world.owners[at]) and can_conquer(world, party, at)


def enter(turn: Turn, at: str, arrival: Arrival) -> None:
    """A force has just come in. It is pinned if it meets an enemy, and takes enemy land that nothing defends."""
    world = turn.world
    turn.entries.append((arrival.party, at))
    if at in world.battles or combatants(world, at, [arrival.party]):
        world.battles.setdefault(at, Battle(at=at)).arrivals.append(arrival)
    elif _invades(world, arrival.party, at):
        conquer(world, arrival.party, at)


def conquer(world: World, party: str, at: str) -> None:
    former, options, master = world.owners.get(at), world.options, world.master(party)
    hired = party in world.companies
    if hired and former is None:
        return
    world.hand_over(at, None if hired else party)
    world.announce("sacked" if hired else "conquered", player=party, other=former or "", at=at)
    pays = options.loot_by_mercenaries if hired else former is not None or options.loot_neutral
    if pays and master in world.players:
        gold, resources = economy.yield_of(world, at)
        world.change(master, "loot", LOOT * gold, LOOT * resources, at=at)


def survey(turn: Turn) -> None:
    """Once every order is played: alliances may have made or unmade battles, and armies have stopped where they are."""
    world = turn.world
    held = {at for realm in world.players.values() for at in (*realm.armies, *realm.knights.values())}
    for at in sorted(held | world.battles.keys(), key=rank):
        if combatants(world, at):
            world.battles.setdefault(at, Battle(at=at))
            continue
        if at in world.battles:
            world.tell(world.concerned(at), "battle_called_off", at=at)
            del world.battles[at]
        occupy(turn, at)


def occupy(turn: Turn, at: str) -> None:
    """The first player to have stopped on land that is not their side's takes it."""
    world = turn.world
    entered = [party for party, key in turn.entries if key == at]
    for player in (*(party for party in entered if party in world.players), *world.players):
        if can_conquer(world, player, at) and not world.friendly(player, at):
            conquer(world, player, at)
            return


def fall_back(world: World, player: str, at: str, troops: int, origin: str | None = None) -> str | None:
    """Send troops to where they came from if they still can go there, or else home. None when neither is open."""
    home = world.players[player].citadel
    for refuge in (origin, home):
        if refuge is None or refuge == at or (refuge in world.owners and not world.friendly(player, refuge)):
            continue
        unsafe = refuge != home and any(world.hostile(player, party) for party in world.parties(refuge))
        if not unsafe and world.room(player, refuge) >= troops:
            shift(world, player, at, refuge, troops, "retreat")
            return refuge
    return None
