"""Frames that move a unit, and the ellipses that lean on the order before."""

from collections.abc import Iterator

from nlgm.games.diplomacy.orders import AnyOrder, Build, Disband, Hold, Move, Retreat, Support, UnitOrder
from nlgm.games.diplomacy.reading import adjustments
from nlgm.games.diplomacy.reading.fitting import SUBJECTS, targets_of
from nlgm.games.diplomacy.reading.meaning import Meaning
from nlgm.grammar.frames import Frame
from nlgm.resolver.findings import Finding, Proposal


def move(reader: Meaning, frame: Frame) -> Iterator[Finding]:
    ground, units = reader.ground, reader.subjects(frame, *SUBJECTS)
    targets = [reader.spot(part) for part in targets_of(frame)] or _there(reader, frame)
    if not targets:
        yield from stub(reader, frame)
    elif units is None:
        for to in targets:
            yield _unsaid_mover(reader, frame, to)
    elif len(targets) > 1 and len(units) == 1:
        choices = [ground.move(units[0], to) for to in targets]
        yield reader.ask_unit(frame, units[0], "several_steps", "un seul déplacement est permis. Lequel ?", choices)
    elif len(units) > 1 and len(targets) == 1 and frame.has("origin", "others", "all"):
        choices = [ground.move(unit, targets[0]) for unit in units]
        yield reader.ask(frame, "which_unit", "qui se déplace, et qui soutient ?", list(filter(reader.legal, choices)))
    else:
        for unit, to in zip(units, targets * len(units), strict=False):
            yield _march(reader, frame, unit, to)


def _march(reader: Meaning, frame: Frame, unit: str, to: str) -> Finding:
    last = reader.discourse.last
    if unit == to and not frame.has("attack", "arrow"):
        return reader.ask_unit(frame, unit, "already_there", "l'unité y est déjà. Que fait-elle ?", [Hold(unit=unit)])
    order = reader.ground.move(unit, to, shipped=frame.has("shipped"))
    chained = last and not frame.has(*SUBJECTS) and any(isinstance(earlier, Support) for earlier in last.orders)
    if chained and not reader.corrected(last.span[1] if last else 0, frame.span[1]):
        return reader.ask(frame, "which_unit", "qui se déplace ?", [order] if reader.legal(order) else [])
    return Proposal(frame.span, order)


def _unsaid_mover(reader: Meaning, frame: Frame, to: str) -> Finding:
    ground, last = reader.ground, reader.discourse.last
    corrects = last and len(last.units) == 1 and reader.corrected(last.span[1], frame.span[1])
    if last and corrects and not frame.has("group") and ground.reaches(last.units[0], to):
        return Proposal(frame.span, ground.move(last.units[0], to), corrects=True)
    if reader.position.phase == "adjustment":
        return reader.chatter(frame)
    if to in ground.mine and reader.position.phase == "movement" and to not in reader.discourse.moves():
        return reader.chatter(frame)
    return reader.infer(frame, [ground.move(unit, to, shipped=frame.has("shipped")) for unit in reader.meant(frame)])


def _there(reader: Meaning, frame: Frame) -> list[str]:
    """What "y" or "l'" stands for: the place last named before the frame, in this sentence or the one before."""
    named = list(filter(None, map(reader.places_of, reader.recent_words(frame))))
    return named[-1] if named and len(named[-1]) == 1 else []


def _announced(reader: Meaning, frame: Frame) -> str:
    """The place named just before as the "objectif" or the "cible"."""
    for word in reversed(reader.recent_words(frame)):
        if (lead := word.marks.get("preposition")) and lead.key in ("objectif", "cible"):
            return "".join(reader.places_of(word)[:1])
    return ""


