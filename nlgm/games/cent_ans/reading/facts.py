"""What the MJ's words about ledgers, forces and leaders mean."""

from nlgm.games.cent_ans import orders as o
from nlgm.games.cent_ans.reading import fights
from nlgm.games.cent_ans.reading.reporter import Party, Reporter
from nlgm.games.cent_ans.reading.voice import Findings
from nlgm.games.cent_ans.terms import ENGLAND, FRANCE, SIDES, Side, Status
from nlgm.grammar.frames import Frame, Part

_SIGNS = {"gain": 1, "lose": -1, "lower": -1, "destroy": -1, "own": 0, "collect": 0, "appear": 0}
_ACCOUNTS: dict[str, tuple[o.Account, Side | None]] = {
    "tp": ("tp", None),
    "dp": ("dp", None),
    "defeats": ("major_defeats", FRANCE),
    "provinces": ("provinces", ENGLAND),
}
_FATES: dict[str, Status] = {
    "capture": "captured",
    "destroy": "dead",
    "free": "arriving",
    "appear": "arriving",
    "reserve": "active",
    "unborn": "waiting",
}


def _model(reader: Reporter, frame: Frame) -> Frame:
    """In "la France perd 3 PF, l'Angleterre 2", the frame whose verb and account an elliptic one takes."""
    if frame.has(*_SIGNS, "account", "levy") or any(
        word.any("be", "have") and word.features for word in reader.clause(frame)
    ):
        return frame
    near = [old for old in reader.frames if reader.sentence_of(old).number >= reader.sentence_of(frame).number - 1]
    for old in reversed(near):
        same = reader.sentence_of(old) is reader.sentence_of(frame) or frame.has("number")
        if old.kind != "facts" or not same:
            break
        if old.has(*_SIGNS, "account", "levy"):
            return old
    return frame


def _sign(reader: Reporter, frame: Frame, amount: Part) -> int:
    """1 for a gain, -1 for a loss and 0 for a new total, from the verb nearest before the amount, or after it."""
    if "change" in amount.token.marks:
        return int(amount.token.marks["change"])
    verbs = _model(reader, frame).all(*_SIGNS)
    verb = next(
        (part for part in reversed(verbs) if part.token.start < amount.token.start), verbs[0] if verbs else None
    )
    return _SIGNS[verb.kind] if verb else 0


def facts(reader: Reporter, frame: Frame) -> Findings:
    if not frame.has("side", "chief") and any("both" in word for word in reader.clause(frame)):
        return [finding for side in SIDES for finding in _facts_of(reader, frame, Party(side))]
    return _facts_of(reader, frame, reader.subject(frame))


def _facts_of(reader: Reporter, frame: Frame, party: Party) -> Findings:
    model = _model(reader, frame)
    if (model.has("levy") and not frame.has("chief")) or model.value("account") == "income" or model.has("collect"):
        return _yearly(reader, frame, party, "levy" if model.has("levy") else "income")
    found: Findings = []
    if frame.has("military", "political"):
        found += _ratings(reader, frame, party)
    if frame.has("sp", "knights"):
        found += _strength(reader, frame, party)
    if frame.has("op"):
        found += _points(reader, frame, party)
    for part in frame.all(*_ACCOUNTS, "number"):
        kind = model.value("account") if part.kind == "number" else part.kind
        if kind is None:
            return []
        account, fixed = _ACCOUNTS[kind]
        side, sign = fixed or party.side, _sign(reader, frame, part)
        if side is None or (kind == "provinces" and party.side == FRANCE):
            return [reader.ask(frame, "whose_ledger", "de quel camp est-ce le compte ?")]
        change = bool(sign) and not ("change" in part.token.marks and frame.has("own"))
        found += reader.say(frame, o.Ledger(side=side, account=account, amount=part.value * (sign or 1), change=change))
    return found


def _yearly(reader: Reporter, frame: Frame, party: Party, account: o.Account) -> Findings:
    amounts, words = frame.all("tp", "sp", "number") or frame.all("knights"), reader.clause(frame)
    side = party.side if frame.has("side") else None
    side = side or next(
        (
            ENGLAND if word.key == "parlement" else FRANCE
            for word in words
            if word.key in ("parlement", "levee feodale")
        ),
        party.side,
    )
    if side is None or len(amounts) != 1:
        return [reader.ask(frame, "whose_ledger", "quel est le camp, et quel est le montant ?")]
    verbs = frame.all("gain", "lower", "lose")
    sign = (
        _sign(reader, frame, amounts[0])
        if any(part.token.key.startswith(("augment", "baiss", "dimin")) for part in verbs)
        else 0
    )
    amount, knights = amounts[0].value * (sign or 1), frame.value("knights") or 0
    return reader.say(frame, o.Ledger(side=side, account=account, amount=amount, change=bool(sign), knights=knights))


