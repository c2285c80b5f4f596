"""The net: which words that no order accounts for look enough like one to be asked about."""

from collections.abc import Iterator, Sequence

from nlgm.games.anneau import orders as o
from nlgm.games.anneau.reading.meaning import Meaning, regions
from nlgm.games.anneau.rules import flow
from nlgm.games.anneau.terms import side_of
from nlgm.games.stretches import Stretches
from nlgm.grammar.layout import Sentence
from nlgm.grammar.tokens import NAME, Token, extent
from nlgm.resolver import remarks
from nlgm.resolver.findings import Chatter, Doubt, Finding

_PLAIN_VERBS = (
    "attack", "recruit", "declare", "separate", "sacrifice", "hide", "draw", "discard", "reduce", "retreat", "besiege",
    "summon", "resign", "deactivate",
)  # fmt: skip
_PIECES = ("figure", "left", "die", "title", "tile")
_TOPICS = (
    "fellowship",
    "hunt",
    "ring",
    "card",
    "track",
    "battle",
    "settlement",
    "nation",
    "dice",
    "companion",
    "guide",
)
_ANSWERS = {
    "battle": ("settlement", "besiege", "stay", "retreat", "continue", "stop"),
    "damage": ("sacrifice", "random", "companion", "character", "track", "guide"),
}
_SHORT = 7
_BARE = (o.Withdraw, o.Stay, o.Stop, o.NoCard)
_TWOFOLD = (o.Recruit, o.Move, o.MoveCharacters, o.Separate)
"""One die may give these twice."""


def _states(sentence: Sentence) -> bool:
    return any(word.any("be", "have") and not word.any("to") for word in sentence.tokens)


def _is_personal(sentence: Sentence) -> bool:
    return any(word.any("i", "mine") or word.key.startswith(("je ", "j ")) for word in sentence.tokens)


def is_order_like(reader: Meaning, tokens: Sequence[Token], sentence: Sentence) -> bool:
    named = [token for token in tokens if token.weight == NAME]
    verbs = [token for token in tokens if token.weight < NAME]
    pieces = any(token.any(*_PIECES) for token in named)
    beside = reader.previous and reader.sentence_of(reader.previous[0]) is sentence
    last = next(reversed(reader.previous[1]), None) if reader.previous and beside else None
    if reader.rules_as_mj:
        counted = any("number" in token for token in named)
        tracked = counted and any("track" in word for word in sentence.tokens) and not _states(sentence)
        told = [token for token in named if not token.any("player", "number")]
        left_out = last is not None and (counted or any(token.any("nation", "character") for token in told))
        return (
            bool(reader.war.played and (told or (counted and verbs))) or (pieces and bool(verbs)) or tracked or left_out
        )
    if _names_a_choice(reader, tokens, sentence):
        return True
    if _is_a_comment(reader, tokens):
        return False
    if "roll" in reader.stage and reader.awaited and sum("number" in token for token in named) > 1:
        return True
    if not _states(sentence) and any(map(regions, named)) and isinstance(last, _TWOFOLD):
        return True
    first = sentence.tokens[0]
    personal = _is_personal(sentence) or (first in verbs and "vous" not in first.features)
    if personal and any(token.any(*_PLAIN_VERBS) for token in verbs):
        return True
    idle = reader.awaited and reader.previous is None
    if _states(sentence):
        # "Je suis d'avis d'envoyer Legolas à Edoras" still names someone and somewhere to go.
        return idle and personal and any("to_place" in token for token in named) and len(named) > 1
    proper = any("number" not in token for token in named)
    return pieces or (proper and personal and (bool(verbs) or idle)) or (idle and bool(named) and bool(verbs))


