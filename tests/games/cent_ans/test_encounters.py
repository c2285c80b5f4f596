"""Esquive and interception: C21 to C25, and worked cases 5 to 7."""

import pytest

from tests.games.cent_ans.campaigns import EN, FR, MJ, War


def talbot_attacked(**changes):
    return War("jeanne", leaders={"Jeanne d'Arc": {"military": 1}}, **changes).say(FR, "J'attaque Talbot.")


def test_case_5_c21_a_tie_fails():
    war = talbot_attacked().say(EN, "J'esquive.", 3, 4)
    assert (war.facts("evade_lost")["score"], war.facts("evade_lost")["other"]) == ((3, 2), (4, 1))
    assert war.now.encounter.stage == "battle"


def test_case_5_c22_after_an_esquive_the_point_is_spent_and_the_attack_may_be_renewed():
    war = talbot_attacked().say(EN, "J'esquive.", 4, 4)
    assert (war.now.encounter, war["Jeanne d'Arc"].op) == (None, 3)
    assert war.say(FR, "J'attaque Talbot.").awaited == [EN]


def test_case_6_c23_feudal_knights_do_not_evade():
    proud = {
        "forces": {"du Guesclin": None, "Clisson": {"side": "France", "province": "Orléanais", "sp": 7, "knights": 1}},
        "encounter": {"other": "Clisson"},
    }
    assert War("esquive", **proud).refusal(FR, "J'esquive.") == "too_proud"
    assert "evade_won" in War("esquive", centralised=True, **proud).say(FR, "J'esquive.", 1, 6).told


def test_case_6_c7_du_guesclin_evades_with_three_and_fights_by_the_size_of_his_force():
    weak = {"le Prince noir": {"military": 1}}
    assert War("esquive", leaders=weak).say(FR, "Du Guesclin se dérobe.", 3, 2).facts("evade_won")["score"] == (2, 3)
    for sp, value in ((7, 1), (5, 3)):
        war = War("esquive", forces={"du Guesclin": {"sp": sp}}).say(FR, "J'esquive.", 6, 1)
        assert war.facts("guesclin")["value"] == value


def test_du_guesclin_may_be_held_to_small_forces_or_to_his_printed_value():
    assert War("esquive", options={"guesclin_always_evades": False}).refusal(FR, "J'esquive.") == "too_proud"
    war = War("esquive", options={"guesclin": False}).say(FR, "Du Guesclin esquive.", 6, 1)
    assert (war.facts("evade_lost")["score"], "guesclin" in war.told) == ((1, 2), False)


def test_the_player_may_name_another_leader():
    assert War("esquive").say(FR, "Clisson esquive.", 6, 1).facts("evade_lost")["score"] == (1, 2)


@pytest.mark.parametrize(("dice", "fortress"), [((1, 6), "Orléans"), ((6, 1), None)])
def test_c22_the_withdrawal_follows_only_a_success(dice, fortress):
    war = War("esquive").say(FR, "J'esquive. Si l'esquive réussit, je m'enferme dans Orléans.", *dice)
    assert (war["du Guesclin"].fortress, war.now.france.standing) == (fortress, ())


def test_c22_only_into_a_friendly_fortress_of_the_province_where_it_is_then_besieged():
    war = War("esquive").say(FR, "J'esquive.", 1, 6)
    assert war.refusal(FR, "Je m'enferme dans Paris.") == "far_fortress"
    war.say(FR, "Je m'enferme dans Orléans.").say(EN, "J'attaque du Guesclin.")
    assert (war.facts("guesclin")["value"], war["du Guesclin"].besieged) == (2, True)
    assert war.say(MJ, "Orléans tombe.").now.fortresses["Orléans"].side == "Angleterre"


def intercepted(*dice, **changes):
    return War("interception", leaders={"Bedford": {"military": 1}}, **changes).say(EN, "Bedford intercepte.", *dice)


