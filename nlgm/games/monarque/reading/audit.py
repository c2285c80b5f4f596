"""A last check that trusts no parse: each figure of the post is in an order, explained, or asked about."""

from collections.abc import Iterator, Sequence
from functools import cache

from nlgm.games.monarque import orders as o
from nlgm.games.monarque.legality import unknown_name
from nlgm.games.monarque.reading.amendments import values_of
from nlgm.games.monarque.reading.classes import MONEY, PLACES, is_aim, senses
from nlgm.games.monarque.reading.meaning import Meaning
from nlgm.games.monarque.rules import economy
from nlgm.grammar.layout import Sentence
from nlgm.grammar.tokens import Token
from nlgm.models import Order
from nlgm.resolver.choosing import orders_of
from nlgm.resolver.findings import Chatter, Doubt, Finding

_EXPLAINING = ("stays", "negated", "state", "automatic", "addressed", "cost", "topic", "kept", "nothing_to_cancel")
_COUNTED = ("troops", *MONEY)
_DEALING = frozenset({"buy", "sell", "give", "market", "swap", "lend"})


def audit(reader: Meaning, findings: Sequence[Finding]) -> Iterator[Finding]:
    orders = orders_of(findings)
    given = {value for order in orders for value in values_of(order.to_json())}
    prices = cache(lambda: {price for order in orders for price in _prices(reader, order)})
    for sentence in reader.passage.sentences:
        start, end = sentence.tokens[0].start, sentence.tokens[-1].end
        here = [finding for finding in findings if finding.span[0] < end and start < finding.span[1]]
        if sentence.ending == "?" or any(isinstance(finding, Doubt) for finding in here):
            continue
        explained = [finding.span for finding in here if isinstance(finding, Chatter) and finding.code in _EXPLAINING]
        for token in sentence.tokens:
            figure = _figure(token)
            if figure is None or figure in given or any(low <= token.start < high for low, high in explained):
                continue
            if _is_owed(reader, token, sentence) and figure not in prices():
                yield reader.not_understood([token])
                break


def _prices(reader: Meaning, order: Order) -> tuple[int, ...]:
    if not isinstance(order, o.PlayerOrder) or unknown_name(reader.world, order) or isinstance(order, o.Undertake):
        return ()
    proceeds = [economy.proceeds(reader.world, order.resources)] if isinstance(order, o.Trade) else []
    return (*economy.cost(reader.world, order), *proceeds)


def _figure(token: Token) -> int | None:
    value = next(token.value(kind) for kind in _COUNTED if kind in token) if token.any(*_COUNTED) else None
    return value if isinstance(value, int) else None


def _is_owed(reader: Meaning, token: Token, sentence: Sentence) -> bool:
    """Troops next to a territory, or a sum next to another player or a verb of dealing."""
    if (token.mood and not is_aim(token)) or token.marks.get("bracketed") or token.marks.get("denial"):
        return False
    places = reader.passage.places
    clause = [word for word in sentence.tokens if places[word].clause == places[token].clause]
    if any(word.any("except", "share") or word.key == "merci" for word in clause):
        return False
    if "troops" in token:
        foreign = any("knight" in word and "name" not in word.marks for word in sentence.tokens)
        return not (is_aim(token) or foreign) and any(word.any(*PLACES, "knight") for word in clause)
    taker = any(
        "player" in word and not word.marks["author"] and word.marks.get("link") in ("to", "for") for word in clause
    )
    traded = any("market" in senses(word) for word in clause) and any("i" in word for word in clause)
    return (
        taker
        or traded
        or (not is_aim(token) and any(senses(word) & _DEALING for word in clause if word.start < token.start))
    )
