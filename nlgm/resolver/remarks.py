"""Words that only speak of a deed: "il rêve de marcher", "attaquer serait fou", "il frôle la défaite"."""

from itertools import groupby

from nlgm.grammar.frames import Frame
from nlgm.grammar.layout import Sentence
from nlgm.grammar.tokens import Token, at
from nlgm.resolver.passage import Passage

_RETRACTING = ("non", "nan", "tomber", "oublie", "oubliez", "edit")


def clauses(passage: Passage, sentence: Sentence) -> list[list[Token]]:
    """As punctuation cut them: parsing moves the tokens' gaps."""
    return [list(words) for _, words in groupby(sentence.tokens, key=lambda word: passage.places[word].clause)]


def around(passage: Passage, token: Token) -> tuple[list[Token], list[Token]]:
    """The words of a token's clause before it, and after it."""
    clause = next(words for words in clauses(passage, passage.places[token].sentence) if token in words)
    return clause[: clause.index(token)], clause[clause.index(token) + 1 :]


def is_unknown(word: Token) -> bool:
    wordy = word.key.isalpha() and len(word.key) > 2 and word.key != "est"
    return wordy and not word.senses and not word.marks.get("trigger")


def _is_infinitive(token: Token) -> bool:
    return "infinitive" in token.features and "present" not in token.features


def is_governed(passage: Passage, head: Token) -> bool:
    """An infinitive means what the verb before it makes it mean, so that verb must be known."""
    lead = around(passage, head)[0]
    strange = any(is_unknown(word) or "think" in word for word in lead)
    return _is_infinitive(head) and strange and not any("for" in word for word in lead[-3:])


def is_judged(passage: Passage, frame: Frame, head: Token) -> bool:
    """An infinitive that is the subject of a remark: "attaquer serait fou", "y aller, c'est risqué"."""
    lead, after = around(passage, head)
    if not _is_infinitive(head) or any(word.features or "name" in word.marks or "for" in word for word in lead):
        return False
    words = passage.places[head].sentence.tokens
    rest = words[words.index((after or [head])[-1]) + 1 :]
    resumed = any(word.key.split()[0] in ("c", "ce", "ca") for word in rest[:2])
    return resumed or any(word.features & {"present", "conditional"} and word not in frame.tokens for word in after)


def is_qualified(passage: Passage, noun: Token) -> bool:
    """A noun is news by itself, or after a verb that is known: an unknown one may deny it."""
    lead = around(passage, noun)[0]
    if not at(lead, len(lead) - 1).any("article", "one") or any(word.any("be", "have") for word in lead[-3:]):
        return False
    return any(map(is_unknown, [word for word in lead[:-1] if not word.any("to", "of")][-1:]))


def retraction(passage: Passage, since: int) -> list[Token]:
    """A change of mind after this offset that says nothing more: "Ah non, laissez tomber.", "EDIT : en fait non"."""
    for sentence in passage.sentences:
        words = [word for word in sentence.tokens if word.start >= since]
        cues = [word for word in words if "correction" in word and word.key.split()[-1] in _RETRACTING]
        if cues and sentence.ending != "?" and not any(is_unknown(word) or word.mood for word in words):
            return words
    return []
