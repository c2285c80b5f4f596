"""What frames about dice, cards and odds mean."""

from nlgm.games.anneau import land
from nlgm.games.anneau import orders as o
from nlgm.games.anneau.reading import rulings
from nlgm.games.anneau.reading.marches import ends
from nlgm.games.anneau.reading.meaning import Findings, Meaning
from nlgm.games.anneau.rules import flow
from nlgm.games.anneau.terms import BALROG, FREE, Deck
from nlgm.grammar.frames import Frame
from nlgm.resolver.choosing import orders_of

_DECKS: tuple[Deck, ...] = ("Personnage", "Stratégie")


def allocate(reader: Meaning, frame: Frame) -> Findings:
    amounts = [value for value in frame.values("dice", "number") if value not in (None, "dice")]
    if reader.rules_as_mj:
        return rulings.adjust(reader, frame)
    if (reader.side == FREE and not frame.has("put")) or not (frame.has("hunt") or reader.stage == "allocation"):
        return []
    if len(amounts) == 1 and amounts[0] in range(100):
        reminder = reader.war.phase == "actions" and not frame.has("put")
        return (
            reader.chatter(frame, "reminder", "rappelle l'état de la Traque.")
            if reminder
            else reader.say(frame, o.Allocate(dice=amounts[0]))
        )
    return [reader.ask(frame, "missing_number", "combien de dés ?")] if frame.has("put") or amounts else []


def ring(reader: Meaning, frame: Frame) -> Findings:
    faces = frame.values("die")
    if len(faces) == 2:
        wanted_first = any(word.key in ("a la place de", "au lieu de") for word in reader.sentence_of(frame).tokens)
        words = reader.sentence_of(frame).tokens
        owned = [
            any("mine" in w for w in words[: words.index(p.token)][-2:]) for p in frame.all("die") if p.token in words
        ]
        faces = faces[::-1] if owned == [False, True] else faces
        return [] if wanted_first else reader.say(frame, o.Ring(die=faces[0], to=faces[1]))
    if faces or frame.has("play"):
        pool = dict.fromkeys(reader.war.camp(reader.side).dice)
        orders = [o.Ring(die=die, to=face) for face in faces for die in pool if die != face]
        return [reader.ask(frame, "which_die", "quel dé devient quelle face ?", list(filter(reader.legal, orders)))]
    return []


def discard(reader: Meaning, frame: Frame) -> Findings:
    if frame.has("die"):
        return reader.say(frame, o.Discard(die=frame.value("die")))
    if any("card" in word for word in reader.clause(frame)):
        return reader.chatter(frame, "hand", "parle de la main : seul le nombre de cartes est tenu, d'office.")
    if not frame.has("dice") and not reader.is_plain(frame):
        return []
    orders = [o.Discard(die=die) for die in dict.fromkeys(reader.war.camp(reader.side).dice)]
    return reader.either(frame, orders, "which_die", "quel dé ?")


def draw(reader: Meaning, frame: Frame) -> Findings:
    lots = any("random" in word for word in reader.clause(frame))
    if len(frame.parts) == 1 and any("tile" in word for word in reader.sentence_of(frame).tokens):
        return reader.chatter(frame, "reminder", "annonce la tuile tirée.")
    if not (frame.has("deck", "card") or (frame.has("draw") and reader.is_plain(frame) and not lots)):
        return []
    if reader.stage in ("fellowship", "allocation"):
        return reader.chatter(frame, "hand", "parle de la pioche du début du tour : elle est comptée d'office.")
    orders = [o.Draw(die=reader.die(frame), deck=deck) for deck in frame.values("deck") or _DECKS]
    if frame.value("number") not in (None, 1) or len(frame.values("deck")) > 1:
        return [reader.ask(frame, "ambiguous", "un dé ne fait piocher qu'une carte. Laquelle ?", orders)]
    return reader.either(frame, orders, "which_deck", "dans quel paquet ?")


def card(reader: Meaning, frame: Frame) -> Findings:
    titled = frame.has("title") and (frame.has("card", "die") or frame.all("title")[0].token.marks.get("quoted"))
    if not (titled or frame.has("play", "put")) or not (frame.has("title") or reader.is_plain(frame)):
        return []
    order = o.Card(die=reader.die(frame), title=frame.value("title") or "")
    if titled or frame.has("card") or reader.awaited:
        return reader.say(frame, order)
    return []


def rolled(reader: Meaning, frame: Frame) -> Findings:
    numbers, faces = frame.values("number"), frame.values("die")
    if frame.has("tile"):
        told = reader.war.options.reported_dice or (frame.has("draw") and not reader.war.hunt)
        return (
            reader.say(frame, o.Rolled(tile=frame.value("tile")))
            if told
            else reader.chatter(frame, "reminder", "rappelle une tuile.")
        )
    if any(number not in range(100) for number in numbers) or len(frame.parts) > 21:
        return [reader.ask(frame, "ambiguous", "quel est le résultat de chaque dé ?")]
    if not reader.war.options.reported_dice and not reader.is_plain(frame):
        return []
    return reader.say(frame, o.Rolled(numbers=tuple(numbers), faces=tuple(faces)))


def numbers(reader: Meaning, frame: Frame) -> Findings:
    """Numbers alone answer the question of the moment."""
    findings = rolled(reader, frame) if flow.pending(reader.war).roll else allocate(reader, frame)
    if reader.is_plain(frame):
        return findings
    likely = reader.awaited and len(frame.parts) > 1
    return [reader.not_understood(frame.tokens, orders_of(findings))] if likely else []


def balrog(reader: Meaning, frame: Frame) -> Findings:
    if frame.value("character") != BALROG:
        return []
    return reader.say(frame, o.Balrog(die=reader.die(frame), active=frame.has("activate")))


def odds(reader: Meaning, frame: Frame) -> Findings:
    dice = next((value for value in frame.values("dice") if value in range(100)), None)
    rerolls, needs = frame.value("rerolls"), frame.value("needs")
    if rerolls not in (None, *range(100)) or needs not in (None, *range(21)):
        return []
    if frame.has("hunt", "fellowship", "mordor"):
        return reader.say(frame, o.Odds(of="hunt", dice=dice, rerolls=rerolls, needs=needs))
    origin, target = ends(frame)
    if origin and not target:
        origin, target = None, origin
    if dice is not None or (reader.war.battle and target in (None, reader.war.battle.target)):
        return reader.say(frame, o.Odds(of="battle", dice=dice, rerolls=rerolls, needs=needs))
    if not target:
        return reader.say(frame, o.Odds(of="battle")) if frame.has("battle", "attack") else []
    near = [
        name
        for name in land.occupied(reader.war, reader.side)
        if name == target or land.adjacent(reader.war, name, target)
    ]
    orders = [o.Odds(of="battle", origin=start, target=target) for start in ([origin] if origin else near)]
    return [reader.one_of(frame, orders, "missing_origin", "depuis quelle région ?")]
