"""What the MJ's words about a fight mean, and how a result told in several breaths becomes one."""

import re
from dataclasses import replace

from nlgm.french import quoted
from nlgm.games.cent_ans import orders as o
from nlgm.games.cent_ans.reading.reporter import PARTIES, Party, Reporter
from nlgm.games.cent_ans.reading.voice import PLACES, Findings
from nlgm.games.cent_ans.rules import battles
from nlgm.games.cent_ans.terms import ENGLAND, FRANCE, SIDES, Side, enemy
from nlgm.grammar.frames import Frame
from nlgm.resolver.findings import Doubt, Finding, Proposal, Withdrawal
from nlgm.resolver.verdicts import Note

_LOSSES = Note("losses", "Ces pertes font partie du résultat.")
"""Marks a `BattleResult` that holds only losses, until it is gathered into the post's result."""
_ABOUT_LOSSES = re.compile(r"(?i)\d|chevali|\bpf\b|perte")
_SIEGE_VERDICTS = ("fall", "seize", "resist", "fail", "succeed", "last")


def outcome(reader: Reporter, frame: Frame) -> Findings:
    if len(frame.parts) == 1 and frame.has("win", "lose", "beat") and _has_another_sense(reader, frame):
        return [reader.not_understood(frame.tokens)] if reader.war.encounter and not frame.mood else []
    return _result(reader, frame)


def _result(reader: Reporter, frame: Frame) -> Findings:
    siege = frame.has("siege") or (frame.has(*_SIEGE_VERDICTS) and any(map(reader.is_fortress, frame.values(*PLACES))))
    loser: Side | None = None
    if _has_another_object(reader, frame):
        return []
    if frame.has("win", "lose", "defeat", "beat") and not frame.has("draw"):
        if (loser := _loser(reader, frame)) is None:
            return (
                [reader.ask(frame, "whose_defeat", "quel camp est vaincu ?")] if frame.has(*PARTIES, "battle") else []
            )
    elif frame.has(*_SIEGE_VERDICTS) and siege:
        if (besieger := _besieger(reader, frame)) is None:
            return [reader.ask(frame, "whose_defeat", "quel camp mène ce siège ?")]
        loser = enemy(besieger) if frame.has("fall", "seize", "succeed") else besieger if frame.has("fail") else None
    elif not frame.has("draw") or (
        not frame.has("battle", "siege") and (reader.unknown_words(frame) or not reader.war_at_first.encounter)
    ):
        return []
    if len(frame.all("side", "chief")) > 1 and reader.unknown_words(frame) and not frame.has("beat", "inflict"):
        choices = [o.BattleResult(loser=side) for side in SIDES]
        if frame.parts[0].kind in PARTIES and not any(token.features for token in frame.tokens):
            return [reader.not_understood(frame.tokens, choices)]
    if frame.has("game") and loser:
        return reader.say(frame, o.Victory(side=enemy(loser)))
    if loser and not reader.war_at_first.encounter and any("game" in w for w in reader.sentence_of(frame).tokens):
        either = (o.Victory(side=enemy(loser)), o.BattleResult(loser=loser))
        return [reader.ask(frame, "which_victory", "s'agit-il d'un combat, ou de la partie ?", either)]
    chiefs = frame.values("chief", "by_chief", "against_chief")
    force = reader.war_at_first.force_of(chiefs[0]) or chiefs[0] if chiefs else None
    province = reader.where(frame)
    if any(part.token.marks.get("new") for part in frame.all(*PLACES)) and reader.war_at_first.encounter:
        province = None
    return reader.say(frame, o.BattleResult(loser=loser, province=province, force=force, siege=siege))


def _has_another_object(reader: Reporter, frame: Frame) -> bool:
    """ "Il perd plusieurs PF" and "il gagne du terrain" decide no battle."""
    verbs = [part.token for part in frame.all("win", "lose")]
    if not verbs or frame.has("battle", "game", "siege", "defeat", "beat", "draw"):
        return False
    if not all(verb.features for verb in verbs):
        return frame.has("lose")
    words = [word for word in reader.clause(frame) if word.start >= verbs[-1].end]
    return any("unit" in word or "army" in word for word in words) or any(
        word.any("article", "mine", "share") for word in words[:1]
    )


