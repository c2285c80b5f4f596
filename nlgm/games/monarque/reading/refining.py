"""What the words around a token settle before a sentence is judged and parsed."""

from nlgm.games.monarque.position import MonarquePosition
from nlgm.games.monarque.reading import naming
from nlgm.games.monarque.reading.amounts import VAGUE, count_up
from nlgm.games.monarque.reading.classes import ASIDE, HEADS, MONEY, MOTION, SENSES, is_unknown, senses
from nlgm.grammar.tokens import FREE, NAME, Gap, Token, at, runs

_KEPT = (
    "now",
    "reset",
    "correction",
    "modal",
    "wish",
    "think",
    "be",
    "have",
    "instead",
    "addition",
    "talk",
    "cue",
    "refusal",
)
"""The classes that a verb keeps besides its own, since the moods and the corrections read them."""
_SEE_THROUGH = ("ne", "article", "of", "adverb", "object", "se", "modal", "wish", "mine", "one", "filler", "to", "verb")
_NEGATABLE = (*HEADS, "ware", "knight")
_SPENDING = ("buy", "sell", "give", "swap", "send", "pay")
_CONTAINERS = (
    "coffre",
    "coffres",
    "caisse",
    "caisses",
    "tresor",
    "fortune",
    "budget",
    "reserve",
    "reserves",
    "cagnotte",
)
_LINKS = ("to", "for", "against", "with", "of", "between", "arrow")


def refine(tokens: list[Token], position: MonarquePosition, author: str, text: str) -> list[Token]:
    naming.titles(tokens, text)
    tokens = [token for token in tokens if "spent" not in token.marks]
    _nouns(tokens)
    naming.settle_names(tokens)
    naming.lords(tokens, position)
    tokens = [token for token in tokens if "spent" not in token.marks]
    for token in tokens:
        token.marks |= {"fighting": bool(position.battles), "jousting": "join" in token and "tournoi" in text.lower()}
    tokens = count_up(tokens, position.scenario.territories, position.day)
    naming.strongholds(tokens, position, author)
    naming.whereabouts(tokens, position.players[author].knights)
    naming.merge_repeats(tokens)
    tokens = [token for token in tokens if "spent" not in token.marks]
    naming.strangers(tokens)
    _locatives(tokens)
    _accounts(tokens)
    for index in range(len(tokens)):
        _choose_sense(tokens, index)
    for index in range(len(tokens)):
        _weigh(tokens, index)
    for index, token in enumerate(tokens[:-1]):
        if token.key == "ni":
            tokens[index + 1].gap = Gap.NONE
        elif token.key == "+" and "troops" in tokens[index + 1] and (index == 0 or token.marks.get("sign") == ":"):
            token.become("verb", "raise", weight=ASIDE)
            token.marks["senses"], tokens[index + 1].gap = frozenset({"raise"}), Gap.NONE
    for clause in runs(tokens, Gap.PAUSE):
        _negate(clause)
    return tokens


def _nouns(tokens: list[Token]) -> None:
    """Words that are a verb only by their spelling: "actions", "options", and "me" for "mets"."""
    for index, token in enumerate(tokens):
        noun = token.key.endswith("tions") and at(tokens, index - 1).key != "nous"
        if token.features and (noun or (token.key == "me" and not at(tokens, index + 1).any("number", "one"))):
            kept = {kind: (value,) for kind, value in token.marks.get("noun", {}).items()}
            token.senses, token.features = kept, frozenset()
            token.drop("mine") if not at(tokens, index + 1).any("army") else None


def _locatives(tokens: list[Token]) -> None:
    """In "les hommes postés en 3" and "tout ce que j'ai à Boisnoir", the place is where they come from."""
    for index, token in enumerate(tokens):
        if "to" not in token or token.gap or token.key == "vers":
            continue
        start = index - 1 - at(tokens, index - 1).any("adverb")
        before, lead = at(tokens, start), tokens[max(0, start - 3) : max(0, start)]
        relative = any(word.any("who", "that") for word in lead) and before.any("be", "have", "located", "stay")
        posted = "located" in before and before.text.endswith(("é", "és", "ée", "ées", "ant"))
        posted |= before.key in ("en garnison", "presents", "presentes", "restes", "restants", "actuellement")
        whole = "share" in before and " ce " in f" {before.key} "
        if relative or whole or (posted and any(word.any("troops", "army", "count", "knight") for word in lead)):
            token.become("from")
            for word in [*lead[-2:], before] if relative else [] if whole else [before]:
                if not word.any("troops", "army", "count", "share", "knight", "place"):
                    word.become("filler", weight=FREE)
                    word.features, word.gap = frozenset(), Gap.NONE


