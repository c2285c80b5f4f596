"""Changes of mind that name places and no deed: "remplacez Dole par Langres", "Langres, pas Dole", "*Langres"."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from nlgm.games.diplomacy.orders import UnitOrder, unit_slot
from nlgm.games.diplomacy.reading.meaning import Meaning
from nlgm.grammar.layout import Sentence
from nlgm.grammar.tokens import NAME, Token, extent
from nlgm.models import Order
from nlgm.resolver.findings import Finding, Proposal

CUE_REACH = 45
"""How far, in characters, a change of mind governs a place with no verb."""
_FIELDS = ("to", "of")


def amendment(reader: Meaning, unread: Sequence[Token], sentence: Sentence) -> Finding | None:
    """Played when it names both the old place and the new; otherwise it withdraws the order and is asked about."""
    loose = [token for token in unread if token.weight == NAME and reader.places_of(token)]
    if not loose or not _is_signalled(reader, loose[0], sentence):
        return None
    taken = [said.span for said in reader.discourse.said if said.sentence is sentence]
    words = [word for word in sentence.tokens if not any(start <= word.start < end for start, end in taken)]
    words = [word for word in words if word.weight == NAME and reader.places_of(word)] or loose
    places = {place for word in words for place in reader.places_of(word)}
    standing = _standing(reader, loose[0].start)
    swaps = [(old, new) for old in standing for new in _swaps(reader, old, places, old_named=True)]
    if len(swaps) == 1 and places <= {*swaps[0][0].to_json().values(), *swaps[0][1].to_json().values()}:
        return Proposal(extent(words), swaps[0][1], corrects=True)
    concerned = [order for order in standing if order.unit in places]
    if not concerned:
        latest = [said for said in reader.discourse.said if said.span[1] <= loose[0].start][-1:]
        concerned = [order for order in standing if not latest or order.unit in latest[0].units]
    fresh = {place for word in loose for place in reader.places_of(word)}
    choices: list[Order] = [new for _, new in swaps] or [
        new
        for old in concerned
        for new in (*_swaps(reader, old, fresh, old_named=False), *(reader.ground.move(old.unit, to) for to in fresh))
        if new != old and reader.legal(new)
    ]
    units = {getattr(order, "unit", "") for order in choices}
    if not choices:
        return None
    doubt = reader.not_understood(loose, choices)
    return replace(doubt, slot=unit_slot(units.pop()), corrects=True) if len(units) == 1 else doubt


def _is_signalled(reader: Meaning, token: Token, sentence: Sentence) -> bool:
    ends = [said.span[1] for said in reader.discourse.said if said.span[1] <= token.start]
    if reader.corrected(max([*ends, token.start - CUE_REACH]), reader.widened([token])[1]):
        return True
    start, end = extent(sentence.tokens)
    starred = "*" in reader.post.text[max(0, start - 2) : start], reader.post.text[end : end + 1] == "*"
    return any("replace" in word for word in sentence.tokens) or (len(sentence.tokens) < 3 and sum(starred) == 1)


def _standing(reader: Meaning, offset: int) -> list[UnitOrder]:
    """Each unit's last order before these words, unless the post goes on to give it another."""
    said = reader.discourse.said
    orders = [*reader.discourse.earlier, *(order for each in said if each.span[1] <= offset for order in each.orders)]
    later = {unit for each in said if each.span[1] > offset for unit in each.units}
    last = {order.unit: order for order in orders if isinstance(order, UnitOrder)}
    return [order for unit, order in last.items() if unit not in later]


def _swaps(reader: Meaning, order: UnitOrder, places: set[str], *, old_named: bool) -> Iterator[UnitOrder]:
    """The legal orders that differ from this one by one of these places."""
    for name in _FIELDS:
        old = getattr(order, name, None)
        if old and (old in places or not old_named):
            changed = (order.model_copy(update={name: place}) for place in sorted(places - {old, order.unit}))
            yield from filter(reader.legal, changed)
