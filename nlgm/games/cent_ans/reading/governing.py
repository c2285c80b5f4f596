"""What a player's words about the crown mean: the armée royale, recruits, escapes and reform."""

from itertools import pairwise

from nlgm.games.cent_ans import orders as o
from nlgm.games.cent_ans.reading.player import Player
from nlgm.games.cent_ans.reading.voice import PLACES, Findings
from nlgm.games.cent_ans.rules import crown
from nlgm.games.cent_ans.terms import ROYAL_COST
from nlgm.grammar.frames import Frame
from nlgm.grammar.tokens import Token


def _sums(reader: Player, frame: Frame) -> list[int]:
    """The TP that the frame names, or that the words next to it do: "Évasion de Jean II. Je mets 4 TP." """
    paid = [other for other in reader.neighbours(frame, "payment") if not other.negated]
    return frame.values("tp", "number") or [other.value("tp") for other in paid]


def payment(reader: Player, frame: Frame) -> Findings:
    if isinstance(reader.replacing, o.Escape):
        return reader.say(frame, reader.replacing.model_copy(update={"tp": frame.value("tp")}))
    if any(not other.has("tp") for other in reader.neighbours(frame, "escape", "royal")):
        return reader.chatter(frame, "cost", "donne le prix de l'ordre voisin.")
    if not any(word.any("pay", "assign", "for") for word in reader.clause(frame)):
        return reader.chatter(frame, "balance", "rappelle un compte : ce n'est pas un ordre.")
    chief = frame.value("own")
    choices = [o.Escape(leader=chief, tp=frame.value("tp")), o.RoyalArmy(force=reader.key(chief))] if chief else []
    question = "que paie cette somme ? Le MJ annonce les dépenses du jeu de base."
    return [reader.ask(frame, "which_expense", question, list(filter(reader.legal, choices)))]


def royal(reader: Player, frame: Frame) -> Findings:
    war, named = reader.war, [reader.key(chief) for chief in frame.values("own", "foe")]
    deed = frame.has("tp", "appoint") or any(word.any("pay", "accept", "assign") for word in reader.clause(frame))
    if (not deed and (not named or war.phase != "income")) or named[:1] == [war.royal_army(reader.side)]:
        return []
    orders = [o.RoyalArmy(force=name) for name in dict.fromkeys(named) or crown.royal_candidates(war, reader.side)]
    if any(tp != ROYAL_COST for tp in _sums(reader, frame)):
        question = f"une armée royale coûte {ROYAL_COST} TP. Faut-il la désigner ?"
        return [reader.ask(frame, "wrong_price", question, orders)]
    if not deed and (reader.unknown_words(frame) or any(word.key == "trop" for word in reader.clause(frame))):
        return [reader.ask(frame, "remark", "est-ce un ordre, ou une simple remarque ?", orders)]
    if len(orders) != 1 or (not named and reader.stray_name(frame)):
        return [reader.ask(frame, "which_force", "quelle armée devient l'armée royale ?", orders)]
    return reader.say(frame, *orders)


def recruits(reader: Player, frame: Frame) -> Findings:
    words, moved = reader.clause(frame), frame.has("assign", "join", "go")
    if not (moved or frame.has("royal", "own") or any(isinstance(order, o.RoyalArmy) for _, order in reader.said)):
        return []
    if not (moved or frame.has("levy") or any("to" in word for word in words)):
        return reader.chatter(frame, "strength", "rappelle un effectif : ce n'est pas un ordre.")
    knights, sp = frame.value("knights"), frame.value("sp", "number")
    among = any(token.marks.get("part") for token in frame.tokens)
    order = o.AssignRecruits(sp=sp if among or knights is None else (sp or 0) + knights, knights=knights)
    host = reader.named(frame) or ([] if frame.has("royal") else [reader.implied(frame) or ""])
    if host and host != [reader.war.royal_army(reader.side)]:
        question = "seule l'armée royale reçoit ainsi les recrues, et le MJ place les autres. Que faut-il jouer ?"
        return [reader.ask(frame, "not_royal", question, [order] * reader.legal(order))]
    chivalry = (knights is None and any(word.value("unit") == "knights" for word in words)) or (
        order.sp is None and any("foot" in word for word in words)
    )
    excepted = any("except" in word for word in reader.sentence_of(frame).tokens)
    if frame.has("share") or chivalry or excepted or len(frame.all("sp", "number")) > 1:
        return [reader.ask(frame, "vague_amount", "combien de PF rejoignent l'armée royale ?")]
    return reader.say(frame, order)


def _speaks_of_money(words: list[Token]) -> bool:
    """ "quelques TP" and "je paie ce qu'il faut", but not "sans rien payer" or "aucun TP"."""
    money = [
        index
        for index, word in enumerate(words)
        if word.any("pay", "money", "tp", "number") or word.value("unit") == "tp" or "change" in word.marks
    ]
    free = (
        any(one.any("without", "not") or other.key == "rien" for one, other in pairwise(words[: money[-1] + 2]))
        if money
        else False
    )
    return bool(money) and not free


def escape(reader: Player, frame: Frame) -> Findings:
    captives = reader.war.leaders_of(reader.side, "captured")
    named, sums = list(dict.fromkeys(frame.values("own", "foe"))), _sums(reader, frame)
    meant = sums or (not frame.has(*PLACES) and any(word.any("i", "accept") for word in reader.clause(frame)))
    if not named and not (captives and meant):
        return []
    if not sums and any(_speaks_of_money(sentence.tokens) for sentence in reader.passage.sentences):
        return [reader.ask(frame, "vague_amount", "combien de TP sont dépensés ?")]
    orders = [o.Escape(leader=leader, tp=tp) for leader in named or captives for tp in sums or [0]]
    if len(orders) > 1 or (not named and reader.stray_name(frame)):
        return [reader.ask(frame, "which_escape", "qui s'évade, et pour combien de TP ?", orders)]
    return reader.say(frame, *orders)


def centralise(reader: Player, frame: Frame) -> Findings:
    deed = len(frame.parts) > 1 or frame.tokens[0].features or any(w.any("i", "accept") for w in reader.clause(frame))
    if deed or not reader.unknown_words(frame):
        return reader.say(frame, o.Centralise())
    return [reader.not_understood(frame.tokens, [o.Centralise()])] if reader.legal(o.Centralise()) else []
