"""Words that name an order in one company and not in another. Each rule looks at one token and its neighbours."""

from dataclasses import dataclass

from rapidfuzz.distance import OSA

from nlgm.games.monarque.reading.classes import HEADS, MONEY, is_unknown, mute
from nlgm.grammar.tokens import FREE, NAME, Gap, Token, at, classes_in, runs

_DETAIL_OF = {
    "release": ("knight",),
    "lands": ("will",),
    "settle": ("battle",),
    "alone": ("knight",),
    "percent": ("assassin",),
    "times": (*HEADS, "ware", "improve"),
}
_KEYWORDS = {"impot": ("deed", "tax"), "moissons": ("deed", "harvest"), "recrute": ("recruit",), "adoube": ("dub",)}
_KEYWORDS |= {"caserne": ("building", "caserne"), "fortin": ("building", "fortin"), "tournoi": ("tournament",)}


@dataclass(frozen=True, slots=True)
class Spot:
    """A token in its sentence. `rest` is the end of its clause, and `has` every class of the sentence."""

    token: Token
    before: Token
    rest: list[Token]
    clause: list[Token]
    near: list[Token]
    has: set[str]

    @property
    def after(self) -> Token:
        return at(self.rest, 0)

    def beside(self, *kinds: str) -> bool:
        return any(word.any(*kinds) for word in self.clause if word is not self.token)


def mend_spellings(tokens: list[Token]) -> None:
    """ "actions" and "me" are verbs only by their spelling; "un import exceptionnel" is a spell checker's work."""
    for index, token in enumerate(tokens):
        after = at(tokens, index + 1)
        noun = token.key.endswith("tions") and at(tokens, index - 1).key != "nous"
        if token.features and (noun or (token.key == "me" and not after.any("number", "one"))):
            nouns = token.marks.get("noun", {})
            token.senses = {kind: values for kind, values in nouns.items() if kind != "mine" or "army" in after}
            token.features = frozenset()
        elif token.text.lower() in ("jeune", "jeunes"):
            mute(token)
        elif is_unknown(token) and token.key.startswith("consol") and _is_a_stronghold(tokens, index + 1):
            token.become("fortify")
            token.features = frozenset({"present"})
        elif is_unknown(token) and len(token.key) > 4:
            for word in (word for word in _KEYWORDS if OSA.distance(word, token.key) == 1):
                token.become(*_KEYWORDS[word])
                token.marks["autocorrected"] = not after.key.startswith(("excep", "tardi"))


def _is_a_stronghold(tokens: list[Token], index: int) -> bool:
    return any("stronghold" in word for word in tokens[index : index + 3])


def choose_senses(tokens: list[Token], *, fighting: bool, jousting: bool) -> None:
    """`fighting` says that battles are being prepared, and `jousting` that the post speaks of a tournament."""
    has = classes_in(tokens) | ({"battle"} if fighting else set())
    index = -1
    for clause in runs(tokens, Gap.PAUSE):
        for place, token in enumerate(clause):
            index += 1
            if not token.senses:
                continue
            near = tokens[max(0, index - 3) : index + 6]
            spot = Spot(token, at(tokens, index - 1), clause[place + 1 :], clause, near, has)
            for rule in (_works, _plots, _levies, _out_of_place, _joints):
                rule(spot)
            entering = "join" in token and (token.features or " " in token.key) and "article" not in spot.before
            if jousting and entering and not spot.beside("tournament"):
                token.senses["tournament"], token.marks["senses"] = ("tournament",), frozenset({"join"})


def _works(spot: Spot) -> None:
    """ "je renforce ma citadelle" consolidates it; "je renforce ma citadelle avec 100 hommes" does not."""
    token = spot.token
    if "improve" not in token or spot.beside("troops", "count", "army", "knight", "building", "ware"):
        return
    near = [word for word in spot.near if word is not token]
    level = any(word.any("rank", "level") or word.value("unit") == "times" for word in near)
    strong = any(word.marks.get("stronghold") or word.any("walls", "fortify") for word in (*spot.rest, *near))
    if token.any("go", "send", "take", "get"):
        improves = (level and (strong or any("place" in w for w in near))) or any("walls" in w for w in spot.rest)
    else:
        improves = strong or ((level or "rank" in token) and any("place" in word for word in spot.rest[:3]))
    if improves:
        token.become("fortify")


