"""Groups of words that the grammar takes as one token: an amount with its unit, a force however it is called."""

import re
from collections.abc import Iterator
from typing import Any

from nlgm.games.cent_ans.position import Campaign
from nlgm.games.cent_ans.reading.names import is_unknown_name, new_name
from nlgm.games.cent_ans.terms import SIDES, Side, enemy
from nlgm.grammar.tokens import FREE, NAME, Gap, Token, at

AMOUNTS = ("sp", "knights", "op", "tp", "dp", "military", "political", "defeats", "provinces")
_BETWEEN = ("of", "be", "to", "article")
_REGNAL = re.compile(r" [IVX]+$")


def fuse(tokens: list[Token], start: int, end: int, kind: str, *values: Any) -> Token:
    head, last = tokens[start], tokens[end - 1]
    head.likeness = max(token.likeness for token in tokens[start:end] if token is last or "name" in token.marks)
    if "name" in last.marks:
        head.text, head.marks = (
            last.text,
            head.marks | {key: last.marks[key] for key in ("name", "either") if key in last.marks},
        )
    head.end, head.features, tokens[start:end] = last.end, frozenset(), [head]
    head.become(kind, *values, weight=NAME)
    return head


def _quantity(tokens: list[Token], index: int) -> Any:
    token, after = tokens[index], at(tokens, index + 1)
    counted = (
        "unit" in after and after.value("unit") in ("sp", "op", "tp", "dp", "knights", "provinces") and not after.gap
    )
    return token.value("number") if "number" in token else 1 if "one" in token and counted else None


def amounts(tokens: list[Token]) -> None:
    """ "6 PF de chevaliers", "VM : 2", "-3 PD". A mark tells the sign, and what is only a part ("dont 4…")."""
    for index in _indexes(tokens):
        value = _quantity(tokens, index)
        if value is None:
            continue
        before = at(tokens, index - 1)
        signed = (
            before.key in ("+", "-") and before.end == tokens[index].start and "number" not in at(tokens, index - 2)
        )
        start, end, unit = _unit(tokens, index)
        if unit == "other":
            fuse(tokens, start, end, "count").weight = FREE
            continue
        token = fuse(tokens, start, end, unit, value) if unit else tokens[index]
        if not unit:
            token.become("year" if isinstance(value, int) and 1200 < value < 1600 else "number", value)
        if signed:
            token.marks["change"] = 1 if before.key == "+" else -1
        if "among" in at(tokens, start - 1):
            tokens[start - 1].become("plain")
            token.marks["part"] = True
            for word in tokens[start - 1 - (at(tokens, start - 2).key == ",") : start + 1]:
                word.gap = Gap.NONE
        elif token.marks.get("sign") == "(" and "knights" in token:
            token.marks["part"] = True


def _indexes(tokens: list[Token]) -> Iterator[int]:
    """Each index in turn, of a list that shrinks as its tokens are fused."""
    for token in list(tokens):
        if token in tokens:
            yield tokens.index(token)


def _unit(tokens: list[Token], index: int) -> tuple[int, int, str | None]:
    end = index + 1 + ("of" in at(tokens, index + 1) and at(tokens, index + 2).value("unit") == "knights")
    after = at(tokens, end)
    rated = after.value("unit") in ("military", "political") and "unit" in at(tokens, index - 1)
    if "unit" in after and not after.gap and not rated:
        unit, link = after.value("unit"), end + 1 + ("of" in at(tokens, end + 1))
        if unit in ("sp", "points") and at(tokens, link).value("unit") == "knights" and not at(tokens, end + 1).gap:
            return index, link + 1, "knights"
        return index, end + 1, "op" if unit == "points" else unit
    start = index - 1
    while start > index - 3 and at(tokens, start).any(*_BETWEEN) and "unit" not in at(tokens, start):
        start -= 1
    unit = at(tokens, start).value("unit")
    if unit in AMOUNTS or (unit == "other" and start == index - 1 and tokens[start].key in ("tour", "round")):
        return start, index + 1, unit
    return index, index + 1, None


