"""From the MJ's answer to a logged `Decision`, which touches the lines that it names and no other."""

from collections.abc import Sequence
from typing import Self

from pydantic import Field, model_validator

from nlgm import limits
from nlgm.errors import InputError
from nlgm.french import listed, quoted
from nlgm.models import Order
from nlgm.posts import hull, overlap
from nlgm.referee.orders import canonical
from nlgm.referee.stored.log import Decision, Imposed, Spared
from nlgm.referee.stored.state import Body, Reason, fingerprint
from nlgm.referee.stored.stories import Story
from nlgm.referee.stored.turn import Line, OpenTurn
from nlgm.resolver.verdicts import Accepted, Choice, Question, Rejection, Verdict


class Answer(Body):
    """One of `choice`, `text` and `dismiss`; or `overrule` alone, to play a rejected order as it was understood."""

    choice: int | None = Field(None, ge=0, description="A question's choice, from 0; 0 is a rejection's `instead`.")
    text: str | None = Field(None, max_length=limits.POST_CHARACTERS, description="The order, in French.")
    dismiss: bool = Field(False, description="These words are not an order.")
    overrule: bool = Field(False, description="Play it even if the rules refuse it.")
    keep_alias: bool = Field(False, description="Read the doubtful word as the chosen name from now on.")
    reason: Reason = Field("", description="Shown to the player. Needed to overrule, or to touch an accepted order.")

    @model_validator(mode="after")
    def _one_answer(self) -> Self:
        given = (self.choice is not None) + (self.text is not None) + self.dismiss
        if given > 1 or not (given or self.overrule):
            raise ValueError("donnez une seule réponse : un choix, un ordre écrit ou « pas un ordre ».")
        return self


def decide(turn: OpenTurn, place: Verdict, targets: Sequence[Line], orders: Sequence[Order], answer: Answer) -> None:
    sitting = turn.sitting
    if not answer.reason and (answer.overrule or any(line.kind == "order" for line in targets)):
        raise InputError("Donnez un motif : le joueur le lira dans son dossier.", "reason_needed")
    story = turn.by_id.get(place.post or "")
    given = [Imposed(order=order.to_json(), overrule=answer.overrule) for order in orders]
    replaced = _replaced(turn, place, story, targets)
    span = hull([place.span, *(decision.span for decision in replaced)])
    if story:
        imposed, spared = _with_neighbours(turn, Verdict(story.id, place.author, span), targets, replaced, given)
    else:
        imposed, spared = _without(replaced, targets) + given, []
    sitting.log(
        Decision(
            at=sitting.now,
            id=fingerprint(sitting.now, place.author, story and story.key, span, [one.order for one in imposed]),
            seat=sitting.seat_of(place.author),
            story=story.key if story else None,
            text=story.text if story else None,
            span=span,
            orders=tuple(imposed),
            spared=tuple(spared),
            replaces=tuple(decision.id for decision in replaced),
            question=place.code if isinstance(place, Question) else None,
            message=_told(turn, place, story, targets, orders, answer),
            reason=answer.reason,
        )
    )


def _replaced(turn: OpenTurn, place: Verdict, story: Story | None, targets: Sequence[Line]) -> list[Decision]:
    """The earlier decisions that this one takes over."""
    if story:
        return [d for d in turn.in_force if d.story == story.key and overlap(d.span, place.span)]
    seat, orders = turn.sitting.seat_of(place.author), [_order_of(line) for line in targets]
    entered = [decision for decision in turn.in_force if decision.story is None and decision.seat == seat]
    return [decision for decision in entered if any(one.order in orders for one in decision.orders)][-1:]


def _without(replaced: Sequence[Decision], targets: Sequence[Line]) -> list[Imposed]:
    kept = [imposed for decision in replaced for imposed in decision.orders]
    for line in targets:
        if gone := next((imposed for imposed in kept if imposed.order == _order_of(line)), None):
            kept.remove(gone)
    return kept


def _with_neighbours(
    turn: OpenTurn, place: Verdict, targets: Sequence[Line], replaced: Sequence[Decision], given: Sequence[Imposed]
) -> tuple[list[Imposed], list[Spared]]:
    """An amendment silences all that its words say, and one sentence can hold several orders: carry the others over."""
    overruled = [imposed.order for decision in replaced for imposed in decision.orders if imposed.overrule]
    carried = [(kept.span, kept.code) for decision in replaced for kept in decision.spared]
    start = min((line.verdict.span[0] for line in targets), default=place.span[0])
    before: list[Imposed] = []
    after: list[Imposed] = []
    spared = []
    for line in turn.lines:
        verdict = line.verdict
        if verdict.post != place.post or line in targets or line.kind in ("superseded", "ignored"):
            continue
        if order := _order_of(line):
            if overlap(verdict.span, place.span):
                (before if verdict.span[0] <= start else after).append(
                    Imposed(order=order, overrule=order in overruled)
                )
        elif isinstance(verdict, Question | Rejection) and (
            overlap(verdict.span, place.span) or (verdict.span, verdict.code) in carried
        ):
            spared.append(_spared(verdict))
    return [*before, *given, *after], spared


def _spared(verdict: Question | Rejection) -> Spared:
    kind = "question" if isinstance(verdict, Question) else "rejected"
    choices = tuple(choice.order.to_json() for choice in verdict.choices) if isinstance(verdict, Question) else ()
    return Spared(kind=kind, span=verdict.span, code=verdict.code, message=verdict.message, choices=choices)


def _order_of(line: Line) -> dict[str, object] | None:
    holder = line.verdict.understood if isinstance(line.verdict, Rejection) else line.verdict
    return holder.order.to_json() if isinstance(holder, Accepted | Choice) else None


def _told(
    turn: OpenTurn,
    place: Verdict,
    story: Story | None,
    targets: Sequence[Line],
    orders: Sequence[Order],
    answer: Answer,
) -> str:
    sentences = listed(quoted(canonical(turn.sitting.game, turn.sitting.position, order), 300) for order in orders)
    despite = ", malgré la règle" if answer.overrule else ""
    if len(targets) == 1 and isinstance(old := targets[0].verdict, Accepted):
        was = f"L'ordre {quoted(old.canonical, 300)}"
        return f"{was} est remplacé par {sentences}{despite}." if orders else f"{was} est annulé."
    if story and story.standing:
        words = quoted(story.standing.post.text[place.span[0] : place.span[1]])
        return f"{words} est lu comme {sentences}{despite}." if orders else f"{words} n'est pas un ordre."
    return f"Le MJ a saisi {sentences}{despite}." if orders else "Le MJ a retiré un ordre qu'il avait saisi."
