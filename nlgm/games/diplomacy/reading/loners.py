"""A post's only order has no other to vouch for it, so the talk around it weighs more."""

from collections.abc import Sequence

from nlgm.games.diplomacy.orders import Hold
from nlgm.games.diplomacy.reading.meaning import Meaning
from nlgm.grammar.frames import Frame
from nlgm.grammar.tokens import Token
from nlgm.resolver.findings import Chatter, Finding, Proposal

_LASTING = ("toujours", "depuis", "encore", "jamais")


def doubted_alone(reader: Meaning, frame: Frame, findings: list[Finding]) -> list[Finding]:
    if len(findings) != 1 or not isinstance(only := findings[0], Proposal) or reader.position.phase != "movement":
        return findings
    formal = any(token.marks.get("unit") for token in frame.tokens) or reader.corrected(0, frame.span[1])
    if (
        formal
        or frame.negated
        or reader.discourse.earlier
        or reader.discourse.units_elsewhere(frame.span, ordered=True)
    ):
        return findings
    words = reader.sentence_of(frame).tokens
    start, end = reader.widened(frame.tokens)
    clause = [word for word in words if start <= word.start < end]
    if isinstance(only.order, Hold):
        rest = [word for word in clause if word.start >= frame.span[1]]
        boast = any(word.key in _LASTING or word.key == "moi" for word in rest) or _is_described(frame, rest)
        message = f"{reader.quote((start, end))} se lit comme une bravade. Sans ordre, l'unité reste sur place."
        return [Chatter(frame.span, "boast", message)] if boast else findings
    verbless = not any(token.features for token in frame.tokens)
    if _calls_a_player(words) or (verbless and any("number" in word or "be" in word for word in clause)):
        return [reader.ask(frame, "not_understood", "est-ce bien un ordre ?", [only.order])]
    return findings


def _is_described(frame: Frame, rest: Sequence[Token]) -> bool:
    """ "Poitiers restera berrichonne"."""
    return frame.parts[-1].value == "weak" and any("power" in word for word in rest[:1])


def _calls_a_player(words: Sequence[Token]) -> bool:
    return any("player" in word and word.mood is not None and word.mood.name == "addressed" for word in words[:2])