def armies(tokens: list[Token], war: Campaign, text: str, own: Side | None) -> None:
    """Every way to name a force becomes a `chief`, marked "army" when the words say so. `own` is the author's side."""
    for kinds in (("king",), ("army", "fleet", "royal")):
        for index in _indexes(tokens):
            if tokens[index].any(*kinds) and "chief" not in tokens[index]:
                _army(tokens, index, war, text, own)
    for index in _indexes(tokens):
        follows = at(tokens, index - 1).any("to", "from", "via", "besiege") or at(tokens, index - 2).any("to", "via")
        if is_unknown_name(tokens[index]) and follows and not tokens[index].gap:
            end, name = new_name(tokens, index, text)
            fuse(tokens, index, end, "place", name).marks["new"] = True


def _army(tokens: list[Token], index: int, war: Campaign, text: str, own: Side | None) -> None:
    token, end = tokens[index], index + 1
    naval, royal, king = "fleet" in token, "royal" in token, "king" in token
    side, end = _whose(tokens, end, own)
    link = end + at(tokens, end).any("of", "led", "to" if king else "of")
    link += "article" in at(tokens, link) and link > end
    named = at(tokens, link)
    marks = {"army": not king, "naval": naval, "royal": royal, "side": side}
    if not royal and not at(tokens, end).gap and "chief" in named and (link > end or king):
        fuse(tokens, index, link + 1, "chief", *named.senses["chief"]).marks |= marks
    elif not royal and not king and link > end and "place" in named:
        found = _stationed(war, named.value("place"), side or (own if _is_mine(tokens, index) else None), naval=naval)
        fuse(tokens, index, link + 1, "chief", *(found or [named.value("place")])).marks |= marks
    elif not royal and link > end and is_unknown_name(named):
        last, name = new_name(tokens, link, text)
        fuse(tokens, index, last, "chief", name).marks |= marks | {"new": True}
    elif royal and own and side in (None, own):
        fuse(tokens, index, end, "royal")
    elif (royal or king or naval) and (found := _described(war, token, [side] if side else [own] if own else [*SIDES])):
        fuse(tokens, index, end, "chief", *found).marks |= marks
    elif side:
        fuse(tokens, index, end, "side", side).marks |= marks


def _is_mine(tokens: list[Token], index: int) -> bool:
    return "mine" in at(tokens, index - 1)


def _whose(tokens: list[Token], index: int, own: Side | None) -> tuple[Side | None, int]:
    """ "l'armée anglaise", "le roi de France", "ta flotte", "l'armée ennemie"."""
    skip = ("of" in at(tokens, index)) + ("of" in at(tokens, index) and "article" in at(tokens, index + 1))
    word = at(tokens, index + skip)
    if "side" in word and not at(tokens, index).gap:
        return word.value("side"), index + skip + 1
    if own and ("enemy" in word or "yours" in at(tokens, index - 2)):
        return enemy(own), index + (skip + 1) * ("enemy" in word)
    return None, index


def _stationed(war: Campaign, place: str, side: Side | None, *, naval: bool) -> list[str]:
    if place in war.forces:
        return [place]
    here = [name for name, force in war.forces.items() if place in (force.province, force.fortress)]
    return [name for name in here if side in (None, war.forces[name].side) and war.forces[name].naval == naval]


def _described(war: Campaign, token: Token, sides: list[Side]) -> list[str]:
    if "king" in token:
        living = [
            name for name, who in war.leaders.items() if who.side in sides and who.status not in ("dead", "waiting")
        ]
        return [name for name in living if _REGNAL.search(name)]
    wanted = "royal" if "royal" in token else "naval"
    return [name for side in sides for name in war.forces_of(side) if getattr(war.forces[name], wanted)]
