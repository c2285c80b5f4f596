"""`nlgm demo`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from nlgm.errors import InputError


def demo(
    game: Annotated[str | None, Argument(metavar="JEU", help="Le jeu à montrer (rr par défaut).")] = None,
    out: Annotated[Path | None, Option(metavar="DOSSIER", help="Où écrire les cartes (nlgm-demo par défaut).")] = None,
) -> None:
    """Joue une partie d'exemple : le fil, sa lecture, le résumé et la carte."""
    from nlgm.cli.display import Screen
    from nlgm.cli.outputs import drawn, save
    from nlgm.french import listed
    from nlgm.games.base import PUBLIC
    from nlgm.games.registry import DEFAULT_GAME, GAMES, game_named
    from nlgm.referee.demos import play_demo
    from nlgm.report.writers import as_text

    rules, screen = game_named((game or DEFAULT_GAME).lower()), Screen()
    screen.say(rules.title, "bold")
    screen.say(rules.pitch)
    for step in play_demo(rules):
        reading = step.resolution.reading
        screen.heading(f"{step.title} : le fil")
        screen.posts(reading.posts)
        screen.heading(f"{step.title} : ce que nlgm a lu")
        screen.reading(reading)
        if reading.questions:
            screen.say("Dans une vraie partie, le MJ répondrait. Ici, les passages douteux sont écartés.", "yellow")
        screen.heading(f"{step.title} : le résumé à publier")
        screen.say(as_text(step.resolution.summary))
        if scene := rules.outcome_scene(step.resolution.outcome, PUBLIC):
            path = (out or Path("nlgm-demo")) / f"{rules.key}-{step.number:02}.png"
            try:
                save(screen, "Carte", path, drawn(scene, path))
            except InputError as error:
                if out:
                    raise
                screen.say(f"{error.message} --out choisit un autre dossier.", "yellow")
    others = [key for key in GAMES if key != rules.key]
    screen.say("\nÀ vous : « nlgm serve » ouvre le site, « nlgm adjudicate --help » explique la ligne de commande.")
    if others:
        screen.say(f"Autres jeux à voir avec « nlgm demo JEU » : {listed(others)}.")
