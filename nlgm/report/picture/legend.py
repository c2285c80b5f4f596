"""The legend: every side, and only the signs that the map uses."""

from collections.abc import Iterator, Mapping

from shapely import LineString

from nlgm.french import capitalised
from nlgm.report.picture import arrows, symbols, terrain
from nlgm.report.picture.atlas import Atlas
from nlgm.report.picture.lettering import Pen
from nlgm.report.picture.liveries import NOBODY, Livery
from nlgm.report.picture.svg import INK, path, placed
from nlgm.report.scene import Scene, Side

_WORDS = {
    "centre": "centre",
    "home": "centre national",
    "fort": "fortin",
    "citadel": "citadelle",
    "barracks": "caserne",
    "army": "armée",
    "fleet": "flotte",
    "knight": "chevalier",
    "dislodged": "doit se replier",
    "impassable": "infranchissable",
    "barrier": "pas de passage",
    "link": "passage",
    "river": "rivière",
    "bridge": "pont",
    "move": "mouvement",
    "retreat": "repli",
    "support": "soutien",
    "convoy": "convoi",
    "hold": "reste sur place",
    "build": "levée",
    "disband": "dissolution",
    "battle": "bataille",
    "failed": "échec",
}
_NAME, _DETAIL, _WORD = Pen("bold", 17), Pen("regular", 14.5, "#544a41"), Pen("regular", 15.5)
_SCHEMATIC = "Disposition schématique : seules les frontières comptent, pas les formes ni les distances."


def draw_legend(scene: Scene, atlas: Atlas, liveries: Mapping[str, Livery], width: float) -> tuple[str, float]:
    """The legend, with its top left corner at the origin, and its height."""
    parts, y = _sides(scene, liveries, width)
    x = 0.0
    signs = list(signs_used(scene, atlas))
    if parts and signs:
        parts.append(path(f"M0,{y + 4}H{width}", stroke="#cbbf9f", width=1))
        y += 10
    for key, symbol, size in signs:
        word = _WORD.shortened(capitalised(scene.legend.get(key, _WORDS[key])), width / 2)
        length = size + 8 + _WORD.width(word)
        if x + length > width:
            x, y = 0, y + 34
        parts += [placed((x + size / 2, y + 19), symbol), _WORD.write(word, (x + size + 8, y + 19), centred=False)]
        x += length + 24
    y += 36 * bool(signs)
    if atlas.ground.schematic:
        parts.append(Pen("italic", 15, _DETAIL.colour).write(_SCHEMATIC, (0, y + 12), centred=False))
        y += 24
    return "".join(parts), y


def signs_used(scene: Scene, atlas: Atlas) -> Iterator[tuple[str, str, float]]:
    """The key, the drawing and the width of each sign."""
    kinds, orders = {piece.kind for piece in scene.pieces}, {arrow.kind for arrow in scene.arrows}
    yield from ((key, sign, 18) for key, sign in symbols.LANDMARKS.items() if key in scene.landmarks.values())
    yield from ((kind, symbols.token(kind, NOBODY), 28) for kind in sorted(kinds))
    line = LineString([(-20, 0), (22, 0)])
    drawn = [kind for kind in ("move", "retreat", "support", "convoy") if kind in orders]
    yield from ((kind, arrows.stroke(kind, line, NOBODY), 46) for kind in drawn)
    for key, used, sign, size in (
        ("hold", "hold" in orders, placed((0, 0), symbols.held(NOBODY), scale=0.65), 26),
        ("build", "build" in orders, symbols.BUILT, 16),
        ("disband", "disband" in orders, symbols.DISBANDED, 16),
        ("battle", "battle" in orders, symbols.BATTLE, 24),
        ("failed", any(arrow.failed for arrow in scene.arrows), symbols.FAILED, 16),
        ("dislodged", any(piece.dislodged for piece in scene.pieces), symbols.DISLODGED, 16),
        ("river", bool(scene.rivers), terrain.river("M-14,2Q-7,-6 0,0T14,-2"), 34),
        ("bridge", bool(scene.bridges), symbols.BRIDGE, 24),
        ("impassable", len(scene.board.graph) < len(atlas.stations), terrain.impassable("M-13,-9H13V9H-13Z"), 26),
        ("barrier", bool(atlas.barriers), terrain.barrier(LineString([(-12, 0), (12, 0)])), 30),
        ("link", bool(atlas.links), terrain.link((-14, 0), (14, 0)), 34),
    ):
        if used:
            yield key, sign, size


def _sides(scene: Scene, liveries: Mapping[str, Livery], width: float) -> tuple[list[str], float]:
    if not scene.sides:
        return [], 0
    widest = max(max(_NAME.width(side.name), _DETAIL.width(side.detail)) for side in scene.sides) + 72
    rows = -(-len(scene.sides) // max(2, int(width // widest)))
    columns = -(-len(scene.sides) // rows)
    room = width / columns
    return [
        placed((n % columns * room, n // columns * 46 + 22), _side(side, liveries[side.name], room - 66))
        for n, side in enumerate(scene.sides)
    ], rows * 46


def _side(side: Side, livery: Livery, room: float) -> str:
    swatch = livery.paint("M0,-17H50V17H0Z") + path("M0,-17H50V17H0Z", stroke=INK, width=1)
    name = _NAME.write(_NAME.shortened(side.name, room), (59, -9 if side.detail else 0), centred=False)
    detail = _DETAIL.write(_DETAIL.shortened(side.detail, room), (59, 10), centred=False)
    return swatch + placed((15, 0), symbols.token("army", livery), scale=0.92) + name + detail
