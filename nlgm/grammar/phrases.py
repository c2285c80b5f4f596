"""What a token's neighbours settle before the grammar: name or word, verb or noun, and which preposition governs."""

from nlgm.grammar.names import Likeness
from nlgm.grammar.tokens import FREE, NAME, OPTIONAL, Gap, Token, at

PREPOSITIONS = ("to", "from", "of", "with", "for", "against", "by", "between", "via")
_PRONOUNS = ("object", "there", "he", "one", "also")
_REACH = 6


def settle(tokens: list[Token]) -> list[Token]:
    for index, token in enumerate(tokens):
        if not token.senses:
            continue
        _small_word(tokens, index)
        if token.marks.get("ordinary"):
            _name_or_word(token, at(tokens, index - 1), at(tokens, index + 1))
        if token.features and not token.gap and _is_a_noun(tokens, index):
            token.senses = dict(token.marks.get("noun", {}))
            token.features, token.weight = frozenset(), OPTIONAL
        if token.weight < NAME and token.any(*_PRONOUNS) and not token.features:
            token.weight = FREE
            if token.any("object", "there") and not token.hyphened and not _leads_to_verb(tokens, index):
                token.drop("object", "there")
    return _alternatives(tokens)


def _small_word(tokens: list[Token], index: int) -> None:
    token = tokens[index]
    if token.key == "a":
        before = at(tokens, index - 1)
        # Mostly the preposition; without its accent it may still be an auxiliary.
        subject = not token.gap and (before.any("ne", "he") or before.key in ("on", "qui", "y"))
        token.features = frozenset()
        token.drop("have" if token.text.lower() == "à" else "to" if subject else "")
    elif token.key == "et" and at(tokens, index - 1).weight == NAME and "between" in at(tokens, index - 2):
        token.gap = at(tokens, index + 1).gap = Gap.NONE
    elif token.key == "non" and at(tokens, index + 1).hyphened:
        token.drop()  # "non-agression"
    elif token.key == "mes" and (after := at(tokens, index + 1)).any("i", "he", "you"):
        token.senses, token.gap, after.gap = {"link": ("link",), "reset": ("reset",)}, Gap.CLAUSE, Gap.NONE


def _is_a_noun(tokens: list[Token], index: int) -> bool:
    """ "le" before a verb is a pronoun, but "une part" and "ma garde" are nouns."""
    token, before = tokens[index], at(tokens, index - 1)
    if before.key in ("sa", "ca") and at(tokens, index - 2).weight == NAME:
        return False  # "Orange ça bouge pas"
    if "article" in before and token.features <= {"participle", "moved"} and "name" not in token.marks:
        return True
    return (
        before.any("article", "mine", "yours", "one")
        and not before.any("object", "he", "se")
        and "name" not in token.marks
    )


def _leads_to_verb(tokens: list[Token], index: int) -> bool:
    after = at(tokens, index + 1)
    if after.any("object", "there") and not after.features:
        after = at(tokens, index + 2)
    return bool(after.features) and not after.gap


def _name_or_word(token: Token, before: Token, after: Token) -> None:
    """ "mes tours", "du sens" and "qu'il vienne" name no town."""
    kinds = token.marks["name"]
    proper = token.text[0].isupper() and not token.text.isupper()
    proper &= token.gap < Gap.LINE or (token.likeness == Likeness.EXACT and not after.any("article", "i", "that"))
    counted = "number" in before and not before.any("of")
    determined = not token.gap and (before.any("article", "mine", "yours", "one") or counted)
    conjugated = not token.gap and before.any("i", "he", "you", "se", "ne") and not before.any("object", "article")
    conjugated |= bool(token.features) and not token.gap and before.weight == NAME and _leads_on(after)
    if token.key in ("a", "le", "la") or (not proper and (conjugated or (determined and not token.marks.get("thing")))):
        token.drop(*kinds)
        del token.marks["name"]
        token.weight = min(token.weight, NAME - 4)
    elif proper and not before.any("i"):
        token.senses = {kind: token.senses[kind] for kind in kinds}
        token.features, token.weight = frozenset(), NAME if token.likeness < Likeness.SLIP else OPTIONAL
    elif after.features and not after.gap and token.gap and not token.features:
        token.weight = NAME - 4


