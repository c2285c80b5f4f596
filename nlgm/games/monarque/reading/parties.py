"""Who marches and from where, when a move names them or leaves them to the words before it."""

from dataclasses import dataclass, replace

from nlgm.games.monarque import orders as o
from nlgm.games.monarque.reading.amounts import VAGUE
from nlgm.games.monarque.reading.classes import MEN, PLACES
from nlgm.games.monarque.reading.meaning import Meaning, Said
from nlgm.games.monarque.reading.ways import Way, way_of
from nlgm.grammar.frames import Frame

_SENTENCES_BACK = 4
"""How far "il" looks for its chevalier."""


@dataclass(frozen=True, slots=True)
class Party:
    """Who leaves one territory. `size` is a number, a share such as "half", or None when nothing is said."""

    origin: str | None
    size: int | str | None
    riders: tuple[str, ...]


def parties_of(reader: Meaning, frame: Frame, way: Way) -> list[Party]:
    knights = reader.after().knights
    riders = tuple(
        dict.fromkeys(
            part.value or next(iter(knights), "chevalier") for part in frame.all("knight") if not part.token.negated
        )
    )
    origins = list(dict.fromkeys(part.value for part in way.origins))
    riders = riders or tuple(name for name in _subject(reader, frame) if not origins or knights.get(name) in origins)
    numbers = frame.values("troops", "count")
    if len(origins) > 1:
        sizes = numbers if len(numbers) == len(origins) else [_size(frame)] * len(origins)
        astray = tuple(name for name in riders if knights.get(name) not in origins)
        return [
            Party(
                at, size, (*(name for name in riders if knights.get(name) == at), *(astray if at == origins[0] else ()))
            )
            for at, size in zip(origins, sizes, strict=True)
        ]
    return [Party(origins[0] if origins else None, _size(frame), riders)]


def _subject(reader: Meaning, frame: Frame) -> tuple[str, ...]:
    """The chevalier who is still the subject: "Bohort sonne du cor et charge", "Il attaque"."""
    verb, words = frame.tokens[0], reader.words(frame)
    lead = [word for word in words if word.start < verb.start and not word.any("and", "then", "adverb", "se", "that")]
    pronoun = any(word.key in ("il", "elle", "qui") for word in lead)
    if "il" not in verb.features or (lead and not pronoun):
        return ()
    sentence = reader.sentence_of(frame)
    recent = reader.passage.sentences[max(0, sentence.number - _SENTENCES_BACK * pronoun) : sentence.number + 1]
    before = [word for each in recent for word in each.tokens if word.start < frame.span[0]]
    before = [word for word in before if not word.marks.get("quoted") or verb.marks.get("quoted")]
    actors = [word for word in before if word.any("knight", "i") or ("army" in word and word.gap)]
    return (actors[-1].value("knight"),) if actors and actors[-1].value("knight") and not actors[-1].negated else ()


def _size(frame: Frame) -> int | str | None:
    shares = frame.values("share")
    if frame.has("troops", "count"):
        size: int | str = frame.value("troops", "count")
        first = frame.all(*MEN)[0]
        if isinstance(size, int) and first.kind == "share" and first.value in ("half", "third", "quarter"):
            return size // {"half": 2, "third": 3, "quarter": 4}[shares[0]]
        return size
    if shares:
        return str(next((share for share in shares if share != "all"), "all"))
    if frame.has("alone") and not frame.has("army"):
        return 0
    return (
        VAGUE
        if frame.value("army") == VAGUE
        and frame.first("army") is frame.first("army", *PLACES[2:4])
        and not frame.has("knight")
        else None
    )


def last_march(reader: Meaning) -> tuple[Said, o.March] | None:
    marches = ((said, order) for said in reversed(reader.said) for order in reversed(said.meant))
    return next(((said, order) for said, order in marches if isinstance(order, o.March)), None)


