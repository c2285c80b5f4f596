"""The MJ's tokens before they are parsed, and the short reports: events, targets, trêves and phases."""

from itertools import pairwise

from nlgm.french import fold
from nlgm.games.cent_ans import orders as o
from nlgm.games.cent_ans.position import Campaign
from nlgm.games.cent_ans.reading.chunks import AMOUNTS, fuse
from nlgm.games.cent_ans.reading.names import is_unknown_name, new_name
from nlgm.games.cent_ans.reading.reporter import PARTIES, Reporter
from nlgm.games.cent_ans.reading.voice import PLACES, Findings
from nlgm.games.cent_ans.terms import ENGLAND, FRANCE
from nlgm.grammar.frames import Frame
from nlgm.grammar.tokens import FREE, NAME, OPTIONAL, Gap, Token, at

_LIGHT = (
    *("go", "possess", "score", "begin", "end", "last", "fail", "succeed", "throw", "dice", "activation", "battle"),
    *("rank", "game", "date", "siege"),
)
_HEAVY = ("win", "lose", "beat", "gain", "lower", "fall", "destroy", "join", "appear")


def prepare(tokens: list[Token], war: Campaign, text: str) -> None:
    if any(word.any("rank", "military", "political") for word in tokens):
        _name_new_leaders(tokens, text)
    _drop_reckonings(tokens)
    _carry_units(tokens)
    if tokens[-1].key in ("aucune", "neant", "rien") and tokens[-1].marks.get("sign") == ":":
        for token in tokens[-3:]:
            token.become("unharmed")
    _sort(tokens, war)


def _sort(tokens: list[Token], war: Campaign) -> None:
    """What a word's neighbours tell of its sense."""
    for index, token in enumerate(tokens):
        before, after = at(tokens, index - 1), at(tokens, index + 1)
        token.marks["counts"] = token.any("win", "lose", "inflict") and after.any(*AMOUNTS) and not after.gap
        if token.key in ("donc", "cependant", "toutefois", "ensuite") and before.features:
            token.gap = Gap.NONE
        elif (side := war.players.get(token.value("player") or "")) and not after.gap:
            token.become("side", side)
        elif "defeat" in token and "be" not in before:
            token.become("defeat")
            token.features = frozenset()
        elif token.features and after.key == "a" and at(tokens, index + 2).any(*AMOUNTS, "number"):
            token.become("possess")
        elif token.any("phase", "target", "event") or token.key in ("car", "puisque", "parce que"):
            token.drop("cue", "to")
        elif "by" in token and before.any("lose", *AMOUNTS):
            token.drop("by")
        elif token.any("gain", "lower") and not token.features and not before.any(*AMOUNTS):
            token.drop("gain", "lower")
        elif token.any(*_LIGHT) and not token.any(*_HEAVY):
            fought = token.any("battle", "game") and any(
                w.any("win", "lose") for w in tokens[max(0, index - 2) : index]
            )
            token.weight = token.weight if fought else OPTIONAL


def _name_new_leaders(tokens: list[Token], text: str) -> None:
    for token in filter(is_unknown_name, list(tokens)):
        if token in tokens:
            start = tokens.index(token)
            end, name = new_name(tokens, start, text)
            fuse(tokens, start, end, "chief", name).marks["new"] = True


def _drop_reckonings(tokens: list[Token]) -> None:
    """Numbers that only explain another: "de 12 à 9 TP", "3 de ses 12 PF", "7 (4+3)", "perd 3 PF, il en reste 9"."""
    for index, token in enumerate(tokens):
        if not token.any("number", *AMOUNTS):
            continue
        lead, before = tokens[:index], at(tokens, index - 1)
        counted = [word for word in lead if word.any("number", *AMOUNTS)]
        former = before.key == "de" and at(tokens, index + 1).key == "a" and at(tokens, index + 2).any(*AMOUNTS)
        whole = "ses" in before.key and at(tokens, index - 2).key in ("de", "sur") and "number" in at(tokens, index - 3)
        detail = token.marks.get("bracketed") and any(w.any("superiority", "op") for w in lead) and "number" in token
        left = any("remain" in word for word in lead[-2:]) and any("lose" in word for word in lead)
        if whole:
            tokens[index - 3].become(next(iter(token.senses)), tokens[index - 3].value("number"))
        if former and at(tokens, index - 2).features:
            tokens[index - 2].become("possess")
        if former or whole or (counted and (detail or left)):
            token.become("balance", weight=FREE)


