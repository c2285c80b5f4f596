"""What this game settles in a sentence before the grammar: units, coasts, signs, unknown places and dates."""

from nlgm.games.diplomacy.position import WarPosition
from nlgm.games.diplomacy.reading.chains import chain_verbs
from nlgm.games.diplomacy.reading.names import GLUED_COASTS
from nlgm.games.diplomacy.reading.senses import MOTION, VERBS, is_located, narrow
from nlgm.games.diplomacy.reading.talk import set_talk_apart
from nlgm.grammar.layout import Sentence
from nlgm.grammar.tokens import FREE, NAME, OPTIONAL, WORD, Gap, Token, at, runs

_UNIT_REACH = 4
_YEAR_SPAN = 30


def refine(sentence: Sentence, position: WarPosition, power: str) -> None:
    tokens = sentence.tokens
    for index, token in enumerate(tokens):
        if token.senses:
            narrow(tokens, index)
            if token.value("power") == power:
                token.drop("player")  # authors may speak of themselves
            if token.any("season", "number"):
                _date(tokens, index, position)
    for token in tokens if any("again" in token for token in tokens) else ():
        token.drop("cue" if token.value("cue") == "past" else "")  # the turn whose orders are given again
    if position.naval:
        _fleets(tokens, position.board.seas)
    _signs(sentence, position, power)
    _strangers(tokens)
    sentence.tokens = _with_hyphens(_units(tokens))
    chain_verbs(sentence.tokens)
    set_talk_apart(sentence.tokens, position, power)


def _date(tokens: list[Token], index: int, position: WarPosition) -> None:
    """A season or a year is a cue when it is not the one being played."""
    token, before, after = tokens[index], at(tokens, index - 1), at(tokens, index + 1)
    year = token.value("number") or after.value("number")
    if not isinstance(year, int) or abs(year - position.year) > _YEAR_SPAN or year < 1000:
        year = None
    season = token.value("season")
    if season and "be" in token and not (year or before.any("article", "to") or index == 0):
        return
    if season:
        token.drop("be")
        token.features = frozenset()
    elif year is None or "season" in before:
        return
    order = [*position.seasons, "winter"] if "summer" in position.seasons else ["spring", "summer", "autumn", "winter"]
    now = order.index(position.season)
    when = ((year or position.year) - position.year, order.index(season) - now if season else 0)
    token.weight = min(token.weight, WORD)
    if when == (0, 0):
        token.senses["now"] = ("now",)
    elif season and year and (index == 0 or any("orders" in word for word in tokens[:index])):
        token.senses["cue"] = ("misdated",)
    elif year or before.any("to", "for") or before.key in ("cet", "ce", "l") or index == 0:
        token.senses["cue"] = ("past" if when < (0, 0) else "later",)


def _fleets(tokens: list[Token], seas: frozenset[str]) -> None:
    """ "F" and "A" are units, and a coast belongs to the place before it."""
    for index, token in enumerate(tokens):
        after = at(tokens, index + 1)
        letter = token.key == "f" or (token.text == "A" and (token.gap or not at(tokens, index - 1).any(*MOTION)))
        if letter and after.any("place", "to", "power") and not token.text.endswith("'"):
            token.senses, token.weight = {"group": ("group",), "kind": (token.key.upper(),)}, FREE
        if "place" in token and len(token.key) == len("bulcs"):
            token.marks["coast"] = GLUED_COASTS.get(token.key[3:])
        named = at(tokens, index - 1 - (at(tokens, index - 1).key == "/"))
        if "via" in token and not seas.isdisjoint(after.senses.get("place", ())):
            token.become("shipped", weight=OPTIONAL)
            after.drop()
        if "coast" in token or (token.key == "ce" and "place" in named and (after.gap or not after.key.isalpha())):
            near = [*reversed(tokens[max(0, index - 4) : index]), *tokens[index + 1 : index + 4]]
            follows = "of" in after and any("place" in word for word in tokens[index + 1 : index + 4])
            places = [word for word in near if "place" in word and (word.start > token.start) == follows]
            if places:
                places[0].marks["coast"] = token.value("coast") or "EC"
                if follows:
                    after.drop()
                else:
                    places[0].end = token.end
                    for word in tokens[tokens.index(places[0]) + 1 : index + 1]:
                        word.gap, word.senses = Gap.NONE, {}