def completed(reader: Meaning, frame: Frame, party: Party, to: str) -> Party:
    """What the frame leaves unsaid may come from the move that it corrects, or from the words just before."""
    named = frame.has("knight", "army", *MEN)
    if (old := next((order for order in reader.replaced if isinstance(order, o.March)), None)) is not None:
        near = party.origin is None and not party.riders and reader.scenario.touch(old.origin, to)
        party = replace(party, origin=old.origin) if near else party
        if party.origin == old.origin and not frame.has("army", *MEN):
            return Party(old.origin, old.troops, party.riders or old.riders)
    if party.size == "same" and (found := last_march(reader)):
        party = replace(party, size=found[1].troops)
    previous = reader.said[-1] if reader.said else None
    order = previous.meant[-1] if previous and previous.meant else None
    if isinstance(order, o.March) and (onward := _marching_on(reader, frame, party, order, to)):
        return onward
    if isinstance(order, o.Recruit) and party.origin is None and not party.riders:
        fresh = any(word.key.startswith("recrue") for word in reader.words(frame))
        if fresh or (party.size is None and not named and (reader.says(frame, "object", "that", "who", "he"))):
            return Party(reader.after().citadel, party.size or order.troops, ())
    if previous and previous.frame.kind == "move" and not previous.meant and not previous.frame.negated:
        topic = parties_of(reader, previous.frame, way_of(previous.frame))[0]
        if not named and party.origin is None and not way_of(previous.frame).goals:
            return topic
    return party


def _marching_on(reader: Meaning, frame: Frame, party: Party, last: o.March, to: str) -> Party | None:
    """The army of the move just read, if this is its second step."""
    if reader.replaced or party.origin not in (None, last.to):
        return None
    if party.origin is None and not reader.scenario.touch(last.to, to):
        return None
    pronoun = reader.says(frame, "he", "onward")
    follows = pronoun or frame.tokens[0].marks.get("then")
    follows = follows or (party.origin and reader.said[-1].sentence is reader.sentence_of(frame))
    same_riders = party.size is None and party.riders and party.riders == last.riders
    if same_riders or (follows and not frame.has("knight", "army", *MEN)):
        return Party(last.to, last.troops, last.riders)
    return Party(last.to, last.troops, party.riders or last.riders) if pronoun and party.size == last.troops else None


def origins_of(reader: Meaning, frame: Frame, party: Party, to: str) -> list[str]:
    """Where the party may come from: its chevalier's place, the army just spoken of, or any that can do it."""
    own = reader.after()
    if party.riders:
        return [own.knights.get(party.riders[0]) or next(iter(own.knights.values()), own.citadel)]
    least = party.size if isinstance(party.size, int) else 1
    near = [at for at in own.armies if at != to and reader.scenario.touch(at, to)]
    able = [at for at in near if own.armies[at] >= least]
    sentence, onward = reader.sentence_of(frame), frame.tokens[0].marks.get("then")
    for said in reversed(reader.said[-3:]):
        way = way_of(said.frame)
        spoken = [order.origin for order in said.meant[:1] if isinstance(order, o.March)]
        if said.frame.kind in ("stay", "move") and not said.meant:
            spoken = [part.value for part in way.origins or (way.goals if said.frame.kind == "stay" else ())]
        close = said.sentence is sentence or not said.meant or party.size in ("rest", "half", "same")
        if spoken and close and spoken[0] in near and not (onward and len(able) > 1):
            return spoken[:1] if spoken[0] in able or not able else able
    thence = ["to_place", "place"] * any(
        word.key == "en" and not word.senses.get("attached") for word in reader.words(frame)[:3]
    )
    if (told := reader.mentioned(frame, "of_place", "from_place", *thence)) in able:
        return [str(told)]
    fresh = [at for at in able if at not in own.today.reached or at in reader.position.players[reader.author].armies]
    definite = any(word.key in ("mes", "les", "nos", "ses") for word in reader.words(frame))
    exact = [at for at in able if own.armies[at] == party.size] if definite else []
    return exact or (able if onward else fresh or able) or near[:1] * (len(near) == 1)
