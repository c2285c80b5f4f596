"""`python -m benchmarks [SECTION…]` prints a Markdown table. It exits with 1 when a target is missed."""

import argparse
import os
import platform
import sys
from importlib import import_module
from time import perf_counter

from benchmarks.figures import HEADER

SECTIONS = ("road", "checks", "scaling", "extremes", "startup", "memory", "crowd", "pairing")


def main(arguments=None):
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description="Measures speed and memory.")
    parser.add_argument("sections", nargs="*", metavar="SECTION", help=f"{', '.join(SECTIONS)}; all by default")
    parser.add_argument("--share", type=float, default=1, help="shortens the samples: 0.1 takes a tenth")
    asked = parser.parse_args(arguments)
    if unknown := set(asked.sections) - set(SECTIONS):
        parser.error(f"no such section: {', '.join(sorted(unknown))}")
    start, load, missed = perf_counter(), os.getloadavg()[0], 0
    print(HEADER)
    for section in asked.sections or SECTIONS:
        for figure in import_module(f"benchmarks.{section}").measure(asked.share):
            print(figure.row(), flush=True)
            missed += figure.met is False
    print(
        f"\nTargets missed: {missed}. Run in {perf_counter() - start:.0f} s on {os.cpu_count()} cores"
        f" ({platform.system()} {platform.machine()}, Python {platform.python_version()}),"
        f" with a load average of {load:.1f} at the start."
    )
    return int(missed > 0)


if __name__ == "__main__":
    sys.exit(main())
