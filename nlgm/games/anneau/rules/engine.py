"""Playing one order: whether it is its author's to give now, and which rule takes it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from nlgm.games.anneau import land
from nlgm.games.anneau import orders as o
from nlgm.games.anneau.events import Event, RefusedError, require
from nlgm.games.anneau.position import MAX_HELD, Held, War
from nlgm.games.anneau.rules import (
    armies,
    battle,
    characters,
    combat,
    fellowship,
    forces,
    hunt,
    lords,
    odds,
    politics,
    rulings,
    turn,
)
from nlgm.games.anneau.rules.flow import Pending, go_on, pending
from nlgm.games.anneau.rules.table import Table, UndeclaredError
from nlgm.games.anneau.terms import FREE, SHADOW, Side, enemy
from nlgm.models import Order

Rule = Callable[[Table, Side, Any], None]


@dataclass(frozen=True, slots=True)
class Speaker:
    side: Side | None
    is_mj: bool = False

    @classmethod
    def of(cls, war: War, author: str) -> "Speaker":
        return cls(war.players.get(author), author == war.mj_name)


def _trim(table: Table, side: Side, order: o.Losses) -> None:
    due = pending(table.war)
    figures = forces.pick(land.force(table.war, due.region, side), order.removed, due.region)
    fits = not order.reduced and 0 < land.units(figures) == figures.total() <= due.amount
    require(fits, Event("wrong_excess", region=due.region, amount=due.amount))
    forces.send_back(table, side, due.region, figures)


_PHASE_TWO: dict[str, Rule] = {
    "guide": fellowship.choose_guide,
    "declare": fellowship.declare,
    "enter_mordor": fellowship.enter_mordor,
}
_CARDS: dict[str, Rule] = {"card": combat.choose_card, "no_card": combat.choose_card}
_RULES: dict[str, dict[str, Rule]] = {
    "fellowship": _PHASE_TWO | dict.fromkeys(("done", "pass", "stay"), turn.end_fellowship_phase),
    "allocation": {"allocate": turn.allocate},
    "keep_die": {"keep_die": lords.keep},
    "guide": {"guide": fellowship.choose_guide},
    "action": {
        "pass": turn.skip,
        "discard": turn.discard,
        "ring": turn.ring,
        "draw": turn.draw,
        "card": turn.play_card,
        "move_fellowship": hunt.move,
        "guide_ability": hunt.use_ability,
        "hide": fellowship.hide,
        "separate": characters.separate,
        "move_characters": characters.travel,
        "summon": characters.summon,
        "move": armies.move,
        "recruit": armies.recruit,
        "attack": battle.attack,
        "politics": politics.muster,
        "keeper_ring": lords.use_ring,
        "balrog": lords.stir_balrog,
    },
    "damage": {
        "hunt_loss": hunt.take_loss,
        "card": hunt.play_card,
        "guide_ability": hunt.use_ability,
        "keeper_ring": lords.use_ring,
    },
    "reveal": {"declare": hunt.reveal, "stay": hunt.reveal},
    "stand": {
        "stay": battle.fight,
        "continue": battle.fight,
        "withdraw_to_siege": battle.withdraw,
        "retreat": battle.retreat,
    },
    "cards": _CARDS | {"pass": lambda table, side, order: combat.choose_card(table, side, o.NoCard())},
    "losses": {"losses": combat.choose_losses},
    "press": {"continue": battle.press_on, "extend_siege": battle.press_on, "stop": battle.stop},
    "advance": {"advance": battle.advance} | dict.fromkeys(("stay", "stop", "pass"), battle.stop),
    "excess": {"losses": _trim},
}
_RULINGS: dict[str, Callable[[Table, Any], None]] = {
    "adjust": rulings.adjust,
    "troops": rulings.set_troops,
    "nation": rulings.set_politics,
    "character": rulings.set_character,
    "fellowship": rulings.set_fellowship,
    "tile": rulings.set_tile,
    "die": rulings.set_die,
    "control": rulings.set_control,
    "special_face": lords.name_face,
    "balrog": lords.set_balrog,
    "no_effect": lambda table, order: require(table.war.played, Event("nothing_to_rule")),
}
_ONLY = dict.fromkeys(
    (*_PHASE_TWO, "move_fellowship", "hide", "separate", "hunt_loss", "guide_ability", "keeper_ring"), FREE
) | {"allocate": SHADOW}


def is_ruling(speaker: Speaker, order: Order) -> bool:
    return isinstance(order, o.Ruling) or (isinstance(order, o.Balrog) and speaker.side is None)


def check_speaker(war: War, speaker: Speaker, order: Order) -> None:
    """What can be refused whatever the dice say."""
    require(war.winner is None, Event("game_over"))
    if is_ruling(speaker, order):
        require(speaker.is_mj, Event("mj_only"))
    elif not (speaker.is_mj and isinstance(order, o.Describe | o.Deploy | o.Odds | o.Rolled | o.Cancel)):
        require(speaker.side, Event("not_a_player"))
        require(_ONLY.get(order.type, speaker.side) == speaker.side, Event("wrong_side", speaker.side or FREE))
    require(war.options.reported_dice or not isinstance(order, o.Rolled), Event("own_dice"))


def play(table: Table, speaker: Speaker, order: Order) -> None:
    """Play the order and all that follows from it, or raise `RefusedError` and leave it unplayed."""
    check_speaker(table.war, speaker, order)
    if is_ruling(speaker, order):
        _attempt(table, lambda: _rule(table, order))
    elif isinstance(order, o.Describe | o.Deploy):
        _attempt(table, lambda: _declare(table, speaker, order))
        _release(table)
    elif isinstance(order, o.Odds):
        table.tell(odds.answer(table.war, speaker.side, order))
    elif isinstance(order, o.Cancel):
        held = table.war.held
        require(held and (speaker.is_mj or held.side == speaker.side), Event("nothing_held"))
        table.tell(Event("cancelled"))
        _attempt(table, lambda: table.set(held=None))
    elif isinstance(order, o.Rolled):
        _close_ruling(table)
        _attempt(table, lambda: _report(table, order))
    elif speaker.side and isinstance(order, o.Resign):
        table.win(enemy(speaker.side), "resigned")
    elif speaker.side:
        _take(table, speaker.side, order)


def try_play(table: Table, speaker: Speaker, order: Order) -> None:
    try:
        play(table, speaker, order)
    except RefusedError as error:
        table.tell(
            Event("refused", speaker.side or FREE, "player" if speaker.side else "mj", order=order, cause=error.cause)
        )


def _attempt(table: Table, change: Callable[[], None]) -> None:
    before, told = table.war, len(table.events)
    try:
        change()
    except (RefusedError, UndeclaredError):
        table.war, table.events[told:] = before, []
        raise
    go_on(table, land.sieges(before))


def _rule(table: Table, order: Order) -> None:
    table.tell(Event("ruling", order=order))
    _RULINGS[order.type](table, order)
    table.set(ruled=bool(table.war.played))


def _declare(table: Table, speaker: Speaker, order: o.Describe | o.Deploy) -> None:
    if isinstance(order, o.Describe):
        rulings.describe(table, order, by_mj=speaker.is_mj)
    else:
        rulings.deploy(table, order, by_mj=speaker.is_mj)


def _release(table: Table) -> None:
    """Try the held orders again; they are held once more if something is still unknown."""
    if held := table.war.held:
        table.set(held=None)
        for data in held.orders:
            try_play(table, Speaker(held.side), o.ORDERS.validate_python(data))


def _report(table: Table, order: o.Rolled) -> None:
    """Anyone at the table may say what the dice show."""
    war, due = table.war, pending(table.war)
    require(due.roll, _untimely(due))
    assert due.roll is not None and due.side is not None
    if due.stage == "tile":
        require(order.tile and not order.numbers and not order.faces, Event("tile_expected"))
        require(order.tile in hunt.drawable(war), Event("tile_not_in_pool", name=order.tile or ""))
    else:
        named = due.stage == "action_roll" and order.faces and not order.numbers
        fits = len(order.faces if named else order.numbers) == due.amount and not order.tile
        require(fits and (named or not order.faces), Event("wrong_count", due.side, amount=due.amount))
        require(all(1 <= number <= 6 for number in order.numbers), Event("not_a_face"))
        for face in order.faces:
            require(face in turn.faces(war, due.side), Event("ring_face", name=face))
    table.report = order
    due.roll(table)


def _untimely(due: Pending, side: Side | None = None) -> Event:
    code = "not_now" if side is None or due.side == side else "out_of_turn"
    return Event(code, due.side or FREE, due.stage, due.region)


def _take(table: Table, side: Side, order: Order) -> None:
    held = table.war.held
    if held and held.side == side:
        require(len(held.orders) < MAX_HELD, _untimely(pending(table.war)))
        table.set(held=held.changed(orders=(*held.orders, order.to_json())))
        return
    try:
        _act(table, side, order)
    except UndeclaredError as missing:
        table.set(held=Held(side=side, region=missing.region, orders=(order.to_json(),)))


def _act(table: Table, side: Side, order: Order) -> None:
    """An order that goes on with its die's action joins it; any other closes that action first."""
    _close_ruling(table)
    ongoing, reason = table.war.ongoing, None
    if ongoing and pending(table.war).stage == "ongoing":
        if (ongoing.side, ongoing.action) == (side, order.type) and getattr(order, "die", None) is None:
            try:
                return _attempt(table, lambda: _RULES["action"][order.type](table, side, order))
            except RefusedError as error:
                reason = error
        before, told = table.war, len(table.events)
        _attempt(table, lambda: table.set(ongoing=None))
        if isinstance(order, o.Done) and ongoing.side == side:
            return None
        try:
            return _act(table, side, order)
        except RefusedError as error:
            table.war, table.events[told:] = before, []
            raise reason or error from None
    rule = _rule_for(table.war, side, order)
    return _attempt(table, lambda: rule(table, side, order))


