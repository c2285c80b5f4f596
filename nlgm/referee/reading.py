"""Reading a thread: each post goes to its author's draft, under the MJ's amendments."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import TypeVar

from nlgm.french import name_key, quoted
from nlgm.games.base import AnyGame, Position
from nlgm.posts import Post, overlap
from nlgm.resolver.draft import Draft
from nlgm.resolver.findings import Chatter, Context, Doubt, Finding, Proposal
from nlgm.resolver.verdicts import Accepted, Amendment, Question, Reading, Remark, Verdict

VerdictT = TypeVar("VerdictT", bound=Verdict)


@dataclass(frozen=True, slots=True)
class Guidance:
    """What the MJ has decided about the reading of a step."""

    amendments: Sequence[Amendment] = ()
    aliases: Mapping[str, str] = field(default_factory=dict)
    """A word, and the key of the name that it stands for."""
    pseudonyms: Mapping[str, str] = field(default_factory=dict)
    """Another forum name, and the player (or MJ) behind it."""


UNGUIDED = Guidance()


def speakers(position: Position, guidance: Guidance = UNGUIDED) -> dict[str, str]:
    """Who may give orders, by the `name_key` of each of their forum names."""
    known = {name_key(name): name for name in (*position.players, *([position.mj] if position.mj else []))}
    return {name_key(other): name for other, name in guidance.pseudonyms.items() if name in known.values()} | known


def read_thread(game: AnyGame, position: Position, posts: Sequence[Post], guidance: Guidance = UNGUIDED) -> Reading:
    """`posts` are oldest first, with distinct ids."""
    return _Thread(game, position, guidance).read(posts)


class _Thread:
    def __init__(self, game: AnyGame, position: Position, guidance: Guidance) -> None:
        self.game = game
        self.position = position
        self.guidance = guidance
        self.drafts: dict[str, Draft] = {}
        self.unsigned: list[Question] = []
        self.amendments: dict[str | None, list[Amendment]] = {}
        for amendment in guidance.amendments:
            self.amendments.setdefault(amendment.post, []).append(amendment)

    def read(self, posts: Sequence[Post]) -> Reading:
        known = speakers(self.position, self.guidance)
        for post in posts:
            amendments = sorted(self.amendments.get(post.id, ()), key=lambda amendment: amendment.span)
            if author := known.get(name_key(post.author)):
                self._read_post(post, author, amendments)
                continue
            for amendment in amendments:
                self._impose(post, amendment)
            if not amendments and not post.author.strip():
                self._ask_whose(post)
        for amendment in self.amendments.get(None, ()):
            self._impose(None, amendment)
        return self._reading(posts)

    def _draft(self, author: str) -> Draft:
        if author not in self.drafts:
            self.drafts[author] = Draft(self.game, self.position, self._context(author))
        return self.drafts[author]

    def _context(self, author: str) -> Context:
        return Context(author, author == self.position.mj, aliases=self.guidance.aliases)

    def _read_post(self, post: Post, author: str, amendments: Sequence[Amendment]) -> None:
        draft, waiting = self._draft(author), list(amendments)
        for finding in self._findings(post, draft.context):
            while waiting and waiting[0].span[0] < finding.span[1]:
                self._impose(post, waiting.pop(0))
            if not any(overlap(amendment.span, finding.span) for amendment in amendments):
                draft.take(post, finding)
        for amendment in waiting:
            self._impose(post, amendment)

    def _findings(self, post: Post, context: Context) -> Iterator[Finding]:
        for finding in self.game.read(self.position, post, context):
            if isinstance(finding, Chatter) or not any(overlap(span, finding.span) for span in post.doubtful):
                yield finding
                continue
            words = quoted(post.text[finding.span[0] : finding.span[1]])
            message = f"{words} fait peut-être partie d'une citation ou d'une signature. Est-ce bien un ordre ?"
            yield Doubt(finding.span, "maybe_quoted", message, [finding.order] if isinstance(finding, Proposal) else [])

    def _impose(self, post: Post | None, amendment: Amendment) -> None:
        for order in amendment.orders:
            self._draft(amendment.author).impose(post, amendment.span, order, overrule=amendment.overrule)

    def _ask_whose(self, post: Post) -> None:
        """A post with no author is nobody's order, but it must not vanish if it could be somebody's."""
        for player in self.position.players:
            for finding in self.game.read(self.position, post, self._context(player)):
                if isinstance(finding, Proposal | Doubt):
                    words = quoted(post.text[finding.span[0] : finding.span[1]])
                    message = f"{words} ressemble à un ordre, mais son auteur est inconnu. Qui l'a écrit ?"
                    self.unsigned.append(Question(post.id, "", (0, len(post.text)), "unknown_author", message))
                    return

    def _reading(self, posts: Sequence[Post]) -> Reading:
        rank: dict[str | None, int] = {post.id: index for index, post in enumerate(posts)}
        drafts = self.drafts.values()

        def by_post(verdicts: Iterator[VerdictT]) -> list[VerdictT]:
            return sorted(verdicts, key=lambda verdict: rank.get(verdict.post, len(posts)))

        return Reading(
            posts=posts,
            orders=by_post(self._annotated(draft, given) for draft in drafts for given in draft.accepted),
            questions=by_post(q for asked in (self.unsigned, *(d.questions for d in drafts)) for q in asked),
            rejected=by_post(rejection for draft in drafts for rejection in draft.rejected),
            superseded=by_post(given for draft in drafts for given in draft.superseded),
            ignored=by_post(line for draft in drafts for line in draft.ignored),
            remarks=[
                Remark(author, note.code, note.message)
                for author, draft in self.drafts.items()
                if author in self.position.players
                for note in self.game.remarks(self.position, author, draft.context.orders)
            ],
        )

    def _annotated(self, draft: Draft, given: Accepted) -> Accepted:
        notes = self.game.notes(self.position, given.author, draft.context.orders, given.order)
        return replace(given, notes=(*given.notes, *notes)) if notes else given
