"""What a token takes from the words around it, once a post is judged: its verb, its pronouns, its "puis"."""

from collections.abc import Sequence
from itertools import pairwise

from nlgm.games.monarque.reading.classes import HEADS, MEN, MONEY, PLACES, is_aim, is_unknown, senses
from nlgm.grammar.layout import Sentence
from nlgm.grammar.tokens import FREE, Gap, Token, at, classes_in, runs

_DETAILS = (*HEADS, *PLACES, *MEN, *MONEY, "ware", "knight")
_POSSESSIVES = ("mes", "ses", "nos", "les", "mon", "son", "notre")
_ONWARD = ("continue", "poursui", "enchain", "pouss", "repart", "termin", "fini")


def link_up(sentences: Sequence[Sentence], author: str) -> None:
    heading: frozenset[str] = frozenset()
    seen: set[str] = set()
    titled = banned = False
    for sentence in sentences:
        first = sentence.tokens[0]
        if first.marks.get("echo") and "verb" in first:
            del sentence.tokens[0]  # a heading governs its lines through their "governor"
        if sentence.after_blank and not titled:
            heading = frozenset()
        # An order may run on over several lines or sentences of one paragraph.
        sentence.tokens[0].gap = Gap.STOP if sentence.after_blank and not titled else Gap.LINE
        _end_purposes(sentence.tokens)
        _govern(sentence.tokens, heading)
        for clause in runs(sentence.tokens, Gap.PAUSE):
            _hint(clause, author, seen)
            seen |= classes_in(clause)
        unknown = sum(map(is_unknown, sentence.tokens))
        for token in sentence.tokens:
            token.marks |= {"wordy": unknown > 0, "tale": unknown > 2}
        banned = _scope(sentence.tokens, banned=banned and not sentence.after_blank)
        titled = sentence.ending == ":"
        short = sentence.whole_line and not sentence.ending and len(sentence.tokens) < 4
        if (titled or short) and not any(token.any(*_DETAILS) for token in sentence.tokens):
            heading = frozenset().union(*map(senses, sentence.tokens))


def _end_purposes(tokens: list[Token]) -> None:
    """ "Pour payer le voyage mes sujets auront un impôt": an opening purpose ends at the main verb."""
    for clause in runs(tokens, Gap.PAUSE):
        _promote_purpose(clause)
        opening = next((token for token in clause if not token.any("and", "then", "link")), clause[0])
        if opening.key != "pour" or opening.mood is None or opening.mood.name != "purpose":
            continue
        finite = (
            n for n, token in enumerate(clause) if token.features & {"present", "future"} or token.any("who", "that")
        )
        start = next(finite, None)
        if start is not None and clause[start].features:
            subject = max((n for n in range(start) if clause[n].any("mine", "troops", "knight")), default=start)
            for token in clause[subject:]:
                token.mood = None if token.mood == opening.mood else token.mood


def _promote_purpose(clause: list[Token]) -> None:
    """In "j'en profite pour recruter 100 hommes", the purpose is all that is ordered."""
    start = next((index for index, token in enumerate(clause) if is_aim(token)), 0)
    main = clause[:start]
    if clause[start].key not in ("pour", "pr") or not any("i" in token for token in main):
        return
    saving = any(senses(token) & {"stay", "skip"} or token.any("not", "think", "modal", "wish") for token in main)
    if not saving and not any(token.mood or token.any(*_DETAILS, "army", "stock", "be", "have") for token in main):
        second = next((index for index in range(start + 1, len(clause)) if clause[index].key == "pour"), len(clause))
        for token in clause[start:second]:
            token.mood = None if is_aim(token) else token.mood


def _govern(tokens: list[Token], heading: frozenset[str]) -> None:
    governor, onward, marched = heading, False, False
    for index, token in enumerate(tokens):
        if token.any("i", "he", "you") or (token.features and token.any(*HEADS)):
            governor = frozenset()
        token.marks["governor"] = governor
        if senses(token) and not token.mood and not token.marks.get("bracketed"):
            same_clause = not token.gap and bool(senses(at(tokens, index - 1)))
            governor = (
                senses(token) | governor
                if same_clause or not senses(token) - {"do", "shop", "market"}
                else senses(token)
            )
        onward |= token.any("then", "onward") or (token.features != frozenset() and token.key.startswith(_ONWARD))
        onward &= "instead" not in token
        token.marks |= {"then": onward, "after_move": marched}
        if token.any(*PLACES):
            marched, onward = True, onward and token.any("of_place", "from_place")


def _scope(tokens: list[Token], *, banned: bool) -> bool:
    """A negation reaches no further than its "scope". A "premise" is what a condition supposes."""
    scope, premise = tokens[0], False
    for token in tokens:
        if token.gap or token.any("who", "cue", "that"):
            scope = token
            premise = token.value("cue") == "condition" or (premise and (not token.gap or "and" in token))
        banned = "ban" in token or (banned and not token.any(*HEADS))
        token.marks |= {"scope": scope, "premise": premise, "banned": banned}
    denials = {token.marks["scope"]: token for token in tokens if token.negated and "verb" in token}
    for token in tokens:
        denial = token.marks["denial"] = denials.get(token.marks["scope"])
        if denial and is_aim(denial) and is_aim(token) and "player" not in token:
            token.drop()  # "pour ne pas laisser la maison vide"
    return banned


def _points_at_a_place(token: Token) -> bool:
    return token.any("there", "same_place") or token.text.lower() in ("là", "où") or token.key.startswith("s y ")


def _hint(clause: list[Token], author: str, seen: set[str]) -> None:
    """Pronouns are no part of the grammar: each token of their clause is marked with them."""
    objects = [token for token in clause if "object" in token and token.key not in ("lui", "leur")]
    hints = {
        "there": any(map(_points_at_a_place, clause)),
        "it": bool(objects) or any("that" in token for token in clause[:2]),
        "him": any(token.key in ("lui", "elle", "sa", "son") for token in clause) or bool(objects),
        "thee": any(token.any("thee", "you") for token in clause),
        "for_thee": any(one.any("for") and two.any("thee", "you") for one, two in pairwise(clause))
        or (clause[0].key in ("voila", "voici") and any(token.any("thee") for token in clause)),
        "each": any("each" in token for token in clause),
        "story": sum(map(is_unknown, clause)) > 0,
        "other_deed": any("i" in one and is_unknown(two) for one, two in pairwise(clause)),
        "after_ware": "ware" in seen,
        "after_resources": "resources" in seen and any(token.key == "en" for token in clause),
    }
    sign = clause[0].marks.get("sign")
    for index, token in enumerate(clause):
        if sign == ":" and not any(word.weight > FREE and word.any(*_DETAILS, "verb") for word in clause[:index]):
            token.marks["sign"] = sign  # a colon joins what it introduces, articles aside
        token.marks |= hints
        token.marks["owned"] = token.any("troops", "army") and at(clause, index - 1).key in _POSSESSIVES
        token.marks["author"] = token.senses.get("player") == (author,)
