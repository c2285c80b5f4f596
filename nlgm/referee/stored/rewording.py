"""Putting an offered order in the place of a player's doubtful or refused words.

Words may carry several orders, or give meaning to the next ones, so each new text is read before it is given back.
"""

import re
from collections import Counter
from collections.abc import Hashable, Iterator, Sequence

from nlgm.errors import InputError
from nlgm.posts import overlap
from nlgm.referee.rolls import FreeRoll
from nlgm.referee.stored.access import Access
from nlgm.referee.stored.orders import Trial, trial
from nlgm.referee.stored.turn import AnyVerdict, Line, stale_line
from nlgm.resolver.verdicts import Accepted, Choice, Question, Rejection

_LIVE = ("order", "question", "rejected")
_LEAD = re.compile(r"(?i)(?:\b(?:je|nous|on|le|la|les|mon|ma|mes) +|\b[jl]['’])+\Z")
"""A subject or an article, which a reader may leave out of the words that it marks."""
_LONGEST_LEAD = 20
_STOP = re.compile(r"[.!?\n]\s*")


def offers(verdict: AnyVerdict) -> Sequence[Choice]:
    if isinstance(verdict, Rejection):
        return [verdict.instead] if verdict.instead else []
    return verdict.choices if isinstance(verdict, Question) else []


def reword(access: Access, text: str, line: str, offer: int, turn: int | None = None) -> str:
    """`text` with one of the `offers` of a line of its reading, and all else meaning what it did. Nothing is stored."""
    sitting = access.read("player")
    before = trial(sitting, text, turn=turn)
    faulty = next((one for one in _lines(before) if one.id == line), None)
    if faulty is None or not 0 <= offer < len(offers(faulty.verdict)):
        raise stale_line()
    chosen = offers(faulty.verdict)[offer]
    slot = _slot(before, chosen)
    kept = [one for one in _lines(before) if one is not faulty and (slot is None or _slot(before, one.verdict) != slot)]
    wanted = Counter([chosen.canonical, *(_meaning(one) for one in kept)])
    for candidate in _candidates(before.post.text, faulty, chosen.canonical, kept):
        after = _lines(trial(sitting, candidate))
        if len(after) == wanted.total() and wanted - Counter(map(_meaning, after)) <= Counter({None: len(kept)}):
            return candidate
    raise InputError("Cet ordre ne peut pas prendre la place de ce passage : réécrivez-le vous-même.", "conflict")


def _lines(tried: Trial) -> list[Line]:
    return [line for line in tried.turn.lines if line.kind in _LIVE and line.verdict.post == tried.post.id]


def _slot(tried: Trial, said: AnyVerdict | Choice) -> Hashable | None:
    if isinstance(said, Accepted | Choice):
        return None if isinstance(said.order, FreeRoll) else tried.turn.sitting.game.slot(said.order)
    return said.slot if isinstance(said, Question) else None


def _meaning(line: Line) -> str | None:
    """None for a line that gives no order yet: the new words may settle it."""
    understood = line.verdict.understood if isinstance(line.verdict, Rejection) else None
    return line.text if line.kind == "order" else understood.canonical if understood else None


def _candidates(text: str, faulty: Line, sentence: str, kept: Sequence[Line]) -> Iterator[str]:
    """In the place of the faulty words, then of their whole sentence; at worst, one clean order a line."""
    start, end = span = faulty.verdict.span
    lead, stop = _LEAD.search(text, max(0, start - _LONGEST_LEAD), start), _STOP.search(text, end)
    opening = max((before.end() for before in _STOP.finditer(text, 0, start)), default=0)
    for first, last in ((lead.start() if lead else start, end), (opening, stop.start() if stop else len(text))):
        if not any(overlap((first, last), line.verdict.span) for line in kept):
            yield text[:first] + sentence + text[last:]
    clean = [(line.verdict.span, _meaning(line) or text[slice(*line.verdict.span)]) for line in kept]
    yield "\n".join(words for _, words in sorted([*clean, (span, sentence)], key=lambda said: said[0]))
