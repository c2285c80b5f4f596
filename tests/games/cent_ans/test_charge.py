"""Impétuosité: C14 to C18, and worked cases 3 and 4."""

import pytest

from tests.games.cent_ans.campaigns import EN, FR, MJ, War

GO = "J'active Philippe VI avec 4 PO."
NO_REACTION = {"interception": False, "evasion": False}


def english(province, military, political):
    return {"side": "Angleterre", "province": province, "sp": 3}, {
        "side": "Angleterre",
        "military": military,
        "political": political,
    }


def facing(home="Île-de-France", options=NO_REACTION, **foes):
    gone = dict.fromkeys(["Édouard III", "le Prince noir", "Chandos"])
    forces = gone | {name: force for name, (force, _) in foes.items()} | {"Philippe VI": {"province": home}}
    return War("france", forces=forces, leaders={name: who for name, (_, who) in foes.items()}, options=options)


@pytest.mark.parametrize(
    ("knights", "defeats", "total", "told"), [(4, 0, 3, "impetuous"), (3, 0, 4, "in_hand"), (4, 1, 4, "in_hand")]
)
def test_case_3_c14_the_modifiers(knights, defeats, total, told):
    war = War("france", forces={"Philippe VI": {"knights": knights}}, major_defeats=defeats).say(FR, GO, 4)
    assert war.facts(told)["total"] == total


@pytest.mark.parametrize(("defeats", "told"), [(3, "impetuous"), (4, "in_hand")])
def test_a_one_charges_after_three_defeats_and_not_after_four(defeats, told):
    assert told in War("france", major_defeats=defeats).say(FR, GO, 1).told


@pytest.mark.parametrize(
    "changes",
    [
        {"forces": {"Philippe VI": {"leaders": ["du Guesclin"]}}},
        {"centralised": True},
        {"forces": {"Philippe VI": {"knights": 0}}},
        {"options": {"impetuosity": False}},
    ],
)
def test_case_3_c18_no_roll(changes):
    assert War("france", **changes).say(FR, GO).told == ["activated", "op"]


def test_case_4_c15_c16_the_greatest_leader_within_reach_by_land():
    war = facing(
        "Champagne",
        Talbot=english("Guyenne", 3, 3),
        Bedford=english("Berry", 2, 3),
        Knolles=english("Picardie", 2, 2),
        Warwick=english("Kent", 4, 3),
    ).say(FR, GO, 1)
    assert war.facts("charge")["leader"] == "Bedford"
    assert [event.facts["op"] for event in war.resolution.outcome.events if event.type == "moved"] == [3, 2, 1]
    assert (war.now.encounter.other, war["Philippe VI"].op) == ("Bedford", 0)


def test_c16_it_attacks_again_until_it_is_beaten():
    war = facing(Talbot=english("Picardie", 2, 1)).say(FR, GO, 1)
    assert "attacks" in war.say(MJ, "Combat indécis.").told
    assert "charge_broken" in war.say(MJ, "Défaite française.").told
    assert (war["Philippe VI"].state, war.now.encounter) == ("done", None)


def test_c16_the_player_only_chooses_between_equal_ways():
    war = facing(Talbot=english("Maine", 2, 1)).say(FR, GO, 1)
    for order in ("Philippe VI marche en Champagne.", "Je passe.", "Jean II marche en Berry."):
        assert war.refusal(FR, order) == "must_charge"
    assert war.say(FR, "Philippe VI marche en Orléanais.").now.encounter.other == "Talbot"


def test_a_charge_may_be_intercepted_and_drops_the_orders_given_ahead():
    war = facing(options={}, Talbot=english("Picardie", 2, 1))
    war.say(FR, "Philippe VI marche en Champagne.").say(MJ, "Philippe VI a 2 PO.", 1)
    assert ("plans_dropped" in war.told, war["Philippe VI"].province, war.awaited) == (True, "Picardie", [EN])


def test_c17_with_no_leader_within_reach_the_player_keeps_control():
    war = facing(Warwick=english("Kent", 4, 3)).say(FR, GO, 1)
    assert (war.told[-1], war.awaited) == ("no_target", [FR])


def test_of_equal_leaders_the_nearest_and_then_the_mj_decides():
    near = facing(Talbot=english("Maine", 2, 1), Knolles=english("Picardie", 1, 2)).say(FR, GO, 1)
    assert near.facts("charge")["leader"] == "Knolles"
    tied = facing(Talbot=english("Champagne", 2, 1), Knolles=english("Picardie", 1, 2)).say(FR, GO, 1)
    assert tied.awaited == [MJ]
    assert tied.say(MJ, "La cible de la charge est Talbot.").now.encounter.other == "Talbot"


def test_with_no_map_the_mj_names_the_target_and_the_player_the_way():
    war = War("france", provinces=None, options=NO_REACTION).say(FR, GO, 1).say(MJ, "Cible : Chandos.")
    assert war.refusal(FR, "Je passe.") == "must_charge"
    assert war.say(FR, "Philippe VI marche en Normandie pour 2 PO.").now.encounter.other == "Chandos"
    assert war["Philippe VI"].op == 1
