"""One author's orders as their posts come in: what stands, what was replaced, what is asked or refused."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, replace
from typing import Any, Protocol

from nlgm.french import quoted
from nlgm.models import Order
from nlgm.posts import Post, Span
from nlgm.resolver.findings import Breach, Chatter, Context, Doubt, Finding, Proposal, Withdrawal
from nlgm.resolver.verdicts import Accepted, Choice, Ignored, Note, Question, Refusal, Rejection

MAX_CHOICES = 8
MAX_REFUSED = 30
"""How many of an author's last refused orders may still come to stand. Older ones stay refused."""


class Rules(Protocol):
    """The part of a game that a draft needs."""

    def admit(self, position: Any, author: str, earlier: Sequence[Any], order: Any) -> Refusal | None: ...
    def canonical(self, position: Any, order: Any) -> str: ...
    def slot(self, order: Any) -> Hashable | None: ...


@dataclass(slots=True)
class _Entry:
    """An order that the author gave and has not taken back. It stands unless it has a refusal."""

    given: Accepted
    source: Post | None
    slot: Hashable | None
    overruled: bool = False
    refusal: Refusal | None = None


class Draft:
    def __init__(self, rules: Rules, position: Any, context: Context) -> None:
        self.context = context
        self.superseded: list[Accepted] = []
        self.questions: list[Question] = []
        self.ignored: list[Ignored] = []
        self._rules = rules
        self.position = position
        self._entries: list[_Entry] = []
        self._breaches: list[Rejection] = []
        self._refused_for_good: list[Rejection] = []

    @property
    def accepted(self) -> list[Accepted]:
        return [entry.given for entry in self._entries if entry.refusal is None]

    @property
    def rejected(self) -> list[Rejection]:
        refused = [self._rejection(entry.given, entry.refusal) for entry in self._entries if entry.refusal]
        return self._refused_for_good + refused + self._breaches

    def take(self, post: Post, finding: Finding) -> None:
        author = self.context.author
        match finding:
            case Proposal():
                self._propose(post, finding)
            case Doubt():
                self._doubt(post, finding)
            case Withdrawal():
                self._withdraw(lambda entry: finding.matches(entry.given.order))
                self._settle(lambda asked: bool(asked.choices) and all(finding.matches(c.order) for c in asked.choices))
            case Breach():
                self._breaches.append(Rejection(post.id, author, finding.span, finding.code, finding.message))
            case Chatter():
                self.ignored.append(Ignored(post.id, author, finding.span, finding.code, finding.message))

    def impose(self, post: Post | None, span: Span, order: Order, *, overrule: bool) -> None:
        """Take an order from the MJ's hand, in the author's name."""
        note = Note("mj_ruling", "Ordre imposé par le MJ." if overrule else "Ordre fixé par le MJ.")
        self._enter(_Entry(self._given(post, span, order, (note,)), post, self._rules.slot(order), overrule))

    def _propose(self, post: Post, proposal: Proposal) -> None:
        order, slot = proposal.order, self._rules.slot(proposal.order)
        rival = self._holder(slot)
        if rival and rival.given.order == order and rival.source is post:
            return
        if rival and rival.refusal is None and rival.given.order != order and self._contest(post, proposal, rival):
            return
        if slot is not None and self.questions and not proposal.corrects and self._is_disputed(post, slot):
            message = f"{quoted(_words(post, proposal.span))} contredit d'autres ordres du même message."
            self._ask(post, Doubt(proposal.span, "conflict", message, [order], slot))
            return
        if slot is not None and self.questions:
            self._settle(lambda asked: asked.slot == slot and (asked.post != post.id or proposal.corrects))
        self._enter(_Entry(self._given(post, proposal.span, order, proposal.notes), post, slot))

    def _is_disputed(self, post: Post, slot: Hashable) -> bool:
        return any((asked.slot, asked.post, asked.code) == (slot, post.id, "conflict") for asked in self.questions)

    def _contest(self, post: Post, proposal: Proposal, rival: _Entry) -> bool:
        """Ask, and say so, when an order may not simply replace the one that stands."""
        both = [rival.given.order, proposal.order]
        sentences = [quoted(self._rules.canonical(self.position, order)) for order in both]
        if rival.source is post and not proposal.corrects:
            self._remove(lambda entry: entry is rival)
            message = f"Deux ordres se contredisent : {sentences[0]} et {sentences[1]}. Lequel faut-il jouer ?"
            self._ask(post, Doubt(proposal.span, "conflict", message, both, rival.slot))
            return True
        if _is_bluff(post, rival):
            message = (
                f"En public, {sentences[1]} contredit l'ordre envoyé en privé, {sentences[0]}. "
                "C'est peut-être un bluff : lequel faut-il jouer ?"
            )
            self._ask(post, Doubt(proposal.span, "public_over_private", message, both, rival.slot))
            return True
        return False

    def _doubt(self, post: Post, doubt: Doubt) -> None:
        if doubt.slot is not None:
            self._withdraw(
                lambda entry: (
                    entry.slot == doubt.slot
                    and (doubt.corrects or entry.source is not post)
                    and not _is_bluff(post, entry)
                )
            )
            self._settle(lambda asked: asked.slot == doubt.slot and asked.post != post.id)
        self._ask(post, doubt)

    def _ask(self, post: Post, doubt: Doubt) -> None:
        names = {id(order): doubt.names.get(index) for index, order in enumerate(doubt.choices)}
        distinct = {self._rules.canonical(self.position, order): order for order in doubt.choices[: 4 * MAX_CHOICES]}
        choices = tuple(Choice(order, sentence, names[id(order)]) for sentence, order in distinct.items())[:MAX_CHOICES]
        self.questions.append(
            Question(
                post.id, self.context.author, doubt.span, doubt.code, doubt.message, choices, doubt.word, doubt.slot
            )
        )

    def _settle(self, answered: Callable[[Question], bool]) -> None:
        """Drop the questions that the author's later words have made pointless, and say so."""
        for question in [question for question in self.questions if answered(question)]:
            self.questions.remove(question)
            message = "Ce passage douteux a été remplacé ou annulé par la suite."
            self.ignored.append(Ignored(question.post, question.author, question.span, "replaced", message))

    def _enter(self, entry: _Entry) -> None:
        if rival := self._holder(entry.slot):
            if rival.refusal and rival.source is entry.source:
                rival.slot = None
            else:
                self._withdraw(lambda other: other is rival)
        self._entries.append(entry)
        self._admit(entry)
        if len(self._entries) - len(self.context.orders) > MAX_REFUSED:
            oldest, refusal = next((other, other.refusal) for other in self._entries if other.refusal)
            self._refused_for_good.append(self._rejection(oldest.given, refusal))
            self._remove(lambda other: other is oldest)

    def _withdraw(self, matches: Callable[[_Entry], bool]) -> None:
        self.superseded.extend(entry.given for entry in self._remove(matches))

    def _remove(self, matches: Callable[[_Entry], bool]) -> list[_Entry]:
        """What follows an order that stood is checked again: it may have rested on it, or been refused for it."""
        gone = {id(entry): entry for entry in self._entries if matches(entry)}
        entries, self._entries, changed = self._entries, [], False
        self.context.orders.clear()
        for entry in entries:
            if id(entry) in gone:
                changed |= entry.refusal is None
                continue
            self._entries.append(entry)
            if changed:
                self._admit(entry)
            elif entry.refusal is None:
                self.context.orders.append(entry.given.order)
        return list(gone.values())

    def _admit(self, entry: _Entry) -> None:
        order, standing = entry.given.order, self.context.orders
        if not entry.overruled:
            entry.refusal = self._rules.admit(self.position, self.context.author, standing, order)
        if entry.refusal is None:
            standing.append(order)

    def _holder(self, slot: Hashable | None) -> _Entry | None:
        for entry in () if slot is None else self._entries:
            if entry.slot == slot:
                return entry
        return None

    def _given(self, post: Post | None, span: Span, order: Order, notes: tuple[Note, ...]) -> Accepted:
        canonical = self._rules.canonical(self.position, order)
        return Accepted(post.id if post else None, self.context.author, span, order, canonical, notes)

    def _rejection(self, given: Accepted, refusal: Refusal) -> Rejection:
        rejection = Rejection(
            given.post, given.author, given.span, refusal.code, refusal.message, Choice(given.order, given.canonical)
        )
        if refusal.instead is None:
            return rejection
        return replace(
            rejection, instead=Choice(refusal.instead, self._rules.canonical(self.position, refusal.instead))
        )


def _words(post: Post, span: Span) -> str:
    return post.text[span[0] : span[1]]


def _is_bluff(post: Post, entry: _Entry) -> bool:
    return post.channel == "public" and entry.source is not None and entry.source.channel == "private"
