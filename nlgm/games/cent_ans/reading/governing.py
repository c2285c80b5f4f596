"""What a player's words about the crown, the dice and the turn mean."""

from nlgm.games.cent_ans import orders as o
from nlgm.games.cent_ans.reading.player import Player
from nlgm.games.cent_ans.reading.voice import PLACES, Findings
from nlgm.games.cent_ans.rules import crown
from nlgm.games.cent_ans.rules.waiting import ROLLS
from nlgm.games.cent_ans.terms import ROYAL_COST
from nlgm.grammar.frames import Frame
from nlgm.grammar.tokens import Token

_PAID = ("escape", "royal")


def _neighbours(reader: Player, frame: Frame, *kinds: str) -> list[Frame]:
    """The frames of these kinds that come just before or just after this one."""
    frames = [piece[0] for piece in reader.pieces if isinstance(piece, list)]
    index = next((index for index, other in enumerate(frames) if other.span == frame.span), 0)
    return [
        other for other in frames[max(0, index - 1) : index + 2] if other.kind in kinds and other.span != frame.span
    ]


def _sums(reader: Player, frame: Frame) -> list[int]:
    """The TP that the frame names, or that a sentence next to it does: "Évasion de Jean II. Je mets 4 TP." """
    paid = [other for other in _neighbours(reader, frame, "payment") if not other.negated]
    return frame.values("tp", "number") or [other.value("tp") for other in paid]


def payment(reader: Player, frame: Frame) -> Findings:
    if isinstance(reader.replacing, o.Escape):
        return reader.say(frame, reader.replacing.model_copy(update={"tp": frame.value("tp")}))
    if any(not other.has("tp") for other in _neighbours(reader, frame, *_PAID)):
        return reader.chatter(frame, "cost", "donne le prix de l'ordre voisin.")
    if not any(word.any("pay", "assign", "for") for word in reader.clause(frame)):
        return reader.chatter(frame, "balance", "rappelle un compte : ce n'est pas un ordre.")
    chief = frame.value("own")
    choices = [o.Escape(leader=chief, tp=frame.value("tp")), o.RoyalArmy(force=reader.key(chief))] if chief else []
    question = "que paie cette somme ? Le MJ annonce les dépenses du jeu de base."
    return [reader.ask(frame, "which_expense", question, list(filter(reader.legal, choices)))]


def royal(reader: Player, frame: Frame) -> Findings:
    named = [reader.key(chief) for chief in frame.values("own", "foe")]
    deed = frame.has("tp", "appoint") or any(word.any("pay", "accept", "assign") for word in reader.clause(frame))
    if (not deed and (not named or reader.war.phase != "income")) or named[:1] == [reader.war.royal_army(reader.side)]:
        return []
    orders = [
        o.RoyalArmy(force=name) for name in dict.fromkeys(named) or crown.royal_candidates(reader.war, reader.side)
    ]
    if any(tp != ROYAL_COST for tp in _sums(reader, frame)):
        return [
            reader.ask(frame, "wrong_price", f"une armée royale coûte {ROYAL_COST} TP. Faut-il la désigner ?", orders)
        ]
    if len(orders) != 1 or (not named and reader.stray_name(frame)):
        return [reader.ask(frame, "which_force", "quelle armée devient l'armée royale ?", orders)]
    return reader.say(frame, *orders)


def recruits(reader: Player, frame: Frame) -> Findings:
    crowned = any(isinstance(order, o.RoyalArmy) for _, order in reader.said)
    if not frame.has("royal", "own") and not crowned and not frame.has("assign", "join", "go"):
        return []
    if not frame.has("levy", "assign", "join", "go") and not any("to" in word for word in reader.clause(frame)):
        return reader.chatter(frame, "strength", "rappelle un effectif : ce n'est pas un ordre.")
    knights = frame.value("knights")
    part = any(part.token.marks.get("part") for part in frame.parts)
    sp = frame.value("sp", "number")
    order = o.AssignRecruits(sp=(sp or 0) + (knights or 0) * (not part) or sp, knights=knights)
    host = reader.named(frame) or ([] if frame.has("royal") else [reader.implied(frame)])
    if host and host != [reader.war.royal_army(reader.side)]:
        question = (
            "seule l'armée royale reçoit ainsi les recrues ; les autres sont placées par le MJ. Que faut-il jouer ?"
        )
        return [reader.ask(frame, "not_royal", question, [order] * reader.legal(order))]
    chivalry = knights is None and any(word.value("unit") == "knights" for word in reader.clause(frame))
    if frame.has("share") or chivalry or len(frame.all("sp", "number")) > 1:
        return [reader.ask(frame, "vague_amount", "combien de PF rejoignent l'armée royale ?")]
    return reader.say(frame, order)