def _signs(sentence: Sentence, position: WarPosition, power: str) -> None:
    """When units are counted, "+" builds and "-" removes: the second is no bullet."""
    tokens = sentence.tokens
    adjusting = position.phase == "adjustment"
    owes = adjusting and bool(power) and position.removals_owed(power) > 0
    for index, token in enumerate(tokens):
        if not token.senses and token.key not in ("+", "-"):
            continue
        after = at(tokens, index + 1)
        counted = "number" in after or after.any("group", "one")
        if adjusting and token.key in ("+", "-") and (counted or index == 0) and "place" not in at(tokens, index - 1):
            token.become("build" if token.key == "+" else "disband", weight=WORD)
            after.gap = Gap.NONE
        elif adjusting and "spare" in token and owes:
            token.become("disband", weight=WORD)
        elif adjusting and "vague" in token:
            token.become("group", weight=FREE)
        elif adjusting and token.any("send", "take", "go") and not token.any("disband", "leave"):
            token.senses["build"] = ("weak",)
        elif (
            not adjusting
            and "build" in token
            and not any("group" in word for word in runs(tokens[index:], Gap.PAUSE)[0])
        ):
            token.drop("build")
        if position.phase == "movement" and "disband" in token and token.key in ("adieu", "mort", "morts", "meurt"):
            token.drop("disband")
        if "arrow" in token and index == 0 and any(word.any(*VERBS, "arrow") for word in tokens[2:]):
            token.drop()  # a bullet
        if "dash" in token:
            token.gap = Gap.NONE if "place" in at(tokens, index - 1) and after.any("place") else token.gap
            after.gap = Gap.NONE if token.gap == Gap.NONE and after.gap == Gap.PAUSE else after.gap


def _strangers(tokens: list[Token]) -> None:
    """A capitalised or un-French word, where a place is expected, is a place that the map lacks."""
    for index, token in enumerate(tokens):
        if token.senses or not token.key.isalpha() or token.hyphened:
            continue
        before, after = at(tokens, index - 1), at(tokens, index + 1)
        capital = token.text[0].isupper() and not token.text.isupper()
        if not (capital or token.marks.get("stranger")):
            continue
        introduced = "group" in before or ("of" in before and "group" in at(tokens, index - 2))
        governed = before.any("to", "for", "arrow", "dash", "attack", "take", "support") and not token.gap
        governed |= capital and before.key == "et" and "place" in at(tokens, index - 2)
        subject = capital and (token.gap or not index) and after.any(*VERBS, "arrow") and token.marks.get("stranger")
        helps = capital and before.any("of", "by") and at(tokens, index - 2).any("backed", "support")
        if (introduced and capital) or governed or subject or helps:
            sent = before.any("to", "arrow") and "place" in at(tokens, index - 2)  # "Orange à Avignon"
            acts = helps or (before.key == "et" and after.any(*VERBS))
            token.senses, token.weight = {"place": ()}, WORD if sent or acts else OPTIONAL
            while at(tokens, index + 1).hyphened:
                index += 1
                token.end, token.text = tokens[index].end, f"{token.text}-{tokens[index].text}"
                tokens[index].drop()


def _units(tokens: list[Token]) -> list[Token]:
    """ "mon GA de Guéret" and "la ville de Poitiers" become the place alone, the first marked as a unit."""
    kept: list[Token] = []
    index = 0
    while index < len(tokens):
        token = tokens[index]
        found = _introduced(tokens, index) if token.any("group", "town", "all") and "place" not in token else None
        if found is None:
            kept.append(token)
            index += 1
            continue
        place = tokens[found]
        if "town" not in token:
            mine = "all" in token or any("mine" in word for word in tokens[max(0, index - 2) : index])
            place.marks |= {"unit": True, "mine": mine, "kind": token.value("kind")}
            place.senses, place.features = {"place": place.senses["place"]}, frozenset()
            place.weight = NAME if place.senses["place"] else place.weight
        place.start, place.gap = token.start, token.gap
        place.marks["sign"] = token.marks.get("sign", "")
        kept.append(place)
        index = found + 1
    return kept


def _introduced(tokens: list[Token], start: int) -> int | None:
    """Where the place is that a word such as "GA" introduces: next, after "de", or after "stationné à"."""
    if "all" in tokens[start] and " " not in tokens[start].key:
        return None
    for index in range(start + 1, min(len(tokens), start + 2 + _UNIT_REACH)):
        token, before = tokens[index], tokens[index - 1]
        if token.gap and token.marks.get("sign") not in (":", "("):
            return None
        if "place" in token:
            if "article" in before and "of" not in before:
                before = tokens[index - 2]
            dwells = (
                "who" in tokens[start + 1] and index - start in (4, 5) and not tokens[start + 2].any(*MOTION, "support")
            )
            located = "to" in before and index - start > 2 and (dwells or is_located(tokens[index - 2]))
            plain = before is tokens[start] or before.any("of", "power") or before.key == "2"
            built = "build" in at(tokens, start - 1) and token.gap
            return index if (plain or located) and not built else None
        if token.any(*VERBS, "group", "arrow") and not is_located(token) and not ("who" in before and "hold" in token):
            return None
    return None


def _with_hyphens(tokens: list[Token]) -> list[Token]:
    """ "Nantes-Angers" is a move."""
    joined: list[Token] = []
    for token in tokens:
        if token.hyphened and "place" in token and joined and "place" in joined[-1]:
            joined.append(Token(joined[-1].end, token.start, "-", "-", {"dash": ("dash",)}, weight=FREE))
        joined.append(token)
    return joined
