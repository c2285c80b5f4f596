"""What each number is: troops, gold, ressources, a territory, a date, or part of a sum that explains itself."""

from collections.abc import Collection
from dataclasses import replace

from nlgm.games.monarque.reading.classes import ASIDE, HEADS, SUM, is_unknown
from nlgm.games.monarque.rules import economy
from nlgm.grammar.spelling import slips
from nlgm.grammar.tokens import FREE, NAME, Gap, Token, at

VAGUE = "vague"
_WEIGHTS = {"gold": SUM, "resources": SUM, "percent": ASIDE, "days": ASIDE, "times": ASIDE}
_GOVERNING = ("to", "from", "of", "arrow", "between", "via", "by")
_LABELS = ("dep", "dev", "mvt", "mouv", "move", "act", "ordre", "edit")
_NUMERALS = ("deux", "trois", "quatre", "cinq", "vingt", "trente", "quarante", "cinquante", "soixante", "cent", "mille")
_POINTERS = ("le", "du", "au")
_LARGEST_NUMBERED = 49
"""Past the map's own numbers and up to this one, "sur le 42" is a territory that does not exist."""


def count_up(tokens: list[Token], territories: Collection[str], day: int) -> list[Token]:
    """The tokens, each number having one class and holding its unit."""
    tokens = _multiplied([part for index in range(len(tokens)) for part in _unglued(tokens, index, territories)])
    for index, token in enumerate(tokens):
        if "number" in token:
            _classify(tokens, index, territories, day)
    for index, token in enumerate(tokens):
        if "share" in token or token.value("unit") in ("gold", "resources"):
            _uncounted(tokens, index)
    return kept(tokens)


def kept(tokens: list[Token]) -> list[Token]:
    """The tokens that no other has absorbed."""
    return [token for token in tokens if "spent" not in token.marks]


def absorb(token: Token, other: Token) -> None:
    """Make one token of two; the other is left out of the sentence."""
    if other.start < token.start:
        token.gap = other.gap
        token.marks["sign"] = other.marks.get("sign")
    token.start, token.end = min(token.start, other.start), max(token.end, other.end)
    other.drop()
    other.marks["spent"] = True


def _unglued(tokens: list[Token], index: int, territories: Collection[str]) -> list[Token]:
    """ "vers 3 200 hommes" holds a territory and an army."""
    token = tokens[index]
    head, _, tail = token.text.partition(" ")
    if not tail.isdecimal() or "number" not in token or head not in territories:
        return [token]
    before = at(tokens, index - 1)
    if at(tokens, index + 1).value("unit") in ("gold", "resources"):
        return [token]
    if not (before.any("to", "from", "arrow", "marker", "dash") or before.key in _POINTERS) or (
        token.gap and not before.any("to", "dash")
    ):
        return [token]
    if "dash" in before and "number" not in at(tokens, index - 2):
        return [token]
    place = replace(token, end=token.start + len(head), text=head, key=head, senses={"number": (int(head),)})
    rest = replace(token, start=token.end - len(tail), text=tail, key=tail, senses={"number": (int(tail),)})
    rest.gap, rest.marks = Gap.NONE, {}
    return [place, rest]


def _multiplied(tokens: list[Token]) -> list[Token]:
    """ "3 x 50" and "trois lots de 50" are one number."""
    for index, token in enumerate(tokens):
        if not token.any("number", "one"):
            continue
        link = at(tokens, index + 1)
        lots = link.value("unit") == "lots" and (token.value("number") or 1) < economy.LOT
        last = index + 2 + (lots and "of" in at(tokens, index + 2))
        factor = at(tokens, last).value("number") if not at(tokens, last).gap else None
        pointed = at(tokens, index - 1).any("to", "arrow", "marker") or at(tokens, index - 1).key in _POINTERS
        times = "number" in token and ("multiplied" in link or link.key == "fois")
        if lots and (factor or 0) < economy.LOT and link.key.startswith(("lot", "pack", "tranche", "fournee")):
            token.become("number", (token.value("number") or 1) * economy.LOT, weight=NAME)
            link.become("unit", "troops")
        elif factor and (factor >= economy.LOT if lots else times and not pointed):
            token.become("number", (token.value("number") or 1) * factor, weight=NAME)
            token.marks["product"] = True
            for word in tokens[index + 1 : last + 1]:
                absorb(token, word)
    return kept(tokens)


