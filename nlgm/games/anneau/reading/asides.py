"""Words of the game that a sentence uses in passing, or in another sense than the grammar's."""

from nlgm.grammar.phrases import PREPOSITIONS
from nlgm.grammar.tokens import Gap, Token, at, runs

_THE_OTHERS = ("le reste", "les autres", "autres", "reste")


def set_aside(tokens: list[Token], *, taking_losses: bool) -> None:
    for index, token in enumerate(tokens):
        if "number" in token and _is_duration(tokens[index + 1 : index + 4]):
            token.drop()
    for clause in runs(tokens, Gap.PAUSE):
        words = [word for word in clause if not word.any("and", "article") or word.key in _THE_OTHERS]
        stays = at(words, 0).key in _THE_OTHERS and at(words, 1).any("stay", "keep")  # "le reste garde la cité"
        spared = taking_losses and any("keep" in word for word in clause)  # "je garde mon élite"
        for word in clause if stays or (spared and not any(word.any("remove", "reduce") for word in clause)) else ():
            word.drop()
        if clause[0] is not tokens[0] and any("along" in word for word in clause) and _names_only_characters(clause):
            for word in clause:
                word.marks["along"] = word.value("character")
                word.drop()
        following = at(tokens, tokens.index(clause[-1]) + 1)
        if following.marks.get("sign") == ":" and not clause[-1].senses:
            for word in clause[-3:]:
                word.drop(*PREPOSITIONS)  # "Pour le plateau : Dale est une cité"


def as_moves(tokens: list[Token], *, in_battle: bool) -> None:
    """To leave a region, or to fall back from one region on another outside a battle, is only to move."""
    regions = sum("place" in token for token in tokens)
    for index, token in enumerate(tokens):
        leaves = "separate" in token and "place" in at(tokens, index + 1)
        if regions > 1 and (leaves or ("retreat" in token and not in_battle)):
            token.become("go")


def _names_only_characters(clause: list[Token]) -> bool:
    """ "il prend Pippin avec lui", but not "Merry ne le suit pas" or "il prend une élite avec lui"."""
    others = any(word.any("place", "kind", "not", "ne", "cue", "number") for word in clause)
    return not others and any("character" in word for word in clause)


def _is_duration(words: list[Token]) -> bool:
    """What follows the first number of "10 minutes" or "5 ou 10 minutes"."""
    return "duration" in next((word for word in words if not word.any("or", "number")), at(words, -1))
