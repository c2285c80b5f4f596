"""The bundled example games, and the opening position that stands in when a caller gives none."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from nlgm.files import DEMOS, read_data, read_text
from nlgm.french import name_key
from nlgm.games.base import DEFAULT_MJ, AnyGame, Position, Setup
from nlgm.posts import Post
from nlgm.referee.adjudication import Resolution
from nlgm.referee.intake import thread_posts
from nlgm.referee.reading import speakers
from nlgm.referee.stateless import Turn


@dataclass(frozen=True, slots=True)
class DemoStep:
    number: int
    title: str
    resolution: Resolution


def play_demo(game: AnyGame) -> Iterator[DemoStep]:
    """Each thread of the game's demo in turn, with its doubtful lines dropped and always the same dice."""
    position = demo_position(game)
    for number, path in enumerate(demo_threads(game), 1):
        posts = thread_posts(read_text(path), list(speakers(position).values()))
        resolution = Turn(game, position, posts, whole_thread=True).resolve(f"demo|{number}", force=True)
        yield DemoStep(number, game.step(position).title, resolution)
        position = resolution.outcome.after


def default_opening(game: AnyGame) -> Position:
    """A new game between the players of the demo. A seat that they leave free goes by its own name."""
    demo = demo_position(game)
    seats = game.seats()
    players = {name: game.seat(demo, name) for name in demo.players}
    if seats:
        holders = {seat: name for name, seat in players.items()}
        players = {holders.get(seat, seat): seat for seat in seats}
    opening: Position = game.opening(Setup(players, mj=demo.mj or DEFAULT_MJ))
    return opening


def seat_names(game: AnyGame, position: Position) -> list[str]:
    return [game.seat(position, player) for player in position.players]


def seated(game: AnyGame, position: Position, posts: Sequence[Post]) -> Position:
    """The position in which an author named after a seat plays it, unless its own player posted too."""
    authors = {name_key(post.author) for post in posts}
    for player, seat in zip(list(position.players), seat_names(game, position), strict=True):
        if name_key(seat) in authors - speakers(position).keys() and name_key(player) not in authors:
            position = game.rename(position, player, seat)
    return position


def demo_threads(game: AnyGame) -> list[Path]:
    """One a step, in order."""
    return sorted((DEMOS / game.key).glob("[0-9]*.txt"))


def demo_position(game: AnyGame) -> Position:
    position: Position = game.load(read_data(DEMOS / game.key / "position.json"))
    return position