def _leads_on(after: Token) -> bool:
    """ "qu'Aurillac vienne le remplacer", "… vienne à Tulle"."""
    return not after.gap and (after.any("object", "to") or "infinitive" in after.features)


def _alternatives(tokens: list[Token]) -> list[Token]:
    """ "à Tours ou à Blois" becomes one token with both candidates."""
    if not any("or" in token for token in tokens):
        return tokens
    kept: list[Token] = []
    index = 0
    while index < len(tokens):
        token, left = tokens[index], next((t for t in reversed(kept[-2:]) if "and" not in t), None)
        if "or" in token and left and left.weight == NAME and (found := _alternative(tokens, index, left)):
            right = tokens[found]
            left.senses = {
                kind: (*values, *right.senses[kind]) for kind, values in left.senses.items() if kind in right
            }
            left.end, left.marks["either"], index = right.end, True, found
        else:
            kept.append(token)
        index += 1
    return kept


def _alternative(tokens: list[Token], start: int, left: Token) -> int | None:
    for index in range(start + 1, min(len(tokens), start + 6)):
        token = tokens[index]
        if token.weight == NAME:
            return index if token.any(*left.senses) and not at(tokens, index + 1).features else None
        if token.features:
            return None
    return None


def attach(tokens: list[Token], classes: frozenset[str]) -> None:
    """Give each noun the preposition that governs it: "à" and a `place` make a `to_place`, if the grammar has it.

    A preposition that the grammar knows only in such pairs is then filler, like any word of no class of its own.
    """
    pending: list[tuple[Token, int]] = []
    for index, token in enumerate(tokens):
        announced = token.marks.get("sign") in (":", "=", "(", "«", '"') and at(tokens, index - 1).any(*PREPOSITIONS)
        if token.gap and not announced and token.key != "->":
            pending = []
        if pending:
            pending = [(word, start) for word, start in pending if _reaches(tokens[start + 1 : index])]
            if _govern(token, [word for word, _ in pending[-2:]], classes):
                pending = []
                continue
            if "player" in token or (token.weight > OPTIONAL and token.among(classes) and not token.any(*PREPOSITIONS)):
                pending = []
        if token.any(*PREPOSITIONS) and token.weight < NAME + ("of" in token):
            pending.append((token, index))


def _reaches(between: list[Token]) -> bool:
    """A preposition reaches over determiners and one other word, or two before "de"."""
    others = [word for word in between if not word.any("article", "mine", "yours", "one", "adverb", "of")]
    return len(between) < _REACH and len(others) <= 1 + any("of" in word for word in between[-1:])


def _govern(token: Token, prepositions: list[Token], classes: frozenset[str]) -> bool:
    """The nearest preposition governs. In "sur les vignes de Sancerre" the one before "de" may instead."""
    if not prepositions:
        return False
    inner = prepositions[-1]
    words = prepositions if "of" in inner and inner.text.lower() != "des" else [inner]
    fused = {
        f"{role}_{kind}": values
        for word in words
        for role in PREPOSITIONS
        if role in word
        for kind, values in token.senses.items()
        if f"{role}_{kind}" in classes
    }
    if not fused:
        return False
    governed = {name.partition("_")[2] for name in fused}
    unsure = "number" in inner or ("have" in inner and inner.text.isupper())
    token.senses = {kind: values for kind, values in token.senses.items() if unsure or kind not in governed} | fused
    token.marks["preposition"] = inner
    token.marks["sign"] = token.marks.get("sign") or inner.marks.get("sign", "")
    token.start = min(token.start, inner.start)
    if token.marks.get("name") and token.weight < NAME and token.likeness != Likeness.SHORT:
        token.weight = max(token.weight, 2)
    inner.senses = {
        kind: values for kind, values in inner.senses.items() if kind in PREPOSITIONS and kind not in classes
    }
    inner.senses["attached"] = ("attached",)
    return True
