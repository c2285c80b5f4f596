"""Words of the game that a sentence uses in passing, or in another sense than the grammar's."""

from itertools import pairwise

from nlgm.grammar.phrases import PREPOSITIONS
from nlgm.grammar.tokens import NOTHING, Gap, Token, at, runs
from nlgm.resolver import remarks

_THE_OTHERS = ("le reste", "les autres", "autres", "reste")
_STANDING = (("army", "figure"), ("to",), ("place",), ("go", "attack"), ("to",), ("place",))


def set_aside(tokens: list[Token], *, stage: str) -> None:
    for index in range(len(tokens)):
        _word(tokens, index)
    remark = [token for token in tokens if token.marks.get("bracketed")]
    if any("be" in word for word in remark) and not any(word.any("place", "kind", "face") for word in remark):
        _drop(remark)  # "(Sauron est en guerre)"
    stops = [token for token in tokens if "stop" in token]
    for clause in runs(tokens, Gap.PAUSE):
        following = at(tokens, tokens.index(clause[-1]) + 1)
        if _tells_what_stays(clause, stage, stopping=any("stop" in word for word in stops)):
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
    ordinal = (
        after.start == token.end and after.key in ("eme", "ieme", "er", "ere") and at(tokens, index + 2).any("track")
    )
    if "number" in token and (the_rest or ordinal or _is_duration(tokens[index + 1 : index + 4])):
        token.drop()
    elif token.key == "entre" and "number" in after and remarks.is_unknown(at(tokens, index + 2)):
        _drop([token, after])  # "entre deux réunions"
    elif token.key == "me" and remarks.is_unknown(after):
        token.drop("put")  # "je me dégonfle" is no "je mets"
    elif "nation" in token and before.key in ("son", "sa"):
        token.drop()  # "son elfe préféré"
    elif (
        "attack" in token
        and token.text.endswith(("ée", "ées"))
        and (remarks.is_unknown(before) or "duration" in before)
    ):
        token.drop()  # an adjective: "semaine chargée"
    elif token.key == "donc" and before.features and "ne" not in at(tokens, index - 2):
        for word in tokens[index : index + 2]:
            word.gap = Gap.NONE  # "je ramène donc la garnison"


def _tells_what_stays(clause: list[Token], stage: str, *, stopping: bool) -> bool:
    """ "le reste garde la cité", "il me reste 4 dés"; among losses or to end an assault, "je garde mon élite"."""
    first, second, third = (
        [word for word in clause if not word.any("and", "article") or word.key in _THE_OTHERS] + [NOTHING] * 3
    )[:3]
    if first.key in _THE_OTHERS and (second.any("stay", "keep") or (stage == "allocation" and "modal" in second)):
        return True
    if first.key == "il" and second.key in ("me", "nous") and "stay" in third:
        return True
    lost = any(word.any("remove", "reduce", "sacrifice", "become") for word in clause)
    kept = any(word.any("keep", "be") for word in clause) or ("i" in first and "stay" in second)
    if stage == "press":
        return stopping and not lost and "keep" in second
    return stage in ("losses", "excess") and kept and not lost


def _heading(clause: list[Token], following: Token) -> None:
    """ "Pertes : je retire…" and "Pour le plateau : Dale est une cité" govern nothing."""
    if clause[0].key == "pertes" and "i" in following:
        clause[0].drop()
    if "card" in clause[-1] or ("player" in clause[-1] and any("card" in word for word in clause)):
        _drop([word for word in clause if "card" in word and "track" in following])
    if not clause[-1].senses:
        for word in clause[-3:]:
            word.drop(*PREPOSITIONS)


def later_turns(tokens: list[Token], turn: int) -> None:
    """With a verb in the future, "au tour 5" is "plus tard" until then."""
    for token, number in pairwise(tokens):
        ahead = token.key == "tour" and number.value("number") in range(turn + 1, 100)
        if ahead and any("future" in word.features for word in tokens):
            token.become("cue", "later")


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
        elif "pass" in token and _kinds(at(tokens, index - 1), at(tokens, index + 1)) == ["elite", "regular"]:
            token.become("become")
        elif token.key == "assaut" and "of" in at(tokens, index + 1) and any("place" in w for w in tokens[:index]):
            tokens[index + 1].become("to")
        elif "he" in token and at(tokens, index + 1).any("separate", "go"):
            _recall(token, [word for word in tokens[:index] if "character" in word])


def _kinds(*tokens: Token) -> list[str]:
    return [token.value("figure").kind for token in tokens if "figure" in token]


def origins(tokens: list[Token]) -> None:
    """In "l'armée massée à Morannon se rue sur Dagorlad", the region before the verb is where the army stands."""
    for clause in runs(tokens, Gap.PAUSE):
        roles = [word for word in clause if word.any("army", "figure", "to", "place", "go", "attack")]
        if len(roles) == 6 and all(word.any(*kinds) for word, kinds in zip(roles, _STANDING, strict=True)):
            roles[1].become("of")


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
