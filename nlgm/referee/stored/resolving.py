"""Previewing and resolving the open turn."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime

from nlgm.errors import InputError
from nlgm.french import listed
from nlgm.games.base import MJ, PUBLIC, Audience
from nlgm.games.dice import commitment
from nlgm.referee.adjudication import OpenQuestionsError, Resolution, resolve_step
from nlgm.referee.stored import clock
from nlgm.referee.stored.access import Access, Sitting
from nlgm.referee.stored.history import Played, played
from nlgm.referee.stored.log import History, KeptBoard, KeptLine, Published, Record, Resolved, Undone
from nlgm.referee.stored.scenes import KeptScene, keep_scene
from nlgm.referee.stored.state import Secrets, Turn, fingerprint
from nlgm.referee.stored.turn import Line, OpenTurn
from nlgm.referee.stored.undoing import reconsider
from nlgm.referee.wire import reading_json
from nlgm.report.scene import Scene
from nlgm.report.writers import document_to_json
from nlgm.resolver.verdicts import Accepted


class UnansweredError(OpenQuestionsError):
    """`lines` are the open questions, with the ids by which the MJ settles them."""

    def __init__(self, waiting: OpenQuestionsError, turn: OpenTurn) -> None:
        super().__init__(waiting.questions, waiting.reading)
        self.lines = list(turn.identify("question", waiting.questions))


@dataclass(frozen=True, slots=True)
class Preview:
    """The turn as it would be resolved now, with the very dice that it will have. For the MJ's eyes only."""

    turn: int
    mark: str
    """Given to `resolve`, it makes sure that this is what is played."""
    resolution: Resolution
    """While `questions` are open, what forcing the turn would give."""
    questions: Sequence[Line]
    """Doubtful lines, then the rulings that the rules leave to the MJ."""
    unconfirmed: Sequence[Line]
    set_apart: Sequence[History]
    scene: Scene | None


def preview(access: Access) -> Preview:
    sitting = access.read("mj")
    turn = OpenTurn(sitting)
    questions = [*(line for line in turn.lines if line.kind == "question"), *rulings_needed(turn)]
    resolution = _play(turn, force=bool(questions))
    scene = sitting.game.outcome_scene(resolution.outcome, MJ)
    return Preview(sitting.turn, turn.mark, resolution, questions, turn.unconfirmed, turn.set_apart, scene)


def resolve(
    access: Access, number: int, *, force: bool = False, mark: str | None = None, confirming: bool = False
) -> Played:
    """Play turn `number`, or give its result again. `confirming` stands for the confirmation of every resignation."""

    def work(sitting: Sitting) -> Played:
        if 0 < number < sitting.turn:
            return played(sitting, number)
        sitting.require_open(number)
        turn = OpenTurn(sitting)
        if mark is not None and mark != turn.mark:
            raise InputError("Les ordres ont changé depuis l'aperçu : relisez-les avant de résoudre.", "stale")
        if turn.unconfirmed and not confirming:
            who = listed(dict.fromkeys(line.verdict.author for line in turn.unconfirmed))
            raise InputError(f"Un abandon doit être confirmé avant de résoudre le tour : {who}.", "unconfirmed")
        return _close(turn, _play(turn, force=force), force)

    return access.change(work, "mj")


def rulings_needed(turn: OpenTurn) -> list[Line]:
    """What the rules will ask of the MJ, given the orders that stand."""
    sitting = turn.sitting
    try:
        reading = replace(turn.reading, questions=())
        resolve_step(sitting.game, sitting.position, reading, sitting.state.turn.secrets.dice())
    except OpenQuestionsError as waiting:
        return list(turn.identify("question", waiting.questions))
    return []


def _play(turn: OpenTurn, *, force: bool) -> Resolution:
    sitting = turn.sitting
    try:
        return resolve_step(
            sitting.game, sitting.position, turn.reading, sitting.state.turn.secrets.dice(), force=force
        )
    except OpenQuestionsError as waiting:
        raise UnansweredError(waiting, turn) from None


