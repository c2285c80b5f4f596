"""Which words belong together: what a frame costs for the breaks that it runs across, and for what it lacks."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from nlgm.games.monarque.reading.classes import HEADS, MEN, MONEY, PLACES, is_aim, senses
from nlgm.games.monarque.reading.lacks import ABOUT_PLAYERS, lack
from nlgm.games.monarque.reading.parts import clause_of, hinted, own_verbs
from nlgm.grammar.frames import Frame, Part
from nlgm.grammar.tokens import Gap, Token

_CARRIED = ("verb", "player", "army", "stock", "wareword", "arrow", *MONEY)
_PAID_IN_GOLD = ("ware", "recruit", "move", "stay", "dub", "ban", "assassin", "thief", "alliance")
_ABOUT_MONEY = ("assassin", "thief", "give", "trade", "will", "ransom", "settle", "hire")


def fit(frame: Frame) -> int | None:
    cost = lack(frame)
    if cost is None or _swallows_another(frame):
        return None
    parts = frame.parts
    if _mixes_scopes(frame):
        return None
    starts = [index for index, part in enumerate(parts) if index and part.token.gap]
    for start, end in pairwise([0, *starts, len(parts)]) if starts else ():
        clause = parts[start:end]
        if start and clause[0].token.marks["other_deed"] and all(part.kind in PLACES for part in clause):
            return None  # "je recrute 100 hommes et je console ma citadelle"
        if not any(_is_core(frame, part) for part in clause):
            if any(part.token.mood != parts[0].token.mood for part in clause):
                return None
            answer = clause[0].token.marks.get("sign") == ":" or any(part.token.negated for part in clause)
            cost += 1 if start and answer else 3
        elif frame.kind not in ("move", "settle") and start and _has_own_verb(clause) and _has_own_verb(parts[:start]):
            cost += 3 * (lack(replace(frame, parts=parts[:start])) in (0, None))
        cost += 3 * bool(start and parts[start].token.marks.get("sign") == ";")
        if start and parts[start].token.gap >= Gap.LINE and not _is_continued(frame, start):
            return None
    return cost


def _has_own_verb(parts: Sequence[Part]) -> bool:
    return any("present" in part.token.features or "future" in part.token.features for part in parts)


def _mixes_scopes(frame: Frame) -> bool:
    """Whether the frame runs across a negation, a purpose or a premise: "100 hommes vers 5, Bohort ne bouge pas"."""
    first = next((part for part in frame.parts if _is_core(frame, part)), frame.parts[0]).token
    denial = next((token for token in frame.tokens if token.negated and "knight" not in token), None)
    after = [token for token in frame.tokens if denial and token.start > denial.start]
    if any(token.gap >= Gap.CLAUSE or (token.gap and (token.features or senses(token))) for token in after):
        return True
    if denial and any(token.gap >= Gap.LINE for token in frame.tokens[1:]):
        return True
    if is_aim(frame.tokens[0]) and frame.tokens[-1].mood is None:
        return True
    lead = [part.token for part in clause_of(frame, frame.parts[0])]
    if (
        frame.kind in ("ban", "fortify", "dub", "recruit")
        and not any(token.any(*HEADS) for token in lead)
        and frame.has(*HEADS)
        and any(token.any(*PLACES) and token.marks["story"] for token in lead)
        and (frame.kind == "ban" or not hinted(frame, "it"))
    ):
        return True
    heads = [part.token for part in frame.all(*HEADS)]
    if (
        heads
        and all(map(is_aim, heads))
        and any(_is_core(frame, p) and not (is_aim(p.token) or p.kind in (*MONEY, "count")) for p in frame.parts)
    ):
        return True
    for part in frame.parts:
        marks = part.token.marks
        if marks["premise"] != first.marks["premise"]:
            return True
        if marks["denial"] not in (None, *frame.tokens) and marks["scope"] is not first.marks["scope"]:
            return True
        if part.token.negated and part.kind == "verb" and marks["scope"] is not first.marks["scope"]:
            subject = frame.kind in ("move", "stay") and not any(
                other.kind in ("to_place", "for_place", "arrow", "verb")
                for other in frame.parts[: frame.parts.index(part)]
            )
            if (
                part.token.start < first.start
                or part.token.mood != first.mood
                or not (marks["it"] or subject or frame.kind == "upkeep")
            ):
                return True
    return False


def _is_core(frame: Frame, part: Part) -> bool:
    if part.kind == "player":
        return frame.kind in (*ABOUT_PLAYERS, "settle")
    if part.kind in MONEY:
        return frame.kind in _ABOUT_MONEY
    return part.kind not in _CARRIED or (part.kind in ("army", "arrow") and frame.kind == "move")


def _is_continued(frame: Frame, start: int) -> bool:
    """An order runs on into the next line or sentence only for something that it lacks."""
    head, tail = (replace(frame, parts=parts) for parts in (frame.parts[:start], frame.parts[start:]))
    if _mood(head.tokens[-1]) != _mood(tail.tokens[0]) or (frame.kind == "give" and head.has("troops", *PLACES)):
        return False
    if (lack(head) is None and lack(tail) == 0) or (head.has("arrow") and tail.has("arrow")):
        return False
    if "escort" in own_verbs(head) and hinted(head, "it") and not head.has(*PLACES):
        return False  # "Gauvain les accompagne" belongs with the move before it
    if frame.kind == "move" and _is_a_new_move(head, tail):
        return False
    if frame.kind == "move" and tail.has("knight") and not tail.has(*PLACES, *MEN):
        return lack(head) is not None and ("escort" in own_verbs(tail) or not hinted(tail, "wordy"))
    if frame.kind == "move" and tail.has("forced"):
        return False
    if frame.kind in ("fragment", "cancel", "stay") or not any(_is_core(frame, part) for part in head.parts):
        return False
    if tail.has(*HEADS) and not head.has(*HEADS) and own_verbs(head) & {"buy", "sell", "use", "equip"}:
        return False
    busy = [senses(part.token) for part in tail.all("verb") if part.token.features]
    if frame.kind not in ("move", "ban", "ware") and any(
        meant & {"use", "buy", "sell", "attack"} and not meant & {"pay"} for meant in busy
    ):
        return False
    lacked, left = lack(head), lack(frame)
    if frame.kind == "ban":
        return lacked != 0
    return frame.kind in ("move", "give", "assassin") if lacked is None else left is not None and left < lacked


def _is_a_new_move(head: Frame, tail: Frame) -> bool:
    whole = lack(tail) == 0 and not head.has("knight", "company")
    other_army = hinted(head, "then") and head.has("to_place") and tail.has("of_place", "from_place", "knight", *MEN)
    titled = tail.parts[0].kind == "place" and not tail.has("verb", "arrow") and not head.has("arrow")
    return whole or other_army or titled


def _mood(token: Token) -> str | None:
    return token.mood.name if token.mood and token.mood.name not in ("addressed", "purpose") else None


def _swallows_another(frame: Frame) -> bool:
    """With no punctuation, a sale, a gift or an attack must not pass for the cost of the order next to it."""
    if frame.kind in _PAID_IN_GOLD and any(not part.token.marks.get("bracketed") for part in frame.all("resources")):
        return True
    for part, after in pairwise(frame.parts):
        meant, aim = senses(part.token), part.token.mood is not None and part.token.mood.name == "purpose"
        traded = meant & ({"sell"} if frame.kind == "recruit" else {"buy", "sell", "swap"})
        in_the_open = after.kind == "resources" and not after.token.marks.get("bracketed")
        if traded and in_the_open and frame.kind not in ("trade", "give"):
            return True
        paid = part.kind in MONEY and after.kind == "player" and after.token.marks.get("link") in ("to", "for", "arrow")
        if paid and not after.token.gap and frame.kind not in (*_ABOUT_MONEY, "spy", "ware"):
            return True
        if frame.kind not in ("move", "ban", "settle", "stay", "fragment") and after.kind in PLACES and not aim:
            headless = not any(p.kind in (*HEADS, "ware") for p in clause_of(frame, part))
            if ("attack" in meant and part.token.features) or (meant & {"go", "take"} and headless and part.token.gap):
                return not meant & {"use", "build"}
            if meant & {"go", "take"} and headless and part is frame.parts[0]:
                return True
    return False