def test_case_7_c24_c25_an_intercepted_force_pays_nothing_and_stops_if_beaten():
    war = intercepted(5, 3)
    assert (war.facts("intercept_won")["score"], war.facts("intercept_won")["other"]) == ((5, 1), (3, 2))
    assert (war.now.encounter.stage, war["Dunois"].op) == ("battle", 2)
    assert war.refusal(FR, "J'esquive.") == "too_proud"
    assert war.say(MJ, "Défaite française.")["Dunois"].state == "stopped"
    assert war.say(FR, "Je lance l'activation.", 1, 1).refusal(FR, "J'active Dunois.") == "stopped"
    assert war.say(MJ, "Nouveau tour.")["Dunois"].state == "ready"


@pytest.mark.parametrize("result", ["Victoire française.", "Combat indécis."])
def test_c25_unbeaten_it_goes_on(result):
    assert intercepted(5, 3).say(MJ, result).say(FR, "Dunois marche en Maine.")["Dunois"].province == "Maine"


def test_c24_a_tie_fails_and_each_force_has_one_try():
    assert intercepted(4, 3).now.encounter is None
    war = intercepted(4, 3, forces={"Talbot": {"province": "Normandie"}})
    assert war.refusal(EN, "Bedford intercepte.") == "not_concerned"
    assert "intercept_won" in war.say(EN, "J'intercepte.", 6, 1).told


def test_an_intercepted_force_evades_only_by_a_setting():
    assert intercepted(5, 3, centralised=True).refusal(FR, "J'esquive.") == "intercepted"
    assert intercepted(5, 3, centralised=True, options={"intercepted_may_evade": True}).awaited == [FR]


@pytest.mark.parametrize(("allowed", "awaited"), [(False, [FR]), (True, [EN])])
def test_a_besieged_force_intercepts_only_by_a_setting(allowed, awaited):
    walled = {"Bedford": {"fortress": "Rouen", "besieged": True}}
    assert War("interception", forces=walled, options={"besieged_may_intercept": allowed}).step().awaited == awaited


def test_c1_switched_off_nobody_is_asked():
    assert talbot_attacked(options={"evasion": False}).awaited == [MJ]
    assert War("angleterre", options={"interception": False}).say(EN, "Je marche en Limousin.").awaited == [EN]


def test_an_attack_given_ahead_waits_for_the_interception():
    war = War("angleterre").say(EN, "Le Prince noir marche en Limousin et attaque Jean II.")
    assert war.awaited == [FR]
    assert war.say(FR, "Je n'intercepte pas.").told[:3] == ["lets_pass", "attacks", "cannot_evade"]


def test_a_standing_instruction_answers_at_once_and_lasts_the_turn():
    war = War("jeanne").say(EN, "Si Jeanne attaque, Talbot esquive.")
    assert "evade_won" in war.say(FR, "J'attaque Talbot.", 6, 1).told
    assert "evade_won" in war.say(FR, "J'attaque Talbot.", 6, 1).told
    assert war.say(MJ, "Nouveau tour.").now.england.standing == ()


def test_an_instruction_about_another_case_does_not_answer_and_may_be_cancelled():
    war = War("jeanne").say(EN, "Si Dunois attaque, Talbot esquive.").say(FR, "J'attaque Talbot.")
    assert war.awaited == [EN]
    assert war.say(EN, "J'annule mes consignes.").now.england.standing == ()


def test_each_side_may_report_its_own_die():
    war = War("esquive", options={"reported_dice": True}).say(FR, "J'esquive. J'ai fait 5.")
    assert war.awaited == [EN]
    assert war.say(EN, "J'ai fait 2.").facts("evade_won")["other"] == (2, 3)


def test_a_missing_rating_is_asked_of_the_mj():
    war = War("interception", leaders={"Bedford": {"military": None}}).say(EN, "J'intercepte.")
    assert war.awaited == [MJ]
    assert war.say(MJ, "Bedford a une VM de 3.", 3, 3).facts("intercept_won")["score"] == (3, 3)
