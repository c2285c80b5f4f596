"""Frames in which one unit helps another: supports and convoys."""

from collections.abc import Iterator
from dataclasses import dataclass

from nlgm.games.diplomacy.orders import AnyOrder, Convoy, Hold, Move, Support, UnitOrder
from nlgm.games.diplomacy.reading.meaning import Meaning
from nlgm.grammar.frames import Frame
from nlgm.grammar.tokens import at
from nlgm.resolver.findings import Finding, Proposal

WHICH_SUPPORT = "quel soutien faut-il jouer ?"


@dataclass(frozen=True, slots=True)
class _Cause:
    """What is supported. `sure` is False when the words do not say so, and the MJ must."""

    of: str
    to: str | None
    sure: bool = True


def support(reader: Meaning, frame: Frame) -> Iterator[Finding]:
    units = reader.subjects(frame, "unit", "helper")
    causes = _causes(reader, frame, units or [])
    last = reader.discourse.last
    adrift = not any(map(reader.places_of, frame.tokens)) and not (last and last.sentence is reader.sentence_of(frame))
    if units is None and (
        _helps_someone_else(reader, frame) or (adrift and frame.has("power") and any(p.gap for p in frame.parts[1:]))
    ):
        return
    if units is None:
        orders = [Support(unit=u, of=c.of, to=c.to) for u in reader.ground.orderable for c in causes if c.sure]
        if orders:
            yield reader.infer(frame, orders)
        elif (causes or (frame.has("attack") and reader.discourse.has_orders())) and reader.inferable(frame):
            yield reader.not_understood(frame.tokens)
        return
    if (
        not causes
        and (frame.has("all") or not reader.discourse.has_orders())
        and not any(t.features for t in frame.tokens)
    ):
        return  # "Merci Limoges pour le soutien"
    if frame.has("unit") and (_may_be_received(reader, frame) or _helps_someone_else(reader, frame)):
        yield reader.not_understood(frame.tokens)
        return
    for unit in units:
        finding = _relief(reader, frame, unit) or _support(reader, frame, unit, causes)
        if not frame.has("others", "all") or not isinstance(finding, Proposal) or reader.legal(finding.order):
            yield finding
    yield from _relative(reader, frame, causes)


def _may_be_received(reader: Meaning, frame: Frame) -> bool:
    """ "Angers … le soutien de Nantes": with a verb that we do not know, either may be the one that helps."""
    noun, helped = frame.first("support"), frame.first("helped")
    if (
        noun is None
        or helped is None
        or helped.kind != "of_place"
        or noun.token.key not in ("soutien", "appui", "aide")
    ):
        return False
    words = reader.sentence_of(frame).tokens
    return any(not word.senses for word in words if frame.parts[0].token.end <= word.start < noun.token.start)


def _helps_someone_else(reader: Meaning, frame: Frame) -> bool:
    """Whether the verb has an object that the frame leaves out: "soutient tout le monde", "soutient Foix et Albi"."""
    rest = [word for word in reader.sentence_of(frame).tokens if word.start >= frame.span[1]]
    after, second = at(rest, 0), at(rest, 1)
    if frame.parts[-1] is frame.first("helped"):
        return after.key == "et" and "place" in second and second in reader.loose_units and bool(at(rest, 2).gap)
    vague = after.any("all", "others", "who", "asking", "power") or ("group" in after and "who" in second)
    return frame.parts[-1].kind == "support" and not frame.has("object") and not after.gap and vague


def _relief(reader: Meaning, frame: Frame, unit: str) -> Finding | None:
    """ "Smyrne vient garder Constantinople" is a move when nobody will be there to support."""
    place = frame.value("helped")
    if not any(token.marks.get("elsewhere") for token in frame.tokens) or frame.has("support") or place is None:
        return None
    leaving = any(place in said.units and said.doubted for said in reader.discourse.everything())
    if place not in reader.position.standing or place in reader.discourse.moves() or leaving:
        return Proposal(frame.span, reader.ground.move(unit, place))
    return None


def _relative(reader: Meaning, frame: Frame, causes: list[_Cause]) -> Iterator[Finding]:
    """After a comma, "…, qui va à Poitiers" may be the only order that the supported unit gets."""
    helped = frame.first("helped")
    if helped is None or helped.value not in reader.ground.orderable or len(causes) != 1:
        return
    tail = [word for word in reader.sentence_of(frame).tokens if helped.token.end <= word.start < frame.span[1]]
    if not any(word.marks.get("relative") for word in tail) or helped.value in reader.discourse.units_elsewhere(
        frame.span
    ):
        return
    if causes[0].to:
        move = Move(unit=helped.value, to=causes[0].to)
        yield reader.ask_unit(frame, helped.value, "missing_move", "ce mouvement est-il aussi un ordre ?", [move])
    elif frame.has("hold"):
        yield Proposal(frame.span, Hold(unit=helped.value))


