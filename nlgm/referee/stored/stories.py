"""The posts of a turn, each with its edits, and which version of it stands."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from datetime import datetime

from nlgm.errors import InputError
from nlgm.french import name_key
from nlgm.posts import Post
from nlgm.referee.stored.access import Sitting
from nlgm.referee.stored.log import Admission, Apart, Attribution, History, KeptVersion, Standing, Version
from nlgm.referee.stored.state import MJ_SEAT, fingerprint

WHY_APART: dict[Apart, str] = {
    "late": "Arrivé après la date limite : le MJ décidera s'il compte.",
    "frozen": "Les ordres de ce tour sont figés : le MJ décidera s'il compte.",
    "earlier_turn": "Ce message date d'un tour précédent : il n'est pas rejoué.",
    "earlier_edit": "Un message d'un tour précédent a été modifié : le MJ décidera s'il compte pour ce tour.",
    "reverted": "Ce texte est une ancienne version du message : le MJ décidera si l'auteur y est vraiment revenu.",
    "public": "Cette partie ne prend que les ordres privés : ce message public ne compte pas.",
    "undone": "Écrit pour une position que l'annulation d'un tour a changée : le MJ décidera s'il compte.",
}


@dataclass(slots=True)
class Story:
    """`id` is the one that its sender gave, unless another post of the turn had it first."""

    id: str
    versions: list[Version]
    player: str | None = None
    """The player, or the MJ, whose words these are."""
    verdicts: dict[str, bool | None] = field(default_factory=dict)
    deadline: datetime | None = None

    @property
    def key(self) -> str:
        return self.versions[0].story

    @property
    def standing(self) -> Version | None:
        return next((version for version in reversed(self.versions) if self._counts(version)), None)

    @property
    def waiting(self) -> Version | None:
        """The last version, if it is for the MJ to admit or refuse it."""
        last = self.versions[-1]
        undecided = self.why_apart(last) not in (None, "earlier_turn") and self.verdicts.get(last.id) is None
        return last if undecided and not (last.withdrawn and self.standing is None) else None

    @property
    def text(self) -> str | None:
        """The fingerprint of the words that stand."""
        standing = self.standing
        return None if standing is None or standing.withdrawn else fingerprint(standing.post.text)

    @property
    def is_public(self) -> bool:
        """Whether the words that stand are those of a player or the MJ, on the forum."""
        return bool(self.player and (standing := self.standing) and standing.post.channel == "public")

    @property
    def is_earlier(self) -> bool:
        """Whether it belongs to an earlier turn, and the MJ has let none of it into this one."""
        return self.versions[0].apart == "earlier_turn" and self.standing is None

    @property
    def former_texts(self) -> set[str]:
        return {version.post.text for version in self.versions[:-1]}

    def why_apart(self, version: Version) -> Apart | None:
        if version.id in self.verdicts and self.verdicts[version.id] is None:
            return "undone"
        if self.player is None and version.post.author.strip():
            return "earlier_turn" if version.apart in ("earlier_turn", "earlier_edit") else None
        return None if version.apart == "late" and self._in_time(version) else version.apart

    def history(self) -> History:
        last = self.versions[-1].post
        versions = tuple(self._kept(version) for version in self.versions)
        return History(id=self.id, author=last.author, player=self.player, channel=last.channel, versions=versions)

    def _in_time(self, version: Version) -> bool:
        return self.deadline is None or version.timed is None or version.timed <= self.deadline

    def _counts(self, version: Version) -> bool:
        verdict = self.verdicts.get(version.id)
        return self.why_apart(version) is None if verdict is None else verdict

    def _status(self, version: Version) -> Standing:
        if version is self.standing:
            return "standing"
        if version is self.waiting:
            return "waiting"
        if self.verdicts.get(version.id) is False:
            return "refused"
        return "earlier" if self.why_apart(version) == "earlier_turn" else "replaced"

    def _kept(self, version: Version) -> KeptVersion:
        return KeptVersion(
            id=version.id,
            text=version.post.text,
            received=version.at,
            date=version.post.date,
            status=self._status(version),
            apart=self.why_apart(version),
            withdrawn=version.withdrawn,
        )


def stories(sitting: Sitting, player: str | None = None, more: Iterable[Version] = ()) -> list[Story]:
    """The open turn's posts in thread order. Those of one `player` owe nothing to anyone else's."""
    found: dict[str, Story] = {}
    for version in (*sitting.entries(Version), *more):
        if not version.echo:
            found.setdefault(version.story, Story(version.post.id, [])).versions.append(version)
    seats = {entry.story: entry.seat for entry in sitting.entries(Attribution)}
    verdicts = {entry.version: entry.admitted for entry in sitting.entries(Admission)}
    for story in found.values():
        last = story.versions[-1]
        seated = sitting.name_in(seats.get(story.key, last.seat))
        story.player = seated or sitting.speakers.get(name_key(last.post.author))
        story.verdicts, story.deadline = verdicts, sitting.state.turn.deadline
    mine = [story for story in found.values() if player in (None, story.player)]
    taken: set[str] = set()
    for story in mine:
        story.id += f"~{story.key[:8]}" if story.id in taken else ""
        taken.add(story.id)
    return sorted(mine, key=lambda story: (story.standing or story.versions[0]).rank)


def standing_posts(sitting: Sitting, told: Iterable[Story]) -> list[Post]:
    """What is to be read, under names that the reader will tie to the right player."""
    posts = []
    for story in told:
        if (version := story.standing) and not version.withdrawn:
            author = version.post.author
            if story.player and sitting.speakers.get(name_key(author)) != story.player:
                author = story.player
            posts.append(replace(version.post, id=story.id, author=author))
    return posts


def story_named(told: Iterable[Story], post: str) -> Story:
    if story := next((story for story in told if story.id == post), None):
        return story
    raise InputError("Ce message ne figure pas dans le tour en cours.", "not_found")


def own_seat(sitting: Sitting, author: str) -> str | None:
    """The seat whose own name this is. Pseudonyms are looked up at each reading, since the MJ may undo them."""
    name = sitting.speakers.get(name_key(author))
    if name is None or name_key(name) != name_key(author):
        return None
    return sitting.state.seats.get(name, MJ_SEAT)
