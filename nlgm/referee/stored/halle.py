"""Where a game stands, as each caller may see it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime

from nlgm.games.base import AnyGame, Awaited
from nlgm.games.dice import commitment
from nlgm.models import Json
from nlgm.referee.stored.access import Access, Role, Sitting
from nlgm.referee.stored.history import Notice, told_acts
from nlgm.referee.stored.state import Settings
from nlgm.report.document import Document, Table
from nlgm.report.scene import Scene


@dataclass(frozen=True, slots=True)
class Halle:
    """While sign-ups are open, `turn` is 0 and the fields that have a default keep it."""

    id: str
    name: str
    game: AnyGame
    role: Role
    player: str | None
    settings: Settings
    turn: int
    deadline: datetime | None
    frozen: bool
    commitment: str
    hidden_commitment: str
    notices: Sequence[Notice]
    """What the MJ did during the open turn."""
    title: str = "Inscriptions"
    over: bool = False
    in_turn: bool = False
    mj: str | None = None
    players: dict[str, str] = field(default_factory=dict)
    """Each forum name, and what it plays."""
    awaited: Sequence[str] = ()
    """Who may speak now, as far as the caller may know. It never tells who has answered."""
    expected: Sequence[Awaited] = ()
    """What is expected of the caller; of everyone, for the MJ."""
    position: Json | None = None
    status: Document | None = None
    standings: Table | None = None
    scene: Scene | None = None
    aliases: dict[str, str] = field(default_factory=dict)
    pseudonyms: dict[str, str] = field(default_factory=dict)
    """Like `aliases`, for the MJ only."""


def halle(access: Access) -> Halle:
    return halle_of(access.read(), access.game_id)


def halle_of(sitting: Sitting, game_id: str) -> Halle:
    state = sitting.state
    return Halle(
        id=game_id,
        name=state.name,
        game=sitting.game,
        role=sitting.role,
        player=sitting.player,
        settings=state.settings,
        turn=sitting.turn,
        deadline=state.turn.deadline,
        frozen=state.turn.frozen,
        commitment=commitment(state.turn.secrets.public),
        hidden_commitment=commitment(state.turn.secrets.hidden),
        notices=told_acts(sitting, sitting.turn),
        **(_in_play(sitting) if sitting.turn else {}),
    )


def whoami(access: Access, *roles: Role) -> tuple[Role, str | None]:
    """The caller's role, and their name if they play. Refused unless it is one of `roles`, when given."""
    sitting = access.read(*roles)
    return sitting.role, sitting.player


def forum_limit(access: Access) -> int:
    """How many characters the game's forum takes in one post."""
    return access.read().state.settings.forum_limit


def _in_play(sitting: Sitting) -> Json:
    game, position, audience = sitting.game, sitting.position, sitting.audience
    step = game.step(position)
    expected = [one for one in step.awaited if audience.mj or one.author == audience.player]
    return {
        "title": step.title,
        "over": step.over,
        "in_turn": step.in_turn,
        "mj": position.mj,
        "players": {name: game.seat(position, name) for name in position.players},
        "awaited": [one.author for one in step.awaited if not one.secret or one in expected],
        "expected": expected,
        "position": game.dump(position) if audience.mj else game.view(position, audience),
        "status": game.status(position, audience),
        "standings": game.standings(position),
        "scene": game.scene(position, audience),
        "aliases": sitting.state.aliases if audience.mj else {},
        "pseudonyms": dict(sitting.guidance.pseudonyms) if audience.mj else {},
    }
