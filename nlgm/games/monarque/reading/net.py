"""The net: which words that no order accounts for look enough like one to be asked about."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from nlgm.games.monarque.reading.classes import HEADS, MONEY, PLACES, is_unknown, senses
from nlgm.games.monarque.reading.meaning import Meaning
from nlgm.grammar.layout import Sentence
from nlgm.grammar.tokens import NOTHING, Token
from nlgm.resolver.findings import Finding

_SLOTS = ("action", "dev", "developper", "developpement", "deplacement", "deplacer", "ordre", "mvt", "mouvement")
_PLAIN_DEEDS = ({"buy"}, {"sell"}, {"build"}, {"hire"})
_SPENDING = frozenset({"pay", "give", "send"})
_ASSENT = ("accepte", "declare", "confirme", "officialise", "valide", "prends", "achete", "signe", "fonce")


@dataclass(frozen=True, slots=True)
class _Leftover:
    """The unread tokens of one clause. `ordered` says that its sentence holds an order, which they may only comment."""

    loose: list[Token]
    clause: list[Token]
    sentence: Sentence
    ordered: bool

    def has(self, *kinds: str) -> bool:
        return any(token.any(*kinds) for token in self.loose)

    @property
    def personal(self) -> bool:
        return any(word.any("i", "request", "please") for word in self.clause)

    @property
    def terse(self) -> bool:
        return sum(map(is_unknown, self.clause)) < 2

    @property
    def meant(self) -> frozenset[str]:
        """The senses of its verbs in the present."""
        return frozenset().union(*(senses(token) for token in self.loose if "present" in token.features))

    @property
    def rival(self) -> bool:
        return any("player" in token and not token.marks["author"] for token in self.loose)


def catch(reader: Meaning, tokens: Sequence[Token], sentence: Sentence) -> Finding | None:
    ordered = any(said.sentence is sentence and said.meant for said in reader.said)
    places = reader.passage.places
    for number in dict.fromkeys(places[token].clause for token in tokens):
        clause = [word for word in sentence.tokens if places[word].clause == number]
        left = _Leftover([token for token in tokens if token in clause], clause, sentence, ordered)
        if sentence in reader.voices.addressees and not (left.personal or left.clause[0].marks["for_thee"]):
            continue
        if any(suspect(left) for suspect in (_men, _names, _sums, _deeds, _lands, _misspelt)):
            return reader.not_understood(left.loose)
    return None


def _men(left: _Leftover) -> bool:
    if all(token.marks.get("bracketed") for token in left.loose) and left.ordered:
        return False
    if left.has("count") and not left.has("troops", "verb", *PLACES):
        if left.sentence.ending == "?" and not left.personal:
            return False
        labelled = any(token.marks.get("sign") in (":", "=") for token in left.loose)
        return not labelled and (left.personal or not any(map(is_unknown, left.clause)))
    return left.has("troops", "count") and (left.personal or left.terse or left.has(*PLACES))


def _names(left: _Leftover) -> bool:
    return left.has(*HEADS, "ware") and (left.personal or left.terse)


def _sums(left: _Leftover) -> bool:
    spent = (
        left.personal
        or any(word.key in ("voila", "voici", "va pour") for word in left.clause)
        or bool(left.meant & _SPENDING)
        or left.rival
    )
    about = [word for word in left.sentence.tokens if "i" in word or ("player" in word and not word.marks["author"])]
    spent |= len({"i" in word for word in about}) > 1 and left.terse and not left.ordered
    spent &= all(word.key != "merci" for word in left.clause)
    return left.has(*MONEY) and spent and (not left.ordered or left.rival or bool(left.meant & {"give", "sell"}))


def _deeds(left: _Leftover) -> bool:
    """A verb of ordering whose object is unknown: "j'achète une épée magique", "j'attaque Mordred"."""
    if left.ordered and not left.personal:
        return False
    for token in left.loose:
        rest = left.clause[left.clause.index(token) + 1 :]
        spoken = left.personal or token is left.sentence.tokens[0]
        if senses(token) in _PLAIN_DEEDS and spoken and any(map(is_unknown, rest)):
            return True
        if "get" in senses(token) and spoken and any("shop" in senses(word) for word in left.sentence.tokens):
            return True
        if "use" in senses(token) and spoken and any(is_unknown(word) and word.text.istitle() for word in rest[:2]):
            return True
    marching = left.meant & {"send", "attack"} and left.has("army")
    return left.personal and not left.ordered and bool(marching or ("attack" in left.meant and left.rival))


def _lands(left: _Leftover) -> bool:
    lands = [token for token in left.loose if token.any(*PLACES) and not token.marks.get("bracketed")]
    foreign = any(not token.value(kind) for token in lands for kind in PLACES if kind in token)
    if foreign or any(word.any("be", "have") and word.key != "a" for word in left.clause):
        return False
    numbered = any(token.key.isdecimal() for token in lands)
    if left.personal and lands and not left.ordered and not all(token.marks.get("home") for token in lands):
        return numbered or any("to_place" in token for token in lands)
    return left.terse and (
        len(lands) > 1 or (numbered and (left.ordered or left.sentence.bare)) or any(t.marks["then"] for t in lands)
    )


def _misspelt(left: _Leftover) -> bool:
    """ "…et je console ma citadelle": beside an order, the author does something unknown to a place of the map."""
    for subject, verb, *rest in (left.clause[start : start + 5] for start in range(len(left.clause) - 2)):
        target = next((word for word in rest if not word.any("mine", "article", "also", "adverb")), NOTHING)
        if "i" in subject and is_unknown(verb) and target in left.loose and target.value("place"):
            return left.ordered
    return False


def allusions(reader: Meaning) -> Iterator[Finding]:
    """An order given by allusion names nothing that the grammar knows: "comme hier", "Action 2 : le truc habituel"."""
    places = reader.passage.places
    settled = [said for said in reader.said if said.given or said.asked]
    read = {places[token].sentence for said in settled for token in said.frame.tokens}
    framed = {places[token].sentence for said in reader.said for token in said.frame.tokens}
    kinds = {said.frame.kind for said in settled}
    floated = [
        frame for frame in reader.frames if frame.has(*HEADS, "ware") and frame.kind not in kinds and not frame.negated
    ]
    for sentence in reader.passage.sentences:
        tokens = sentence.tokens
        if sentence in read or sentence.ending in ("?", ":") or any(t.any("not", "nothing", "without") for t in tokens):
            continue
        slotted = (
            len(tokens) > 1
            and tokens[0].key in _SLOTS
            and tokens[1].marks.get("sign") == ":"
            and sentence not in framed
        )
        near = [frame for frame in floated if 0 <= sentence.number - reader.sentence_of(frame).number <= 1]
        again = any("again" in token and not token.mood for token in tokens)
        again &= not settled or (sum(map(is_unknown, tokens)) < 2 and sentence not in framed)
        if slotted or again or (near and _assents(tokens)):
            yield reader.not_understood(tokens)


def _assents(tokens: list[Token]) -> bool:
    """ "Zélie me propose une alliance, j'accepte": a verb with no object takes up what was only spoken of."""
    ends = [token for token, after in zip(tokens, [*tokens[1:], NOTHING], strict=True) if after.key in ("", ",")]
    ends += [token for before, token in pairwise(tokens) if before.key in ("la", "le", "l")]
    return any(token.key in _ASSENT and "present" in token.features and not token.marks["premise"] for token in ends)
