"""Taking posts in: each counts once, an edit keeps both versions, and what comes out of time is set apart."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import Literal

from nlgm.forum.turns import compare, split_turn
from nlgm.french import name_key
from nlgm.lazy import lazy
from nlgm.posts import Post
from nlgm.referee.stored import clock
from nlgm.referee.stored.access import Sitting
from nlgm.referee.stored.log import Apart, Version
from nlgm.referee.stored.state import MJ_SEAT, fingerprint
from nlgm.referee.stored.stories import WHY_APART, Story, own_seat, stories

FORUM = "forum"
Status = Literal["new", "known", "edited", "withdrawn", "spectator", "unsigned", "late", "earlier_turn", "set_apart"]
_TOLD: dict[Status, str] = {
    "new": "Message enregistré.",
    "known": "Message déjà enregistré.",
    "edited": "Message modifié : la nouvelle version remplace l'ancienne, qui reste consultable.",
    "withdrawn": "Message retiré : il ne compte plus.",
    "spectator": "Son auteur ne joue pas : ce message ne donne aucun ordre.",
    "unsigned": "L'auteur de ce message est inconnu : le MJ peut l'attribuer à un joueur.",
}
_APART: dict[Apart, Status] = {"late": "late", "frozen": "late", "earlier_turn": "earlier_turn"}
_UNSURE = " Rien ne prouve qu'il date de ce tour : vérifiez-le."


@dataclass(frozen=True, slots=True)
class Delivery:
    """What became of one post, under the id that its sender gave. It tells nothing of how the post reads."""

    id: str
    author: str
    status: Status
    message: str
    turn: int


@dataclass(frozen=True, slots=True)
class Met:
    """The last version of a post, and the turn that holds it."""

    turn: int
    version: Version


def scope_of(sitting: Sitting, post: Post) -> str:
    """Private posts have ids of their sender's own, so that nobody else can overwrite one or test its words."""
    return FORUM if post.channel == "public" else str(sitting.holder)


