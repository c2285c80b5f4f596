"""Which frames may stand: the grammar lets complements repeat, and these limits cut a line into its orders."""

from nlgm.games.anneau.reading.meaning import places
from nlgm.grammar.frames import Frame
from nlgm.resolver import remarks
from nlgm.resolver.passage import Passage

_MOST_PLACES = {"attack": 2, "go": 2, "way": 2, "odds": 2, "fellowship": 12}
_MOST_DICE = {"ring": 2, "rolled": 20, "numbers": 20}
_NEEDS: dict[str, tuple[str, ...]] = {
    "summon": ("character",),
    "recruit": ("figure", "vague", "place", "to_place"),
    "losses": ("figure",),
    "separate": ("character",),
    "draw": ("draw", "card", "deck"),
    "sacrifice": ("sacrifice", "guide", "companion", "random", "character"),
    "politics": ("die", "go", "pass", "enter", "recruit", "put", "retreat", "activate", "number"),
    "adjust": ("number", "dice", "draw", "discard"),
    "stationed": ("figure", "empty"),
    "allocate": ("dice", "number", "put"),
    "card": ("play", "put", "title"),
}
_BETTER_ELSEWHERE = 2
_AFTERTHOUGHT = 4
"""Figures alone belong to the order next to them, if there is one."""


def fit(frame: Frame, *, stage: str, defending: bool, by_mj: bool) -> int | None:
    kind, named = frame.kind, places(frame)
    if len(named) > _MOST_PLACES.get(kind, 1) or len(frame.all("die")) > _MOST_DICE.get(kind, 1):
        return None
    if kind in _NEEDS and not frame.has(*_NEEDS[kind]):
        return None
    if kind != "fellowship" and (
        len(frame.all("to_place", "for_place", "against_place")) > 1
        or len(frame.all("from_place", "with_place")) > 1
        or len(frame.all("of_place")) > 1
    ):
        return None
    if _is_impossible(frame, stage, defending=defending, by_mj=by_mj):
        return None
    if kind == "listed" and not named and not frame.has("die"):
        return _AFTERTHOUGHT
    loose = (
        (kind == "go" and not named and frame.has("nation", "pass"))
        or (kind == "answer" and frame.has("pass", "figure") and len(frame.parts) > 1)
        or (kind == "adjust" and not by_mj)
        or (kind == "fellowship" and len(frame.parts) == 1 and frame.has("fellowship", "mordor"))
        or (kind in ("allocate", "endure", "draw") and by_mj)
        or (kind == "tile" and not by_mj)
    )
    return _BETTER_ELSEWHERE if loose else 0


def splits_troops(passage: Passage, frame: Frame) -> bool:
    """ "5 régulières 1 Nazgûl" is one army: no order starts in the middle of it."""
    first = frame.parts[0].token
    if "figure" not in first or first not in passage.places:
        return False
    return any("figure" in word for word in remarks.around(passage, first)[0][-1:])


def _is_impossible(frame: Frame, stage: str, *, defending: bool, by_mj: bool) -> bool:
    match frame.kind:
        case "numbers":
            return not (stage == "allocation" or "roll" in stage or stage == "tile_die")
        case "retreat":
            return frame.has("enter") and not defending
        case "go":
            aimless = frame.has("take") and not frame.has("place")
            passes = any(part.token.key.endswith(("tour", "main")) for part in frame.all("pass"))
            return aimless or passes or (defending and frame.has("enter") and not frame.has("to_place"))
        case "allocate":
            return "roll" in stage or len(frame.all("dice", "number")) > 1 + (not frame.has("dice"))
        case "fellowship":
            return len(frame.all("to_place", "for_place")) > 1 or (frame.has("hide") and frame.has("go"))
        case "losses":
            return stage == "action" and not by_mj and not frame.has("remove", "reduce", "sacrifice")
        case "grant" | "control":
            return not by_mj
        case "politics":
            return len(frame.all("number")) > 1 or frame.value("die") == "Œil"
        case "adjust":
            return (frame.has("card") and frame.has("track")) or (
                not by_mj
                and not frame.has("track")
                and (frame.has("draw") or len(frame.all("number")) > 1 or "roll" in stage)
            )
        case "listed":
            return not frame.has("figure", "to_place", "die") and stage != "guide"
    return False
