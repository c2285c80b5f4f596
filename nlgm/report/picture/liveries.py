"""How a side is told from the others: a colour, and for those who cannot see it a pattern and initials."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain, count

from nlgm.french import fold
from nlgm.report.palette import PALETTE, colour_of
from nlgm.report.picture.svg import INK, path, tag
from nlgm.report.scene import Side

LAND = "#f1e8cf"
# Strokes on a tile of 12 by 12, and their width.
_MOTIFS = (
    ("", 0),
    ("M-3,3 3,-3M0,12 12,0M9,15 15,9", 1.6),
    ("M3,3h.1M9,9h.1", 2.8),
    ("M0,3H12M0,9H12", 1),
    ("M3,0V12M9,0V12", 1),
    ("M0,6H12M6,0V12", 1),
    ("M-3,9 3,15M0,0 12,12M9,-3 15,3", 1.6),
    ("M0,8 6,4 12,8", 1.3),
    ("M0,0 12,12M0,12 12,0", 1),
    ("M6,3A3,3 0 0 0 6,9A3,3 0 0 0 6,3", 1),
    ("M6,3.5V8.5M3.5,6H8.5", 1.3),
    ("M1,3H5M7,9H11", 1.5),
    ("M4,0 8,6 4,12", 1.3),
)
_HEX = re.compile(r"#[0-9a-fA-F]{6}")
_NAMED = {colour.name: colour.fill for colour in PALETTE}


@dataclass(frozen=True, slots=True)
class Livery:
    colour: str
    initials: str
    motif: int

    @property
    def tint(self) -> str:
        """The colour of its territories, pale enough to read names on."""
        return _mixed(self.colour, "#fffaf0", 0.36 + 0.2 * (1 - _lightness(self.colour)))

    @property
    def ink(self) -> str:
        """What shows on its colour."""
        return INK if _lightness(self.colour) > 0.58 else "#ffffff"

    def paint(self, d: str) -> str:
        motif = path(d, f"url(#nlgm-motif-{self.motif})") if self.motif else ""
        return path(d, self.tint) + motif


NOBODY = Livery("#b9b2a3", "", 0)


def liveries_of(sides: Sequence[Side]) -> dict[str, Livery]:
    """A side that names its colour, in French or as "#rrggbb", has it; the others take what the palette has left."""
    chosen = [_fill(side.colour) for side in sides]
    defaults = [colour_of(n).fill for n in range(len(sides))]
    spare = (colour.fill for colour in PALETTE if colour.fill not in (*chosen, *defaults))
    found: dict[str, Livery] = {}
    used: set[str] = set()
    for n, side in enumerate(sides):
        colour = chosen[n] or (next(spare, defaults[n]) if defaults[n] in chosen else defaults[n])
        initials = _initials(side.name, used)
        used.add(fold(initials))
        found[side.name] = Livery(colour, initials, n % len(_MOTIFS))
    return found


def motifs(liveries: Sequence[Livery]) -> str:
    """An id always stands for the same pattern, so several maps can share a page."""
    return "".join(
        tag(
            "pattern",
            path(_MOTIFS[n][0], stroke=INK, width=_MOTIFS[n][1], stroke_opacity=0.26),
            id=f"nlgm-motif-{n}",
            width=12,
            height=12,
            patternUnits="userSpaceOnUse",
        )
        for n in sorted({livery.motif for livery in liveries} - {0})
    )


def _fill(colour: str | None) -> str | None:
    return colour and (colour.lower() if _HEX.fullmatch(colour) else _NAMED.get(fold(colour)))


def _initials(name: str, used: set[str]) -> str:
    first, *rest = [c for c in name if c.isalnum()] or ["?"]
    options = (first.upper() + second for second in chain(map(str.lower, rest or [""]), map(str, count(2))))
    return next(option for option in options if fold(option) not in used)


def _mixed(colour: str, other: str, share: float) -> str:
    channels = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in channels).hex()


def _lightness(colour: str) -> float:
    red, green, blue = bytes.fromhex(colour[1:])
    return (0.299 * red + 0.587 * green + 0.114 * blue) / 255
