"""Frames that move a unit."""

from collections.abc import Iterator

from nlgm.games.diplomacy.orders import Hold, Support
from nlgm.games.diplomacy.reading import adjustments
from nlgm.games.diplomacy.reading.fitting import SUBJECTS, targets_of
from nlgm.games.diplomacy.reading.meaning import Meaning
from nlgm.grammar.frames import Frame
from nlgm.grammar.tokens import NAME
from nlgm.resolver.findings import Finding, Proposal


def move(reader: Meaning, frame: Frame) -> Iterator[Finding]:
    ground, units = reader.ground, reader.subjects(frame, *SUBJECTS)
    targets = [reader.spot(part) for part in targets_of(frame)] or _there(reader, frame)
    if not targets:
        yield from stub(reader, frame)
    elif _is_a_vow(reader, frame, targets[0]):
        yield reader.chatter(frame)
    elif units is None:
        for to in targets:
            yield unsaid_mover(reader, frame, to)
    elif len(targets) > 1 and len(units) == 1:
        choices = [ground.move(units[0], to) for to in targets]
        yield reader.ask_unit(frame, units[0], "several_steps", "un seul déplacement est permis. Lequel ?", choices)
    elif len(units) > 1 and len(targets) == 1 and (frame.has("origin", "others", "all") or not frame.has("go")):
        choices = [ground.move(unit, targets[0]) for unit in units]
        yield reader.ask(frame, "which_unit", "qui se déplace, et qui soutient ?", list(filter(reader.legal, choices)))
    else:
        for unit, to in zip(units, targets * len(units), strict=False):
            yield _march(reader, frame, unit, to)


def _is_a_vow(reader: Meaning, frame: Frame, to: str) -> bool:
    """In a retreat step, "je reprendrai Poitiers" is for another day."""
    future = any("future" in token.features for token in frame.tokens) or frame.has("attack")
    if reader.position.phase != "retreat" or not future or frame.has(*SUBJECTS, "retreat"):
        return False
    return not any(reader.legal(reader.ground.move(unit, to)) for unit in reader.ground.orderable)


def may_be_help(reader: Meaning, frame: Frame, to: str) -> bool:
    """ "Chartres se met au service du Mans": words that we do not know lead to a unit of the author's that stays."""
    start, end = frame.parts[0].token.end, frame.parts[-1].token.end
    words = [word for word in reader.sentence_of(frame).tokens if start <= word.start < end]
    unknown = any(not word.senses or word.key.startswith("compt") for word in words)
    return unknown and to in reader.ground.mine and to not in reader.discourse.units_elsewhere(frame.span)


def _march(reader: Meaning, frame: Frame, unit: str, to: str) -> Finding:
    last = reader.discourse.last
    if unit == to and not frame.has("attack", "arrow"):
        return reader.ask_unit(frame, unit, "already_there", "l'unité y est déjà. Que fait-elle ?", [Hold(unit=unit)])
    order = reader.ground.move(unit, to, shipped=frame.has("shipped"))
    if may_be_help(reader, frame, to):
        return reader.ask_unit(frame, unit, "ambiguous", "déplacement ou soutien ?", [Support(unit=unit, of=to), order])
    chained = last and not frame.has(*SUBJECTS) and any(isinstance(earlier, Support) for earlier in last.orders)
    if chained and not reader.corrected(last.span[1] if last else 0, frame.span[1]):
        return reader.ask(frame, "which_unit", "qui se déplace ?", [order] if reader.legal(order) else [])
    return Proposal(frame.span, order)


def unsaid_mover(reader: Meaning, frame: Frame, to: str) -> Finding:
    ground, last = reader.ground, reader.discourse.last
    corrects = last and len(last.units) == 1 and reader.corrected(last.span[1], frame.span[1])
    if last and corrects and not frame.has("group") and ground.reaches(last.units[0], to):
        return Proposal(frame.span, ground.move(last.units[0], to), corrects=True)
    if reader.position.phase == "adjustment" or reader.discourse.is_aimed_at(to, frame.span):
        return reader.chatter(frame)
    held = to in ground.mine and reader.position.phase == "movement" and to not in reader.discourse.moves()
    if held and not frame.has("group"):
        return reader.chatter(frame)
    return reader.infer(frame, [ground.move(unit, to, shipped=frame.has("shipped")) for unit in reader.meant(frame)])


def _there(reader: Meaning, frame: Frame) -> list[str]:
    """What "y" or "l'" stands for: the place last named before the frame, in this sentence or the one before."""
    named = list(filter(None, map(reader.places_of, reader.recent_words(frame))))
    return named[-1] if named and len(named[-1]) == 1 else []


def _announced(reader: Meaning, frame: Frame, unit: str) -> str | None:
    """The one neighbour named just before, as in "Objectif Sancerre : Auxerre attaque"."""
    if frame.negated or reader.widened(frame.tokens)[1] > frame.span[1]:
        return None
    words = [word for word in reader.recent_words(frame) if word.mood is None and not word.negated]
    given = (order for said in reader.discourse.said if said.named for order in said.orders)
    used = {place for order in given for place in order.to_json().values()}
    places = {place for word in words if word.weight == NAME for place in reader.places_of(word)}
    near = [place for place in places - reader.ground.mine - used if reader.ground.reaches(unit, place)]
    return near[0] if len(near) == 1 else None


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
    guessed = any(token.features and token.likeness for token in frame.tokens) and not reader.discourse.has_orders()
    if (frame.has("all", "others") and not frame.negated) or (guessed and not reader.sentence_of(frame).bare):
        return
    if units is None and reader.position.phase == "retreat" and reader.inferable(frame):
        units = ground.orderable
    for unit in units or ():
        if unit not in ground.orderable or reader.position.phase == "adjustment" or frame.has("addressee"):
            continue
        if not frame.negated and unit in reader.discourse.units_elsewhere(frame.span, ordered=True):
            continue
        if len(units or ()) == 1 and (aim := _announced(reader, frame, unit)):
            yield Proposal(frame.span, ground.move(unit, aim))
            continue
        yield reader.ask_unit(frame, unit, "missing_destination", "vers où ?", ground.moves(unit))
