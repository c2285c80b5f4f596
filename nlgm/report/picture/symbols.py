"""Pieces, landmarks and badges, each drawn round the origin."""

from nlgm.report.picture.lettering import Pen
from nlgm.report.picture.liveries import Livery
from nlgm.report.picture.svg import ALARM, INK, circle, path, tag
from nlgm.report.scene import Landmark

WHITE = "#ffffff"
_TAG_PEN = Pen("bold", 12)
_STAR = "M0,-9 2.6,-3.3 8.7,-2.7 4.1,1.4 5.4,7.5 0,4.4 -5.4,7.5 -4.1,1.4 -8.7,-2.7 -2.6,-3.3Z"
_BODIES = {
    "army": ("M-11.5,-11Q0,-14.5 11.5,-11V0Q11.5,9 0,14Q-11.5,9 -11.5,0Z", -1),
    "fleet": ("M-15,-2H-1V-15L11,-5H1V-2H15Q14,8 9,12H-9Q-14,8 -15,-2Z", 5),
    "knight": ("M-11,13Q-11,3 -4,-3L-8,-3 -11,-1 -14,-5 -7,-12 -6,-17 -2,-14Q14,-13 12,13Z", 6.5),
}
LANDMARKS: dict[Landmark, str] = {
    "centre": circle(5.2, WHITE, INK, 1.5),
    "home": path(_STAR, WHITE, INK, 1.4),
    "fort": circle(5.8, INK, WHITE, 1.2),
    "citadel": path("M0,-10.5 8.5,0 0,10.5 -8.5,0Z", INK, WHITE, 1.2),
    "barracks": path("M-9,7 0,-8 9,7Z", INK, WHITE, 1.2) + path("M-2.4,6.4 0,0.5 2.4,6.4Z", WHITE),
}
FAILED = circle(7, WHITE, ALARM, 1.4) + path("M-3.2,-3.2 3.2,3.2M-3.2,3.2 3.2,-3.2", stroke=ALARM, width=2.3)
BUILT = circle(7, "#1d7a3a", WHITE, 1.3) + path("M-3.6,0H3.6M0,-3.6V3.6", stroke=WHITE, width=2.2)
DISBANDED = circle(7, INK, WHITE, 1.3) + path("M-3.6,0H3.6", stroke=WHITE, width=2.2)
DISLODGED = circle(6.5, ALARM, WHITE, 1.3) + path("M0,-3.4V0.4M0,3.4v.1", stroke=WHITE, width=2)
BATTLE = circle(11, "#7c1d1d", WHITE, 1.5) + path(
    "M-5.5,5.5 5.8,-5.8M5.5,5.5 -5.8,-5.8M-5.6,1.4 -1.4,5.6M5.6,1.4 1.4,5.6", stroke=WHITE, width=1.8
)
BRIDGE = path("M-9,-4H9V4H-9Z", "#e2c48d") + path(
    "M-11,-6.5 -8,-4H8L11,-6.5M-11,6.5 -8,4H8L11,6.5", stroke=INK, width=1.6
)


def token(kind: str, livery: Livery) -> str:
    body, middle = _BODIES[kind]
    pen = Pen("bold", 12.5, livery.ink)
    return "".join(
        [
            path(body, stroke=WHITE, width=4.2),
            path(body, livery.colour, INK, 1.4),
            pen.write(livery.initials, (0, middle)),
        ]
    )


def ghost(livery: Livery) -> str:
    """What is left of a piece that has gone."""
    return circle(10, livery.tint, INK, 1.2, stroke_dasharray="2 3") + Pen("bold", 11).write(livery.initials)


def held(livery: Livery) -> str:
    return circle(17, "none", WHITE, 4.4) + circle(17, "none", livery.colour, 2.6)


def note_width(text: str) -> float:
    return _TAG_PEN.width(_TAG_PEN.shortened(text, 80)) + 8 if text else 0


def note(text: str) -> str:
    """A few words on a white label."""
    width = note_width(text)
    card = tag("rect", x=-width / 2, y=-8, width=width, height=16, rx=4, fill=WHITE, stroke=INK, stroke_width=0.9)
    return text and card + _TAG_PEN.write(_TAG_PEN.shortened(text, 80))
