"""Who is awaited, and what they may say."""

from nlgm.french import listed
from nlgm.games.base import Awaited, Step
from nlgm.games.monarque import orders as o
from nlgm.games.monarque.orders.rulings import AnyOrder
from nlgm.games.monarque.position import MonarquePosition
from nlgm.games.monarque.telling import words as w
from nlgm.games.monarque.telling.canonical import canonical
from nlgm.games.monarque.world import World


def title(position: MonarquePosition) -> str:
    return f"Journée {position.day}" + (", batailles" if position.battles else "")


def step(position: MonarquePosition) -> Step:
    """Who fights is secret; what is asked of the others draws on public facts alone."""
    world = World(position)
    if position.over:
        return Step(f"Journée {position.day}, fin de la partie", (), over=True)
    if not position.battles:
        return Step(title(position), tuple(_daily(world, player) for player in world.living))
    fronts = {player: [at for at in world.battles if player in world.concerned(at)] for player in world.living}
    return Step(title(position), tuple(_preparing(world, player, ats) for player, ats in fronts.items() if ats))


def _daily(world: World, player: str) -> Awaited:
    home = world.players[player].citadel
    moves = [o.Move(origin=home, to=to, troops=50) for to in list(world.scenario.graph.adj.get(home, ()))[:1]]
    examples: list[AnyOrder] = [o.Recruit(troops=100), *([] if world.jousting else moves), o.Plain(type="tax")]
    expected = "deux actions Développer" if world.jousting else "deux déplacements et deux actions Développer"
    return Awaited(player, f"{expected}, en privé", tuple(canonical(world.scenario, order) for order in examples))


def _preparing(world: World, player: str, fronts: list[str]) -> Awaited:
    scenario, realm, at = world.scenario, world.players[player], fronts[0]
    near = [key for key in realm.armies if scenario.touch(key, at) and key not in fronts]
    examples: list[AnyOrder] = [o.Reinforce(origin=key, to=at, troops=realm.armies[key]) for key in near[:1]]
    examples += [*(o.Cast(spell=spell, target=at) for spell in realm.spells[:1]), o.Settle(at=at)]
    places = listed(w.place(scenario, key) for key in fronts)
    expected = f"renforts, sorts, objets ou accord pour la bataille sur {places}"
    return Awaited(player, expected, tuple(canonical(scenario, order) for order in examples), secret=True)
