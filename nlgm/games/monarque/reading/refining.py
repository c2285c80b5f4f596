"""What the words around a token settle before a sentence is judged and parsed."""

from nlgm.games.monarque.position import MonarquePosition
from nlgm.games.monarque.reading import homonyms, naming
from nlgm.games.monarque.reading.accounts import set_accounts_aside
from nlgm.games.monarque.reading.amounts import VAGUE, count_up, kept
from nlgm.games.monarque.reading.classes import ASIDE, HEADS, MOTION, SENSES, is_unknown, mute, senses
from nlgm.grammar.tokens import NAME, Gap, Token, at, is_a_guess, runs

_LEADING = (*HEADS, "betray", "cede", "lands")
_KEPT = {"now", "reset", "correction", "instead", "addition", "modal", "wish", "think", "be", "have", "talk"}
"""The classes that a verb keeps besides its own, since the moods and the corrections read them."""
_SEE_THROUGH = ("ne", "article", "of", "adverb", "object", "se", "modal", "wish", "mine", "one", "filler", "to", "verb")
_NEGATABLE = (*HEADS, "ware", "knight")
_LINKS = ("to", "for", "against", "with", "of", "between", "arrow")


def refine(tokens: list[Token], position: MonarquePosition, author: str, text: str, *, jousting: bool) -> list[Token]:
    """`jousting` says that the post speaks of a tournament."""
    naming.titles(tokens := kept(tokens), text)
    homonyms.mend_spellings(tokens := kept(tokens))
    naming.settle_names(tokens)
    naming.lords(tokens, position)
    tokens = count_up(kept(tokens), position.scenario.territories, position.day)
    naming.strongholds(tokens, position, author)
    naming.whereabouts(tokens, position.players[author].knights)
    naming.merge_repeats(tokens)
    naming.strangers(tokens := kept(tokens))
    _locatives(tokens)
    set_accounts_aside(tokens)
    homonyms.choose_senses(tokens, fighting=bool(position.battles), jousting=jousting)
    for index in range(len(tokens)):
        _weigh(tokens, index)
    _signs(tokens)
    for clause in runs(tokens, Gap.PAUSE):
        _negate(clause)
    return tokens


def _signs(tokens: list[Token]) -> None:
    """ "ni" governs what follows it, "+150 troupes" recruits them, and "6-5" is a move."""
    for index, token in enumerate(tokens[:-1]):
        after = tokens[index + 1]
        if token.key == "donc" and at(tokens, index - 1).features and not token.marks.get("sign"):
            token.gap = Gap.NONE
        elif token.key == "ni":
            after.gap = Gap.NONE
        elif token.key == "+" and "troops" in after and (index == 0 or token.marks.get("sign") == ":"):
            token.become("verb", "raise", weight=ASIDE)
            token.marks["senses"], after.gap = frozenset({"raise"}), Gap.NONE
        elif "dash" in token and "place" in at(tokens, index - 1) and "place" in after:
            token.become("arrow", weight=ASIDE)
            token.gap = after.gap = Gap.NONE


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
        posted |= (
            before.key.startswith(("pris", "preleve", "tire", "puise", "ponctionne"))
            and "participle" in before.features
        )
        whole = "share" in before and " ce " in f" {before.key} "
        if (
            relative
            or whole
            or (posted and any(word.any("troops", "army", "count", "knight") for word in tokens[:index]))
        ):
            token.become("from")
            for word in [*lead[-2:], before] if relative else [] if whole else [before]:
                if not word.any("troops", "army", "count", "share", "knight", "place"):
                    mute(word)
                    word.gap = Gap.NONE


def _weigh(tokens: list[Token], index: int) -> None:
    """Each token is left with one class of the grammar at most."""
    token, before = tokens[index], at(tokens, index - 1)
    meant = SENSES & token.senses.keys() - ({"cancel", "replace"} if is_a_guess(token) else set())
    moody = {kind: values for kind, values in token.senses.items() if kind in _KEPT}
    if token.any(*_LEADING):
        token.become(next(kind for kind in _LEADING if kind in token), weight=NAME)
        token.senses |= moody
    elif "army" in token and not (token.features and before.any("i", "ne", "object")):
        indefinite = before.key in ("des", "une", "un") and not at(tokens, index - 2).any("share")
        determined = any(word.any("article", "mine") for word in tokens[max(0, index - 3) : index])
        indefinite |= (
            not before.senses and before.key.isalpha() and not token.gap and not determined and token.key.endswith("s")
        )
        indefinite |= before.key in ("de", "d") and token.key.endswith("s") and is_unknown(at(tokens, index - 2))
        token.become("army", VAGUE if indefinite else "army", weight=ASIDE)
        token.features = frozenset()
    elif "wareword" in token and not (token.features and before.any("i", "he", "knight")):
        token.become("wareword", weight=ASIDE)
        token.features, token.marks["senses"] = frozenset(), frozenset(meant & {"shop"})
    elif meant:
        cues = {kind: token.senses[kind] for kind in ("cue", "refusal") if kind in token and "cancel" not in meant}
        token.senses = {"verb": ("/".join(sorted(meant)),), **moody, **cues}
        token.marks["senses"], token.weight = frozenset(meant), ASIDE
    elif token.any("arrow", "alone"):
        token.weight = ASIDE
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
                    mute(word)
