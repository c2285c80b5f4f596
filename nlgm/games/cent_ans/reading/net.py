"""The net under a player's post: what no order used, and may still be one."""

from collections.abc import Sequence

from nlgm.games.cent_ans import suggestions
from nlgm.games.cent_ans.reading.answering import QUESTIONS
from nlgm.games.cent_ans.reading.player import Player
from nlgm.games.cent_ans.reading.voice import PLACES, Findings
from nlgm.games.cent_ans.rules.waiting import due
from nlgm.grammar.layout import Sentence
from nlgm.grammar.tokens import Token
from nlgm.resolver.findings import Chatter

_DEEDS = ("activate", "attack", "besiege", "raid", "evade", "intercept", "shelter", "escape", "detach", "merge", "levy")
_AMOUNTS = ("tp", "op", "sp", "knights")


def is_order_like(reader: Player, tokens: Sequence[Token], sentence: Sentence) -> bool:
    words = sentence.tokens
    first_person = any(word.key in ("je", "j", "nous", "on") for word in words)
    own = any(token.any("own", "royal") for token in tokens)
    state = any(word.any("be", "have", "remain") and word.features for word in words)
    where = any(token.any("foe", *PLACES) for token in tokens)
    deed = any(token.any(*_DEEDS) and token.features for token in tokens)
    march = any(token.any("go", "leave") and token.features for token in tokens)
    awaited = reader.asked is not None or bool(reader.said)
    if deed and (first_person or own):
        return True
    if any(token.any(*_AMOUNTS) for token in tokens):
        return not state and (first_person or own)
    if march and not any(token.any("pass") for token in tokens):
        moving = reader.asked == "orders" and any(word.any("he", "i") and word.key != "ca" for word in words)
        aimed = moving and any(
            word.any("to", "for", "via") and word.start > tokens[0].start and "have" not in word for word in words
        )
        return own or aimed or (where and first_person) or any(word.any("army", "fleet") for word in words)
    directed = any(token.any("to_place", "for_place") for token in tokens)
    return awaited and not state and ((own and where) or (directed and first_person))


def unanswered(reader: Player, findings: Findings) -> Findings:
    """A player who must answer an attack or a move, and speaks of their own men, may have done so in other words."""
    war = reader.war_at_first
    now = due(war)
    if now.stage not in QUESTIONS or reader.side not in now.sides or not all(isinstance(f, Chatter) for f in findings):
        return []
    for sentence in reader.passage.sentences:
        live = [word for word in sentence.tokens if word.mood is None or word.mood.name == "addressed"]
        ours = any(word.any("own", "army") or word.key in ("je", "j", "nous", "on") for word in live)
        idle = any(word.any("be", "have", "think", "wish", "idiom") and word.features for word in live)
        if ours and not idle and sentence.ending != "?":
            return [reader.not_understood(live, list(suggestions.for_a_player(war, reader.side, now.stage)))]
    return []
