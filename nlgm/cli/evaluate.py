"""`nlgm eval`."""

import json
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from nlgm.cli.options import AsJson
from nlgm.french import number

if TYPE_CHECKING:
    from nlgm.cli.display import Screen
    from nlgm.models import Json
    from nlgm.referee.evaluation import Grade, Graded

_GRADES: dict["Grade", str] = {
    "exact": "juste",
    "asked": "question ou refus en trop",
    "lost": "ordre ou alerte perdus en silence",
    "wrong": "ordre joué à tort",
}


def evaluate(
    corpus: Annotated[list[Path], Argument(metavar="CORPUS…", help="Fichiers .jsonl, ou dossiers qui en contiennent.")],
    positions: Annotated[
        Path | None, Option(metavar="DOSSIER", help="Dossier des positions (par défaut, positions/ près du corpus).")
    ] = None,
    show: Annotated[int | None, Option(metavar="N", min=0, help="Ne détaille que N cas manqués.")] = None,
    as_json: AsJson = False,
) -> None:
    """Mesure la lecture sur des messages étiquetés.

    Donne les comptes exact, asked, lost et wrong par étiquette et par corpus, et le détail des cas manqués.
    """
    from nlgm.cli.display import Screen, print_json
    from nlgm.referee import evaluation

    by_file = {str(path): evaluation.evaluate(path, positions) for path in evaluation.corpus_files(corpus)}
    graded = [each for cases in by_file.values() for each in cases]
    worst_first = sorted(graded, key=lambda each: -evaluation.GRADES.index(each.grade))
    missed = [each for each in worst_first if each.grade != "exact"][:show]
    files = {name: evaluation.tally(cases) for name, cases in by_file.items()}
    tags, total = evaluation.tally_by_tag(graded), evaluation.tally(graded)
    if as_json:
        groups = {"files": files, "tags": tags}
        counts = {key: {name: _counts(each) for name, each in group.items()} for key, group in groups.items()}
        print_json({"total": _counts(total), **counts, "missed": [_missed(each) for each in missed]})
        return
    screen = Screen()
    for each in missed:
        _show(screen, each)
    header = ("cas", *_GRADES, "% exact")
    screen.table("Par étiquette", ("Étiquette", *header), (_row(*tag) for tag in tags.items()))
    screen.table("Par corpus", ("Corpus", *header), (_row(*file) for file in [*files.items(), ("Total", total)]))
    screen.say("\n" + " ; ".join(f"{grade} : {meaning}" for grade, meaning in _GRADES.items()) + ".", "dim")


def _counts(tally: "Counter[Grade]") -> dict[str, int]:
    return {grade: tally[grade] for grade in _GRADES}


def _row(name: str, tally: "Counter[Grade]") -> Sequence[str]:
    rate = number(round(100 * tally["exact"] / tally.total(), 1))
    return (name, str(tally.total()), *map(str, _counts(tally).values()), rate)


def _missed(graded: "Graded") -> "Json":
    from nlgm.referee.wire import reading_json

    return {**graded.case.model_dump(), "grade": graded.grade, "reading": reading_json(graded.reading)}


def _show(screen: "Screen", graded: "Graded") -> None:
    case, reading = graded.case, graded.reading
    colour = "yellow" if graded.grade == "asked" else "red"
    screen.say(f"\n{graded.grade} {case.id} ({case.author}, {case.position}) {' '.join(case.tags)}", f"bold {colour}")
    screen.say("\n".join(f"  │ {line}" for line in case.text.splitlines()))
    screen.say(f"  attendu : {json.dumps(case.orders, ensure_ascii=False)}{' et une alerte' if case.flag else ''}")
    screen.say(f"  obtenu  : {json.dumps([given.order.to_json() for given in reading.orders], ensure_ascii=False)}")
    for label, verdicts in (("question", reading.questions), ("refus", reading.rejected), ("écarté", reading.ignored)):
        for verdict in verdicts:
            screen.say(f"  {label} ({verdict.code}) : {verdict.message}")
