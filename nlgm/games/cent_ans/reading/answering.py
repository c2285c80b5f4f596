"""What a player's answers to the enemy mean, given on the spot or under a condition."""

from typing import Any

from nlgm.games.cent_ans import orders as o
from nlgm.games.cent_ans.reading import operating
from nlgm.games.cent_ans.reading.player import Player
from nlgm.games.cent_ans.reading.voice import PLACES, Findings
from nlgm.games.cent_ans.rules import geography
from nlgm.games.cent_ans.rules.waiting import acting
from nlgm.grammar.frames import Frame
from nlgm.resolver.choosing import orders_of
from nlgm.resolver.findings import Proposal

QUESTIONS = ("evade", "intercept", "withdraw")


def _circumstances(reader: Player, frame: Frame, what: str) -> dict[str, Any]:
    """Whom and where the answer concerns, from its own words and its condition's."""
    trigger = reader.trigger(frame)
    trigger = trigger if trigger and (trigger.kind == "threat" or what == "withdraw") else None
    own = [*frame.values("own"), *(trigger.own if trigger else ())] or reader.named(frame)
    foe = [*frame.values("foe"), *(trigger.foe if trigger else ())]
    places = [*frame.values(*PLACES), *([trigger.place] if trigger and trigger.place else ())]
    if what != "intercept":
        places = [place for place in places if not reader.is_fortress(place)]
    return {
        "force": reader.key(own[0]) if own else None,
        "against": reader.key(foe[0]) if foe else None,
        "province": next(filter(None, map(reader.province, places)), None),
        "standing": trigger is not None or ("future" in reader.head(frame).features and reader.asked not in QUESTIONS),
    }


def _is_talk(reader: Player, frame: Frame) -> bool:
    """ "Belle esquive !" is no order: a noun needs a subject or a verb of trying, or to stand alone."""
    head, words = reader.head(frame), reader.clause(frame)
    meant = head.negated or any(word.any("accept", "modal", "throw", "wish", "i", "he", "own") for word in words)
    remarked = any(word.any("be", "fail", "succeed", "for") for word in words)
    return not meant and (bool(reader.unknown_words(frame)) or remarked)


def attempt(reader: Player, frame: Frame) -> Findings:
    """An esquive or an interception. A leader named for himself is the one whose value is added."""
    if _is_talk(reader, frame):
        return []
    if len(reader.named(frame)) > 1:
        return [reader.ask(frame, "which_force", "une seule armée répond à la fois. Laquelle ?")]
    fields = _circumstances(reader, frame, frame.kind)
    named = [(part.value, part.token) for part in frame.all("own")]
    if not named and (word := reader.antecedent(frame)):
        named = [(word.value("own"), word)]
    trigger = reader.trigger(frame)
    if not named and trigger and any("he" in word for word in reader.lead(frame)):
        leaders = [chief for chief in trigger.own if chief in reader.war.leaders]
        fields |= {"leader": leaders[-1]} if leaders else {}
    for chief, token in named:
        alone = chief in reader.war.leaders and not token.marks.get("army")
        fields |= {"leader": chief, "force": None} if alone else {"force": reader.key(chief)}
    found = reader.say(frame, (o.Evade if frame.kind == "evade" else o.Intercept)(**fields))
    if reader.stray_name(frame) and not named:
        return [reader.not_understood(frame.tokens, orders_of(found))]
    walled = frame.kind == "evade" and any(reader.is_fortress(part.value) for part in frame.all("to_place"))
    return [*found, *(withdraw(reader, Frame(frame.kind, tuple(frame.all("to_place")))) if walled else ())]


