"""What frames about armies, characters and nations mean."""

from nlgm.games.anneau import land
from nlgm.games.anneau import orders as o
from nlgm.games.anneau.reading import rulings
from nlgm.games.anneau.reading.meaning import Findings, Meaning, only_place, places, regions
from nlgm.games.anneau.terms import CHARACTERS, COMPANIONS, FREE, enemy
from nlgm.grammar.frames import Frame
from nlgm.models import Order

_HOW_MANY = "combien de figurines, et lesquelles ?"
_VERBS = ("attack", "go", "enter", "besiege", "pass", "take")


def ends(frame: Frame) -> tuple[str | None, str | None]:
    """Where from and where to. A bare name is the origin before the verb, or before another region."""
    verb, named = frame.first(*_VERBS), places(frame)
    origin = frame.first("from_place", "with_place") or frame.first("of_place")
    target = frame.first("to_place", "for_place", "against_place")
    if target is None and frame.first("of_place") is not origin:
        target = frame.first("of_place")
    for part in named:
        if part.kind == "place":
            leads = verb is None or part.token.start < verb.token.start or (part is named[0] and len(named) > 1)
            if origin is None and (leads or target):
                origin = part
            else:
                target = part
    return (origin.value if origin else None), (target.value if target else None)


def _origins(reader: Meaning, frame: Frame) -> list[str]:
    war, who, nation = reader.war, reader.who(frame), frame.value("nation")
    return [
        name
        for name in land.occupied(war, reader.side)
        if all(war.characters.get(one) == name for one in who)
        and (nation is None or any(key[0] == nation for key in land.force(war, name, reader.side)))
    ]


def attack(reader: Meaning, frame: Frame) -> Findings:
    war, (origin, target) = reader.war, ends(frame)
    foes = land.occupied(war, enemy(reader.side))
    if target is None and origin and origin not in land.occupied(war, reader.side) and origin in foes:
        if frame.has("figure") and not any("with" in word for word in reader.clause(frame)):
            return [reader.ask(frame, "which_figures", "avec quelles troupes ?")]
        origin, target = None, origin
    named = [value for word in reader.recent_words(frame) for value in regions(word) if value in foes]
    if target is None and len(set(named)) == 1 and not war.battle and any("dessus" in t.key for t in frame.tokens):
        target = named[0]  # "Osgiliath est faible. Je leur tombe dessus."
    if target is None and war.battle and war.battle.side == reader.side and reader.stage == "press":
        return reader.say(frame, o.PressOn())
    if not (origin or target or frame.has("figure", "die")) and o.ExtendSiege in map(type, reader.earlier[-1:]):
        return reader.chatter(frame, "reminder", "redit l'ordre précédent.")
    if not (origin or target or frame.has("figure", "die") or reader.is_plain(frame)):
        return []
    sortie = frame.value("attack") == "sortie"
    orders: list[Order] = []
    for aim in [target] if target else land.sieges(war) if sortie else foes:
        inside = aim in land.sieges(war) and (sortie or land.holder(war, aim) != reader.side)
        for start in [origin] if origin else [aim] if inside or sortie else _origins(reader, frame):
            if (troops := reader.troops(frame, start)) is None and (origin or not frame.has("figure", "left")):
                return [reader.ask(frame, "which_figures", _HOW_MANY)]
            if troops is not None and (start != aim or aim in land.sieges(war) or origin):
                orders.append(
                    o.Attack(
                        die=reader.die(frame), origin=start, target=aim, troops=troops, characters=reader.who(frame)
                    )
                )
    question = "depuis quelle région ?" if target else "quelle région est attaquée, et depuis laquelle ?"
    if not (target or sortie or war.map or land.sieges(war)):
        return [reader.ask(frame, "missing_target", question, list(filter(reader.legal, orders)))]
    return reader.either(frame, orders, "missing_origin" if target else "missing_target", question)


def go(reader: Meaning, frame: Frame) -> Findings:
    war, (origin, to), who = reader.war, ends(frame), reader.who(frame)
    if reader.rules_as_mj:
        return rulings.move(reader, frame, origin, to)
    if (answer := _as_answer(reader, frame, origin, to)) is not None:
        return answer
    if to is None:
        return _nowhere(reader, frame)
    riders_only = all(figure.kind == "nazgul" for figure in frame.values("figure"))
    with_army = frame.has("left", "nation") or any("army" in word for word in reader.clause(frame))
    if (who or frame.has("figure")) and riders_only and not with_army and reader.die(frame) != "Armée":
        return _travel(reader, frame, origin, to)
    if frame.has("besiege", "take") and to in land.occupied(war, enemy(reader.side)) and to not in land.sieges(war):
        return attack(reader, frame)
    if not origin and any("separate" in word for word in reader.clause(frame)):
        return [reader.not_understood(frame.tokens)]
    orders: list[Order] = []
    for start in [origin] if origin else [name for name in _origins(reader, frame) if name != to]:
        if (troops := reader.troops(frame, start)) is not None:
            orders.append(o.Move(die=reader.die(frame), origin=start, to=to, troops=troops, characters=who))
    if origin and not orders:
        return [reader.ask(frame, "which_figures", _HOW_MANY)]
    return reader.either(frame, orders, "missing_origin", "depuis quelle région ?")