def _accounts(tokens: list[Token]) -> None:
    """After "il me reste" or "total", sums are accounts, until something is ordered again."""
    counting = ordering = False
    for index, token in enumerate(tokens):
        before, after = at(tokens, index - 1), at(tokens, index + 1)
        if token.key == "soit" and after.any(*MONEY, "count", "troops", "percent"):
            token.become("filler", weight=FREE)
        if token.key == "marche" and (token.text.lower() == "marché" or (token.gap and after.marks.get("sign") == ":")):
            token.become("market")
            token.features = frozenset()
        ordering = token.any(*_SPENDING) or (ordering and not token.gap)
        container = token.key in _CONTAINERS and (ordering or "one" in before)
        container |= "stay" in token and not (
            after.any(*MONEY, "count", "adverb", "filler", "link") or after.gap or before.key in ("me", "nous")
        )
        if "balance" in token and not container and not before.any("knight", "troops", "army", "who", "place"):
            counting = True
            if not token.any("sell", "stay") or after.any(*MONEY, "count") or after.marks.get("sign") == ":":
                token.become("balance", weight=FREE)
                token.features = frozenset()
                continue
        acts = token.any(*SENSES) and before.any("i", "object", "se") and not token.any("stay", "go", "do", "have")
        if acts or token.any(*HEADS, *_SPENDING, "ware", "player", "place"):
            counting = False
        arithmetic = "count" in token and (after.marks.get("sign") == "=" or token.marks.get("sign") == "=")
        arithmetic &= bool(token.marks.get("product") or before.any("dash", "and", "balance"))
        idle = not any(word.any("place", *HEADS, *MOTION) for word in runs(tokens[index:], Gap.PAUSE)[0])
        if arithmetic or (counting and (token.any(*MONEY, "stock") or (token.any("count", "troops") and idle))):
            token.become("balance", weight=FREE)


def _choose_sense(tokens: list[Token], index: int) -> None:
    """Words that name an order in one company and not in another."""
    token, before = tokens[index], at(tokens, index - 1)
    rest = runs(tokens[index:], Gap.PAUSE)[0][1:]
    clause = next(run for run in runs(tokens, Gap.PAUSE) if token in run)
    has = {kind for word in tokens for kind in word.senses}
    if "improve" in token and _improves(tokens, index, rest):
        token.become("fortify")
    elif "pinch" in token and {"ware", "player"} <= has:
        token.become("thief")
    elif "release" in token and "knight" not in has:
        token.drop("release")
    elif "thief" in token and token.features and not has & {"ware", "player", "wareword"} and "place" in has:
        token.drop("thief")
    elif "recruit" in token and token.key.startswith("recrue") and before.any("mine", "article"):
        token.become("army")
    elif "recruit" in token and any(word.any("spy", "assassin", "thief", "dub") for word in rest[:3]):
        token.become("hire")
    elif token.value("deed") == "harvest" and token.key.startswith("recolte") and token.features and "i" in before:
        token.drop("deed")
    elif token.key == "la tete de" and "to" in before:
        token.become("escort")
    elif token.text.lower() in ("jeune", "jeunes") or ("alone" in token and "knight" not in has):
        token.become("filler", weight=FREE)
        token.features = frozenset()
    elif token.key in ("et pas", "et non", "non pas") and any(word.any(*HEADS, "ware") for word in rest[:3]):
        token.become("not")
        token.gap = Gap.PAUSE
    elif token.key in ("pour que", "pour qu", "afin que", "afin qu"):
        token.senses["cue"] = ("purpose",)
    elif token.key == "entre" and (
        "bridge" in has or sum(word.any("place", "player") for word in tokens[index:][:5]) > 1
    ):
        token.become("between")
        token.features = frozenset()
    elif (
        token.value("share") == "all" and rest and (is_unknown(rest[0]) or "filler" in rest[0]) and " " not in token.key
    ):
        token.become("filler", weight=FREE)
    elif ("times" in token and not has & {*HEADS, "ware", "improve"}) or (
        "percent" in token and not has & {"assassin"}
    ):
        token.become("filler", weight=FREE)
    elif "settle" in token and "battle" not in has and not token.marks.get("fighting"):
        token.drop("settle")
    elif "correction" in token and token.any("stay", "skip") and not rest:
        token.become("correction")
        token.senses["instead"], token.features = ("instead",), frozenset()
    elif (
        "join" in token
        and token.features
        and not any("tournament" in word for word in clause)
        and token.marks.get("jousting")
    ):
        token.senses["tournament"], token.marks["senses"] = ("tournament",), frozenset({"join"})
    elif token.text.lower() == "là" and "of" in before:
        token.become("onward", weight=FREE)
        before.become("filler", weight=FREE)
    elif (
        "days" in token
        and before.any("to", "before")
        and any("future" in word.features for word in (*clause, *tokens[index:][:4]))
    ):
        token.become("cue", "later", weight=FREE)
    elif "court" in token:
        token.become("court", weight=FREE)
    elif token.key == "banc" and not has & {"troops", "count", "place"}:
        token.drop()
    elif "lands" in token and "will" not in has:
        token.drop("lands")
    elif "cede" in token and "settle" not in has:
        token.become("give")
    elif "rider" in token and "mine" in before and "knight" not in has and "dub" not in has:
        token.senses, token.weight = {"knight": ()}, NAME
    if token.likeness and token.any(*HEADS) and len(token.key) < 4 and "one" not in before:
        token.drop(*HEADS)


