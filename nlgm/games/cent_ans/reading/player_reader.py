"""The reader of a player's post: each frame goes to its meaning, and the net catches what is left."""

from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

from nlgm.french import quoted
from nlgm.games.cent_ans import orders as o
from nlgm.games.cent_ans.reading import answering, governing, net, operating, procedure, sorting
from nlgm.games.cent_ans.reading.player import Player
from nlgm.games.cent_ans.reading.triggers import take_triggers
from nlgm.games.cent_ans.reading.voice import PLACES, Findings
from nlgm.games.cent_ans.rules import reactions
from nlgm.grammar.frames import Frame
from nlgm.grammar.language import Language
from nlgm.grammar.layout import Sentence
from nlgm.grammar.tokens import Token
from nlgm.models import Order
from nlgm.resolver import remarks
from nlgm.resolver.choosing import orders_of
from nlgm.resolver.findings import Finding, Withdrawal
from nlgm.resolver.treatments import Treatment

_MEANINGS: dict[str, Callable[[Player, Frame], Findings]] = {
    "activate": operating.activate,
    "go": operating.go,
    "way": operating.go,
    "attack": operating.attack,
    "siege": operating.siege,
    "raid": operating.raid,
    "points": operating.points,
    "hold": operating.hold,
    "stop": operating.stop,
    "detach": operating.detach,
    "merge": operating.merge,
    "evade": answering.attempt,
    "intercept": answering.attempt,
    "withdraw": answering.withdraw,
    "decline": answering.decline,
    "answer": answering.short_answer,
    "royal": governing.royal,
    "recruits": governing.recruits,
    "escape": governing.escape,
    "payment": governing.payment,
    "centralise": governing.centralise,
    "roll": procedure.roll,
    "rolled": procedure.rolled,
    "pass": procedure.pass_,
    "cancel": procedure.cancel,
    "resign": procedure.resign,
}
_MARCHES = ("go", "way", "attack", "siege")


