"""Numbers, with what they count: "3 snots", "deux quarts contre un", "son pion" and "4 partout" each make one token."""

from nlgm.games.tournoi.orders import LIMIT
from nlgm.games.tournoi.reading.facts import Amount
from nlgm.games.tournoi.reading.names import is_stranger
from nlgm.games.tournoi.rules.counts import Victim
from nlgm.grammar.names import Likeness
from nlgm.grammar.phrases import PREPOSITIONS
from nlgm.grammar.tokens import FREE, NAME, Gap, Token, at

_AFTER_A_NUMBER = ("thing", "side", "level", "deed", "plain", "adverb", "also", *PREPOSITIONS)
_VAGUE = ("points", "marker")


def merge(tokens: list[Token], first: int, last: int) -> Token:
    """Make one token of these, which keeps the classes of the first."""
    token = tokens[first]
    token.end = tokens[last].end
    del tokens[first + 1 : last + 1]
    return token


def gather_amounts(tokens: list[Token], text: str) -> list[Token]:
    for step in (_spelt, _labelled, _counted, _described, _paired):
        index = 0
        while index < len(tokens):
            step(tokens, index)
            index += 1
    for index, token in enumerate(tokens):
        if amount := token.value("amount"):
            signed = text[token.start - 1 : token.start] in ("-", "−", "–") or at(tokens, index - 1).key == "moins"
            if signed and len(amount.numbers) == 1 and "amount" not in at(tokens, index - 2):
                token.marks["negative"] = True
                at(tokens, index - 1).drop("dash")
            if amount.thing is None and len(amount.numbers) == 1 and amount.numbers[0] % 1 == 0:
                token.senses["face"] = (int(amount.numbers[0]),)
    return tokens


def _spelt(tokens: list[Token], index: int) -> None:
    token = tokens[index]
    value = token.value("number") if "number" in token else _word_value(tokens, index)
    if value is None:
        return
    token.become("number", min(float(value), LIMIT), weight=NAME)
    # Neither "il n'en a aucun" nor "il n'en a que deux" denies anything.
    for word in tokens[max(0, index - 5) : index]:
        if "ne" in word and (value == 0 or "that" in tokens[index - 1]):
            word.drop()


def _word_value(tokens: list[Token], index: int) -> int | None:
    """ "un", "aucun", "pas de" and "rien" are numbers where something is counted."""
    token, after = tokens[index], at(tokens, index + 1)
    if token.key == "moindre" and "thing" in after:  # "sans le moindre snot"
        for word in tokens[max(0, index - 5) : index]:
            word.drop("without", "not", "ne")
        return 0
    if token.key == "pas":
        none_of_them = after.gap and at(tokens, index - 2).key == "en" and "have" in at(tokens, index - 1)
        return 0 if none_of_them or ("of" in after and "thing" in at(tokens, index + 2)) else None
    if not (token.any("one", "nothing") or token.key in ("aucun", "aucune")):
        return None
    counting = any(word.any("thing", "single", "number", "deed") for word in tokens[max(0, index - 8) : index + 4])
    victim = is_stranger(after) and any(word.value("deed") == "killed" for word in tokens[max(0, index - 30) : index])
    if not (counting or victim) or not (
        victim or after.gap or after.any(*_AFTER_A_NUMBER) or after.key[:4] in ("seul", "autr")
    ):
        return None
    return 0 if "one" not in token else None if after.value("thing") in ("score", "gap", "penalty") else 1


def _labelled(tokens: list[Token], index: int) -> None:
    """ "tour 5" and "cinquième tour" are turns, and the numbers of "table 3" or "12 h 30" are nothing."""
    token, after = tokens[index], at(tokens, index + 1)
    ends = at(tokens, index - 1).key == "du" and at(tokens, index - 2).key.endswith("fin")
    if isinstance(rank := token.value("ordinal"), str) and rank.isdigit() and ("turn" in after or (ends and after.gap)):
        merge(tokens, index, index + ("turn" in after)).become("turn", int(rank))
    elif "turn" in token:
        numbered = "number" in after and not after.gap
        token.senses = {"turn": (int(after.value("number")),)} if numbered else {}
        if numbered:
            merge(tokens, index, index + 1)
        elif not token.gap and "number" in (before := at(tokens, index - 1)):
            before.senses, before.weight = {"filler": ("filler",)}, FREE
    elif "label" in token:
        leads = token.key in ("table", "page", "h", "commandement", "cd")
        for number in (
            after if leads and not after.gap else None,
            None if token.gap or token.key == "table" else at(tokens, index - 1),
        ):
            if number and "number" in number:
                number.senses, number.weight = {"filler": ("filler",)}, FREE


