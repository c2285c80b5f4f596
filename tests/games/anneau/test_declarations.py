"""A game with no map, where regions and armies are declared as play reaches them; and positions that do not load."""

import pytest

from nlgm.errors import InputError
from nlgm.games.anneau.game import GAME
from nlgm.games.anneau.terms import FREE, SHADOW
from nlgm.games.base import Setup
from nlgm.games.dice import Dice
from tests.games.anneau.tables import JO, MAP, MJ, PL, after, army, figures, order, refused, shadow, waiting, war
from tests.support import given

RAID = order("move", origin="Orthanc", to="Westemnet")
TOWN = order("region", region="Westemnet", nation="Rohan", settlement="Ville")


def test_an_order_waits_until_its_region_and_its_garrison_are_declared():
    held = after(shadow(), (JO, RAID))
    assert (waiting(held), len(held.shadow.dice)) == (("describe", SHADOW), 5)
    assert "Décrire la région « Westemnet »" in GAME.step(held).awaited[0].expected
    described = after(held, (PL, TOWN))
    assert "troupes de départ à Westemnet" in GAME.step(described).awaited[0].expected
    assert after(described, (PL, order("army", region="Westemnet"))).captured == ("Westemnet",)


def test_open_country_is_taken_as_empty():
    moved = after(shadow(), (JO, RAID), (JO, order("region", region="Westemnet")))
    assert (figures(moved, "Westemnet"), waiting(moved)) == ((4, 1, 0), ("action", FREE))


def test_a_held_order_that_turns_out_illegal_is_refused_and_costs_no_die():
    held = after(shadow(), (JO, RAID), (PL, TOWN))
    outcome = GAME.resolve(held, given(PL, order("army", region="Westemnet", troops=[{"regular": 1}])), Dice("x"))
    assert [r["reason"] for r in GAME.results(outcome, None) if r["type"] == "refused"] == ["enemy_there"]
    assert (waiting(outcome.after), len(outcome.after.shadow.dice)) == (("action", SHADOW), 5)


def test_a_held_order_can_be_cancelled_by_its_author_alone():
    held = after(shadow(), (JO, RAID))
    assert refused(held, PL, order("cancel")) == "nothing_held"
    assert after(held, (JO, order("cancel"))) == shadow()


def test_what_is_declared_once_is_corrected_by_the_mj_alone():
    reinforced = order("army", region="Orthanc", troops=[{"regular": 9}])
    assert refused(war(), JO, reinforced) == "deployed_already"
    assert refused(war(), JO, order("region", region="Orthanc")) == "described_already"
    assert figures(after(war(), (MJ, reinforced)), "Orthanc") == (9, 0, 0)


def test_a_supplied_map_brings_its_armies():
    start = GAME.opening(Setup({PL: FREE, JO: SHADOW}, map=MAP))
    assert (figures(start, "Donjon"), start.undeclared, GAME.load(GAME.dump(start))) == ((3, 1, 1), (), start)
    with pytest.raises(InputError, match="« Fondcombe »"):
        GAME.opening(Setup({PL: FREE, JO: SHADOW}, map={"territories": {"Ici": {"borders": []}}}))


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"armies": [army("Ortanc", "Isengard", 1)]}, "voulez-vous dire « Orthanc »"),
        ({"armies": [army("Edoras", "Isengard", 1), army("Edoras", "Rohan", 1)]}, "pas de Forteresse"),
        ({"armies": [army("Edoras", "Rohan", nazgul=1)]}, "seul Sauron"),
        ({"characters": {"Boromir": "Edoras"}}, "Boromir est en jeu deux fois"),
        ({"characters": {"Elrond": "Edoras"}}, "extension"),
        ({"fellowship": {"guide": "Gollum"}}, "le Guide"),
        ({"captured": ["Dagorlad"]}, "pas de colonie"),
        ({"nations": {"Rohan": {"steps": 0, "active": False}}}, "sans être active"),
        ({"players": {JO: FREE}}, "personne ne joue"),
        ({"pool": ["Sauron"]}, "la tuile « Sauron »"),
        ({"held": {"side": FREE, "region": "Bree", "orders": [{"type": "danser"}]}}, "ordre en attente"),
    ],
)
def test_an_inconsistent_position_is_refused_with_its_cause(changes, cause):
    with pytest.raises(InputError, match=cause):
        war(**changes)


def test_a_teammate_plays_on_when_a_player_is_put_out():
    three = GAME.rename(war(players={"Lurtz": SHADOW}), JO, "Uglúk")
    two = GAME.eliminate(three, "Uglúk")
    assert (two.winner, GAME.eliminate(two, "Lurtz").winner) == (None, FREE)