def _improves(tokens: list[Token], index: int, rest: list[Token]) -> bool:
    """ "je renforce ma citadelle" consolidates it; "je renforce ma citadelle avec 100 hommes" does not."""
    token = tokens[index]
    clause = next(run for run in runs(tokens, Gap.PAUSE) if token in run)
    if any(word.any("troops", "count", "army", "knight", "building", "ware") for word in clause):
        return False
    near = tokens[max(0, index - 3) : index + 6]
    level = any(word.any("rank", "level") or word.value("unit") == "times" for word in near if word is not token)
    strong = any(word.marks.get("stronghold") or word.any("walls", "fortify") for word in (*rest, *near))
    if token.any("go", "send", "take", "get"):
        return (level and (strong or any("place" in word for word in near))) or any("walls" in word for word in rest)
    return strong or (level and "place" in at(tokens, index + 1))


def _weigh(tokens: list[Token], index: int) -> None:
    """Each token is left with one class of the grammar at most."""
    token, before = tokens[index], at(tokens, index - 1)
    meant = SENSES & token.senses.keys()
    kept = {kind: values for kind, values in token.senses.items() if kind in _KEPT}
    if head := next((kind for kind in (*HEADS, "betray", "cede", "lands") if kind in token), None):
        if token.key in ("contrat sur", "sur la tete", "pour la tete", "la tete de"):
            token.marks["figure"] = True
        token.become(head, weight=NAME)
        token.senses |= {kind: values for kind, values in kept.items() if kind != "cue"}
    elif "army" in token and not (token.features and before.any("i", "ne", "object")):
        indefinite = before.key in ("des", "une", "un") and not at(tokens, index - 2).any("share")
        token.become("army", VAGUE if indefinite else "army", weight=ASIDE)
        token.features = frozenset()
    elif "wareword" in token and not (token.features and before.any("i", "he", "knight")):
        token.become("wareword", weight=ASIDE)
        token.features, token.marks["senses"] = frozenset(), frozenset(meant & {"shop"})
    elif meant:
        token.senses = {"verb": ("/".join(sorted(meant)),), **kept}
        token.marks["senses"], token.weight = frozenset(meant), ASIDE
        if "cancel" in meant:
            token.drop("refusal")
    elif token.any("arrow", "alone"):
        token.weight = ASIDE
    elif "dash" in token and "place" in before and "place" in at(tokens, index + 1):
        token.become("arrow", weight=ASIDE)
        token.gap = tokens[index + 1].gap = Gap.NONE
    elif "player" in token:
        governor = naming.link(tokens, index)
        token.marks["link"] = next((kind for kind in _LINKS if kind in governor), None)
    if senses(token) & MOTION and _is_auxiliary(tokens, index):
        token.marks["senses"] = frozenset({"do"})


def _is_auxiliary(tokens: list[Token], index: int) -> bool:
    """The "vais" of "je vais recruter" goes nowhere."""
    rest = (word for word in tokens[index + 1 :] if not word.any("not", "adverb", "object", "se", "also", "there"))
    following = next(rest, None)
    goes = tokens[index].key in ("vais", "va", "allons", "vont")
    return goes and following is not None and "infinitive" in following.features and not following.any(*MOTION)


def _negate(clause: list[Token]) -> None:
    """ "pas d'impôt", "sans Gauvain": the shared rule negates verbs, and this one the words that name an order."""
    for index, token in enumerate(clause):
        before = at(clause, index - 1)
        spent = token.key == "plus" and (index == 0 or any("ne" in word for word in clause[:index]))
        if "more" in token and not spent and not (before.features and before.any("verb", *HEADS)):
            token.drop("more")
        if not (token.any("not", "without", "refusal") or spent or token.key in ("ni", "no", "0")):
            continue
        rest = (
            w for w in clause[index + 1 :] if w.any(*_NEGATABLE) or not (w.any(*_SEE_THROUGH, "wareword", "filler"))
        )
        target = next(rest, None)
        if target is not None and is_unknown(target) and "infinitive" not in target.features:
            target = next(rest, None) if target.key.endswith(("er", "ir", "re")) else target
        if target is None and before.any(*HEADS) and not before.features:
            target = before
        if target is not None and target.any(*_NEGATABLE) and not (spent and index == 0 and "of" not in clause[1]):
            target.negated = True
            if not (before.features and before.any("verb", *HEADS)):
                for word in (token, *(word for word in clause[:index] if "ne" in word)):
                    word.become("filler", weight=FREE)
