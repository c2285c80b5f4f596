"""The shared cues, as Monarque takes them: upkeep is skipped "demain", and a bélier bought "pour demain"."""

from nlgm.games.monarque.reading.classes import HEADS, MONEY, PLACES, is_unknown, mute, senses
from nlgm.grammar.tokens import FREE, Gap, Token, at, runs

_STOCKED = ("ware", "spy", "deed", "recruit", "wareword", "troops", "resources")
"""What may be ordered today for a later use."""


def adjust_cues(tokens: list[Token]) -> None:
    negotiated = any(token.any("ransom", "company", "settle") for token in tokens)
    unpaid = any(
        "upkeep" in word or ("pay" in senses(word) and "not" in at(tokens, n + 1)) for n, word in enumerate(tokens)
    )
    for clause in runs(tokens, Gap.PAUSE):
        upkeep = unpaid and not any(word.any(*PLACES, *HEADS, "ware") and "upkeep" not in word for word in clause)
        for index, token in enumerate(clause):
            cue = token.value("cue")
            next_day = not token.key.startswith(("apres", "dans", "plus", "un ", "bientot"))
            if (cue == "later" and ((upkeep and next_day) or _is_stocked(clause, index))) or (
                cue == "offer" and negotiated
            ):
                mute(token)
            elif cue and _is_idle(clause, index):
                token.drop("cue")
            elif token.key in ("pour que", "pour qu", "afin que", "afin qu"):
                token.senses["cue"] = ("purpose",)
            elif token.key.startswith("tant qu") and cue:
                token.senses["cue"] = ("aside",)  # an order lasts one day: "tant qu'il est libre" is only its reason
            elif "days" in token and _is_a_date(tokens, tokens.index(token)):
                token.become("cue", "later", weight=FREE)
            elif _is_recalled(clause, index):
                mute(token)


def _is_stocked(clause: list[Token], index: int) -> bool:
    used = any(senses(word) & {"stay", "use"} and "buy" not in senses(word) for word in clause)
    return "for" in at(clause, index - 1) and any(word.any(*_STOCKED) for word in clause[:index]) and not used


def _is_idle(clause: list[Token], index: int) -> bool:
    """A hesitation that is over ("j'hésitais"), and the "derrière" that means "ensuite"."""
    token = clause[index]
    if token.value("cue") == "hedge":
        return token.text.endswith("é") or ("imperfect" in token.features and "present" not in token.features)
    if token.key == "si":
        return at(clause, index - 1).any("have", "be") and is_unknown(
            at(clause, index + 1)
        )  # "tu l'as si joliment dit"
    if token.key == "comme" or token.value("cue") == "purpose":
        after = at(clause, index + 1)
        return after.any(*HEADS, "wareword") and not after.features  # "comme espion", "cette histoire de quête"
    return token.key == "derriere" and not at(clause, index + 1).any("article", "mine", "place", "player")


def _is_a_date(tokens: list[Token], index: int) -> bool:
    """ "d'ici trois jours j'irai…"; but not "livrée dans 5 journées"."""
    near = tokens[max(0, index - 6) : index + 4]
    ahead = "to" in at(tokens, index - 1) or any("before" in word for word in tokens[max(0, index - 3) : index])
    return ahead and any("future" in word.features for word in near)


def _is_recalled(clause: list[Token], index: int) -> bool:
    """In "la quête que tu as annoncée", the past is not the order's."""
    token, earlier = clause[index], clause[max(0, index - 5) : index]
    if (
        token.any("verb", "modal")
        and token.features & {"imperfect"}
        and "present" not in token.features
        and any(word.any("who", "that") for word in earlier[-3:])
        and index > 2
    ):
        return True
    if not (senses(token) and token.features & {"participle", "infinitive"}):
        return False
    relative = any(word.any("that", "who") for word in earlier)
    past = any("have" in word or word.key in ("viens", "vient", "venez") for word in earlier)
    return (
        relative
        and past
        and any(word.any(*HEADS, "ware", "troops", "army", "place", *MONEY) for word in clause[:index])
    )
