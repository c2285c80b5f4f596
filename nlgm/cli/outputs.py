"""The files that a resolved step is written to."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path

from nlgm.cli.display import Screen
from nlgm.errors import InputError
from nlgm.french import de, listed, name_key, quoted
from nlgm.games.base import PUBLIC, AnyGame
from nlgm.referee.adjudication import Resolution
from nlgm.referee.position_files import position_text
from nlgm.report.document import Document
from nlgm.report.scene import Scene
from nlgm.report.writers import as_bbcode, as_html, as_markdown, as_text

FORMATS: dict[str, tuple[str, Callable[[Document], str]]] = {
    "text": (".txt", as_text),
    "bbcode": (".bbcode", as_bbcode),
    "markdown": (".md", as_markdown),
    "html": (".html", as_html),
}
"""A format's name, with its files' suffix and its writer."""


@dataclass(frozen=True, slots=True)
class Outputs:
    position: Path | None
    picture: Path | None
    summary: Path | None
    reports: Path | None
    format: str | None

    def check(self, inputs: Mapping[str, Path | None], *, overwrite: bool) -> None:
        """Refuse at once, before any question is asked, what could not be written or would destroy an input."""
        if self.format is not None and self.format not in FORMATS:
            raise InputError(f"Format inconnu : {quoted(self.format)}. Formats connus : {listed(FORMATS)}.")
        if self.picture and self.picture.suffix.lower() not in (".svg", ".png"):
            raise InputError("--map nomme l'image à écrire : son nom doit finir par .svg ou .png.")
        if self.position and self.position.suffix.lower() == ".toml":
            raise InputError("La position suivante s'écrit en JSON : donnez à --next un nom en .json.")
        files = [path for path in (self.position, self.picture, self.summary) if path]
        if len({path.resolve() for path in files}) < len(files):
            raise InputError("--next, --map et --summary doivent nommer des fichiers différents.")
        for path in files:
            _spare(path, inputs, may_replace=overwrite if path is self.position else None)

    def render(self, document: Document) -> str:
        return FORMATS[self._format][1](document)

    def write(self, game: AnyGame, resolution: Resolution, map_path: Path | None) -> None:
        """The position goes last: if anything fails, the step can be played again from the same files."""
        screen = Screen(stderr=True)
        if self.summary:
            save(screen, "Résumé", self.summary, self.render(resolution.summary))
        if self.picture:
            if scene := game.outcome_scene(resolution.outcome, PUBLIC):
                save(screen, "Carte", self.picture, drawn(scene, self.picture))
            else:
                screen.say("Cette partie n'a pas de carte à dessiner.", "yellow")
        self._write_reports(screen, resolution.reports)
        if self.position:
            text = position_text(game, resolution.outcome.after, self.position, map_path)
            save(screen, "Position suivante", self.position, text)

    def _write_reports(self, screen: Screen, reports: Mapping[str, Document]) -> None:
        if self.reports is None:
            return
        if not reports:
            screen.say("Ce tour n'a pas de rapport privé.", "yellow")
        for rank, (player, report) in enumerate(reports.items(), 1):
            stem = "".join(filter(str.isalnum, name_key(player)))[:60]
            path = self.reports / f"rapport-{rank}-{stem}{FORMATS[self._format][0]}"
            save(screen, f"Rapport privé {de(player)}", path, self.render(report))

    @property
    def _format(self) -> str:
        suffix = self.summary.suffix.lower() if self.summary else ""
        return self.format or next((name for name, (own, _) in FORMATS.items() if own == suffix), "text")


def drawn(scene: Scene, path: Path) -> str | bytes:
    from nlgm.report.picture import as_png, as_svg

    return as_svg(scene) if path.suffix.lower() == ".svg" else as_png(scene)


def save(screen: Screen, what: str, path: Path, content: str | bytes) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
    except OSError:
        message = f"Impossible d'écrire « {path} » : vérifiez le dossier, les droits et la place sur le disque."
        raise InputError(message, "unwritable_file") from None
    screen.say(f"{what} : {path}")


def _spare(path: Path, inputs: Mapping[str, Path | None], *, may_replace: bool | None) -> None:
    """`may_replace` is None for an output that can never take an input's place."""
    if path.is_dir():
        raise InputError(f"« {path} » est un dossier : il faut un nom de fichier.", "unwritable_file")
    for what, source in inputs.items():
        if not (source and source.exists() and path.exists() and path.samefile(source)):
            continue
        replaceable = may_replace is not None and what == "la position"
        if not (replaceable and may_replace):
            remedy = ", ou ajoutez --overwrite" if replaceable else ""
            raise InputError(f"Écrire « {path} » effacerait {what} : choisissez un autre nom{remedy}.", "same_file")
