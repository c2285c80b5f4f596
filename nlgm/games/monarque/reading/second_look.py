"""What is asked once the whole post is read: an order that unread words may change, and talk amid orders."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from pydantic import ValidationError

from nlgm.games.monarque import orders as o
from nlgm.games.monarque.reading.amendments import given, values_of
from nlgm.games.monarque.reading.classes import HEADS, MONEY, PLACES
from nlgm.games.monarque.reading.meaning import Meaning, Said
from nlgm.games.stretches import WordIndex
from nlgm.grammar.tokens import Token, extent
from nlgm.models import Order
from nlgm.resolver.findings import Doubt, Finding, Withdrawal

_DETAILS = (*PLACES, *MONEY, "troops", "count", "ware", "knight")
_FIELDS = ((PLACES, ("to", "at", "target")), (("troops", "count"), ("troops",)), (("knight",), ("knight",)))
_REACH = 90
"""How far, in characters, the right value may follow a change of mind."""


def second_look(reader: Meaning) -> Iterator[Finding]:
    used = {value for order in given(reader) for value in values_of(order.to_json())}
    words = [word for sentence in reader.passage.sentences for word in sentence.tokens]
    by_start, rank = WordIndex(words), {word: index for index, word in enumerate(words)}
    for index, said in enumerate(reader.said):
        if not said.given:
            continue
        heard = (later.frame.span[0] for later in reader.said[index + 1 :] if later.given or later.asked)
        until = next(heard, len(reader.post.text))
        rest = sorted(by_start.starting_in(said.frame.span[1], until), key=rank.__getitem__)
        stray = _new_value(said, rest, used) or _left_behind(reader, said, used)
        if stray:
            span = extent([*said.frame.tokens, stray])
            message = f"{reader.quote(span)} : que change {reader.quote(extent([stray]))} à cet ordre ?"
            yield Withdrawal.of(said.frame.span, said.given)
            yield Doubt(span, "not_understood", message, [*_amended(said.given[-1], stray), *said.given])


def _amended(order: Order, word: Token) -> Iterator[Order]:
    """The order with this word in place of the detail that it may stand for."""
    fields = order.model_dump()
    for kinds, names in _FIELDS:
        value = next((word.value(kind) for kind in kinds if kind in word), None)
        name = next((name for name in names if name in fields), None)
        if value and name and not isinstance(fields[name], dict):
            with suppress(ValidationError):
                yield type(order).model_validate(fields | {name: value})


def reconsidered(reader: Meaning) -> Iterator[Finding]:
    """Amid orders, talk that spells out one more, which could be played, is worth a question."""
    if not any(said.given or said.asked for said in reader.said):
        return
    heard = {_subject(order) for said in reader.said for order in said.meant}
    for frame, meant in reader.dismissed:
        named = frame.has(*HEADS, *MONEY, "ware", "troops", "count", "knight") or len(frame.all(*PLACES)) > 1
        plain = frame.mood is None and frame.has(*HEADS) and frame.has("to_place")
        fresh = all(_subject(order) not in heard and (plain or reader.legal(order)) for order in meant)
        if named and not frame.negated and meant and fresh and frame.kind not in ("upkeep", "forced", "fragment"):
            yield reader.not_understood(frame.tokens, meant)


def _subject(order: Order) -> tuple[str, str | None]:
    return order.type, getattr(order, "origin", None)


def _is_new(word: Token, used: set[object]) -> bool:
    values = [word.value(kind) for kind in _DETAILS if kind in word]
    return bool(values) and used.isdisjoint(values) and not word.negated and not word.marks.get("denial")


def _new_value(said: Said, rest: Sequence[Token], used: set[object]) -> Token | None:
    """ "… sur le 21 ; pardon, je lis mal, je voulais dire le 15": a new detail follows a change of mind."""
    kinds = [group for group in (PLACES, ("troops", "count", *MONEY), ("ware",)) if said.frame.has(*group)]
    cue = None
    for word in rest:
        if "correction" in word and "rather_than" not in word and word.key not in ("non", "lire", "en fait"):
            cue = word
        elif word.mood and word.mood.name in ("aside", "later", "past", "news"):
            cue = None
        elif cue and word.start - cue.end < _REACH and _is_new(word, used) and any(word.any(*k) for k in kinds):
            return word
    return None


def _left_behind(reader: Meaning, said: Said, used: set[object]) -> Token | None:
    """A chevalier who is named beside a move from where he stands, and has no order of his own."""
    march = said.given[0]
    if not isinstance(march, o.March) or march.knight or said.corrects:
        return None
    knights = reader.position.players[reader.author].knights
    kept = {token for frame in reader.frames if frame.kind not in ("move", "fragment") for token in frame.tokens}
    last = reader.passage.places[said.frame.tokens[-1]].sentence.number
    sentences = reader.passage.sentences[max(0, said.sentence.number - 1) : last + 1]
    sentences += [sentence for sentence in reader.passage.sentences[last + 1 : last + 2] if sentence.bare]
    for sentence in sentences:
        if any(word.any("not", "without", "except") or word.negated for word in sentence.tokens):
            continue
        for word in sentence.tokens:
            here = knights.get(word.value("knight")) == march.origin
            if here and word.mood is None and word not in kept and _is_new(word, used):
                return word
    return None
