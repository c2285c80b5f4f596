"""A sentence tried on the position of a game's demo, by someone who has no game yet."""

from dataclasses import dataclass

from nlgm.games.base import AnyGame, Audience, Awaited
from nlgm.posts import Post
from nlgm.referee.demos import demo_position
from nlgm.referee.intake import checked_posts
from nlgm.referee.reading import read_thread
from nlgm.referee.rolls import game_orders
from nlgm.report.document import Document
from nlgm.report.scene import Scene
from nlgm.resolver.verdicts import Reading


@dataclass(frozen=True, slots=True)
class Trial:
    cast: dict[str, str]
    """The players who may speak, and what each plays."""
    speaker: Awaited
    post: Post
    reading: Reading | None
    """None while nothing is written."""
    scene: Scene | None
    status: Document


def try_sentence(game: AnyGame, player: str | None = None, text: str = "") -> Trial:
    """Read as `player`, or else as the first one who may speak."""
    position = demo_position(game)
    awaited = [one for one in game.step(position).awaited if one.author in position.players]
    speaker = next((one for one in awaited if one.author == player), awaited[0])
    [post] = checked_posts([Post("essai", speaker.author, text)])
    reading = read_thread(game, position, [post]) if text.strip() else None
    audience = Audience(speaker.author)
    return Trial(
        cast={one.author: game.seat(position, one.author) for one in awaited},
        speaker=speaker,
        post=post,
        reading=reading,
        scene=game.scene(position, audience, game_orders(reading.orders) if reading else ()),
        status=game.status(position, audience),
    )
