"""The parameters that several commands take."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

Thread = Annotated[
    Path | None,
    Argument(
        metavar="FIL",
        readable=False,
        help="Fichier du fil : texte collé, page enregistrée ou export. Sans lui, ou avec « - », l'entrée standard.",
    ),
]
PositionPath = Annotated[
    Path | None,
    Option(
        "--position",
        "-p",
        metavar="FICHIER",
        readable=False,
        help="Position, en JSON ou en TOML (par défaut, la position de départ du jeu).",
    ),
]
GameKey = Annotated[
    str | None,
    Option("--game", "-g", metavar="JEU", help="Jeu dont on prend la position de départ (rr par défaut)."),
]
Author = Annotated[
    str | None, Option("--author", "-a", metavar="PSEUDO", help="Lit tout le texte comme un message de ce joueur.")
]
AsJson = Annotated[bool, Option("--json", help="Répond en JSON.")]
