"""The day's allowances, the Développer actions and the economy (M3 to M27, MG16 to MG19)."""

import pytest

from nlgm.games.base import RulingNeededError, Setup
from nlgm.games.monarque.game import GAME
from nlgm.games.monarque.rules.day import resolve
from nlgm.referee.adjudication import OpenQuestionsError
from tests.games.monarque.support import accepted, arena, day, duel, move, order, realm, refusal, step, wait
from tests.support import LoadedDice

SHOP = arena(
    lands={1: {"gold": 100, "resources": 50}},
    rivers=[["5", "6"]],
    thief_price=120,
    spells={"Feu": {"price": 300, "effect": {"kills": 30}}},
    items={"Cor": {"price": 150}, "Graal": {"relic": True}, "Dague": {}},
    siege={"Bélier": {"price": 90, "effect": {"enemy_defence": -100}}},
    buildings={"fortin": {"defence": 100}},
    tournament=[{"gold": 400}, {"troops": -20}],
    quests={"Dragon": {"day": 1, "days": 2, "chance": 60, "gold": 10, "reward": {"item": "Graal"}}},
    specials={"Foire": {"day": 2, "resources": 30, "reward": {"troops": 25}}},
)
RICH = {"gold": 5000, "resources": 5000, "lands": [5], "armies": {"1": 200}}
TAX, HARVEST = order("tax"), order("harvest")


def shop(options=None, extra=None, **players):
    return realm(SHOP, options, extra, **{"A": RICH} | players)


def test_m2_m3_the_pick_fixes_the_start():
    position = GAME.opening(Setup({"Léa": "ysabeau de montclair + Aubin", "Tom": ""}))
    lea = position.players["Léa"]
    assert (lea.gold, lea.resources, lea.armies, lea.knights) == (500, 300, {"4": 200}, {"Aubin": "4"})
    assert (len(lea.territories), lea.alliance, lea.spells) == (3, "Aurore", ["Peau de granit"])
    assert position.players["Tom"].lord == "Mahaut d'Aubeterre"


def test_mg14_the_first_day_has_income_only_by_house_rule():
    opening = GAME.opening(Setup({"Léa": "", "Tom": ""}, "marches", {"first_day_income": True}))
    assert (opening.players["Léa"].gold, opening.players["Léa"].resources) == (660, 390)


def test_m4_two_moves_and_two_actions():
    assert refusal(shop(), "A", move(1, 5, 50), move(5, 6, 50), move(1, 5, 50)).code == "too_many_moves"
    assert refusal(shop(), "A", TAX, HARVEST, order("fortify", at="1")).code == "too_many_actions"


@pytest.mark.parametrize(
    ("given", "gold", "resources"),
    [
        (order("spy_field", target="2"), 75, 0),
        (order("spy_court", player="B"), 150, 0),
        (order("scout", target="2"), 0, 50),
        (order("buy_spell", spell="Feu"), 300, 0),
        (order("steal", player="B", item="Cor"), 120, 0),
        (order("assassinate", player="B", gold=150), 150, 0),
        (order("recruit", troops=150), 300, 0),
        (order("fortify", at="1"), 200, 200),
        (order("build", building="fortin", at="5"), 500, 500),
        (order("build", building="caserne", at="5"), 300, 150),
        (order("build", building="citadelle", at="5"), 2000, 3000),
        (order("build", building="pont", between=("5", "6")), 500, 0),
        (order("tournament"), 1000, 1000),
        (order("buy_siege", item="Bélier"), 90, 0),
        (order("buy_item", item="Cor"), 150, 0),
        (order("quest"), 10, 0),
    ],
    ids=lambda value: getattr(value, "type", ""),
)
def test_m5_to_m21_each_action_has_its_cost_and_takes_an_action(given, gold, resources):
    played = day(shop(), ("A", given), faces=[100] * (given.type in ("steal", "assassinate")))
    paid = [(r.get("gold", 0), r.get("resources", 0)) for r in played.results() if r["reason"] == given.type]
    assert paid == [(-gold, -resources)]
    assert refusal(shop(), "A", TAX, HARVEST, given).code == "too_many_actions"


