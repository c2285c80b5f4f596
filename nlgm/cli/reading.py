"""`nlgm parse` and `nlgm explain`."""

from typing import Annotated

from typer import Argument, Option

from nlgm.cli.options import AsJson, Author, GameKey, PositionPath, Thread
from nlgm.errors import InputError


def parse(
    thread: Thread = None,
    position: PositionPath = None,
    game: GameKey = None,
    author: Author = None,
    as_json: AsJson = False,
) -> None:
    """Lit un fil : les ordres, les questions à poser et les refus.

    Exemple : nlgm parse fil.txt --position printemps.json
    """
    from nlgm.cli.display import Screen, print_json, warn
    from nlgm.cli.inputs import start_from, thread_text
    from nlgm.referee.wire import reading_json

    start = start_from(position, game)
    turn = start.turn(thread_text(thread), author)
    reading = turn.read()
    if as_json:
        print_json(reading_json(reading))
    else:
        Screen().reading(reading)
    warn(turn, reading, assumed=start.assumed)


def explain(
    text: Annotated[
        str, Argument(metavar="TEXTE", help="Le message, entre guillemets ; « - » pour l'entrée standard.")
    ],
    position: PositionPath = None,
    game: GameKey = None,
    author: Annotated[
        str | None,
        Option("--author", "-a", metavar="PSEUDO", help="Son auteur (par défaut, le joueur à qui il va le mieux)."),
    ] = None,
) -> None:
    """Montre pas à pas comment un message est lu.

    Exemple : nlgm explain "jprend poitier ac limoges"
    """
    from nlgm.cli.display import Screen, warn
    from nlgm.cli.inputs import start_from, thread_text

    start = start_from(position, game)
    text = thread_text(None) if text == "-" else text
    if not text.strip():
        raise InputError("Le texte à expliquer est vide.", "no_posts")

    def fit(player: str) -> tuple[int, int, int]:
        found = start.turn(text, player).read()
        return len(found.orders), -len(found.rejected), sum(bool(asked.choices) for asked in found.questions)

    speaker = author or max(start.position.players, key=fit, default=start.position.mj_name)
    turn, screen = start.turn(text, speaker), Screen()
    trace: list[str] = []
    reading = turn.read(trace)
    screen.say(f"Auteur : {speaker}{'' if author else ' (supposé ; voir --author)'}", "bold")
    screen.heading("Étapes de la lecture")
    screen.say("\n".join(trace) or "Aucune étape à montrer.")
    screen.heading("Verdict")
    screen.reading(reading)
    warn(turn, reading, assumed=start.assumed)
