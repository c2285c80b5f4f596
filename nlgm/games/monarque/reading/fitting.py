"""Which frames make sense, and what each lacks. The grammar lists an order's details; this counts them."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import pairwise

from nlgm.games.monarque.reading.classes import HEADS, MEN, MONEY, MOTION, PLACES, senses
from nlgm.games.monarque.reading.ways import way_of
from nlgm.grammar.frames import Frame, Part
from nlgm.grammar.tokens import Gap

MISSING, TOPIC = 5, 7
"""The costs of a detail that an order lacks, and of an army that goes nowhere."""
_CARRIED = ("verb", "player", "army", "stock", "wareword", "arrow", *MONEY)
_ABOUT_PLAYERS = ("spy", "assassin", "thief", "give", "alliance", "inquire", "will", "revive")
_ABOUT_MONEY = ("assassin", "thief", "give", "trade", "will", "ransom", "settle", "hire")
_OTHERWISE = frozenset({"do", "get", "use", "hire", "cancel", "replace"})
GIVING = frozenset({"give", "lend", "send", "pay", "sell", "swap", "receive"})
TRADING = frozenset({"buy", "sell", "swap", "market", "get"})
HANDLING = frozenset({"use", "equip", "unequip"})


def own_verbs(frame: Frame) -> frozenset[str]:
    """The senses of the frame's verbs. One that only states a purpose counts when there is no other."""
    verbs = [part.token for part in frame.parts if senses(part.token)]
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


def fit(frame: Frame) -> int | None:
    cost = _lack(frame)
    if cost is None or _swallows_another(frame):
        return None
    parts = frame.parts
    if _mixes_scopes(frame):
        return None
    starts = [index for index, part in enumerate(parts) if index and part.token.gap]
    for start, end in pairwise([0, *starts, len(parts)]) if starts else ():
        clause = parts[start:end]
        if not any(_is_core(frame, part) for part in clause):
            if any(part.token.mood != parts[0].token.mood for part in clause):
                return None
            answer = clause[0].token.marks.get("sign") == ":" or any(part.token.negated for part in clause)
            cost += 1 if start and answer else 3
        elif frame.kind != "move" and start and _has_own_verb(clause) and _has_own_verb(parts[:start]):
            cost += 3 * (_lack(replace(frame, parts=parts[:start])) in (0, None))
        cost += 3 * bool(start and parts[start].token.marks.get("sign") == ";")
        if start and parts[start].token.gap >= Gap.LINE and not _is_continued(frame, start):
            return None
    return cost


def _has_own_verb(parts: Sequence[Part]) -> bool:
    return any("present" in part.token.features or "future" in part.token.features for part in parts)


