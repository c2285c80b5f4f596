"""The phases of a turn, action dice, elven rings and cards (A2, A6 to A9, A17, A32)."""

from nlgm.games.anneau import land
from nlgm.games.anneau.events import Event, require
from nlgm.games.anneau.orders import Allocate, Card, Discard, Draw, Pass, Ring
from nlgm.games.anneau.position import MAX_POOL, Played, War
from nlgm.games.anneau.rules import fellowship
from nlgm.games.anneau.rules.table import Table, without
from nlgm.games.anneau.terms import (
    ACTION_DICE,
    CHARACTERS,
    EYE,
    FREE,
    GRANTED,
    MAX_HAND,
    POINTS_TO_WIN,
    SHADOW,
    SIDES,
    WILL,
    Deck,
    Face,
    Side,
    enemy,
)
from nlgm.models import Order

_DECKS: dict[Deck, str] = {"Personnage": "character_deck", "Stratégie": "strategy_deck"}
_CARD_DICE: tuple[Face, ...] = ("Évènement", "Personnage", "Armée", "Mobilisation")


def pool_size(war: War, side: Side) -> int:
    return ACTION_DICE[side] + sum(
        CHARACTERS[who].side == side and CHARACTERS[who].die == "action" for who in war.characters
    )


def faces(war: War, side: Side) -> tuple[Face, ...]:
    return war.options.free_faces if side == FREE else war.options.shadow_faces


def begin(table: Table) -> None:
    war = table.war
    table.tell(Event("turn", total=war.turn))
    table.edit("fellowship", hunted=war.free.boxed > 0, declared=False, stirred=False)
    for side in SIDES:
        table.camp(side, dice=(), boxed=0, last_die=None, ring_used=False)
        _draw(table, side, *_DECKS)
    table.set(phase="fellowship" if fellowship.has_choice(war) else "allocation", to_act=FREE)


def _draw(table: Table, side: Side, *decks: Deck) -> None:
    camp = table.war.camp(side)
    stocked = tuple(deck for deck in decks if getattr(camp, _DECKS[deck]))
    table.camp(side, **{_DECKS[deck]: getattr(camp, _DECKS[deck]) - 1 for deck in stocked})
    if stocked:
        table.tell(Event("drew", side, names=stocked))
    if camp.hand is not None:
        table.camp(side, hand=min(MAX_HAND, camp.hand + len(stocked)))
        if (over := camp.hand + len(stocked) - MAX_HAND) > 0:
            table.tell(Event("hand_limit", side, amount=over))


def end_fellowship_phase(table: Table, side: Side, order: Order) -> None:
    table.set(phase="allocation")
    table.tell(Event("phase_done"))


def allocation(war: War) -> tuple[int, int]:
    return int(war.fellowship.hunted), min(pool_size(war, SHADOW), max(1, len(war.fellowship.companions)))


def allocate(table: Table, side: Side, order: Allocate) -> None:
    least, most = allocation(table.war)
    nearest = Allocate(dice=max(least, min(most, order.dice)))
    require(nearest.dice == order.dice, Event("allocation", amount=least, total=most, order=nearest))
    table.camp(SHADOW, boxed=order.dice)
    table.set(phase="free_roll")
    table.tell(Event("allocated", SHADOW, amount=order.dice))


def roller(war: War) -> tuple[Side, int]:
    if war.phase == "free_roll":
        return FREE, pool_size(war, FREE)
    return SHADOW, max(0, pool_size(war, SHADOW) - war.shadow.boxed)


def roll(table: Table) -> None:
    side, count = roller(table.war)
    if table.report and table.report.faces:
        shown, table.report = table.report.faces, None
    else:
        shown = tuple(faces(table.war, side)[n - 1] for n in table.roll(f"dés d'action ({side})", count))
    table.camp(side, dice=())
    table.tell(Event("action_roll", side, names=shown))
    gain(table, side, *shown)
    table.set(phase="shadow_roll" if side == FREE else "special_roll", to_act=FREE)


