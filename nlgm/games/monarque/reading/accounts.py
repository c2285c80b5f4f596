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
            if "balance" in token and _opens_accounts(token, before, after, _spends(tokens[:index], clause[:place])):
                counting = True
                for word in clause[place:] if token.key == "ca fait" else ():
                    word.mood = Mood("state", token.text, weak=True)
                mute(token)
                continue
            counting = counting and not _orders_again(token, before, clause)
            if (counting and _is_counted(clause, place)) or ("count" in token and _is_arithmetic(tokens, index - 1)):
                mute(token)
                token.marks["product"] = True


def _spends(so_far: list[Token], lead: list[Token]) -> bool:
    """Whether the last of these words names a sum to spend. `lead` is what comes before it in its clause."""
    hired = so_far[-1].key == "budget" and any(word.any("assassin", "thief") for word in so_far)
    return hired or any(word.any(*_SPENDING) for word in lead)


def _orders_again(token: Token, before: Token, clause: list[Token]) -> bool:
    acts = token.among(SENSES) and before.any("i", "object", "se") and not token.any("stay", "go", "do", "have")
    acts |= bool(token.features) and token.any("get", "raise", "hire") and "i" in clause[0]
    return acts or token.any(*HEADS, *_SPENDING, "ware", "player", "place", "instead")


def _is_counted(clause: list[Token], place: int) -> bool:
    token = clause[place]
    return token.any(*MONEY, "stock") or (
        token.any("count", "troops")
        and not any(word.any("place", *HEADS, *MOTION) for word in clause[place:])
        and not any(word.features and "modal" not in word for word in clause[:place])
    )


def _market(token: Token, after: Token) -> None:
    """ "marché" is no march, and the "soit" of "soit 200 PO" no alternative."""
    if token.key == "soit" and (after.any(*MONEY, "count", "troops", "percent") or "participle" in after.features):
        mute(token)
    elif token.key == "marche" and (token.text.lower() == "marché" or (token.gap and after.marks.get("sign") == ":")):
        token.become("market")
        token.features = frozenset()


def _opens_accounts(token: Token, before: Token, after: Token, spending: bool) -> bool:
    subject = before.any("knight", "troops", "army", "who", "place") and not token.key.startswith(("ca ", "ce qui "))
    if subject:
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
    equated = "=" in (after.marks.get("sign"), token.marks.get("sign"))
    if "dash" in before and before.end == token.start and before.gap:
        return before.marks.get("sign") == ":" or at(tokens, index - 2).key == "/"  # "fortin : -500"
    added = token.marks.get("bracketed") and "+" in (before.key, after.key)
    return bool(added) or (
        equated and bool(token.marks.get("product") or before.marks.get("product") or before.any("dash", "and"))
    )
