"""Whether a frame that no cue sets aside is meant as an order: "impôt" is one, "la nuit tombe sur Clairval" is not."""

from enum import Enum, auto

from nlgm.games.monarque.reading.classes import HEADS, MONEY, PLACES, is_unknown
from nlgm.games.monarque.reading.meaning import Meaning
from nlgm.grammar.frames import Frame
from nlgm.grammar.tokens import Token

_DETAILS = (
    *HEADS,
    *PLACES,
    *MONEY,
    "troops",
    "count",
    "ware",
    "knight",
    "company",
    "player",
    "army",
    "percent",
    "share",
)
_FIGURES = ("troops", "count", *MONEY)
_DEFINITE = (
    "le",
    "la",
    "les",
    "l",
    "ce",
    "cet",
    "cette",
    "ces",
    "du",
    "au",
    "aux",
    "son",
    "sa",
    "ses",
    "leur",
    "leurs",
)


class Stance(Enum):
    ORDER = auto()
    UNSURE = auto()
    TALK = auto()


def stance(reader: Meaning, frame: Frame, *, complete: bool) -> Stance:
    found = _stance(reader, frame, complete=complete)
    named = frame.has(*HEADS, "ware", "troops", "count")
    return (
        Stance.UNSURE
        if found is Stance.TALK and named and _follows_an_order(reader, frame) and _is_new(reader, frame)
        else found
    )


def _is_new(reader: Meaning, frame: Frame) -> bool:
    """Whether it speaks of something else than the orders before it, and not as of a thing that already exists."""
    lead = [word for word in reader.words(frame) if word.start < frame.span[0]]
    return not any(word.key in _DEFINITE or "mine" in word for word in lead[-2:]) and all(
        said.frame.kind != frame.kind for said in reader.said
    )


def _stance(reader: Meaning, frame: Frame, *, complete: bool) -> Stance:
    first = frame.tokens[0]
    words = [word for word in reader.words(frame) if word.mood == first.mood or word in frame.tokens]
    acts = [token for token in frame.tokens if token.features or "verb" in token]
    lead = [word for word in words if word.start < (acts[0] if acts else first).start]
    unknown = sum(map(is_unknown, words))
    details = len({part.kind if part.kind in HEADS else id(part) for part in frame.all(*_DETAILS)})
    figured = frame.has(*_FIGURES) or any(part.token.key.isdecimal() for part in frame.all(*PLACES))
    personal = any(word.any("i", "request", "please") for word in words) or any("that" in word for word in lead[:2])
    personal |= any(word.marks.get("stranger") and word.key[0] == "j" for word in lead)
    head = frame.first(*HEADS)
    pointed = head and [word.key in _DEFINITE for word in words if word.end <= head.token.start][-1:] == [True]
    if pointed and details == 1 + frame.has("share") and not (complete or personal or acts[:1] == [first]):
        return Stance.TALK
    subject = any(is_unknown(word) or "ware" in word for word in lead)
    if (frame.kind == "move" and details == 1 and subject and not personal) or _is_a_strangers(
        frame, words, personal=personal
    ):
        return Stance.TALK
    if acts:
        if personal or not any(map(is_unknown, lead)):
            return _boast(frame, words, acts, complete=complete)
        if details > 1 and (figured or frame.has(*HEADS, "knight", "army", "ware")):
            return Stance.ORDER if complete else Stance.UNSURE if figured else Stance.TALK
        return Stance.UNSURE if _amid_orders(reader) and frame.has(*HEADS, "ware") and complete else Stance.TALK
    definite = any(word.key in _DEFINITE for word in lead[-2:])
    if definite and not complete and any(word.any("be", "have") or " est " in word.key for word in words):
        return Stance.TALK
    if details > 1 and complete:
        return Stance.ORDER if unknown <= 2 or figured or personal or not definite else Stance.UNSURE
    if personal and any(map(is_unknown, lead)):
        return Stance.UNSURE
    governed = bool(first.marks.get("governor")) or _follows_an_order(reader, frame)
    if not any(map(is_unknown, lead)) and (governed or (not definite and (complete or not unknown))):
        return Stance.ORDER if unknown < 3 or not definite else Stance.UNSURE
    if not unknown and reader.sentence_of(frame).bare and complete:
        return Stance.ORDER
    return Stance.UNSURE if figured or (complete and _amid_orders(reader) and unknown < 2) else Stance.TALK


def _is_a_strangers(frame: Frame, words: list[Token], *, personal: bool) -> bool:
    """What a rival's chevalier does is news."""
    subject = frame.parts[0]
    foreign = subject.kind == "knight" and "name" not in subject.token.marks and bool(subject.values)
    told = any(token.features for token in frame.tokens) and not any("mine" in word for word in words)
    return foreign and told and not personal and not frame.has("of_place", "from_place")


def _boast(frame: Frame, words: list[Token], acts: list[Token], *, complete: bool) -> Stance:
    """A threat names no army and cannot be played: "je raserai Valcreux"."""
    promised = all("future" in token.features for token in acts if token.features) and bool(acts[0].features)
    promised |= acts[0].key in ("vais", "allons") and len(acts) > 1
    vague = not frame.has(*_FIGURES) and not complete
    if vague and frame.kind in ("move", "fragment") and (promised or not any(word.any("i", "mine") for word in words)):
        return Stance.TALK if promised or any(map(is_unknown, words)) else Stance.ORDER
    return Stance.ORDER


def _follows_an_order(reader: Meaning, frame: Frame) -> bool:
    return any(said.given and said.sentence is reader.sentence_of(frame) for said in reader.said)


def _amid_orders(reader: Meaning) -> bool:
    return any(said.given for said in reader.said)
