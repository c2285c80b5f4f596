import random
from collections import Counter

import pytest

from nlgm.games.base import RulingNeededError
from nlgm.games.dice import Dice
from nlgm.games.tournoi import orders as o
from nlgm.games.tournoi.game import GAME
from nlgm.games.tournoi.rules.pairing import pair_round
from nlgm.games.tournoi.rules.ranking import standings
from tests.games.tournoi.field import finished, match, pairs, refusal, step, tournament


def met(text):
    return [tuple(pair) for pair in text.split()]


def fresh(teams):
    return {"teams": list(teams)}


def test_t3_teams_are_paired_from_the_top():
    assert pair_round("ABCDEF").matches == tuple(met("AB CD EF"))


def test_case_11_greedy_pairing_would_repeat_a_match():
    assert pair_round("ABCDEF", met("AB CD EF AC BE DF"), 2).matches == tuple(met("AD BF CE"))


def test_tg5_pairing_looks_ahead_to_the_last_round():
    played = met("AD BE CF AE BF CD")
    assert pair_round("AFBDCE", played).matches == tuple(met("AF BD CE"))
    assert pair_round("AFBDCE", played, rounds_after=2).matches == tuple(met("AF BC DE"))


@pytest.mark.parametrize("size", [5, 6, 7, 8, 9, 10, 11, 33, 128])
def test_five_rounds_hold_no_rematch_and_no_second_bye_whatever_the_ranking(size):
    chance = random.Random(size)
    for _ in range(12 if size < 12 else 2):
        teams, played = [f"T{n}" for n in range(size)], []
        for later in range(4, -1, -1):
            if chance.random() < 0.6:
                chance.shuffle(teams)
            pairing = pair_round(teams, played, later)
            seated = [team for pair in pairing.matches for team in pair] + [pairing.bye] * (size % 2)
            assert sorted(seated) == sorted(teams)
            played += [*pairing.matches, *[(pairing.bye, None)] * (size % 2)]
        assert len(set(map(frozenset, played))) == len(played)


def test_tg6_the_bye_goes_to_the_lowest_team_that_has_had_none():
    assert pair_round("ABCDE").bye == "E"
    assert pair_round("ABCDE", [("E", None), *met("AB CD")]).bye == "D"


def test_no_team_gets_a_second_bye_while_another_has_had_none():
    played = []
    for later in range(4, -1, -1):
        pairing = pair_round("ABC", played, later)
        played += [*pairing.matches, (pairing.bye, None)]
        byes = Counter(team for team, opponent in played if opponent is None)
        assert max(byes.values()) - min(byes[team] for team in "ABC") <= 1


def test_tg6_a_bye_is_worth_13():
    position = tournament("ABC", [finished("AB"), "C"])
    assert (standings(position)[0].team, standings(position)[0].battle) == ("C", 13)


def test_tg5_the_first_round_is_drawn_by_lot_unless_set_otherwise():
    draws = {frozenset(pairs(step(tournament("ABCD"), dice=Dice(str(n))).after)) for n in range(20)}
    assert len(draws) == 3
    assert pairs(step(tournament("ABCD", options={"first_round": "listed"})).after) == {"AB", "CD"}


def test_the_last_result_of_a_round_pairs_the_next_by_battle_points():
    position = tournament("ABCD", [finished("AB", (5, 20)), match("CD", *[(17, 6.5)] * 3)])
    after = step(position, ("Orga", o.GameScore(player="C4", points=(20, 5)))).after
    assert [each.teams for each in after.matches] == [("B", "C"), ("D", "A")]


def test_a_round_is_never_paired_twice():
    once = step(tournament("ABCD")).after
    assert step(once).after == once
    again = step(once, ("Orga", o.Start()))
    assert again.after == once
    assert again.events[0].refusal.code == "not_ready"


def test_tg5_a_forced_rematch_is_the_mjs_to_allow():
    position = tournament("ABCD", *([finished(a), finished(b)] for a, b in [("AB", "CD"), ("AC", "BD"), ("AD", "BC")]))
    with pytest.raises(RulingNeededError, match="sans revanches") as asked:
        step(position)
    allowed = step(position, ("Orga", asked.value.questions[0].choices[0].order)).after
    assert allowed.round == 4
    assert allowed == step(position, force=True).after


def test_the_mj_imposes_a_match_on_a_round_to_come():
    position = step(tournament("ABCDEF"), ("Orga", o.Pair(team="A", opponent="F", round=1))).after
    assert "AF" in pairs(position)
    assert step(position, ("Orga", o.Pair(team="A", opponent="B", round=2))).after.imposed[0].opponent == "B"


def test_the_mj_changes_the_current_round_and_only_two_tables_move():
    position = tournament("ABCDEFGH", [fresh("AB"), fresh("CD"), fresh("EF"), match("GH", (20, 5))])
    after = step(position, ("Orga", o.Pair(team="A", opponent="F", round=1))).after
    assert pairs(after) == {"AF", "BE", "CD", "GH"}
    assert after.duel_of("G1").score == (20, 5)


def test_an_override_moves_other_tables_rather_than_cause_a_rematch():
    first = [finished(teams) for teams in ("AB", "CD", "EF", "GH")]
    position = tournament("ABCDEFGH", first, [fresh("AC"), fresh("BE"), fresh("DG"), fresh("FH")])
    after = step(position, ("Orga", o.Pair(team="C", opponent="E", round=2))).after
    assert "CE" in pairs(after)
    assert not pairs(after) & {"AB", "CD", "EF", "GH"}


def test_the_mj_moves_the_bye():
    after = step(tournament("ABC", [fresh("AB"), "C"]), ("Orga", o.Pair(team="A", opponent=None, round=1))).after
    assert (pairs(after), after.rounds[0].bye) == ({"BC"}, "A")


def test_an_override_is_refused_once_a_match_has_begun_or_when_it_names_a_team_twice():
    position = tournament("ABCD", [match("AB"), fresh("CD")])
    now, next_round = (o.Pair(team="A", opponent="C", round=number) for number in (1, 2))
    assert GAME.admit(position, "Orga", [], now).instead == next_round
    assert refusal(position, "Orga", o.Pair(team="C", opponent="B", round=2), [next_round]) == "already_paired"
    assert refusal(position, "A1", next_round) == "mj_only"
