"""Small phrases that become one token before parsing: figures, dice, tiles, signed numbers and card titles."""

import re
from dataclasses import dataclass, replace

from nlgm.games.anneau.reading.naming import merge
from nlgm.games.anneau.terms import Nation
from nlgm.games.stretches import first_of
from nlgm.grammar.tokens import FREE, NAME, OPTIONAL, WORD, Gap, Token, at

_LETTERS = {"r": "regular", "e": "elite", "n": "nazgul", "c": "leaders"}
_COUNTERS = ("tour", "round", "phase", "action", "no", "initiative", "niveau")
_LIGHT = ("side", "settlement", "wild", "battle", "card", "track", "politics", "companion", "hunt", "fellowship",
          "mordor", "exist", "show", "gain", "done", "ring", "war", "anytile", "report", "control", "keep")  # fmt: skip
_NOT_A_TITLE = ("face", "track", "keeper", "ring", "side", "ability", "character", "nation", "tile", "player")
_LISTED = ("figure", "left", "character")
_ABOUT_TO = ("vais", "vai", "va", "ve")
_MAX_TITLE = 300


@dataclass(frozen=True, slots=True)
class Figure:
    """An `amount` of None stands for all that there are: "mes Nazgûl"."""

    kind: str
    amount: int | None
    nation: Nation | None = None


def _is_die_word(token: Token) -> bool:
    return token.text.lower() in ("dé", "dés", "dè", "dès")


def _amount(token: Token) -> int | None:
    value = token.value("number")
    return 1 if value is None and "one" in token else value if isinstance(value, int) and abs(value) < 100 else None


def titles(tokens: list[Token], text: str) -> None:
    """What follows "je joue (la carte)" is a title, whatever its words mean elsewhere."""
    plays, draws = first_of(tokens, "play", "put", "face"), first_of(tokens, "draw", "take", "discard")
    for index, token in enumerate(tokens):
        played = plays < index <= draws
        card = "card" in token and (played or at(tokens, index + 1).marks.get("sign") in (":", "«", '"', "“"))
        if not (card or "play" in token):
            continue
        if not card and at(tokens, index + 1).text in ("le", "la", "les", "l'") and not at(tokens, index + 2).senses:
            index += 1
        start = index + 1 + (card and at(tokens, index + 1).any("face", "deck") and index + 2 < len(tokens))
        first = at(tokens, start)
        if first.marks.get("quoted"):
            end = next((n for n in range(start, len(tokens)) if not tokens[n].marks.get("quoted")), len(tokens))
        elif (
            first.text[:1].isupper() and not (first.any(*_NOT_A_TITLE[: 2 if card else None]) or "card" in first)
        ) or (card and first.key and not first.gap and not first.senses):
            end = next((n for n in range(start + 1, len(tokens)) if _ends_title(tokens, n)), len(tokens))
        else:
            continue
        if not _is_die_word(first):
            title = " ".join(text[first.start : tokens[end - 1].end].split())[:_MAX_TITLE]
            merge(tokens, start, end, "title", title).gap = Gap.NONE
            del tokens[index + 1 : start]
            return


def _ends_title(tokens: list[Token], index: int) -> bool:
    token = tokens[index]
    joined = token.key == "et" or at(tokens, index - 1).key == "et"
    goes_on = any(word.any("i", "face") or _is_die_word(word) for word in tokens[index : index + 3])
    return (
        (bool(token.gap) and (not joined or goes_on)) or ("with" in token and goes_on) or token.key in ("pour", "qui")
    )


def numbers(tokens: list[Token]) -> None:
    """ "3,5" is two dice, "+1" and "-2" are signed, "5+" is a score, and "tour 4" counts nothing."""
    index = 0
    while index < len(tokens):
        token, before, after = tokens[index], at(tokens, index - 1), at(tokens, index + 1)
        if "number" in token and (pair := re.fullmatch(r"(\d),(\d)", token.text)):
            second = replace(token, start=token.end - 1, senses={"number": (int(pair[2]),)}, gap=Gap.NONE, marks={})
            tokens.insert(index + 1, second)
            token.senses, token.end, token.text, second.text = (
                {"number": (int(pair[1]),)},
                token.start + 1,
                *pair.groups(),
            )
        elif "number" in token and before.key in _COUNTERS and not token.gap and not after.any("kind"):
            token.drop()
        elif _amount(token) is not None and "number" in token:
            if after.key == "+" and after.start == token.end and any(word.key == "sur" for word in tokens[:index]):
                merge(tokens, index, index + 2, "needs", token.value("number"))
            elif _is_signed(tokens, index):
                value = token.value("number") * (1 if before.key == "+" else -1)
                merged = merge(tokens, index - 1, index + 1, "number", value)
                merged.marks["signed"], merged.gap = True, merged.gap if index == 1 else Gap.NONE
                index -= 1
        index += 1


def _is_signed(tokens: list[Token], index: int) -> bool:
    """ "+1" and "-2", but not "3-2"."""
    sign = at(tokens, index - 1)
    alone = index == 1 or at(tokens, index - 2).end != sign.start
    return sign.key in ("+", "-") and sign.end == tokens[index].start and alone


