"""The conditions that nlgm can watch for: an attack, an enemy's arrival, and how an esquive turns out."""

from dataclasses import dataclass

from nlgm.grammar.tokens import FREE, Gap, Token, at

_NO_TRIGGER = ("sauf", "a", "selon", "suivant", "tant", "sous")
_WHOEVER = ("tout", "toute", "toutes", "tous")
_PLAIN = (
    *("i", "he", "you", "thee", "se", "object", "article", "one", "mine", "yours", "of", "to", "by", "against", "that"),
    *(
        "be",
        "have",
        "modal",
        "wish",
        "adverb",
        "again",
        "army",
        "enemy",
        "side",
        "player",
        "there",
        "accept",
        "now",
        "who",
    ),
    *("own", "foe", "royal", "place", "attack", "fight", "go", "evade", "succeed", "fail", "score"),
)
_ANSWERS = ("evade", "intercept", "shelter", "stand", "let", "outside", "fight", "go", "place")


@dataclass(frozen=True, slots=True)
class Trigger:
    """`kind` is "threat", "success" or "failure". It governs the words between `start` and `end`."""

    kind: str
    cue: str
    start: int
    end: int
    own: tuple[str, ...] = ()
    foe: tuple[str, ...] = ()
    place: str | None = None


def take_triggers(tokens: list[Token]) -> list[Trigger]:
    """The conditions that are understood in full. Their words lose their classes; any other stays a condition."""
    found = []
    for index, cue in enumerate(() if any("except" in token for token in tokens) else tokens):
        opens = cue.value("cue") == "condition" or (cue.key == "quand" and bool(cue.gap))
        opens |= cue.key in _WHOEVER and any("who" in word for word in (cue, *tokens[index + 1 : index + 4]))
        if not opens or cue.key.split()[0] in _NO_TRIGGER:
            continue
        end = _end(tokens, index)
        words = tokens[index + 1 : end]
        if (kind := _kind(cue, words)) is None:
            continue
        named = {role: [word.value(role) for word in words if role in word] for role in ("own", "foe", "place")}
        if any(len(word.senses[role]) > 1 for role in named for word in words if role in word) or any(
            len(values) > 1 for values in named.values()
        ):
            continue
        opens_clause = cue.gap or at(tokens, index - 1).any("and", "link", "then")
        rest = tokens[end + (at(tokens, end).key == ",") :]
        governed = rest if opens_clause and rest and not rest[0].any("and", "link") else tokens[:index]
        if not any(word.any(*_ANSWERS) for word in governed):
            continue
        start, stop = governed[0].start, governed[-1].end
        own, foe, place = named.values()
        found.append(Trigger(kind, cue.text, start, stop, tuple(own), tuple(foe), next(iter(place), None)))
        for word in (cue, *words):
            word.senses, word.features, word.weight = {}, frozenset(), FREE
            word.marks = {"trigger": True}
        if end < len(tokens):
            tokens[end].gap = max(tokens[end].gap, Gap.PAUSE)
    return found


def _end(tokens: list[Token], cue: int) -> int:
    """The condition runs to a pause or, with no comma, to the subject of the answer."""
    told = False
    for index in range(cue + 1, len(tokens)):
        token = tokens[index]
        answers = "own" in token and any(word.any(*_ANSWERS) for word in tokens[index + 1 : index + 5] if not word.gap)
        if told and (token.gap or answers or token.any("he") or token.key in ("je", "j", "alors")):
            return index
        if token.gap and "i" not in token:
            return index
        told |= token.any("attack", "fight", "go", "succeed", "fail")
    return len(tokens)


def _kind(cue: Token, words: list[Token]) -> str | None:
    if not all(word.any(*_PLAIN) for word in words):
        return None
    they = cue.key.endswith(("il", "ils")) or any("he" in word and word.key not in ("ca", "cela") for word in words)
    about_them = any(
        word.any("foe", "place", "enemy", "side", "you", "player") or (they and "go" in word) for word in words
    )
    about_us = any("evade" in word for word in words) or not about_them
    if about_us and not any(word.any("attack", "fight") for word in words):
        if any("fail" in word for word in words):
            return "failure"
        return "success" if any(word.any("succeed", "evade") for word in words) else None
    verb = next((index for index, word in enumerate(words) if word.any("attack", "fight", "go")), None)
    if verb is None:
        return None
    lead = words[:verb]
    ours = any("own" in word or word.key in ("je", "j") for word in lead)
    return None if ours and not any(word.any("be", "accept") for word in lead) else "threat"
