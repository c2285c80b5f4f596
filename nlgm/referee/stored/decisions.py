"""The MJ's word on the reading of the open turn."""

from collections.abc import Sequence

from nlgm.errors import InputError
from nlgm.french import quoted
from nlgm.models import Order
from nlgm.posts import Span, hull
from nlgm.referee.orders import read_order
from nlgm.referee.stored.access import Access, Sitting
from nlgm.referee.stored.amending import Answer, decide
from nlgm.referee.stored.log import Admission, Confirmation, Retraction
from nlgm.referee.stored.resolving import rulings_needed
from nlgm.referee.stored.turn import Line, OpenTurn, stale_line
from nlgm.resolver.verdicts import Choice, Question, Rejection, Verdict


def settle(access: Access, line: str, answer: Answer) -> None:
    """Answer a question or a ruling, change or cancel an order, overrule a rejection, or revive an ignored line."""

    def work(sitting: Sitting) -> None:
        turn = _open(sitting)
        target = _line(turn.lines, line) or _line(rulings_needed(turn), line)
        if target is None:
            raise stale_line()
        verdict = target.verdict
        if not verdict.author:
            return _leave_unsigned(turn, verdict, answer)
        if answer.dismiss and target not in turn.lines:
            raise InputError("Les règles attendent ici une décision : choisissez-en une, ou écrivez-la.")
        orders = _answered(turn, target, answer)
        if answer.keep_alias:
            _keep_alias(sitting, verdict, answer)
        return decide(turn, verdict, [target], orders, answer)

    access.change(work, "mj")


def amend_words(access: Access, version: str, span: Span, answer: Answer) -> None:
    """Make any words of a post an order, or nothing. `version` is the id of the text that the MJ has read."""

    def work(sitting: Sitting) -> None:
        turn = _open(sitting)
        story = next((s for s in turn.stories if s.text and s.standing and s.standing.id == version), None)
        if story is None or story.standing is None:
            raise stale_line()
        if story.player is None:
            raise InputError("Dites d'abord quel joueur a écrit ce message.", "unknown_player")
        if not 0 <= span[0] < span[1] <= len(story.standing.post.text):
            raise InputError("Ce passage ne figure pas dans le message.")
        place = Verdict(story.id, story.player, span)
        within = [n for n in turn.lines if n.verdict.post == story.id and hull([span, n.verdict.span]) == span]
        decide(turn, place, within, [] if answer.dismiss else _typed(turn, place, within, answer), answer)

    access.change(work, "mj")


def add_order(access: Access, author: str, answer: Answer, *, turn: int | None = None) -> None:
    """Enter an order in a player's name, or a ruling in the MJ's, outside any post. It comes after all the posts."""

    def work(sitting: Sitting) -> None:
        sitting.require_open(turn)
        opened, place = OpenTurn(sitting), Verdict(None, sitting.name_in(sitting.seat_of(author)) or "", (0, 0))
        decide(opened, place, [], _typed(opened, place, [], answer), answer)

    access.change(work, "mj")


def retract(access: Access, ruling: str) -> None:
    """Take a decision back: its words are read again as they were before it."""

    def work(sitting: Sitting) -> None:
        if ruling not in {decision.id for decision in _open(sitting).decisions}:
            raise stale_line()
        sitting.log(Retraction(at=sitting.now, decision=ruling))

    access.change(work, "mj")


def confirm(access: Access, line: str) -> None:
    """Confirm a resignation. An edit of its post has to be confirmed again."""

    def work(sitting: Sitting) -> None:
        if not _line([one for one in _open(sitting).lines if one.kind == "order"], line):
            raise stale_line()
        sitting.log(Confirmation(at=sitting.now, line=line))

    access.change(work, "mj")


def _open(sitting: Sitting) -> OpenTurn:
    sitting.require_open()
    return OpenTurn(sitting)


def _line(lines: Sequence[Line], wanted: str) -> Line | None:
    return next((line for line in lines if line.id == wanted), None)


def _leave_unsigned(turn: OpenTurn, verdict: Verdict, answer: Answer) -> None:
    standing = turn.by_id[verdict.post or ""].standing
    if not answer.dismiss or standing is None:
        raise InputError("Dites d'abord quel joueur a écrit ce message.", "unknown_player")
    turn.sitting.log(Admission(at=turn.sitting.now, version=standing.id, admitted=False))


def _answered(turn: OpenTurn, target: Line, answer: Answer) -> Sequence[Order]:
    verdict = target.verdict
    if answer.dismiss:
        return []
    if answer.choice is not None:
        return [_chosen(verdict, answer.choice).order]
    if answer.text is None and isinstance(verdict, Rejection) and verdict.understood:
        return [verdict.understood.order]
    return _typed(turn, verdict, [target], answer)


def _chosen(verdict: Verdict, index: int | None) -> Choice:
    instead = [verdict.instead] if isinstance(verdict, Rejection) and verdict.instead else []
    choices = verdict.choices if isinstance(verdict, Question) else instead
    if index is None or index >= len(choices):
        raise InputError("Ce choix ne figure pas parmi ceux qui sont proposés.")
    return choices[index]


def _typed(turn: OpenTurn, place: Verdict, targets: Sequence[Line], answer: Answer) -> Sequence[Order]:
    if answer.text is None:
        raise InputError("Écrivez l'ordre à jouer.", "unclear_order")
    sitting, replaced = turn.sitting, [line.verdict for line in targets]
    earlier = [given.order for given in turn.reading.orders if given.author == place.author and given not in replaced]
    aliases = sitting.state.aliases
    return read_order(sitting.game, sitting.position, place.author, answer.text, earlier=earlier, aliases=aliases)


def _keep_alias(sitting: Sitting, verdict: Verdict, answer: Answer) -> None:
    if not (isinstance(verdict, Question) and verdict.word and (name := _chosen(verdict, answer.choice).name)):
        raise InputError("Cette réponse ne porte pas sur un nom : il n'y a pas d'alias à retenir.")
    sitting.update(aliases=sitting.state.aliases | {verdict.word: name})
    sitting.act("alias_kept", f"{quoted(verdict.word)} désigne désormais {quoted(name)}.", public=False)