def _rule_for(war: War, side: Side, order: Order) -> Rule:
    due = pending(war)
    if due.side == side and (rule := _RULES.get(due.stage, {}).get(order.type)):
        return rule
    if due.stage == "allocation" and order.type in _PHASE_TWO:
        return _PHASE_TWO[order.type]
    if due.stage in ("stand", "cards") and order.type in _CARDS:
        return _CARDS[order.type]
    if due.stage == "action" and isinstance(order, o.KeeperRing) and order.ring == "Vilya":
        return lords.use_ring
    require(_is_idle(due, side, order), _untimely(due, side))
    return lambda table, side, order: None


def _is_idle(due: Pending, side: Side, order: Order) -> bool:
    """Saying that one does nothing more is harmless, unless it leaves a choice of one's own unanswered."""
    if isinstance(order, o.Stay) and due.stage == "cards":
        return True
    return isinstance(order, o.Done | o.NoCard) and due.side != side


def _close_ruling(table: Table) -> None:
    if table.war.played and table.war.ruled:
        _attempt(table, lambda: table.set(played=(), ruled=False))


def finish(table: Table) -> None:
    """After the step's last order: the action under way is over, and an allocation with no choice is made."""
    _close_ruling(table)
    if pending(table.war).stage == "ongoing":
        _attempt(table, lambda: table.set(ongoing=None))
    least, most = turn.allocation(table.war)
    if least == most and pending(table.war).stage == "allocation":
        _take(table, SHADOW, o.Allocate(dice=least))


def waive(table: Table) -> None:
    """The default for a ruling that the MJ does not give: no effect, or a special die set aside."""
    if die := None if table.war.played else lords.unknown(table.war):
        _attempt(table, lambda: lords.set_aside(table, die))
    else:
        table.tell(Event("waived"))
        _attempt(table, lambda: table.set(played=(), ruled=False))
