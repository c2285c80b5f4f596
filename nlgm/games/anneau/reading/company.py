"""What frames about the Communauté and the Hunt's damage mean."""

from nlgm.games.anneau import orders as o
from nlgm.games.anneau.reading import rulings
from nlgm.games.anneau.reading.meaning import Findings, Meaning, only_place
from nlgm.games.anneau.terms import SHADOW
from nlgm.grammar.frames import Frame


def fellowship(reader: Meaning, frame: Frame) -> Findings:
    company, die = reader.war.fellowship, reader.die(frame)
    to, *later = frame.values("place", "to_place", "for_place") or [None]
    declared = [o.Declare(region=to, via=(*frame.values("via_place", "by_place"), *later))] if to else []
    if reader.rules_as_mj:
        return rulings.fellowship(reader, frame, to)
    if reader.side == SHADOW and not any("i" in word for word in reader.clause(frame)) and die != "Personnage":
        return reader.chatter(frame, "opponent", "parle de l'autre camp : ce n'est pas un ordre.")
    if frame.has("hide"):
        order = o.Done() if frame.has("stay") and not company.revealed else o.Hide(die=die)
        return reader.say(frame, order) if len(frame.parts) > 1 or reader.is_plain(frame) else []
    in_phase = reader.stage in ("fellowship", "allocation")
    enters = frame.has("enter", "pass") or (in_phase and frame.has("declare", "go", "put"))
    if frame.has("mordor") and enters and company.step is None:
        return reader.say(frame, *declared, o.EnterMordor())
    if declared and (
        frame.has("declare") or (frame.has("fellowship") and (in_phase or reader.stage in ("reveal", "")))
    ):
        return reader.say(frame, *declared)
    return _declared_where(reader, frame) if frame.has("declare") else _walk(reader, frame)


def _declared_where(reader: Meaning, frame: Frame) -> Findings:
    company, words = reader.war.fellowship, reader.clause(frame)
    if not (frame.has("fellowship") or reader.is_plain(frame)):
        return []
    here = o.Declare(region=company.region)
    elsewhere = any("to" in word and word.start > frame.span[0] for word in words)
    if any(word.key in ("sur place", "ici") for word in words) or not (company.progress or elsewhere):
        return reader.say(frame, here)
    return [reader.ask(frame, "missing_target", "dans quelle région ?", [here])]


def _walk(reader: Meaning, frame: Frame) -> Findings:
    company, die = reader.war.fellowship, reader.die(frame)
    if frame.has("stay") and frame.has("fellowship"):
        return reader.say(frame, o.Stay()) if reader.stage in ("fellowship", "reveal") else []
    if frame.has("go", "continue") and (frame.has("fellowship") or company.step is not None):
        return reader.say(frame, o.MoveFellowship(die=die))
    if die and frame.has("fellowship") and reader.is_plain(frame):
        return reader.say(frame, o.Hide(die=die) if company.revealed else o.MoveFellowship(die=die))
    return []


def separate(reader: Meaning, frame: Frame) -> Findings:
    who, to = reader.who(frame), only_place(frame)
    if not who:
        return []
    if reader.rules_as_mj:
        return reader.say(frame, *(o.SetCharacter(character=one, at=to or reader.war.fellowship.region) for one in who))
    order = o.Separate(die=reader.die(frame), characters=who, to=to)
    if to is None and reader.war.fellowship.step is None:
        return [reader.ask(frame, "missing_target", "vers quelle région ?", [order])]
    return reader.say(frame, order)


def guide(reader: Meaning, frame: Frame) -> Findings:
    who = reader.who(frame)
    if len(who) == 2 and reader.war.fellowship.guide in who:
        who = tuple(one for one in who if one != reader.war.fellowship.guide)
    if not who and frame.has("keep", "stay", "become") and reader.stage == "fellowship":
        return (
            reader.say(frame, o.Done())
            if frame.negated or not frame.has("become")
            else [reader.ask(frame, "missing_name", "quel Guide ?")]
        )
    if who == (reader.war.fellowship.guide,) and reader.stage not in ("fellowship", "allocation"):
        return reader.chatter(frame, "reminder", "rappelle qui est le Guide : ce n'est pas un ordre.")
    return reader.either(frame, [o.Guide(character=one) for one in who], "ambiguous", "quel Guide ?") if who else []


def sacrifice(reader: Meaning, frame: Frame) -> Findings:
    who, both = reader.who(frame), [o.HuntLoss(loss="guide"), o.HuntLoss(loss="random")]
    if reader.rules_as_mj:
        named = who or ((reader.war.fellowship.guide or "",) if frame.has("guide") else ())
        return (
            reader.say(frame, *(o.SetCharacter(character=one) for one in named if one))
            if frame.has("remove", "sacrifice")
            else []
        )
    if frame.has("random"):
        return reader.say(frame, both[1])
    if frame.has("draw", "take") or not (frame.has("sacrifice") or reader.stage == "damage"):
        return []
    if not who and not frame.has("companion") and any(token.key.startswith("se ") for token in frame.tokens):
        lead = (word for word in reader.sentence_of(frame).tokens if word.start < frame.span[0])
        who = reader.versions(word.value("character") for word in lead if "character" in word)
    if (frame.has("guide") and not who) or who == (reader.war.fellowship.guide,):
        return reader.say(frame, both[0])
    if who or frame.has("companion") or reader.is_plain(frame):
        return [
            reader.ask(frame, "which_companion", "on sacrifie le Guide ou un Compagnon tiré au sort. Lequel ?", both)
        ]
    return []


def endure(reader: Meaning, frame: Frame) -> Findings:
    hunt, amount = reader.war.hunt, frame.value("number")
    if reader.rules_as_mj:
        return rulings.adjust(reader, frame)
    if not set(frame.values("track")) <= {"corruption", "damage"}:
        return []
    if not frame.has("track") and not (reader.stage == "damage" and reader.is_plain(frame)):
        return []
    if any(isinstance(order, o.HuntLoss) for order in reader.earlier):
        return reader.chatter(frame, "reminder", "rappelle le reste des dégâts : il est compté d'office.")
    order = o.HuntLoss(loss="none")
    if reader.stage == "damage" and hunt and amount not in (None, hunt.damage):
        return [
            reader.ask(
                frame,
                "wrong_amount",
                f"les dégâts sont de {hunt.damage}. Faut-il tout prendre en Corruption ?",
                [order],
            )
        ]
    return reader.say(frame, order)