def _carry_units(tokens: list[Token]) -> None:
    """A bare number counts what the last amount did: "la France perd 3 PF, l'Angleterre 2", "n'en perd qu'un"."""
    unit = None
    for index, token in enumerate(tokens):
        unit = next((kind for kind in ("sp", "tp", "dp", "op") if kind in token), "sp" if "knights" in token else unit)
        if "number" in token and unit:
            token.become(unit, token.value("number"))
        elif "one" in token and at(tokens, index + 1).gap and any(word.any("lose", "gain") for word in tokens[:index]):
            token.become(unit or "sp", 1, weight=NAME)


def fit(frame: Frame) -> int | None:
    """A report with no subject loses to one that runs on from the words before it."""
    parties = frame.all("side", "chief")
    if frame.negated and any(token.gap for token in frame.tokens[1:]):
        return None
    if frame.kind == "facts":
        sides, chiefs = frame.all("side"), frame.all("chief")
        dangling = any(
            verb.kind in ("lose", "gain")
            and after.token.gap == Gap.PAUSE
            and after.token.marks.get("sign") not in (":", "=")
            for verb, after in pairwise(frame.parts)
            if verb.token.start < frame.all(*AMOUNTS, "number")[0].token.start
        )
        if dangling or len(chiefs) > 1 or len({part.value for part in sides}) > 1:
            return None
        return 3 * (not parties) + 3 * (not frame.has(*AMOUNTS, "account", "levy"))
    if frame.kind == "outcome":
        idle = frame.has("draw") and frame.has("fall", "seize", "resist")
        if idle or any(token.marks.get("counts") for token in frame.tokens):
            return None
        return 3 * (not frame.has(*PARTIES, *PLACES, "battle", "siege")) + 3 * (len(parties) > 2)
    if frame.kind == "fate":
        return 3 * (not frame.has("chief"))
    return 3 + frame.has("chief") if frame.kind == "event" else 0


def event(reader: Reporter, frame: Frame) -> Findings:
    names, numbers = set(frame.values("happening")), frame.values("number")
    awaited = reader.due.stage == "event" or any(isinstance(order, o.RandomEvent) for _, order in reader.said)
    if not frame.has("event") and not awaited and (not names or reader.unknown_words(frame)):
        return []
    if len(names) > 1 or len(numbers) > 1:
        return [reader.ask(frame, "which_event", "quel est l'événement ?")]
    words = fold(reader.post.text[slice(*frame.span)])
    inner = next(
        (side for word, side in ((" francais ", FRANCE), (" anglais ", ENGLAND)) if word in words and names), None
    )
    name = next(iter(names), None)
    leader = frame.value("chief") if name in ("great_leader", "leader_dies") else None
    order = o.RandomEvent(number=next(iter(numbers), None), name=name, side=frame.value("side") or inner, leader=leader)
    titled = any(
        word.marks.get("sign") in (":", "«", '"')
        for word in reader.sentence_of(frame).tokens
        if word.start >= frame.span[1]
    )
    restricted = not frame.has("event") and any("ne" in word for word in reader.clause(frame)) and bool(names)
    if restricted or (frame.has("chief") and leader is None):
        return [reader.not_understood(frame.tokens, [order])]
    return reader.say(frame, order) if names or numbers or frame.has("noeffect") or (titled and awaited) else []


def rolled(reader: Reporter, frame: Frame) -> Findings:
    """While an event is awaited, one number drawn is its number in the table."""
    numbers = frame.values("number")
    if reader.due.stage == "event" and len(numbers) == 1:
        return reader.say(frame, o.RandomEvent(number=numbers[0]))
    return reader.rolled(frame, None)


def target(reader: Reporter, frame: Frame) -> Findings:
    return reader.say(frame, o.Target(leader=(frame.values("chief") or [None])[-1]))


def truce(reader: Reporter, frame: Frame) -> Findings:
    verbs = [word for word in reader.clause(frame) if word.features and not word.any("be", "have")]
    if len(frame.parts) == 1 and (verbs or reader.unknown_words(frame)):
        return [reader.ask(frame, "which_truce", "une trêve commence-t-elle ?", [o.Truce(on=not reader.war.truce)])]
    return reader.say(frame, o.Truce(on=not frame.has("end")))


def phase(reader: Reporter, frame: Frame) -> Findings:
    named, now = frame.value("phase"), reader.war.phase
    if len(frame.parts) == 1 and (reader.unknown_words(frame) or any("be" in word for word in reader.clause(frame))):
        return []
    if named == "next" or (frame.has("end") and named == now):
        return reader.say(frame, o.NextPhase())
    if named == now or frame.has("end"):
        return reader.chatter(frame, "recalled", "rappelle où en est le tour : rien ne change.")
    return reader.say(frame, o.NextPhase(phase=named))


def reform(reader: Reporter, frame: Frame) -> Findings:
    return [] if reader.unknown_words(frame) or reader.war.centralised else reader.say(frame, o.Centralise())
