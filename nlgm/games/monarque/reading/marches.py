"""Moves, reinforcements and the orders given to a company."""

from collections.abc import Sequence
from dataclasses import replace

from nlgm.french import de
from nlgm.games.monarque import orders as o
from nlgm.games.monarque.reading.classes import MEN, MOTION, PLACES, senses
from nlgm.games.monarque.reading.headcounts import headcount, recruits
from nlgm.games.monarque.reading.meaning import Meaning
from nlgm.games.monarque.reading.parties import Party, completed, origins_of, parties_of
from nlgm.games.monarque.reading.parts import hinted, own_verbs, verbs
from nlgm.games.monarque.reading.ways import Way, way_of
from nlgm.games.monarque.telling.words import place
from nlgm.grammar.frames import Frame
from nlgm.resolver.findings import Finding


def move(reader: Meaning, frame: Frame) -> list[Finding]:
    way = way_of(frame)
    route = way.route if way.goals else _implied_route(reader, frame)
    if not route:
        return _goes_nowhere(reader, frame, way)
    if company := frame.value("company"):
        attacked = route[-1] if own_verbs(frame) & {"attack", "take"} else None
        return reader.give(frame, *(o.Command(company=company, to=to, attack=to == attacked) for to in route))
    if not way.origins and _is_a_roll_call(reader, frame, route[0]):
        return reader.chatter(frame, "state", "se lit comme un état des lieux")
    marches: list[o.March] = []
    for named in parties_of(reader, frame, way):
        party = completed(reader, frame, named, route[0])
        origins = [party.origin] if party.origin else origins_of(reader, frame, party, route[0])
        options = [_marches(reader, frame, replace(party, origin=origin), route, marches) for origin in origins]
        if len(options) != 1:
            choices = [steps[0] for steps in options if steps]
            return reader.which(frame, "origin_needed", "de quel territoire part cette armée ?", choices)
        if not options[0]:
            there = reader.after(marches).armies.get(origins[0], 0)
            raised = recruits(reader, origins[0])  # More than are there, if the levy was refused.
            fewer = there - (raised if 0 < raised <= there else there // 2)
            sized = [replace(party, origin=origins[0], size=size) for size in (there, fewer)]
            choices = [step for each in sized for step in _marches(reader, frame, each, route[:1], marches)]
            question = f"combien de troupes partent {de(place(reader.scenario, origins[0]))} ?"
            return reader.which(frame, "amount_needed", question, choices)
        marches += options[0]
    return reader.give(frame, *marches)


def _is_a_roll_call(reader: Meaning, frame: Frame, at: str) -> bool:
    """ "Mes armées : 250 en 6, 300 en 4" says where troops already are."""
    if verbs(frame) & MOTION or frame.has("arrow") or reader.replaced or frame.tokens[0].marks["then"]:
        return False
    own, size = reader.position.players[reader.author], frame.value("troops", "count")
    listed = sum(word.any("to_place", "mine") for word in reader.sentence_of(frame).tokens) > 1
    if frame.has("knight"):
        return own.knights.get(frame.value("knight")) == at and size in (None, own.armies.get(at))
    return listed and at in own.armies and size in (None, own.armies[at])


def _implied_route(reader: Meaning, frame: Frame) -> list[str]:
    """ "j'y envoie 100 hommes"; or reinforcements, when the author has one battle."""
    if not verbs(frame) & MOTION and frame.kind != "stay":
        return []
    if any(token.marks.get("there") for token in frame.tokens):
        there = reader.site(replace(frame, parts=tuple(part for part in frame.parts if part.kind not in PLACES)))
        return [there] if there else []
    fronts = list(reader.world.battles)
    named = [word.value(kind) for word in reader.recent_words(frame) for kind in PLACES if kind in word]
    fronts = [at for at in fronts if at in named] or fronts
    return fronts if len(fronts) == 1 and frame.has(*MEN, "army", "knight") else []


def _goes_nowhere(reader: Meaning, frame: Frame, way: Way) -> list[Finding]:
    """An army with no goal may only set the scene for the next move: "je scinde l'armée du 17"."""
    later = reader.next_frame(frame)
    if later and later.kind == "move" and way_of(later).goals and not way_of(later).origins:
        return reader.chatter(frame, "topic", "annonce le déplacement qui suit")
    if not own_verbs(frame) & MOTION and not (way.origins and frame.has("troops", "count")):
        return []
    origin = way.origins[0].value if way.origins else reader.after().knights.get(frame.value("knight"))
    party = Party(origin, frame.value("troops", "count"), tuple(filter(None, frame.values("knight"))))
    borders = reader.scenario.territories[origin].borders if origin in reader.scenario.territories else ()
    choices = [step for to in borders for step in _marches(reader, frame, party, [to], [])]
    return reader.which(frame, "destination_needed", "vers quel territoire ?", choices)


def _marches(
    reader: Meaning, frame: Frame, party: Party, route: Sequence[str], before: Sequence[o.March]
) -> list[o.March]:
    """Nothing, when the number of troops is left open."""
    origin = str(party.origin)
    there = reader.after(before).armies.get(origin, 0)
    troops = headcount(reader, frame, party, there)
    if troops is None:
        return []
    knight, escort = (party.riders[0], party.riders[1:]) if party.riders else (None, ())
    steps: list[o.March] = []
    for to in route:
        if to == origin and len(route) > 1:
            continue
        if _reinforces(reader, frame, to):
            steps.append(o.Reinforce(origin=origin, to=to, troops=troops, knight=knight, escort=escort))
        else:
            forced, betray = is_forced(reader), frame.has("betray")
            steps.append(
                o.Move(origin=origin, to=to, troops=troops, knight=knight, escort=escort, forced=forced, betray=betray)
            )
        origin = to
    return steps


def _reinforces(reader: Meaning, frame: Frame, to: str) -> bool:
    """Troops sent "en renfort" to friendly land simply move there, unless battles are being prepared."""
    if reader.position.battles:
        return to in reader.world.battles or "back" in verbs(frame)
    called = any(senses(token) == {"back"} and token.key.endswith(("renfort", "renforts")) for token in frame.tokens)
    first = frame.parts[1].token if len(frame.parts) > 1 else frame.parts[0].token
    hostile = to in reader.scenario.territories and not reader.world.friendly(reader.author, to)
    return called and hostile and first.key == "en renfort"


def is_forced(reader: Meaning) -> bool:
    """A forced march marks every move of the post. The last word on it stands."""
    live = [
        token for token in reader.forced_marches if token.mood is None or token.mood.name in ("addressed", "purpose")
    ]
    return bool(live) and not live[-1].negated


def forced(reader: Meaning, frame: Frame) -> list[Finding]:
    doubtful = frame.mood is not None and not is_forced(reader)
    if not doubtful and any(other.kind == "move" and way_of(other).goals for other in reader.frames):
        return reader.chatter(frame, "forced_march", "vaut pour tous les déplacements de ce message")
    return reader.give(frame, o.Plain(type="forced_march"))


def stay(reader: Meaning, frame: Frame) -> list[Finding]:
    """ "Les 200 de Sablemort vont surveiller Bellerive" goes there first."""
    way = way_of(frame)
    elsewhere = {part.value for part in way.goals} - {part.value for part in way.origins} or hinted(frame, "there")
    if way.origins and elsewhere and any(token.key in ("va", "vont") for token in frame.tokens) and not frame.negated:
        return move(reader, frame)
    return reader.chatter(frame, "stays", "ne demande aucun déplacement")
