"""`nlgm adjudicate`."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, NoReturn

from typer import Exit, Option

from nlgm.cli.options import AsJson, Author, GameKey, PositionPath, Thread
from nlgm.french import count

if TYPE_CHECKING:
    from nlgm.cli.outputs import Outputs
    from nlgm.referee.adjudication import OpenQuestionsError, Resolution

OPEN_QUESTIONS = 3
"""The exit status while a question is open."""


def adjudicate(
    thread: Thread = None,
    position: PositionPath = None,
    game: GameKey = None,
    author: Author = None,
    seed: Annotated[str | None, Option(metavar="GRAINE", help="Fixe les dés : même graine, mêmes jets.")] = None,
    force: Annotated[
        bool, Option("--force", help="Écarte les passages douteux au lieu de poser des questions.")
    ] = False,
    following: Annotated[Path | None, Option("--next", metavar="FICHIER", help="Écrit la position suivante.")] = None,
    picture: Annotated[Path | None, Option("--map", metavar="IMAGE", help="Écrit la carte, en .svg ou .png.")] = None,
    summary: Annotated[Path | None, Option(metavar="FICHIER", help="Écrit le résumé public.")] = None,
    reports: Annotated[Path | None, Option(metavar="DOSSIER", help="Écrit le rapport privé de chaque joueur.")] = None,
    shape: Annotated[
        str | None,
        Option("--format", metavar="FORMAT", help="Format du résumé et des rapports : text, bbcode, markdown ou html."),
    ] = None,
    overwrite: Annotated[bool, Option("--overwrite", help="Permet à --next de remplacer la position lue.")] = False,
    as_json: AsJson = False,
) -> None:
    """Résout un tour : le résumé à publier, la position suivante et la carte.

    Dans un terminal, les questions en suspens vous sont posées une à une.

    Exemple : nlgm adjudicate fil.txt --position printemps.json --next automne.json --map carte.png --format bbcode
    """
    from nlgm.cli.asking import settle
    from nlgm.cli.display import print_json, warn
    from nlgm.cli.inputs import start_from, thread_text
    from nlgm.cli.outputs import Outputs
    from nlgm.referee.adjudication import OpenQuestionsError
    from nlgm.referee.stateless import new_seed
    from nlgm.referee.wire import resolution_json

    start = start_from(position, game)
    outputs = Outputs(following, picture, summary, reports, shape and shape.lower())
    outputs.check({"la position": position, "le fil": thread, "la carte": start.map_path}, overwrite=overwrite)
    turn = start.turn(thread_text(thread), author)
    seed = new_seed() if seed is None else seed
    asks = sys.stdin.isatty() and sys.stderr.isatty() and not (force or as_json)
    try:
        resolution = settle(turn, seed) if asks else turn.resolve(seed, force=force)
    except OpenQuestionsError as waiting:
        warn(turn, waiting.reading, assumed=start.assumed)
        _stop(waiting, seed, as_json=as_json)
    if as_json:
        print_json({**resolution_json(turn.game, resolution), "seed": seed})
    else:
        _show(resolution, outputs, seed)
    outputs.write(turn.game, resolution, start.map_path)
    warn(turn, resolution.reading, assumed=start.assumed)


def _show(resolution: "Resolution", outputs: "Outputs", seed: str) -> None:
    """With --format, the standard output holds the summary alone, so that it can be piped."""
    from nlgm.cli.display import Screen, harmless

    screen = Screen(stderr=outputs.format is not None)
    screen.reading(resolution.reading)
    if resolution.reading.questions:
        screen.say("Les passages douteux ont été écartés.", "yellow")
    screen.heading("Résumé à publier")
    print(harmless(outputs.render(resolution.summary)), flush=True)
    if resolution.rolls:
        screen.say(f"Pour retrouver les mêmes dés : --seed {seed}", "dim")
    if resolution.reports and outputs.reports is None:
        screen.say("Les joueurs ont des rapports privés : --reports DOSSIER les écrit.", "yellow")
    if outputs.position is None:
        screen.say("La position suivante n'est pas enregistrée : --next FICHIER l'écrit.", "dim")


def _stop(waiting: "OpenQuestionsError", seed: str, *, as_json: bool) -> NoReturn:
    from dataclasses import replace

    from nlgm.cli.display import Screen, print_json
    from nlgm.referee.wire import open_questions_json

    if as_json:
        print_json({**open_questions_json(waiting), "seed": seed})
    else:
        Screen().reading(replace(waiting.reading, questions=waiting.questions))
    pending = count(len(waiting.questions), "question attend", "questions attendent")
    same_dice = "" if waiting.reading.questions else f" Pour garder les mêmes dés : --seed {seed}"
    Screen(stderr=True).say(
        f"Rien n'est résolu : {pending} une réponse. Corrigez le fil, relancez la commande dans un terminal "
        f"pour y répondre, ou passez outre avec --force.{same_dice}",
        "bold yellow",
    )
    raise Exit(OPEN_QUESTIONS)
