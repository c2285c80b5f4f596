"""What a player's words about the dice and the course of the turn mean."""

from nlgm.games.cent_ans import orders as o
from nlgm.games.cent_ans.reading.player import Player
from nlgm.games.cent_ans.reading.voice import Findings
from nlgm.games.cent_ans.rules.waiting import ROLLS
from nlgm.grammar.frames import Frame
from nlgm.resolver.findings import Withdrawal

_IDLE = (
    "adverb",
    "now",
    "for",
    "also",
    "plain",
    "article",
    "mine",
    "reset",
    "tag",
    "please",
    "phase",
    "unit",
    "activation",
)
_CANCELLED = {
    "attack": "attack",
    "go": "move",
    "evade": "evade",
    "intercept": "intercept",
    "activation": "activate",
    "escape": "escape",
}


def roll(reader: Player, frame: Frame) -> Findings:
    stage = reader.due.stage
    if any(reader.sentence_of(other) is reader.sentence_of(frame) for other in reader.neighbours(frame, "rolled")):
        return reader.chatter(frame, "reported_roll", "annonce les dés qui suivent.")
    if not frame.has("activation") and stage != "roll":
        rolling = reader.said or stage in ROLLS
        return reader.chatter(frame, "automatic_roll", "ne demande rien : ce jet suit l'ordre.") if rolling else []
    bare = not frame.has("throw") or len(frame.parts) == 1
    if bare and (reader.unknown_words(frame) or any("be" in word for word in reader.clause(frame))):
        return []
    return reader.say(frame, o.RollActivation()) if stage == "roll" or not bare or frame.has("dice") else []


def rolled(reader: Player, frame: Frame) -> Findings:
    """Bare numbers are dice only while a roll is awaited."""
    awaited, plain = reader.due.stage in ("roll", *ROLLS), not reader.unknown_words(frame)
    named = frame.has("dice") or any(word.any("colour", "dice", "double") for word in reader.sentence_of(frame).tokens)
    told = named or (frame.has("score") and (awaited or plain))
    return reader.rolled(frame, reader.side) if told or (awaited and plain) else []


def pass_(reader: Player, frame: Frame) -> Findings:
    """ "Je passe" counts only when nothing in its clause gives the verb another sense."""
    lead = reader.lead(frame)
    personal = frame.has("done") or any("i" in word for word in lead)
    speaks = personal or not lead or any(word.value("side") == reader.side for word in lead)
    other = [word for word in reader.clause(frame) if word.start >= frame.span[1] and not word.any(*_IDLE)]
    if "main" in frame.tokens[0].key:
        other = [word for word in other if not word.any("to", "side", "player", "thee", "enemy")]
    if not speaks or other or (reader.unknown_words(frame) and not personal):
        return []
    return reader.say(frame, o.Pass())


def cancel(reader: Player, frame: Frame) -> Findings:
    """An order of this step is taken back; those that the position keeps take an order to cancel."""
    keys = {word.key for word in reader.clause(frame)}
    if len(frame.parts) == 1 and reader.unknown_words(frame) and keys.isdisjoint(("ordre", "ordres")):
        return []
    wanted = {_CANCELLED[part.kind] for part in frame.all(*_CANCELLED)}
    everything = not keys.isdisjoint(("tout", "tous", "ordres"))
    if len(frame.parts) == 1 and any(isinstance(order, o.Cancel) for _, order in reader.said[-1:]):
        return reader.chatter(frame, "repeated", "redit un ordre déjà lu.")
    gone = [order for order in reader.earlier if not wanted or order.type in wanted]
    if gone and not frame.has("orders"):
        return [Withdrawal.of(frame.span, gone if everything else gone[-1:])]
    if frame.has("orders") or everything or (wanted and reader.war.realm(reader.side).plans):
        return reader.say(frame, o.Cancel())
    return [reader.ask(frame, "already_played", "cet ordre a déjà été joué. Que faut-il annuler ?")] if wanted else []


def resign(reader: Player, frame: Frame) -> Findings:
    """Only words that name the game give it up: "j'abandonne" may be said of a turn or a siege."""
    key = frame.tokens[0].key
    if "partie" in key or "forfait" in key:
        return reader.say(frame, o.Resign())
    if not any("i" in word for word in reader.lead(frame)) or reader.unknown_words(frame):
        return []
    return [reader.ask(frame, "resigning", "est-ce un abandon de la partie ?", [o.Resign()])]
