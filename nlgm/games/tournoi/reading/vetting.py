"""Words beside an order that it does not account for, and that may change it."""

from collections.abc import Sequence

from nlgm.games.tournoi import orders as o
from nlgm.games.tournoi.reading.facts import Tally
from nlgm.games.tournoi.reading.sides import Sides
from nlgm.grammar.frames import Frame
from nlgm.grammar.tokens import Token, extent
from nlgm.models import Order
from nlgm.posts import overlap
from nlgm.resolver import remarks
from nlgm.resolver.findings import Doubt, Finding, Proposal


def question(reader: Sides, frame: Frame, order: Order) -> str | None:
    head = next((token for token in frame.tokens if token.features and "side" not in token), frame.tokens[0])
    verb = next((word for word in reader.clause_of(frame) if word.features), head)
    lead = [word for word in reader.clause_of(frame) if word.start <= verb.start]
    conjugated = any(
        word.key.split()[0] in ("vais", "va", "allons", "vont") or word.any("have", "request") for word in lead
    )
    if not conjugated and verb in reader.passage.places and remarks.is_judged(reader.passage, frame, verb):
        return "est-ce un ordre, ou une simple remarque ?"
    if isinstance(order, o.Penalty) and _is_hedged(reader, frame):
        return "cette pénalité est-elle infligée ?"
    if isinstance(order, Tally) and order.thing == "score" and _is_provisional(reader, frame):
        return "est-ce le score final ?"
    if isinstance(order, o.Result) and len(frame.all("objective")) > 1 and _has_more_verdicts(reader, frame):
        return "quelle est l'issue de chaque objectif ?"
    return None


def _is_hedged(reader: Sides, frame: Frame) -> bool:
    """ "Ils risquent -3", "j'annule le -3", "au prochain retard, c'est -3"."""
    within = any(frame.span[0] < word.start < frame.all("amount")[0].token.start for word in reader.strangers(frame))
    lead = [word for word in reader.sentence_of(frame).tokens if word.start < frame.span[1]]
    return within or any("cancel" in word or word.key.startswith("prochain") for word in lead)


def _is_provisional(reader: Sides, frame: Frame) -> bool:
    """ "Je vise un 20 à 5", "14 à 9,5 pour l'instant"."""
    amount = frame.all("amount")[0].token
    aimed = frame.value("subject") == "me" and any(
        frame.span[0] < word.start < amount.start for word in reader.strangers(frame)
    )
    return (aimed and len(frame.parts) == 2) or reader.speaks_for_now


def _has_more_verdicts(reader: Sides, frame: Frame) -> bool:
    """ "Déroute, capture, massacre : gagné, perdu, nul"."""
    rest = [word for word in reader.sentence_of(frame).tokens if word.start >= frame.span[1]]
    return any("verdict" in word for word in rest[:2]) and not any("objective" in word for word in rest)


def _unread_correction(reader: Sides, last: Proposal, findings: Sequence[Finding]) -> list[Token]:
    """ "…, pardon 4", "…, enfin majeure": a change of mind just after an order, that is only asked about."""
    words = [word for word in reader.words if word.start >= last.span[1] and "and" not in word][:3]
    cued = words and ("correction" in words[0] or words[0].key == "enfin")
    return words if cued and any(isinstance(f, Doubt) and overlap(f.span, extent(words)) for f in findings) else []


def unless_retracted(reader: Sides, findings: Sequence[Finding]) -> list[Finding]:
    """ "… Ah non, laissez tomber" leaves the last order in doubt."""
    last = max((f for f in findings if isinstance(f, Proposal)), key=lambda f: f.span[1], default=None)
    words = remarks.retraction(reader.passage, max(f.span[1] for f in findings)) if last else []
    words = words or (_unread_correction(reader, last, findings) if last else [])
    if not last or not words:
        return list(findings)
    message = f"{reader.quote(extent(words))} semble corriger ce qui précède. Que faut-il jouer ?"
    return [Doubt(extent(words), "correction", message, [last.order]) if f is last else f for f in findings]
