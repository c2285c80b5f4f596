import random
from itertools import combinations

import networkx as nx
import pytest
import shapely

from nlgm.boards.loading import bundled_maps
from nlgm.report.picture.atlas import atlas_of
from nlgm.report.picture.shapes import pair
from tests.report.maps import SEAS, board_of, bundled, lands, row

NO_SEA = frozenset()


def bundled_atlas(name):
    return atlas_of(bundled(name), SEAS if name == "europe" else NO_SEA)


def assert_truthful(board, atlas):
    """What the picture shows as crossable, measured afresh from its cells, is the borders of the data."""
    cells = atlas.ground.cells
    near = [ends for ends in combinations(board.graph, 2) if cells[ends[0]].dwithin(cells[ends[1]], 0.3)]
    contact = {pair(a, b): (cells[a].boundary & cells[b].buffer(0.3)).length for a, b in near}
    borders = {pair(*ends) for ends in board.graph.edges}
    assert {ends for ends, length in contact.items() if length > 5} - borders <= set(atlas.barriers)
    assert {ends for ends in borders if contact.get(ends, 0) < 4} <= set(atlas.links)
    assert not borders & set(atlas.barriers)
    assert set(atlas.links) <= borders
    assert all(cells[key].dwithin(shapely.Point(atlas.spot(key)), 8) for key in board.territories)


@pytest.mark.parametrize("name", bundled_maps())
def test_a_bundled_map_shows_its_borders_and_no_other(name):
    assert_truthful(bundled(name), bundled_atlas(name))


@pytest.mark.parametrize("name", bundled_maps())
def test_names_and_pieces_of_a_bundled_map_do_not_collide(name):
    atlas = bundled_atlas(name)
    boxes = [shapely.box(*box).buffer(-1) for station in atlas.stations.values() for box in station.boxes]
    assert shapely.union_all(boxes).area == pytest.approx(sum(box.area for box in boxes))
    assert all(map(atlas.ground.frame.contains, boxes))


def test_europe_needs_neither_barrier_nor_link():
    assert not bundled_atlas("europe").barriers
    assert not bundled_atlas("europe").links


@pytest.mark.parametrize(
    ("coast", "sea"),
    [("SPA/NC", "MAO"), ("SPA/SC", "WES"), ("STP/NC", "BAR"), ("STP/SC", "BOT"), ("BUL/EC", "BLA"), ("BUL/SC", "AEG")],
)
def test_a_fleet_on_a_coast_stands_by_that_sea(coast, sea):
    atlas = bundled_atlas("europe")
    assert all(atlas.ground.cells[key].dwithin(shapely.Point(atlas.spot(coast)), 20) for key in (sea, coast[:3]))


def test_cells_that_touch_without_a_border_get_a_barrier_and_a_far_border_a_link():
    atlas = atlas_of(row("AB", "AC"), NO_SEA)
    assert (list(atlas.barriers), list(atlas.links)) == ([("B", "C")], [("A", "C")])


def test_a_diagonal_border_of_a_grid_gets_an_edge_of_its_own():
    assert bundled_atlas("marches").edges["1", "8"].length > 20


def test_french_towns_are_drawn_on_france_unasked():
    atlas = atlas_of(board_of(lands("royaumes")), NO_SEA)
    assert atlas.land.equals(bundled_atlas("royaumes").land)


def test_a_few_towns_make_a_small_map():
    board = board_of(
        {"Tours": {"at": [0.7, 47.4], "borders": ["Blois"]}, "Blois": {"at": [1.3, 47.6], "borders": ["Tours"]}}
    )
    assert atlas_of(board, NO_SEA).ground.frame.bounds == (0, 0, 900, 420)


def test_a_town_abroad_and_one_without_coordinates_find_their_place():
    towns = lands("royaumes")
    towns["Genève"] = {"at": [7.4, 46.6], "borders": ["Chambéry"]}
    towns["Chambéry"]["borders"].append("Genève")
    del towns["Bourges"]["at"]
    board = board_of(towns, backdrop="france")
    atlas = atlas_of(board, NO_SEA)
    assert_truthful(board, atlas)
    assert not atlas.ground.schematic
    assert ("Bourges", "Sancerre") in atlas.edges


@pytest.mark.parametrize("seed", range(12))
def test_any_board_is_drawn_truthfully(seed):
    chance = random.Random(seed)
    graph = nx.random_labeled_tree(1 + seed * 2, seed=seed)
    graph.add_edges_from(chance.sample(list(graph), 2) for _ in range(seed))
    places = (
        lambda: None,
        lambda: [chance.randrange(6), chance.randrange(6)],
        lambda: [chance.uniform(0, 4), chance.uniform(44, 49)],
        lambda: [chance.random() * 1e12, 0],
    )[seed % 4]
    board = board_of({f"T{n}": {"at": places(), "borders": [f"T{other}" for other in graph[n]]} for n in graph})
    assert_truthful(board, atlas_of(board, NO_SEA))


def test_a_large_grid_without_coordinates_is_laid_flat():
    graph = nx.triangular_lattice_graph(13, 24)
    board = board_of({f"{x}x{y}": {"borders": [f"{a}x{b}" for a, b in graph[x, y]]} for x, y in graph})
    assert len(atlas_of(board, NO_SEA).links) < 5