def _counted(tokens: list[Token], index: int) -> None:
    token = tokens[index]
    if token.value("single") == "general" and is_stranger(at(tokens, index - 1)) and not token.gap:
        token.drop()  # "fou rire général"
    if "single" in token:
        token.become("amount", Amount(token.value("single"), (1,)), weight=NAME - 4)
        return
    if "number" not in token:
        return
    thing, last = None, index
    for ahead in range(index + 1, min(len(tokens), index + 6)):
        word = tokens[ahead]
        if word.gap or (thing not in (None, *_VAGUE) and word.value("thing") != "gap"):
            break
        if "thing" in word and not word.features:
            thing, last = word.value("thing"), ahead
        elif not (word.any("of", "article") or word.key in ("seul", "seule", "en", "autres", "petits", "petit")):
            break
    merge(tokens, index, last).become("amount", Amount(thing, (token.value("number"),)), weight=NAME)


def _described(tokens: list[Token], index: int) -> None:
    """ "20 lanciers avec bannière" and "5 loups (base, 40 points, sans bannière)" are one unit each (T17)."""
    token, after = tokens[index], at(tokens, index + 1)
    amount = token.value("amount")
    models = amount and amount.thing is None and not after.gap and _is_troop(after)
    if not (models or (amount and amount.thing == "unit")):
        return
    last = index
    while last + 1 < len(tokens) and _qualifies(tokens[last + 1], tokens[last]):
        last += 1
    words = tokens[index + 1 : last + 1]
    costs = [
        word.value("amount").numbers[0] for word in words if "amount" in word and word.value("amount").thing == "points"
    ]
    sizes = [
        word.value("amount").numbers[0] for word in words if "amount" in word and word.value("amount").thing is None
    ]
    victim = Victim(
        models=int(amount.numbers[0] if models else next(iter(sizes), 1)),
        core=any("core" in word or word.key == "base" for word in words),
        banner=any(word.value("thing") == "banner" for word in words),
        cost=int(costs[0]) if costs else None,
        fleeing=any("fleeing" in word for word in words),
    )
    settled = victim.banner or victim.fleeing or (victim.core and victim.cost is not None and victim.models > 1)
    thing = "unit" if settled or not (models or victim.core or costs) else "models"
    units = (1,) if models and settled else amount.numbers
    merge(tokens, index, last).become("amount", Amount(thing, units, victim=victim if settled else None))


def _is_troop(word: Token) -> bool:
    """A noun that we do not know, even if it is a letter away from a verb of ours."""
    if word.key in ("autre", "autres"):
        return False
    return (
        is_stranger(word) or "army" in word or (word.likeness != Likeness.EXACT and word.any("rolled", "play", "keep"))
    )


def _qualifies(word: Token, before: Token) -> bool:
    if word.marks.get("bracketed") and (before.marks.get("bracketed") or word.marks.get("sign") == "("):
        return True
    if word.gap or word.any("for", "against", "side", "player", "objective", "deed", "level"):
        return False
    if "amount" in word:
        return word.value("amount").thing == "points" or "of" in before
    return (
        _is_troop(word)
        or word.any("core", "bannerless", "fleeing", "with", "of", "article")
        or word.value("thing") == "banner"
        or (word.key == "a" and "amount" not in before)
    )


def _paired(tokens: list[Token], index: int) -> None:
    token, joint, other = tokens[index], at(tokens, index + 1), at(tokens, index + 2)
    first, second = token.value("amount"), other.value("amount")
    if first is None or len(first.numbers) > 1:
        return
    if "level" in joint or joint.value("side") == "both":
        merge(tokens, index, index + 1).become("amount", Amount(first.thing, first.numbers * 2))
    elif "deed" in joint and other.value("side") == "both":  # "0 tué des deux côtés"
        token.become("amount", Amount(first.thing, first.numbers * 2))
        other.drop()
    elif second and joint.gap < Gap.CLAUSE and (joint.key in ("a", "-", "/", "vs") or "against" in joint):
        if len({first.thing, second.thing} - {None}) <= 1:
            pair = Amount(first.thing or second.thing, (*first.numbers, *second.numbers), "against" in joint)
            merge(tokens, index, index + 2).become("amount", pair)
    elif second and joint.key == "+" and first.thing is None and second.thing is None:
        last = index + 2
        while at(tokens, last + 1).key == "+" and "amount" in at(tokens, last + 2):
            last += 2
        total = sum(term.value("amount").numbers[0] for term in tokens[index : last + 1 : 2])
        merge(tokens, index, last).become("amount", Amount(None, (min(total, LIMIT),)))
