"""Words of the game that a sentence uses in passing, or in another sense than the grammar's."""

from nlgm.grammar.phrases import PREPOSITIONS
from nlgm.grammar.tokens import NOTHING, Gap, Token, at, runs

_THE_OTHERS = ("le reste", "les autres", "autres", "reste")


def set_aside(tokens: list[Token], *, taking_losses: bool) -> None:
    for index in range(len(tokens)):
        _word(tokens, index)
    remark = [token for token in tokens if token.marks.get("bracketed")]
    if any("be" in word for word in remark) and not any(word.any("place", "kind", "face") for word in remark):
        _drop(remark)  # "(Sauron est en guerre)"
    for clause in runs(tokens, Gap.PAUSE):
        following = at(tokens, tokens.index(clause[-1]) + 1)
        if _tells_what_stays(clause, taking_losses=taking_losses):
            _drop(clause)
        elif clause[0] is not tokens[0] and any("along" in word for word in clause) and _names_only_characters(clause):
            for word in clause:
                word.marks["along"] = word.value("character")
            _drop(clause)
        elif following.marks.get("sign") == ":":
            _heading(clause, following)


def _drop(words: list[Token]) -> None:
    for word in words:
        word.drop()


def _word(tokens: list[Token], index: int) -> None:
    token, before, after = tokens[index], at(tokens, index - 1), at(tokens, index + 1)
    the_rest = before.key == "les" and after.key == "autres"
    if "number" in token and (the_rest or _is_duration(tokens[index + 1 : index + 4])):
        token.drop()
    elif "nation" in token and before.key in ("son", "sa"):
        token.drop()  # "son elfe préféré"
    elif token.key == "donc" and before.features and "ne" not in at(tokens, index - 2):
        for word in tokens[index : index + 2]:
            word.gap = Gap.NONE  # "je ramène donc la garnison"


def _tells_what_stays(clause: list[Token], *, taking_losses: bool) -> bool:
    """ "le reste garde la cité", "il me reste 4 dés"; among losses, "je garde mon élite"."""
    first, second, third = (
        [word for word in clause if not word.any("and", "article") or word.key in _THE_OTHERS] + [NOTHING] * 3
    )[:3]
    if first.key in _THE_OTHERS and second.any("stay", "keep"):
        return True
    if first.key == "il" and second.key in ("me", "nous") and "stay" in third:
        return True
    lost = any(word.any("remove", "reduce", "sacrifice", "become") for word in clause)
    return taking_losses and not lost and any(word.any("keep", "be") for word in clause)


def _heading(clause: list[Token], following: Token) -> None:
    """ "Pertes : je retire…" and "Pour le plateau : Dale est une cité" govern nothing."""
    if clause[0].key == "pertes" and "i" in following:
        clause[0].drop()
    if not clause[-1].senses:
        for word in clause[-3:]:
            word.drop(*PREPOSITIONS)


def dice_counts(tokens: list[Token]) -> None:
    """In "Traque (2 dés) : 4 et 6", the count of dice is no result."""
    for token in tokens:
        if "dice" in token and any("number" in word for word in tokens):
            token.drop()


def as_moves(tokens: list[Token], *, in_battle: bool) -> None:
    """Verbs that their complements turn: to leave a region, or to fall back outside a battle, is only to move."""
    regions = sum("place" in token for token in tokens)
    for index, token in enumerate(tokens):
        leaves = "separate" in token and "place" in at(tokens, index + 1)
        if leaves and "he" in at(tokens, index - 1) and not any("character" in word for word in tokens[:index]):
            continue
        if regions > 1 and (leaves or ("retreat" in token and not in_battle)):
            token.become("go")
        elif "go" in token and any("in_play" in word for word in tokens):
            token.become("summon")
        elif token.any("pass", "go") and at(tokens, index + 1).key == "en" and "figure" in at(tokens, index + 2):
            token.become("become")  # "l'élite passe en régulière"
        elif token.key == "assaut" and "of" in at(tokens, index + 1) and any("place" in w for w in tokens[:index]):
            tokens[index + 1].become("to")
        elif "he" in token and at(tokens, index + 1).any("separate", "go"):
            _recall(token, [word for word in tokens[:index] if "character" in word])


def _recall(pronoun: Token, named: list[Token]) -> None:
    """In "Gimli en a assez : il quitte la Communauté", the pronoun takes the name's place."""
    if len(named) == 1:
        pronoun.become("character", *named[0].senses["character"])
        named[0].drop()


def _names_only_characters(clause: list[Token]) -> bool:
    """ "il prend Pippin avec lui", but not "Merry ne le suit pas" or "il prend une élite avec lui"."""
    others = any(word.any("place", "kind", "not", "ne", "cue", "number") for word in clause)
    return not others and any("character" in word for word in clause)


def _is_duration(words: list[Token]) -> bool:
    """What follows the first number of "10 minutes" or "5 ou 10 minutes"."""
    return "duration" in next((word for word in words if not word.any("or", "number")), at(words, -1))