def tiles(tokens: list[Token]) -> None:
    for index, token in enumerate(tokens):
        if "tile" not in token:
            continue
        start = index + 1 + (at(tokens, index + 1).key == "speciale")
        first = at(tokens, start)
        value = {"Œil": "Œil", "Sméagol": "Sméagol"}.get(first.value("face") or first.value("character"))
        if "number" in first and _amount(first) in range(-9, 10):
            value = str(_amount(first))
        if not (value := "dé" if _is_die_word(first) else value):
            token.become("anytile")
            continue
        end = start + 1
        while at(tokens, end).key in ("r", "revelation", "revele", "revelee", "stop", "avec", "et", "+", ","):
            end += 1
        icons = [word.key for word in tokens[start + 1 : end]]
        merge(
            tokens, index, end, "tile", value + " r" * any(key[0] == "r" for key in icons) + " STOP" * ("stop" in icons)
        )


def figures(tokens: list[Token]) -> None:
    index, last, left = 0, None, False
    while index < len(tokens):
        token, after = tokens[index], at(tokens, index + 1)
        left = left and not token.features
        if "leave" in token and any(word.any("kind") or word.key in _LETTERS for word in tokens[index + 1 : index + 4]):
            left, token.gap = True, Gap.NONE
            token.drop()
        elif found := _figure(tokens, index, last):
            last, end = found
            merged = merge(tokens, index, end, "left" if left else "figure", last)
            if (
                "become" not in at(tokens, index + 1)
                and at(tokens, index + 1).key == "en"
                and "kind" in at(tokens, index + 2)
            ):
                merged.marks["demoted"] = True
                del tokens[index + 1 : index + 3]
        elif last and last.amount == 1 and "and" in token and "to" in after and "place" in at(tokens, index + 2):
            if "figure" in at(tokens, index - 3):  # "une régulière à Moria et à Orthanc"
                tokens.insert(index + 1, replace(tokens[index - 3], start=after.start, end=after.start, gap=after.gap))
                after.gap = Gap.NONE
        elif "one" in token and "politics" in after:
            token.become("number", 1, weight=NAME)
        index += 1


def _figure(tokens: list[Token], index: int, last: Figure | None) -> tuple[Figure, int] | None:
    token, after = tokens[index], at(tokens, index + 1)
    amount = _amount(token)
    skip = 1 + (after.key in ("autre", "autres", "x", "nouvelle", "nouveau", "seule", "seul") and amount is not None)
    noun = at(tokens, index + skip)
    if amount and not noun.gap and "kind" in noun:
        figure, end = Figure(noun.value("kind"), abs(amount)), index + skip + 1
        token.marks["minus"] = amount < 0
    elif amount and amount > 0 and after.key in _LETTERS and (after.start == token.end or after.text.isupper()):
        figure, end = Figure(_LETTERS[after.key], amount), index + 2
        if end < len(tokens) and "and" in after:  # "2 E" was taken for "2 et"
            tokens[end].gap = Gap.NONE
    elif "kind" in token:
        several = token.key.endswith("s") or at(tokens, index - 1).key in ("les", "mes", "des", "ses", "nos")
        figure, end = Figure(token.value("kind"), None if several else 1), index + 1
    elif (
        amount
        and last
        and noun.any("to", "for", "arrow")
        and any("place" in word for word in tokens[index + skip + 1 :][:2])
    ):
        return Figure(last.kind, amount), index + skip
    else:
        return None
    owner = end
    while owner < end + 2 and at(tokens, owner).any("of", "article") and not tokens[owner].gap:
        owner += 1
    if "nation" in at(tokens, owner) and not tokens[owner].gap:
        return replace(figure, nation=tokens[owner].value("nation")), owner + 1
    return figure, end


def dice(tokens: list[Token]) -> None:
    """ "dé Armée" is a die and "mon armée" is none; "2 dés" is a count; "carte Personnage" is a deck."""
    about_dice = any(token.any("ring", "report", "discard", "show") for token in tokens)
    for index, token in enumerate(tokens):
        before, after = at(tokens, index - 1), at(tokens, index + 1)
        named = before.key in ("de", "des") and (_is_die_word(before) or before.text.lower() in ("de", "des"))
        if (token.key, named or "show" in before) in (("pioche", True), ("balrog", True)):
            token.senses = {"face": (token.text.title(),)} if _is_die_word(before) or "show" in before else token.senses
        if "face" not in token:
            continue
        label = not before.key and (bool(after.gap) or "arrow" in after)
        if token.value("face") == "Personnage" and _names_a_deck(tokens, index):
            token.become("deck", "Personnage", weight=NAME)
        elif ("card" in before and not token.gap) or (token.key in ("personnages", "persos") and not about_dice):
            token.drop()
        elif "army" not in token or _is_die_word(before) or label or about_dice or (named and bool(after.gap)):
            used = any(word.any("with", "play") for word in tokens[max(0, index - 3) : index])
            sure = named or label or about_dice or used or token.marks.get("bracketed")
            token.become("die", token.value("face"), weight=NAME if sure else OPTIONAL)
            if not sure and token.value("die") == "Œil" and at(tokens, index - 1).key == "l":
                token.drop()
            if named:
                before.drop()
                before.key = ""
    _counts(tokens, about_dice=about_dice)


