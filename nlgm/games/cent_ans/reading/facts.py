"""What the MJ's words about ledgers, forces and ratings mean."""

from nlgm.games.cent_ans import orders as o
from nlgm.games.cent_ans.reading import fights
from nlgm.games.cent_ans.reading.reporter import Party, Reporter
from nlgm.games.cent_ans.reading.voice import Findings
from nlgm.games.cent_ans.terms import ENGLAND, FRANCE, ROYAL_STAKE, SIDES, Side
from nlgm.grammar.frames import Frame, Part

_SIGNS = {"gain": 1, "lose": -1, "lower": -1, "destroy": -1, "possess": 0, "collect": 0, "appear": 0}
_ACCOUNTS: dict[str, tuple[o.Account, Side | None]] = {
    "tp": ("tp", None),
    "dp": ("dp", None),
    "defeats": ("major_defeats", FRANCE),
    "provinces": ("provinces", ENGLAND),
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
    words = reader.sentence_of(frame).tokens
    start = words.index(frame.tokens[0])
    lead = [word for word in words[:start] if "article" not in word][-3:]
    joint = len(lead) > 1 and lead[-1].key == "et" and lead[-2].any("chief", "side") and frame.has("side", "chief")
    if joint and not any(lead[-2] in old.tokens for old in reader.frames):
        return [reader.ask(frame, "whose_ledger", "qui est concerné ? Donnez le compte de chacun à part.")]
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
    if frame.has("number") and not model.has("account"):
        return []
    return [*found, *(one for part in frame.all(*_ACCOUNTS, "number") for one in _entry(reader, frame, party, part))]


def _entry(reader: Reporter, frame: Frame, party: Party, amount: Part) -> Findings:
    model, words, signed = _model(reader, frame), reader.clause(frame), "change" in amount.token.marks
    account, fixed = _ACCOUNTS[model.value("account") if amount.kind == "number" else amount.kind]
    side, sign = fixed or party.side, _sign(reader, frame, amount)
    exchanged = not fixed and len({word.value("side") for word in words} - {None}) > sum(
        w.any(*_ACCOUNTS, "number") for w in words
    )
    if side is None or exchanged or (account == "provinces" and party.side == FRANCE):
        return [reader.ask(frame, "whose_ledger", "quel camp gagne ou perd quoi ? Donnez chaque compte à part.")]
    other_verb = any(word.features and not word.any("be", "have", "remain") for word in words)
    if not model.has(*_SIGNS, "account") and not signed and (other_verb or reader.unknown_words(frame)):
        return [reader.ask(frame, "gain_or_total", "est-ce un gain, une perte ou le nouveau total ?")]
    change = bool(sign) and not (signed and frame.has("possess"))
    order = o.Ledger(side=side, account=account, amount=amount.value * (sign or 1), change=change)
    royal = any(word.marks.get("royal") or "royal" in word for word in reader.sentence_of(frame).tokens)
    if account == "dp" and amount.value == ROYAL_STAKE and royal:
        question = "nlgm compte déjà les PD d'une armée royale battue. Faut-il compter ceux-ci en plus ?"
        return [reader.ask(frame, "already_counted", question, [order])]
    return reader.say(frame, order)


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


def _new_side(frame: Frame, party: Party) -> Side | None:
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
    side = _new_side(frame, party)
    order = o.SetLeader(
        leader=party.chief, side=side, military=frame.value("military"), political=frame.value("political")
    )
    placed = frame.has("to_place") and not frame.has("sp", "knights")
    return [*reader.say(frame, order), *(posted(reader, frame) if placed else ())]


def _strength(reader: Reporter, frame: Frame, party: Party) -> Findings:
    if len(frame.all("sp")) > 1 or len(frame.all("knights")) > 1:
        return [reader.not_understood(frame.tokens)]
    first, knights = frame.all("sp", "knights")[0], frame.value("knights") or 0
    among = frame.has("sp") and any(token.marks.get("part") for token in frame.tokens)
    sp, sign = (frame.value("sp") or 0) + knights * (not among), _sign(reader, frame, first)
    stated = frame.has("possess", "to_place", "detach")
    if sign < 0 or (not sign and not stated and fights.tells_a_result(reader)):
        return fights.losses(reader, frame, party, sp, knights)
    if not sign and not stated and reader.unknown_words(frame) and not first.token.marks.get("bracketed"):
        return [reader.ask(frame, "gain_or_total", "est-ce un renfort, une perte ou le nouvel effectif ?")]
    if frame.has("detach") and party.chief:
        return reader.say(frame, o.Detach(leader=party.chief, sp=sp, knights=knights))
    force = party.chief if party.chief and not sign else fights.fighter(reader, frame, party)
    if sign and force:
        return reader.say(frame, o.Troops(force=force, sp=sp, knights=knights))
    order = None if sign else _placed(reader, frame, force) if force else _leaderless(reader, frame)
    if order is None:
        return [reader.ask(frame, "which_force", "de quelle armée s'agit-il ?")]
    order = o.SetForce(**dict(order) | {"sp": sp if frame.has("sp") else None, "knights": frame.value("knights")})
    known = reader.war.forces.get(order.force)
    same = known and all(getattr(order, key) in (None, getattr(known, key)) for key in ("province", "sp", "knights"))
    if same and reader.is_aside(frame):
        return reader.chatter(frame, "recalled", "rappelle la position : rien ne change.")
    return reader.say(frame, order)


def _leaderless(reader: Reporter, frame: Frame) -> o.SetForce | None:
    """ "Une flotte anglaise dans la Manche" takes the name of its province."""
    side, province = frame.first("side"), reader.where(frame)
    if not side or not side.token.marks.get("army") or not province or province in reader.war.forces:
        return None
    return o.SetForce(force=province, side=side.value, province=province, naval=side.token.marks["naval"])


def _placed(reader: Reporter, frame: Frame, force: str) -> o.SetForce:
    chief = next((part for part in frame.all("chief") if part.value == force), None)
    side = _new_side(frame, Party(chief=force))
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
