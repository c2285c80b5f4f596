"""The net under a player's post: what no order used, and may still be one."""

from collections.abc import Sequence
from itertools import pairwise

from nlgm.games.cent_ans import suggestions
from nlgm.games.cent_ans.orders import Operation
from nlgm.games.cent_ans.reading.answering import QUESTIONS
from nlgm.games.cent_ans.reading.player import Player
from nlgm.games.cent_ans.reading.voice import PLACES, Findings
from nlgm.games.cent_ans.rules.waiting import due
from nlgm.grammar.layout import Sentence
from nlgm.grammar.tokens import Token, at
from nlgm.posts import overlap
from nlgm.resolver.findings import Chatter

_DEEDS = ("activate", "attack", "besiege", "raid", "evade", "intercept", "shelter", "escape", "detach", "merge", "stop")
_AMOUNTS = ("tp", "op", "sp", "knights")
_AUTHOR = ("je", "j", "nous", "on")


def is_order_like(reader: Player, tokens: Sequence[Token], sentence: Sentence) -> bool:
    words = sentence.tokens
    author = any(word.key in _AUTHOR for word in words)
    own = any(token.any("own", "royal") for token in tokens)
    awaited = reader.asked is not None or bool(reader.said)
    ours = author or own or (awaited and any("he" in word and word.key != "ca" for word in words))
    state = any(word.any("be", "have", "remain") and word.features for word in words)
    known = [token for token in tokens if not token.marks.get("new") or any("go" in word for word in tokens)]
    where = any(token.any("foe", *PLACES) for token in known)
    verbs = [token for token in tokens if token.features]
    told = {order.type for _, order in reader.said} if not own and not where else set()
    if ours and any(verb.any(*_DEEDS) and not verb.any(*told) for verb in verbs):
        return True
    if any(token.any(*_AMOUNTS) for token in tokens):
        return not state and (author or own or any("levy" in token for token in tokens))
    if any("done" in token for token in tokens) or (
        author and any(_may_pass(words, verb) for verb in verbs if "pass" in verb)
    ):
        return reader.asked is not None
    if marches := [verb for verb in verbs if verb.any("go", "leave") and "pass" not in verb]:
        aimed = any(word.any("to", "for", "via") and word.start > marches[0].start for word in words)
        return (
            own
            or (where and author)
            or (reader.asked == "orders" and (any(word.any("army", "fleet") for word in words) or (ours and aimed)))
        )
    if reader.asked == "orders" or any(isinstance(order, Operation) for _, order in reader.said):
        brief = len(words) <= 5 and not state and not any(word.negated for word in words) and sentence.ending != "?"
        if brief and ("own" in words[0] or (where and words[0].any("then", "and"))) and sentence.ending != "!":
            return True
    directed = any(token.any("to_place", "for_place") for token in known)
    return awaited and not state and ((own and where) or (directed and author))


def _may_pass(words: list[Token], verb: Token) -> bool:
    rest = words[words.index(verb) + 1 :]
    return bool(at(rest, 0).gap) or any("activation" in word for word in rest[:3])


def unused_triggers(reader: Player, findings: Findings) -> Findings:
    """A condition that was understood must govern something."""
    doubts: Findings = []
    for trigger in reader.triggers:
        span = (trigger.start, trigger.end)
        if not any(overlap(span, finding.span) for finding in findings):
            words = [word for word in reader.passage.places if overlap(span, (word.start, word.end))]
            doubts.append(reader.not_understood(words))
    return doubts


def sequels(reader: Player, findings: Findings) -> Findings:
    """What follows an order in its sentence and gives nothing may be a second one: "… et règle son compte à Talbot"."""
    return [
        reader.not_understood(clause)
        for joint, clause in reader.idle_clauses(findings)
        if _is_a_sequel(joint, clause) and not any(word.any("be", "have", "remain", "idiom") for word in clause)
    ]


def _is_a_sequel(joint: Token, clause: list[Token]) -> bool:
    words = [word for word in clause if not word.any("and", "then", "or", "he", "se", "there", "object", "adverb")]
    first, chained = at(words, 0), joint.key == "et" or clause[0].any("then", "or")
    if any(word.mood and word.mood.name == "condition" for word in clause) or any("trigger" in w.marks for w in clause):
        return "place" in first
    verb = not first.senses or bool(first.features)
    aimed = any(word.any("foe", "number", *PLACES) and word.mood is None for word in words)
    if "i" in first:
        return any(word.any("hold", "pay") for word in words) and any(w.any("balance", "number") for w in words)
    about_him = any("he" in word and word.key not in ("ca", "cela") for word in clause[:2])
    return first.mood is None and verb and ((about_him and aimed) or (chained and len(words) > 1))


def unanswered(reader: Player, findings: Findings) -> Findings:
    """A player who is awaited, and whose post gives nothing, may have played in other words."""
    war = reader.war_at_first
    now = due(war)
    if reader.side not in now.sides or not all(isinstance(finding, Chatter) for finding in findings):
        return []
    for sentence in reader.passage.sentences:
        live = [word for word in sentence.tokens if word.mood is None or word.mood.name == "addressed"]
        ours = _may_answer(live) if now.stage in QUESTIONS else _may_play(live)
        idle = any(word.any("be", "have", "think", "wish", "idiom") and word.features for word in live)
        if ours and not idle and sentence.ending != "?":
            return [reader.not_understood(live, list(suggestions.for_a_player(war, reader.side, now.stage)))]
    return []


def _may_answer(words: list[Token]) -> bool:
    return any(word.any("own", "army", "battle", "evade", "intercept") or word.key in _AUTHOR for word in words)


def _may_play(words: list[Token]) -> bool:
    """The author's own turn, a way across the map, or a price beside a name."""
    turn = any("mine" in one and other.value("unit") == "other" for one, other in pairwise(words))
    places = [word for word in words if word.any(*PLACES)]
    way = bool(places) and all(word.any("then", "and", "article", "to", "arrow", *PLACES) for word in words)
    priced = any(word.any(*_AMOUNTS) for word in words) and any(word.any("own", "royal") for word in words)
    return (turn and any(word.key in _AUTHOR for word in words)) or way or priced
