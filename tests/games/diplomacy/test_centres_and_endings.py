"""La Guerre des Royaumes Renaissants: the count of centres, and how a player or the game comes to an end."""

from tests.games.diplomacy.tabletop import (
    ASSAULT,
    FRONT,
    HOMES,
    RR,
    STRIP,
    beaten_at_poitiers,
    held,
    order,
    reasons,
    resolve,
    results,
    table,
    told,
)


def test_r10_crossing_a_centre_in_spring_gains_nothing():
    summer = resolve(table(HOMES), Limousin="Guéret - Poitiers").after
    assert "Poitiers" not in summer.owners
    assert "Poitiers" not in resolve(summer, Limousin="Poitiers - Niort").after.owners
    assert resolve(summer).after.owners["Poitiers"] == "Limousin"


def test_centres_are_counted_after_summers_retreats():
    waiting = resolve(table(FRONT, season="summer"), Limousin=ASSAULT).after
    assert (waiting.season, waiting.owners.get("Poitiers")) == ("summer", None)
    after = resolve(waiting, Berry="Poitiers R Tours").after
    assert (after.season, after.owners["Poitiers"], after.owners["Tours"]) == ("autumn", "Limousin", "Berry")


def test_r11_each_player_gains_or_loses_ga_to_match_their_centres():
    position = table({"Limousin": "Limoges", "Berry": "Tours, Blois, Bourges, Nevers"}, season="autumn", centres=HOMES)
    outcome = resolve(position, Limousin="+ Tulle", Berry="Blois D")
    assert held(outcome.after) == {"Limousin": "Limoges, Tulle", "Berry": "Bourges, Nevers, Tours"}
    assert "Le Limousin laisse 1 renfort sans emploi." in told(outcome)


def test_a_missing_removal_takes_the_farthest_ga_then_goes_by_name():
    position = table(
        {"Berry": "Bourges, Évreux, Laval, Brest, Tours"}, season="autumn", centres={"Berry": HOMES["Berry"]}
    )
    assert list(reasons(resolve(position))) == ["Évreux", "Brest"]


def test_a_removal_is_made_even_when_no_centre_can_be_reached():
    position = table({"Nord": "A", "Sud": "B, C"}, map=STRIP, season="autumn", centres={"Nord": "A"})
    assert held(resolve(position).after) == {"Nord": "A"}


def test_an_autumn_in_which_nobody_has_a_choice_is_played_at_once():
    position = table(HOMES, season="summer", centres=HOMES | {"Berry": f"{HOMES['Berry']}, Tours"})
    outcome = resolve(position)
    assert (outcome.after.year, outcome.after.season) == (1451, "spring")
    assert "Le Berry perd 1 renfort, faute de place libre où le lever." in told(outcome)


def last_key_city(**units):
    centres = {"Limousin": "Guéret, Bourges, Sancerre", "Berry": "Châteauroux, Tours"}
    centres |= dict.fromkeys(units, "Nantes")
    return table({"Limousin": "Guéret", "Berry": "Tours, Blois", **units}, season="summer", centres=centres)


def test_r12_losing_the_last_key_city_frees_everything_before_the_builds():
    after = resolve(last_key_city(Bretagne="Nantes"), Limousin="Guéret - Châteauroux").after
    assert (after.eliminated, after.season, after.over) == (("Berry",), "autumn", False)
    assert not after.on_map("Berry")
    assert "Tours" not in after.owners


def test_r12_the_last_player_left_wins():
    outcome = resolve(last_key_city(), Limousin="Guéret - Châteauroux")
    assert (outcome.after.winners, RR.step(outcome.after).over) == (("Limousin",), True)
    assert told(outcome)[-1] == "Le Limousin n'a plus d'adversaire et remporte la partie !"


def test_no_winner_is_named_before_the_retreats():
    centres = {"Limousin": "Guéret, Bourges, Sancerre", "Berry": "Châteauroux"}
    position = table({"Limousin": "Guéret, Montluçon", "Berry": "Châteauroux"}, season="summer", centres=centres)
    waiting = resolve(position, Limousin="Guéret - Châteauroux, Montluçon S Guéret - Châteauroux").after
    assert not waiting.over
    assert not resolve(waiting, Berry="Châteauroux R Bourges").after.over
    assert resolve(waiting, Berry="Châteauroux R Blois").after.winners == ("Limousin",)


def test_r12_whoever_gives_up_leaves_before_any_order_is_played():
    position = table(FRONT | {"Bretagne": "Niort"})
    outcome = resolve(
        position, Berry="Poitiers - Guéret, resign", Limousin="Guéret - Poitiers", Bretagne="Niort S Poitiers"
    )
    assert held(outcome.after) == {"Limousin": "Limoges, Poitiers", "Bretagne": "Niort"}
    assert [result["reason"] for result in results(outcome)[:3]] == ["resigned", "eliminated", "helped_unit_left"]
    assert RR.admit(outcome.after, "Berry", [], order("resign")).code == "eliminated"
    assert [awaited.author for awaited in RR.step(outcome.after).awaited] == ["Limousin", "Bretagne"]


def test_when_the_last_two_give_up_nobody_wins():
    after = resolve(table(FRONT), Berry="resign", Limousin="resign").after
    assert (after.over, after.winners) == (True, ())


def test_a_player_alone_from_the_start_does_not_win_for_that():
    assert not resolve(table(HOMES, players={"Limousin": "Limousin"}, season="summer")).after.over


def test_a_draw_takes_every_vote_in_one_step():
    position = table(HOMES)
    partial = resolve(position, Berry="draw")
    assert told(partial)[-1] == "Le Berry vote la partie nulle ; il y faut l'unanimité."
    assert not resolve(partial.after, Limousin="draw").after.over
    assert resolve(position, Berry="draw", Limousin="draw").after.winners == ("Limousin", "Berry")


def test_the_mj_can_put_out_the_only_player_with_a_retreat_to_make():
    after = RR.eliminate(beaten_at_poitiers(units={"Bretagne": "Nantes"}), "Berry")
    assert (after.eliminated, after.season, after.phase) == (("Berry",), "summer", "movement")
