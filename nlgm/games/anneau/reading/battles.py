"""What the answers of a battle mean, and the other short ones."""

from nlgm.games.anneau import land
from nlgm.games.anneau import orders as o
from nlgm.games.anneau.reading import rulings
from nlgm.games.anneau.reading.meaning import Findings, Meaning, only_place
from nlgm.games.anneau.rules import combat
from nlgm.games.anneau.terms import enemy
from nlgm.grammar.frames import Frame, Part
from nlgm.models import Order
from nlgm.resolver import remarks
from nlgm.resolver.findings import Withdrawal


def retreat(reader: Meaning, frame: Frame) -> Findings:
    battle, to = reader.war.battle, only_place(frame)
    if (frame.has("enter") and not (battle and battle.side != reader.side)) or reader.rules_as_mj:
        return []
    if frame.has("figure"):
        return [
            reader.ask(frame, "ambiguous", "toute l'armée se replie, ou personne. Que faut-il jouer ?", [o.Withdraw()])
        ]
    if to and not (battle and to == battle.target):
        return reader.say(frame, o.Retreat(to=to))
    if to or frame.has("settlement", "battle"):
        return reader.say(frame, o.Withdraw())
    if not reader.is_plain(frame):
        return []
    if battle and battle.side == reader.side:
        return reader.say(frame, o.Stop())
    refuges = [o.Retreat(to=name) for name in land.known(reader.war)] if battle and battle.round > 1 else []
    if refuges and not reader.war.map:
        return [reader.ask(frame, "missing_target", "où ?", list(filter(reader.legal, [o.Withdraw(), *refuges])))]
    return reader.either(frame, [o.Withdraw(), *refuges], "missing_target", "où ?")


def losses(reader: Meaning, frame: Frame) -> Findings:
    removed: list[Part] = []
    reduced: list[Part] = []
    verb = frame.first("remove", "reduce", "sacrifice", "become", "pass")
    for part in frame.parts:
        verb = part if part.kind in ("remove", "reduce", "sacrifice", "become", "pass") else verb
        if part.kind == "figure" and verb:
            demoted = verb.kind in ("reduce", "become") or part.token.marks.get("demoted")
            demoted = demoted and not part.token.marks.get("minus")
            if verb.kind == "pass" and not demoted:
                return []
            if not (demoted and part.value.kind == "regular" and reduced):
                (reduced if demoted else removed).append(part)
    gone, lowered = reader.troops(frame, parts=removed), reader.troops(frame, parts=reduced)
    if not removed and not reduced:
        return []
    if gone is None or lowered is None:
        return [reader.ask(frame, "which_figures", "combien de figurines, et lesquelles ?")]
    if reader.rules_as_mj:
        return rulings.casualties(reader, frame, gone, lowered)
    one = (*gone, *lowered)
    extends = len(one) == 1 and one[0] == o.Figures(nation=one[0].nation, elite=1)
    if extends and reader.previous and any(isinstance(order, o.ExtendSiege) for order in reader.previous[1]):
        return reader.chatter(frame, "reminder", "va de soi : prolonger le siège réduit une élite.")
    if extends and (reader.stage == "press" or (frame.has("continue") and reader.stage != "losses")):
        return reader.say(frame, o.ExtendSiege(nation=one[0].nation))
    onward = [o.PressOn()] * frame.has("continue")
    first = reader.previous[1][-1] if reader.previous and reader.previous[1] else None
    if isinstance(first, o.Losses) and first in reader.earlier:
        whole = o.Losses(removed=(*first.removed, *gone), reduced=(*first.reduced, *lowered))
        return [Withdrawal(frame.span, lambda order: order == first), *reader.say(frame, whole, *onward)]
    return reader.say(frame, o.Losses(removed=gone, reduced=lowered), *onward)


def answer(reader: Meaning, frame: Frame) -> Findings:
    """The short answers. Their verbs are everyday ones, so they count only with no unknown word around them."""
    head, battle, to = frame.parts[0].kind, reader.war.battle, only_place(frame)
    alone = len(reader.passage.sentences) == 1
    if head in ("nocard", "noeffect", "done"):
        return _nothing(reader, frame, head)
    if head == "quit" and not frame.has("attack", "battle"):
        choices = [o.Resign(), *filter(reader.legal, [o.Stop()])]
        return [reader.ask(frame, "ambiguous", "est-ce l'abandon de la partie ?", choices)] * reader.is_plain(frame)
    if (
        head == "pass"
        and frame.tokens[0].key.endswith("tour")
        and not remarks.around(reader.passage, frame.tokens[0])[1]
    ):
        return reader.say(frame, o.Pass())
    timely = head == "pass" or battle or reader.stage in ("fellowship", "reveal") or frame.has("attack", "battle")
    elsewhere = to and battle and to not in (battle.origin, battle.target)
    if not (timely or (alone and not to)) or frame.has("figure") or elsewhere:
        return []
    told = reader.clause(frame)[0]
    if not reader.awaited and told not in frame.tokens and "article" in told:
        return []  # "Les murs tiennent bon !"
    order = _short_order(reader, head)
    if head == "continue" and reader.previous and o.ExtendSiege in map(type, reader.previous[1]):
        return reader.chatter(frame, "reminder", "redit l'ordre précédent.")
    if reader.is_plain(frame):
        return reader.say(frame, order)
    doubtful = alone and reader.awaited and reader.stage != "action" and reader.legal(order)
    return [reader.not_understood(frame.tokens, [order])] if doubtful else []


def _short_order(reader: Meaning, head: str) -> Order:
    war = reader.war
    if head == "continue" and reader.stage == "press" and combat.kind(war) == "assault":
        return o.ExtendSiege()
    if head == "stay" or (head == "continue" and war.battle and war.battle.side == enemy(reader.side)):
        return o.Stay()
    return o.Pass() if head == "pass" else o.PressOn() if head == "continue" else o.Stop()


def _nothing(reader: Meaning, frame: Frame, head: str) -> Findings:
    if head == "noeffect":
        return reader.say(frame, o.NoEffect()) if reader.rules_as_mj and reader.war.played else []
    useful = reader.awaited and reader.stage in ("fellowship", "cards") and reader.is_plain(frame)
    if head == "nocard" or (useful and reader.stage == "cards"):
        return reader.say(frame, o.NoCard())
    if reader.previous and reader.previous[0].kind == "guide" and reader.legal(o.Done()):
        return reader.say(frame, o.Done())
    alone = [sentence.tokens for sentence in reader.passage.sentences] == [frame.tokens]
    if (
        reader.awaited
        and reader.stage == "action"
        and not reader.previous
        and reader.is_plain(frame)
        and "ne fais rien" in frame.tokens[0].key
    ):
        return reader.say(frame, o.Pass())
    return reader.say(frame, o.Done()) if useful or alone else []
