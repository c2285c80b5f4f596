"""What a frame about armies lacks, as a cost; None when it cannot be one order."""

from itertools import pairwise

from nlgm.games.monarque.reading.classes import MEN, MONEY, MOTION, PLACES, senses
from nlgm.games.monarque.reading.parts import MISSING, aimed, clause_of, hinted, many, others, own_verbs, unless
from nlgm.games.monarque.reading.ways import Way, way_of
from nlgm.grammar.frames import Frame, Part
from nlgm.grammar.tokens import Gap

_TOPIC = 7
"""The cost of an army that goes nowhere."""
_OTHERWISE = frozenset({"do", "get", "use", "hire", "cancel", "replace"})


def move(frame: Frame) -> int | None:
    way, meant = way_of(frame), own_verbs(frame)
    moving = bool(meant & MOTION or (way.origins and way.goals))
    if any(_is_another_deed(part, moving=moving) for part in frame.all("verb")) or _holds_two_moves(frame, way):
        return None
    force = frame.has(*MEN, "army", "knight", "company")
    if not (force or way.origins) and frame.has("wareword", "stock", *MONEY):
        return None
    if not way.goals:
        if meant & MOTION and hinted(frame, "there"):
            return 2
        threat = "attack" in meant and others(frame)
        return (
            _TOPIC if frame.has("troops", "knight", "company") or way.origins or threat or (force and moving) else None
        )
    if hinted(frame, "banned") and not (way.origins or frame.has("knight") or meant & {"go", "attack", "take"}):
        return None
    if not (force or moving or (hinted(frame, "then") and hinted(frame, "after_move"))):
        return None
    sourced = way.origins or frame.has("knight", "company")
    return unless(sourced, 2) + unless(frame.has(*MEN, "company"), 1 if sourced else 3)


def _is_another_deed(verb: Part, *, moving: bool) -> bool:
    sense, features = senses(verb.token), verb.token.features
    tame = sense & (MOTION | _OTHERWISE) or aimed(verb) or (moving and (not features or "infinitive" in features))
    raises = "raise" in sense and not sense & MOTION and not aimed(verb)
    return not tame or raises or sense in ({"build"}, {"buy"}, {"sell"})


def _holds_two_moves(frame: Frame, way: Way) -> bool:
    """More numbers, origins or goals than one order can have."""
    numbers = list(frame.all("troops", "count"))
    share = next((part for part in frame.all("share") if part.value != "all"), None)
    if numbers and share and share.value != "rest" and all(part is not numbers[0] for part in clause_of(frame, share)):
        return True
    if len({part.values for part in numbers}) > 1 and len(numbers) != len(way.origins):
        return True
    if len(numbers) > max(1, len(way.origins)) and any(part.token.gap for part in numbers[1:]) and len(way.goals) > 1:
        return True
    if len({part.values for part in way.origins}) > 1 and not _converges(frame, numbers, way.origins, way.goals):
        return True
    for earlier, later in pairwise(way.goals):
        chained = later.token.marks.get("then") or frame.parts[frame.parts.index(later) - 1].kind == "arrow"
        if earlier.values != later.values and (not chained or aimed(later) or later.token.gap >= Gap.LINE):
            return True
        if any(earlier.token.start < part.token.start < later.token.start for part in (*numbers, *way.origins)):
            return True
    return False


def _converges(frame: Frame, numbers: list[Part], origins: list[Part], goals: list[Part]) -> bool:
    """Several armies may share one goal, which comes before them all or after."""
    if len({part.values for part in goals}) != 1 or (
        len(numbers) not in (0, len(origins)) and not hinted(frame, "each")
    ):
        return False
    if any(part.token.gap >= Gap.LINE for part in frame.parts[1:]):
        return False
    return len(goals) == 1 and not origins[0].token.start < goals[0].token.start < origins[-1].token.start


def stay(frame: Frame) -> int | None:
    staying = [part for part in frame.all("verb") if "stay" in senses(part.token)]
    if not staying or many(frame, "troops", "count") or frame.has("arrow") or any(map(aimed, staying)):
        return None
    if any(senses(part.token) & (MOTION | {"raise", "buy"}) and part not in staying for part in frame.all("verb")):
        return None
    way = way_of(frame)
    if way.origins and way.goals and way.origins[0].values != way.goals[0].values and not staying[0].token.features:
        return None
    if not any(part.kind not in ("verb", "player") for part in clause_of(frame, staying[0])) and not hinted(
        frame, "it"
    ):
        return None
    crossed = sum(bool(part.token.gap) and part.kind not in ("knight", "verb") for part in frame.parts[1:])
    return 3 * crossed if frame.has(*MEN, *PLACES, "knight", "army") else None


def ban(frame: Frame) -> int | None:
    """Each share has its territory, and together they make the whole ban."""
    places, shares = frame.all(*PLACES), frame.all(*MEN)
    leaves = any(one.kind in PLACES and two.kind == "arrow" for one, two in pairwise(frame.parts))
    if leaves and not all(part.kind in MEN for before, part in pairwise(frame.parts) if before.kind == "arrow"):
        return None
    if any(one.kind in ("of_place", "from_place") and two.kind == "to_place" for one, two in pairwise(frame.parts)):
        return None
    numbers = [part.value for part in shares if isinstance(part.value, int)]
    placed = sum(numbers) - 400 * (400 in numbers and len(numbers) > 1)
    placed += numbers[-1] * sum(part.value == "same" for part in shares) if numbers else 0
    placed += 200 * sum(part.value == "half" for part in shares) * (1 + (len(shares) < len(places)))
    whole = (
        placed >= 400
        or any(part.value == "rest" or (part.value == "all" and not numbers) for part in shares)
        or hinted(frame, "each")
    )
    if placed > 400 and sum(numbers[:-1]) in (400, 800):
        return None
    whole &= not hinted(frame, "each") or (bool(numbers) and numbers[-1] * len(places) >= 400)
    if not places:
        return MISSING + 3
    return 0 if whole or not shares else MISSING + 3
