"""`nlgm games`: the host's hand on the stored games. It works on the database, with or without a running server."""

import json
from pathlib import Path
from typing import Annotated

from typer import Argument, Option, Typer

from nlgm.cli.usage import Command, Group
from nlgm.errors import InputError

games = Typer(cls=Group, name="games", help="Gère les parties enregistrées : liste, export, sauvegarde, lien du MJ.")
GameId = Annotated[str, Argument(metavar="PARTIE", help="Identifiant de la partie (voir « nlgm games list »).")]
Folder = Annotated[Path, Argument(metavar="DOSSIER", help="Dossier où écrire ; il est créé au besoin.")]
_LOCAL = "http://127.0.0.1:8000"


@games.command("list", cls=Command)
def list_games() -> None:
    """Affiche les parties."""
    from nlgm.referee.stored import archive
    from nlgm.report.document import Document, Table
    from nlgm.report.writers import as_text

    rows = [(g.id, g.name, g.game, str(g.turn), f"{g.created:%d/%m/%Y}") for g in archive.list_games()]
    table = Table(("Identifiant", "Nom", "Jeu", "Tour", "Création"), rows)
    print(as_text(Document("", [table])).rstrip() if rows else "Aucune partie n'est enregistrée.")


@games.command("export", cls=Command)
def export_game(game: GameId, file: Annotated[Path, Argument(metavar="FICHIER", help="Fichier à écrire.")]) -> None:
    """Écrit toute une partie, secrets compris, dans un fichier."""
    _export(game, file)
    print(f"Partie exportée dans « {file} ».")


@games.command("import", cls=Command)
def import_games(
    files: Annotated[list[Path], Argument(metavar="FICHIER...", help="Parties exportées, ou dossier de sauvegarde.")],
    keep_links: Annotated[bool, Option("--keep-links", help="Garde les anciens liens, pour restaurer.")] = False,
) -> None:
    """Importe des parties et affiche leurs nouveaux liens."""
    from nlgm.files import read_text
    from nlgm.referee.stored import archive
    from nlgm.report.writers.lines import one_line
    from nlgm.web.security import link, public_url

    base = public_url() or _LOCAL
    for file in (found for path in files for found in sorted(path.glob("*.nlgm.json")) or [path]):
        data = archive.parse_archive(read_text(file, any_size=True), file.name)
        if keep_links:
            print(f"Partie {archive.restore_game(data)} restaurée, avec ses liens.")
            continue
        keys = archive.import_game(data)
        print(f"Partie {keys.id} importée.\nHalle : {link(base, keys.id)}\nMJ : {link(base, keys.id, 'mj', keys.mj)}")
        for name, token in keys.players.items():
            print(f"{one_line(name)} : {link(base, keys.id, 'player', token)}")
        print(f"Jeton du collecteur : {keys.feed}")


@games.command(cls=Command)
def recover(game: GameId) -> None:
    """Donne un nouveau lien de MJ ; l'ancien cesse de fonctionner."""
    from nlgm.referee.stored.access import Access
    from nlgm.referee.stored.management import replace_token
    from nlgm.web.security import link, public_url

    base = public_url() or _LOCAL
    print(link(base, game, "mj", replace_token(Access(game, host=True), "mj")))


@games.command(cls=Command)
def cases(game: GameId, folder: Folder) -> None:
    """Écrit les questions tranchées par le MJ comme cas de corpus. Elles contiennent des ordres privés."""
    from nlgm.french import count
    from nlgm.referee.stored.access import Access
    from nlgm.referee.stored.cases import settled_cases

    found = settled_cases(Access(game, host=True))
    for name, position in found.positions.items():
        _write(folder / "positions" / f"{name}.position.json", json.dumps(position, ensure_ascii=False, indent=1))
    file = folder / f"{game}.jsonl"
    _write(file, "".join(json.dumps(case, ensure_ascii=False) + "\n" for case in found.cases))
    print(f"{count(len(found.cases), 'cas écrit', 'cas écrits')} dans « {file} ».")


@games.command(cls=Command)
def backup(folder: Folder) -> None:
    """Exporte toutes les parties, même pendant que le serveur tourne."""
    from nlgm.french import count
    from nlgm.referee.stored.archive import list_games

    listed = list_games()
    for game in listed:
        _export(game.id, folder / f"partie-{game.id}.nlgm.json")
    print(f"{count(len(listed), 'partie sauvegardée', 'parties sauvegardées')} dans « {folder} ».")


def _export(game: str, file: Path) -> None:
    from nlgm.referee.stored import archive
    from nlgm.referee.stored.access import Access

    _write(file, archive.export_game(Access(game, host=True)))


def _write(file: Path, text: str) -> None:
    """For its owner alone, and whole or not at all: a failed backup must not spoil the last good one."""
    draft = file.parent / f"{file.name}.tmp"
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        draft.touch(mode=0o600)
        draft.write_text(text, "utf-8")
        draft.replace(file)
    except OSError:
        raise InputError(f"Impossible d'écrire « {file} ».", "unwritable_file") from None
