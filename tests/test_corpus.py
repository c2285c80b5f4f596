"""The labelled posts as a regression check: no new silent error, and no fall in any game's exact rate."""

import json

from nlgm.referee.evaluation import corpus_files, evaluate, tally
from tests.support import ROOT

CORPUS = ROOT / "corpus"
FLOORS = json.loads((CORPUS / "floors.json").read_text("utf-8"))
SILENT = ("lost", "wrong")


def test_the_corpus_has_no_new_silent_error_and_every_game_keeps_its_exact_rate():
    """One test, so that the corpus is read once however the tests are spread over processes."""
    graded = [each for path in corpus_files([CORPUS]) for each in evaluate(path)]
    silent = [f"{e.grade} {e.case.id}" for e in graded if e.grade in SILENT and "known-miss" not in e.case.tags]
    tallies = {game: tally(each for each in graded if each.game == game) for game in {each.game for each in graded}}
    rates = {game: counts["exact"] / counts.total() for game, counts in tallies.items()}
    fallen = {game: rate for game, rate in rates.items() if rate < FLOORS.get(game, FLOORS["default"])}
    assert (silent, fallen) == ([], {}), "`nlgm eval corpus` shows the cases"
    assert FLOORS.keys() - {"default"} <= rates.keys()
