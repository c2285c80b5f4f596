"""Reading a thread: each post goes to its author's draft, under the MJ's amendments."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import TypeVar

from nlgm import limits
from nlgm.french import name_key, quoted
from nlgm.games.base import AnyGame, Position
from nlgm.posts import Post, overlap
from nlgm.referee.mishaps import UndoableDraft, absorb
from nlgm.referee.roll_requests import own_rolls, split_rolls
from nlgm.referee.rolls import FreeRoll, RollRules
from nlgm.referee.strangers import stranger_remarks
from nlgm.resolver.draft import Draft
from nlgm.resolver.findings import Chatter, Context, Doubt, Finding, Proposal
from nlgm.resolver.verdicts import Accepted, Amendment, Ignored, Question, Reading, Remark, Verdict

VerdictT = TypeVar("VerdictT", bound=Verdict)
_UNREADABLE = "Une erreur interne de nlgm a empêché de lire ce message : rien n'en est retenu. Que faut-il jouer ?"


@dataclass(frozen=True, slots=True)
class Guidance:
    """What the MJ has decided about the reading of a step."""

    amendments: Sequence[Amendment] = ()
    aliases: Mapping[str, str] = field(default_factory=dict)
    """A word, and the key of the name that it stands for."""
    pseudonyms: Mapping[str, str] = field(default_factory=dict)
    """Another forum name, and the player (or MJ) behind it."""
    earlier: Collection[str] = frozenset()
    """The ids of posts that belong to an earlier step: they are listed as ignored, and not read."""


UNGUIDED = Guidance()


def speakers(position: Position, guidance: Guidance = UNGUIDED) -> dict[str, str]:
    """Who may give orders, by the `name_key` of each of their forum names."""
    known = {name_key(name): name for name in (*position.players, *([position.mj] if position.mj else []))}
    return {name_key(other): name for other, name in guidance.pseudonyms.items() if name in known.values()} | known


def read_thread(
    game: AnyGame,
    position: Position,
    posts: Sequence[Post],
    guidance: Guidance = UNGUIDED,
    *,
    trace: list[str] | None = None,
    strict: bool = False,
) -> Reading:
    """`posts` are oldest first, with distinct ids. The reader tells its steps in `trace`.

    A post that the reader fails on becomes a question, unless the reading is `strict`.
    """
    return _Thread(game, position, guidance, trace, strict).read(posts)


class _Thread:
    def __init__(
        self, game: AnyGame, position: Position, guidance: Guidance, trace: list[str] | None, strict: bool
    ) -> None:
        self.game = game
        self.position = position
        self.guidance = guidance
        self.trace = trace
        self.strict = strict
        self.mishaps: Counter[str] = Counter()
        self.known = speakers(position, guidance)
        self.drafts: dict[str, UndoableDraft] = {}
        self.in_turn = game.foresee(position, ()) is not None
        self.every_draft: list[UndoableDraft] = []
        self.roll_drafts: dict[str, UndoableDraft] = {}
        self.strangers: list[Post] = []
        self.set_aside: list[Ignored] = []
        self.unread: list[Question] = []
        self.amendments: dict[str | None, list[Amendment]] = {}
        for amendment in guidance.amendments:
            self.amendments.setdefault(amendment.post, []).append(amendment)

    def read(self, posts: Sequence[Post]) -> Reading:
        for post in posts:
            amendments = sorted(self.amendments.get(post.id, ()), key=lambda amendment: amendment.span)
            author = self.known.get(name_key(post.author))
            if author and post.id not in self.guidance.earlier:
                if not self._try_post(post, author, amendments):
                    self._give_up(post, author, amendments)
                continue
            for amendment in amendments:
                self._impose(post, amendment)
            if not amendments:
                self._pass_over(post, author)
        for amendment in self.amendments.get(None, ()):
            self._impose(None, amendment)
        return self._reading(posts)

    def _draft(self, author: str) -> Draft:
        """In a game played in turn, an author starts afresh once someone else has played: what was answered stands."""
        current = self.drafts.get(author)
        since = self.every_draft[self.every_draft.index(current) + 1 :] if current else self.every_draft
        ahead = None
        if self.in_turn and len(self.every_draft) < limits.EXCHANGES and any(d.context.orders for d in since):
            ahead = self.game.foresee(self.position, [order for draft in self.every_draft for order in draft.accepted])
        if current is None or ahead is not None:
            current = self.drafts[author] = UndoableDraft(self.game, ahead or self.position, self._context(author))
            self.every_draft.append(current)
        return current

    def _roll_draft(self, author: str) -> Draft:
        if author not in self.roll_drafts:
            self.roll_drafts[author] = UndoableDraft(RollRules(), self.position, Context(author))
        return self.roll_drafts[author]

    def _context(self, author: str) -> Context:
        return Context(author, author == self.position.mj, aliases=self.guidance.aliases, trace=self.trace)

    def _try_post(self, post: Post, author: str, amendments: Sequence[Amendment]) -> bool:
        """Whether the post was read to its end. If not, the drafts are as they were before it."""
        if self.mishaps[author] >= limits.MISHAPS:
            return False
        drafts, opened = dict(self.drafts), len(self.every_draft)
        try:
            self._read_post(post, author, amendments)
        except Exception as error:
            absorb(error, post, strict=self.strict)
            self.mishaps[author] += 1
            self.drafts, self.every_draft = drafts, self.every_draft[:opened]
            for draft in (*self.every_draft, *self.roll_drafts.values()):
                draft.forget(post)
            return False
        return True

    def _give_up(self, post: Post, author: str, amendments: Sequence[Amendment]) -> None:
        """What the MJ ruled stands, but only a ruling on the whole post answers for all that it may hold."""
        whole = (0, len(post.text))
        if all(amendment.span != whole for amendment in amendments):
            self.unread.append(Question(post.id, author, whole, "unreadable", _UNREADABLE))
        for amendment in amendments:
            self._impose(post, amendment)

    def _read_post(self, post: Post, author: str, amendments: Sequence[Amendment]) -> None:
        draft, waiting = self._draft(author), list(amendments)
        rest, rolls = split_rolls(post, lambda: own_rolls(self.game, draft.position, post, draft.context))
        for finding in _vouched(post, rolls):
            if not any(overlap(amendment.span, finding.span) for amendment in amendments):
                self._roll_draft(author).take(post, finding)
        for finding in _vouched(post, self.game.read(draft.position, rest, draft.context)):
            while waiting and waiting[0].span[0] < finding.span[1]:
                self._impose(post, waiting.pop(0))
            if not any(overlap(amendment.span, finding.span) for amendment in amendments):
                draft.take(post, finding)
        for amendment in waiting:
            self._impose(post, amendment)

    def _impose(self, post: Post | None, amendment: Amendment) -> None:
        for order in amendment.orders:
            draft = self._roll_draft if isinstance(order, FreeRoll) else self._draft
            draft(amendment.author).impose(post, amendment.span, order, overrule=amendment.overrule)

    def _pass_over(self, post: Post, author: str | None) -> None:
        if post.id in self.guidance.earlier:
            if author:
                message = "Ce message date d'un tour précédent : il n'est pas lu."
                self.set_aside.append(Ignored(post.id, author, (0, len(post.text)), "earlier_turn", message))
        elif post.author.strip():
            self.strangers.append(post)
        else:
            self._ask_whose(post)

    def _ask_whose(self, post: Post) -> None:
        """A post with no author is nobody's order, but it must not vanish if it could be somebody's."""
        whole = (0, len(post.text))
        readings = (self.game.read(self.position, post, self._context(player)) for player in self.position.players)
        try:
            found = next(
                (each for findings in readings for each in findings if isinstance(each, Proposal | Doubt)), None
            )
        except Exception as error:
            absorb(error, post, strict=self.strict)
            self.unread.append(Question(post.id, "", whole, "unreadable", _UNREADABLE))
            return
        if found:
            words = quoted(post.text[found.span[0] : found.span[1]])
            message = f"{words} ressemble à un ordre, mais son auteur est inconnu. Qui l'a écrit ?"
            self.unread.append(Question(post.id, "", whole, "unknown_author", message))

    def _reading(self, posts: Sequence[Post]) -> Reading:
        rank: dict[str | None, int] = {post.id: index for index, post in enumerate(posts)}
        drafts = [*self.every_draft, *self.roll_drafts.values()]

        def by_post(verdicts: Iterator[VerdictT]) -> list[VerdictT]:
            return sorted(verdicts, key=lambda verdict: rank.get(verdict.post, len(posts)))

        return Reading(
            posts=posts,
            orders=by_post(self._annotated(draft, given) for draft in drafts for given in draft.accepted),
            questions=by_post(q for asked in (self.unread, *(d.questions for d in drafts)) for q in asked),
            rejected=by_post(rejection for draft in drafts for rejection in draft.rejected),
            superseded=by_post(given for draft in drafts for given in draft.superseded),
            ignored=by_post(line for lines in (self.set_aside, *(d.ignored for d in drafts)) for line in lines),
            remarks=[
                *self._remarks(),
                *stranger_remarks(self.game, self.position, self.strangers, self.known, strict=self.strict),
            ],
        )

    def _remarks(self) -> Iterator[Remark]:
        for author, draft in self.drafts.items():
            if author in self.position.players:
                for note in self.game.remarks(draft.position, author, draft.context.orders):
                    yield Remark(author, note.code, note.message)

    def _annotated(self, draft: Draft, given: Accepted) -> Accepted:
        if isinstance(given.order, FreeRoll):
            return given
        notes = self.game.notes(draft.position, given.author, draft.context.orders, given.order)
        return replace(given, notes=(*given.notes, *notes)) if notes else given


def _vouched(post: Post, findings: Iterable[Finding]) -> Iterator[Finding]:
    """The findings, with a doubt in place of each that lies in words which may not be the author's."""
    for finding in findings:
        if isinstance(finding, Chatter) or not any(overlap(span, finding.span) for span in post.doubtful):
            yield finding
            continue
        words = quoted(post.text[finding.span[0] : finding.span[1]])
        whole = (0, len(post.text)) in post.doubtful
        source = "d'un message déjà joué ou d'une citation" if whole else "d'une citation ou d'une signature"
        message = f"{words} fait peut-être partie {source}. Est-ce bien un ordre ?"
        yield Doubt(finding.span, "maybe_quoted", message, [finding.order] if isinstance(finding, Proposal) else [])
