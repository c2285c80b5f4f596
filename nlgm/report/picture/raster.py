"""The picture as a PNG, which is what a forum accepts."""

import io

import resvg_py
from PIL import Image

from nlgm.report.picture.lettering import FONT_FILES, has_foreign_letters
from nlgm.report.picture.page import as_svg, page_width
from nlgm.report.scene import Scene

_SMALLEST_WIDTH = 1600


def as_png(scene: Scene) -> bytes:
    """The same on every machine, unless a name needs letters that only the machine's own fonts have."""
    svg = as_svg(scene)
    drawn = resvg_py.svg_to_bytes(
        svg,
        width=max(_SMALLEST_WIDTH, page_width(scene)),
        font_files=FONT_FILES,
        skip_system_fonts=not has_foreign_letters(svg),
    )
    # With 256 colours the file is a third of the size, for forums that limit attachments.
    image = Image.open(io.BytesIO(drawn)).convert("RGB").quantize(256, Image.Quantize.FASTOCTREE)
    out = io.BytesIO()
    image.save(out, "PNG")
    return out.getvalue()
