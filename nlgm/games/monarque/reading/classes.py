"""The token classes and verb senses that the steps of the reader share."""

from nlgm.grammar.tokens import FREE, Token

ASIDE, SUM = 2, 4
"""The weights of a word that an order may carry along, and of a sum that may be only its cost."""

PLACES = (
    *("place", "to_place", "from_place", "of_place", "for_place"),
    *("against_place", "by_place", "via_place", "between_place"),
)
MEN = ("troops", "count", "share")
MONEY = ("gold", "resources")
HEADS = (
    *("recruit", "deed", "tournament", "upkeep", "spy", "assassin", "thief", "fortify", "building", "bridge", "dub"),
    *("ban", "offer", "alliance", "inquire", "will", "ransom", "settle", "release", "revive", "forced"),
)
"""The words that name one order."""

MOTION = frozenset({"go", "send", "take", "attack", "leave", "retreat", "back", "escort"})
SEIZING = frozenset({"take", "attack", "back"})
SENSES = MOTION | {
    *("stay", "buy", "get", "shop", "sell", "market", "swap", "give", "lend", "receive", "pay", "hire", "raise", "use"),
    *("equip", "unequip", "build", "do", "join", "kill", "break", "expose", "skip", "replace", "cancel", "pinch"),
}
"""What a `verb` token may mean. It keeps them all, and the order that it serves picks one."""
_NO_SENSE: frozenset[str] = frozenset()


def senses(token: Token) -> frozenset[str]:
    found: frozenset[str] = token.marks.get("senses", _NO_SENSE)
    return found


def is_unknown(token: Token) -> bool:
    """A word that tells nothing to the reader, and so may be telling a story."""
    return not token.senses and token.key.isalpha() and len(token.key) > 2


def is_aim(token: Token) -> bool:
    return token.mood is not None and token.mood.name == "purpose"


def mute(token: Token) -> None:
    """Make it a word that adds nothing."""
    token.become("filler", weight=FREE)
    token.features, token.marks["senses"] = frozenset(), frozenset()