def _has_another_sense(reader: Reporter, frame: Frame) -> bool:
    """A verb alone takes its side from the report before only in a bare clause: not "je vous laisse deviner"."""
    personal = any(word.any("i", "you") for word in reader.clause(frame))
    return bool(frame.tokens[0].features) and (personal or bool(reader.unknown_words(frame)))


def _loser(reader: Reporter, frame: Frame) -> Side | None:
    verb = frame.first("inflict", "beat") or frame.all("win", "lose", "defeat")[-1]
    named = frame.all("side", "chief")
    subjects = [part for part in named if part.token.start < verb.token.start and verb.token.features]
    party = next(map(reader.party, [*subjects[-1:], *named]), None)
    other = next((reader.party(part) for part in frame.all(*PARTIES)), None)
    side = party.side if party else enemy(other.side) if other and other.side else None
    if side is None and verb.token.features:
        side = reader.subject(frame).side
    if side is None:
        return None
    lost = verb.kind in ("lose", "defeat") or (verb.kind == "beat" and reader.is_passive(frame, verb))
    return side if lost else enemy(side)


def _besieger(reader: Reporter, frame: Frame) -> Side | None:
    war = reader.war_at_first
    if war.encounter and war.encounter.fortress:
        return war.forces[war.encounter.mover].side
    held = next((war.fortresses[name].side for name in frame.values(*PLACES) if name in war.fortresses), None)
    if held:
        return enemy(held)
    return reader.subject(frame).side if frame.has("seize") else None


def _victim(reader: Reporter, frame: Frame, party: Party) -> Party:
    """Who bears losses: not the one who deals them; with nobody named, France for knights, or else the loser."""
    amount, verb = frame.all("sp", "knights")[0], frame.first("destroy")
    if verb and verb.token.start < amount.token.start and not reader.is_passive(frame, verb) and verb.token.features:
        after = [part for part in frame.all("side", "chief") if part.token.start > amount.token.start]
        if after:
            return reader.party(after[0])
        return Party(FRANCE if frame.has("knights") else enemy(party.side) if party.side else None)
    if frame.has("side", "chief") or any("both" in word for word in reader.clause(frame)):
        return party
    if frame.tokens[0].features and reader.frames and reader.frames[-1].has(*PARTIES):
        return party
    result = next((order for _, order in reversed(reader.said) if isinstance(order, o.BattleResult)), None)
    return Party(FRANCE if frame.has("knights") else result.loser if result else party.side)


def losses(reader: Reporter, frame: Frame, party: Party, sp: int, knights: int) -> Findings:
    """They belong to the post's result if it has one, and otherwise fall on a force."""
    party = _victim(reader, frame, party)
    if tells_a_result(reader):
        if party.side is None:
            return [reader.ask(frame, "whose_losses", "quel camp subit ces pertes ?")]
        french = {"french_losses": sp if frame.has("sp") else 0, "knights_lost": knights}
        fields = french if party.side == FRANCE else {"english_losses": sp}
        return [Proposal(frame.span, o.BattleResult.model_validate({"loser": None, **fields}), (_LOSSES,))]
    force = fighter(reader, frame, party)
    if force is None:
        return [reader.ask(frame, "which_force", "quelle armée subit ces pertes ?")]
    return reader.say(frame, o.Troops(force=force, sp=-sp, knights=-knights))


def tells_a_result(reader: Reporter) -> bool:
    if reader.tells_result is None:
        frames = [piece[0] for piece in reader.pieces if isinstance(piece, list) and piece[0].kind == "outcome"]
        reader.tells_result = any(
            outcome(reader, frame) or (frame.has("win") and not _has_another_object(reader, frame))
            for frame in frames
            if not frame.negated
        )
    return reader.tells_result


