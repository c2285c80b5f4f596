"""The open turn as the MJ's desk and a player's page show it; a player's check, and their submission."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Literal

from nlgm.posts import Post
from nlgm.referee.rolls import game_orders
from nlgm.referee.stored.access import Access, Sitting
from nlgm.referee.stored.arrivals import Delivery, Reception
from nlgm.referee.stored.feeding import as_own, limit_player, require_words, written
from nlgm.referee.stored.log import History, Ruling, Version
from nlgm.referee.stored.stories import WHY_APART, Story, stories
from nlgm.referee.stored.turn import Line, OpenTurn
from nlgm.report.scene import Scene
from nlgm.resolver.verdicts import Reading

Presence = Literal["answered", "no_orders", "set_apart", "absent"]


@dataclass(frozen=True, slots=True)
class Orders:
    """The open turn: everyone's for the MJ, their own for a player."""

    turn: int
    reading: Reading
    lines: Sequence[Line]
    """Every verdict of `reading`, with the id by which the MJ acts on it."""
    histories: Sequence[History]
    """Every post received, with its edits."""
    set_apart: Sequence[History]
    """Those whose last version waits for the MJ to admit it."""
    rulings: Sequence[Ruling]
    unconfirmed: Sequence[str]
    """The ids of the resignations that the MJ has yet to confirm."""
    attendance: dict[str, Presence]
    """Those who are awaited."""
    strangers: Sequence[str]
    """Forum names that are nobody's in the game."""
    scene: Scene | None


@dataclass(frozen=True, slots=True)
class Check:
    """`post` is the id, in the reading, of the text that was checked. `warning` says why it would be set apart."""

    post: str
    orders: Orders
    warning: str | None


@dataclass(frozen=True, slots=True)
class Trial:
    """A player's turn as it would be with `post` sent in time."""

    turn: OpenTurn
    post: Post
    warning: str | None


@dataclass(frozen=True, slots=True)
class Receipt:
    """`number` is the id of this version in the player's record."""

    number: str
    received: datetime
    delivery: Delivery
    orders: Orders


def current_orders(access: Access) -> Orders:
    sitting = access.read("mj", "player")
    return shown(OpenTurn(sitting, sitting.player))


def check(access: Access, text: str, *, add: bool = False) -> Check:
    """What `submit` would give, after the player's other posts. Nothing is stored."""
    tried = trial(access.read("player"), text, add=add)
    return Check(tried.post.id, shown(tried.turn), tried.warning)


def trial(sitting: Sitting, text: str, *, add: bool = False, turn: int | None = None) -> Trial:
    version, _ = _submission(sitting, text, add, turn)
    opened = OpenTurn(sitting, sitting.player, [version.changed(apart=None)])
    post = next(replace(version.post, id=story.id) for story in opened.stories if story.key == version.story)
    return Trial(opened, post, WHY_APART[version.apart] if version.apart else None)


def submit(access: Access, text: str, *, add: bool = False, turn: int | None = None) -> Receipt:
    """Send orders. They replace the player's last submission of the turn, or with `add` follow it."""

    def work(sitting: Sitting) -> tuple[Sitting, Version, Delivery]:
        require_words(text)
        version, before = _submission(sitting, text, add, turn)
        reception = Reception(sitting, version.scope)
        if before and before.post.text == version.post.text and not before.withdrawn:
            return sitting, before, reception.told(before.post, "known")
        delivery = reception.logged(version, "edited" if before and before.story == version.story else "new")
        limit_player(sitting)
        return sitting, version, delivery

    sitting, version, delivery = access.change(work, "player")
    unseen = [version] if sitting.ledger.added else []
    return Receipt(version.id, version.at, delivery, shown(OpenTurn(sitting, sitting.player, unseen)))


def last_submission(turn: OpenTurn) -> Story | None:
    """The post that `submit` would edit."""
    sent = _submitted(turn.sitting, turn.stories)
    return next(story for story in turn.stories if story.key == sent[-1].story) if sent else None


def shown(turn: OpenTurn) -> Orders:
    sitting = turn.sitting
    return Orders(
        turn=sitting.turn,
        reading=turn.reading,
        lines=turn.lines,
        histories=[story.history() for story in turn.stories],
        set_apart=turn.set_apart,
        rulings=turn.rulings,
        unconfirmed=[line.id for line in turn.unconfirmed],
        attendance=attendance(turn),
        strangers=sorted({s.versions[-1].post.author for s in turn.stories if s.player is None} - {""}),
        scene=sitting.game.scene(sitting.position, sitting.audience, game_orders(turn.reading.orders)),
    )


def attendance(turn: OpenTurn) -> dict[str, Presence]:
    position = turn.sitting.position
    awaited = [one.author for one in turn.sitting.game.step(position).awaited if one.author in position.players]
    presence: dict[str | None, Presence] = {s.player: "no_orders" for s in turn.stories if s.text}
    presence |= {story.player: "set_apart" for story in turn.stories if story.waiting}
    presence |= {line.verdict.author: "answered" for line in turn.lines if line.kind in ("order", "question")}
    return {name: presence.get(name, "absent") for name in awaited if turn.player in (None, name)}


def _submitted(sitting: Sitting, told: Sequence[Story]) -> list[Version]:
    """The last version of each post that the player sent with their own token, in the order of sending."""
    return sorted((s.versions[-1] for s in told if s.versions[-1].scope == sitting.holder), key=lambda v: v.at)


def _submission(sitting: Sitting, text: str, add: bool, turn: int | None) -> tuple[Version, Version | None]:
    """The version to log, which is the player's last word, and the submission that it would merely repeat or edit."""
    sitting.require_open(turn)
    told = stories(sitting, sitting.player)
    sent = _submitted(sitting, told)
    before = sent[-1] if sent else None
    ids = {version.post.id for version in sent}
    fresh = next(key for n in range(1, len(sent) + 2) if (key := f"envoi-{sitting.turn}-{n}") not in ids)
    edited = None if add else before
    post = as_own(sitting, written(edited.post.id if edited else fresh, "", text))
    reception = Reception(sitting, str(sitting.holder))
    version = reception.version(
        post, sitting.now, edited.story if edited else None, apart=reception.why_apart(post, True)
    )
    is_last_word = before is not None and told[-1].key == before.story
    return version, before if is_last_word or (edited and edited.post.text != post.text) else None
