"""The commands. Their modules import what they need inside their functions, so that help comes at once."""

from typing import Annotated

import typer

from nlgm.cli import adjudicate, demo, evaluate, reading, scrape, serve
from nlgm.cli.games import games
from nlgm.cli.usage import Command, Group

app = typer.Typer(
    cls=Group,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110},
)


@app.callback(invoke_without_command=True)
def nlgm(
    context: typer.Context, version: Annotated[bool, typer.Option("--version", help="Affiche la version.")] = False
) -> None:
    """L'arbitre des jeux de forum : lit les ordres écrits en français, résout le tour et rédige le résumé.

    Pour commencer : nlgm demo
    """
    if version:
        from importlib import metadata

        print(f"nlgm {metadata.version('nlgm')}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        print(context.get_help())


command = app.command(cls=Command)
command(demo.demo)
command(reading.parse)
command(adjudicate.adjudicate)
command(serve.serve)
command(scrape.scrape)
command(reading.explain)
app.command("eval", cls=Command)(evaluate.evaluate)
app.add_typer(games)
