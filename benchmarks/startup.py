"""How long a command takes, from the shell."""

import compileall
import subprocess
import sys
from functools import partial
from statistics import median

from benchmarks.clocks import wall_time
from benchmarks.figures import Figure, beside, duration, scaled, under
from tests.support import ROOT

RUNS = 7
_DEMO = ROOT / "corpus" / "demos" / "rr"
_COMMANDS = (
    ["-m", "nlgm", "--help"],
    ["-c", "import spacy"],
    ["-m", "nlgm", "parse", _DEMO / "01.txt", "--position", _DEMO / "position.json"],
)


def measure(share):
    compileall.compile_dir(ROOT / "nlgm", quiet=1)  # as an installation does, and as spaCy is
    run = partial(subprocess.run, check=True, stdout=subprocess.DEVNULL)
    rounds = [[wall_time(run, [sys.executable, *each]) for each in _COMMANDS] for _ in range(scaled(RUNS, share))]
    usage, spacy, parse = map(median, zip(*rounds, strict=True))
    yield under("`nlgm --help`", usage, 0.5)
    yield Figure("Importing spaCy", duration(spacy))
    yield beside("`nlgm parse` on the demo's first thread", parse, spacy, 2)