def backing(reader: Meaning, frame: Frame) -> Iterator[Finding]:
    """ "… avec le soutien de Limoges". A backer that is not the author's is only hoped for."""
    units = frame.values("backer") or reader.subjects(frame) or []
    if helped := frame.value("helped"):
        causes = [_Cause(helped, reader.discourse.moves().get(helped))]
    else:
        causes = _referred(reader, frame, units)
    for unit in units:
        if causes and (unit in reader.ground.mine or unit not in reader.position.standing):
            yield _support(reader, frame, unit, causes)
        elif unit in reader.ground.mine and reader.discourse.everything():
            yield reader.ask_unit(frame, unit, "missing_support", "soutenir qui ?", reader.ground.supports(unit))


def mutual(reader: Meaning, frame: Frame) -> Iterator[Finding]:
    units, last = frame.values("unit", "between_place"), reader.discourse.last
    if not units and last and len(last.orders) == 1 and isinstance(given := last.orders[0], Support) and not given.to:
        yield Proposal(frame.span, Support(unit=given.of, of=given.unit))
    elif len(units) == 2:
        yield from (Proposal(frame.span, Support(unit=unit, of=of)) for unit, of in (units, units[::-1]))
    else:
        for unit in units:
            choices = [Support(unit=unit, of=of) for of in units if of != unit]
            yield reader.ask_unit(frame, unit, "missing_support", "qui soutient qui ?", choices)


def convoy(reader: Meaning, frame: Frame) -> Iterator[Finding]:
    fleets = frame.values("backer") or reader.subjects(frame, "unit") or []
    army, to, moves = frame.value("helped"), frame.value("goal", "aim"), reader.discourse.moves()
    if army is None:
        causes = [cause for cause in _referred(reader, frame, fleets) if cause.to]
    else:
        causes = [_Cause(army, to or moves.get(army))]
    for fleet in fleets:
        orders = [Convoy(unit=fleet, of=cause.of, to=cause.to) for cause in causes if cause.to]
        if orders:
            yield reader.one_of(frame, orders, "missing_convoy", "quelle armée est convoyée ?")
        else:
            yield reader.ask_unit(frame, fleet, "missing_convoy", "convoyer quelle armée, et vers où ?", [])
    verb = next(part.token for part in frame.parts if part.kind == "convoy")
    carried = verb.features and (frame.has("backer") or not verb.key.startswith("convo"))
    if army and to and carried and army in reader.ground.mine - reader.discourse.units_elsewhere(frame.span):
        yield reader.ask_unit(frame, army, "missing_move", "l'armée a-t-elle son ordre ?", [Move(unit=army, to=to)])


def _support(reader: Meaning, frame: Frame, unit: str, causes: list[_Cause]) -> Finding:
    board = reader.position.board
    orders = [
        Support(unit=unit, of=c.of, to=c.to and board.province(c.to))
        for c in causes
        if c.of != unit or len(causes) == 1
    ]
    if not orders:
        return reader.ask_unit(frame, unit, "missing_support", "soutenir qui ?", _likely_supports(reader, unit))
    if all(cause.sure for cause in causes):
        possible = [order for order in orders if reader.legal(order)]
        if len(orders) == 1 or len(possible) == 1:
            return Proposal(frame.span, (possible or orders)[0])
    return reader.ask_unit(frame, unit, "which_support", WHICH_SUPPORT, orders)


def _likely_supports(reader: Meaning, unit: str) -> list[AnyOrder]:
    moves = reader.discourse.moves()
    attacks = [Support(unit=unit, of=of, to=to) for of, to in moves.items() if of != unit]
    return [*attacks, *(order for order in reader.ground.supports(unit) if getattr(order, "of", "") not in moves)]


