"""What this game settles in a sentence before the grammar: units, sheet letters, chains of verbs and dates."""

from nlgm.games.diplomacy.position import WarPosition
from nlgm.games.diplomacy.reading.names import GLUED_COASTS
from nlgm.grammar.layout import Sentence
from nlgm.grammar.tokens import FREE, NAME, OPTIONAL, WORD, Gap, Token, at

MOTION = ("go", "take", "attack", "send", "retreat", "leave")
VERBS = (*MOTION, "hold", "keep", "defend", "support", "backed", "convoy", "replace", "swap", "build", "disband")
_LIGHT = (
    "power",
    "group",
    "all",
    "others",
    "nobody",
    "orders",
    "make",
    "respectively",
    "shipped",
    "defensive",
    "offensive",
)
_MODIFIERS = ("article", "mine", "yours", "one", "adverb", "object", "there", "se")
_UNIT_REACH = 4
_YEAR_SPAN = 30


def refine(sentence: Sentence, position: WarPosition) -> None:
    tokens = sentence.tokens
    for index, token in enumerate(tokens):
        if token.senses:
            _weigh(tokens, index)
            if token.any("season", "number"):
                _date(tokens, index, position)
    if position.naval:
        _fleets(tokens)
    _signs(sentence, position)
    _strangers(tokens)
    sentence.tokens = _with_hyphens(_units(tokens))
    _chains(sentence.tokens)


def _weigh(tokens: list[Token], index: int) -> None:
    token, before, after = tokens[index], at(tokens, index - 1), at(tokens, index + 1)
    if "place" in token:
        token.drop("power", "player")
    elif token.any(*_LIGHT) and not token.any(*VERBS):
        token.weight = FREE if token.any("group", "orders", "make") else OPTIONAL
    elif token.gap and _is_located(token) and token.any(*MOTION) and "participle" in token.features:
        token.drop(*MOTION)  # "Boutés hors du Mans, …"
    if "letter" in token and "place" in before and not token.text.endswith("'") and not token.hyphened:
        token.become(token.value("letter"), weight=WORD)
    if token.features == {"gerund"} and not before.any("to", "place", "there", "object", "se") and not token.gap:
        token.drop(*VERBS)  # an adjective: "c'est embêtant"
    if "support" in token and not token.features and before.any("article", "mine") and not token.gap:
        token.weight = OPTIONAL
    passive = "by" in after if "defend" in token else "support" in token and after.any("by", "of")
    if passive and "participle" in token.features:
        token.become("backed")
    if "place" in token and before.key == "et" and any("backed" in word for word in tokens[:index]):
        token.marks["backer"] = True
    if "defend" in token and ("object" in before or ("place" in after and not after.gap)):
        token.marks["transitive"] = True
    if "vague" in token and (before.any("support", "defend", "to") or after.features or not after.key):
        token.senses, token.weight = {"place": ()}, WORD
    if token.key == "mais" and "to" in after:
        token.senses["correction"] = ("correction",)
    if "support" in token and ("se" in before or token.key.startswith("se ")):
        token.marks["reflexive"] = True
    if "backed" in token:
        token.gap, token.features = max(token.gap, Gap.PAUSE), frozenset()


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
    if when == (0, 0):
        token.senses["now"] = ("now",)
    elif season and year and (index == 0 or any("orders" in word for word in tokens[:index])):
        token.senses["cue"] = ("misdated",)
    elif year or before.any("to", "for") or before.key in ("cet", "ce", "l") or index == 0:
        token.senses["cue"] = ("past" if when < (0, 0) else "later",)


def _fleets(tokens: list[Token]) -> None:
    """ "F" and "A" are units, and a coast belongs to the place before it."""
    for index, token in enumerate(tokens):
        after = at(tokens, index + 1)
        letter = token.key == "f" or (token.text == "A" and (token.gap or not at(tokens, index - 1).any(*MOTION)))
        if letter and after.any("place", "to") and not token.text.endswith("'"):
            token.senses, token.weight = {"group": ("group",), "kind": (token.key.upper(),)}, FREE
        if "place" in token and len(token.key) == len("bulcs"):
            token.marks["coast"] = GLUED_COASTS.get(token.key[3:])
        if "coast" in token or (token.key == "ce" and "place" in at(tokens, index - 1) and not after.key.isalpha()):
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