def _new_side(reader: Reporter, frame: Frame, party: Party) -> Side | None:
    """The side, when the words give it."""
    said = [
        part.token.marks.get("side")
        for part in frame.all("chief")
        if "name" in part.token.marks or part.token.marks.get("new")
    ]
    return next(filter(None, [*frame.values("side"), *said]), None) if party.chief else None


def _ratings(reader: Reporter, frame: Frame, party: Party) -> Findings:
    if party.chief is None:
        return [reader.ask(frame, "which_leader", "de quel chef s'agit-il ?")]
    side = _new_side(reader, frame, party)
    order = o.SetLeader(
        leader=party.chief, side=side, military=frame.value("military"), political=frame.value("political")
    )
    placed = frame.has("to_place") and not frame.has("sp", "knights")
    return [*reader.say(frame, order), *(posted(reader, frame) if placed else ())]


def _strength(reader: Reporter, frame: Frame, party: Party) -> Findings:
    if len(frame.all("sp")) > 1 or len(frame.all("knights")) > 1:
        return [reader.not_understood(frame.tokens)]
    first, knights = frame.all("sp", "knights")[0], frame.value("knights")
    within = not frame.has("sp") or any(part.token.marks.get("part") for part in frame.parts) or knights is None
    sp = (frame.value("sp") or 0) + (knights or 0) if not frame.has("sp") or not within else frame.value("sp")
    sign = _sign(reader, frame, first)
    if sign < 0 or (not sign and not frame.has("own", "to_place") and fights.tells_a_result(reader)):
        return fights.losses(reader, frame, party, sp, knights or 0)
    if frame.has("detach") and party.chief:
        return reader.say(frame, o.Detach(leader=party.chief, sp=sp, knights=knights or 0))
    force = party.chief if party.chief and not sign else fights.fighter(reader, frame, party)
    if force is None:
        return [reader.ask(frame, "which_force", "de quelle armée s'agit-il ?")]
    if sign:
        return reader.say(frame, o.Troops(force=force, sp=sp, knights=knights or 0))
    order = o.SetForce.model_validate(
        {**dict(_placed(reader, frame, force)), "sp": sp if frame.has("sp") else None, "knights": knights}
    )
    known = reader.war.forces.get(order.force)
    if known and all(getattr(order, field) in (None, getattr(known, field)) for field in ("province", "sp", "knights")):
        return (
            reader.chatter(frame, "recalled", "rappelle la position : rien ne change.")
            if reader.is_aside(frame)
            else reader.say(frame, order)
        )
    return reader.say(frame, order)


def _placed(reader: Reporter, frame: Frame, force: str) -> o.SetForce:
    chief = next((part for part in frame.all("chief") if part.value == force), None)
    side = _new_side(reader, frame, Party(chief=force))
    naval = bool(chief and chief.token.marks.get("naval"))
    holder = reader.war.force_of(force)
    stays = holder and (reader.where(frame) is None or (chief and chief.token.marks.get("army")))
    return o.SetForce(force=holder if holder and stays else force, side=side, province=reader.where(frame), naval=naval)


def _points(reader: Reporter, frame: Frame, party: Party) -> Findings:
    segment = reader.war.segment
    force = reader.key(party.chief) if party.chief else segment.force if segment else None
    if force is None or _sign(reader, frame, frame.all("op")[0]) < 0:
        return [reader.ask(frame, "which_force", "combien de PO cette armée a-t-elle à présent, et laquelle est-ce ?")]
    return reader.say(frame, o.CollectOp(force=force, op=frame.value("op")))


def posted(reader: Reporter, frame: Frame) -> Findings:
    """ "Talbot est en Normandie". What only recalls the position changes nothing."""
    chiefs = frame.values("chief") or [reader.subject(frame).chief]
    if not frame.has("to_place"):
        return reader.say(frame, o.SetLeader(leader=chiefs[0], side=frame.value("side")))
    if reader.where(frame) is None or chiefs[0] is None:
        return [reader.ask(frame, "which_province", "de quelle armée et de quelle province s'agit-il ?")]
    orders = [_placed(reader, frame, chief) for chief in chiefs]
    there = [reader.war.forces.get(reader.key(chief)) for chief in chiefs]
    if all(force and force.province == reader.where(frame) for force in there):
        return reader.chatter(frame, "recalled", "rappelle la position : rien ne change.")
    if reader.unknown_words(frame) and frame.kind == "posted":
        return [reader.not_understood(frame.tokens, orders)]
    return reader.say(frame, *orders)


def fate(reader: Reporter, frame: Frame) -> Findings:
    verb = frame.all(*_FATES, "join", "merge", "disband")[0]
    cut = frame.parts.index(frame.first("join", "merge") or verb)
    before, after = ([p for p in parts if p.kind == "chief"] for parts in (frame.parts[:cut], frame.parts[cut:]))
    if frame.has("join", "merge"):
        return _joins(reader, frame, before, after)
    active = verb.kind in ("capture", "destroy", "free") and after and not reader.is_passive(frame, verb)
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