def test_m5_m7_spies_and_scouts_report_next_morning():
    position = shop(B={"lands": [12], "armies": {"12": 70}, "knights": {"Bohort": "12"}})
    assert refusal(position, "A", order("scout", target="12")).code == "not_adjacent"
    for orders in ([order("spy_field", target="12")], [move(1, 5, 50), order("scout", target="12")]):
        assert "Sur le 12 : 70 troupes de Sire B et Bohort." in day(position, ("A", *orders)).report("A")


def test_m6_a_court_spy_copies_manoeuvres_but_no_secret_alliance():
    rival = ("B", order("recruit", troops=50), order("secret_alliance", player="C"))
    report = day(shop(), rival, ("A", order("spy_court", player="B"))).report("A")
    assert "Je recrute 50 troupes" in report
    assert "secrète" not in report


def test_m9_a_thief_cannot_take_what_is_not_there():
    assert day(shop(), ("A", order("steal", player="B", item="Cor")), faces=[1])["A"].items == []


def test_mg10_a_price_that_the_scenario_lacks_is_a_ruling():
    position, theft = realm(B={"items": ["Cor"]}), ("A", order("steal", player="B", item="Cor"))
    with pytest.raises(RulingNeededError) as needed:
        resolve(position, accepted(position, theft), LoadedDice(1))
    (question,) = needed.value.questions
    assert (question.author, question.code) == ("MJ", "price_needed")
    assert question.message.endswith("À défaut de réponse : « Le prix du voleur pour A est de 200 PO ».")
    assert day(position, theft, ("MJ", question.choices[1].order), faces=[1])["A"].gold == 900
    assert day(position, theft, faces=[1], force=True)["A"].gold == 800
    assert day(position, theft, ("MJ", order("price", name="voleur", gold=2000))).failures == ["not_enough_gold"]


def test_m11_recruits_come_in_lots_and_are_one_action():
    assert refusal(shop(), "A", order("recruit", troops=75)).instead == order("recruit", troops=50)
    lots = ("A", order("recruit", troops=50), TAX, order("recruit", troops=100))
    assert day(shop(), lots)["A"].armies == {"1": 350}


def test_mg18_recruits_may_be_made_to_wait():
    orders = (order("recruit", troops=100), move(1, 5, 300))
    assert refusal(shop(), "A", *orders) is None
    late = shop({"recruits_at_once": False})
    assert refusal(late, "A", *orders).code == "not_enough_troops"
    assert day(late, ("A", orders[0]))["A"].armies == {"1": 300}


def test_m12_m13_m23_mg17_levies_add_a_quarter_rounded_down():
    played = day(shop(A={"gold": 0, "resources": 0}), ("A", TAX, HARVEST))
    assert (played["A"].gold, played["A"].resources) == (125, 62)
    assert refusal(played.after, "A", HARVEST).code == "too_soon"
    assert refusal(day(shop({"levy_delay": 1}), ("A", TAX)).after, "A", TAX) is None


def test_m14_mg7_a_citadel_has_six_levels():
    fortify = order("fortify", at="1")
    played = day(shop(extra={"levels": {"1": 4}}), ("A", fortify, fortify))
    assert played["A"].gold == 5000 - 400 + 100 + 6 * 15
    assert refusal(played.after, "A", fortify).code == "max_level"
    assert refusal(shop({"repeat_actions": False}), "A", fortify, fortify).code == "repeated_action"


@pytest.mark.parametrize(("building", "days"), [("caserne", 1), ("fortin", 2), ("citadelle", 5)])
def test_m15_mg8_buildings_take_their_days(building, days):
    position = day(shop(), ("A", order("build", building=building, at="5"))).after
    while not position.buildings:
        position = day(position).after
    assert (position.day, position.buildings) == (1 + days, {"5": building})
    assert refusal(position, "A", order("build", building="fortin", at="5")).code == "already_built"


def test_m15_m31_a_built_citadel_yields_like_the_others():
    lands = {key: {"gold": 100} for key in (1, 2, 3, 4)}
    assert day(realm(arena(lands=lands), extra={"buildings": {"5": "citadelle"}}, A={"lands": [5]}))["A"].gold == 1200


