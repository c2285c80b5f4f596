"""What declarations of regions and armies mean, and the frames that only the MJ may use."""

from nlgm.games.anneau import land
from nlgm.games.anneau import orders as o
from nlgm.games.anneau.reading.meaning import Findings, Meaning, only_place, regions
from nlgm.games.anneau.terms import FREE, GRANTED, Side, enemy
from nlgm.grammar.frames import Frame, Part
from nlgm.grammar.names import Likeness
from nlgm.grammar.tokens import at

_SIDED = ("hand", "rings", "points", "combat", "reroll", "rerolls", "hits")


def _subject(reader: Meaning, frame: Frame) -> str | None:
    """The region named, else the one named last in the sentence, else the one that is awaited."""
    before = [token for token in reader.sentence_of(frame).tokens if token.end <= frame.span[0]]
    named = (name for token in reversed(before) for name in regions(token))
    last = reader.previous[1][-1] if reader.previous and reader.previous[1] else None
    recent = last.region if isinstance(last, o.Describe) else None
    return only_place(frame) or next(named, None) or recent or (reader.war.held.region if reader.war.held else None)


def describe(reader: Meaning, frame: Frame) -> Findings:
    war, region = reader.war, _subject(reader, frame)
    place = frame.first("place", "to_place", "of_place")
    if place and war.map is None and "written" in place.token.marks and place.token.text[0].isupper():
        same = land.region(war, place.value).settlement == frame.value("settlement")
        region = region if same and place.token.likeness < Likeness.SLIP else place.token.marks["written"]
    if region is None:
        told = frame.has("settlement") and frame.has("nation") and any(w.key == "est" for w in reader.clause(frame))
        return [reader.ask(frame, "missing_name", "de quelle région s'agit-il ?")] if told else []
    order = o.Describe(region=region, nation=frame.value("nation"), settlement=frame.value("settlement"))
    troops = stationed(reader, frame, region) if frame.has("figure", "empty") else []
    if land.exists(war, region):
        known = land.region(war, region)
        stated = any("be" in word for word in reader.clause(frame)) and (
            frame.has("settlement") or reader.is_plain(frame)
        )
        if not stated or (order.nation in (None, known.nation) and order.settlement == known.settlement):
            return troops or reader.chatter(frame, "reminder", "parle d'une région déjà décrite.")
    elif not frame.has("settlement", "wild") and not war.held:
        return []
    return [*reader.say(frame, order), *troops]


def stationed(reader: Meaning, frame: Frame, region: str | None = None) -> Findings:
    region, troops = region or _subject(reader, frame), reader.troops(frame)
    if region is None or not frame.has("figure", "empty"):
        return []
    if troops is None or (troops and frame.has("empty")):
        return [reader.ask(frame, "which_figures", "combien de figurines, et lesquelles ?")]
    order = o.Deploy(region=region, troops=_of_one_nation(troops))
    settled = land.exists(reader.war, region) and region not in reader.war.undeclared and not reader.rules_as_mj
    if settled and (not reader.is_plain(frame) or reader.legal(order)):
        return reader.chatter(frame, "reminder", "parle de troupes déjà déclarées.")
    return reader.say(frame, order)


def _of_one_nation(troops: tuple[o.Figures, ...]) -> tuple[o.Figures, ...]:
    """In "deux élites elfes et un capitaine", the Capitaine is an elf too."""
    if len(troops) != 2 or troops[1] != o.Figures(leaders=troops[1].leaders):
        return troops
    return (troops[0].model_copy(update={"leaders": troops[0].leaders + troops[1].leaders}),)


def move(reader: Meaning, frame: Frame, origin: str | None, to: str | None) -> Findings:
    who, troops = reader.who(frame), reader.troops(frame)
    if to is None or troops is None or not (origin or who):
        return (
            [reader.ask(frame, "missing_origin", "quelles troupes, d'où et vers où ?")] if frame.has("figure") else []
        )
    armies = [o.SetTroops(origin=origin, to=to, troops=troops)] if origin and (troops or not who) else []
    return reader.say(frame, *armies, *(o.SetCharacter(character=one, at=to) for one in who))


def signed(reader: Meaning, frame: Frame, region: str) -> Findings:
    """ "+1 élite à Orthanc", "-2 régulières à Edoras"."""
    lost = [part for part in frame.all("figure") if part.token.marks.get("minus")]
    gone = reader.troops(frame, parts=lost)
    added = reader.troops(frame, parts=[part for part in frame.all("figure") if part not in lost])
    if gone is None or added is None:
        return [reader.ask(frame, "which_figures", "combien de figurines, et lesquelles ?")]
    orders = (o.SetTroops(to=region, troops=added), o.SetTroops(origin=region, troops=gone))
    return reader.say(frame, *(order for order in orders if order.troops))


