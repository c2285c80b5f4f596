"""What a word means from its neighbours alone, whatever the state of the tournament."""

from nlgm.games.tournoi.reading.names import LANGUAGE, senses_of
from nlgm.grammar.tokens import WORD, Gap, Mood, Token, at

REPORTING = ("verdict", "gain", "beat", "crushed", "sweep", "rout", "deed")
DRAFTING = ("play", "keep")
_REAL = {"present", "imperfect", "infinitive", "gerund"}
_POSSESSORS = {"ma": "me", "mon": "me", "sa": "other", "son": "other", "ta": "foe", "ton": "foe"}
_LETTERS = {"V": "win", "G": "win", "N": "draw", "D": "loss", "P": "loss"}


def verb_or_noun(token: Token, before: Token) -> None:
    """ "je contrôle" and "il me massacre" are verbs, and "il me prend" is not "se prendre"."""
    conjugated = not token.gap and before.any("i", "he", "se", "have", "be", "player", "who", "ne")
    if token.any("objective", "margin") and token.any("deed", "beat", "rout"):
        participle = token.text.endswith(("é", "ée", "és")) and before.key not in ("le", "la", "au", "du")
        if participle or (conjugated and not (before.any("be", "player") and token.text.endswith("e"))):
            token.drop("objective", "margin")
        else:
            token.drop("deed", "beat", "rout")
            token.features = frozenset()
    if (
        token.features
        and token.key.split()[0] in ("me", "m", "te", "t")
        and " " in token.key
        and not before.any("i", "you", "ne", "wish", "modal")
    ):
        plain = senses_of(token.key.partition(" ")[2])
        token.senses = plain.copy() or token.senses


def function_word(token: Token, before: Token, after: Token) -> None:
    if token.text.lower() in ("dé", "dés") and "name" not in token.marks:
        token.become("die", weight=WORD)
    if token.any(*LANGUAGE.classes, "register", "filler", "plain") and token.value("cue") in ("offer", "past"):
        token.drop("cue")
    if token.any("thing", "keep"):
        token.drop("not", "refusal")
    if token.key == "en deroute" and "verdict" in before:
        token.become("objective", "rout")
    if token.key.startswith("oublie") and "have" in before:
        token.drop("correction")
    if token.key == "soit" or ("more" in token and not after.features) or "bannerless" in token:
        token.drop("or", "more", "without")
    counted = token.key == "objectifs" and not token.gap and (before.any("number") or before.key == "autres")
    if counted or ("objective" in after and not after.gap and token.key.endswith("objectifs") and "die" in token):
        token.become("filler")
    if "i" in token and token.key == before.key:
        token.senses, token.gap = {"se": ("se",)}, Gap.NONE
    _near_names(token, before, after)


def _near_names(token: Token, before: Token, after: Token) -> None:
    if token.key in ("-", "/", "vs") and "player" in before and "player" in after:
        token.senses["against"] = ("against",)
        token.gap = after.gap = Gap.NONE
        token.drop("dash", "and", "meet", "you")
    if token.key == "sur" and (
        after.any("player", "army") or after.key.endswith("sieur") or after.key in ("moi", "lui")
    ):
        token.become("against")
    if token.key == "t" and "number" in after and after.start == token.end:
        token.become("turn")
    if token.key == "comme" and "play" in after:
        token.become("filler")
    if "ours" in token and "team" in after:
        token.become("filler")
        after.gap = Gap.NONE
    elif "ours" in token and "for" in before and after.gap:
        before.drop()
        token.become("filler")
    if (after.any("verdict", "margin") or after.key == "belle") and token.key in _POSSESSORS and not after.gap:
        token.senses = {"side": (_POSSESSORS[token.key],)}


def contrasts(tokens: list[Token]) -> None:
    """Between two counts, "quand" is "tandis que": "je marque 610 PV quand Karim en marque 1 385"."""
    numbers = [token.start for token in tokens if "number" in token]
    for token in tokens:
        if token.key == "quand" and numbers and numbers[0] < token.start < numbers[-1]:
            token.become("link")
            token.key, token.gap = "tandis que", Gap.CLAUSE


def examples(tokens: list[Token]) -> None:
    """What follows "par exemple :" is an example to the end of the sentence."""
    cue = next((token for token in tokens if token.value("cue") == "hearsay"), None)
    rest = tokens[tokens.index(cue) + 1 :] if cue else []
    start = next((index for index, token in enumerate(rest) if token.marks.get("sign") in (":", "«", '"')), len(rest))
    for token in rest[start:]:
        token.mood = Mood("hearsay", cue.text if cue else "")


def tenses(clause: list[Token]) -> None:
    """A result is told in the past. One in the future, the conditional or the infinitive has not happened."""
    for index, token in enumerate(clause):
        helpers = [
            word
            for word in clause[max(0, index - 4) : index]
            if word.any("have", "be") or word.key in ("viens", "vient")
        ]
        features = token.features
        if token.any(*REPORTING, "confirm") and features and not token.any(*DRAFTING, "roll"):
            unreal = any(word.features and not word.features & _REAL for word in helpers)
            misspelt = "infinitive" in features and "i" in at(clause, index - 1)  # "jé gagner"
            pending = not features & {"present", "participle", "imperfect", "gerund"} and not helpers and not misspelt
            if unreal or (pending and (index or "infinitive" not in features)):
                for word in clause:
                    word.mood = word.mood or Mood("hypothesis" if unreal else "later", token.text)
        if token.any("confirm", "dispute") and any(w.key in ("aurais", "aurions") for w in clause[:index]):
            token.mood = Mood("hypothesis", token.text)
        if token.any("close", "opening", "lots") and "future" in features and "present" not in features:
            token.mood = Mood("later", token.text)
        if "be" in token and "future" in features and any(word.any("objective", "margin") for word in clause[index:]):
            for word in clause:
                word.mood = word.mood or Mood("later", token.text)
        if "rolled" in token and helpers:
            token.drop("roll")
        if "beat" in token and any("be" in word for word in helpers):
            token.senses = {"crushed": ("crushed",)} if token.value("beat") == "massacre" else {"verdict": ("loss",)}
        if features & {"participle", "imperfect"}:
            token.features = features - {"participle", "imperfect"} | {"present"}


def leaving(clause: list[Token], *, entering: bool) -> None:
    """To take a team away, with no points, is to withdraw it: "je retire les Loups du tournoi"."""
    if any(word.any("number") for word in clause) or not any(word.any("team", "ours") for word in clause):
        return
    for token in clause:
        takes = token.value("thing") == "penalty" and token.key.startswith(("retir", "enlev"))
        if takes and (entering or any(word.key == "tournoi" for word in clause)):
            token.become("withdraw")


def verdicts(tokens: list[Token]) -> None:
    """ "Contrôle : V" is a win, and so is "je lui ai mis un massacre"."""
    for index, token in enumerate(tokens):
        if token.text in _LETTERS and "objective" in at(tokens, index - 1):
            token.become("verdict", _LETTERS[token.text], weight=WORD)
        elif "dealt" in token and "one" in at(tokens, index + 1) and "margin" in at(tokens, index + 2):
            token.become("verdict", token.value("dealt"), weight=WORD)
        elif token.value("dealt") == "loss" and "one" in at(tokens, index + 1) and "verdict" in at(tokens, index + 2):
            token.become("filler")
