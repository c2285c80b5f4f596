"""Chains of verbs: which one is the order, and which only its tense."""

from nlgm.games.diplomacy.reading.senses import MOTION, VERBS
from nlgm.grammar.tokens import FREE, OPTIONAL, Token


def chain_verbs(tokens: list[Token]) -> None:
    """In "part occuper", "va rester" or "vient le soutenir", the last verb is the order and the first its tense."""
    last: Token | None = None
    for token in tokens:
        if token.gap or "place" in token or "arrow" in token:
            last = None
        if not token.any(*VERBS) or "place" in token:
            continue
        if last and token.weight > OPTIONAL and last.features:
            _chain(last, token)
        last = token if token.any(*VERBS) and token.weight > OPTIONAL else last


def _chain(first: Token, second: Token) -> None:
    misspelt = second.text.endswith("é") and "backed" not in second  # "vient le remplacé"
    if "go" in first and second.any("hold", "defend") and not second.key.startswith("rest"):
        second.marks["elsewhere"] = True  # "part camper à Dole", "vient garder Dole"
    if "hold" in first and second.any("support", "defend", "hold", "keep"):
        return
    if "hold" in first and "infinitive" in second.features:
        second.weight = OPTIONAL
    elif first.any("support", "defend", "convoy", "keep") and not second.any("support"):
        return
    elif second.features & {"infinitive", "gerund"} or not second.features or ("go" in first and misspelt):
        if first.any("send", "build") and not first.any("go") and second.any(*MOTION):
            second.senses["send"] = ("send",)
        if not first.any("disband", "leave") or second.any("disband"):
            first.become("modal", weight=FREE)
