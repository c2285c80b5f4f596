"""The sides' colours, by their place in the game's list of sides."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Colour:
    name: str
    """In French, as a player would ask for it."""
    fill: str


PALETTE = (
    Colour("bleu", "#4f7fd0"),
    Colour("rouge", "#d2493f"),
    Colour("jaune", "#f5d547"),
    Colour("vert", "#4c9a5f"),
    Colour("violet", "#8257ad"),
    Colour("orange", "#f0963c"),
    Colour("rose", "#fbbfd6"),
    Colour("turquoise", "#20b2c0"),
    Colour("marron", "#6b4226"),
    Colour("gris", "#8d9299"),
    Colour("noir", "#3d3d45"),
    Colour("blanc", "#ffffff"),
)


def colour_of(index: int) -> Colour:
    """Past the end of the palette colours come round again, and maps tell them apart by pattern and initials."""
    return PALETTE[index % len(PALETTE)]