def escape(reader: Player, frame: Frame) -> Findings:
    captives = reader.war.leaders_of(reader.side, "captured")
    named, sums = list(dict.fromkeys(frame.values("own", "foe"))), _sums(reader, frame)
    if not named and (not captives or (frame.has(*PLACES) and not sums)):
        return []
    if not named and not sums and not any(word.any("i", "accept") for word in reader.clause(frame)):
        return []
    orders = [o.Escape(leader=leader, tp=tp) for leader in named or captives for tp in sums or [0]]
    vague = not sums and any(
        word.any("pay", "share") or word.value("unit") == "tp"
        for word in reader.sentence_of(frame).tokens
        if not word.negated
    )
    if vague and not any(word.any("without", "not") for word in reader.sentence_of(frame).tokens):
        return [reader.ask(frame, "vague_amount", "combien de TP sont dépensés ?")]
    if len(orders) > 1 or (not named and reader.stray_name(frame)):
        return [reader.ask(frame, "which_escape", "qui s'évade, et pour combien de TP ?", orders)]
    return reader.say(frame, *orders)


def centralise(reader: Player, frame: Frame) -> Findings:
    deed = (
        len(frame.parts) > 1 or frame.parts[0].token.features or any(w.any("i", "accept") for w in reader.clause(frame))
    )
    if deed or not reader.unknown_words(frame):
        return reader.say(frame, o.Centralise())
    return [reader.not_understood(frame.tokens, [o.Centralise()])] if reader.legal(o.Centralise()) else []


def roll(reader: Player, frame: Frame) -> Findings:
    if any(reader.sentence_of(other) is reader.sentence_of(frame) for other in _neighbours(reader, frame, "rolled")):
        return reader.chatter(frame, "reported_roll", "annonce les dés qui suivent.")
    if not frame.has("activation") and reader.due.stage != "roll":
        rolling = reader.said or reader.due.stage in ROLLS
        return (
            reader.chatter(frame, "automatic_roll", "ne demande rien de plus : ce jet suit l'ordre.") if rolling else []
        )
    bare = not frame.has("throw") or len(frame.parts) == 1
    if bare and (reader.unknown_words(frame) or any("be" in word for word in reader.clause(frame))):
        return []
    return reader.say(frame, o.RollActivation()) if reader.due.stage == "roll" or not bare or frame.has("dice") else []


def rolled(reader: Player, frame: Frame) -> Findings:
    awaited = reader.due.stage in ("roll", *ROLLS)
    words = reader.sentence_of(frame).tokens
    told = frame.has("score", "dice") or any(word.any("colour", "dice", "double") for word in words)
    if not told and not (awaited and not reader.unknown_words(frame)):
        return []
    if not awaited and reader.unknown_words(frame) and not frame.has("dice"):
        return []
    return reader.rolled(frame, reader.side)


def _after(reader: Player, frame: Frame) -> list[Token]:
    return [word for word in reader.clause(frame) if word.start >= frame.span[1]]


def pass_(reader: Player, frame: Frame) -> Findings:
    """ "Je passe" counts only when nothing in its clause gives the verb another sense."""
    lead = reader.lead(frame)
    speaks = frame.has("done") or not lead or any("i" in word or word.value("side") == reader.side for word in lead)
    other = [
        word
        for word in _after(reader, frame)
        if not word.any(
            "adverb",
            "now",
            "for",
            "also",
            "plain",
            "article",
            "reset",
            "tag",
            "phase",
            "unit",
            "activation",
            "mine",
            "please",
        )
    ]
    if not speaks or other or (reader.unknown_words(frame) and not any("i" in word for word in lead)):
        return []
    return reader.say(frame, o.Pass())


def cancel(reader: Player, frame: Frame) -> Findings:
    """An order of this step is taken back; one that the position keeps takes an order to cancel."""
    if (
        reader.unknown_words(frame)
        and len(frame.parts) == 1
        and not any(w.key.startswith("ordre") for w in reader.clause(frame))
    ):
        return []
    kinds = {"go": "move", "activation": "activate"}
    wanted = {kinds.get(part.kind, part.kind) for part in frame.parts} & {
        "attack",
        "move",
        "evade",
        "intercept",
        "activate",
        "escape",
    }
    everything = any(word.key in ("tout", "tous", "ordres") for word in reader.clause(frame))
    gone = [order for order in reader.earlier if not wanted or order.type in wanted]
    if gone and not frame.has("orders"):
        return [reader.take_back(frame, *(gone if everything else gone[-1:]))]
    return reader.say(frame, o.Cancel()) if frame.has("orders") or wanted or everything else []