def _as_answer(reader: Meaning, frame: Frame, origin: str | None, to: str | None) -> Findings | None:
    """In a battle or a Hunt, a move is the advance, the retreat or the flight that is awaited."""
    battle = reader.war.battle
    if frame.has("besiege") and reader.previous and any(isinstance(one, o.Advance) for one in reader.previous[1]):
        return reader.chatter(frame, "reminder", "va de soi : l'avance met le siège.")
    occupies = frame.has("enter") and not places(frame) and any("wild" in word for word in reader.clause(frame))
    if occupies or (battle and battle.side == reader.side and (to or origin) in (None, battle.target, battle.origin)):
        troops = reader.troops(frame, battle.origin if battle else None)
        if troops is None:
            return [reader.ask(frame, "which_figures", _HOW_MANY)]
        sure = len(frame.parts) > 1 or reader.is_plain(frame)
        return reader.say(frame, o.Advance(troops=troops, characters=reader.who(frame))) if sure else []
    if to and not origin and reader.side == FREE and reader.stage == "reveal":
        return reader.say(frame, o.Declare(region=to))
    if to and battle and reader.stage == "stand" and battle.side != reader.side:
        return reader.say(frame, o.Withdraw() if to == battle.target else o.Retreat(to=to))
    return None


def _nowhere(reader: Meaning, frame: Frame) -> Findings:
    nations = {word.value("nation") for word in reader.recent_words(frame) if "nation" in word}
    if len(nations) == 1 and any(word.any("war", "politics") for word in reader.clause(frame)):
        return reader.say(frame, o.Politics(die=reader.die(frame), nation=nations.pop()))
    if (
        reader.die(frame) == "Personnage"
        and reader.side == FREE
        and frame.has("go")
        and len(frame.all("go", "die")) == len(frame.parts)
    ):
        return reader.say(frame, o.MoveFellowship(die="Personnage"))
    if len(frame.parts) == 1 and not any("i" in word for word in reader.clause(frame)) and len(reader.pieces) > 1:
        return []
    if frame.has("figure", "die") or (reader.is_plain(frame) and reader.awaited and "roll" not in reader.stage):
        alone = len(frame.parts) == 1 and reader.side == FREE and reader.legal(o.MoveFellowship())
        return [
            reader.ask(frame, "missing_target", "qui se déplace, et vers quelle région ?", [o.MoveFellowship()] * alone)
        ]
    return []


def _travel(reader: Meaning, frame: Frame, origin: str | None, to: str) -> Findings:
    war, who, die = reader.war, reader.who(frame), reader.die(frame)
    if any(one in CHARACTERS and CHARACTERS[one].side != reader.side for one in who):
        return reader.chatter(frame, "opponent", "parle d'un personnage de l'autre camp : ce n'est pas un ordre.")
    if who and all(one in war.fellowship.companions for one in who):
        return reader.say(frame, o.Separate(die=die, characters=who, to=to))
    if (
        len(who) == 1
        and who[0] not in (*war.characters, *COMPANIONS)
        and not frame.has("figure")
        and die != "Personnage"
    ):
        return reader.say(frame, o.Summon(die=die, character=who[0], at=to))
    if not frame.has("figure"):
        return reader.say(frame, o.MoveCharacters(die=die, characters=who, to=to))
    orders: list[Order] = [
        o.MoveCharacters(die=die, characters=who, nazgul=troops[0].nazgul, origin=start, to=to)
        for start in ([origin] if origin else [army.region for army in war.armies if army.nazgul and army.region != to])
        if (troops := reader.troops(frame, start))
    ]
    return reader.either(frame, orders, "missing_origin", "d'où partent les Nazgûl, et combien ?")


def recruit(reader: Meaning, frame: Frame) -> Findings:
    at, troops = only_place(frame), reader.troops(frame)
    if not frame.has("figure", "vague") and not (at and frame.has("recruit")):
        return []
    if reader.rules_as_mj:
        return (
            reader.say(frame, o.SetTroops(to=at, troops=troops))
            if at and troops
            else [reader.ask(frame, "which_figures", "quelles figurines, et où ?")]
        )
    die, deploying = reader.die(frame), frame.has("put") and reader.war.held and not frame.has("die")
    if deploying and at and troops:
        return reader.say(frame, o.Deploy(region=at, troops=troops))
    kinds = [troops] if troops and not troops[0].units else [(o.Figures(regular=1),), (o.Figures(elite=1),)]
    homes = [at] if at else [name for name in land.known(reader.war) if land.holder(reader.war, name) == reader.side]
    orders: list[Order] = [o.Recruit(die=die, at=home, troops=some) for home in homes for some in kinds]
    if len(kinds) > 1 or (not at and not reader.war.map):
        question = "quelle figurine ?" if at else "dans quelle colonie ?"
        return [
            reader.ask(frame, "which_figures" if at else "missing_target", question, list(filter(reader.legal, orders)))
        ]
    return reader.either(frame, orders, "missing_target", "dans quelle colonie ?")