def _plots(spot: Spot) -> None:
    token, has = spot.token, spot.has
    if "pinch" in token and {"ware", "player"} <= has:
        token.become("thief")
    elif "thief" in token and token.features and not has & {"ware", "player", "wareword"} and "place" in has:
        token.drop("thief")  # "voler au secours du 9"
    elif token.key == "la tete de" and "to" in spot.before:
        token.become("escort")
    elif "court" in token:
        sent = any(word.features and word.any("go", "send", "do") for word in spot.clause)
        whose = any("player" in word for word in spot.rest[:3])
        if sent and whose and not spot.beside("spy") and not has & {"thief", "assassin"}:
            token.become("spy", "court")


def _levies(spot: Spot) -> None:
    token = spot.token
    if "recruit" in token and token.key.startswith("recrue") and spot.before.any("mine", "article"):
        token.become("army")
    elif "recruit" in token and any(word.any("spy", "assassin", "thief", "dub") for word in spot.rest[:3]):
        token.become("hire")
    elif token.key == "trouve" and "i" in spot.before:
        token.become("talk")
    elif token.key.startswith("recolte") and token.features and "i" in spot.before:
        token.drop("deed")
    elif "rider" in token and "mine" in spot.before and not spot.has & {"knight", "dub"}:
        token.senses, token.weight = {"knight": ()}, NAME


def _out_of_place(spot: Spot) -> None:
    """A detail with nothing in its sentence to be the detail of."""
    token, has = spot.token, spot.has
    for kind in token.senses.keys() & _DETAIL_OF:
        if has.isdisjoint(_DETAIL_OF[kind]):
            token.drop(kind)
    if "cede" in token and "settle" not in has:
        token.become("give")
    elif "upkeep" in token and "one" in spot.before and not has & {"not", "skip", "without"}:
        token.drop()  # "j'ai un entretien"
    elif token.key == "forfait" and len(spot.clause) > 3:
        token.drop()  # "j'ai plus de forfait"
    elif token.key == "banc" and not has & {"troops", "count", "place"}:
        token.drop()
    elif (
        token.likeness and token.any("will", "upkeep", "ransom") and not spot.has & {"player", "not", "skip", "knight"}
    ) or (token.likeness and token.any(*HEADS) and len(token.key) < 4 and "one" not in spot.before):
        token.drop(*HEADS)
    elif token.value("share") == "all" and " " not in token.key and (is_unknown(spot.after) or "filler" in spot.after):
        mute(token)  # "une citadelle toute neuve"


def _interjects(spot: Spot) -> bool:
    corrects = spot.before.any("instead") or spot.after.any("instead")
    return ("correction" in spot.token and not spot.rest) or (spot.token.key.startswith("attend") and corrects)


def _joints(spot: Spot) -> None:
    token = spot.token
    if token.key in ("et pas", "et non", "non pas") and any(word.any(*HEADS, "ware") for word in spot.rest[:3]):
        token.become("not")
        token.gap = Gap.PAUSE
    elif token.key == "entre" and (
        "bridge" in spot.has or sum(w.any("place", "player") for w in spot.near if w.start > token.start) > 1
    ):
        token.become("between")
        token.features = frozenset()
    elif token.any("stay", "skip") and _interjects(spot):
        token.senses, token.features = (
            {kind: (kind,) for kind in ("correction", "instead")},
            frozenset(),
        )  # "non attends, 200"
    elif token.key == "allez" and token.gap and spot.after.any("count", "troops", *MONEY) and len(spot.rest) == 1:
        token.senses, token.features = {"correction": ("correction",), "instead": ("instead",)}, frozenset()
    elif token.text.lower() == "là" and "of" in spot.before:
        token.become("onward", weight=FREE)
        mute(spot.before)
    elif token.key == "dont" and spot.after.any("count", "troops", *MONEY):
        mute(token)