def test_m15_one_builds_on_friendly_land_and_loses_the_work_with_it():
    assert refusal(shop(), "A", order("build", building="fortin", at="6")).code == "not_your_territory"
    assert refusal(shop(), "A", order("build", building="pont", between=("5", "7"))).code == "no_river"
    played = day(
        shop(B={"armies": {"2": 50}}), ("A", order("build", building="caserne", at="5")), ("B", move(2, 5, 50))
    )
    assert played.after.buildings == {}
    assert "Votre chantier sur le 5 est perdu" in played.report("A")


def test_mg10_a_bridge_does_what_the_scenario_says_of_rivers():
    closed = realm(arena(rivers=[["5", "6"]], rivers_block=True), A={"lands": [5], "armies": {"5": 50}})
    assert refusal(closed, "A", move(5, 6, 50)).code == "no_bridge"
    bridged = day(closed, ("A", order("build", building="pont", between=("5", "6")))).after
    assert refusal(bridged, "A", move(5, 6, 50)) is None
    assert duel(100, 90, map=arena(rivers=[["6", "5"]], river_penalty=1))["A"].armies == {}


def test_m16_mg18_a_tournament_freezes_two_days_and_gives_each_a_result():
    announced = day(shop(B={"armies": {"2": 50}}), ("A", order("tournament"))).after
    assert refusal(announced, "B", move(2, 6, 50)).code == "tournament_truce"
    entered = day(announced, ("B", order("join_tournament")), ("C", order("join_tournament")))
    assert entered["A"].gold == announced.players["A"].gold + 100
    ended = day(entered.after, faces=[2, 1])
    assert (ended["B"].armies, ended["C"].gold) == ({"2": 30}, 1300)
    assert refusal(ended.after, "B", move(2, 6, 30)) is None
    assert day(ended.after, ("B", order("join_tournament"))).failures == ["no_tournament"]
    assert "journée 11" in refusal(ended.after, "C", order("tournament")).message


def test_mg18_tournament_settings():
    held = {"tournament": {"host": "A", "day": 1}}
    lenient = shop({"tournament_freezes_all": False}, held | {"day": 2}, B={"armies": {"2": 50}})
    assert refusal(lenient, "B", move(2, 6, 50)) is None
    assert refusal(lenient, "A", move(1, 6, 50)).code == "tournament_truce"
    for options in ({"tournament_delay_per_player": True}, {"tournament_delay": 3}):
        assert refusal(shop(options, held | {"day": 4}), "B", order("tournament")) is None


def test_m17_an_engine_serves_the_next_day_only():
    buy, use = order("buy_siege", item="Bélier"), order("use_item", item="Bélier")
    assert refusal(shop(), "A", buy, use).code == "engine_not_ready"
    assert wait(day(shop(), ("A", buy)).after, 1)["A"].engines == []
    fort = {"map": SHOP, "extra": {"buildings": {"6": "fortin"}}}
    assert duel(150, 80, use, A={"engines": ["Bélier"]}, **fort)["A"].armies == {"6": 85}
    assert duel(150, 80, **fort)["A"].armies == {}


def test_m18_the_ban_is_400_troops_once():
    ban = order("call_banners", troops={"1": 300, "5": 100})
    played = day(shop(), ("A", ban))
    assert played["A"].armies == {"1": 500, "5": 100}
    assert refusal(played.after, "A", ban).code == "used_up"
    assert "il en reste 100 à placer" in refusal(shop(), "A", order("call_banners", troops={"1": 300})).message
    assert refusal(shop(), "A", order("call_banners", troops={"2": 400})).code == "not_your_territory"


def test_m19_two_knights_are_dubbed_in_a_game():
    played = day(shop(), ("A", order("dub", at="1"), order("dub", at="1", name="Perceval")))
    assert played["A"].knights == {"Aymeric": "1", "Perceval": "1"}
    assert refusal(played.after, "A", order("dub", at="1")).code == "used_up"
    assert refusal(shop(), "A", order("dub", at="5")).code == "no_army"


