"""The net under a player's post: what no order used, and may still be one."""

from collections.abc import Sequence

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


def unanswered(reader: Player, findings: Findings) -> Findings:
    """A player who must answer an attack or a move, and speaks of their own men, may have done so in other words."""
    war = reader.war_at_first
    now = due(war)
    if now.stage not in QUESTIONS or reader.side not in now.sides or not all(isinstance(f, Chatter) for f in findings):
        return []
    for sentence in reader.passage.sentences:
        live = [word for word in sentence.tokens if word.mood is None or word.mood.name == "addressed"]
        ours = any(word.any("own", "army") or word.key in _AUTHOR for word in live)
        idle = any(word.any("be", "have", "think", "wish", "idiom") and word.features for word in live)
        if ours and not idle and sentence.ending != "?":
            return [reader.not_understood(live, list(suggestions.for_a_player(war, reader.side, now.stage)))]
    return []