def stub(reader: Meaning, frame: Frame) -> Iterator[Finding]:
    """A move with no destination."""
    ground, units = reader.ground, reader.subjects(frame, *SUBJECTS)
    if frame.has("build"):
        yield from adjustments.build(reader, frame)
        return
    if frame.has("all") and frame.has("to") and reader.position.phase == "movement":
        if choices := list(filter(reader.legal, (ground.move(unit, frame.value("to")) for unit in ground.orderable))):
            yield reader.ask(frame, "which_unit", "qui se déplace, et qui soutient ?", choices)
        return
    if frame.has("all", "others") and not frame.negated:
        return
    if units is None and reader.position.phase == "retreat" and reader.inferable(frame):
        units = ground.orderable
    for unit in units or ():
        if unit not in ground.orderable or reader.position.phase == "adjustment" or frame.has("addressee"):
            continue
        if not frame.negated and unit in reader.discourse.units_elsewhere(frame.span, ordered=True):
            continue
        if frame.has("attack") and not frame.negated and ground.reaches(unit, aim := _announced(reader, frame)):
            yield Proposal(frame.span, ground.move(unit, aim))
            continue
        yield reader.ask_unit(frame, unit, "missing_destination", "vers où ?", ground.moves(unit))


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
    last, units = reader.discourse.last, frame.values("unit")
    if last is None or not last.orders:
        if last and not reader.ground.mine.isdisjoint(units):
            yield reader.not_understood(frame.tokens)
        return
    model = last.orders[-1]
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
        if before or reader.position.phase == "retreat":
            yield _unsaid_mover(reader, frame, reader.spot(end))
        return
    plain = reader.sentence_of(frame).bare
    for unit in units:
        march, help_ = reader.ground.move(unit, reader.spot(end)), Support(unit=unit, of=end.value)
        if unit == end.value:
            continue
        if isinstance(before, Support) and before.to is None and end.value in reader.position.standing:
            sure = end.kind == "place"
            question = "déplacement ou soutien ?"
            yield (
                Proposal(frame.span, help_)
                if sure
                else reader.ask_unit(frame, unit, "ambiguous", question, [march, help_])
            )
        elif _unknown_verb(reader, frame) or (end.kind == "place" and not (plain or isinstance(before, Move))):
            if unit in reader.ground.mine and (reader.discourse.has_orders() or reader.legal(march)):
                yield reader.ask_unit(frame, unit, "not_understood", "que faut-il jouer ?", [march, help_])
        elif unit in reader.ground.mine or before or (plain and reader.discourse.has_orders()):
            yield Proposal(frame.span, march)


def _unknown_verb(reader: Meaning, frame: Frame) -> bool:
    """Whether a word that we do not know stands between the unit and the place, or governs them both."""
    end = frame.parts[-1].token
    between = [word for word in reader.sentence_of(frame).tokens if frame.parts[0].token.end <= word.start < end.start]
    towards = end.marks.get("preposition")
    if towards and towards.key.startswith(("jusqu", "direction", "en direction", "a destination")):
        return False
    if any(not word.senses or (word.any("be", "have", "think") and word.key != "a") for word in between):
        return True
    unknown = any(not word.senses for word in reader.lead(frame))
    accompanied = bool(reader.discourse.units_elsewhere(frame.span))
    return unknown and (reader.is_first_person(frame) or not accompanied)


def redirect(reader: Meaning, frame: Frame) -> Iterator[Finding]:
    """A place alone: a correction ("non, plutôt à Dole"), a second step, or the answer to a retreat."""
    last, to = reader.discourse.last, reader.spot(frame.parts[0])
    if reader.position.phase == "adjustment":
        yield from adjustments.fragment(reader, frame)
        return
    moves = [order for order in (last.orders if last else ()) if isinstance(order, Move | Retreat | Support)]
    if last and len(last.units) == 1 and reader.corrected(last.span[1], frame.span[1] + len(" finalement")):
        if moves and isinstance(moves[0], Support):
            order: AnyOrder = moves[0].model_copy(update={"to" if moves[0].to else "of": to})
            yield Proposal(frame.span, order, corrects=True)
        elif to != last.units[0]:
            yield Proposal(frame.span, reader.ground.move(last.units[0], to), corrects=True)
    elif reader.position.phase == "retreat" and not reader.discourse.said:
        exits = [reader.ground.move(unit, to) for unit in reader.ground.orderable]
        if exits := [order for order in exits if reader.legal(order) and not isinstance(order, Disband)]:
            yield reader.one_of(frame, exits, "which_unit", "quelle unité se replie ?")
