"""A measured figure, and the Markdown table that docs/figures.md shows."""

from typing import NamedTuple

HEADER = "| Measure | Figure | Target | |\n|---|---|---|---|"


class Figure(NamedTuple):
    """One with no target is there for comparison."""

    measure: str
    shown: str
    target: str = ""
    met: bool | None = None

    def row(self):
        verdict = {None: "", True: "met", False: "**missed**"}[self.met]
        return f"| {self.measure} | {self.shown} | {self.target} | {verdict} |"


def duration(seconds):
    """With about two significant digits."""
    value, unit = (seconds * 1000, "ms") if seconds < 0.1 else (seconds, "s")
    return f"{value:.{0 if value >= 10 else 1 if value >= 1 else 2}f} {unit}"


def under(measure, seconds, limit):
    target = f"{limit * 1000:g} ms" if limit <= 0.1 else f"{limit:g} s"
    return Figure(measure, duration(seconds), f"under {target}", seconds < limit)


def beside(measure, seconds, reference, times):
    """A time that may be at most so many `times` the reference, unless that is None."""
    ratio = seconds / reference
    shown = Figure(measure, f"{duration(seconds)}, {ratio:.2f} ×")
    return shown if times is None else shown._replace(target=f"at most {times:g} ×", met=ratio <= times)


def scaled(amount, share):
    """A sample's size in a shortened run."""
    return max(2, round(amount * share))
