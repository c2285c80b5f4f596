"""What each kind of frame lacks, as a cost; None when it holds too much to be one order."""

from collections.abc import Callable

from nlgm.games.monarque.reading import army_lacks
from nlgm.games.monarque.reading.classes import HEADS, MEN, MONEY, MOTION, PLACES, senses
from nlgm.games.monarque.reading.parts import HANDLING, MISSING, aimed, hinted, many, others, own_verbs, unless, verbs
from nlgm.games.monarque.reading.ways import way_of
from nlgm.grammar.frames import Frame

ABOUT_PLAYERS = ("spy", "assassin", "thief", "give", "alliance", "inquire", "will", "revive")
_ONE_AN_ORDER = ("troops", "ware", "knight", "deed", "building", "offer", "title")
_GIVING = frozenset({"give", "lend", "send", "pay", "sell", "swap", "receive"})
_TRADING = frozenset({"buy", "sell", "swap", "market", "get"})


def lack(frame: Frame) -> int | None:
    if frame.kind in ABOUT_PLAYERS and len({part.values for part in others(frame)}) > 1:
        return None
    if frame.kind not in ("move", "stay", "ban", "fragment"):
        single = {(part.kind, part.values) for part in frame.all(*_ONE_AN_ORDER)}
        if len(single) > len(dict(single)):
            return None
    return _LACKS.get(frame.kind, lambda _: 0)(frame)


def _site(frame: Frame, *, needed: bool = False) -> int | None:
    """One territory, which is not that of a purpose: "je consolide pour protéger le 9"."""
    places, head = frame.all(*PLACES), frame.first(*HEADS) or frame.parts[0]
    if many(frame, *PLACES) or (not needed and any(map(aimed, places)) and not aimed(head)):
        return None
    return unless(places or hinted(frame, "there"), MISSING if needed else 1)


def _recruit(frame: Frame) -> int | None:
    meant, amount = own_verbs(frame), frame.has("troops", "count", "share", "gold")
    if many(frame, "troops", "count") or _site(frame) is None or frame.has("arrow") & frame.has(*PLACES):
        return None
    if (
        frame.has("gold")
        and frame.has("army", "recruit")
        and any(part.token.gap and not part.token.marks.get("sign") for part in frame.all("count"))
    ):
        return None
    if frame.has("recruit"):
        moves = any(senses(part.token) & {"go", "attack"} and not aimed(part) for part in frame.all("verb"))
        return None if moves and frame.has(*PLACES) else unless(amount) + unless(frame.has(*MEN), 1)
    if (
        frame.has("of_place", "from_place")
        or hinted(frame, "owned")
        or not (frame.has("troops", "army") or meant & {"raise"})
    ):
        return None
    if (
        verbs(frame) & {"raise", "buy", "hire"}
        and not meant & {"go", "attack"}
        and (amount or any(part.token.key.endswith("s") for part in frame.all("army")))
    ):
        return 1 + unless(amount) + unless(meant, 2) if meant or not frame.has(*PLACES) else None
    bought = frame.has("gold") and frame.has("army") and not others(frame)
    if frame.has(*PLACES):
        return None
    return 1 if bought else 4 if (meant or verbs(frame)) & {"get", "pay"} and frame.has("troops") else None


def _spy(frame: Frame) -> int | None:
    way, kinds = way_of(frame), set(frame.values("spy")) - {"any"}
    if len(kinds) > 1 or len({part.values for part in way.goals or way.origins}) > 1 or len(way.origins) > 1:
        return None
    place, player = frame.has(*PLACES) or hinted(frame, "there"), others(frame) or hinted(frame, "him")
    wanted = player if kinds == {"court"} else place if kinds else place or player
    return unless(wanted, 3 if place or player else MISSING)


def _assassin(frame: Frame) -> int | None:
    victim, stake = others(frame) or frame.has("knight") or hinted(frame, "him"), frame.has("gold", "count", "percent")
    if many(frame, "gold", "count") or not (frame.has("assassin") or ("kill" in own_verbs(frame) and victim and stake)):
        return None
    return unless(victim) + unless(stake, 4) + unless(frame.has("gold", "count") or not stake, 0)


def _thief(frame: Frame) -> int:
    return unless(frame.has("ware") or hinted(frame, "it")) + unless(others(frame) or hinted(frame, "him"), 4)


