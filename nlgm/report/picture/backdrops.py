"""The real coasts behind a map whose coordinates are longitudes and latitudes."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, partial

import numpy as np
import shapely

from nlgm.boards.loading import bundled_backdrops
from nlgm.files import read_data
from nlgm.report.picture.shapes import XY, Points, Shape

_EARTH_RADIUS = 6371
# In kilometres. The farther from the centre, the smaller the scale: room goes where territories are crowded.
_LENS = 1150


@dataclass(frozen=True, slots=True)
class Backdrop:
    """Shapes are in kilometres from `centre`."""

    centre: XY
    frame: Shape
    land: Shape
    """What territories may cover."""
    beyond: Shape
    """Land that is only scenery."""
    shapes: dict[str, Shape]
    """Ready-made territories, for a board that has no other keys."""
    coasts: dict[str, XY]
    """Where a fleet on a named coast stands."""

    def project(self, places: Sequence[XY]) -> Points:
        return project(self.centre, np.array(places, dtype=float))


def project(centre: XY, places: Points) -> Points:
    """An equidistant conic projection, seen through the lens."""
    longitude, latitude = np.radians(places - centre).T
    parallel = np.radians(centre[1])
    apex, angle = 1 / np.tan(parallel), longitude * np.sin(parallel)
    flat = np.column_stack([(apex - latitude) * np.sin(angle), (apex - latitude) * np.cos(angle) - apex])
    return np.asarray(_LENS * np.arcsinh(flat * _EARTH_RADIUS / _LENS))


@cache
def load_backdrop(name: str) -> Backdrop:
    data = read_data(bundled_backdrops()[name])
    onto_page = partial(project, data["centre"])

    def shape(text: str) -> Shape:
        return shapely.transform(shapely.from_wkt(text), onto_page).buffer(0)

    coasts = {key: onto_page(np.array([place]))[0] for key, place in data.get("coasts", {}).items()}
    return Backdrop(
        centre=data["centre"],
        frame=shapely.MultiPoint(onto_page(np.array(data["extent"]))).envelope,
        land=shape(data["land"]),
        beyond=shape(data["beyond"]),
        shapes={key: shape(text) for key, text in data.get("shapes", {}).items()},
        coasts={key: (x, y) for key, (x, y) in coasts.items()},
    )


def backdrop_for(name: str | None, places: Sequence[XY], ashore: Sequence[XY]) -> Backdrop | None:
    """The named backdrop if the places are in its frame; with no name, the smallest with `ashore` on its land."""
    if not ashore or not all(abs(longitude) <= 180 and abs(latitude) <= 90 for longitude, latitude in places):
        return None
    names = [name] if name in bundled_backdrops() and name else bundled_backdrops()
    for backdrop in sorted(map(load_backdrop, names), key=lambda found: found.frame.area):
        framed = backdrop.frame.contains(shapely.MultiPoint(backdrop.project(places)))
        if framed and (name or shapely.dwithin(backdrop.land, shapely.points(backdrop.project(ashore)), 15).all()):
            return backdrop
    return None
