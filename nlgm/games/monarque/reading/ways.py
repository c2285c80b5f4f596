"""Which of a frame's territories an army leaves, and which it goes to."""

from dataclasses import dataclass, field

from nlgm.games.monarque.reading.classes import MEN, MOTION, PLACES, SEIZING, senses
from nlgm.grammar.frames import Frame, Part
from nlgm.grammar.tokens import Gap

_GOALS = ("to_place", "for_place", "against_place")
_STEPS = ("via_place", "by_place")
_FORCES = (*MEN, "army", "knight")


@dataclass(slots=True)
class Way:
    """`goals` are in marching order; `vias` come before the last of them."""

    origins: list[Part] = field(default_factory=list)
    goals: list[Part] = field(default_factory=list)
    vias: list[Part] = field(default_factory=list)

    @property
    def route(self) -> list[str]:
        stops = [*self.goals[:-1], *self.vias, *self.goals[-1:]]
        return list(dict.fromkeys(part.value for part in stops))


def way_of(frame: Frame) -> Way:
    way, parts = Way(), frame.parts
    posted: list[Part] = []
    for index, part in enumerate(parts):
        if part.kind not in PLACES:
            continue
        before = parts[index - 1] if index else None
        if part.kind in _STEPS:
            way.vias.append(part)
        elif _is_origin(parts, index, way):
            way.origins.append(part)
        else:
            way.goals.append(part)
            if before and before.kind in _FORCES and _says_where(part):
                posted.append(part)
    if not way.origins and len(way.goals) > 1:
        # "mes 200 hommes en 3 attaquent le 10", "3 10 200"
        bare = [part for part in way.goals[:1] if part.kind == "place" and part is frame.first(*PLACES, "verb")]
        bare += [part for part in way.goals[:1] if part.kind == "place" and not _is_seized(parts, parts.index(part))]
        for part in [part for part in (*posted, *bare) if not any(g.token.marks.get("then") for g in way.goals)][:1]:
            way.goals.remove(part)
            way.origins.append(part)
    if not way.goals and len(way.origins) == 2 and frame.has("verb", "arrow"):
        late = way.origins[1]
        if parts[parts.index(late) - 1].kind not in _FORCES and late.kind != "from_place" and not late.token.gap:
            way.goals.append(way.origins.pop())
    if not way.goals and way.vias and way.origins:
        way.goals.append(way.vias.pop())
    return way


def _says_where(part: Part) -> bool:
    word = part.token.marks.get("preposition")
    return word is None or word.key in ("a", "au", "aux", "en", "sur", "dans")


def _is_seized(parts: tuple[Part, ...], index: int) -> bool:
    """Whether the place is the object of the verb or the arrow before it."""
    before = parts[index - 1] if index else None
    if before is None or (parts[index].token.gap and parts[index].token.marks.get("sign") != ":"):
        return False
    return before.kind == "arrow" or bool(senses(before.token) & SEIZING)


def _is_origin(parts: tuple[Part, ...], index: int, way: Way) -> bool:
    part = parts[index]
    before = parts[index - 1] if index else None
    after = parts[index + 1] if index + 1 < len(parts) else None
    meant = senses(before.token) if before else frozenset()
    if part.kind in _GOALS or part.token.marks.get("goal"):
        return False
    if part.kind == "from_place":
        return True
    if "leave" in meant and not part.token.gap:
        return True
    if part.kind == "of_place":
        # "s'emparer de", "à l'assaut du", "au secours de"; but "j'attaque de 3 vers 10".
        onward = after is not None and after.kind in ("to_place", "arrow") and not way.origins
        return onward or not (_is_seized(parts, index) and before is not None and before.kind == "verb")
    if before and before.kind == "arrow" and (way.origins or way.goals or not after or after.kind != "arrow"):
        return False
    if way.origins:
        return False
    leads = after is not None and (after.kind == "arrow" or (after.kind == "to_place" and not way.goals))
    if leads and not way.goals and not (meant & SEIZING and before and before.token.features):
        return True
    if _is_seized(parts, index):
        return False
    acts = any(senses(later.token) & MOTION or later.kind in _GOALS for later in parts[index + 1 :])
    subject = not any(senses(earlier.token) & MOTION and earlier.token.features for earlier in parts[:index])
    if before and before.kind in _FORCES and way.goals and part.token.gap < Gap.CLAUSE:
        return True
    return acts and subject and not way.goals and not _is_fronted(parts, index)


def _is_fronted(parts: tuple[Part, ...], index: int) -> bool:
    """ "Mornelande, je l'attaque depuis le 3"."""
    return any(later.kind in ("from_place", "of_place") for later in parts[index + 1 :])
