"""Frames with no verb of their own, which lean on the order before."""

from collections.abc import Iterator

from nlgm.games.diplomacy.orders import AnyOrder, Build, Disband, Move, Retreat, Support, UnitOrder
from nlgm.games.diplomacy.reading import adjustments
from nlgm.games.diplomacy.reading.marches import may_be_help, unsaid_mover
from nlgm.games.diplomacy.reading.meaning import Meaning
from nlgm.grammar.frames import Frame
from nlgm.resolver.findings import Finding, Proposal


def follow(reader: Meaning, frame: Frame) -> Iterator[Finding]:
    """ "Évreux prend sa place": it goes where the last mover stood."""
    last = reader.discourse.last
    left = [order.unit for order in (last.orders if last else ()) if isinstance(order, Move)]
    places = frame.values("to", "target") or left
    for unit in reader.subjects(frame, "unit") or ():
        yield reader.one_of(frame, [reader.ground.move(unit, to) for to in places], "missing_destination", "vers où ?")


def swap(reader: Meaning, frame: Frame) -> Iterator[Finding]:
    units = frame.values("unit")
    if len(units) != 2:
        yield reader.not_understood(frame.tokens)
        return
    for unit, to in (units, units[::-1]):
        yield Proposal(frame.span, reader.ground.move(unit, to))


def same(reader: Meaning, frame: Frame) -> Iterator[Finding]:
    """ "Idem pour Tulle": the last order again, for other units."""
    last, units = reader.discourse.last, frame.values("between", "unit")
    if last is None or not last.orders:
        if last and not reader.ground.mine.isdisjoint(units):
            yield reader.not_understood(frame.tokens)
        return
    start, end = frame.span
    if sum(not word.senses for word in reader.sentence_of(frame).tokens if start <= word.start < end):
        yield reader.not_understood(frame.tokens)
        return
    model = last.orders[-1]
    if place := frame.value("goal", "instead"):  # "Angers fait de même pour Tours"
        model = model.model_copy(update={"to" if getattr(model, "to", None) else "of": place})
    supports = [order for order in last.orders if isinstance(order, Support)]
    if len(units) == len(supports) == 2 and supports[0].of == supports[1].unit:
        yield from (Proposal(frame.span, Support(unit=unit, of=of)) for unit, of in (units, units[::-1]))
    elif isinstance(model, UnitOrder):
        yield from (Proposal(frame.span, model.model_copy(update={"unit": unit})) for unit in units)
    elif isinstance(model, Build):
        yield from (Proposal(frame.span, model.model_copy(update={"at": unit})) for unit in units)


def pair(reader: Meaning, frame: Frame) -> Iterator[Finding]:
    """ "… et Rouen à Dieppe": a verb left out is that of the order before, or a move."""
    if reader.position.phase == "adjustment":
        yield from adjustments.fragment(reader, frame)
        return
    end, units, last = frame.parts[-1], reader.subjects(frame, "unit"), reader.discourse.last
    before = last.orders[-1] if last and last.orders and last.sentence is reader.sentence_of(frame) else None
    if units is None:
        counted = (
            any("one" in word for word in reader.lead(frame)[-1:]) and not reader.lead(frame)[:-1]
        )  # "un GA à Dole"
        if before or counted or frame.has("others") or reader.position.phase == "retreat":
            yield unsaid_mover(reader, frame, reader.spot(end))
        return
    announced = frame.parts[0].kind == "for_place" and end.value not in reader.ground.mine
    if len(units) > 1 and end.kind != "place":
        choices = [reader.ground.move(unit, reader.spot(end)) for unit in units]
        yield reader.ask(frame, "which_unit", "qui se déplace, et qui soutient ?", list(filter(reader.legal, choices)))
        return
    start, stop = reader.widened(frame.tokens)
    words = [word for word in reader.sentence_of(frame).tokens if start <= word.start < stop]
    alone = len(words) == len(frame.parts) and end.value not in reader.ground.mine
    plain = reader.sentence_of(frame).bare or announced or (alone and frame.parts[0].value in reader.ground.mine)
    for unit in units:
        march, help_ = reader.ground.move(unit, reader.spot(end)), Support(unit=unit, of=end.value)
        distance = frame.parts[0].kind == "of_place" and not reader.ground.reaches(unit, end.value)
        if unit == end.value or (distance and not reader.discourse.units_elsewhere(frame.span)):
            continue
        helping = isinstance(before, Support) and before.to is None and end.value in reader.position.standing
        if helping or may_be_help(reader, frame, end.value):
            sure = helping and end.kind == "place"
            question = "déplacement ou soutien ?"
            yield (
                Proposal(frame.span, help_)
                if sure
                else reader.ask_unit(frame, unit, "ambiguous", question, [march, help_])
            )
        elif (_unknown_verb(reader, frame) and not _can_only_move(reader, frame, unit)) or (
            end.kind == "place" and not (plain or isinstance(before, Move))
        ):
            if unit in reader.ground.mine and (reader.discourse.has_orders() or reader.legal(march)):
                yield reader.ask_unit(frame, unit, "not_understood", "que faut-il jouer ?", [march, help_])
        elif (
            unit in reader.ground.mine
            or before
            or (plain and (reader.discourse.has_orders() or _is_listed(reader, frame)))
        ):
            yield Proposal(frame.span, march)


