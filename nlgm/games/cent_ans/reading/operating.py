"""What a player's words about operations mean: activations, moves, attacks, sieges and points."""

from nlgm.french import quoted
from nlgm.games.cent_ans import orders as o
from nlgm.games.cent_ans.reading.player import Player
from nlgm.games.cent_ans.reading.voice import PLACES, Findings
from nlgm.games.cent_ans.terms import enemy
from nlgm.grammar.frames import Frame, Part


def activate(reader: Player, frame: Frame) -> Findings:
    if frame.has("foe") and not frame.has("own"):
        return reader.say(frame, o.Activate(force=reader.key(frame.value("foe")))) if frame.has("activate") else []
    if not frame.has("own", "royal") and not any("activate" in token for token in frame.tokens):
        return []
    if len(frame.all("op")) > 1 or any(
        part.kind in ("to_place", "for_place") and _is_away(reader, frame, part) for part in frame.parts
    ):
        return [reader.not_understood(frame.tokens)]
    last = reader.named(frame)[-1:]
    return reader.for_each(
        frame,
        lambda force: reader.say(
            frame, o.Activate(force=force, op=frame.value("op") if last in ([], [force]) else None)
        ),
    )


def _is_away(reader: Player, frame: Frame, place: Part) -> bool:
    return all(reader.where(force) != reader.province(place.value) for force in reader.named(frame))


def points(reader: Player, frame: Frame) -> Findings:
    """Points count as collected only while the force's are unknown: afterwards they are a cost or a balance."""
    force = next(iter(reader.named(frame)), None) or reader.implied(frame)
    known = reader.war.forces.get(force or "")
    spent = any(isinstance(order, o.Move | o.Attack) for _, order in reader.said) or any(
        "pay" in w for w in reader.clause(frame)
    )
    stated = frame.has("own") and known and known.op != frame.value("op")
    if frame.has("foe") or not (stated or (known and known.op is None and not spent)):
        return reader.chatter(frame, "balance", "rappelle un compte de points : ce n'est pas un ordre.")
    listed = any(
        isinstance(order, o.Activate) and order.force != force and reader.sentence_of(old) is reader.sentence_of(frame)
        for old, order in reader.said[-1:]
    )
    return reader.say(frame, (o.Activate if listed else o.CollectOp)(force=force or "", op=frame.value("op")))


def go(reader: Player, frame: Frame) -> Findings:
    places = frame.all(*PLACES)
    if frame.has("join") and len(named := reader.named(frame)) == 2:
        return _join(reader, frame, *named)
    if frame.has("foe") and not places:
        return reader.for_each(frame, lambda force: _towards(reader, frame, force))
    if not places:
        return []
    if lost := next((part for part in places if reader.province(part.value) is None), None):
        return [reader.ask(frame, "which_province", f"dans quelle province se trouve {quoted(lost.value)} ?")]
    return reader.for_each(frame, lambda force: _march(reader, frame, force))


def _role(frame: Frame, part: Part, *, here: bool) -> str:
    """Whether a place of a march is its origin, a goal or on the way. `here` says that the force stands there."""
    places, before = frame.all(*PLACES), frame.parts[: frame.parts.index(part)]
    verb = next((other.kind for other in reversed(before) if other.kind in ("go", "leave", "join")), None)
    listed = (
        part.kind == "place" and part.token.gap and any(other.kind in ("via_place", "by_place") for other in before)
    )
    if part.kind in ("via_place", "by_place") or listed:
        return "via"
    if part.kind in ("from_place", "of_place"):
        return "origin" if len(places) > 1 or here else "goal"
    opens = part is places[0] and len(places) > 1 and (here or (part.kind == "place" and verb is None))
    return "origin" if opens or (part.kind, verb) == ("place", "leave") else "goal"


def _march(reader: Player, frame: Frame, force: str) -> Findings:
    roles: dict[str, list[str]] = {"origin": [], "via": [], "goal": []}
    for part in frame.all(*PLACES):
        place = reader.province(part.value) or ""
        if place not in (same := roles[_role(frame, part, here=place == reader.where(force))])[-1:]:
            same.append(place)
    origins, via, goals = roles.values()
    if not goals and via:
        goals = [via.pop()]
    if not goals or len(origins) > 1 or (len(goals) > 1 and frame.has("op")):
        return [reader.ask(frame, "no_destination", "quel est le trajet de cette armée ?")]
    first = o.Move(force=force, origin=next(iter(origins), None), to=goals[0], via=tuple(via), op=frame.value("op"))
    return reader.say(frame, first, *(o.Move(force=force, to=goal) for goal in goals[1:]))


def _towards(reader: Player, frame: Frame, force: str) -> Findings:
    """ "Marcher sur Talbot" is a move while he is elsewhere."""
    target = reader.key(frame.value("foe"))
    there = reader.where(target)
    if there in (None, reader.where(force)):
        return reader.say(frame, o.Attack(force=force, target=target))
    return reader.say(frame, o.Move(force=force, to=there or ""))


def _join(reader: Player, frame: Frame, force: str, host: str) -> Findings:
    there = reader.where(host)
    if there and there != reader.where(force):
        return reader.say(frame, o.Move(force=force, to=there))
    return reader.say(frame, o.Merge(force=force, into=host))


