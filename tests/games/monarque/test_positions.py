"""Loading, the contract's position, the labelled orders, and what a player is told while writing."""

import json
from typing import get_args

import pytest
from shapely import MultiPoint, Point, voronoi_polygons

from nlgm.errors import InputError
from nlgm.files import GAZETTEER, read_data
from nlgm.games.base import MJ, Setup
from nlgm.games.monarque.game import GAME
from nlgm.games.monarque.orders.rulings import AnyOrder
from nlgm.games.monarque.projection import MAX_ORDERS, project
from nlgm.referee.adjudication import OpenQuestionsError
from nlgm.report.picture import as_svg
from tests.games.monarque import campaign
from tests.games.monarque.examples import EXAMPLES
from tests.games.monarque.support import accepted, day, move, order, realm, refusal, step
from tests.support import ROOT, position_data

DATA = position_data("monarque-j6")
J6 = GAME.load(DATA)
CASES = [json.loads(line) for line in (ROOT / "corpus" / "monarque.jsonl").read_text("utf-8").splitlines()]


def test_every_labelled_order_is_admitted_and_keeps_its_form():
    for case in (case for case in CASES if case["position"] == "monarque-j6"):
        orders = [GAME.load_order(label) for label in case["orders"]]
        assert [given.order.to_json() for given in accepted(J6, (case["author"], *orders))] == case["orders"]


@pytest.mark.parametrize(
    ("orders", "code", "words"),
    [
        ([move(1, 6, 300)], "not_adjacent", "Le 1 (Valcreux) ne touche pas le 6 (Roc-Vermeil)"),
        ([move(3, 4, 150), move(3, 10, 100)], "not_enough_troops", "Il vous manque 50 troupes"),
        ([move(4, 5, 100)], "no_army", "aucune troupe sur le 4"),
        ([move(1, 2, 10, knight="Gauvain le Roux")], "knight_elsewhere", "est sur le 9"),
        ([order("assassinate", player="Zélie", gold=4500)], "not_enough_gold", "Il vous manque 500 PO"),
        ([order("sell_resources", resources=4600)], "not_enough_resources", "Il vous manque 100 ressources"),
        ([order("recruit", troops=120)], "not_a_multiple", "il en manque 30 pour faire 150"),
        ([order("cast", spell="Hâte")], "not_owned", "le sort « Hâte »"),
        ([order("cast", spell="Brouillard")] * 2, "not_owned", "le sort « Brouillard »"),
        ([order("buy_spell", spell="Brouilard")], "unknown_spell", "voulez-vous dire « Brouillard »"),
        ([order("fortify", at="9")], "not_a_citadel", "n'est pas une citadelle"),
    ],
)
def test_a_refusal_names_the_rule_and_what_is_missing(orders, code, words):
    refused = refusal(J6, "Isaure", *orders)
    assert refused.code == code
    assert words in refused.message


def test_a_flood_of_orders_is_refused():
    sale = order("sell_resources", resources=1)
    assert GAME.admit(J6, "Isaure", [sale] * MAX_ORDERS, sale).code == "too_many_orders"


def test_the_projection_and_the_remarks_follow_the_orders():
    orders = [
        move(9, 3, 250, knight="Gauvain le Roux"),
        order("recruit", troops=100),
        order("sell_resources", resources=50),
    ]
    ahead = project(J6, "Isaure", orders)
    assert (ahead.own.armies, ahead.own.knights) == ({"1": 400, "3": 450}, {"Gauvain le Roux": "3"})
    (remark,) = GAME.remarks(J6, "Isaure", orders)
    assert remark.message.replace("\N{NO-BREAK SPACE}", " ") == (
        "Ces ordres coûtent 200 PO et 50 ressources ; le marché vous verse 25 PO. "
        "Il vous reste 3 825 PO et 4 450 ressources, 1 déplacement et 1 action."
    )
    assert GAME.remarks(realm(A={"resources": 5}), "A", [order("recruit", troops=50)])[1].code == "upkeep_short"


def test_a_thief_and_a_one_sided_secret_alliance_get_a_note():
    orders = [order("steal", player="Zélie", item="Cor d'ivoire"), order("secret_alliance", player="Zélie")]
    assert [GAME.notes(J6, "Isaure", orders, one)[0].code for one in orders] == ["price_by_mj", "awaits_partner"]


@pytest.mark.parametrize(
    "map", ["marches.json", read_data(GAZETTEER / "maps" / "marches.json")], ids=["name", "inline"]
)
def test_the_contracts_position_comes_back_in_the_same_shape(map):
    position = GAME.load(DATA | {"map": map})
    assert GAME.dump(position) == DATA | {"map": map}
    after = GAME.dump(step(position).after)
    assert (after["day"], after.keys(), after["map"]) == (7, DATA.keys(), map)
    assert all(after["players"][name].keys() == player.keys() for name, player in DATA["players"].items())
    assert (after["players"]["Isaure"]["gold"], after["players"]["Isaure"]["resources"]) == (4250, 4555)