def _is_listed(reader: Meaning, frame: Frame) -> bool:
    """ "Paris en Bourgogne", with nothing else in its clause, is an order even if the unit is another's."""
    alone = reader.widened(frame.tokens) == frame.span and frame.parts[0].kind == "place"
    return alone and reader.ground.reaches(frame.parts[0].value, frame.parts[-1].value)


def _can_only_move(reader: Meaning, frame: Frame, unit: str) -> bool:
    """Amid other orders, a verb that we do not know takes a unit to a neighbour where there is nobody to support."""
    end, discourse = frame.parts[-1], reader.discourse
    between = [w for w in reader.sentence_of(frame).tokens if frame.parts[0].token.end <= w.start < end.token.start]
    if end.kind not in ("to_place", "for_place") or any(
        word.any("be", "have", "think", "wish", "idiom") for word in between
    ):
        return False
    if len(between) > 4 or not reader.legal(reader.ground.move(unit, end.value)):
        return False
    empty = end.value not in reader.position.standing or end.value in discourse.moves()
    hostile = end.value not in reader.ground.mine and end.token.marks["preposition"].key in ("sur", "vers")
    accompanied = bool(discourse.units_elsewhere(frame.span, ordered=True))
    return reader.position.phase == "retreat" or (accompanied and (empty or hostile))


def _unknown_verb(reader: Meaning, frame: Frame) -> bool:
    """Whether a word that we do not know stands between the unit and the place, or governs them both."""
    end = frame.parts[-1].token
    between = [word for word in reader.sentence_of(frame).tokens if frame.parts[0].token.end <= word.start < end.start]
    towards = end.marks.get("preposition")
    if towards and towards.key.startswith(("jusqu", "sus", "direction", "en direction", "a destination")):
        return False
    stating = ("have", "think", "idiom", *(() if frame.parts[0].kind == "for_place" else ("be",)))
    if any(not word.senses or (word.any(*stating) and word.key != "a") for word in between):
        return True
    unknown = any(not word.senses for word in reader.lead(frame))
    accompanied = bool(reader.discourse.units_elsewhere(frame.span))
    return unknown and (reader.is_first_person(frame) or not accompanied)


def _suits_another(reader: Meaning, unit: str, to: str) -> bool:
    """Whether a correction that the last unit cannot carry out may be about an earlier move."""
    movers = [order.unit for said in reader.discourse.said for order in said.orders if isinstance(order, Move)]
    return not reader.ground.reaches(unit, to) and any(reader.ground.reaches(other, to) for other in movers)


def redirect(reader: Meaning, frame: Frame) -> Iterator[Finding]:
    """A place alone: a correction ("non, plutôt à Dole"), a second step, or the answer to a retreat."""
    last, to = reader.discourse.last_about(reader.ground.mine), reader.spot(frame.parts[0])
    if reader.position.phase == "adjustment":
        yield from adjustments.fragment(reader, frame)
        return
    moves = [order for order in (last.orders if last else ()) if isinstance(order, Move | Retreat | Support)]
    idle = frame.parts[0].kind == "place" and to in reader.ground.mine - reader.discourse.units_elsewhere(frame.span)
    if idle and not any(isinstance(order, Support) for order in moves):
        return  # it may be the subject of an order that was not read
    rest = [word for word in reader.sentence_of(frame).tokens if word.start >= frame.span[1]][:1]
    if frame.parts[0].kind == "place" and last and any(word.features or word.key == "et" for word in rest):
        return  # the subject of a remark
    lead = [word for word in reader.lead(frame) if word.end <= frame.span[0]]
    if last and any(not word.senses or "player" in word for word in lead[-2:]):
        return  # "pardon pour le retard à Gap"
    if last and len(last.units) == 1 and reader.corrected(last.span[1], frame.span[1] + len(" finalement")):
        if moves and isinstance(moves[0], Support):
            order: AnyOrder = moves[0].model_copy(update={"to" if moves[0].to else "of": to})
            yield Proposal(frame.span, order, corrects=True)
        elif to != last.units[0] and not _suits_another(reader, last.units[0], to):
            yield Proposal(frame.span, reader.ground.move(last.units[0], to), corrects=True)
    elif reader.position.phase == "retreat" and not reader.discourse.said:
        exits = [reader.ground.move(unit, to) for unit in reader.ground.orderable]
        if exits := [order for order in exits if reader.legal(order) and not isinstance(order, Disband)]:
            yield reader.one_of(frame, exits, "which_unit", "quelle unité se replie ?")
