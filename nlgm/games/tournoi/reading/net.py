"""The last net: words that answer what is awaited of the author, and that no order or question accounts for."""

from collections.abc import Iterator, Sequence

from nlgm.games.stretches import Stretches
from nlgm.games.tournoi import orders as o
from nlgm.games.tournoi.reading.sides import Sides
from nlgm.games.tournoi.rules import draft
from nlgm.grammar.tokens import Gap, Token, extent, runs
from nlgm.posts import overlap
from nlgm.resolver.choosing import orders_of
from nlgm.resolver.findings import Chatter, Finding, Proposal
from nlgm.resolver.treatments import Treatment

_ANSWERS = ("erreur", "faux", "inexact", "trompe", "trompee")


def overlooked(reader: Sides, findings: Sequence[Finding]) -> Iterator[Finding]:
    """At most one question."""
    heeded = [finding.span for finding in findings if not isinstance(finding, Chatter)]
    if words := _left_out(reader, findings):
        yield reader.not_understood(words)
        return
    author = reader.context.author
    duel = reader.position.duel_of(author)
    if duel is None:
        yield from () if heeded or reader.context.orders else _overlooked_card(reader)
        return
    if duel.score:
        return
    pending = duel.opponent(author) in duel.reports and not heeded and not reader.context.orders
    spans = Stretches(heeded)
    for sentence in reader.passage.sentences:
        for clause in runs(sentence.tokens, Gap.PAUSE):
            live = [token for token in clause if _is_live(reader, token)]
            if not live or spans.overlap(extent(clause)):
                continue
            if pending and any(word.any("confirm", "dispute", "assent") or word.key in _ANSWERS for word in live):
                yield reader.not_understood(live, [o.Confirm(player=author), o.Dispute(player=author)])
                return
            if _tells_an_objective(live) or (heeded and _compares(live)):
                yield reader.not_understood(live)
                return


def _left_out(reader: Sides, findings: Sequence[Finding]) -> list[Token]:
    """A team or an objective that is named with others, and gets nothing: "… et aux Loups", "pas la capture"."""
    heeded = Stretches(finding.span for finding in findings if not isinstance(finding, Chatter))
    verdicts = [f for f in findings if isinstance(f, Proposal) and isinstance(f.order, o.Mark | o.Penalty | o.Result)]
    for sentence in reader.passage.sentences:
        span = extent(sentence.tokens)
        orders = orders_of([finding for finding in verdicts if overlap(finding.span, span)])
        graded = {order.team for order in orders if isinstance(order, o.Mark | o.Penalty)}
        decided = any(isinstance(order, o.Result) for order in orders)
        for index, word in enumerate(sentence.tokens):
            teams = {values[0] for kind, values in word.senses.items() if kind.endswith("side")} - graded
            team = graded and not teams.isdisjoint(reader.position.teams) and word.mood is None
            denied = (
                decided and "objective" in word and any(w.key.endswith("pas") for w in sentence.tokens[:index][-3:])
            )
            if (team or denied) and not heeded.overlap(extent([word])):
                return [word]
    return []


def _overlooked_card(reader: Sides) -> Iterator[Finding]:
    """An awaited captain names just the cards of one choice."""
    team = reader.position.team_of(reader.context.author)
    match = reader.position.match_of(team)
    if team is None or match is None or team not in match.late:
        return
    news = reader.mentions("side:he") and reader.mentions("play")
    cards = [word for word in reader.words if "card" in word and _is_live(reader, word) and not news]
    named = {name for word in cards for name in word.value("card")}
    likely = [each for each in draft.playable(reader.position, match, team) if set(o.cards(each)) <= named]
    if likely := list(filter(reader.legal, likely)):
        yield reader.not_understood(cards, likely)


def _compares(words: Sequence[Token]) -> bool:
    """ "je tiens plus de pions" tells an outcome with no count."""
    counted = any(
        word.value("thing") in ("marker", "bravoure", "snot") or word.value("deed") == "killed" for word in words
    )
    return counted and any(word.key in ("plus", "moins", "autant") for word in words)


def _is_live(reader: Sides, token: Token) -> bool:
    return token.mood is None or reader.treatments[token.mood.name] is not Treatment.IGNORE


def _tells_an_objective(words: Sequence[Token]) -> bool:
    named = any("objective" in word or word.key.startswith("objectif") for word in words)
    return named and any("verdict" in word and not word.negated for word in words)
