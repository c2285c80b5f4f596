"""Scoring the readers on labelled posts."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Literal, get_args
from unicodedata import normalize

from pydantic import ConfigDict, TypeAdapter

from nlgm.errors import InputError
from nlgm.files import parse_data, read_text
from nlgm.french import quoted
from nlgm.models import Json, Model, validate
from nlgm.posts import Post
from nlgm.referee.intake import Label, checked_posts, each_text
from nlgm.referee.position_files import PositionFile, read_position
from nlgm.referee.reading import read_thread
from nlgm.resolver.verdicts import Reading

Grade = Literal["exact", "asked", "lost", "wrong"]
GRADES: tuple[Grade, ...] = get_args(Grade)
_ONLY_IF_LABELLED = ("knight", "forced")


class Case(Model):
    """`orders` are what a careful MJ would play without asking; `flag` says that something must be raised."""

    model_config = ConfigDict(extra="ignore")

    id: Label
    position: str
    author: str
    text: str
    orders: list[Json]
    flag: bool
    tags: list[str] = []  # noqa: RUF012


@dataclass(frozen=True, slots=True)
class Graded:
    case: Case
    game: str
    reading: Reading
    grade: Grade


def grade(case: Case, reading: Reading) -> Grade:
    """A missing order and a due flag each need a question or a rejection of their own."""
    missing = each_text(case.orders, partial(normalize, "NFC"))
    for given in reading.orders:
        order = given.order.to_json()
        index = next((index for index, label in enumerate(missing) if _fits(label, order)), None)
        if index is None:
            return "wrong"
        del missing[index]
    raised = len(reading.questions) + len(reading.rejected)
    if raised < bool(missing) + case.flag:
        return "lost"
    return "asked" if missing or bool(raised) != case.flag else "exact"


def _fits(label: Json, order: Json) -> bool:
    if order["type"] == "move" and any(order.get(key) and key not in label for key in _ONLY_IF_LABELLED):
        return False
    return all(order.get(key) == value for key, value in label.items())


def corpus_files(paths: Iterable[Path]) -> list[Path]:
    """The files given, and those under the folders given."""
    files = [file for path in paths for file in (sorted(path.rglob("*.jsonl")) if path.is_dir() else [path])]
    if not files:
        raise InputError("Aucun corpus (fichier .jsonl) ne se trouve à cet endroit.", "missing_file")
    return files


def evaluate(corpus: Path, positions: Path | None = None) -> list[Graded]:
    """Positions are looked for in `positions`, or else in the nearest positions/ beside or above the corpus."""
    folders = [positions] if positions else [folder / "positions" for folder in corpus.resolve().parents]
    loaded: dict[str, PositionFile] = {}
    graded = []
    for case in _cases(corpus):
        if case.position not in loaded:
            loaded[case.position] = read_position(_position_path(case, folders))
        start = loaded[case.position]
        posts = checked_posts([Post("1", case.author, case.text)])
        reading = read_thread(start.game, start.position, posts, strict=True)
        graded.append(Graded(case, start.game.key, reading, grade(case, reading)))
    return graded


def tally(graded: Iterable[Graded]) -> Counter[Grade]:
    return Counter(each.grade for each in graded)


def tally_by_tag(graded: Iterable[Graded]) -> dict[str, Counter[Grade]]:
    tags: dict[str, Counter[Grade]] = {}
    for each in graded:
        for tag in set(each.case.tags):
            tags.setdefault(tag, Counter())[each.grade] += 1
    return dict(sorted(tags.items()))


def _cases(corpus: Path) -> Iterator[Case]:
    shape = TypeAdapter(Case)
    for number, line in enumerate(read_text(corpus).split("\n"), 1):
        if line.strip():
            place = f"{corpus.name}, ligne {number}"
            # Escaped, or `parse_data` would tidy the no-break spaces and loose accents that a case may be about.
            escaped = "".join(c if c.isascii() or c > "\uffff" else f"\\u{ord(c):04x}" for c in line)
            yield validate(shape, parse_data(escaped, place), f"Cas invalide ({place})")


def _position_path(case: Case, folders: Sequence[Path]) -> Path:
    name = f"{case.position}.position.json"
    for folder in folders:
        if (folder / name).is_file():
            return folder / name
    message = f"Le fichier {quoted(name)}, que demande le cas {case.id}, n'est pas dans « {folders[0]} »"
    raise InputError(f"{message} : indiquez son dossier avec --positions.", "missing_file")
