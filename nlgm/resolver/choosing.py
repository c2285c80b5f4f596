"""Choosing among the readings of one stretch of words: one legal reading is an order, several are a question."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from nlgm.french import quoted
from nlgm.grammar.frames import Frame, Part
from nlgm.grammar.names import Likeness
from nlgm.models import Order
from nlgm.resolver.findings import Chatter, Doubt, Finding, Proposal
from nlgm.resolver.verdicts import Note

Candidate = tuple[Frame, list[Finding]]


def orders_of(findings: Sequence[Finding]) -> list[Order]:
    return [finding.order for finding in findings if isinstance(finding, Proposal)]


def choose(candidates: Sequence[Candidate], legal: Callable[[Order], bool], text: str) -> Candidate:
    """Legality narrows the readings down, except between alternatives that the author left open."""
    if len(candidates) == 1:
        return candidates[0]
    open_choice = any(part.token.marks.get("either") for frame, _ in candidates for part in frame.parts)
    ranks = [_rank(findings, legal) for _, findings in candidates]
    best = [pair for pair, rank in zip(candidates, ranks, strict=True) if rank == min(ranks)]
    distinct: list[Candidate] = []
    for frame, findings in best:
        if all(orders_of(findings) != orders_of(other) for _, other in distinct):
            distinct.append((frame, findings))
    if not orders_of(best[0][1]) or (len(distinct) == 1 and not open_choice):
        return best[0]
    return distinct[0][0], _question(distinct, candidates, text, open_choice=open_choice)


def _rank(findings: Sequence[Finding], legal: Callable[[Order], bool]) -> int:
    if all(isinstance(finding, Chatter) for finding in findings):
        return 3
    if orders := orders_of(findings):
        return 0 if all(map(legal, orders)) else 2
    return 1


def _question(best: Sequence[Candidate], every: Sequence[Candidate], text: str, *, open_choice: bool) -> list[Finding]:
    """The orders that all readings share, and one question about the rest."""
    frame, first = best[0]
    compared = every if open_choice else best
    shared = [
        finding
        for finding in first
        if isinstance(finding, Proposal) and all(finding.order in orders_of(other) for _, other in compared)
    ]
    name = _varying(best)
    choices: list[Order] = []
    names: dict[int, str] = {}
    for variant, findings in best:
        for order in orders_of(findings):
            if order not in orders_of(shared) and order not in choices:
                if name is not None:
                    names[len(choices)] = str(variant.parts[name].value)
                choices.append(order)
    words = quoted(text[frame.span[0] : frame.span[1]])
    if open_choice:
        doubt = Doubt(frame.span, "alternatives", f"{words} laisse le choix ouvert. Que faut-il jouer ?", choices)
    elif name is None:
        doubt = Doubt(frame.span, "ambiguous", f"{words} peut se lire de plusieurs façons. Laquelle ?", choices)
    else:
        word = frame.parts[name].token.text
        message = f"Dans {words}, que désigne {quoted(word)} ?"
        doubt = Doubt(frame.span, "ambiguous_name", message, choices, word=word, names=names)
    return [*shared, doubt]


def _varying(best: Sequence[Candidate]) -> int | None:
    """The index of the one name on which the readings differ, if that is all they differ in."""
    if len({tuple(map(id, frame.tokens)) for frame, _ in best}) > 1:
        return None
    columns = enumerate(zip(*(frame.parts for frame, _ in best), strict=True))
    varying = [index for index, parts in columns if len({part.value for part in parts}) > 1]
    return varying[0] if len(varying) == 1 and "name" in best[0][0].parts[varying[0]].token.marks else None


def with_spelling_notes(frame: Frame, findings: list[Finding], shown: Callable[[Part], str]) -> list[Finding]:
    notes = tuple(
        Note("spelling", f"{quoted(part.token.text)} a été lu {quoted(shown(part))}.")
        for part in frame.parts
        if part.token.likeness >= Likeness.SOUND and "name" in part.token.marks and part.values
    )
    if not notes:
        return findings
    return [replace(f, notes=(*f.notes, *notes)) if isinstance(f, Proposal) else f for f in findings]
