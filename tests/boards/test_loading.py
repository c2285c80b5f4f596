import re

import pytest

from nlgm.boards.loading import load_board
from nlgm.boards.model import MAX_TERRITORIES, Board, Territory
from nlgm.errors import InputError
from nlgm.files import parse_data
from nlgm.games.diplomacy.board import WarBoard
from tests.support import ROOT


def load(**territories):
    lands = {key: land if isinstance(land, dict) else {"borders": land} for key, land in territories.items()}
    return load_board(Board[Territory], {"territories": lands})


def refusal(**territories):
    with pytest.raises(InputError) as caught:
        load(**territories)
    return caught.value.message


def test_a_one_way_border_is_named():
    assert refusal(Tours=["Blois"], Blois=[]) == (
        "Carte invalide : frontière à sens unique : « Tours » touche « Blois », mais « Blois » ne touche pas « Tours »."
    )


def test_an_unknown_name_comes_with_the_likely_one_and_hides_the_faults_it_causes():
    assert refusal(Tours=["Poitier"], Poitiers=["Tours"]) == (
        "Carte invalide : « Tours » touche un territoire inconnu, « Poitier » (voulez-vous dire « Poitiers » ?)."
    )


def test_a_territory_is_not_its_own_neighbour():
    assert "« Tours » figure parmi ses propres frontières" in refusal(Tours=["Tours"])


def test_an_alias_cannot_name_two_territories():
    message = refusal(Tours=["Blois"], Blois={"borders": ["Tours"], "aliases": ["Tours"]})
    assert message == "Carte invalide : le nom « Tours » désigne à la fois « Tours » et « Blois »."


def test_names_that_differ_by_an_accent_clash_and_the_message_says_why():
    assert "ponctuation près, c'est « Guéret »" in refusal(Guéret=["Gueret"], Gueret=["Guéret"])


def test_an_unreachable_territory_is_named():
    assert "« Brest » est inaccessible" in refusal(Tours=["Blois"], Blois=["Tours"], Brest=[])


def test_an_impassable_territory_is_no_way_through():
    paris = {"borders": ["Blois", "Meaux"], "impassable": True}
    assert "« Meaux » est inaccessible" in refusal(
        Tours=["Blois"], Blois=["Tours", "Paris"], Paris=paris, Meaux=["Paris"]
    )


def test_a_misspelt_field_is_refused():
    assert "alias » n'est pas un champ connu" in refusal(Tours={"borders": [], "alias": ["Turones"]})


def test_many_faults_are_counted_rather_than_listed():
    assert refusal(Tours=[f"X{n}" for n in range(8)]).endswith("; et 3 de plus.")


def test_a_map_too_large_is_refused():
    assert "au plus 2\xa0000" in refusal(**{f"T{n}": [] for n in range(MAX_TERRITORIES + 1)})


def test_an_unknown_map_or_backdrop_lists_the_bundled_ones():
    with pytest.raises(InputError, match=r"Carte inconnue .* royaumes"):
        load_board(WarBoard, "../royaumes")
    with pytest.raises(InputError, match="Fonds fournis : europe et france"):
        load_board(WarBoard, {"backdrop": "gaule", "territories": {"Tours": {"borders": []}}})


def test_the_same_source_gives_the_same_board():
    assert load(Tours=[]) is load(Tours=[])
    assert load_board(WarBoard, "royaumes") is load_board(WarBoard, "royaumes.json")


def test_borders_may_be_bare_numbers():
    assert load(**{"1": [2], "2": [1]}).touch("1", "2")


def test_the_manuals_toml_and_json_examples_are_the_same_map():
    manual = (ROOT / "docs" / "maps.md").read_text("utf-8")
    toml, json = (re.search(f"```{kind}\n(.*?)```", manual, re.S)[1] for kind in ("toml", "json"))
    board = load_board(WarBoard, parse_data(toml, "carte.toml"))
    assert board.model_dump() == load_board(WarBoard, parse_data(json, "carte.json")).model_dump()
    assert board.touch("Châteauroux", "Guéret")