def _signs(sentence: Sentence, position: WarPosition) -> None:
    """When units are counted, "+" builds and "-" removes: the second is no bullet."""
    tokens = sentence.tokens
    adjusting = position.phase == "adjustment"
    for index, token in enumerate(tokens):
        after = at(tokens, index + 1)
        counted = "number" in after or after.any("group", "one")
        if adjusting and token.key in ("+", "-") and (counted or index == 0) and "place" not in at(tokens, index - 1):
            token.become("build" if token.key == "+" else "disband", weight=WORD)
            after.gap = Gap.NONE
        elif adjusting and token.any("send", "take", "go") and not token.any("disband", "leave"):
            token.senses["build"] = ("weak",)
        elif not adjusting and "build" in token and not any("group" in word for word in tokens[index : index + 4]):
            token.drop("build")
        if position.phase == "movement" and "disband" in token and token.key in ("adieu", "mort", "morts", "meurt"):
            token.drop("disband")
        if "dash" in token:
            token.gap = Gap.NONE if "place" in at(tokens, index - 1) and after.any("place") else token.gap
            after.gap = Gap.NONE if token.gap == Gap.NONE and after.gap == Gap.PAUSE else after.gap


def _strangers(tokens: list[Token]) -> None:
    """A capitalised or un-French word, where a place is expected, is a place that the map lacks."""
    for index, token in enumerate(tokens):
        if token.senses or not token.key.isalpha() or token.hyphened:
            continue
        before, after = at(tokens, index - 1), at(tokens, index + 1)
        capital = token.text[0].isupper() and len(token.key) > 1
        if not (capital or token.marks.get("stranger")):
            continue
        introduced = "group" in before or ("of" in before and "group" in at(tokens, index - 2))
        governed = before.any("to", "for", "arrow", "dash", "attack", "take", "support") and not token.gap
        governed |= capital and before.key == "et" and "place" in at(tokens, index - 2)
        subject = capital and (token.gap or not index) and after.any(*VERBS, "arrow") and token.marks.get("stranger")
        if (introduced and capital) or governed or subject:
            token.senses, token.weight = {"place": ()}, OPTIONAL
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
            located = "to" in before and index - start > 2 and _is_located(tokens[index - 2])
            plain = before is tokens[start] or before.any("of", "power") or before.key == "2"
            built = "build" in at(tokens, start - 1) and token.gap
            return index if (plain or located) and not built else None
        if token.any(*VERBS, "group", "arrow") and not _is_located(token):
            return None
    return None


def _is_located(token: Token) -> bool:
    return token.key in ("est", "sont", "trouve", "present", "presents", "actuellement") or token.text.endswith(
        ("é", "és", "ée", "ées")
    )


def _with_hyphens(tokens: list[Token]) -> list[Token]:
    """ "Nantes-Angers" is a move."""
    joined: list[Token] = []
    for token in tokens:
        if token.hyphened and "place" in token and joined and "place" in joined[-1]:
            joined.append(Token(joined[-1].end, token.start, "-", "-", {"dash": ("dash",)}, weight=FREE))
        joined.append(token)
    return joined


def _chains(tokens: list[Token]) -> None:
    """In "part occuper", "va rester" or "vient le soutenir", the last verb is the order and the first its tense."""
    last: Token | None = None
    for token in tokens:
        if token.gap or "place" in token or "arrow" in token:
            last = None
        if not token.any(*VERBS) or "place" in token:
            continue
        if last and token.weight > OPTIONAL and last.features:
            _chain(last, token)
        last = token if token.any(*VERBS) and token.weight > OPTIONAL else last


def _chain(first: Token, second: Token) -> None:
    if "hold" in first and second.any("support", "defend", "hold", "keep"):
        return
    if "hold" in first and "infinitive" in second.features:
        second.weight = OPTIONAL
    elif first.any("support", "defend", "convoy", "keep") and not second.any("support"):
        return
    elif second.features & {"infinitive", "gerund"} or not second.features:
        if first.any("send", "build") and not first.any("go") and second.any(*MOTION):
            second.senses["send"] = ("send",)
        if not first.any("disband", "leave") or second.any("disband"):
            first.become("modal", weight=FREE)
