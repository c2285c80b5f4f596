"""The net: which words that no order accounts for look enough like one to be asked about."""

from collections.abc import Iterator, Sequence

from nlgm.games.monarque.reading.classes import HEADS, MONEY, PLACES, is_unknown, senses
from nlgm.games.monarque.reading.meaning import Meaning
from nlgm.grammar.layout import Sentence
from nlgm.grammar.tokens import Gap, Token, runs
from nlgm.resolver.findings import Finding

_SLOTS = ("action", "dev", "developper", "developpement", "deplacement", "deplacer", "ordre", "mvt", "mouvement")
_PLAIN_DEEDS = ({"buy"}, {"sell"}, {"build"}, {"hire"})


def catch(reader: Meaning, tokens: Sequence[Token], sentence: Sentence) -> Finding | None:
    ordered = any(said.sentence is sentence and said.meant for said in reader.said)
    for clause in runs(sentence.tokens, Gap.PAUSE):
        loose = [token for token in tokens if token in clause]
        if loose and _is_suspect(loose, clause, sentence, ordered=ordered):
            return reader.not_understood(loose)
    return None


def _is_suspect(loose: list[Token], clause: list[Token], sentence: Sentence, *, ordered: bool) -> bool:
    personal = any(word.any("i", "request", "please") for word in clause)
    terse = sum(map(is_unknown, clause)) < 2
    if any(token.any("troops", "count") for token in loose):
        return (personal or terse or any(token.any(*PLACES) for token in loose)) and not (
            ordered
            and all(
                token.marks.get("bracketed") or "count" in token and token.marks.get("sign") == "=" for token in loose
            )
        )
    if any(token.any(*HEADS, "ware") for token in loose):
        return personal or terse
    if any(token.any(*MONEY) for token in loose):
        spent = personal or any(
            token.marks.get("link") in ("to", "for") or senses(token) & {"pay", "give"} for token in clause
        )
        return spent and (not ordered or any("player" in token for token in loose))
    meant = frozenset().union(*map(senses, loose))
    present = any("present" in token.features for token in loose)
    if personal and present and not ordered:
        if meant & {"send", "attack"} and any("army" in token for token in loose):
            return True
        if meant & {"attack", "give"} and any(
            token.value("player") not in (None, "") and not token.marks["author"] for token in loose
        ):
            return True
    for token in loose:
        aimed = any(map(is_unknown, clause[clause.index(token) + 1 :]))
        if senses(token) in _PLAIN_DEEDS and aimed and (personal or token is sentence.tokens[0]) and not ordered:
            return True
    places = [token for token in loose if token.any(*PLACES)]
    if places and not places[0].marks.get("bracketed"):
        numbered = any(token.key.isdecimal() for token in places)
        return (personal and any(map(is_unknown, clause)) and numbered) or (
            terse and (len(places) > 1 or (numbered and (ordered or sentence.bare)))
        )
    return False


def allusions(reader: Meaning) -> Iterator[Finding]:
    """An order given by allusion names nothing that the grammar knows: "comme hier", "Action 2 : le truc habituel"."""
    read = {reader.passage.places[token].sentence for said in reader.said for token in said.frame.tokens}
    for sentence in reader.passage.sentences:
        tokens = sentence.tokens
        if sentence in read or sentence.ending in ("?", ":") or any(t.any("not", "nothing", "without") for t in tokens):
            continue
        slotted = len(tokens) > 1 and tokens[0].key in _SLOTS and tokens[1].marks.get("sign") == ":"
        if slotted or any("again" in token and token.mood is None for token in tokens):
            yield reader.not_understood(tokens)