def listed(reader: Meaning, frame: Frame) -> Findings:
    """Figures or characters and a region with no verb: the die, the order before, or what is awaited tells."""
    at, war, die = only_place(frame), reader.war, reader.die(frame)
    before = reader.previous[1][-1] if reader.previous and reader.previous[1] else None
    if not frame.has("figure"):
        if reader.stage == "guide" and not at and len(frame.parts) == 1 and reader.is_plain(frame):
            return reader.say(frame, o.Guide(character=reader.who(frame)[0]))
        if (
            die in ("Mobilisation", "Volonté de l'Ouest", "Armée/Mobilisation")
            and reader.who(frame)[0] not in war.characters
        ):
            return summon(reader, frame)
        chained = isinstance(before, o.MoveCharacters | o.SetCharacter | o.Separate)
        return go(reader, frame) if frame.has("to_place") and (die or chained) else []
    if reader.stage in ("losses", "excess") and reader.awaited and not at and reader.is_plain(frame):
        troops = reader.troops(frame)
        return reader.say(frame, o.Losses(removed=troops)) if troops and not any(one.elite for one in troops) else []
    if reader.rules_as_mj and at and any(part.token.marks.get("signed") for part in frame.all("figure")):
        return rulings.signed(reader, frame, at)
    added = any("extra" in word or ("gain" in word and reader.rules_as_mj) for word in reader.clause(frame))
    if die in ("Mobilisation", "Armée/Mobilisation") or isinstance(before, o.Recruit) or (added and at):
        return recruit(reader, frame)
    if isinstance(before, o.SetTroops) and at and (troops := reader.troops(frame)):
        return reader.say(
            frame, o.SetTroops(origin=at, troops=troops) if before.to is None else o.SetTroops(to=at, troops=troops)
        )
    if die in ("Armée", "Personnage") or isinstance(before, o.Move | o.MoveCharacters):
        return go(reader, frame)
    region = at or (war.held.region if war.held else None)
    unknown = region in war.undeclared or (region and not land.exists(war, region))
    if reader.rules_as_mj and war.played and region and not unknown:
        return [reader.ask(frame, "ambiguous", "ces figurines s'ajoutent-elles à l'armée, ou la remplacent-elles ?")]
    return rulings.stationed(reader, frame) if unknown or (reader.rules_as_mj and reader.is_plain(frame)) else []


def summon(reader: Meaning, frame: Frame) -> Findings:
    named, at = frame.values("character"), only_place(frame)
    if not named:
        return []
    who = named[-1]
    if who == "Gandalf le Gris" and reader.die(frame) == "Volonté de l'Ouest":
        who = "Gandalf le Blanc"
    if reader.rules_as_mj:
        if at is None:
            return [reader.ask(frame, "missing_target", "dans quelle région ?")]
        return reader.say(
            frame, *(o.SetCharacter(character=one, at=at) for one in (reader.who(frame) if frame.has("put") else [who]))
        )
    if frame.has("put") and at and reader.who(frame)[-1] in reader.war.characters and who in reader.who(frame):
        return _travel(reader, frame, None, at)
    if len(named) > 1 and not frame.has("become"):
        return [reader.ask(frame, "ambiguous", "un seul personnage entre en jeu par dé : lequel ?")]
    return reader.say(frame, o.Summon(die=reader.die(frame), character=who, at=at))


def politics(reader: Meaning, frame: Frame) -> Findings:
    nation, steps = frame.value("nation"), frame.value("number") or 1
    moving = frame.has("go", "pass", "enter", "recruit", "put", "retreat", "activate", "die")
    if (not moving and not frame.all("number")) or not (frame.has("war", "politics", "die") or reader.is_plain(frame)):
        return []
    if not isinstance(steps, int) or abs(steps) > 9:
        return [reader.ask(frame, "ambiguous", "de combien de crans ?")]
    if reader.rules_as_mj:
        if not moving and any("be" in word for word in reader.clause(frame)):
            return [reader.ask(frame, "ambiguous", "de combien de crans faut-il déplacer cette nation ?")]
        if frame.has("war") and not frame.has("number", "politics"):
            return reader.say(frame, o.SetPolitics(nation=nation, war=True))
        moved = frame.has("go", "pass", "retreat", "number") * (-abs(steps) if frame.has("retreat") else steps)
        return reader.say(frame, o.SetPolitics(nation=nation, steps=moved, activate=frame.has("activate")))
    order = o.Politics(die=reader.die(frame), nation=nation)
    if steps != 1 or frame.has("retreat", "activate"):
        return [
            reader.ask(frame, "ambiguous", "un dé avance une nation d'un seul cran. Est-ce l'ordre voulu ?", [order])
        ]
    return reader.say(frame, order)
