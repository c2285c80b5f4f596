"""Narrowing a word's classes by its neighbours: verb or not, active or passive, order or aside."""

from itertools import pairwise

from nlgm.grammar.phrases import PREPOSITIONS
from nlgm.grammar.tokens import FREE, OPTIONAL, WORD, Gap, Token, at, runs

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


def narrow(tokens: list[Token], index: int) -> None:
    _weigh(tokens, index)
    _helps(tokens, index)
    _join(tokens, index)
    _turn_of_phrase(tokens, index)
    _asides(tokens, index)
    if tokens[index].any(*VERBS) and _is_no_verb(tokens, index):
        tokens[index].drop(*VERBS)


def is_located(token: Token) -> bool:
    return token.key in ("est", "sont", "trouve", "present", "presents", "actuellement") or token.text.endswith(
        ("é", "és", "ée", "ées")
    )


def _weigh(tokens: list[Token], index: int) -> None:
    token, before, after = tokens[index], at(tokens, index - 1), at(tokens, index + 1)
    if "place" in token and token.any(*PREPOSITIONS) and token.text.islower() and _is_in_prose(before, after):
        token.drop("place")  # "par la route" holds no code for Paris
    elif "place" in token:
        token.drop("power", "player", "cue" if before.any("dash", "arrow", "to", "group") else "")
    elif token.any(*_LIGHT) and not token.any(*VERBS):
        token.weight = FREE if token.any("group", "orders", "make") else OPTIONAL
        if "make" in token and not any(word.features for word in tokens[index + 1 : index + 3]):
            token.marks["light"] = True
    elif token.gap and is_located(token) and token.any(*MOTION) and "participle" in token.features:
        token.drop(*MOTION)  # "Boutés hors du Mans, …"
    if (
        "others" in token
        and token.gap
        and after.key
        and not after.gap
        and "autres" in token.key
        and "orders" not in after
    ):
        token.weight = WORD  # the subject of a clause
    if "letter" in token and "place" in before and _is_a_sheet_letter(tokens, index):
        token.become(token.value("letter"), weight=WORD)
        if token.marks.get("sign") == "(" and after.marks.get("sign") == ")":
            token.gap = after.gap = Gap.NONE
    if token.key in ("la seconde", "le seconde") and "place" in before and not token.gap:
        token.senses, token.features = {"support": ("support",)}, frozenset({"present", "il"})
    elif "vague" in token and (before.any("support", "defend", "to") or after.features):
        token.senses, token.weight = {"place": ()}, WORD


def _is_in_prose(before: Token, after: Token) -> bool:
    coded = any(word.any("dash", "arrow", "letter", "group", *VERBS) and not word.features for word in (before, after))
    return not coded and not after.gap


def _is_a_sheet_letter(tokens: list[Token], index: int) -> bool:
    """Not the "s" of "s'en va", "c est" or "Boulogne s/ Mer"."""
    token, after = tokens[index], at(tokens, index + 1)
    glued = token.hyphened or token.text.endswith("'") or (after.key == "/" and after.start == token.end)
    spoken = token.text.islower() and not after.gap and not any("place" in w for w in tokens[index + 1 : index + 4])
    spoken |= after.key.startswith(("est", "etait")) and "place" not in after
    return not (spoken or (glued and (token.text.islower() or after.key != "/")))


def _helps(tokens: list[Token], index: int) -> None:
    """Who supports whom, as a word's form and neighbours tell it."""
    token, before, after = tokens[index], at(tokens, index - 1), at(tokens, index + 1)
    if "support" in token and not token.features and before.any("article", "mine") and not token.gap:
        token.weight = OPTIONAL
    passive = (
        "by" in after if "defend" in token else "support" in token and after.any("by", "of") and " " not in token.key
    )
    if passive and "participle" in token.features:
        token.become("backed")
    if "place" in token and before.key == "et" and any("backed" in word for word in tokens[:index]):
        token.marks["backer"] = True
    if "defend" in token and ("object" in before or ("place" in after and not after.gap)):
        token.marks["transitive"] = True
    if "support" in token and ("se" in before or token.key.startswith(("se ", "s "))):
        token.marks["reflexive"] = True
    if token.key == "derriere" and "place" in before and before.gap and not token.gap and after.gap:
        token.senses = {"support": ("support",)}  # "Angers à Thouars, Niort derrière"
    if "with" in token and after.key in ("celle", "celui") and any("backed" in word for word in tokens[:index]):
        token.become("backed")  # "avec l'aide de Guéret, et… avec celle de Limoges"
    if "backed" in token:
        token.gap, token.features = max(token.gap, Gap.PAUSE), frozenset()


