"""Frames that keep a unit still."""

from collections.abc import Iterator

from nlgm.games.diplomacy.orders import Hold, Support
from nlgm.games.diplomacy.reading.marches import stub
from nlgm.games.diplomacy.reading.meaning import Meaning
from nlgm.grammar.frames import Frame
from nlgm.resolver.findings import Finding, Proposal


def stay(reader: Meaning, frame: Frame) -> Iterator[Finding]:
    named, spot = frame.values("unit", "rested"), frame.value("spot")
    denied = frame.has("nobody") and not named and any("ne" in word for word in reader.lead(frame))
    if denied and not (reader.is_first_person(frame) and reader.sentence_of(frame).bare):
        return  # in "Mahaut ne va rien voir venir", "rien" is no subject
    if frame.has("go", "send") and not frame.has("hold", "nobody") and not frame.negated:
        yield from stub(reader, frame)
    elif named and _is_done_to_someone(reader, frame):
        yield reader.ask_unit(frame, named[0], "not_understood", "que faut-il jouer ?", reader.ground.options(named[0]))
    elif spot and named and named != [spot]:
        yield from _elsewhere(reader, frame, named, spot)
    elif frame.parts[0].kind == "go" and frame.parts[-1].kind == "of_place" and not reader.is_first_person(frame):
        return  # "nul messager ne vient de Rodez"
    elif not _confirms(reader, frame) and not _is_a_boast(reader, frame):
        units = named or ([spot] if spot else reader.subjects(frame) if _means_holding(reader, frame) else [])
        for unit in _everyone(reader, frame) if units is None else units:
            yield from _hold(reader, frame, unit)


def _hold(reader: Meaning, frame: Frame, unit: str) -> Iterator[Finding]:
    if reader.position.phase == "movement":
        yield Proposal(frame.span, Hold(unit=unit))
    elif unit in reader.discourse.units_elsewhere(frame.span, ordered=True):
        return
    elif unit in reader.position.retreating and unit in reader.ground.mine:
        question = "une unité délogée ne peut pas rester. Se replie-t-elle ?"
        yield reader.ask_unit(frame, unit, "must_retreat", question, reader.ground.options(unit))
    elif frame.has("unit") and reader.sentence_of(frame).bare and not frame.has("keep", "defend"):
        yield Proposal(frame.span, Hold(unit=unit))


def _elsewhere(reader: Meaning, frame: Frame, units: list[str], spot: str) -> Iterator[Finding]:
    """ "Dijon part camper à Dole" is a move; "Dijon reste à Dole" is a slip."""
    if any(token.marks.get("elsewhere") for token in frame.tokens):
        yield from (Proposal(frame.span, reader.ground.move(unit, reader.spot(frame.parts[-1]))) for unit in units)
    else:
        choices = [Hold(unit=units[0]), reader.ground.move(units[0], spot), Support(unit=units[0], of=spot)]
        yield reader.ask_unit(frame, units[0], "ambiguous", "rester, y aller ou soutenir ?", choices)


def _is_done_to_someone(reader: Meaning, frame: Frame) -> bool:
    """ "Nevers lui tient la chandelle" is no hold."""
    verb, words = frame.parts[-1].token, reader.sentence_of(frame).tokens
    dative = any(word.key in ("lui", "leur") and word.end + 1 == verb.start for word in words)
    return dative and not _ends_clause(reader, frame)


def _confirms(reader: Meaning, frame: Frame) -> bool:
    """After other orders, "je garde tout" and "le reste est inchangé" leave them as they are."""
    keeps = frame.has("keep", "defend") or any(part.value == "unchanged" for part in frame.parts)
    amended = bool(reader.discourse.earlier) or reader.corrected(0, frame.span[0])
    return keeps and frame.has("all", "others") and amended


def _is_a_boast(reader: Meaning, frame: Frame) -> bool:
    """ "Toulouse ne tombera pas" is no order. Nor is "Montauban résistera", in a post that gives none."""
    verb = frame.parts[-1].token
    if frame.negated:
        return verb.key.startswith(("tomb", "pass"))
    return verb.key.startswith("resister") and not reader.discourse.units_elsewhere(frame.span, ordered=True)


def _means_holding(reader: Meaning, frame: Frame) -> bool:
    """With no unit named, "attendre" and "garder" must end their clause: "tout le monde attend la carte" is talk."""
    if frame.parts[-1].kind == "keep" and "infinitive" in frame.parts[-1].token.features:
        return False
    moving = frame.negated and frame.parts[-1].token.key.startswith("boug")
    return moving or frame.has("he") or (frame.negated and not frame.has("nobody")) or _ends_clause(reader, frame)


def _ends_clause(reader: Meaning, frame: Frame) -> bool:
    """Whether the verb of holding can have no object, or has none."""
    verb, places = frame.parts[-1].token, reader.passage.places
    rest = [word for word in reader.sentence_of(frame).tokens if word.start >= verb.end]
    rest = [word for word in rest if places[word].clause == places[verb].clause]
    strong = any(part.value == "hold" for part in frame.parts)
    return strong or not rest or not (rest[0].hyphened or rest[0].any("article", "yours", "that", "of", "one", "to"))


def _everyone(reader: Meaning, frame: Frame) -> list[str]:
    """ "Je reste sur place", as the whole of a post's orders, holds every unit."""
    strong = any(part.value == "hold" for part in frame.parts) or (frame.negated and frame.has("go", "send"))
    if (group := frame.first("group")) and reader.inferable(frame):
        idle = [unit for unit in reader.meant(frame) if unit not in reader.discourse.units_elsewhere(frame.span)]
        counted = [word.value("number") for word in reader.lead(frame) if "number" in word]
        if counted == [len(idle)] or (len(idle) == 1 and "kind" in group.token and reader.position.naval):
            return idle
    others = [said for said in reader.discourse.everything() if said.span != frame.span]
    if strong and reader.is_first_person(frame) and not others and not reader.discourse.earlier:
        places = reader.passage.places
        clause = [
            w for w in reader.sentence_of(frame).tokens if places[w].clause == places[frame.parts[0].token].clause
        ]
        if all(word.senses for word in clause) and (not frame.negated or frame.parts[0].token.key.startswith("boug")):
            return reader.ground.orderable
    return []