class PlayerReader(Player):
    language = Language(Path(__file__).with_name("orders.lark"), "cent-ans")

    def refine(self, sentence: Sentence) -> None:
        self.group(sentence, self.side)
        sorting.take_sides(sentence.tokens, self.war_at_first, self.side)
        self.triggers += take_triggers(sentence.tokens)
        sorting.weigh(sentence.tokens)

    def fit(self, frame: Frame) -> int | None:
        return sorting.fit(frame, self.passage)

    def meaning(self, frame: Frame) -> Findings:
        if self.by_the_rival(frame) and frame.kind not in ("rolled", "answer"):
            return self._rivals_deed(frame)
        findings = self._sense(frame)(self, frame)
        orders, trigger = orders_of(findings), self.trigger(frame)
        if trigger and orders and not all(isinstance(order, o.Reaction) for order in orders):
            question = f"cet ordre dépend d'une condition ({quoted(trigger.cue)}). Faut-il le jouer ?"
            return [self.ask(frame, "condition", question, orders)]
        if orders and frame.kind in _MARCHES and any("twice" in word for word in self.clause(frame)):
            return [
                self.ask(frame, "repeated", "chaque attaque se décide après la précédente. Jouer la première ?", orders)
            ]
        head = self.head(frame)
        if (
            orders
            and not frame.negated
            and (remarks.is_governed(self.passage, head) or remarks.is_judged(self.passage, frame, head))
        ):
            return [self.ask(frame, "remark", "est-ce un ordre, ou une simple remarque ?", orders)]
        if len(orders) == 1 and self._repeats(frame, orders[0]):
            return self.chatter(frame, "repeated", "redit un ordre déjà lu.")
        return findings

    def _sense(self, frame: Frame) -> Callable[[Player, Frame], Findings]:
        """When under attack, to fight is to stand, and to go to a fortress is to withdraw."""
        trigger, meeting = self.trigger(frame), self.war_at_first.encounter
        attacked = (
            meeting
            and meeting.stage in ("evade", "withdraw")
            and reactions.answering(self.war_at_first, meeting) == self.side
        )
        if attacked or trigger:
            if frame.kind == "attack" and frame.has("fight"):
                return answering.decline
            if frame.kind in ("go", "way") and any(map(self.is_fortress, frame.values(*PLACES))):
                return answering.withdraw
        return _MEANINGS[frame.kind]

    def _rivals_deed(self, frame: Frame) -> Findings:
        """News of the enemy is no order; but on one's own move, marching an enemy force is a mistake to point out."""
        foe, places = frame.parts[0], frame.values(*PLACES)
        marched = frame.kind == "go" and foe.kind == "foe" and places and self.asked == "orders"
        if marched and self.where(self.key(foe.value)) != places[-1] and not self.is_fortress(places[-1]):
            return self.say(frame, o.Move(force=self.key(foe.value), to=places[-1]))
        return self.chatter(frame, "opponent", "parle de l'autre camp : ce n'est pas un ordre.")

    def _repeats(self, frame: Frame, order: Order) -> bool:
        again = any("again" in word or word.key.startswith("reattaq") for word in self.clause(frame))
        if not self.said or again or frame.negated or self.replacing:
            return False
        old = self.said[-1][1]
        if isinstance(old, o.Move) and isinstance(order, o.Move):
            return (old.force, old.to) == (order.force, order.to)
        return old == order or (isinstance(old, o.Decline) and not old.standing and isinstance(order, o.Pass))

    def treatment(self, frame: Frame) -> Treatment:
        mood, head = frame.mood.name if frame.mood else None, self.head(frame)
        author = any("i" in word for word in self.lead(frame))
        if mood == "query" and not author and any(w.any("asking", "who") for w in self.sentence_of(frame).tokens):
            return Treatment.IGNORE
        if mood == "past" and not self.is_dated(frame):
            if frame.kind in ("rolled", "points"):
                return Treatment.PLAY
            if "participle" in head.features:
                return Treatment.ASK_IF_FIRM if author else Treatment.IGNORE
        if mood == "purpose" and author and frame.kind in _MARCHES and any("play" in w for w in self.lead(frame)):
            return Treatment.ASK
        kept = mood == "later" and frame.kind == "hold" and "future" not in head.features
        paid = mood == "purpose" and frame.kind in ("escape", "royal") and any("pay" in w for w in self.clause(frame))
        once = frame.kind in ("royal", "recruits", "escape")
        meanwhile = once and frame.mood is not None and frame.mood.cue.lower().startswith("tant qu")
        return (
            Treatment.PLAY
            if kept or paid or meanwhile or (mood == "addressed" and author)
            else super().treatment(frame)
        )

    def negated(self, frame: Frame, findings: Sequence[Finding]) -> Iterable[Finding]:
        """ "Je n'intercepte pas" is an answer, and so is "je ne me bats pas"."""
        orders = orders_of(findings)
        taken_back = [finding for finding in findings if isinstance(finding, Withdrawal)]
        if self.by_the_rival(frame):
            return findings
        if frame.kind in answering.QUESTIONS:
            return [*taken_back, *answering.refuse(self, frame, frame.kind)]
        answered = self.neighbours(frame, "evade", "intercept")
        if orders and isinstance(orders[0], o.Decline) and orders[0].what != "withdraw" and not answered:
            answer = o.Evade() if orders[0].what == "evade" else o.Intercept()
            return [self.ask(frame, "unclear_answer", "est-ce bien la réponse voulue ?", [answer])]
        if gone := [order for order in self.earlier if order in orders]:
            return [Withdrawal.of(frame.span, gone)]
        return [*taken_back, *self.chatter(frame, "negated", "est nié : ce n'est pas un ordre.")]

    def replaces(self, old: Order, new: Order) -> bool | None:
        if isinstance(old, o.Cancel) or (isinstance(new, o.Withdraw) and not isinstance(old, o.Withdraw)):
            return False
        if old.type == new.type or isinstance(old, o.Pass) or isinstance(new, o.Pass):
            return True
        if isinstance(old, o.Activate) and isinstance(new, o.Operation):
            return old.force != new.force
        return True if isinstance(old, o.Reaction) and isinstance(new, o.Reaction) else None

    def restates(self, frame: Frame, token: Token) -> bool:
        return "go" in token and frame.kind in _MARCHES

    def unread(self, tokens: Sequence[Token], sentence: Sentence) -> Finding | None:
        return self.not_understood(tokens) if net.is_order_like(self, tokens, sentence) else None

    def gathered(self, findings: Findings) -> Findings:
        corrected = any(isinstance(finding, Withdrawal) for finding in findings)
        kept = findings if corrected else answering.gather_answers(findings)
        doubts = net.unused_triggers(self, findings) or net.sequels(self, findings) or net.unanswered(self, kept)
        return [*kept, *doubts]
