"""What the words of one clause say of its mood: cues, tenses, and whom it is said to."""

import re

from nlgm.grammar.tokens import NAME, Gap, Mood, Token, at

_WHOLE_CLAUSE = {"hedge", "misdated", "joke", "offstage"}
_INFINITIVE = re.compile(r".{2,}(?:er|ir|re)")
_FINDING_OUT = ("voir", "savoir", "verifier", "verra")
_CUE_WORDS = frozenset({"quand", "lorsque", "lorsqu", "si", "s il", "s ils", "pour", "pr", "pas"})
_CUE_CLASSES = frozenset({"cue", "that", "not"})
NOW = {"present", "future"}


def cue_at(clause: list[Token], index: int) -> str | None:
    token = clause[index]
    if token.key not in _CUE_WORDS and not token.among(_CUE_CLASSES):
        return None
    if token.key in ("quand", "lorsque", "lorsqu") and (
        any("future" in word.features for word in clause[index:]) or at(clause, index + 1).weight == NAME
    ):
        return "condition"
    if token.key == "a voir" and 0 < index < len(clause) - 1:
        return None
    if token.key in ("si", "s il", "s ils") and at(clause, index - 1).key.rpartition(" ")[2] in _FINDING_OUT:
        return "aside"
    if token.key == "au cas ou" and token is clause[-1]:
        return None  # with nothing after it, a precaution
    if "cue" in token and token.weight < NAME:
        return str(token.value("cue"))
    if "that" in token and at(clause, index - 1).any("wish") and any("player" in word for word in clause[:index]):
        return "hearsay"  # what another player wants
    if token.key in ("pour", "pr"):
        rest = [
            word
            for word in clause[index + 1 : index + 5]
            if not word.any("object", "se", "ne", "not", "there", "article")
        ]
        noun = "article" in at(clause, index + 1) and at(clause, index + 1).key not in ("le", "les", "l")
        if (
            rest
            and rest[0].weight < NAME
            and ("infinitive" in rest[0].features or (_INFINITIVE.fullmatch(rest[0].key) and not noun))
        ):
            return None if rest[0].senses and not rest[0].features else "purpose"
    if token.key == "pas" and index == 0 and token.gap == Gap.PAUSE and len(clause) < 4 and clause[-1].weight == NAME:
        return None if any(word.features for word in clause) else "aside"  # "…, pas Guéret"
    if "not" in token and index and any(word.weight == NAME for word in clause[:index]):
        # "à Poitiers et pas à Tours"; but "Poitiers pas bouger" is a negated verb.
        adjacent = clause[index - 1].features or at(clause, index + 1).features
        return None if adjacent or any("ne" in word for word in clause[:index]) else "aside"
    return None


def dated(clause: list[Token], index: int, name: str, current: list[Token]) -> Mood | None:
    cue = clause[index]
    if name in _WHOLE_CLAUSE:
        return Mood(name, cue.text)
    if name not in ("past", "later") or any("now" in token for token in clause):
        return None
    if not current:
        return Mood(name, cue.text)
    leading = all(token.any("link", "then", "for", "of", "reset", "adverb", "article") for token in clause[:index])
    if name == "past":
        return Mood(name, cue.text, weak=True) if leading else None
    if not leading and at(clause, index - 1).any("for", "before"):
        return Mood(name, cue.text, weak=True) if "for" in clause[index - 1] else None
    sure = leading or index == len(clause) - 1 or any("future" in verb.features for verb in current)
    return Mood(name, cue.text, weak=not sure)


def governs(token: Token, verbs: list[Token]) -> bool:
    """Whether this verb's tense is that of an order: it is one of the game's verbs, or a modal before one."""
    return token in verbs or (token.any("modal", "wish", "think") and any(verb.start > token.start for verb in verbs))


def is_past(clause: list[Token], verb: Token) -> bool:
    features = verb.features
    if "imperfect" in features and not features & {*NOW, "infinitive", "participle"}:
        # "il fallait" is past, but "il défendait" misspelt for "défend" is not worth guessing.
        return verb.likeness == 0 and not verb.text.endswith("aît")
    index = clause.index(verb)
    helpers = [
        word for word in clause[max(0, index - 4) : index] if not word.any("not", "adverb", "also", "ne", "more")
    ]
    helper = at(helpers, len(helpers) - 1)
    if "infinitive" in features and "of" in helper and at(helpers, len(helpers) - 2).key in ("viens", "vient"):
        return True
    if "participle" not in features:
        return False
    if "have" in helper:
        return True
    if "future" in helper.features:
        return False
    reflexive = "se" in at(helpers, len(helpers) - 2)
    return "be" in helper and ("moved" in features or reflexive or bool(helper.features & {"imperfect", "participle"}))


def is_current(clause: list[Token], verb: Token) -> bool:
    return (
        bool(verb.features & NOW)
        and not verb.text.endswith(("é", "és", "ée", "ées", "pris"))
        and not is_past(clause, verb)
    )


def addressed(clause: list[Token], verbs: list[Token]) -> Mood | None:
    """Said to someone: "tu" before the verb, "ton" anywhere, or a player's name called out."""
    first_verb = verbs[0].start if verbs else clause[-1].end if clause else 0
    for token in clause:
        if token.any("request", "yours") or (token.start < first_verb and token.any("you", "thee")):
            return Mood("addressed", token.text)
    return Mood("addressed", clause[0].text) if is_a_call(clause) else None


def is_a_call(clause: list[Token]) -> bool:
    return all(t.any("player", "mine", "dear", "and") for t in clause) and any("player" in token for token in clause)


def is_request(tokens: list[Token]) -> bool:
    """ "Peux-tu… ?", or "tu me le mets à Nantes, stp ?"."""
    if any("request" in token for token in tokens):
        return True
    personal = any("you" in token for token in tokens) and any(t.any("please", "mine") or t.key == "me" for t in tokens)
    return personal and not any(token.any("that", "asking", "cue", "yours") for token in tokens)


def interrogates(clause: list[Token]) -> bool:
    inverted = any(token.hyphened and token.any("i", "he", "you") for token in clause)
    return inverted or any("asking" in token for token in clause) or "who" in clause[0]