def _bridge(frame: Frame) -> int | None:
    banks = len({part.values for part in frame.all(*PLACES)})
    return None if banks > 2 else (2 - banks) * 4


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
    return 1 if meant & HANDLING and hinted(frame, "it") and hinted(frame, "after_ware") else None


def _trade(frame: Frame) -> int | None:
    meant, own = verbs(frame), own_verbs(frame)
    stock = "resources" in frame.values("stock")
    if many(frame, "resources", "count") or many(frame, "gold") or {"buy", "sell"} <= own or frame.has("wareword"):
        return None
    if any(part.token.marks.get("link") in ("to", "with", "for") and not aimed(part) for part in others(frame)):
        return None
    if frame.parts[-1].kind == "verb" and frame.parts[-1].token.gap and not hinted(frame, "it"):
        return None
    if frame.has("gold") and stock and not frame.has("resources"):
        return 0
    if frame.has("resources") and (meant & _TRADING or (frame.has("arrow") and frame.has("gold", "stock"))):
        return unless(own & _TRADING, 1)
    if isinstance(frame.value("count"), int) and (
        own & {"sell", "market"} or stock or ("buy" in own and hinted(frame, "after_resources"))
    ):
        return 1
    return 3 if stock and own & (_TRADING - {"get"}) else None


def _give(frame: Frame) -> int | None:
    meant, own = verbs(frame), own_verbs(frame)
    takers = [part for part in others(frame) if part.token.marks.get("link") != "of" and not aimed(part)]
    pointed = any(part.token.marks.get("link") in ("to", "for", "arrow") for part in takers)
    handed = bool(meant & {"give", "lend"}) and not own & {"attack", "buy", "use"} - {"buy"} - {"use"}
    if not frame.has(*MONEY, "ware", "troops", "count", "stock", *PLACES) or many(frame, *PLACES):
        return None
    if frame.has("troops", *PLACES) and not frame.has(*MONEY, "ware"):
        if not (handed and takers) or (frame.has("to_place") and not frame.has("troops")):
            return None
    elif frame.has("to_place", "against_place") and not handed:
        return None
    if frame.has("ware") and not (
        handed or (meant & {"sell", "swap", "receive"} and takers) or ("send" in own and pointed)
    ):
        return None
    if not (takers or hinted(frame, "him") or hinted(frame, "thee")):
        return 4 if own & {"give", "lend"} and not own & {"buy", "get", "equip", "do"} else None
    if not (
        meant & _GIVING
        or (hinted(frame, "for_thee") and not own)
        or (pointed and not own - {"do", "go", "take", "escort"})
    ):
        return None
    if frame.has("ware") and "use" in own and not handed:
        return None
    return (
        3 * (many(frame, "gold") + many(frame, "resources")) if frame.has("ware") or not many(frame, "gold") else None
    )


def _upkeep(frame: Frame) -> int | None:
    unpaid = any("pay" in senses(part.token) and part.token.negated for part in frame.parts)
    if any(part.token.gap and part.token.marks.get("sign") not in (":", "(", "=") for part in frame.all(*MEN)):
        return None
    if frame.has("troops") and own_verbs(frame) & (MOTION | {"raise"}):
        return None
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
    return unless(others(frame) or hinted(frame, "him") or hinted(frame, "thee"))


_LACKS: dict[str, Callable[[Frame], int | None]] = {
    "move": army_lacks.move,
    "stay": army_lacks.stay,
    "recruit": _recruit,
    "upkeep": _upkeep,
    "spy": _spy,
    "assassin": _assassin,
    "thief": _thief,
    "fortify": _site,
    "dub": _site,
    "build": lambda frame: _site(frame, needed=True),
    "bridge": _bridge,
    "ban": army_lacks.ban,
    "ware": _ware,
    "trade": _trade,
    "give": _give,
    "alliance": _with_player,
    "inquire": _with_player,
    "will": _with_player,
    "ransom": lambda frame: unless(frame.has("knight"), 3) + unless(frame.has(*MONEY, "ware", "troops", *PLACES), 3),
    "settle": lambda frame: None if many(frame, *PLACES) else unless(frame.has(*PLACES), 3),
    "release": lambda frame: unless(frame.has("knight")),
    "revive": lambda frame: unless(frame.has("knight", "player")),
    "hire": lambda frame: 0 if frame.has("gold", "recruit") or verbs(frame) & {"hire", "pay", "buy"} else None,
    "cancel": _cancel,
    "fragment": _fragment,
}