def _causes(reader: Meaning, frame: Frame, units: list[str]) -> list[_Cause]:
    helped = frame.first("helped", "second", "source", "agent")
    helped = next((part for part in frame.all("source") if part.kind.endswith("place")), helped)
    to = frame.value("goal", "aim")
    if helped and helped.kind.endswith("place"):
        if to is None:
            return _named(reader, frame, helped.value, helped.kind)
        threatened = frame.has("against_place") and reader.discourse.moves().get(helped.value) != to
        if threatened and not frame.has("attack", "go", "take"):
            return [_Cause(helped.value, None, helped.value not in reader.discourse.moves())]
        return [_Cause(helped.value, None if to == helped.value else to)]
    return _attackers(reader, frame, to, units) if to else _referred(reader, frame, units)


def _named(reader: Meaning, frame: Frame, place: str, kind: str) -> list[_Cause]:
    """One place after "soutient": a unit that stays, a unit that moves, or the target of an attack."""
    moves = reader.discourse.moves()
    offensive = frame.has("attack", "take", "go", "offensive")
    attackers = [_Cause(of, place) for of, to in moves.items() if reader.position.board.province(to) == place]
    if not offensive and _is_said_to_hold(frame):
        return [_Cause(place, None)]
    if place in moves and not (offensive and kind == "to_place"):
        return (
            [_Cause(place, moves[place])]
            if offensive
            else [_Cause(place, moves[place], sure=False), _Cause(place, None)]
        )
    if offensive and place not in reader.ground.mine and (attackers or kind == "to_place" or frame.has("take")):
        return attackers or _attackers(reader, frame, place, [])
    if offensive and attackers:
        return attackers
    if offensive:
        return [_Cause(place, to, sure=False) for to in reader.position.board.territories[place].borders]
    if attackers and place not in reader.ground.mine and not frame.has("defend", "defensive", "hold"):
        if kind == "to_place" or place not in reader.position.standing:
            return attackers
        return [*(_Cause(cause.of, place, sure=False) for cause in attackers), _Cause(place, None)]
    return [_Cause(place, None)]


def _is_said_to_hold(frame: Frame) -> bool:
    """ "soutient Guéret qui reste sur place", "soutient Guéret en défense": the words follow the unit's name."""
    *_, helped, last = frame.parts
    return "helped" in helped.roles and last.kind in ("hold", "defensive") and not last.gap


def _attackers(reader: Meaning, frame: Frame, target: str, units: list[str]) -> list[_Cause]:
    """ "l'attaque sur Tours": the author's own, or that of the power that they name."""
    power = frame.value("power")
    near = [unit for unit in reader.position.standing.values() if reader.ground.reaches(unit.at, target)]
    if power and power != reader.ground.power:
        return [_Cause(unit.at, target) for unit in near if unit.power == power]
    board = reader.position.board
    own = [_Cause(of, target) for of, to in reader.discourse.moves().items() if board.province(to) == target]
    if len(own) > 1 and frame.has("object"):
        return [cause for cause in _referred(reader, frame, units) if cause in own] or own
    return own or [_Cause(unit.at, target, sure=False) for unit in near if unit.at not in units]


def _referred(reader: Meaning, frame: Frame, units: list[str]) -> list[_Cause]:
    """ "le soutient": the move or hold just given or, failing that, the one that follows in the sentence."""
    sentence, discourse = reader.sentence_of(frame), reader.discourse
    span, supporters = frame.span, set(units)
    others = [said for said in discourse.around(span) if not supporters.issuperset(said.units) or not said.units]
    before = [said for said in others if said.span < span]
    after = [said for said in others if said.span > span and said.sentence is sentence]
    if after and not any(said.sentence is sentence for said in before) and frame.kind == "backing":
        before = after[:1]
    if frame.has("attack", "take", "go", "offensive"):
        before = [said for said in before or others if said.doubted or any(isinstance(o, Move) for o in said.orders)]
    if not before:
        named = (place for word in reversed(reader.recent_words(frame)) for place in reader.places_of(word))
        own = [place for place in named if place in reader.ground.mine and place not in supporters][:1]
        return [_Cause(place, None) for place in own if frame.has("object") and place not in discourse.moves()]
    said, final = before[-1], discourse.final_orders()
    orders = [final.get(order.unit, order) for order in said.orders if isinstance(order, UnitOrder)]
    if orders and all(isinstance(order, Support) for order in orders):
        shared = {(order.of, order.to) for order in orders if isinstance(order, Support)}
        again = len(before) > 1 and any(of in said.units for said in before[:-1] for of, _ in shared)
        sure = again or frame.has("also") or any("also" in word for word in sentence.tokens)
        return [_Cause(of, to, sure) for of, to in sorted(shared, key=str)]
    return [_Cause(order.unit, getattr(order, "to", None)) for order in orders if isinstance(order, Move | Hold)]