def _classify(tokens: list[Token], index: int, territories: Collection[str], day: int) -> None:
    token, before, after = tokens[index], at(tokens, index - 1), at(tokens, index + 1)
    value = token.value("number")
    near = not token.gap or token.marks.get("sign") in (":", "=", "#")
    marked = near and "marker" in before and (before.key != "t" or not before.text.endswith("'"))
    pointed = marked or (not token.gap and before.key in _POINTERS)
    small = _is_small(value, territories)
    unit = _unit(tokens, index, adjacent=small)
    if _is_a_time(tokens, index):
        token.become("filler", weight=FREE)
        if after.key == "h":
            after.become("filler", weight=FREE)
    elif "day" in before and not token.gap and small and not (unit and unit.value("unit") == "troops"):
        _date(token, before, value - day)
    elif small and value < 5 and _is_a_label(tokens, index):
        token.become("filler", weight=FREE)
    elif "rank" in before and near and small:
        token.become("level", value, weight=FREE)
    elif (marked and (small or not unit)) or (pointed and small and not _is_sum(unit)):
        _place(token, tokens, index, marked=marked)
    elif unit and not (unit.value("unit") == "other" and before.any("to", "from", "arrow") and token.key.isdecimal()):
        _measure(token, unit, tokens, index)
    else:
        _classify_bare(tokens, index, territories)
    if token.any("troops", "count", "gold", "resources") and _is_open(token, before, tokens, index):
        token.senses = dict.fromkeys(token.senses, (VAGUE,))


def _is_small(value: object, territories: Collection[str]) -> bool:
    return isinstance(value, int) and (str(value) in territories or 0 < value <= _LARGEST_NUMBERED)


def _classify_bare(tokens: list[Token], index: int, territories: Collection[str]) -> None:
    """A number with no unit after it and no "le" or "territoire" before it."""
    token, before, after = tokens[index], at(tokens, index - 1), at(tokens, index + 1)
    value = token.value("number")
    small = _is_small(value, territories)
    if "multiplied" in before and small and value < 5:
        token.become("times", value, weight=ASIDE)
    elif small and value < 5 and not after.gap and after.any(*HEADS, "ware") and not before.any("to", "from", "arrow"):
        token.become("times" if value > 1 else "one", value, weight=ASIDE)
    elif (
        before.value("unit") in ("troops", "gold", "resources")
        and token.marks.get("sign") in (":", "=")
        and not small
        and not after.any("recruit", "army")
    ):
        _measure(token, before, tokens, index)
    elif (
        value == 1
        and not (after.gap or before.any(*_GOVERNING))
        and (after.any("rider", "filler", "wareword") or is_unknown(after))
    ):
        token.become("one", weight=FREE)
    elif (
        token.key == "2"
        and (before.any("count") or "spent" in before.marks or "army" in before)
        and "name" in after.marks
        and not after.gap
    ):
        token.become("of", weight=FREE)
    elif small and _is_place(tokens, index, territories):
        _place(token, tokens, index, marked=False)
    elif (small and value < 10) or not isinstance(value, int):
        token.become("filler", weight=FREE)
    else:
        people = (is_unknown(after) or "assassin" in after) and after.key.endswith("s") and not after.gap
        token.become("troops" if people else "count", value, weight=NAME)
        if people:
            absorb(token, after)


def _is_a_label(tokens: list[Token], index: int) -> bool:
    """ "Dépl. 1 :", "A2 -"."""
    token, before, after = tokens[index], at(tokens, index - 1), at(tokens, index + 1)
    initial = index == 1 and before.key in ("d", "a", "m", "o") and before.end == token.start
    closed = after.marks.get("sign") in (":", ")", "|") or "dash" in after
    return (
        (initial or before.key.startswith(_LABELS))
        and closed
        and not token.gap
        and not ("dash" in after and after.start == token.end and not initial)
    )


def _is_a_time(tokens: list[Token], index: int) -> bool:
    """ "21h", and the minutes of "21h14"."""
    token, before, after = tokens[index], at(tokens, index - 1), at(tokens, index + 1)
    minutes = before.key == "h" and (before.end == token.start or (before.marks.get("hour") and len(token.key) == 2))
    if _is_a_clock(before, token) or _is_a_clock(token, after):
        return True
    if hour := after.key == "h" and token.value("number") <= 24:
        after.marks["hour"] = True
    return bool(hour or minutes)


