"""A `Scene` drawn as SVG or PNG."""

from nlgm.report.picture.page import as_svg
from nlgm.report.picture.raster import as_png

__all__ = ["as_png", "as_svg"]
