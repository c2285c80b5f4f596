"""Provinces and fortresses. With no border in the position, a move goes where it is told."""

from collections.abc import Iterator
from itertools import islice

import networkx as nx

from nlgm.games.cent_ans.position import Campaign
from nlgm.games.cent_ans.terms import Side, lore

_MAX_ROUTES = 50


def is_mapped(war: Campaign) -> bool:
    return any(province.neighbours or province.crossings for province in war.provinces.values())


def provinces(war: Campaign) -> list[str]:
    """Those that an order may name."""
    used = [place.province for places in (war.forces, war.fortresses) for place in places.values()]
    return list(dict.fromkeys([*war.provinces, *used, *(() if is_mapped(war) else lore().places["provinces"])]))


def fortresses(war: Campaign) -> list[str]:
    used = [force.fortress for force in war.forces.values() if force.fortress]
    besieged = [war.encounter.fortress] if war.encounter and war.encounter.fortress else []
    return list(dict.fromkeys([*(war.fortresses or lore().places["fortresses"]), *used, *besieged]))


def shelters(war: Campaign, side: Side, province: str) -> list[str]:
    return [name for name, held in war.fortresses.items() if (held.side, held.province) == (side, province)]


def entry_cost(war: Campaign, province: str) -> int:
    return war.provinces[province].cost if province in war.provinces else 1


def _borders(war: Campaign, *, by_sea: bool) -> Iterator[tuple[str, str, int]]:
    for name, province in war.provinces.items():
        for other in (*province.neighbours, *(province.crossings if by_sea else ())):
            yield name, other, entry_cost(war, other)
            yield other, name, entry_cost(war, name)


def _graph(war: Campaign, *, by_sea: bool) -> "nx.DiGraph[str]":
    graph: nx.DiGraph[str] = nx.DiGraph()
    graph.add_nodes_from(provinces(war))
    graph.add_weighted_edges_from(_borders(war, by_sea=by_sea))
    return graph


def distances(war: Campaign, origin: str) -> dict[str, int]:
    """The OP that it takes to reach each province by land."""
    found = nx.single_source_dijkstra_path_length(_graph(war, by_sea=False), origin)
    return {province: int(cost) for province, cost in found.items()}


def routes(war: Campaign, origin: str, to: str, *, by_sea: bool = True) -> list[list[str]]:
    """The cheapest ways, as the provinces entered."""
    if not is_mapped(war):
        return [[to] if to != origin else []]
    graph = _graph(war, by_sea=by_sea)
    if not nx.has_path(graph, origin, to):
        return []
    return sorted(path[1:] for path in islice(nx.all_shortest_paths(graph, origin, to, "weight"), _MAX_ROUTES))
