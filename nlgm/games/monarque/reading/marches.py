"""Moves, reinforcements and the orders given to a company."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from nlgm.french import de
from nlgm.games.monarque import orders as o
from nlgm.games.monarque.reading.amounts import VAGUE
from nlgm.games.monarque.reading.classes import MEN, MOTION, PLACES, senses
from nlgm.games.monarque.reading.meaning import Meaning, Said
from nlgm.games.monarque.reading.parts import hinted, own_verbs, verbs
from nlgm.games.monarque.reading.ways import Way, way_of
from nlgm.games.monarque.wording import place
from nlgm.grammar.frames import Frame
from nlgm.models import Order
from nlgm.resolver.findings import Finding

_SENTENCES_BACK = 4
"""How far "il" looks for its chevalier."""


@dataclass(frozen=True, slots=True)
class Party:
    """Who leaves one territory. `size` is a number, a share such as "half", or None when nothing is said."""

    origin: str | None
    size: int | str | None
    riders: tuple[str, ...]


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
    for named in _parties(reader, frame, way):
        party = _completed(reader, frame, named, route[0])
        origins = [party.origin] if party.origin else _origins(reader, frame, party, route[0])
        options = [_marches(reader, frame, replace(party, origin=origin), route, marches) for origin in origins]
        if len(options) != 1:
            choices = [steps[0] for steps in options if steps]
            return reader.which(frame, "origin_needed", "de quel territoire part cette armée ?", choices)
        if not options[0]:
            there = reader.after(marches).armies.get(origins[0], 0)
            raised = _recruits(reader, origins[0])  # More than are there, if the levy was refused.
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


def _parties(reader: Meaning, frame: Frame, way: Way) -> list[Party]:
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


def _completed(reader: Meaning, frame: Frame, party: Party, to: str) -> Party:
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
        topic = _parties(reader, previous.frame, way_of(previous.frame))[0]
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


def _origins(reader: Meaning, frame: Frame, party: Party, to: str) -> list[str]:
    """Where the party may come from: its chevalier's place, the army just spoken of, or any that can do it."""
    own = reader.after()
    if party.riders:
        return [own.knights.get(party.riders[0]) or next(iter(own.knights.values()), own.citadel)]
    least = party.size if isinstance(party.size, int) else 1
    near = [at for at in own.armies if at != to and to in reader.scenario.territories and reader.scenario.touch(at, to)]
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


def _marches(
    reader: Meaning, frame: Frame, party: Party, route: Sequence[str], before: Sequence[o.March]
) -> list[o.March]:
    """Nothing, when the number of troops is left open."""
    origin = str(party.origin)
    there = reader.after(before).armies.get(origin, 0)
    troops = _headcount(reader, frame, party, there)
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


def _headcount(reader: Meaning, frame: Frame, party: Party, there: int) -> int | None:
    kept = _kept(reader, frame, str(party.origin))
    if isinstance(party.size, int):
        excepted = frame.has("share", "army") and any("except" in word for word in reader.words(frame))
        return reader.amount(max(0, there - party.size) if excepted else party.size, there)
    if party.size == "half" and (found := last_march(reader)) and found[1].origin == party.origin:
        return there if found[0].frame.value("share") == "half" else there // 2
    if (
        kept is None
        or _has_stray_number(reader, frame)
        or (party.size in (None, "all") and _recruits(reader, party.origin) > 0)
        or (party.size == "rest" and reader.said and reader.said[-1].asked)
    ):
        return None
    return reader.amount(
        party.size or "all", there - kept if party.size in (None, "all", "rest") and kept < there else there
    )


def _recruits(reader: Meaning, at: str | None) -> int:
    """Those raised there earlier in the post, whom "toute l'armée" may or may not include."""
    raised = [order.troops for said in reader.said for order in said.given if isinstance(order, o.Recruit)]
    return sum(raised) if at == reader.after().citadel else 0


def _has_stray_number(reader: Meaning, frame: Frame) -> bool:
    """A number of troops that no order took for sure may be this move's, so the whole army does not leave."""
    if frame.has("share"):
        return False
    number, later = reader.sentence_of(frame).number, reader.next_frame(frame)
    others = [said.frame for said in reader.said if said.given or said.frame.kind == "stay" or said.frame.negated]
    counted = {token for other in (*others, frame) for token in other.tokens}
    earlier = [word for word in reader.sentence_of(frame).tokens if word.start < frame.span[0] and not word.mood]
    if any("troops" in word and word not in counted for word in earlier):
        return True
    for said in reader.said[-1:]:
        unsure = said.asked or (said.frame.kind == "move" and not all(map(_is_sourced, said.given)))
        if unsure and said.sentence.number == number and said.frame.has("troops", "count"):
            return True
    if later is None or reader.sentence_of(later).number > number + 1:
        return False
    stray = later.kind == "fragment" or (later.kind == "move" and not way_of(later).goals and not way_of(later).origins)
    return stray and later.has(*MEN) and later.mood is None and not reader.says(later, "except", "correction")


def _is_sourced(order: Order) -> bool:
    return not isinstance(order, o.March) or order.origin != order.to


def _kept(reader: Meaning, frame: Frame, origin: str) -> int | None:
    """The troops that the words next to the frame leave behind: "… en laissant 50 hommes en garnison"."""
    frames = reader.frames
    index = next((index for index, other in enumerate(frames) if other.span == frame.span), 0)
    for other in frames[max(0, index - 1) : index + 2]:
        excepted = other.kind != "move" and reader.says(other, "except") and other.span > frame.span
        if (other.kind == "stay" or excepted) and other.has(*MEN) and not other.negated:
            here = origin in other.values(*PLACES)
            if here or (
                not other.has(*PLACES)
                and reader.sentence_of(other).number - reader.sentence_of(frame).number in (-1, 0, 1)
            ):
                size = other.value("troops", "count") or other.value("share")
                return 0 if size in ("rest", "all") else reader.amount(size, reader.after().armies.get(origin, 0))
    return 0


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
    said = [token for sentence in reader.passage.sentences for token in sentence.tokens if "forced" in token]
    live = [token for token in said if token.mood is None or token.mood.name in ("addressed", "purpose")]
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
