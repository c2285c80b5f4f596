"""Numbers that stand for other numbers: "deux 6" in a roll, a total that is then shared out, a ditto."""

from dataclasses import replace
from itertools import pairwise

from nlgm.grammar.tokens import NAME, Gap, Token, at, runs

_MULTIPLES = {"double": 2, "triple": 3}
_MOST_DICE = 5


def repeated_dice(tokens: list[Token]) -> None:
    """ "deux six et un quatre" and "double 6" give each die; "deux six quatre" is a plain list."""
    for before, token in pairwise(tokens):
        if token.key == "as" and (before.any("one", "number") or before.key in _MULTIPLES):
            token.become("number", 1, weight=NAME)
            token.features = frozenset()
    for index in range(len(tokens) - 2, -1, -1):
        token, face = tokens[index : index + 2]
        times = _MULTIPLES.get(token.key) or (token.value("number") if token.text.isalpha() else None)
        listed = face.text.isalpha() and any(_runs_on(tokens, place) for place in (index - 1, index + 1))
        if times and times in range(2, _MOST_DICE + 1) and "number" in face and not face.gap and not listed:
            tokens[index : index + 1] = [replace(face, gap=Gap.NONE, marks={}) for _ in range(times - 1)]


def _runs_on(tokens: list[Token], index: int) -> bool:
    return "number" in at(tokens, index) and "number" in at(tokens, index + 1) and not at(tokens, index + 1).gap


def ditto(tokens: list[Token]) -> None:
    """ "…, et pareil à Minas Morgul" and "…, Minas Morgul idem" give the same figures again."""
    for clause in reversed(runs(tokens, Gap.PAUSE)[1:]):
        token = next((word for word in clause if "also" in word), None)
        if token is None:
            continue
        before = tokens[: tokens.index(clause[0])]
        bare = all(word.any("also", "place", "to", "article") for word in clause)
        aimed = token is clause[0] and "to" in at(clause, 1)
        if (bare or aimed) and all(sum("place" in word for word in run) == 1 for run in (before, clause)):
            figures = [word for word in before if "figure" in word]
            copies = [replace(word, start=token.start, end=token.end, gap=Gap.NONE, marks={}) for word in figures]
            if copies:
                copies[0].gap, index = token.gap, tokens.index(token)
                tokens[index : index + 1] = copies


def shared_out(tokens: list[Token]) -> None:
    """In "deux régulières, une à Moria et une à Orthanc", the first count is only the total."""
    figures = [index for index, token in enumerate(tokens) if "figure" in token]
    if len(figures) < 3 or any("place" in token for token in tokens[: figures[1]]):
        return
    total, *shares = (tokens[index].value("figure") for index in figures)
    alike = all(share.kind == total.kind and share.amount for share in shares)
    if alike and total.amount == sum(share.amount for share in shares):
        between = tokens[figures[0] + 1 : figures[1]]
        tokens[figures[0] : figures[1]] = [token for token in between if "extra" in token]
        for token in tokens[figures[0] : figures[0] + 2]:
            token.gap = Gap.NONE


def out_of(tokens: list[Token]) -> None:
    """In "une des deux régulières", "2 de mes 3 élites" and "passe de 2 à 4", one number only tells what there was."""
    for index in range(len(tokens) - 2, 0, -1):
        if index + 1 >= len(tokens) or "number" not in tokens[index]:
            continue
        start = index - 1 - (tokens[index - 1].any("mine", "article") and at(tokens, index - 2).key in ("de", "sur"))
        if tokens[start].key not in ("de", "des", "sur"):
            continue
        if ("kind" in tokens[index + 1] and at(tokens, start - 1).any("number", "one")) or (
            tokens[index + 1].key == "a" and "number" in at(tokens, index + 2) and at(tokens, start - 1).features
        ):
            del tokens[start : index + 1]


def staying(tokens: list[Token]) -> None:
    """Beside a march, "l'élite reste en ville" and "une régulière en arrière-garde" are left behind."""
    if sum("place" in token for token in tokens) < 2:
        return
    for clause in runs(tokens, Gap.PAUSE)[1:]:
        figure = next((word for word in clause if "figure" in word), None)
        rest = clause[clause.index(figure) + 1 :] if figure else []
        if figure and (at(rest, 0).any("stay", "keep") or any("behind" in word for word in rest)):
            figure.become("left", figure.value("figure"))
            for word in rest:
                word.drop()