def attack(reader: Player, frame: Frame) -> Findings:
    places = frame.values(*PLACES)
    if not frame.has("foe") and places and reader.is_fortress(places[-1]):
        return siege(reader, frame)
    if not frame.has("foe", "own", *PLACES) and reader.unknown_words(frame):
        return []
    if len(reader.named(frame)) > 1 and not frame.has("foe"):
        return reader.say(frame, o.Attack(force=reader.named(frame)[0], target=reader.named(frame)[1]))
    if len(reader.named(frame)) > 1 or len({reader.key(foe) for foe in frame.values("foe")}) > 1:
        return [reader.ask(frame, "one_at_a_time", "une attaque oppose une armée à une autre. Lesquelles ?")]
    return reader.for_each(frame, lambda force: _assault(reader, frame, force))


def _assault(reader: Player, frame: Frame, force: str) -> Findings:
    goal = next((reader.province(part.value) for part in frame.all("place", "to_place")), None)
    moves = (
        reader.say(frame, o.Move(force=force, to=goal))
        if goal and frame.has("go") and goal != reader.where(force)
        else []
    )
    if frame.has("foe"):
        target = reader.key(frame.value("foe"))
        if goal and reader.where(target) not in (None, goal):
            return [reader.ask(frame, "not_there", "cette armée ennemie n'est pas là. Que faut-il attaquer ?")]
        return [*moves, *reader.say(frame, o.Attack(force=force, target=target))]
    foes = reader.war.forces_of(enemy(reader.side), goal or reader.where(force))
    orders = [o.Attack(force=force, target=foe) for foe in foes]
    if len(orders) == 1 and not reader.stray_name(frame):
        return [*moves, *reader.say(frame, *orders)]
    return [reader.ask(frame, "which_target", "quelle armée est attaquée ?", orders)]


def siege(reader: Player, frame: Frame) -> Findings:
    if len(frame.parts) == 1 and frame.has("siege") and reader.unknown_words(frame):
        return []

    def besiege(force: str) -> Findings:
        named = [
            part.value for part in frame.all(*PLACES) if reader.is_fortress(part.value) or part.token.marks.get("new")
        ]
        near = [
            name
            for name, fortress in reader.war.fortresses.items()
            if fortress.province == reader.where(force) and fortress.side != reader.side
        ]
        orders = [o.Siege(force=force, fortress=name) for name in named or near]
        if len(orders) == 1 and (named or not reader.unknown_words(frame)):
            return reader.say(frame, *orders)
        return [reader.ask(frame, "which_fortress", "quelle forteresse est assiégée ?", orders)]

    return reader.for_each(frame, besiege)


def raid(reader: Player, frame: Frame) -> Findings:
    def plunder(force: str) -> Findings:
        order, goal = o.Raid(force=force, op=frame.value("op")), frame.value(*PLACES)
        if force in reader.halted:
            return [
                reader.ask(
                    frame, "not_there", "la marche qui précède n'est pas jouée. Faut-il piller sur place ?", [order]
                )
            ]
        if goal is None or (there := reader.province(goal)) == reader.where(force):
            return reader.say(frame, order)
        choices = [o.Move(force=force, to=there)] if there else []
        return [
            reader.ask(frame, "not_there", "l'armée n'est pas dans cette province. Y marche-t-elle d'abord ?", choices)
        ]

    cry = len(frame.parts) == 1 and reader.sentence_of(frame).ending == "!" and len(reader.pieces) > 1
    return [] if cry else reader.for_each(frame, plunder)


def hold(reader: Player, frame: Frame) -> Findings:
    words = reader.sentence_of(frame).tokens
    points = any(
        word.value("unit") in ("op", "points") or word.any("share", "op") or word.value("balance") == "op"
        for word in words
    )
    if not frame.has("op") and not points:
        return []
    if (
        (named := reader.named(frame))
        and reader.war.segment
        and named != [reader.implied(frame)] != [reader.war.segment.force]
    ):
        return [reader.ask(frame, "which_force", "seule l'armée active peut garder ses points. Est-ce bien elle ?")]
    return reader.say(frame, o.HoldOp(op=frame.value("op")))


def stop(reader: Player, frame: Frame) -> Findings:
    named, segment = reader.named(frame), reader.war.segment
    last = next((order.force for _, order in reversed(reader.said) if isinstance(order, o.Operation)), None)
    if frame.has("foe") or (named and named != [last or (segment and segment.force)]):
        return []
    if any(word.key not in ("operations", "operation", "ici") for word in reader.unknown_words(frame)):
        return []
    return reader.say(frame, o.Stop())


def detach(reader: Player, frame: Frame) -> Findings:
    leaders, knights = (
        [part.value for part in frame.all("own") if not part.token.marks.get("army")],
        frame.value("knights"),
    )
    if len(leaders) == 2 and reader.key(leaders[0]) == leaders[1]:
        leaders.pop()  # "je sépare La Hire de Dunois"
    if len(leaders) != 1 or not frame.has("sp", "knights"):
        return [reader.ask(frame, "incomplete", "quel chef part, et avec combien de PF ?")]
    return reader.say(frame, o.Detach(leader=leaders[0], sp=frame.value("sp") or knights or 0, knights=knights or 0))


def merge(reader: Player, frame: Frame) -> Findings:
    named = reader.named(frame)
    if len(named) == 1 and any("his" in word for word in reader.clause(frame)):
        named += [order.force for _, order in reader.said[-1:] if isinstance(order, o.Operation)]
    if len(set(named)) != 2:
        return [reader.ask(frame, "incomplete", "quelles sont les deux armées réunies ?")] if named else []
    return reader.say(frame, o.Merge(force=named[0], into=named[1]))