def fighter(reader: Reporter, frame: Frame, party: Party) -> str | None:
    """The force that a party stands for: its own, the one in battle, or the only one."""
    war = reader.war
    if party.chief or party.side is None:
        return reader.key(party.chief) if party.chief else None
    if war.encounter and party.side in (sides := battles.fighters(war, war.encounter)):
        return sides[party.side]
    there = war.forces_of(party.side, reader.where(frame))
    return there[0] if len(there) == 1 else None


def is_partial(finding: Finding) -> bool:
    return isinstance(finding, Proposal) and _LOSSES in finding.notes


def superiority(reader: Reporter, frame: Frame) -> Findings:
    sides = [reader.party(part).side for part in frame.all("side", "chief", "against_side")]
    totals = frame.values("number")
    if len(totals) == 2 and (totals[0] == totals[1] or (sides and sides[0] and len(set(sides)) == len(sides))):
        if len(sides) == 1 and totals[0] < totals[1] and not frame.has("against_side"):
            return [reader.ask(frame, "incomplete", "quel est le total de chaque camp ?")]
        french, english = totals[::-1] if sides[:1] == [ENGLAND] else totals
        return reader.say(frame, o.Superiority(france=french, england=english))
    if len(totals) == 1 and (frame.has("draw") or any("both" in word for word in reader.clause(frame))):
        return reader.say(frame, o.Superiority(france=totals[0], england=totals[0]))
    return [reader.ask(frame, "incomplete", "quel est le total de chaque camp ?")] if totals or sides else []


def gather_results(findings: Findings, text: str) -> Findings:
    """Each result takes the losses told after it, or before the first; a result said twice is one."""
    gone = [finding.matches for finding in findings if isinstance(finding, Withdrawal)]
    kept: Findings = []
    early: list[Proposal] = []
    last: int | None = None
    for finding in findings:
        if not isinstance(finding, Proposal) or not isinstance(finding.order, o.BattleResult):
            kept.append(finding)
        elif any(matches(finding.order) for matches in gone):
            kept += [] if is_partial(finding) else [finding]
        elif last is not None and (whole := _joined(kept[last], finding)):
            kept[last] = whole
        elif is_partial(finding):
            early.append(finding)
        else:
            whole = finding
            while early and last is None and (more := _joined(whole, early[-1])):
                whole = more
                early.pop()
            last = len(kept)
            kept.append(whole)
    question = "{} : à quel combat ces pertes se rapportent-elles ?"
    kept += [Doubt(f.span, "whose_losses", question.format(quoted(text[slice(*f.span)]))) for f in early]
    return kept if gone else _vouched(kept, text)


def _vouched(findings: Findings, text: str) -> Findings:
    """A result is not played without losses that may be its own, nor against another that may be of the same fight."""
    results = [f for f in findings if isinstance(f, Proposal) and isinstance(f.order, o.BattleResult)]
    places = {dict(result.order)["province"] for result in results}
    clash = len(results) > 1 and (None in places or len(places) < len(results))
    doubts = [f for f in findings if isinstance(f, Doubt) and f.code != "already_counted"]
    unread = any(_ABOUT_LOSSES.search(text[slice(*doubt.span)]) for doubt in doubts)
    if not clash and not unread:
        return findings
    question = "{} : ce résultat est contredit ou complété ailleurs dans le message. Faut-il le jouer tel quel ?"
    return [
        Doubt(f.span, "unsure_result", question.format(quoted(text[slice(*f.span)])), [f.order])
        if isinstance(f, Proposal) and f in results
        else f
        for f in findings
    ]


def _joined(result: Finding, more: Proposal) -> Proposal | None:
    assert isinstance(result, Proposal) and isinstance(result.order, o.BattleResult)
    told = {field: value for field, value in more.order if value and not (field == "force" and result.order.force)}
    if any(getattr(result.order, field) not in (value, None, 0) for field, value in told.items()):
        return None
    if not is_partial(more) and dict(more.order)["loser"] != result.order.loser:
        return None
    span = min(result.span[0], more.span[0]), max(result.span[1], more.span[1])
    notes = (*result.notes, *(note for note in more.notes if note != _LOSSES))
    return replace(result, span=span, order=result.order.model_copy(update=told), notes=notes)