def _names_a_choice(reader: Meaning, tokens: Sequence[Token], sentence: Sentence) -> bool:
    """Whatever the verb: a Compagnon while the Guide may change, a nation beside the war or a die."""
    start, company = flow.pending(reader.position), reader.position.fellowship
    if start.side != reader.side:
        return False
    given = {type(order) for order in reader.earlier}
    if start.stage in ("fellowship", "guide") and o.Guide not in given:
        denied = max((word.start for word in sentence.tokens if "ne" in word), default=-1)
        who = reader.versions(one.value("character") for one in tokens if "character" in one and one.start > denied)
        return any(one in company.companions and one != company.guide for one in who)
    own = any("nation" in token and side_of(token.value("nation")) == reader.side for token in tokens)
    spent = any(word.any("war", "politics", "die", "dice") for word in sentence.tokens)
    return start.stage == "action" and reader.previous is None and own and spent


def _is_a_comment(reader: Meaning, tokens: Sequence[Token]) -> bool:
    """Before an answer that takes no troops, a count ("Sept unités en face.") or a thought ("l'idée était de fuir")."""
    if not (reader.previous and reader.previous[1] and reader.war.battle):
        return False
    frame, orders = reader.previous
    if tokens[-1].end > frame.span[0] or not all(isinstance(order, _BARE) for order in (*reader.earlier, *orders)):
        return False
    lead = remarks.around(reader.passage, tokens[0])[0]
    bygone = len(tokens) == 1 and any("be" in word and "imperfect" in word.features for word in lead)
    sentence = reader.passage.places[tokens[0]].sentence
    placed = any(word.any("hint", "behind", "settlement") for word in sentence.tokens)
    apart = sentence is not reader.sentence_of(frame) and not placed
    return bygone or (apart and all(token.any("figure", "number") for token in tokens))


def last_questions(reader: Meaning, found: Sequence[Finding], *, awaited: bool) -> Iterator[Doubt]:
    """A negation accounts for its own clause; any other finding, for its sentence."""
    spans = Stretches(each.span for each in found if not (isinstance(each, Chatter) and each.code == "negated"))
    silent = all(isinstance(each, Chatter) for each in found)
    for sentence in reader.passage.sentences:
        if spans.overlap(extent(sentence.tokens)):
            continue
        words = _possible_answer(reader, sentence, awaited=awaited)
        negations = {reader.passage.places[word].clause: word for word in sentence.tokens if words and word.negated}
        denied = Stretches(reader.widened([word]) for word in negations.values())
        if words := [word for word in words if not denied.overlap(extent([word]))]:
            silent = False
            yield reader.not_understood(words)
    if silent and awaited and (words := _hinted_answer(reader)):
        yield reader.not_understood(words[:1])


def _hinted_answer(reader: Meaning) -> list[Token]:
    """In a post that gave nothing, the words that bear on the question put to its author by a battle or a Hunt."""
    topic = "damage" if reader.stage == "damage" else "battle" if reader.war.battle else None
    if topic is None or reader.rules_as_mj or "roll" in reader.stage:
        return []
    words = (word for sentence in reader.passage.sentences for word in sentence.tokens)
    live = (word for word in words if word.mood is None or word.mood.name == "addressed")
    return [word for word in live if word.any(*_ANSWERS[topic]) or word.value("hint") == topic]


def _possible_answer(reader: Meaning, sentence: Sentence, *, awaited: bool) -> list[Token]:
    """The game's words in a sentence that gave nothing, when an answer or a declaration is what one would expect."""
    words = [word for word in sentence.tokens if word.mood is None and not word.negated]
    new = [
        word for word in words if word.marks.get("new") or (reader.war.held and reader.war.held.region in regions(word))
    ]
    if (
        new
        and (reader.war.held or any(word.any("settlement", "wild", "nation") for word in words))
        and not reader.previous
    ):
        return new
    if not awaited:
        return []
    if reader.rules_as_mj:
        return [word for word in words if word.any("side", "anytile", *_TOPICS) and "card" not in word]
    if reader.previous or _states(sentence) or not (_is_personal(sentence) or len(sentence.tokens) <= _SHORT):
        return []
    alone = len(reader.passage.sentences) == 1
    return [word for word in words if word.any(*_TOPICS)] if alone or _is_personal(sentence) else []