def withdraw(reader: Player, frame: Frame) -> Findings:
    fields, war = _circumstances(reader, frame, "withdraw"), reader.war
    named = [part.value for part in frame.all(*PLACES) if reader.is_fortress(part.value) or part.token.marks.get("new")]
    if not named and frame.has(*PLACES) and not any("walls" in word for word in reader.clause(frame)):
        return operating.go(reader, frame)
    if not named and (force := war.forces.get(fields["force"] or (war.encounter.defender if war.encounter else ""))):
        named = geography.shelters(war, reader.side, force.province) if not reader.stray_name(frame) else []
    if fields["province"] in named:
        fields["province"] = None
    orders = [o.Withdraw(fortress=name, **fields) for name in named]
    if len(orders) != 1:
        return [reader.ask(frame, "which_fortress", "dans quelle forteresse ?", orders)]
    evaded = any(isinstance(order, o.Evade) for order in reader.earlier)
    if reader.asked == "evade" and not evaded and not fields["standing"] and frame.kind != "evade":
        question = "il faut d'abord réussir une esquive. Faut-il la tenter ?"
        return [*reader.say(frame, *orders), reader.ask(frame, "evade_first", question, [o.Evade()])]
    return reader.say(frame, *orders)


def refuse(reader: Player, frame: Frame, what: str) -> Findings:
    fields = _circumstances(reader, frame, what)
    if not fields["standing"] and reader.asked != what and acting(reader.war) in (None, reader.side):
        return reader.chatter(frame, "negated", "décline ce qui n'était pas proposé : ce n'est pas un ordre.")
    return reader.say(frame, o.Decline.model_validate({"what": what, **fields}))


def decline(reader: Player, frame: Frame) -> Findings:
    trigger = reader.trigger(frame)
    otherwise = any(word.key == "sinon" for word in reader.sentence_of(frame).tokens if word.start < frame.span[0])
    if otherwise or (trigger and trigger.kind == "failure"):
        return reader.chatter(frame, "otherwise", "dit ce qui arrivera de toute façon : ce n'est pas un ordre.")
    what = "intercept" if frame.has("let") else "withdraw" if frame.has("outside") else "evade"
    if frame.has("stand") and reader.asked in ("intercept", "withdraw") and not trigger:
        choices = [o.Decline.model_validate({"what": reader.asked}), *[o.Intercept()] * (reader.asked == "intercept")]
        return [reader.ask(frame, "unclear_answer", "quelle est la réponse ?", choices)]
    if frame.has("stand") and reader.asked != "evade" and not trigger and not reader.war.encounter:
        return reader.chatter(frame, "stays", "ne change rien : ce n'est pas un ordre.")
    return refuse(reader, frame, what)


def short_answer(reader: Player, frame: Frame) -> Findings:
    """ "Oui" or "non", alone in the post's only sentence about the game."""
    alone = len(reader.pieces) == 1 and len(reader.sentence_of(frame).tokens) <= 3 and not reader.unknown_words(frame)
    if not alone or reader.asked not in QUESTIONS:
        return reader.chatter(frame, "aside", "n'est pas un ordre.")[: int(alone)]
    if frame.value("answer") == "no":
        return refuse(reader, frame, reader.asked)
    if reader.asked == "withdraw":
        return withdraw(reader, frame)
    return reader.say(frame, o.Evade() if reader.asked == "evade" else o.Intercept())


def gather_answers(findings: Findings) -> Findings:
    """ "Je refuse le combat, du Guesclin se dérobe" is one esquive."""
    kept: Findings = []
    last: dict[str, tuple[int, Proposal]] = {}
    for finding in findings:
        if not isinstance(finding, Proposal) or not isinstance(finding.order, o.Reaction):
            kept.append(finding)
            continue
        index, old = last.get(finding.order.type, (len(kept), finding))
        told = {field: value for field, value in finding.order if value is not None}
        if any(getattr(old.order, field) not in (None, value) for field, value in told.items()):
            index, old = len(kept), finding
        notes = tuple(dict.fromkeys(old.notes + finding.notes))
        whole = Proposal((old.span[0], finding.span[1]), old.order.model_copy(update=told), notes)
        kept[index : index + 1] = [whole]
        last[whole.order.type] = index, whole
    return kept
