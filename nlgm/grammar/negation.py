"""Which verbs of a clause are negated, and which only stand near a negation."""

from nlgm.grammar.tokens import NAME, NOTHING, OPTIONAL, Mood, Token, at

_NEGATIONS = frozenset({"not", "refusal", "without", "ne", "more"})
_TRANSPARENT = ("object", "there", "se", "adverb", "also", "of", "article", "one", "ne", "not", "modal", "wish", "that")


def negate(clause: list[Token], classes: frozenset[str]) -> None:
    """A negation that touches a verb of the game negates it. Any later one in the clause is in doubt, never played."""
    if not any(token.among(_NEGATIONS) or token.key == "pas" for token in clause):
        return
    doubt: Mood | None = None
    for index, token in enumerate(clause):
        if doubt and token.mood is None:
            token.mood = doubt
        if not _negates(clause, index):
            continue
        before = next((word for word in reversed(clause[:index]) if "adverb" not in word), NOTHING)
        if token.text.lower() == "n":
            doubt = Mood("hedge", token.text)  # with no apostrophe and no "pas", it may be a slip
        elif "without" in token and any(word.features and word.among(classes) for word in clause[:index]):
            # "soutient sans bouger": what the subject does not do is no part of its order.
            for word in clause[index + 1 :]:
                word.mood = word.mood or Mood("aside", token.text)
        elif "not" in token and before.features and before.among(classes):
            before.negated = True
            verb = _next_word(clause, index, classes)
            if verb and "infinitive" in verb.features:
                verb.negated = True
        elif verb := _next_word(clause, index, classes, far="refusal" in token or before.any("modal", "wish")):
            verb.negated = True
        elif token.mood is None and not before.any("be", "have") | ("without" in token):
            doubt = Mood("hedge", token.text)


def _negates(clause: list[Token], index: int) -> bool:
    token = clause[index]
    if token.key == "pas" and any("one" in word for word in clause[max(0, index - 2) : index]):
        return any("ne" in word for word in clause[:index])  # "d'un bon pas"
    if token.any("not", "refusal", "without"):
        return True
    if "ne" in token and not any(
        word.any("not", "that", "more") or "pas" in word.key.split() for word in clause[index:]
    ):
        return bool(at(clause, index + 1).features)
    if "more" in token:
        # "plus" and "point" negate after "ne", which speech leaves out: "je bouge plus".
        before = at(clause, index - 1)
        spoken = token.key == "plus" and before.features and "number" not in at(clause, index + 1)
        if spoken or any("ne" in word for word in clause[:index]):
            token.senses["not"] = ("not",)
            return True
    return False


def _next_word(clause: list[Token], index: int, classes: frozenset[str], *, far: bool = False) -> Token | None:
    for token in clause[index + 1 :]:
        if token.among(classes) and token.weight < NAME and not token.any(*_TRANSPARENT):
            if token.weight > OPTIONAL or not far:
                return token
        elif not far and not token.any(*_TRANSPARENT):
            return None
    return None
