"""The two steps of a day (MG14): its orders, then the preparation of any battles that they declare."""

from collections.abc import Sequence

from nlgm.games.base import Outcome, RulingNeededError
from nlgm.games.dice import Dice
from nlgm.games.monarque import orders as o
from nlgm.games.monarque.events import Event, Played
from nlgm.games.monarque.orders import rulings as r
from nlgm.games.monarque.position import MonarquePosition
from nlgm.games.monarque.rules import acts, battles, dawn, deaths, decrees, fronts, knights, pacts, powers
from nlgm.games.monarque.rules.arbiter import Arbiter
from nlgm.games.monarque.rules.turn import Turn
from nlgm.games.monarque.telling.canonical import canonical
from nlgm.games.monarque.world import World
from nlgm.resolver.verdicts import Accepted, Refusal

_MANOEUVRES = o.ACTIONS | {"move", "reinforce", "forced_march", "command", "hire"}
_FIRST = ("set_effect", "secret_alliance")
"""Other orders rest on these, whoever posted first."""
_LAST = ("fear", "terror")
"""These strike armies where the step's moves leave them."""


def resolve(
    position: MonarquePosition, orders: Sequence[Accepted], dice: Dice, *, force: bool = False
) -> Outcome[MonarquePosition, Event]:
    world = World(position)
    rulings = [x.order for x in orders if x.author == position.mj_name and isinstance(x.order, r.Ruling)]
    turn = Turn(world, dice, Arbiter(world, rulings))
    _play_orders(turn, _sequence(turn, orders))
    if world.battles and not world.preparing and world.options.battle_step:
        world.announce("battles_pending")
        battles.warn(world)
    else:
        _close(turn)
    for ruling in rulings:
        if isinstance(ruling, r.Price | r.Decide) and ruling not in turn.mj.heeded:
            world.tell((), "ruling_unused", ruling=ruling)
    if turn.mj.questions and not force:
        raise RulingNeededError(turn.mj.questions)
    return Outcome(position, world.frozen(), world.events)


def _sequence(turn: Turn, orders: Sequence[Accepted]) -> list[Accepted]:
    draws: dict[str, int] = {}
    if turn.world.options.random_sequence:
        draws = {name: turn.dice.roll(f"Rang de jeu : {name}", 100)[0] for name in turn.world.living}
    return sorted(orders, key=lambda given: (given.order.type not in _FIRST, draws.get(given.author, 0)))


def _play_orders(turn: Turn, orders: Sequence[Accepted]) -> None:
    """Early reinforcements wait until the battles are known, and entrants for their tournament."""
    world = turn.world
    late = () if world.preparing else ("reinforce", "join_tournament")
    for given in orders:
        if given.order.type not in (*late, *_LAST):
            _play(turn, given)
    pacts.form_alliances(turn)
    pacts.exchange(turn)
    knights.pay_ransoms(world)
    fronts.survey(turn)
    for types in (late, _LAST):
        for given in orders:
            if given.order.type in types:
                _play(turn, given)
    _brief_spies(world)


def _play(turn: Turn, given: Accepted) -> None:
    world, order, author = turn.world, given.order, given.author
    is_mj = author == world.position.mj_name
    if isinstance(order, o.PlayerOrder) and author in world.players:
        acts.play(turn, author, order)
    elif is_mj and isinstance(order, r.MjOrder | o.Command):
        decrees.apply(turn, order)
    elif isinstance(order, r.AnyOrder):
        refusal = Refusal("wrong_author", "Cet ordre n'est pas du ressort de son auteur.")
        world.events.append(Played(author if author in world.players else None, order, refusal))


def _brief_spies(world: World) -> None:
    """A court spy's notes must outlive the step, so they are kept as the sentences that it will bring back."""
    done = [e for e in world.events if isinstance(e, Played) and e.refusal is None and e.order.type in _MANOEUVRES]
    for realm in world.players.values():
        for watched, notes in realm.today.courts.items():
            notes.extend(canonical(world.scenario, event.order) for event in done if event.player == watched)


def _close(turn: Turn) -> None:
    world = turn.world
    pacts.settle(turn)
    battles.fight_all(turn)
    powers.terrify(world)
    deaths.mourn_citadels(world)
    deaths.crown(world)
    if not world.winners:
        dawn.open_day(turn)