def gain(table: Table, side: Side, *shown: Face) -> None:
    """An Œil goes to the Traque, whoever rolled it."""
    table.camp(side, dice=(*table.war.camp(side).dice, *(face for face in shown if face != EYE))[:MAX_POOL])
    if eyes := shown.count(EYE):
        table.camp(SHADOW, boxed=min(99, table.war.shadow.boxed + eyes))
        table.tell(Event("eyes", SHADOW, amount=eyes, total=table.war.shadow.boxed))


def actor(war: War) -> Side | None:
    """Whose action it is; a side with no die left is skipped."""
    return next((side for side in (war.to_act, enemy(war.to_act)) if war.camp(side).dice), None)


def skip(table: Table, side: Side, order: Pass) -> None:
    own, other = (len(table.war.camp(one).dice) for one in (side, enemy(side)))
    require(own < other, Event("cannot_pass", side, amount=own, total=other))
    table.set(to_act=enemy(side))
    table.tell(Event("passed", side))


def discard(table: Table, side: Side, order: Discard) -> None:
    pool = table.war.camp(side).dice
    require(order.die or len(set(pool)) == 1, Event("which_die", side, names=pool))
    table.spend(side, order, order.die or pool[0])
    table.tell(Event("discarded", side))


def take_ring(table: Table, side: Side) -> None:
    war, camp = table.war, table.war.camp(side)
    require(camp.rings, Event("no_ring", side))
    require(not camp.ring_used, Event("ring_used"))
    table.camp(side, rings=camp.rings - 1, ring_used=True)
    if side == FREE:
        table.camp(SHADOW, rings=min(3, war.shadow.rings + 1))


def ring(table: Table, side: Side, order: Ring) -> None:
    pool = table.war.camp(side).dice
    take_ring(table, side)
    require(order.die != EYE, Event("ring_eye"))
    double = order.die in ("Armée", "Mobilisation") and order.die not in pool and "Armée/Mobilisation" in pool
    die: Face = "Armée/Mobilisation" if double else order.die
    require(die in pool and die != GRANTED, Event("no_such_die", side, name=die, names=pool))
    require(order.to != WILL, Event("ring_will"))
    require(order.to in (*faces(table.war, side), "Armée") and order.to != die, Event("ring_face", name=order.to))
    table.camp(side, dice=without(pool, die))
    table.tell(Event("ring", side, names=(die, order.to)))
    gain(table, side, order.to)


def draw(table: Table, side: Side, order: Draw) -> None:
    table.spend(side, order, *(("Pioche", "Évènement") if table.war.options.lords else ("Évènement",)))
    require(getattr(table.war.camp(side), _DECKS[order.deck]), Event("empty_deck", name=order.deck))
    _draw(table, side, order.deck)


def play_card(table: Table, side: Side, order: Card) -> None:
    """Only its owner knows the card's symbol, so any die but an Évènement or a Volonté has to be named."""
    camp = table.war.camp(side)
    require(camp.hand != 0, Event("empty_hand", side))
    plain = order.die is None and len(set(camp.dice)) > 1
    require(not plain or {"Évènement", WILL, GRANTED} & set(camp.dice), Event("which_die", side, names=camp.dice))
    table.spend(side, order, *(_CARD_DICE[:1] if plain else _CARD_DICE))
    table.camp(side, hand=camp.hand and camp.hand - 1)
    table.set(played=(Played(side=side, title=order.title),))
    table.tell(Event("card", side, name=order.title))


def end(table: Table) -> None:
    company = table.war.fellowship
    if company.step is not None and not company.stirred:
        fellowship.corrupt(table, 1, "idle")
        fellowship.check_ring(table)
    for side in (SHADOW, FREE):
        if land.points(table.war, side) >= POINTS_TO_WIN[side]:
            table.win(side, "points")
    if table.war.winner is None:
        table.set(turn=table.war.turn + 1, phase="draw")