def _close(turn: OpenTurn, resolution: Resolution, forced: bool) -> Played:
    sitting, game, outcome = turn.sitting, turn.sitting.game, resolution.outcome
    number, secrets, scenes = sitting.turn, sitting.state.turn.secrets, _Scenes(sitting, resolution)
    published = Published(
        at=sitting.now,
        title=game.step(sitting.position).title,
        summary=document_to_json(resolution.summary),
        results=tuple(game.results(outcome, PUBLIC)),
        rolls=tuple(roll for roll in resolution.rolls if roll.seen_by is None),
        secret=secrets.public,
        hidden_commitment=commitment(secrets.hidden),
        scene=scenes.public,
    )
    resolved = Resolved(
        at=sitting.now,
        turn=sitting.state.turn,
        seats=sitting.seated,
        before=game.dump(sitting.position),
        after=game.dump(outcome.after),
        reading=dict(reading_json(resolution.reading)),
        results=tuple(game.results(outcome, MJ)),
        rolls=tuple(resolution.rolls),
        forced=forced,
        rulings=tuple(turn.rulings),
        left_out=tuple(turn.set_apart),
        scene=scenes.seen_by(MJ),
    )
    records = [_record(turn, resolution, seat, scenes.seen_by(Audience(name))) for seat, name in sitting.seated.items()]
    undone = sitting.entries(Undone)
    sitting.log(resolved, once=Resolved.once(number, len(undone) + 1))
    for entry in (published, *records):
        sitting.log(entry)
    unchanged = bool(undone) and undone[-1].after == fingerprint(resolved.after)
    following = undone[-1].following if undone else None
    played_until = _last_date(turn)
    sitting.place(outcome.after)
    sitting.update(turn=following if following and unchanged else next_turn(sitting, following, played_until))
    if undone and not unchanged:
        reconsider(sitting)
    return Played(number, resolved, published, records)


def next_turn(sitting: Sitting, undone: Turn | None = None, played_until: datetime | None = None) -> Turn:
    """The turn that follows. One that an undo had closed keeps its dice, unless they have been shown."""
    return Turn(
        number=sitting.turn + 1,
        secrets=undone.secrets if undone and not undone.frozen else Secrets.drawn(),
        opened=sitting.now,
        played_until=played_until,
        deadline=sitting.next_deadline(),
    )


def _last_date(turn: OpenTurn) -> datetime | None:
    state, now = turn.sitting.state, turn.sitting.now
    dates = [state.turn.played_until, *(clock.written_at(post.date, state.settings.zone) for post in turn.posts)]
    return max((min(date, now) for date in dates if date), default=None)


def _record(turn: OpenTurn, resolution: Resolution, seat: str, scene: KeptScene | None) -> Record:
    player = turn.sitting.seated[seat]
    own = OpenTurn(turn.sitting, player)
    # A post may go by another id on the desk, where someone else's can have taken it first.
    ids = {story.key: story.id for story in own.stories}
    names: dict[str | None, str] = {story.id: ids[story.key] for story in turn.stories if story.key in ids}
    report = resolution.reports.get(player)
    return Record(
        at=turn.sitting.now,
        seat=seat,
        player=player,
        posts=tuple(story.history() for story in own.stories),
        lines=tuple(_kept(line, names.get(line.verdict.post)) for line in turn.lines if line.verdict.author == player),
        rulings=tuple(own.rulings),
        results=tuple(turn.sitting.game.results(resolution.outcome, Audience(player))),
        report=document_to_json(report) if report else None,
        scene=scene,
    )


def _kept(line: Line, post: str | None) -> KeptLine:
    given = line.verdict if isinstance(line.verdict, Accepted) else None
    order, notes = (given.order.to_json(), tuple(note.message for note in given.notes)) if given else (None, ())
    return KeptLine(kind=line.kind, post=post, span=line.verdict.span, text=line.text, order=order, notes=notes)


class _Scenes:
    """The maps of an outcome, ready for the log. Only those that differ from the public one are kept."""

    def __init__(self, sitting: Sitting, resolution: Resolution) -> None:
        self._sitting = sitting
        self._outcome = resolution.outcome
        self._boards: set[str] = set()
        self._public = sitting.game.outcome_scene(self._outcome, PUBLIC)
        self.public = self._kept(self._public)

    def seen_by(self, audience: Audience) -> KeptScene | None:
        scene = self._sitting.game.outcome_scene(self._outcome, audience)
        return None if scene == self._public else self._kept(scene)

    def _kept(self, scene: Scene | None) -> KeptScene | None:
        if scene is None:
            return None
        kept, board = keep_scene(scene)
        sitting = self._sitting
        if kept.board not in self._boards and not any(sitting.ledger.keyed(KeptBoard.kind, [kept.board])):
            sitting.log(KeptBoard(at=sitting.now, id=kept.board, board=board))
        self._boards.add(kept.board)
        return kept