def test_m20_only_common_items_are_sold():
    assert day(shop(), ("A", order("buy_item", item="Cor")))["A"].items == ["Cor"]
    assert refusal(shop(), "A", order("buy_item", item="Graal")).code == "relic"
    assert day(shop(), ("A", order("buy_item", item="Dague")), force=True)["A"].gold == 4900


@pytest.mark.parametrize(("face", "items"), [(60, ["Graal"]), (61, [])])
def test_m21_a_quest_is_timed_and_must_be_announced(face, items):
    gone = day(shop(), ("A", order("quest"))).after
    assert refusal(gone, "B", order("quest")).code == "not_on_offer"
    assert day(gone, faces=[face])["A"].items == items


def test_m22_a_special_action_lasts_one_day():
    assert refusal(shop(), "A", order("special", name="Foire")).code == "not_on_offer"
    played = day(day(shop()).after, ("A", order("special")))
    assert played["A"].armies == {"1": 225}
    assert refusal(played.after, "B", order("special")).code == "not_on_offer"


def test_m21_the_mj_announces_a_quest_and_rules_on_its_reward():
    announced = day(realm(), ("MJ", order("announce_quest", name="Le puits", gold=40)))
    assert "Quête « Le puits »" in announced.summary
    with pytest.raises(RulingNeededError, match="ce que « Le puits » rapporte"):
        resolve(announced.after, accepted(announced.after, ("A", order("quest"))), LoadedDice())
    assert day(announced.after, ("A", order("quest")), ("MJ", order("adjust", player="A", gold=90)))["A"].gold == 1050


def test_m25_mg17_trade_is_free_and_rounds_against_the_player():
    trades = [order("sell_resources", resources=3), order("buy_resources", resources=3)] * 2
    played = day(realm(), ("MJ", order("set_rate", rate=0.6)), ("A", TAX, HARVEST, *trades))
    assert (played["A"].gold, played.after.rate) == (998, 0.6)
    assert day(played.after, ("A", order("sell_resources", resources=100)))["A"].gold == 1058


def test_m26_upkeep_is_a_fifth_and_can_be_skipped_for_a_day():
    position = realm(A={"armies": {"1": 51}})
    assert day(position)["A"].resources == 989
    skipped = day(position, ("A", order("skip_upkeep")))
    assert (skipped["A"].resources, skipped["A"].unpaid) == (1000, 1)
    assert day(skipped.after)["A"].unpaid == 0


def test_m27_mg16_desertion_is_the_mjs_unless_a_rate_is_set():
    position = realm(A={"resources": 0, "unpaid": 2, "lands": [5], "armies": {"1": 300, "5": 100}})
    with pytest.raises(RulingNeededError, match="Combien désertent"):
        resolve(position, [], LoadedDice())
    assert step(position, ("MJ", order("desertion", player="A", troops=80)))["A"].armies == {"1": 240, "5": 80}
    assert step(position, force=True)["A"].armies == {"1": 270, "5": 90}


def test_m10_mg19_the_assassins_settings():
    hire = order("assassinate", player="B", gold=500)
    assert refusal(realm(), "A", order("assassinate", player="B", gold=120)).code == "not_a_multiple"
    assert refusal(realm(options={"assassin_cap": 400}), "A", hire).code == "over_cap"
    failed = day(realm(), ("A", hire), faces=[11])
    assert failed["A"].gold == 500
    assert "Sire A" not in failed.report("B")
    talkative = day(realm(options={"failure_names_payer": True, "assassin_refund": True}), ("A", hire), faces=[11])
    assert talkative["A"].gold == 1000
    assert "commanditée par Sire A" in talkative.report("B")


def test_an_entrant_may_post_before_the_host_on_the_day_of_the_announcement():
    played = day(realm(), ("B", order("join_tournament")), ("A", order("tournament")))
    assert played.after.tournament.entrants == ["B"]


def test_the_mj_rules_on_a_quest_in_a_game_that_records_none():
    with pytest.raises(OpenQuestionsError) as needed:
        day(realm(), ("A", order("quest")))
    assert [question.code for question in needed.value.questions] == ["reward_needed"]
    assert day(realm(), ("A", order("quest")), ("MJ", order("adjust", player="A", gold=200)))["A"].gold == 1200
