"""The reading of the open turn, made from that turn's entries alone."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, fields, replace

from nlgm.errors import InputError
from nlgm.games.base import Position
from nlgm.lazy import lazy
from nlgm.posts import Post
from nlgm.referee.orders import canonical, load_order
from nlgm.referee.reading import read_thread
from nlgm.referee.rolls import game_orders
from nlgm.referee.stored.access import Sitting
from nlgm.referee.stored.log import Confirmation, Decision, History, LineKind, Retraction, Ruling, Spared, Version
from nlgm.referee.stored.state import fingerprint
from nlgm.referee.stored.stories import standing_posts, stories
from nlgm.resolver.verdicts import Accepted, Amendment, Choice, Ignored, Question, Reading, Rejection

AnyVerdict = Accepted | Question | Rejection | Ignored


@dataclass(frozen=True, slots=True)
class Line:
    """A verdict under an id that lasts as long as its post's text and its reading do."""

    id: str
    kind: LineKind
    verdict: AnyVerdict

    @property
    def text(self) -> str:
        """The clean wording of an order, or the message of any other line."""
        return self.verdict.canonical if isinstance(self.verdict, Accepted) else self.verdict.message


class OpenTurn:
    """Everyone's posts, or one `player`'s. `more` are versions that are not stored."""

    def __init__(self, sitting: Sitting, player: str | None = None, more: Iterable[Version] = ()) -> None:
        self.sitting = sitting
        self.player = player
        self._more = tuple(more)
        self.stories = stories(sitting, player, self._more)
        self.by_id = {story.id: story for story in self.stories}
        self._by_key = {story.key: story for story in self.stories}

    @lazy
    def posts(self) -> list[Post]:
        return standing_posts(self.sitting, self.stories)

    @lazy
    def decisions(self) -> list[Decision]:
        """Those that were neither taken back nor replaced, lapsed ones included."""
        retracted = {entry.decision for entry in self.sitting.entries(Retraction)}
        made = [decision for decision in self.sitting.entries(Decision) if decision.id not in retracted]
        replaced = {earlier for decision in made for earlier in decision.replaces}
        authors = {d.id: self.sitting.name_in(d.seat) for d in made if d.id not in replaced}
        return [d for d in made if authors.get(d.id) and self.player in (None, authors[d.id])]

    @lazy
    def in_force(self) -> list[Decision]:
        return [decision for decision in self.decisions if self._holds(decision)]

    @lazy
    def reading(self) -> Reading:
        reading = _said_by(self.player, self._heard, self.posts) if self.player else self._heard
        spared = [self._revived(decision, line) for decision in self.in_force for line in decision.spared]
        return replace(
            reading,
            questions=[*reading.questions, *(line for line in spared if isinstance(line, Question))],
            rejected=[*reading.rejected, *(line for line in spared if isinstance(line, Rejection))],
        )

    @lazy
    def foreseen(self) -> Position | None:
        """Where the orders that the caller may know of lead, in a game whose players answer one another."""
        position: Position | None = self.sitting.game.foresee(self.sitting.position, game_orders(self._heard.orders))
        return position

    @lazy
    def lines(self) -> list[Line]:
        reading = self.reading
        return [
            *self.identify("order", reading.orders),
            *self.identify("question", reading.questions),
            *self.identify("rejected", reading.rejected),
            *self.identify("superseded", reading.superseded),
            *self.identify("ignored", reading.ignored),
        ]

    def identify(self, kind: LineKind, verdicts: Sequence[AnyVerdict]) -> Iterator[Line]:
        seen: Counter[str] = Counter()
        for verdict in verdicts:
            line = Line("", kind, verdict)
            source = self._sources.get(verdict.post or "")
            twin = fingerprint(self.sitting.turn, kind, source, verdict.author, verdict.span, line.text)
            seen[twin] += 1
            yield replace(line, id=fingerprint(twin, seen[twin]))

    @lazy
    def unconfirmed(self) -> list[Line]:
        """Orders that take a player out of the game, until the MJ confirms them."""
        confirmed = {entry.line for entry in self.sitting.entries(Confirmation)}
        return [
            line
            for line in self.lines
            if line.kind == "order" and isinstance(line.verdict, Accepted)
            if game_orders([line.verdict]) and self.sitting.game.needs_confirming(line.verdict.order)
            if line.id not in confirmed
        ]

    @property
    def set_apart(self) -> list[History]:
        return [story.history() for story in self.stories if story.waiting]

    @lazy
    def rulings(self) -> list[Ruling]:
        return [
            Ruling(
                id=decision.id,
                at=decision.at,
                author=self._author(decision),
                post=self._post(decision),
                message=decision.message,
                reason=decision.reason,
                question=decision.question,
                lapsed=not self._holds(decision),
            )
            for decision in self.decisions
        ]

    @property
    def mark(self) -> str:
        """Changes whenever the outcome could, or a post is set apart."""
        state = self.sitting.state
        read = [line.id for line in self.lines if line.kind in ("order", "question", "rejected")]
        waiting = [story.waiting.id for story in self.stories if story.waiting]
        return fingerprint(state.turn.secrets.public, state.position, read, waiting)

    @lazy
    def _heard(self) -> Reading:
        """Where players answer one another, one's posts are read among the others' public ones, and nothing else."""
        sitting, posts = self.sitting, self.posts
        if self.player and sitting.game.foresee(sitting.position, ()) is not None:
            thread = [s for s in stories(sitting, None, self._more) if s.key in self._by_key or s.is_public]
            for story in thread:
                # No stored id holds a NUL, so a rival's post never takes one of the player's.
                story.id = self._by_key[story.key].id if story.key in self._by_key else f"\0{story.key}"
            posts = standing_posts(sitting, thread)
        amendments = [amendment for decision in self.in_force for amendment in self._amendments(decision)]
        return read_thread(sitting.game, sitting.position, posts, replace(sitting.guidance, amendments=amendments))

    @lazy
    def _sources(self) -> dict[str, tuple[str, str | None]]:
        return {story.id: (story.key, story.text) for story in self.stories}

    def _holds(self, decision: Decision) -> bool:
        if decision.story is None:
            return True
        story = self._by_key.get(decision.story)
        return story is not None and story.text == decision.text and story.player == self._author(decision)

    def _author(self, decision: Decision) -> str:
        return self.sitting.name_in(decision.seat) or ""

    def _post(self, decision: Decision) -> str | None:
        story = self._by_key.get(decision.story or "")
        return story.id if story else None

    def _amendments(self, decision: Decision) -> list[Amendment]:
        place = (self._post(decision), self._author(decision), decision.span)
        game = self.sitting.game
        given = [Amendment(*place, (load_order(game, imposed.order),), imposed.overrule) for imposed in decision.orders]
        return given or [Amendment(*place, ())]

    def _revived(self, decision: Decision, line: Spared) -> Question | Rejection:
        game, position = self.sitting.game, self.sitting.position
        said = (self._post(decision), self._author(decision), line.span, line.code, line.message)
        if line.kind == "rejected":
            return Rejection(*said)
        orders = (load_order(game, choice) for choice in line.choices)
        return Question(*said, tuple(Choice(order, canonical(game, position, order)) for order in orders))


def _said_by(author: str, reading: Reading, posts: Sequence[Post]) -> Reading:
    verdicts = (field.name for field in fields(Reading) if field.name != "posts")
    return Reading(posts, **{name: [v for v in getattr(reading, name) if v.author == author] for name in verdicts})


def stale_line() -> InputError:
    return InputError("Cette ligne a changé ou a déjà été traitée : relisez les ordres.", "stale")
