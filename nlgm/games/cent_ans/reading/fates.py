"""What the MJ's words about the coming, the going and the company of leaders mean."""

from nlgm.games.cent_ans import orders as o
from nlgm.games.cent_ans.reading.reporter import Reporter
from nlgm.games.cent_ans.reading.voice import Findings
from nlgm.games.cent_ans.terms import Status
from nlgm.grammar.frames import Frame, Part

_FATES: dict[str, Status] = {
    "capture": "captured",
    "destroy": "dead",
    "free": "arriving",
    "appear": "arriving",
    "reserve": "active",
    "unborn": "waiting",
}


def fate(reader: Reporter, frame: Frame) -> Findings:
    verb = frame.all(*_FATES, "join", "merge", "disband")[0]
    cut = frame.parts.index(frame.first("join", "merge") or verb)
    before, after = ([p for p in parts if p.kind == "chief"] for parts in (frame.parts[:cut], frame.parts[cut:]))
    if frame.has("join", "merge"):
        return _joins(reader, frame, before, after)
    active = verb.kind in ("capture", "destroy", "free") and after and not reader.is_passive(frame, verb)
    active = active and not verb.token.key.startswith(("tomb", "meur", "peri", "succomb"))
    victims = after if active or not before else before
    if not victims:
        chief = reader.subject(frame).chief if verb.token.features and not reader.unknown_words(frame) else None
        return _befalls(reader, frame, verb, chief, army=False) if chief else []
    return [
        found
        for part in victims
        for found in _befalls(reader, frame, verb, part.value, army=bool(part.token.marks.get("army")))
    ]


def _befalls(reader: Reporter, frame: Frame, verb: Part, chief: str, *, army: bool) -> Findings:
    if verb.kind == "disband" or (army and verb.kind == "destroy"):
        return reader.say(frame, o.Disband(force=reader.key(chief)))
    side = frame.value("side") if frame.has("rank") else None
    if frame.has("year") and verb.kind == "appear":
        return reader.say(frame, o.SetLeader(leader=chief, side=side, entry=frame.value("year")))
    if verb.kind in ("appear", "free") and (province := reader.where(frame)):
        return reader.say(frame, o.SetForce(force=chief, side=side, province=province))
    return reader.say(frame, o.SetLeader(leader=chief, side=side, status=_FATES[verb.kind]))


def _joins(reader: Reporter, frame: Frame, before: list[Part], after: list[Part]) -> Findings:
    if not after and len(before) == 2 and frame.has("merge"):
        before, after = before[:1], before[1:]
    movers = [part.value for part in before] or [reader.subject(Frame(frame.kind, ())).chief]
    if not after or None in movers:
        return [reader.ask(frame, "incomplete", "qui rejoint quelle armée ?")] if before or after else []
    host, whole = reader.key(after[0].value), frame.has("merge") or any(part.token.marks.get("army") for part in before)
    side = frame.value("side") if frame.has("rank") else None
    orders = [
        o.Merge(force=reader.key(name), into=host) if whole else o.SetLeader(leader=name, side=side, force=host)
        for name in filter(None, movers)
    ]
    return reader.say(frame, *orders)
