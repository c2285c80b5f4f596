import io
import math
import re
from dataclasses import replace
from itertools import combinations

import numpy as np
import pytest
from PIL import Image

from nlgm.errors import InputError
from nlgm.report.palette import PALETTE
from nlgm.report.picture import as_png, as_svg
from nlgm.report.picture.atlas import atlas_of
from nlgm.report.picture.liveries import liveries_of
from nlgm.report.picture.pieces import Muster
from nlgm.report.picture.symbols import FAILED
from nlgm.report.scene import Arrow, Piece, Side
from tests.report.maps import board_of, elements, row, scene, words

PATRIES = ["Limousin", "Berry", "Bretagne", "Normandie", "Artois"]
PATRIES += ["Champagne", "Bourgogne", "Provence", "Languedoc", "Guyenne"]
# Viénot, Brettel and Mollon (1999), on linear RGB.
COLOUR_BLINDNESS = {
    "protanopia": [[0.11238, 0.88762, 0], [0.11238, 0.88762, 0], [0.00401, -0.00401, 1]],
    "deuteranopia": [[0.29275, 0.70725, 0], [0.29275, 0.70725, 0], [-0.02234, 0.02234, 1]],
}
ORDERS = {
    "Mouvement": Arrow("move", "Berry", "A", "B"),
    "Repli": Arrow("retreat", "Berry", "A", "B"),
    "Soutien": Arrow("support", "Berry", "A", "B", helps="C"),
    "Convoi": Arrow("convoy", "Berry", "B", "C", helps="A"),
    "Reste sur place": Arrow("hold", "Berry", "A"),
    "Levée": Arrow("build", "Berry", "B"),
    "Dissolution": Arrow("disband", "Berry", "A"),
    "Bataille": Arrow("battle", "Berry", "A"),
}


def test_the_legend_holds_only_what_is_used_in_the_games_words():
    drawn = scene(landmarks={"A": "home"}, pieces=[Piece("A", "Berry")], legend={"army": "GA", "home": "ville clé"})
    assert set(words(drawn)) == {"Essai", "A", "B", "C", "Berry", "Be", "Bretagne", "Br", "Ville clé", "GA"}


def test_barriers_links_rivers_and_bridges_are_explained():
    drawn = scene(row("AB", "AC"), rivers=[("A", "B"), ("C", "A")], bridges=[("C", "A")])
    assert {"Pas de passage", "Passage", "Rivière", "Pont"} <= set(words(drawn))


def test_a_map_without_coordinates_says_that_it_is_a_diagram():
    assert "schématique" in as_svg(scene(board_of({"A": {"borders": ["B"]}, "B": {"borders": ["A"]}})))
    assert "schématique" not in as_svg(scene())


@pytest.mark.parametrize("word", ORDERS)
def test_every_order_is_explained_and_its_failure_crossed(word):
    done = scene(pieces=[Piece("A", "Berry")], arrows=[ORDERS[word]])
    failed = replace(done, arrows=[replace(ORDERS[word], failed=True)])
    assert word in words(done)
    assert (as_svg(done).count(FAILED), as_svg(failed).count(FAILED)) == (0, 2)


def test_an_order_that_goes_nowhere_is_still_drawn():
    arrows = [Arrow("move", "Berry", "A", "A", failed=True), Arrow("support", "Berry", "A", "B", "B", failed=True)]
    assert as_svg(scene(arrows=arrows)).count(FAILED) == 3


def test_pieces_in_one_territory_do_not_cover_each_other():
    pieces = [Piece("B", "Berry", label="1 200"), Piece("B", "Berry", "knight", "Gauvain"), Piece("B", "Bretagne")]
    drawn = scene(pieces=[*pieces, Piece("B", "Bretagne", dislodged=True)], arrows=[Arrow("disband", "Autre", "B")])
    (stands,) = Muster(drawn, atlas_of(drawn.board, drawn.seas)).stands.values()
    assert len(stands) == 5
    assert all(a.footprint.buffer(-2).disjoint(b.footprint.buffer(-2)) for a, b in combinations(stands, 2))


def test_two_marches_on_one_road_both_show_their_number():
    svg = as_svg(scene(arrows=[Arrow("move", "Berry", "A", "B", label=label) for label in ("300", "500")]))
    spots = re.findall(r'translate\(([\d.]+) ([\d.]+)\)"><rect', svg)
    assert math.dist(*(map(float, spot) for spot in spots)) > 16


def test_a_coast_that_the_map_cannot_show_is_written():
    assert "sud" in words(scene(pieces=[Piece("A/SC", "Berry", "fleet")]))


def test_a_numbered_territory_shows_its_number():
    assert "7. Val" in words(scene(board_of({"7": {"name": "Val", "borders": []}})))


def test_users_words_stay_text_and_the_svg_suits_a_strict_policy():
    name = '<script>"&\x00'
    sides = [Side(name, name, colour='red" onload="x')]
    board = board_of({name: {"borders": []}})
    drawn = scene(board, title=name, sides=sides, owners={name: name}, pieces=[Piece(name, name, label=name)])
    found = elements(drawn)
    tags = {element.tag.partition("}")[2] for element in found}
    assert tags <= {"svg", "title", "desc", "defs", "pattern", "g", "path", "rect", "circle", "text"}
    assert not [key for element in found for key in element.attrib if key.startswith(("on", "style", "href"))]
    assert (found[0].get("role"), found[1].text) == ("img", '<script>"& ')


def test_a_place_that_the_board_lacks_is_named():
    with pytest.raises(InputError, match="« Z » n'y figure pas"):
        as_svg(scene(pieces=[Piece("Z", "Berry")]))


def test_the_png_has_its_lettering():
    lettered, blank = (Image.open(io.BytesIO(as_png(scene(title=title)))).convert("L") for title in ("Essai", ""))
    assert lettered.width == 1600
    assert np.array(lettered)[:80].min() < 80 < np.array(blank)[:80].min()


def test_a_side_may_choose_its_colour_and_nobody_else_then_has_it():
    found = liveries_of([Side("A"), Side("B", colour="Bleu"), Side("C", colour="#ABCDEF")])
    assert [livery.colour for livery in found.values()] == [PALETTE[3].fill, PALETTE[0].fill, "#abcdef"]


def test_sides_differ_by_pattern_and_by_initials():
    found = liveries_of([Side(name) for name in (*PATRIES, "Béarn", "B", "🙂")]).values()
    assert len({livery.motif for livery in found}) == len({livery.initials for livery in found}) == 13


def seen_by(matrix, colour):
    linear = (np.array(list(bytes.fromhex(colour[1:]))) / 255) ** 2.2
    return (np.array(matrix) @ linear).clip(0, 1) ** (1 / 2.2) * 255


@pytest.mark.parametrize("matrix", COLOUR_BLINDNESS.values(), ids=COLOUR_BLINDNESS)
def test_ten_colours_stay_apart_for_the_colour_blind(matrix):
    seen = {colour.name: seen_by(matrix, colour.fill) for colour in PALETTE[:10]}
    assert [(a, b) for a, b in combinations(seen, 2) if np.linalg.norm(seen[a] - seen[b]) < 30] == []
