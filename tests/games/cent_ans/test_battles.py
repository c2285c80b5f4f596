"""Around a battle: C4 to C6, C8, C10, C12, C13, C26, C30, and worked cases 9, 10 and 12."""

import pytest

from nlgm.games.cent_ans.rules import values
from tests.games.cent_ans.campaigns import EN, FR, MJ, War


def jeanne_fights(war):
    return war.say(FR, "J'attaque Talbot.").say(EN, "J'accepte le combat.")


def levels(war):
    return war.facts("levels")["french"], war.facts("levels")["english"]


def test_case_9_c4_c5_the_levels_before_and_after_her_first_victory():
    war = jeanne_fights(War("jeanne"))
    assert levels(war) == (6, 4)
    assert levels(jeanne_fights(war.say(MJ, "Victoire française.", 1, 1))) == (6, 3)


@pytest.mark.parametrize(
    ("options", "expected"), [({}, (6, 4)), ({"levels_round_up": False}, (5, 3)), ({"jeanne": False}, (4, 4))]
)
def test_levels_follow_the_settings(options, expected):
    eleven = {"Jeanne d'Arc": {"sp": 11}, "Talbot": {"sp": 11}}
    assert levels(jeanne_fights(War("jeanne", forces=eleven, options=options))) == expected


def test_losses_told_round_by_round_demoralise_and_are_not_taken_twice():
    war = jeanne_fights(War("jeanne"))
    assert "demoralised" not in war.say(MJ, "Talbot perd 3 PF.").told
    assert "demoralised" in war.say(MJ, "L'Angleterre perd 1 PF.").told
    assert war.say(MJ, "Défaite anglaise : les Anglais ont perdu 5 PF.", 1, 1)["Talbot"].sp == 7


@pytest.mark.parametrize(
    ("dice", "status"), [((4, 5), "active"), ((5, 5), "captured"), ((5, 6), "dead"), ((6, 6), "dead")]
)
def test_c6_her_fate(dice, status):
    war = jeanne_fights(War("jeanne")).say(MJ, "Combat indécis.", *dice)
    assert war.now.leaders["Jeanne d'Arc"].status == status
    assert war.now.segment.force == ("Jeanne d'Arc" if status == "active" else "Orléanais")


def test_c5_c6_a_siege_counts_too():
    war = War("jeanne", fortresses={"Orléans": {"side": "Angleterre"}}).say(FR, "Jeanne assiège Orléans.")
    assert "jeanne_spared" in war.say(MJ, "Orléans capitule.", 2, 2).told
    assert war.now.jeanne_victorious


@pytest.mark.parametrize(
    ("year", "status", "edge"),
    [
        (1371, "waiting", "Angleterre"),
        (1372, "waiting", None),
        (1372, "active", "France"),
        (1360, "active", "France"),
        (1380, "dead", None),
        (1360, "dead", None),
        (1380, "captured", None),
    ],
)
def test_case_10_c8_c10_the_naval_bonus(year, status, edge):
    changes = {"year": year, "leaders": {"Jean de Vienne": {"side": "France", "status": status}}}
    assert values.naval_edge(War("jet", **changes).now) == edge
    assert values.naval_edge(War("jet", options={"vienne": False}, **changes).now) is None


def at_sea(**changes):
    return War("bataille", forces=dict.fromkeys(["Philippe VI", "Édouard III"], {"naval": True}), **changes)  # noqa: RUF024


def test_c8_c10_the_bonus_is_added_at_sea():
    tie, vienne = "Supériorité tactique : France 4, Angleterre 4.", {"Jean de Vienne": {"side": "France"}}
    assert at_sea().say(MJ, tie).facts("superiority")["side"] == "Angleterre"
    assert at_sea(leaders=vienne).say(MJ, tie).facts("superiority")["side"] == "France"
    assert at_sea(leaders=vienne, options={"vienne_must_be_present": True}).say(MJ, tie).told == ["simultaneous"]


def test_c26_superiority_is_settled_every_round_and_a_tie_stands():
    war = War("bataille").say(MJ, "Supériorité : France 5, Angleterre 3.")
    assert war.say(MJ, "Supériorité : France 4, Angleterre 4.").facts("simultaneous")["round"] == 2


def test_without_c26_a_tie_is_rolled_again_and_the_first_round_decides():
    war = War("bataille", options={"superiority": False})
    assert war.say(MJ, "Supériorité : France 4, Angleterre 4.").told == ["superiority_again"]
    war.say(MJ, "Supériorité : France 5, Angleterre 3.")
    assert war.refusal(MJ, "Supériorité : France 1, Angleterre 3.") == "superiority_settled"


def test_case_12_c12_c13_c30_the_third_major_defeat_of_the_royal_army():
    war = War("bataille").say(MJ, "Défaite française, 5 PF de chevaliers détruits.")
    assert (war.now.france.dp, war.now.england.dp, war.now.major_defeats) == (1, 8, 3)
    assert (war["Philippe VI"].sp, war["Philippe VI"].knights) == (7, 2)
    assert war.say(FR, "La France passe à l'État centralisé.").now.centralised


@pytest.mark.parametrize(
    "report", ["Défaite française, 4 PF de chevaliers détruits.", "Victoire française, 6 PF de chevaliers détruits."]
)
def test_case_12_it_takes_both_the_defeat_and_five_knights(report):
    war = War("bataille").say(MJ, report)
    assert war.now.major_defeats == 2
    assert war.refusal(FR, "La France passe à l'État centralisé.") == "too_few_defeats"


def test_c13_switched_off_the_reform_is_the_base_games():
    assert War("revenus", options={"slow_reform": False}).say(FR, "Je centralise.").now.centralised


@pytest.mark.parametrize(("counts", "defeats"), [(False, 2), (True, 3)])
def test_a_naval_defeat_is_major_only_by_a_setting(counts, defeats):
    war = at_sea(options={"any_defeat_counts": counts}).say(MJ, "Défaite française, 5 PF de chevaliers détruits.")
    assert war.now.major_defeats == defeats


@pytest.mark.parametrize(("negative", "dp"), [(True, -2), (False, 0)])
def test_diplomatic_points_may_go_negative(negative, dp):
    assert (
        War("bataille", france={"dp": 1}, options={"negative_dp": negative}).say(MJ, "Défaite française.").now.france.dp
        == dp
    )


def test_a_fight_that_was_not_awaited_is_booked_all_the_same():
    report = "MJ : défaite française en Picardie, 6 PF de chevaliers détruits."
    war = War("bataille", encounter=None).say(MJ, report)
    assert (war["Philippe VI"].knights, war.now.major_defeats) == (1, 3)
    assert War("debut").say(MJ, report).told == ["ruling", "losses_unplaced", "major_defeat"]
    assert War("bataille").refusal(EN, report) == "mj_only"