def test_battles_keep_the_day_open_until_the_next_call():
    pending = GAME.dump(step(J6, ("Isaure", move(3, 4, 200))).after)
    assert (pending["day"], [battle["at"] for battle in pending["battles"]]) == (6, ["4"])
    after = GAME.dump(step(GAME.load(json.loads(json.dumps(pending)))).after)
    assert (after["day"], "battles" in after, after["players"]["DarkMordred"]["armies"]["4"]) == (7, False, 180)


def test_an_undeclared_effect_is_a_question_whose_default_force_takes():
    orders = ("Isaure", move(9, 3, 250, knight="Gauvain le Roux"), move(3, 4, 450, knight="Gauvain le Roux"))
    orders += (order("use_item", item="Tambour de guerre"),)
    with pytest.raises(OpenQuestionsError, match="Effet de Tambour de guerre : efficacité ennemie -0,1"):
        day(J6, orders)
    assert day(J6, orders, force=True, faces=[1])["Isaure"].armies["4"] == 230


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"armies": {"77": 5}}, "territoire inconnu : « 77 »"),
        ({"territories": ["1", "4"]}, "le territoire 4 est compté deux fois"),
        ({"territories": ["2"]}, "la citadelle de départ"),
        ({"spells": ["Brouilard"]}, "voulez-vous dire « Brouillard »"),
        ({"pacts": ["Personne"]}, "joueur inconnu"),
        ({"equipped": {"Tambour de guerre": "Perrine"}}, "porteur inconnu"),
        ({"gold": -1}, "doit valoir au moins 0"),
        ({"or": 5}, "n'est pas un champ connu"),
    ],
)
def test_an_inconsistent_position_is_refused_in_french(change, words):
    with pytest.raises(InputError, match=words):
        GAME.load(DATA | {"players": DATA["players"] | {"Isaure": DATA["players"]["Isaure"] | change}})


def test_an_inconsistent_scenario_is_refused_in_french():
    marches = read_data(GAZETTEER / "maps" / "marches.json")
    with pytest.raises(InputError, match="qui ne se touchent pas"):
        GAME.load(DATA | {"map": marches | {"rivers": [["1", "24"]]}})
    with pytest.raises(InputError, match="Loups cite un nom inconnu"):
        GAME.load(DATA | {"map": marches | {"companies": {"Loups": {"at": "99", "troops": 5}}}})


@pytest.mark.parametrize(
    "players", [{"A": "Nul", "B": ""}, {"A": "Raoul de Castelnoir", "B": "Raoul de Castelnoir"}, {}]
)
def test_a_bad_seating_is_refused(players):
    with pytest.raises(InputError):
        GAME.opening(Setup(players))


def test_renaming_a_player_follows_every_reference():
    plots = ("Zélie", order("secret_alliance", player="Isaure"), order("will", player="Isaure"))
    position = step(J6, ("Isaure", move(3, 4, 200)), (*plots, order("spy_court", player="Isaure"))).after
    renamed = GAME.rename(position, "Isaure", "Isa")
    assert '"Isaure"' not in json.dumps(GAME.dump(renamed))
    assert GAME.rename(renamed, "Isa", "Isaure") == position


def test_an_eliminated_player_is_no_longer_awaited():
    position = GAME.eliminate(J6, "Zélie")
    assert [awaited.author for awaited in GAME.step(position).awaited] == ["Isaure", "DarkMordred", "Petit Jehan"]


def test_the_examples_cover_every_order_type_with_distinct_sentences():
    types = {name for model in get_args(AnyOrder) for name in get_args(model.model_fields["type"].annotation)}
    orders = {json.dumps(one.to_json()): one for _, one in EXAMPLES}.values()
    assert {one.type for one in orders} == types
    assert len({GAME.canonical(campaign.opening(), one) for one in orders}) == len(orders)
    assert all(GAME.load_order(one.to_json()) == one for one in orders)


def test_the_manual_names_every_order_type_and_setting():
    manual = (ROOT / "docs" / "games" / "monarque.md").read_text("utf-8")
    names = {*(one.type for _, one in EXAMPLES), *GAME.options_model.model_fields}
    assert {name for name in names if f"`{name}`" not in manual} == set()


def test_valdorne_seats_six_and_its_cells_touch_just_where_it_has_borders():
    position = GAME.opening(Setup({f"Joueur {n}": seat for n, seat in enumerate(GAME.seats())}))
    assert len(position.players) == 6
    assert "Couronnelle" in as_svg(GAME.scene(position, MJ))
    sites = {key: Point(land.at) for key, land in position.scenario.territories.items()}
    coast = MultiPoint(list(sites.values())).convex_hull.buffer(0.4)
    drawn = voronoi_polygons(MultiPoint(list(sites.values()))).geoms
    cells = {key: next(cell for cell in drawn if cell.contains(site)) & coast for key, site in sites.items()}
    for key, land in position.scenario.territories.items():
        near = {other for other, cell in cells.items() if other != key and cell.distance(cells[key]) < 1e-6}
        assert near == set(land.borders)
