"""SVG elements with presentation attributes only, so that a strict content security policy lets them through."""

from html import escape

import numpy as np
import shapely

from nlgm.report.picture.shapes import XY, Shape, lines, polygons

INK = "#2b2420"
PAPER = "#f8f2e2"
ALARM = "#c01818"

Value = str | float | None


def tag(name: str, *children: str, **attributes: Value) -> str:
    """`children` are markup. `stroke_width=2` gives `stroke-width="2"`, and `None` gives nothing."""
    written = "".join(
        f' {key.replace("_", "-")}="{escape(value) if isinstance(value, str) else f"{round(value, 2):g}"}"'
        for key, value in attributes.items()
        if value is not None
    )
    return f"<{name}{written}>{''.join(children)}</{name}>" if children else f"<{name}{written}/>"


def path(d: str, fill: str = "none", stroke: str | None = None, width: float | None = None, **more: Value) -> str:
    return d and tag("path", d=d, fill=fill, stroke=stroke, stroke_width=width, **more)


def circle(radius: float, fill: str, stroke: str | None = None, width: float | None = None, **more: Value) -> str:
    return tag("circle", r=radius, fill=fill, stroke=stroke, stroke_width=width, **more)


def placed(at: XY, *children: str, angle: float = 0, scale: float = 1) -> str:
    turned = f" rotate({angle:.0f})" if angle else ""
    scaled = f" scale({scale:.4f})" if scale != 1 else ""
    return tag("g", *children, transform=f"translate({at[0]:.1f} {at[1]:.1f}){turned}{scaled}")


def traced(shape: Shape) -> str:
    """The path data of a shape. Outer and inner rings turn opposite ways, so holes stay holes."""
    rings = [ring for part in polygons(shape) for ring in shapely.get_rings(part.normalize())]
    return "".join([*(f"{d}Z" for d in map(_points, rings) if d), *map(_points, lines(shape))])


def _points(line: Shape) -> str:
    """A start and then steps, which are shorter to write than places."""
    points = shapely.get_coordinates(shapely.simplify(line, 0.25, preserve_topology=False)).round(1)
    steps = np.diff(points, axis=0, prepend=0).round(1).tolist()
    written = [f"{x:g},{y:g}" for x, y in steps]
    return f"M{written[0]}l{' '.join(written[1:])}" if len(written) > 1 else ""
