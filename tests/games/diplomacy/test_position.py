"""Loading, saving and opening a game."""

import pytest

from nlgm.errors import InputError
from nlgm.games.base import Setup
from tests.games.diplomacy.tabletop import CLASSIC, RR, held, order
from tests.support import ROOT, load, position_data

NAMES = sorted(
    path.name.split(".")[0] for game in ("rr", "diplomacy") for path in ROOT.glob(f"corpus/positions/{game}-*")
)
PAIR = {"A": {"borders": ["B"]}, "B": {"borders": ["A"]}}
COVE = {
    "S": {"sea": True, "borders": ["A", "B"]},
    "A": {"borders": ["S", "B"], "along": ["B"]},
    "B": {"borders": ["S", "A"]},
}


@pytest.mark.parametrize("name", NAMES)
def test_a_position_is_saved_as_it_was_given(name):
    game, position = load(name)
    assert game.dump(position) == position_data(name)
    assert game.load(game.dump(position)) == position


def test_centres_left_out_are_the_homes_and_are_written_back():
    saved = RR.dump(RR.load({"game": "rr", "players": {"Aldric": "Limousin"}, "units": {"Limousin": ["Poitiers"]}}))
    assert (saved["map"], saved["year"], saved["season"]) == ("royaumes", 1450, "spring")
    assert saved["centres"] == {"Limousin": ["Guéret", "Limoges", "Tulle"]}


@pytest.mark.parametrize(
    ("game", "fields", "cause"),
    [
        (RR, {"units": {"Berry": ["Poitier"]}}, "« Poitier » (voulez-vous dire « Poitiers » ?)"),
        (RR, {"units": {"Berri": []}}, "le camp « Berri » (voulez-vous dire « Berry » ?)"),
        (RR, {"units": {"Berry": ["Tours"], "Artois": ["Tours"]}}, "deux unités occupent « Tours »"),
        (RR, {"units": {"Berry": ["Paris"]}}, "infranchissable"),
        (RR, {"players": {"Anne": "Berry", "Luc": "Berry"}}, "« Anne » et « Luc » jouent tous deux « Berry »"),
        (RR, {"centres": {"Berry": ["Blois"]}}, "« Blois » n'est pas un centre"),
        (RR, {"centres": {"Berry": ["Tours"], "Artois": ["Tours"]}}, "« Tours » figure deux fois"),
        (RR, {"season": "winter"}, "« season » doit valoir"),
        (RR, {"season": "autumn", "dislodged": {"Berry": {"Tours": "Blois"}}}, "saison des renforts"),
        (RR, {"units": {"Berry": ["Tours"]}, "dislodged": {"Berry": {"Tours": "Blois"}}}, "ne doit plus figurer"),
        (RR, {"units": {"Berry": ["Tours"]}, "eliminated": ["Berry"]}, "garde des unités"),
        (RR, {"winners": ["Berry"]}, "sans être en jeu"),
        (RR, {"options": {"presset": "classique"}}, "n'est pas un champ connu"),
        (RR, {"map": "europe"}, "elle a des mers"),
        (RR, {"map": {"territories": PAIR, "powers": {"Nord": {"home": ["C"]}}}}, "territoire inconnu"),
        (RR, {"map": {"territories": PAIR, "powers": {"Nord": {"colour": "puce"}}}}, "la couleur « puce »"),
        (RR, {"map": {"territories": PAIR, "powers": {"Nord": {"aliases": ["sud"]}, "Sud": {}}}}, "désigne à la fois"),
        (CLASSIC, {"map": {"territories": COVE}}, "de « A » à « B », mais pas en revenir"),
        (CLASSIC, {"units": {"France": ["F PAR"]}}, "est loin de la mer"),
        (CLASSIC, {"units": {"France": ["A ENG"]}}, "armée en pleine mer"),
        (CLASSIC, {"units": {"France": ["F SPA"]}}, "« F SPA/NC » ou « F SPA/SC »"),
        (CLASSIC, {"units": {"France": ["BRE"]}}, "« A BRE » ou « F BRE »"),
        (CLASSIC, {"units": {"France": ["A SPA/NC"]}}, "écrivez « A SPA »"),
    ],
)
def test_an_inconsistency_is_named(game, fields, cause):
    with pytest.raises(InputError) as error:
        game.load({"game": game.key, "players": {}, "units": {}, **fields})
    assert cause in error.value.message


def test_a_map_may_write_a_colour_with_a_capital():
    chart = {"territories": PAIR, "powers": {"Nord": {}, "Sud": {"colour": "Vert"}}}
    assert RR.opening(Setup({"Anne": "vert", "Luc": ""}, chart)).players == {"Anne": "Sud", "Luc": "Nord"}


def test_r1_a_patrie_is_picked_by_name_or_colour_and_starts_on_its_key_cities():
    position = RR.opening(Setup({"Anne": "", "Luc": "le berry", "Max": "Jaune", "Zoé": "Normands"}, mj="Roi"))
    assert position.players == {"Anne": "Limousin", "Luc": "Berry", "Max": "Bretagne", "Zoé": "Normandie"}
    assert (held(position)["Berry"], position.mj) == ("Bourges, Châteauroux, Sancerre", "Roi")


@pytest.mark.parametrize(
    ("players", "cause"),
    [
        ({"Anne": "Berry", "Luc": "rouge"}, "« Berry » revient à Anne, qui a parlé avant Luc"),
        ({"Anne": "Berry", "Luc": "Savoie"}, "Aucun camp ne répond à « Savoie »"),
        ({"Anne": "Berry"}, "de 2 à 10 joueurs"),
    ],
)
def test_r1_a_choice_that_cannot_be_had_is_explained(players, cause):
    with pytest.raises(InputError, match=cause):
        RR.opening(Setup(players))


@pytest.mark.parametrize("name", ["rr-1450", "diplomacy-1901"])
def test_the_opening_is_the_known_one(name):
    game, position = load(name)
    assert game.opening(Setup(position.players)) == position
    assert set(game.seats()) == set(position.players.values())


def test_a_player_is_renamed_but_not_to_a_rivals_name():
    game, position = load("rr-1450")
    assert game.seat(game.rename(position, "Aldric", "Aldo"), "Aldo") == "Limousin"
    for taken in ("Mahaut", "MAHAUT"):
        with pytest.raises(InputError):
            game.rename(position, "Aldric", taken)


def test_orders_have_the_contracts_form():
    assert order("Limoges S Guéret").to_json() == {"type": "support", "unit": "Limoges", "of": "Guéret", "to": None}
    assert order("PIC - LON via").to_json() == {"type": "move", "unit": "PIC", "to": "LON", "via_convoy": True}
    assert RR.load_order({"type": "build", "at": "Tulle"}).to_json() == {"type": "build", "at": "Tulle"}