def eyes(tokens: list[Token]) -> None:
    """When dice are put in the Hunt, "deux yeux" are two dice."""
    for index, token in enumerate(tokens):
        end = index + 1 + at(tokens, index + 1).key.startswith("seul")
        if (amount := _amount(token)) is not None and at(tokens, end).value("face") == "Œil":
            merge(tokens, index, end + 1, "dice", amount)


def _names_a_deck(tokens: list[Token], index: int) -> bool:
    near = tokens[max(0, index - 4) : index]
    drawn = any("draw" in word for word in near) or at(tokens, index - 1).key in ("paquet", "pile")
    taken = "card" in at(tokens, index - 1) and not any("play" in word for word in near)
    return (drawn or taken) and not _is_die_word(at(tokens, index - 1))


def _counts(tokens: list[Token], *, about_dice: bool) -> None:
    hunting = any(token.any("hunt", "odds") for token in tokens)
    index = 0
    while index < len(tokens):
        token, after = tokens[index], at(tokens, index + 1)
        if after.key == "seul" and _is_die_word(at(tokens, index + 2)):
            del tokens[index + 1]
            continue
        amount = 0 if token.key in ("aucun", "zero") else _amount(token)
        if amount and after.key == "de" and at(tokens, index + 2).key == "mes des":
            merge(tokens, index, index + 3, "dice", amount)
            continue
        counted = (_is_die_word(after) and after.key) or (after.key in ("de", "des") and hunting)
        if amount is not None and counted and "track" not in at(tokens, index + 2):
            merge(tokens, index, index + 2, "dice", amount, NAME if "number" in token or hunting else OPTIONAL)
        elif amount is not None and ("reroll" in after or after.value("track") == "rerolls") and hunting:
            merge(tokens, index, index + 2, "rerolls", amount)
        elif amount is not None and "die" in after and about_dice and amount <= 10:
            face = merge(tokens, index, index + 2, "die", after.value("die"))
            tokens[index + 1 : index + 1] = [replace(face, gap=Gap.NONE) for _ in range(amount - 1)]
        elif _is_die_word(token) and token.key:
            token.become("dice", None, weight=FREE)
        elif "one" in token and (
            after.value("track") or (hunting and not after.features and "hunt" in at(tokens, index + 2))
        ):
            token.become("number", 1, weight=NAME)
        index += 1


def lists(tokens: list[Token]) -> None:
    """No order ends at the "et" of "3 régulières et 2 Nazgûl", or of "ils quittent la Communauté et filent à…"."""
    for index in range(len(tokens) - 2, 0, -1):
        before, token, after = tokens[index - 1 : index + 2]
        if "and" not in token:
            continue
        verbs = [word for word in tokens[:index] if word.features]
        following = next(
            (word for word in tokens[index + 1 :] if not word.any("i", "and", "mine", "article", *_LISTED)), None
        )
        listed = ("article" in after and at(tokens, index + 2).any(*_LISTED)) or after.any(*_LISTED) or "mine" in after
        new_order = verbs and following and "present" in following.features and not following.any("to", "have")
        loses = "figure" in before and following and following.any("remove", "reduce")
        walks = "go" in after and any("separate" in word for word in verbs)
        band = "fellowship" in before and after.any("article", "mine") and not at(tokens, index + 2).senses
        if (before.any(*_LISTED) and listed and not new_order) or walks or loses or band:
            del tokens[index]
            for word in tokens[index : index + 1 + bool(loses)]:
                word.gap = Gap.NONE


def weigh(tokens: list[Token]) -> None:
    """What an order may skip, and what it must account for."""
    sacrificing = any(token.any("sacrifice", "companion") for token in tokens)
    for index, token in enumerate(tokens):
        following = tokens[index + 1 : index + 4]
        if "random" in token and sacrificing:
            token.become("random", weight=WORD)
        elif "arrow" in token or (
            "dash" in token and "place" in at(tokens, index - 1) and "place" in at(tokens, index + 1)
        ):
            token.become("to", weight=FREE)
            token.gap = Gap.NONE
            if following:
                following[0].gap = Gap.NONE
        elif token.any("character", "nation", "keeper"):
            token.weight = NAME
        elif (
            token.any("play", "take")
            and any("die" in word for word in following)
            and not any("title" in w for w in following)
        ):
            token.weight = FREE
        elif token.any(*_LIGHT) and token.weight < NAME and not token.any("go", "declare"):
            token.weight = OPTIONAL
        elif "go" in token and token.features and any("infinitive" in word.features for word in following[:2]):
            token.weight = FREE
        elif token.key in _ABOUT_TO and "participle" in at(following, 0).features:
            token.drop()  # "je vai recruté"