def _is_a_clock(hour: Token, minutes: Token) -> bool:
    """ "21:47"; but "12:50" may be a territory and its troops."""
    glued = minutes.marks.get("sign") == ":" and minutes.start == hour.end + 1 and hour.key.isdecimal()
    return glued and len(minutes.key) == 2 and minutes.key.isdecimal() and int(minutes.key) % 10 != 0


def _is_sum(unit: Token | None) -> bool:
    return unit is not None and unit.value("unit") in ("gold", "resources", "percent")


def _is_open(token: Token, before: Token, tokens: list[Token], index: int) -> bool:
    """ "environ 200", "entre 100 et 200", and "cent cinqante", whose end is misspelt."""
    after = next((word for word in tokens[index + 1 :] if "spent" not in word.marks), token)
    beside = [word for word in (before, at(tokens, index + 1)) if not token.key[0].isdigit() and "number" not in word]
    if any(word.marks.get("stranger") and slips(word.key, _NUMERALS) for word in beside):
        return True
    return "between" in before or "roughly" in before or ("roughly" in after and not after.gap)


def _unit(tokens: list[Token], index: int, *, adjacent: bool) -> Token | None:
    """ "200 hommes", "200 de mes braves soldats"; only the next word, when the number may be a territory."""
    for step, word in enumerate(tokens[index + 1 : index + (2 if adjacent else 6)], 1):
        following = at(tokens, index + step + 1)
        if word.gap and not (word.key in ("j", "t") and word.start <= tokens[index].end + 1):
            return None
        if "unit" in word and not word.text.endswith("'"):
            if word.any("marker", "day") and "number" in following and not following.gap:
                return None
            if word.key == "j" and following.features:
                return None
            return (
                following if following.value("unit") == "troops" == word.value("unit") and not following.gap else word
            )
        if not (word.any("of", "mine", "filler") or word.key == "ses" or (step == 1 and is_unknown(word))):
            return None
    return None


def _measure(token: Token, unit: Token, tokens: list[Token], index: int) -> None:
    kind = unit.value("unit")
    if kind in ("other", "lots"):
        token.become("filler", weight=FREE)
    else:
        token.become(kind, *token.senses["number"], weight=_WEIGHTS.get(kind, NAME))
    for word in [*tokens[index + 1 : tokens.index(unit)], unit]:
        absorb(token, word)


def _is_place(tokens: list[Token], index: int, territories: Collection[str]) -> bool:
    token, before, after = tokens[index], at(tokens, index - 1), at(tokens, index + 1)
    value, governed = token.value("number"), before.any(*_GOVERNING)
    if not token.key.isdecimal():
        return governed and before.key not in ("en", "entre") and not is_unknown(after) and str(value) in territories
    counts = is_unknown(after) and after.text.islower() and after.key.endswith("s") and not after.gap
    if counts and not before.any("to", "from", "arrow"):
        return False  # "entre 2 patients"
    if governed and not token.gap:
        return True
    counted = before.any("with", "multiplied", "mine") or before.key in ("les", "ses") or after.any("of", "from")
    return str(value) in territories and not (counted and value % 5 == 0 and value >= 10)


def _place(token: Token, tokens: list[Token], index: int, *, marked: bool) -> None:
    token.become("place", *map(str, token.senses["number"]), weight=NAME)
    while marked and "marker" in at(tokens, index - 1):
        index -= 1
        absorb(token, tokens[index])


def _date(token: Token, word: Token, ahead: int) -> None:
    absorb(token, word)
    token.text = f"{word.text} {token.text}"
    if ahead:
        token.become("cue", "later" if ahead > 0 else "past", weight=FREE)
    else:
        token.become("now", weight=FREE)


def _uncounted(tokens: list[Token], index: int) -> None:
    """ "la moitié de mon or" is a sum; "des ressources" only says which."""
    token = tokens[index]
    if "share" not in token:
        if token.key != "or" or (index and not token.gap):
            token.become("stock", token.value("unit"), weight=ASIDE)
        return
    for step, word in enumerate(tokens[index + 1 : index + 4], 1):
        if word.value("unit") in ("gold", "resources") and not word.gap:
            token.become(word.value("unit"), token.value("share"), weight=SUM)
            for part in tokens[index + 1 : index + step + 1]:
                absorb(token, part)
            return
        if word.gap or not word.any("of", "mine", "article"):
            break
    token.become("share", weight=ASIDE)
