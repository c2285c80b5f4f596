"""Words on a map: their fonts, their measure, and their SVG."""

from dataclasses import dataclass
from functools import cache, lru_cache
from html import escape
from importlib.resources import files

from PIL import ImageFont

from nlgm.report.picture.shapes import XY
from nlgm.report.picture.svg import INK, Value, tag
from nlgm.report.writers.lines import one_line

_SANS, _SERIF = files("font_source_sans_pro") / "files", files("font_source_serif_pro") / "files"
SANS_FAMILY = "Source Sans Pro, Segoe UI, Helvetica, Arial, sans-serif"
_SERIF_FAMILY = "Source Serif Pro, Georgia, serif"
_FACES: dict[str, tuple[str, dict[str, Value]]] = {
    "regular": (str(_SANS / "SourceSansPro-Regular.ttf"), {}),
    "medium": (str(_SANS / "SourceSansPro-Semibold.ttf"), {"font_weight": 600}),
    "bold": (str(_SANS / "SourceSansPro-Bold.ttf"), {"font_weight": 700}),
    "italic": (str(_SERIF / "SourceSerifPro-It.ttf"), {"font_family": _SERIF_FAMILY, "font_style": "italic"}),
    "title": (str(_SERIF / "SourceSerifPro-Bold.ttf"), {"font_family": _SERIF_FAMILY, "font_weight": 700}),
}
FONT_FILES = [file for file, _ in _FACES.values()]
_MEASURED_AT = 200


@dataclass(frozen=True, slots=True)
class Pen:
    face: str
    size: float
    colour: str = INK
    halo: str | None = None

    def width(self, text: str) -> float:
        return _width(self.face, one_line(text)) * self.size

    def shortened(self, text: str, room: float) -> str:
        text = " ".join(text[:300].split())
        while len(text) > 1 and (width := self.width(text)) > room:
            text = text[: min(len(text) - 2, int(len(text) * room / width))].rstrip() + "…"
        return text

    def wrapped(self, text: str, room: float) -> list[str]:
        """One line if it fits, or else two, as even as spaces and hyphens allow."""
        cuts = [(text[: n + 1].rstrip(), text[n + 1 :]) for n, c in enumerate(text[:-1]) if c in " -" and n > 2]
        if self.width(text) <= room or not cuts:
            return [text]
        return list(min(cuts, key=lambda cut: max(map(self.width, cut))))

    def write(self, text: str, at: XY = (0, 0), *, centred: bool = True) -> str:
        """`at` is level with the middle of the capitals. The length is set, for a browser that lacks the font."""
        width = self.width(text)
        halo: dict[str, Value] = {
            "stroke": self.halo,
            "stroke_width": 3,
            "stroke_opacity": 0.85,
            "paint_order": "stroke",
        }
        return text and tag(
            "text",
            escape(one_line(text), quote=False),
            x=at[0] - width / 2 * centred,
            y=at[1] + self.size * 0.33,
            font_size=self.size,
            fill=self.colour,
            textLength=width,
            lengthAdjust="spacingAndGlyphs",
            **_FACES[self.face][1],
            **(halo if self.halo else {}),
        )


def has_foreign_letters(text: str) -> bool:
    """Whether it goes beyond Latin letters and their punctuation."""
    return any("\u024f" < c < "\u2000" or c > "\u206f" for c in set(text))


@cache
def _font(face: str) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(_FACES[face][0], _MEASURED_AT, layout_engine=ImageFont.Layout.BASIC)


@lru_cache(maxsize=8_192)
def _width(face: str, text: str) -> float:
    return _font(face).getlength(text) / _MEASURED_AT
