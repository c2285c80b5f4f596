"""Leaders' comings and goings, and the plague: C2, C3, C9, C11, C19, C20, and worked cases 9 and 11."""

import pytest

from tests.games.cent_ans.campaigns import MJ, War

ARISES = "Événement français : un grand chef apparaît."
JEANNE, VIENNE = "Jeanne d'Arc", "Jean de Vienne"


@pytest.mark.parametrize(("year", "leader"), [(1367, "du Guesclin"), (1371, VIENNE), (1412, "Henri V")])
def test_c2_c9_leaders_enter_at_their_date(year, leader):
    assert War("jet", year=year).say(MJ, "Nouveau tour.").now.leaders[leader].status == "arriving"
    assert not War("jet", year=year - 1).say(MJ, "Nouveau tour.").now.present(leader)
    assert not War("jet", year=year, options={"historical_entry": False}).say(MJ, "Nouveau tour.").now.present(leader)


def test_c2_a_date_from_the_mj_counts_within_a_long_turn_but_not_for_jeanne():
    war = War("jet", year=1360, options={"years_per_turn": 5})
    war.say(MJ, "Charles V entre en jeu en 1364. Jeanne entre en jeu en 1362.").say(MJ, "Nouveau tour.")
    assert (war.now.present("Charles V"), war.now.present(JEANNE)) == (True, False)


@pytest.mark.parametrize(("year", "provinces", "comes"), [(1424, 5, False), (1425, 3, False), (1425, 4, True)])
@pytest.mark.parametrize("event", ["Nationalisme français.", ARISES])
def test_case_9_c3_when_jeanne_appears(year, provinces, comes, event):
    assert War("evenement", year=year, provinces_held=provinces).say(MJ, event).now.present(JEANNE) == comes


def test_c3_she_comes_once_and_only_with_her_switch():
    dead = {JEANNE: {"side": "France", "status": "dead"}}
    for changes in ({"leaders": dead}, {"options": {"jeanne": False}}):
        assert not War("evenement", **changes).say(MJ, "Nationalisme français.").now.present(JEANNE)


@pytest.mark.parametrize("replaces", [True, False])
def test_she_replaces_the_marshal(replaces):
    war = War("evenement", options={"jeanne_replaces_marshal": replaces}).say(MJ, ARISES)
    assert ("marshal" in war.told) != replaces


def test_c11_the_marshal_is_free_but_for_his_upkeep():
    war = War("evenement", year=1400).say(MJ, ARISES)
    assert war.now.france.tp == 12
    war.say(MJ, "Le maréchal rejoint l'armée de Dunois.").say(MJ, "Nouveau tour.")
    assert (war.now.france.tp, war["Dunois"].leaders[-1]) == (12 + 15 - 3, "le maréchal de France")


def test_c9_without_dates_vienne_is_among_those_drawn():
    waiting = {"Charles V": {"side": "France", "status": "waiting"}}
    war = War("evenement", year=1350, leaders=waiting, options={"historical_entry": False}).say(MJ, ARISES, 2)
    assert (war.facts("drawn_among")["leaders"], war.now.present(VIENNE)) == (["Charles V", VIENNE], True)


def test_c9_and_among_those_who_may_die():
    war = War("diplomatie").say(MJ, "Événement français : un grand chef meurt.", 3)
    assert (war.now.leaders[VIENNE].status, war["Manche"].naval) == ("dead", True)


def incomes(war, turns):
    return [war.say(MJ, "Phase suivante.").say(MJ, "Nouveau tour.").now.france.collected for _ in range(turns)]


def test_case_11_c19_c20_the_plague_halves_three_incomes_and_comes_once():
    war = War("evenement", turn=3).say(MJ, "Événement 25.")
    assert (incomes(war, 4), war.now.turn) == ([7, 7, 7, 15], 7)
    assert ("disease" in war.say(MJ, "Événement 24.").told, war.now.plague_turn) == (True, 3)


@pytest.mark.parametrize(("options", "income"), [({"income_rounds_up": True}, 8), ({"plague": False}, 15)])
def test_the_plague_follows_the_settings(options, income):
    assert incomes(War("evenement", options=options).say(MJ, "Événement 26."), 1) == [income]


def test_a_corrected_income_replaces_the_one_collected():
    assert War("revenus", plague_turn=2).say(MJ, "Le revenu de la France est de 21 TP.").now.france.tp == 12 - 15 + 10