def _mixes_scopes(frame: Frame) -> bool:
    """In "100 hommes vers 5, Bohort ne bouge pas" the negation is not the move's; in "l'impôt, je ne le lève pas" it is."""
    first = next((part for part in frame.parts if _is_core(frame, part)), frame.parts[0]).token
    denial = next((token for token in frame.tokens if token.negated and "knight" not in token), None)
    if denial and any(t.gap >= Gap.LINE or (t.gap and t.features) for t in frame.tokens if t.start > denial.start):
        return True
    for part in frame.parts:
        marks = part.token.marks
        if marks["premise"] != first.marks["premise"]:
            return True
        if marks["denial"] not in (None, *frame.tokens) and marks["scope"] is not first.marks["scope"]:
            return True
        if part.token.negated and part.kind == "verb" and marks["scope"] is not first.marks["scope"]:
            subject = frame.kind in ("move", "stay") and not any(
                other.kind in (*PLACES[1:2], "arrow") or other.kind == "verb"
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
        return frame.kind in (*_ABOUT_PLAYERS, "settle")
    if part.kind in MONEY:
        return frame.kind in _ABOUT_MONEY
    return part.kind not in _CARRIED or (part.kind in ("army", "arrow") and frame.kind == "move")


def _is_continued(frame: Frame, start: int) -> bool:
    """An order runs on into the next line or sentence only for something that it lacks."""
    head, tail = (replace(frame, parts=parts) for parts in (frame.parts[:start], frame.parts[start:]))
    if frame.kind == "move" and tail.has("knight") and not tail.has(*PLACES, *MEN):
        return "escort" in own_verbs(tail) or not any(part.token.marks.get("story") for part in tail.parts)
    if frame.kind == "move" and tail.first("forced"):
        return False
    if frame.kind in ("fragment", "cancel", "stay") or not any(_is_core(frame, part) for part in head.parts):
        return False
    lacked, left = _lack(head), _lack(frame)
    if frame.kind == "ban":
        return lacked != 0
    return frame.kind in ("move", "give", "assassin") if lacked is None else left is not None and left < lacked


def _swallows_another(frame: Frame) -> bool:
    """With no punctuation, a sale, a gift or an attack must not pass for the cost of the order next to it."""
    for part, after in pairwise(frame.parts):
        meant, aim = senses(part.token), part.token.mood is not None and part.token.mood.name == "purpose"
        if frame.kind not in ("trade", "give") and meant & {"buy", "sell", "swap"} and after.kind == "resources":
            if not after.token.marks.get("bracketed") and not (frame.kind == "recruit" and "sell" not in meant):
                return True
        paid = part.kind in MONEY and after.kind == "player" and after.token.marks.get("link") in ("to", "for", "arrow")
        if paid and not after.token.gap and frame.kind not in (*_ABOUT_MONEY, "spy", "ware"):
            return True
        if frame.kind not in ("move", "ban", "settle", "stay", "fragment") and after.kind in PLACES and not aim:
            headless = not any(p.kind in (*HEADS, "ware") for p in _clause_of(frame, part))
            if ("attack" in meant and part.token.features) or (meant & {"go", "take"} and headless and part.token.gap):
                return not meant & {"use", "build"}
            if meant & {"go", "take"} and headless and part is frame.parts[0]:
                return True
    return False


def _clause_of(frame: Frame, part: Part) -> list[Part]:
    clause: list[Part] = []
    for other in frame.parts:
        if other.token.gap and clause:
            if any(known is part for known in clause):
                break
            clause = []
        clause.append(other)
    return clause


def _lack(frame: Frame) -> int | None:
    if len({part.values for part in others(frame)}) > 1 and frame.kind in _ABOUT_PLAYERS:
        return None
    if frame.kind not in ("move", "stay", "ban", "fragment") and any(
        _many(frame, kind) for kind in ("troops", "ware", "knight", "deed", "building", "offer", "title")
    ):
        return None
    return _LACKS.get(frame.kind, lambda _: 0)(frame)


def _many(frame: Frame, *kinds: str) -> bool:
    return len({part.values for part in frame.all(*kinds)}) > 1


def _unless(found: object, cost: int = MISSING) -> int:
    return 0 if found else cost


def _hinted(frame: Frame, mark: str) -> bool:
    return any(part.token.marks.get(mark) for part in frame.parts)


def _aimed(part: Part) -> bool:
    return part.token.mood is not None and part.token.mood.name == "purpose"


def _move(frame: Frame) -> int | None:
    way, meant = way_of(frame), own_verbs(frame)
    moving = bool(meant & MOTION or (way.origins and way.goals))
    for part in frame.all("verb"):
        sense, features = senses(part.token), part.token.features
        tame = sense & (MOTION | _OTHERWISE) or _aimed(part) or (moving and (not features or "infinitive" in features))
        if (
            not tame
            or sense in ({"build"}, {"buy"}, {"sell"})
            or ("raise" in sense and not sense & MOTION and not _aimed(part))
        ):
            return None
    numbers = [part for part in frame.all("troops", "count")]
    origins = {part.values for part in way.origins}
    if len({part.values for part in numbers}) > 1 and len(numbers) != len(way.origins):
        return None
    if len(numbers) > max(1, len(way.origins)) and any(part.token.gap for part in numbers[1:]) and len(way.goals) > 1:
        return None
    if len(origins) > 1 and not _converges(frame, numbers, way.origins, way.goals):
        return None
    for earlier, later in pairwise(way.goals):
        chained = later.token.marks.get("then") or frame.parts[frame.parts.index(later) - 1].kind == "arrow"
        if earlier.values != later.values and (not chained or _aimed(later) or later.token.gap >= Gap.LINE):
            return None
        if any(earlier.token.start < part.token.start < later.token.start for part in (*numbers, *way.origins)):
            return None
    force = frame.has(*MEN, "army", "knight", "company")
    if not (force or way.origins) and frame.has("wareword", "stock", *MONEY):
        return None
    if not way.goals:
        if meant & MOTION and _hinted(frame, "there"):
            return 2
        threat = "attack" in meant and others(frame)
        return (
            TOPIC if frame.has("troops", "knight", "company") or way.origins or threat or (force and moving) else None
        )
    if _hinted(frame, "banned") and not (way.origins or frame.has("knight") or meant & {"go", "attack", "take"}):
        return None
    if not (force or moving or _hinted(frame, "then") and _hinted(frame, "after_move")):
        return None
    return _unless(way.origins or frame.has("knight", "company"), 1) + _unless(frame.has(*MEN, "company"), 1)


def _converges(frame: Frame, numbers: list[Part], origins: list[Part], goals: list[Part]) -> bool:
    """Several armies may share one goal, which comes before them all or after."""
    if len({part.values for part in goals}) != 1 or (
        len(numbers) not in (0, len(origins)) and not _hinted(frame, "each")
    ):
        return False
    if any(part.token.gap >= Gap.LINE for part in frame.parts[1:]):
        return False
    return len(goals) == 1 and not origins[0].token.start < goals[0].token.start < origins[-1].token.start


def _stay(frame: Frame) -> int | None:
    staying = [part for part in frame.all("verb") if "stay" in senses(part.token)]
    way = way_of(frame)
    if not staying or _many(frame, "troops", "count") or frame.has("arrow") or any(map(_aimed, staying)):
        return None
    if any(senses(part.token) & (MOTION | {"raise", "buy"}) and part not in staying for part in frame.all("verb")):
        return None
    if way.origins and way.goals and way.origins[0].values != way.goals[0].values and not staying[0].token.features:
        return None
    if not any(part.kind not in ("verb", "player") for part in _clause_of(frame, staying[0])) and not _hinted(
        frame, "it"
    ):
        return None
    crossed = sum(bool(part.token.gap) and part.kind not in ("knight", "verb") for part in frame.parts[1:])
    return 3 * crossed if frame.has(*MEN, *PLACES, "knight", "army") else None


def _site(frame: Frame, *, needed: bool = False) -> int | None:
    """One territory, which is not that of a purpose: "je consolide pour protéger le 9"."""
    places, head = frame.all(*PLACES), frame.first(*HEADS) or frame.parts[0]
    if _many(frame, *PLACES) or (not needed and any(map(_aimed, places)) and not _aimed(head)):
        return None
    return _unless(places or _hinted(frame, "there"), MISSING if needed else 1)


def _recruit(frame: Frame) -> int | None:
    meant, amount = own_verbs(frame), frame.has("troops", "count", "share", "gold")
    if _many(frame, "troops", "count") or _site(frame) is None or frame.has("arrow") & frame.has(*PLACES):
        return None
    if frame.has("recruit"):
        moves = any(senses(part.token) & {"go", "attack"} and not _aimed(part) for part in frame.all("verb"))
        return None if moves and frame.has(*PLACES) else _unless(amount) + _unless(frame.has(*MEN), 1)
    if frame.has("of_place", "from_place") or not (frame.has("troops", "army") or meant & {"raise"}):
        return None
    if verbs(frame) & {"raise", "buy", "hire"} and not meant & {"go", "attack"} and (amount or frame.has("army")):
        return 1 + _unless(amount) + _unless(meant, 2) if meant or not frame.has(*PLACES) else None
    bought = frame.has("gold") and frame.has("army") and not others(frame)
    if frame.has(*PLACES):
        return None
    return 1 if bought else 4 if meant & {"get", "pay"} and frame.has("troops") else None


def _spy(frame: Frame) -> int | None:
    way, kinds = way_of(frame), set(frame.values("spy")) - {"any"}
    if len(kinds) > 1 or len({part.values for part in way.goals or way.origins}) > 1 or len(way.origins) > 1:
        return None
    place, player = frame.has(*PLACES) or _hinted(frame, "there"), others(frame) or _hinted(frame, "him")
    wanted = player if kinds == {"court"} else place if kinds else place or player
    return _unless(wanted, 3 if place or player else MISSING)


def _assassin(frame: Frame) -> int | None:
    victim, stake = others(frame) or frame.has("knight") or _hinted(frame, "him"), frame.has("gold", "count", "percent")
    if _many(frame, "gold") or not (frame.has("assassin") or ("kill" in own_verbs(frame) and victim and stake)):
        return None
    return _unless(victim) + _unless(stake, 4) + _unless(frame.has("gold", "count") or not stake, 0)


def _thief(frame: Frame) -> int:
    return _unless(frame.has("ware")) + _unless(others(frame) or _hinted(frame, "him"), 4)


def _bridge(frame: Frame) -> int | None:
    banks = len({part.values for part in frame.all(*PLACES)})
    return None if banks > 2 else (2 - banks) * 4


def _ban(frame: Frame) -> int | None:
    """Each share has its territory, and together they make the whole ban."""
    places, shares = frame.all(*PLACES), frame.all(*MEN)
    if frame.has("arrow") and any(one.kind in PLACES and two.kind == "arrow" for one, two in pairwise(frame.parts)):
        if not all(part.kind in MEN for before, part in pairwise(frame.parts) if before.kind == "arrow"):
            return None
    if any(one.kind in ("of_place", "from_place") and two.kind == "to_place" for one, two in pairwise(frame.parts)):
        return None
    numbers = [part.value for part in shares if isinstance(part.value, int)]
    placed = sum(numbers) - 400 * (400 in numbers and len(numbers) > 1)
    placed += numbers[-1] * sum(part.value == "same" for part in shares) if numbers else 0
    placed += 200 * sum(part.value == "half" for part in shares) * (1 + (len(shares) < len(places)))
    whole = placed >= 400 or any(part.value in ("rest", "all") for part in shares) or _hinted(frame, "each")
    if placed > 400 and sum(numbers[:-1]) in (400, 800):
        return None
    whole &= not _hinted(frame, "each") or bool(numbers) and numbers[-1] * len(places) >= 400
    if not places:
        return MISSING + 3
    return 0 if whole or not shares else MISSING + 3


def _ware(frame: Frame) -> int | None:
    meant, way = own_verbs(frame), way_of(frame)
    if len({part.values for part in way.goals}) > 1 or (way.origins and way.goals and "use" not in meant):
        return None
    if frame.has(*PLACES) and meant & {"go", "attack"} and not meant & {"use", "buy", "get"}:
        return None
    if any(part.kind == "count" and not part.token.marks.get("bracketed") for part in frame.parts[:1]):
        return None
    if frame.has("ware"):
        return 1 + (frame.has("knight") and "equip" not in meant) + 2 * bool(meant & {"give", "lend", "sell"})
    if frame.has("wareword"):
        return 3 if verbs(frame) & (HANDLING | {"buy", "get", "shop"}) else None
    return 1 if meant & HANDLING and _hinted(frame, "it") and _hinted(frame, "after_ware") else None


def _trade(frame: Frame) -> int | None:
    meant, own = verbs(frame), own_verbs(frame)
    stock = "resources" in frame.values("stock")
    if _many(frame, "resources", "count") or _many(frame, "gold") or {"buy", "sell"} <= own or frame.has("wareword"):
        return None
    if any(part.token.marks.get("link") in ("to", "with", "for") and not _aimed(part) for part in others(frame)):
        return None
    if frame.parts[-1].kind == "verb" and frame.parts[-1].token.gap and not _hinted(frame, "it"):
        return None
    if frame.has("gold") and stock and not frame.has("resources"):
        return 0
    if frame.has("resources") and (meant & TRADING or (frame.has("arrow") and frame.has("gold", "stock"))):
        return _unless(own & TRADING, 1)
    if isinstance(frame.value("count"), int) and (own & {"sell", "market"} or stock):
        return 1
    return 3 if stock and own & (TRADING - {"get"}) else None


def _give(frame: Frame) -> int | None:
    meant, own = verbs(frame), own_verbs(frame)
    takers = [part for part in others(frame) if part.token.marks.get("link") != "of" and not _aimed(part)]
    pointed = any(part.token.marks.get("link") in ("to", "for", "arrow") for part in takers)
    handed = bool(meant & {"give", "lend"}) and not own & {"attack", "buy", "use"} - {"buy"} - {"use"}
    if not frame.has(*MONEY, "ware", "troops", "count", "stock", *PLACES) or _many(frame, *PLACES):
        return None
    if frame.has("troops", *PLACES) and not frame.has(*MONEY, "ware"):
        if not (handed and takers) or (frame.has("to_place") and not frame.has("troops")):
            return None
    elif frame.has("to_place", "against_place") and not handed:
        return None
    if frame.has("ware") and not (
        handed or (meant & {"sell", "swap", "receive"} and takers) or "send" in own and pointed
    ):
        return None
    if not (takers or _hinted(frame, "him") or _hinted(frame, "thee")):
        return 4 if own & {"give", "lend"} and not own & {"buy", "get", "equip", "do"} else None
    if not (
        meant & GIVING
        or (_hinted(frame, "for_thee") and not own)
        or (pointed and not own - {"do", "go", "take", "escort"})
    ):
        return None
    if frame.has("ware") and "use" in own and not handed:
        return None
    return (
        3 * (_many(frame, "gold") + _many(frame, "resources"))
        if frame.has("ware") or not _many(frame, "gold")
        else None
    )


def _upkeep(frame: Frame) -> int | None:
    unpaid = any("pay" in senses(part.token) and part.token.negated for part in frame.parts)
    return 0 if frame.has("upkeep") or (unpaid and not frame.has(*MONEY)) else None


def _cancel(frame: Frame) -> int | None:
    return 1 if "cancel" in own_verbs(frame) else None


def _fragment(frame: Frame) -> int | None:
    if any(part.token.gap for part in frame.parts[1:]) or own_verbs(frame) & {"attack", "go", "sell", "buy"}:
        return None
    if frame.has(*PLACES, "troops", "count", "knight"):
        return MISSING + 1
    if frame.has(*MONEY):
        return 3 + frame.has("verb")
    return 1 if frame.has("player") and not frame.has("verb") else None


def _with_player(frame: Frame) -> int:
    return _unless(others(frame) or _hinted(frame, "him") or _hinted(frame, "thee"))


_LACKS: dict[str, Callable[[Frame], int | None]] = {
    "move": _move,
    "stay": _stay,
    "recruit": _recruit,
    "upkeep": _upkeep,
    "spy": _spy,
    "assassin": _assassin,
    "thief": _thief,
    "fortify": _site,
    "dub": _site,
    "build": lambda frame: _site(frame, needed=True),
    "bridge": _bridge,
    "ban": _ban,
    "ware": _ware,
    "trade": _trade,
    "give": _give,
    "alliance": _with_player,
    "inquire": _with_player,
    "will": _with_player,
    "ransom": lambda frame: _unless(frame.has("knight"), 3) + _unless(frame.has(*MONEY, "ware", "troops", *PLACES), 3),
    "settle": lambda frame: None if _many(frame, *PLACES) else _unless(frame.has(*PLACES), 3),
    "release": lambda frame: _unless(frame.has("knight")),
    "revive": lambda frame: _unless(frame.has("knight", "player")),
    "hire": lambda frame: 0 if frame.has("gold", "recruit") or verbs(frame) & {"hire", "pay", "buy"} else None,
    "cancel": _cancel,
    "fragment": _fragment,
}
