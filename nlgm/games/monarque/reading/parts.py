"""What a frame holds: its verbs, the players that it names, the hints left on its tokens."""

from nlgm.games.monarque.reading.classes import is_aim, senses
from nlgm.grammar.frames import Frame, Part

MISSING = 5
"""The cost of a detail that an order lacks."""
HANDLING = frozenset({"use", "equip", "unequip"})


def own_verbs(frame: Frame) -> frozenset[str]:
    """The senses of the frame's verbs. One that only states a purpose counts when there is no other."""
    verbs = [part.token for part in frame.parts if senses(part.token)]
    if len(verbs) < 2:
        return senses(verbs[0]) if verbs else frozenset()
    main = [token for token in verbs if not (token.mood and token.mood.name == "purpose")]
    if all(not senses(token) & {"buy", "sell", "give", "use", "equip", "shop"} for token in main):
        main = verbs
    return frozenset().union(*map(senses, main))


def verbs(frame: Frame) -> frozenset[str]:
    """Its own verbs, or else the one before it: "j'achète un bélier et une baliste"."""
    inherited: frozenset[str] = frame.parts[0].token.marks.get("governor", frozenset())
    own = own_verbs(frame)
    return own if own - {"do", "market"} else own | inherited


def others(frame: Frame) -> list[Part]:
    """The players whom the frame names, its author apart."""
    return [part for part in frame.all("player") if not part.token.marks.get("author")]


def clause_of(frame: Frame, part: Part) -> list[Part]:
    clause: list[Part] = []
    for other in frame.parts:
        if other.token.gap and clause:
            if any(known is part for known in clause):
                break
            clause = []
        clause.append(other)
    return clause


def many(frame: Frame, *kinds: str) -> bool:
    parts = frame.all(*kinds)
    return len(parts) > 1 and len({part.values for part in parts}) > 1


def hinted(frame: Frame, mark: str) -> bool:
    return any(part.token.marks.get(mark) for part in frame.parts)


def aimed(part: Part) -> bool:
    return is_aim(part.token)


def unless(found: object, cost: int = MISSING) -> int:
    return 0 if found else cost