def casualties(reader: Meaning, frame: Frame, gone: tuple[o.Figures, ...], lowered: tuple[o.Figures, ...]) -> Findings:
    region = only_place(frame)
    if region is None:
        return [reader.ask(frame, "missing_target", "dans quelle région ?")]
    regulars = tuple(o.Figures(nation=figures.nation, regular=figures.elite) for figures in lowered)
    swapped = [o.SetTroops(to=region, troops=regulars)] if lowered else []
    return reader.say(frame, *swapped, o.SetTroops(origin=region, troops=(*gone, *lowered)))


def fellowship(reader: Meaning, frame: Frame, to: str | None) -> Findings:
    if frame.has("hide"):
        return reader.say(frame, o.SetFellowship(revealed=False))
    if frame.has("go") and not to:
        choices = [o.Adjust(track="progress", amount=1), o.SetDie(side=FREE, face=GRANTED)]
        return [reader.ask(frame, "ambiguous", "faut-il augmenter la Progression, ou accorder une action ?", choices)]
    return reader.say(frame, o.SetFellowship(region=to)) if to and frame.has("put", "go") else []


def _side(reader: Meaning, frame: Frame) -> Side | None:
    named, battle = frame.value("side"), reader.war.battle
    if named in ("attacker", "defender"):
        return None if battle is None else battle.side if named == "attacker" else enemy(battle.side)
    players = [reader.war.players.get(word.value("player") or "") for word in reader.clause(frame)]
    played = {effect.side for effect in reader.war.played}
    side: Side | None = named or next(filter(None, players), None) or (played.pop() if len(played) == 1 else None)
    return side


def adjust(reader: Meaning, frame: Frame) -> Findings:
    track = frame.value("track") or ("boxed" if frame.has("hunt") else "hand")
    counted = [part for part in frame.all("number", "dice") if part.value in range(-99, 100)]
    if len(counted) != 1 and (counted or track != "hand" or not frame.has("draw", "discard")):
        return []
    if not reader.rules_as_mj:
        return reader.chatter(frame, "bookkeeping", "tient un compte : seul le MJ peut changer une piste.")
    amount, exactly = _amount(reader, frame, counted[0]) if counted else (-1 if frame.has("discard") else 1, False)
    side = _side(reader, frame) if track in _SIDED or (track == "boxed" and frame.has("side")) else None
    return reader.say(frame, o.Adjust(track=track, amount=amount, exactly=exactly, side=side))


def _amount(reader: Meaning, frame: Frame, number: Part) -> tuple[int, bool]:
    """The number, and whether it is the new value ("passe à 5") rather than a change ("+2", "baisse de 2")."""
    clause, marks = reader.clause(frame), number.token.marks
    words = {word.key for word in clause}
    if marks.get("sign") == "=" or at(clause, clause.index(number.token) - 1).text == "à":
        return number.value, True
    if frame.has("lower", "remove", "reduce", "discard") or "moins" in words:
        return -abs(number.value), False
    change = marks.get("signed") or frame.has("gain", "put", "take", "draw", "go") or words & {"de plus", "en plus"}
    return number.value, not change


def decree(reader: Meaning, frame: Frame) -> Findings:
    """The short rulings. From a player, they are comments."""
    if not reader.rules_as_mj:
        return reader.chatter(frame, "bookkeeping", "décrit un effet : seul le MJ peut l'appliquer.")
    side = _side(reader, frame)
    if frame.kind == "tile":
        if frame.has("draw") and frame.has("tile"):
            return reader.say(frame, o.Rolled(tile=frame.value("tile")))
        if frame.has("put") and not frame.has("tile"):
            return [reader.ask(frame, "missing_name", "quelle tuile (par exemple « la tuile 3 STOP ») ?")]
        return reader.say(frame, o.SetTile(tile=frame.value("tile")))
    if frame.kind == "face":
        who = reader.who(frame)[0]
        return reader.say(frame, o.SpecialFace(character=who, face=frame.value("die"), fragile=frame.has("fragile")))
    if frame.kind == "exposed":
        return reader.say(frame, o.SetFellowship(revealed=True))
    if side is None:
        return []
    if frame.kind == "control":
        return reader.say(frame, o.SetControl(region=frame.value("place"), side=side))
    return reader.say(frame, o.SetDie(side=side, face=frame.value("die"), gained=not frame.has("remove", "discard")))