def _is_no_verb(tokens: list[Token], index: int) -> bool:
    token, before, after = tokens[index], at(tokens, index - 1), at(tokens, index + 1)
    if token.features == {"gerund"} and not token.gap:  # "c'est embêtant"
        return "now" in token or not before.any("to", "place", "there", "object", "se")
    if "hold" in token and is_located(token) and "to" in after and not before.any("be", "have", "place"):
        return True  # "le corps stationné en Suède"
    if token.features and before.key in ("ca", "cela") and "place" not in at(tokens, index - 2):
        return True  # "cela va de soi"
    if token.key == "me":  # it may stand for "met"
        return (
            before.any("you", "ne")
            or after.any("object", *VERBS)
            or not after.any("place", "mine", "group", "to", "article")
        )
    if "participle" in token.features and token.any("take", "attack") and "be" in before and "go" not in token:
        return not any("by" in word for word in tokens[index + 1 :])  # "Dijon est occupée"
    if token.key in ("tiens", "attends", "attendez"):  # "non tiens, plutôt…"
        return bool(after.gap) and not before.any("place", "i", "object")
    if token.key.startswith("rest") and token.features and " " not in token.key:  # "et le restera", "Reste Caen : …"
        return before.key in ("le", "la") or (not index and at(tokens, 2).marks.get("sign") == ":" and "place" in after)
    if token.key.startswith(("derriere ", "deriere ")):  # "derrière elle, Sébastopol entre…"
        moved = any(word.any(*MOTION) for word in runs(tokens[: index + 1], Gap.PAUSE)[-1])
        return moved or (bool(after.gap) and token.gap > Gap.PAUSE)
    return "now" in token or token.key in ("suis", "armee", "armees") or (token.key == "force" and "number" in after)


def _asides(tokens: list[Token], index: int) -> None:
    """Words that explain an order when there is one: "… pour couper le soutien", "… en cas d'attaque"."""
    token = tokens[index]
    if "cut" in token:
        clause = runs(tokens[: index + 1], Gap.PAUSE)[-1][:-1]
        if sum("place" in word for word in clause) == 1 and not any(w.any("arrow", "attack", "to") for w in clause):
            token.become("attack")
        elif any(word.any(*MOTION, "arrow", "to") for word in tokens[:index]):
            token.become("cue", "aside")
    elif token.key.startswith("tant qu") and not any(word.any("ne", "not") for word in tokens[index:]):
        token.become("cue", "aside")
    elif token.key.startswith(("au cas ou", "en cas d", "tant qu")):
        clause = next((run for run in reversed(runs(tokens[:index], Gap.PAUSE)) if len(run) > 1), [])
        if any(word.any("support", "defend", "hold") for word in clause):
            token.become("cue", "aside")


def _join(tokens: list[Token], index: int) -> None:
    """Small words that lead from one place to another: "pas Dole mais Langres", "à Dole puis Besançon"."""
    token = tokens[index]
    if token.key != "mais" and not token.any("then", "shipped"):
        return
    before, after = at(tokens, index - 1), at(tokens, index + 1)
    alone = "place" in after and at(tokens, index + 2).gap > Gap.NONE and not at(tokens, index + 2).any("dash")
    if token.key == "mais" and (
        before.key == "je" or (before.key in ("le", "la", "les") and "i" in at(tokens, index - 2))
    ):
        token.senses, token.features, token.gap = {"send": ("send",)}, frozenset({"present", "je"}), Gap.NONE  # "mets"
        before.senses["object"], before.weight = ("object",), FREE
    elif token.key == "mais" and ("to" in after or (alone and "place" in before)):
        token.senses["correction"] = ("correction",)
    if "then" in token and alone and "place" in before and at(tokens, index + 2).marks.get("sign") != ":":
        token.senses["to"] = ("to",)
    if "then" in token and after.any("by", "shipped") and any(word.any("convoy", "backed") for word in tokens[:index]):
        token.senses["and"], token.gap = ("and",), Gap.PAUSE
    if "shipped" in token and token.key.endswith("mer") and "place" in after and not after.gap:
        token.become("by", weight=WORD)  # "par la mer Ionienne"


def _turn_of_phrase(tokens: list[Token], index: int) -> None:
    """Words that take another sense, or lose theirs, in a set phrase."""
    token, before, after = tokens[index], at(tokens, index - 1), at(tokens, index + 1)
    if "go" in token and not after.senses and not after.gap and after.key.endswith(("er", "ir", "re")):
        token.senses.setdefault("take", ("take",))  # "s'en va goûter le vin de Sancerre"
    if token.key in ("ca va", "sa va", "ca part", "ca marche") and "place" in before and "to" in after:
        token.become("go")
    if ("also" in token and "that" in after) or ("others" in token and "orders" in after):
        token.drop("also", "others")
    if token.key == "sur" and before.key.startswith("par") and "arrow" in at(tokens, index + 2):
        token.drop()  # "je pars sur Tulle > Aurillac" opts for it
        before.drop()
    if "reset" in token and "to" in before and not token.gap:
        before.drop()  # "à moi" governs nothing further on
    if "others" in token and after.marks.get("sign") == "(" and "place" in after:
        token.drop("others")  # "le dernier (Carcassonne)"
    if "others" in token and any((a.key, b.key[:2]) == ("l", "un") for a, b in pairwise(tokens[:index])):
        token.drop("others")  # "l'un à Dole, l'autre à Thiers"
