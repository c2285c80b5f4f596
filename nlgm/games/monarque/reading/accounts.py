"""Sums that a player only counts aloud: a balance, a total, a piece of arithmetic."""

from nlgm.games.monarque.reading.classes import HEADS, MONEY, MOTION, SENSES, mute
from nlgm.grammar.tokens import Gap, Mood, Token, at, runs

_SPENDING = ("buy", "sell", "give", "swap", "send", "pay")


def set_accounts_aside(tokens: list[Token]) -> None:
    """After "il me reste" or "total", sums are accounts, until something is ordered again."""
    counting, index = False, 0
    for clause in runs(tokens, Gap.PAUSE):
        for place, token in enumerate(clause):
            before, after = at(tokens, index - 1), at(tokens, index + 1)
            index += 1
            _market(token, after)
            spending = any(word.any(*_SPENDING) for word in clause[:place])
            spending |= token.key == "budget" and any(word.any("assassin", "thief") for word in tokens[:index])
            if _opens_accounts(token, before, after, spending=spending):
                counting = True
                for word in clause[place:] if token.key == "ca fait" else ():
                    word.mood = Mood("state", token.text, weak=True)
                mute(token)
                continue
            acts = token.any(*SENSES) and before.any("i", "object", "se") and not token.any("stay", "go", "do", "have")
            acts |= bool(token.features) and token.any("get", "raise", "hire") and "i" in at(clause, 0)
            counting &= not (acts or token.any(*HEADS, *_SPENDING, "ware", "player", "place", "instead"))
            idle = not any(word.any("place", *HEADS, *MOTION) for word in clause[place:])
            counted = token.any(*MONEY, "stock") or (
                token.any("count", "troops")
                and idle
                and not any(word.features and "modal" not in word for word in clause[:place])
            )
            if (counting and counted) or _is_arithmetic(tokens, index - 1):
                mute(token)
                token.marks["product"] = True


def _market(token: Token, after: Token) -> None:
    """ "marché" is no march, and the "soit" of "soit 200 PO" no alternative."""
    if token.key == "soit" and (after.any(*MONEY, "count", "troops", "percent") or "participle" in after.features):
        mute(token)
    elif token.key == "marche" and (token.text.lower() == "marché" or (token.gap and after.marks.get("sign") == ":")):
        token.become("market")
        token.features = frozenset()


def _opens_accounts(token: Token, before: Token, after: Token, *, spending: bool) -> bool:
    subject = before.any("knight", "troops", "army", "who", "place") and not token.key.startswith(("ca ", "ce qui "))
    if "balance" not in token or subject:
        return False
    if "purse" in token and (spending or "one" in before):
        return False  # "je lui envoie un coffre de 750 PO"
    if token.key == "solde" and not before.any("i", "object"):
        return True
    if token.any("stay", "sell"):
        return after.any(*MONEY, "count") or after.marks.get("sign") == ":" or before.key in ("me", "nous")
    return True


def _is_arithmetic(tokens: list[Token], index: int) -> bool:
    token, before, after = tokens[index], at(tokens, index - 1), at(tokens, index + 1)
    equated = "count" in token and "=" in (after.marks.get("sign"), token.marks.get("sign"))
    if "count" in token and "dash" in before and before.end == token.start and before.gap:
        return before.marks.get("sign") == ":" or at(tokens, index - 2).key == "/"  # "fortin : -500"
    added = "count" in token and token.marks.get("bracketed") and "+" in (before.key, after.key)
    return bool(added) or (
        equated and bool(token.marks.get("product") or before.marks.get("product") or before.any("dash", "and"))
    )