class Reception:
    """Posts of one scope, as they reach one game in one call."""

    def __init__(self, sitting: Sitting, scope: str, *, pasted: bool = False) -> None:
        self.sitting = sitting
        self.scope = scope
        self.pasted = pasted

    def met(self, ids: Sequence[str] = ()) -> dict[str, Met]:
        """By id: the posts of this turn and of those on either side, and those of any turn that have these ids."""
        ledger, turn = self.sitting.ledger, self.sitting.turn
        near = (turn - 1, turn + 1, turn)
        far = ledger.keyed(Version.kind, [fingerprint(self.scope, post_id) for post_id in ids])
        rows = sorted((row for row in far if row.turn not in near), key=lambda row: row.turn)
        rows += [row for number in near for row in ledger.rows([Version.kind], number)]
        found = [Met(row.turn, Version.model_validate(row.data)) for row in rows if row.data["scope"] == self.scope]
        last = {met.version.story: met for met in found}
        return {met.version.post.id: met for met in found if last[met.version.story] is met}

    def take(self, posts: Sequence[Post]) -> list[Delivery]:
        pairs = self._matched(posts)
        ranks = self._ranks(pairs)
        earlier, unsure = self._split(posts)
        deliveries = []
        for sent, (post, met), rank in zip(posts, pairs, ranks, strict=True):
            if met is None:
                delivery = self._new(post, rank, earlier=sent.id in earlier)
                if sent.id in unsure and delivery.status == "new":
                    delivery = replace(delivery, message=delivery.message + _UNSURE)
            else:
                delivery = self._again(post, met, rank)
            deliveries.append(replace(delivery, id=sent.id) if not sent.id.startswith("~") else delivery)
        return deliveries

    def version(self, post: Post, rank: datetime, story: str | None = None, **more: object) -> Version:
        sitting = self.sitting
        edited = story is not None
        story = story or fingerprint(self.scope, post.id, sitting.turn)
        return Version.model_validate(
            {
                "at": sitting.now,
                "id": fingerprint(story, post.text, sitting.now, more),
                "story": story,
                "scope": self.scope,
                "post": post,
                "source": sitting.role,
                "seat": own_seat(sitting, post.author),
                "rank": rank,
                "timed": self._timed(post, edited),
                **more,
            }
        )

    def withdraw(self, met: Met) -> Delivery:
        before = met.version
        if met.turn < self.sitting.turn:
            return self.told(before.post, "earlier_turn", "Son tour est déjà résolu : rien ne change.", met.turn)
        if before.withdrawn:
            return self.told(before.post, "withdrawn", turn=met.turn)
        apart = None if self.sitting.role == "mj" else self.why_apart(replace(before.post, channel="private"), True)
        version = self.version(before.post, before.rank, before.story, withdrawn=True, apart=apart, seat=before.seat)
        return self.logged(version, "withdrawn", met.turn)

    def why_apart(self, post: Post, edited: bool) -> Apart | None:
        sitting, turn, settings = self.sitting, self.sitting.state.turn, self.sitting.state.settings
        speaker = sitting.speakers.get(name_key(post.author))
        if not turn.number or (speaker and sitting.seat_of(speaker) == MJ_SEAT):
            return None
        if settings.private_only and post.channel == "public":
            return "public"
        if turn.frozen:
            return "frozen"
        timed = self._timed(post, edited)
        return "late" if turn.deadline and timed and timed > turn.deadline else None

    def _timed(self, post: Post, edited: bool) -> datetime | None:
        """An edit is timed when it is noticed, since forums do not always tell. The MJ vouches for an undated post."""
        now = self.sitting.now
        written = now if edited else clock.written_at(post.date, self.sitting.state.settings.zone)
        return min(written, now) if written else None if self.sitting.role == "mj" else now

    def logged(self, version: Version, status: Status, turn: int | None = None) -> Delivery:
        self.sitting.log(version, turn)
        post, apart = version.post, version.apart
        if self.sitting.turn and post.author.strip() and name_key(post.author) not in self.sitting.speakers:
            return self.told(post, "withdrawn" if version.withdrawn else "spectator", turn=turn)
        if apart:
            return self.told(post, _APART.get(apart, "set_apart"), WHY_APART[apart], turn)
        return self.told(post, "unsigned" if status == "new" and not post.author.strip() else status, turn=turn)

    def _matched(self, posts: Sequence[Post]) -> list[tuple[Post, Met | None]]:
        """Each post as it will be stored, with the one that it repeats or edits."""
        turn, met = self.sitting.turn, self.met([post.id for post in posts])
        if self.sitting.role == "player":
            # A player's ids are their own for one turn, but a request sent twice must not play in the next.
            sent = {(post.id, post.text) for post in posts if not post.id.startswith("~")}
            met = {key: one for key, one in met.items() if one.turn == turn or (key, one.version.post.text) in sent}
        closed = {key for key, one in met.items() if one.turn < turn}
        arrivals = compare(posts, [one.version.post for one in met.values()], closed=closed)
        changed: dict[tuple[str, str], list[tuple[Post, Met | None]]] = {}
        for post, before in [
            *((p, None) for p in arrivals.new),
            *((e.after, met[e.before.id]) for e in arrivals.edits),
        ]:
            changed.setdefault((post.author, post.text), []).append((post, before))
        same = {post.id: post for post in arrivals.same}
        by_id = {post.id: same.pop(post.id) for post in posts if post.id in same}
        others = iter(same.values())
        pairs: list[tuple[Post, Met | None]] = []
        for post in posts:
            if post.id not in by_id and (alike := changed.get((post.author, post.text))):
                stored, before = alike.pop(0)
            elif known := by_id.get(post.id) or next(others, None):
                stored, before = known, met[known.id]
            else:
                stored, before = post, met.get(post.id)
            pairs.append((replace(stored, id=post.id) if before and not post.id.startswith("~") else stored, before))
        return pairs

    def _ranks(self, pairs: Sequence[tuple[Post, Met | None]]) -> list[datetime]:
        """By date, or else by arrival, but never against the order of the thread: pages may come in any order."""
        ceiling, ranks = self.sitting.now, []
        for post, met in reversed(pairs):
            written = clock.written_at(post.date, self.sitting.state.settings.zone)
            if met and met.turn >= self.sitting.turn:
                rank = met.version.rank
            else:
                exact = written and clock.vagueness(post.date or "") < timedelta(days=1)
                rank = min(written, ceiling) if written and exact else ceiling
            ranks.append(rank)
            if met is None:
                ceiling = min(ceiling, rank)
            elif met.turn >= self.sitting.turn and self.pasted:
                ceiling = min(ceiling, rank - timedelta(microseconds=1))
        return ranks[::-1]

    def _split(self, posts: Sequence[Post]) -> tuple[set[str], set[str]]:
        """The ids of the posts of earlier turns, and of those that may be."""
        sitting = self.sitting
        if not sitting.turn or sitting.role == "player":
            return set(), set()
        position = sitting.position
        split = split_turn(posts, sitting.game.step(position).title, mj=position.mj, players=list(position.players))
        earlier = {post.id for post in split.earlier} | {post.id for post in posts if self._predates(post)}
        return earlier, {post.id for post in split.unsure if not (post.date and sitting.state.turn.played_until)}

    def _predates(self, post: Post) -> bool:
        """A thread that is older than the game is being caught up with: only its own dates can then cut it."""
        state = self.sitting.state
        if state.turn.number < 2 or not (written := clock.written_at(post.date, state.settings.zone)):
            return False
        latest = written + clock.vagueness(post.date or "")
        return state.created < latest <= state.turn.opened or latest <= (state.turn.played_until or written)

    def _new(self, post: Post, rank: datetime, *, earlier: bool) -> Delivery:
        apart = "earlier_turn" if earlier else self.why_apart(post, False)
        return self.logged(self.version(post, rank, apart=apart), "new")

    def _again(self, post: Post, met: Met, rank: datetime) -> Delivery:
        before, turn = met.version, self.sitting.turn
        if post.text == before.post.text and not (before.withdrawn and before.source != "mj" and met.turn >= turn):
            if post.id != before.post.id:
                self.sitting.log(before.changed(post=post, echo=True), met.turn)
            status: Status = "earlier_turn" if met.turn < turn else "withdrawn" if before.withdrawn else "known"
            return self.told(post, status, WHY_APART["earlier_turn"] if met.turn < turn else None, met.turn)
        if met.turn < turn:
            self.sitting.log(before.changed(apart="earlier_turn", echo=False))
        apart = next(self._doubts(post, met), None)
        return self.logged(self.version(post, rank, before.story, apart=apart), "edited", max(met.turn, turn))

    def _doubts(self, post: Post, met: Met) -> Iterator[Apart]:
        story = self._open_stories.get(met.version.story)
        if met.turn < self.sitting.turn or (story and story.is_earlier):
            yield "earlier_edit"
        if apart := self.why_apart(post, True):
            yield apart
        if self.pasted and self.sitting.role == "mj" and story and post.text in story.former_texts:
            yield "reverted"

    @lazy
    def _open_stories(self) -> dict[str, Story]:
        return {story.key: story for story in stories(self.sitting)}

    def told(self, post: Post, status: Status, message: str | None = None, turn: int | None = None) -> Delivery:
        return Delivery(
            post.id, post.author, status, message or _TOLD[status], self.sitting.turn if turn is None else turn
        )
