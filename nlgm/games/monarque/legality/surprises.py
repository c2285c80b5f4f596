"""Why an order fails at resolution for a reason that its author could not know when giving it."""

from nlgm.games.monarque import orders as o
from nlgm.games.monarque.telling import words as w
from nlgm.games.monarque.world import World
from nlgm.resolver.verdicts import Refusal


def surprise(world: World, player: str, order: o.PlayerOrder, price: int | None) -> Refusal | None:
    match order:
        case o.Reinforce() if not _fighting(world, player, order.to):
            return Refusal("no_battle", f"Votre camp ne livre pas de bataille sur {w.place(world.scenario, order.to)}.")
        case o.Plain(type="join_tournament") if world.open_tournament is None:
            return Refusal("no_tournament", "Aucun tournoi n'est annoncé.")
        case o.Hire() if _outbid(world, player, order.company, price or 0):
            return Refusal("outbid", f"La compagnie {order.company} a déjà un contrat au moins aussi bon.")
        case o.Give() if _unsealed(world, player, order):
            return Refusal("not_allied", f"Aucune alliance ne vous lie à {order.player} au moment du don.")
    return None


def _fighting(world: World, player: str, at: str) -> bool:
    return at in world.battles and any(world.allied(player, other) for other in world.concerned(at))


def _outbid(world: World, player: str, company: str, price: int) -> bool:
    band = world.companies[company]
    return band.employer not in (None, player) and price <= band.pay


def _unsealed(world: World, player: str, order: o.Give) -> bool:
    """The gift rested on an alliance that the other never declared, or that ended earlier in the step."""
    if not (order.gold or order.resources or order.troops) or world.allied(player, order.player):
        return False
    before = world.position.players
    were_allied = before[player].alliance is not None and before[player].alliance == before[order.player].alliance
    return not world.in_pact(player, order.player) and (were_allied or order.player in world.players[player].pacts)
