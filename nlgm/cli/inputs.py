"""From a command's files and options to the turn that it referees."""

import sys
from dataclasses import dataclass
from pathlib import Path

from nlgm.errors import InputError
from nlgm.files import decode, read_stream, read_text
from nlgm.french import quoted
from nlgm.games.registry import DEFAULT_GAME, game_named
from nlgm.posts import Post
from nlgm.referee.demos import default_opening, seat_names, seated
from nlgm.referee.intake import checked_posts, thread_posts
from nlgm.referee.position_files import PositionFile, read_position
from nlgm.referee.reading import speakers
from nlgm.referee.stateless import Turn

_STDIN = "entrée standard"


@dataclass(frozen=True, slots=True)
class Start(PositionFile):
    """`assumed` when no position was given, and the game's opening one stands in."""

    assumed: bool = False

    def turn(self, text: str, author: str | None) -> Turn:
        """`text` is a whole thread, or one post by `author`."""
        names = [*speakers(self.position).values(), *(seat_names(self.game, self.position) if self.assumed else [])]
        posts = thread_posts(text, names) if author is None else checked_posts([Post("1", author, text)])
        position = seated(self.game, self.position, posts) if self.assumed else self.position
        return Turn(self.game, position, posts, whole_thread=author is None)


def start_from(path: Path | None, key: str | None) -> Start:
    game = game_named(key.lower()) if key else None
    if path is None:
        game = game or game_named(DEFAULT_GAME)
        return Start(game, default_opening(game), assumed=True)
    given = read_position(path, game.key if game else None)
    if game and game is not given.game:
        raise InputError(f"{quoted(path.name)} est une position de {given.game.key}, pas de {game.key}.", "wrong_game")
    return Start(given.game, given.position, given.map_path)


def thread_text(path: Path | None) -> str:
    if path is not None and str(path) != "-":
        return read_text(path)
    if sys.stdin.isatty():
        end = "Ctrl+Z puis Entrée" if sys.platform == "win32" else "Ctrl+D"
        print(f"Collez le fil, puis tapez {end} sur une ligne vide.", file=sys.stderr)
        return decode(sys.stdin.read().encode(errors="replace"), _STDIN)
    return read_stream(sys.stdin.buffer, _STDIN)
