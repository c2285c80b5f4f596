"""What a position says about regions and about who stands in them."""

from collections import Counter
from collections.abc import Callable, Iterable

import networkx as nx

from nlgm.boards.loading import load_board
from nlgm.french import name_key
from nlgm.games.anneau.events import Force
from nlgm.games.anneau.position import Contingent, Map, Region, War
from nlgm.games.anneau.terms import BALROG, CHARACTERS, FREE, KINDS, SHADOW, SMEAGOL, UNITS, Side, enemy, side_of
from nlgm.models import Json

_WILD = Region()
_POINTS = {"Cité": 1, "Forteresse": 2}
_last_map: list[tuple[str | Json, Map]] = []


def board(war: War) -> Map | None:
    """The positions of a step share one `map` object, which spares hashing an inline map at every look."""
    if war.map is None:
        return None
    for source, loaded in _last_map[:1]:
        if source is war.map:
            return loaded
    loaded = load_board(Map, war.map)
    _last_map[:] = [(war.map, loaded)]
    return loaded


def known(war: War) -> list[str]:
    chart = board(war)
    return list(chart.territories if chart else war.regions)


def exists(war: War, name: str) -> bool:
    chart = board(war)
    return name in (chart.territories if chart else war.regions)


def region(war: War, name: str) -> Region:
    chart = board(war)
    return war.regions.get(name) or (chart.territories.get(name, _WILD) if chart else _WILD)


def label(war: War, key: str) -> str:
    chart = board(war)
    return chart.name_of(key) if chart and key in chart.territories else key


def spellings(war: War, key: str) -> tuple[str, ...]:
    chart = board(war)
    return (label(war, key), key, *chart.territories[key].aliases) if chart and key in chart.territories else (key,)


def is_called(war: War, key: str, *names: str) -> bool:
    """For the few regions that the rules name, whatever key a map gives them."""
    return not {name_key(name) for name in names}.isdisjoint(map(name_key, spellings(war, key)))


def find(war: War, name: str) -> str | None:
    return next((key for key in known(war) if is_called(war, key, name)), None)


def holder(war: War, name: str) -> Side | None:
    """Who controls the region's Ville, Cité or Forteresse."""
    place = region(war, name)
    if place.nation is None or place.settlement in (None, "Fortification"):
        return None
    return enemy(side_of(place.nation)) if name in war.captured else side_of(place.nation)


def stronghold_of(war: War, name: str, side: Side) -> bool:
    return region(war, name).settlement == "Forteresse" and holder(war, name) == side


def is_haven(war: War, name: str) -> bool:
    """A Cité or a Forteresse of the Peuples Libres that they still hold."""
    return region(war, name).settlement in _POINTS and holder(war, name) == FREE and name not in war.captured


def worth(war: War, name: str) -> int:
    return _POINTS.get(region(war, name).settlement or "", 0)


def points(war: War, side: Side) -> int:
    return war.camp(side).points + sum(worth(war, name) for name in war.captured if holder(war, name) == side)


def force_of(contingents: Iterable[Contingent]) -> Force:
    found: Force = Counter()
    for contingent in contingents:
        found.update({(contingent.nation, kind): getattr(contingent, kind) for kind in KINDS})
    return +found


def contingents(force: Force) -> tuple[Contingent, ...]:
    nations = dict.fromkeys(nation for nation, _ in +force)
    return tuple(Contingent(nation=nation, **{kind: force[nation, kind] for kind in KINDS}) for nation in nations)


def force(war: War, name: str, side: Side) -> Force:
    return force_of(army for army in war.armies if army.region == name and side_of(army.nation) == side)


def tally(figures: Force, *kinds: str) -> int:
    return sum(amount for (_, kind), amount in figures.items() if kind in kinds)


def units(figures: Force) -> int:
    return tally(figures, *UNITS)


def strength(figures: Force) -> int:
    """The hits that it takes to destroy them."""
    return units(figures) + tally(figures, "elite")


def occupied(war: War, side: Side) -> dict[str, int]:
    """The regions where this side has units, and how many."""
    found: dict[str, int] = {}
    for army in war.armies:
        if side_of(army.nation) == side and army.regular + army.elite:
            found[army.region] = found.get(army.region, 0) + army.regular + army.elite
    return found


def sieges(war: War) -> list[str]:
    shadow = occupied(war, SHADOW)
    return [name for name in occupied(war, FREE) if name in shadow]


def shut_in(war: War, name: str, side: Side) -> bool:
    return stronghold_of(war, name, side) and name in sieges(war)


def present(war: War, name: str, side: Side) -> tuple[str, ...]:
    return tuple(who for who, where in war.characters.items() if where == name and CHARACTERS[who].side == side)


def level(war: War, who: str) -> int:
    if who == SMEAGOL:
        return max((level(war, other) for other in war.fellowship.companions if other != SMEAGOL), default=0)
    if who == BALROG:
        return 2 if war.lords.balrog_active else 0
    return (war.options.ratings.get(who) or CHARACTERS[who]).level


def leadership(war: War, figures: Force, characters: Iterable[str]) -> int:
    """A21: the play aid adds the characters' levels, the rulebook their Commandement."""
    by_leadership = war.options.has("leadership")
    return tally(figures, "leaders", "nazgul") + sum(
        (war.options.ratings.get(who) or CHARACTERS[who]).leadership if by_leadership else level(war, who)
        for who in characters
    )


def adjacent(war: War, one: str, other: str) -> bool:
    """With no map, the players answer for distances."""
    chart = board(war)
    return one != other and (chart is None or chart.graph.has_edge(one, other))


def distance(war: War, start: str, end: str, passable: Callable[[str], bool] = lambda _: True) -> int | None:
    """Regions entered on the shortest way; None if there is none. With no map, another region is one step away."""
    chart = board(war)
    if chart is None or start == end:
        return int(start != end)
    ways = nx.subgraph_view(chart.graph, filter_node=lambda name: name in (start, end) or passable(name))
    try:
        return int(nx.shortest_path_length(ways, start, end))
    except (nx.NetworkXNoPath, nx.NodeNotFound):
        return None
