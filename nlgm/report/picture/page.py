"""The whole picture: a title, the map in its frame, and the legend."""

from html import escape

from nlgm.errors import InputError
from nlgm.french import listed, quoted
from nlgm.report.picture.arrows import draw_arrows
from nlgm.report.picture.atlas import Atlas, atlas_of
from nlgm.report.picture.legend import draw_legend
from nlgm.report.picture.lettering import SANS_FAMILY, Pen
from nlgm.report.picture.liveries import Livery, liveries_of, motifs
from nlgm.report.picture.pieces import Muster
from nlgm.report.picture.svg import INK, PAPER, path, placed, tag, traced
from nlgm.report.picture.terrain import HATCHING, draw_terrain
from nlgm.report.scene import Scene
from nlgm.report.writers.lines import one_line

# The page is laid out at this width and then scaled to the map, so a title is as readable over any board.
_WIDTH = 1200
_MARGIN = 22
_HEADER = 74
_TITLE = Pen("title", 32)


def as_svg(scene: Scene, *, pickable: bool = False) -> str:
    """Fit for a file or for inlining in a page: it has no script, no style and nothing to fetch.

    With `pickable`, each territory lies under a clear shape that bears its name, for a page to click on.
    """
    atlas, liveries = atlas_of(scene.board, scene.seas), liveries_of(scene.sides)
    _check_places(scene, atlas)
    _, _, across, down = atlas.ground.frame.bounds
    inner = _WIDTH - 2 * _MARGIN
    bottom = _HEADER + down * inner / across
    legend, legend_height = draw_legend(scene, atlas, liveries, inner)
    height, width = round(bottom + legend_height + 28), page_width(scene)
    cells = atlas.ground.cells.items() if pickable else ()
    covers = [path(traced(cell), pointer_events="fill", data_place=scene.board.name_of(key)) for key, cell in cells]
    return tag(
        "svg",
        tag("title", escape(one_line(scene.title or scene.board.name), quote=False)),
        tag("desc", escape(one_line(_description(scene)), quote=False)),
        tag("defs", HATCHING, motifs([*liveries.values()])),
        tag("rect", width=_WIDTH, height=height, fill=PAPER),
        placed((_MARGIN, _HEADER), _map(scene, atlas, liveries), *covers, scale=inner / across),
        _border(bottom, height),
        _title(scene.title, inner),
        placed((_MARGIN, bottom + 14), legend),
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"0 0 {_WIDTH} {height}",
        width=width,
        height=round(height * width / _WIDTH),
        role="img",
        lang="fr",
        font_family=SANS_FAMILY,
        stroke_linejoin="round",
        stroke_linecap="round",
    )


def page_width(scene: Scene) -> int:
    """The width in pixels at which the map's names have their intended size."""
    return round(atlas_of(scene.board, scene.seas).ground.frame.bounds[2] * _WIDTH / (_WIDTH - 2 * _MARGIN))


def _check_places(scene: Scene, atlas: Atlas) -> None:
    """A scene may come from an imported file."""
    ends = [end for arrow in scene.arrows for end in (arrow.origin, arrow.target, arrow.helps) if end is not None]
    places = [*(piece.at for piece in scene.pieces), *ends]
    for place in [*scene.owners, *scene.landmarks, *(atlas.territory(place) or place for place in places)]:
        if place not in scene.board.territories:
            raise InputError(f"La carte ne peut pas être dessinée : {quoted(place)} n'y figure pas.", "invalid_map")


def _map(scene: Scene, atlas: Atlas, liveries: dict[str, Livery]) -> str:
    muster = Muster(scene, atlas)
    lines, badges = draw_arrows(muster, liveries)
    arrows = tag("g", *lines, data_arrows=len(lines))
    return "".join([*draw_terrain(scene, atlas, liveries), arrows, *muster.draw(liveries), *muster.names(), *badges])


def _border(bottom: float, height: float) -> str:
    """A mount that hides whatever runs off the map, and a double rule."""
    window = f"M{_MARGIN},{_HEADER}V{bottom:.1f}H{_WIDTH - _MARGIN}V{_HEADER}Z"
    rule = f"M{_MARGIN - 4},{_HEADER - 4}V{bottom + 4:.1f}H{_WIDTH - _MARGIN + 4}V{_HEADER - 4}Z"
    mount = path(f"M0,0H{_WIDTH}V{height}H0Z{window}", PAPER)
    return mount + path(window, stroke=INK, width=0.8) + path(rule, stroke=INK, width=2, stroke_linejoin="miter")


def _title(title: str, room: float) -> str:
    pen = _TITLE if _TITLE.width(title) <= room else Pen("title", 23)
    return pen.write(pen.shortened(title, room), (_WIDTH / 2, _HEADER / 2))


def _description(scene: Scene) -> str:
    """Who holds what, for a screen reader."""
    held: dict[str, list[str]] = {side.name: [] for side in scene.sides}
    for key, side in scene.owners.items():
        held.setdefault(side, []).append(scene.board.name_of(key))
    return " ".join(f"{side} : {listed(names) or 'aucun territoire'}." for side, names in held.items())
