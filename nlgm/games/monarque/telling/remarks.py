"""What a player is told while writing orders: warnings, and what the day costs."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from nlgm.french import count, listed, number, quoted
from nlgm.games.base import given_before
from nlgm.games.monarque import orders as o
from nlgm.games.monarque.events import Change
from nlgm.games.monarque.legality import unknown_name
from nlgm.games.monarque.legality.decrees import misfit
from nlgm.games.monarque.orders.rulings import AnyOrder, MjOrder
from nlgm.games.monarque.position import MonarquePosition
from nlgm.games.monarque.projection import project
from nlgm.games.monarque.rules import economy
from nlgm.games.monarque.rules.booking import next_squire
from nlgm.games.monarque.telling import words as w
from nlgm.games.monarque.world import FORUM_QUEST, World
from nlgm.resolver.verdicts import Note

Notes = Iterator[Note]


def remarks(position: MonarquePosition, player: str, orders: Sequence[AnyOrder]) -> list[Note]:
    if player not in position.players or position.players[player].dead or not orders:
        return []
    ahead = project(position, player, orders)
    world, own = ahead.world, ahead.own
    changes = [event for event in world.events if isinstance(event, Change) and event.player == player]
    spent = [-sum(min(0, getattr(change, field)) for change in changes) for field in ("gold", "resources")]
    earned = [sum(max(0, getattr(change, field)) for change in changes) for field in ("gold", "resources")]
    cost = f"Ces ordres coûtent {listed(w.amounts(*spent))}" if any(spent) else "Ces ordres ne coûtent rien"
    gain = f" ; le marché vous verse {listed(w.amounts(*earned))}" if any(earned) else ""
    left = f"Il vous reste {w.purse(own.gold, own.resources)}"
    if not position.battles:
        moves = 0 if world.jousting and world.options.tournament_freezes_all else ahead.moves_left
        left += f", {count(moves, 'déplacement')} et {count(ahead.actions_left, 'action')}"
    found = [Note("day_cost", f"{cost}{gain}. {left}.")]
    due, income = economy.upkeep(world, player), economy.land_income(world, player)[1]
    income += income * economy.LEVY_PERCENT * ("harvest" in own.today.actions) // 100
    income += sum(effect.resources for effect in world.bonuses(player))
    if (short := due - own.resources - income) > 0 and not own.today.skip_upkeep:
        message = f"Il manquerait {count(short, 'ressource')} pour l'entretien de demain, qui en demande {number(due)}."
        found.append(Note("upkeep_short", message))
    return found


def notes(position: MonarquePosition, player: str, orders: Sequence[AnyOrder], order: AnyOrder) -> list[Note]:
    if isinstance(order, MjOrder):
        found = misfit(World(position), order)
        return (
            [Note(found.code, f"{found.message} Si rien ne change d'ici là, cette décision échouera.")] if found else []
        )
    if player not in position.players or (write := _NOTES.get(type(order))) is None:
        return []
    world = project(position, player, given_before(order, orders)).world
    return [] if unknown_name(world, order) else list(write(world, player, order))


def _move(world: World, player: str, order: o.Move) -> Notes:
    realm, place = world.players[player], w.place(world.scenario, order.origin)
    staying = [name for name in world.riders(player, order.origin) if name not in order.riders]
    if staying and order.troops == world.troops(player, order.origin):
        yield Note("knight_stays", f"L'armée part sans {listed(staying)}, que vous laissez sans troupes sur {place}.")
    if order.origin == realm.citadel and order.troops and order.troops == world.troops(player, order.origin):
        yield Note("citadel_empty", "Votre citadelle reste sans garnison : sa chute vous éliminerait.")
    if order.origin in realm.today.reached and not world.friendly(player, order.origin):
        yield Note("may_be_pinned", f"Ce déplacement n'aura pas lieu si une bataille retient l'armée sur {place}.")
    if order.betray:
        yield from _felony(world, player, world.owners.get(order.to))


def _felony(world: World, player: str, victim: str | None) -> Notes:
    if victim != player and world.allied(player, victim):
        yield Note("felony", f"{victim} est de votre alliance : ce serait une félonie, qui vous en exclut.")


def _recruit(world: World, player: str, order: o.Recruit) -> Notes:
    if "recruit" in world.players[player].today.actions:
        yield Note("adds_up", f"Ces {w.troops(order.troops)} s'ajoutent à votre recrutement précédent.")


def _approach(world: World, player: str, order: o.Approach) -> Notes:
    if order.type == "secret_alliance" and not world.in_pact(player, order.player):
        yield Note("awaits_partner", f"Cette alliance n'existera que si {order.player} la déclare aussi au MJ.")


def _steal(world: World, player: str, order: o.Steal) -> Notes:
    price = world.scenario.thief_price
    cost = "Le MJ fixera le prix du voleur" if price is None else f"Un voleur coûte {w.gold(price)}"
    yield Note("price_by_mj" if price is None else "odds", f"{cost} ; il a {economy.THIEF_CHANCE} % de chances.")
    yield from _felony(world, player, order.player)


def _assassinate(world: World, player: str, order: o.Assassinate) -> Notes:
    yield Note(
        "odds", f"L'assassin a {number(min(100, order.gold / 100))} % de chances, au début de la journée suivante."
    )
    yield from _felony(world, player, order.player)


def _priced(world: World, _: str, order: o.BuySpell | o.Buy | o.Hire) -> Notes:
    if economy.list_price(world, order) is None:
        yield Note("price_by_mj", "Le MJ fixera le prix.")
    if order.type == "buy_siege":
        yield Note("next_day", "Cette arme de siège servira demain, et demain seulement.")
    if order.type == "hire":
        yield Note("best_bidder", "Une compagnie sert le plus offrant : un autre contrat peut l'emporter.")


def _use(world: World, _: str, order: o.Use) -> Notes:
    name = o.power_of(order)
    if world.effect(name) is None:
        yield Note("effect_by_mj", f"Le MJ fixera l'effet de {quoted(name)}.")
    if name in world.scenario.items:
        yield Note("needs_knight", "En bataille, un objet n'agit que si un de vos chevaliers est dans l'armée.")


def _give(world: World, player: str, order: o.Give) -> Notes:
    sealed = world.allied(player, order.player) or world.in_pact(player, order.player)
    if not sealed and (order.gold or order.resources or order.troops):
        yield Note("awaits_partner", f"Ce don n'aura lieu que si {order.player} déclare aussi votre alliance secrète.")


def _reinforce(world: World, _: str, order: o.Reinforce) -> Notes:
    if order.to not in world.battles:
        place = w.place(world.scenario, order.to)
        yield Note("if_battle", f"Ces renforts ne partiront que si votre camp livre bataille sur {place}.")


def _dub(world: World, player: str, order: o.Dub) -> Notes:
    if order.name is None:
        yield Note("knight_named", f"Ce chevalier s'appellera {next_squire(world, player)}.")


def _plain(world: World, _: str, order: o.Plain) -> Notes:
    if order.type == "join_tournament" and world.open_tournament is None:
        message = "Aucun tournoi n'est ouvert : cette inscription ne vaudra que si un seigneur en donne un aujourd'hui."
        yield Note("if_tournament", message)


def _undertake(world: World, _: str, order: o.Undertake) -> Notes:
    if economy.undertaking(world, order) == FORUM_QUEST:
        yield Note(
            "reward_by_mj", "Aucune quête n'est enregistrée dans la partie : le MJ dira ce que celle-ci rapporte."
        )


def _always(code: str, message: str) -> Callable[[World, str, Any], Notes]:
    return lambda *_: iter([Note(code, message)])


_NOTES: dict[type, Callable[[World, str, Any], Notes]] = {
    o.Move: _move,
    o.Reinforce: _reinforce,
    o.Recruit: _recruit,
    o.Approach: _approach,
    o.Steal: _steal,
    o.Assassinate: _assassinate,
    o.BuySpell: _priced,
    o.Buy: _priced,
    o.Hire: _priced,
    o.Cast: _use,
    o.UseItem: _use,
    o.UseAbility: _use,
    o.Give: _give,
    o.Dub: _dub,
    o.Plain: _plain,
    o.Undertake: _undertake,
    o.Equip: _always("next_day", "Un changement d'équipement prend effet demain."),
    o.PublicAlliance: _always("awaits_partner", "Cette alliance n'existera que si les autres la déclarent aussi."),
    o.Exchange: _always("awaits_partner", "L'autre joueur doit ordonner le même échange à la même étape."),
    o.Settle: _always("awaits_partner", "Sans le même accord de l'adversaire, la bataille aura lieu."),
    o.Will: _always(
        "new_will", "Les legs de cette étape remplacent tout testament antérieur ; vos objets n'en font pas partie."
    ),
}
