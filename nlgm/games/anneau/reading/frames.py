"""Each kind of frame of the grammar, and the function that says what it means."""

from collections.abc import Callable, Sequence

from nlgm.games.anneau import orders as o
from nlgm.games.anneau.reading import battles, company, dice, marches, rulings
from nlgm.games.anneau.reading.meaning import Findings, Meaning
from nlgm.grammar.frames import Frame
from nlgm.models import Order
from nlgm.resolver.findings import Withdrawal

ANYONES = (o.Describe, o.Deploy, o.Odds, o.Rolled, o.Cancel)
"""What may be said at any time, and is no move."""


def _cancel(reader: Meaning, frame: Frame) -> Findings:
    if not reader.is_plain(frame):
        return []
    if last := last_action(reader.context.orders):
        return [Withdrawal.of(frame.span, last)]
    return reader.say(frame, o.Cancel())


def last_action(orders: Sequence[Order]) -> Sequence[Order]:
    """The author's last order of play, with the answers given ahead of time after it."""
    played = [order for order in orders if not isinstance(order, ANYONES)]
    return played[-2:] if played and isinstance(played[-1], o.NoCard | o.Done) else played[-1:]


MEANINGS: dict[str, Callable[[Meaning, Frame], Findings]] = {
    "attack": marches.attack,
    "go": marches.go,
    "way": marches.go,
    "recruit": marches.recruit,
    "listed": marches.listed,
    "summon": marches.summon,
    "politics": marches.politics,
    "fellowship": company.fellowship,
    "separate": company.separate,
    "guide": company.guide,
    "sacrifice": company.sacrifice,
    "endure": company.endure,
    "allocate": dice.allocate,
    "ring": dice.ring,
    "discard": dice.discard,
    "draw": dice.draw,
    "card": dice.card,
    "rolled": dice.rolled,
    "numbers": dice.numbers,
    "retreat": battles.retreat,
    "losses": battles.losses,
    "answer": battles.answer,
    "balrog": dice.balrog,
    "odds": dice.odds,
    "describe": rulings.describe,
    "stationed": rulings.stationed,
    "adjust": rulings.adjust,
    **dict.fromkeys(("tile", "grant", "control", "face", "exposed"), rulings.decree),
    "ability": lambda reader, frame: reader.say(frame, o.Ability()) if frame.has("play") else [],
    "keep": lambda reader, frame: reader.say(frame, o.Keep(character=reader.who(frame)[0])),
    "keeper": lambda reader, frame: (
        reader.say(frame, o.KeeperRing(ring=frame.value("keeper"), die=reader.die(frame)))
        if len(frame.parts) > 1 or reader.is_plain(frame)
        else []
    ),
    "resign": lambda reader, frame: reader.say(frame, o.Resign()),
    "cancel": _cancel,
}
