from collections import Counter

import pytest

from nlgm.games.dice import Dice
from nlgm.games.tournoi import orders as o
from nlgm.games.tournoi.game import GAME
from nlgm.games.tournoi.options import Options
from nlgm.games.tournoi.rules import counts
from nlgm.games.tournoi.rules.counts import Victim
from nlgm.games.tournoi.rules.ranking import match_points, standings
from nlgm.games.tournoi.rules.scoring import last_turn, possible_scores, ranked, team_points
from tests.games.tournoi.field import finished, match, playing, refusal, results, scored, step, tournament
from tests.support import LoadedDice, given

RULES = Options()
DRAWN = {"control": "draw", "rout": "draw", "massacre": "draw"}


def die(face):
    return o.ObjectiveRoll(player="A1", die=face)


def primary_from(claim, face, **options):
    """The score when the claim settles the primary objective and the other two are drawn."""
    others = {key: "draw" for key in DRAWN if key != o.subject(claim)}
    return scored(playing(**options), die(face), claim, *results("A1", **others))


WON, LOST, EVEN = (15, 7.5), (7.5, 15), (10, 10)


def test_t8_each_face_ranks_the_objectives():
    assert ["".join(name[0] for name in ranked(face, RULES)) for face in range(1, 7)] == [
        *("crm", "cmr", "rcm", "rmc", "mcr", "mrc")
    ]


def test_tg1_the_die_may_call_the_rout_capture():
    assert ranked(1, Options(capture="rout")) == ("rout", "control", "massacre")


@pytest.mark.parametrize(("face", "score"), [(4, (14, 9.5)), (1, (10.5, 13.5))])
def test_cases_2_and_3_the_die_changes_what_the_same_results_are_worth(face, score):
    assert scored(playing(), die(face), *results("A1", rout="win", massacre="draw", control="loss")) == score


@pytest.mark.parametrize(("ending", "score"), [("win", (20, 5)), ("draw", (10, 10))])
def test_case_3_a_sweep_or_three_draws_needs_no_die(ending, score):
    assert scored(playing(), *results("A1", **dict.fromkeys(DRAWN, ending))) == score


def test_t9_results_by_rank_need_no_die():
    assert scored(playing(), *results("A1", primary="win", secondary="loss", tertiary="draw")) == (13.5, 10.5)


def test_tg4_a_game_hands_out_20_to_25_points():
    totals = {sum(score) for scenario in ("objectives", "snots") for score in possible_scores(scenario)}
    assert (min(totals), max(totals)) == (20, 25)


@pytest.mark.parametrize(("theirs", "score"), [(2, EVEN), (1, WON)])
def test_case_4_control_needs_a_lead_of_two(theirs, score):
    points = (counts.marker_points(1, enemy_camp=True), counts.marker_points(theirs, enemy_camp=False))
    assert points == (3, theirs)
    assert primary_from(o.Markers(player="A1", points=points), 1) == score


def test_case_5_an_army_breaks_at_three():
    left = [counts.bravoure(4, general=True), counts.bravoure(4, general=False), counts.bravoure(3, general=False)]
    assert left == [6, 4, 3]
    assert [primary_from(o.Bravoure(player="A1", points=(own, 7)), 3) for own in left] == [EVEN, EVEN, LOST]


def test_tg10_the_threshold_is_a_setting_and_two_broken_armies_draw():
    assert primary_from(o.Bravoure(player="A1", points=(3, 7)), 3, breaks_at=2) == EVEN
    assert primary_from(o.Bravoure(player="A1", points=(3, 0)), 3) == EVEN


def test_case_6_small_and_listed_units_are_worth_nothing():
    lancers, wolves = Victim(models=20, core=True, banner=True), Victim(models=5, core=True, cost=40)
    victims = [Victim("general"), Victim("character"), lancers, wolves, Victim("expendable")]
    assert [counts.kill_points(victim, RULES) for victim in victims] == [2, 1, 1, 0, 0]
    assert primary_from(o.Kills(player="A1", points=(4, 4)), 5) == EVEN
    assert primary_from(o.Kills(player="A1", points=(5, 4)), 5) == WON


@pytest.mark.parametrize("change", [{"cost": 70}, {"models": 4}, {"core": False}, {"banner": True}])
def test_t17_a_small_unit_must_meet_every_condition(change):
    assert counts.kill_points(Victim(**{"models": 5, "core": True, "cost": 69} | change), RULES) == 1


def test_tg11_a_fleeing_unit_is_not_destroyed_unless_set_so():
    assert [counts.kill_points(Victim(fleeing=True), Options(fleeing_destroyed=on)) for on in (False, True)] == [0, 1]


@pytest.mark.parametrize(
    ("held", "killed", "score"),
    [
        ((3, 0), (1, 2), (17, 6.5)),
        ((4, 0), (0, 0), (20, 5)),
        ((2, 0), (0, 0), (17, 6.5)),
        ((2, 0), (1, 0), (13, 8.5)),
        ((1, 1), (1, 0), (8.5, 13)),
        ((1, 1), (2, 2), (10, 10)),
    ],
)
def test_case_7_and_t32_snots(held, killed, score):
    assert scored(playing("snots"), o.Snots(player="A1", held=held, killed=killed)) == score


def test_case_8_a_four_plays_on_and_a_three_ends():
    fifth = step(playing("snots"), ("A1", o.EndRoll(player="A1", turn=5)), dice=LoadedDice(4)).after
    assert last_turn(fifth.duel_of("A1").end_rolls) is None
    sixth = step(fifth, ("B1", o.EndRoll(player="B1", turn=6, die=3))).after
    assert last_turn(sixth.duel_of("A1").end_rolls) == 6
    assert refusal(sixth, "A1", o.EndRoll(player="A1", turn=6)) == "already_rolled"


def test_case_8_the_dice_give_five_six_or_seven_turns_at_the_stated_odds():
    exact = Counter(last_turn((one, two)) for one in range(1, 7) for two in range(1, 7))
    assert exact == {5: 12, 6: 16, 7: 8}
    position, games = playing("snots"), 1500
    orders = given("A1", o.EndRoll(player="A1", turn=5), o.EndRoll(player="A1", turn=6))
    ends = Counter(
        last_turn(GAME.resolve(position, orders, Dice(str(n))).after.duel_of("A1").end_rolls) for n in range(games)
    )
    assert [ends[turn] / games for turn in (5, 6, 7)] == pytest.approx([1 / 3, 4 / 9, 2 / 9], abs=0.035)


def test_t8_our_die_gives_each_ranking_one_time_in_six():
    position, orders = playing(), given("A1", o.ObjectiveRoll(player="A1"))
    faces = Counter(GAME.resolve(position, orders, Dice(str(n))).after.duel_of("A1").die for n in range(1200))
    assert [faces[face] / 1200 for face in range(1, 7)] == pytest.approx([1 / 6] * 6, abs=0.035)


@pytest.mark.parametrize(
    ("points", "quarters", "score"),
    [
        ((1100, 575), (2, 1), (17, 6.5)),
        ((1099, 575), (2, 1), (13, 8.5)),
        ((599, 500), (0, 0), (10, 10)),
        ((500, 500), (0, 1), (8.5, 13)),
        ((1249, 0), (0, 0), (17, 6.5)),
        ((0, 1250), (0, 0), (5, 20)),
    ],
)
def test_case_9_and_t32_victory_points(points, quarters, score):
    assert scored(playing("battle_line"), o.VictoryPoints(player="A1", points=points, quarters=quarters)) == score


@pytest.mark.parametrize(
    ("scenario", "order", "code"),
    [
        ("objectives", o.Markers(player="A1", points=(6, 3)), "impossible_count"),
        ("objectives", o.ObjectiveRoll(player="A1", die=7), "impossible_count"),
        ("objectives", o.GameScore(player="A1", points=(14, 6)), "impossible_count"),
        ("objectives", o.Level(player="A1", outcome="win", margin="major"), "wrong_scenario"),
        ("snots", o.Snots(player="A1", held=(4, 1), killed=(1, 1)), "impossible_count"),
        ("snots", o.Level(player="A1", outcome="win"), "impossible_count"),
        ("snots", o.EndRoll(player="A1", turn=4), "wrong_turn"),
        ("battle_line", o.VictoryPoints(player="A1", points=(1, 1), quarters=(3, 2)), "impossible_count"),
        ("battle_line", o.ObjectiveRoll(player="A1"), "wrong_scenario"),
    ],
)
def test_what_no_table_can_give_is_refused(scenario, order, code):
    assert refusal(playing(scenario), "A1", order) == code


def test_case_10_a_team_scores_the_rounded_mean():
    position = tournament("AB", [match("AB", (20, 5), (13, 8.5), (8.5, 13), (8.5, 13))])
    assert match_points(position.matches[0], RULES) == (13, 10)


def test_tg3_halves_round_as_set():
    rounded = [team_points([mean] * 4, Options(halves=way)) for way in ("up", "down", "even") for mean in (12.5, 13.5)]
    assert rounded == [13, 14, 12, 13, 12, 14]


def test_case_12_marks_join_the_battle_points_in_the_final_ranking_only():
    position = tournament("AB", *([finished("AB", (points, 10))] for points in (13, 10, 17, 9, 14)))
    marks = [o.PlayerMark(player=f"A{n}", points=points) for n, points in enumerate((4, 5, 3, 4), 1)]
    marked = step(
        position, ("Orga", *marks, o.Mark(kind="painting", team="A", points=15), o.Penalty(team="A", points=2))
    )
    assert standings(marked.after)[0].total == 63
    assert standings(step(marked.after, ("Orga", o.Close())).after)[0].total == 102


def test_t34_the_maximum_is_150_and_penalties_stop_at_zero():
    position = tournament("AB", *[[finished("AB", (20, 5))]] * 5)
    marks = [o.Mark(kind=kind, team=team, points=20) for kind in ("composition", "painting") for team in "AB"]
    after = step(position, ("Orga", *marks, o.Penalty(team="B", points=7), o.Penalty(team="B", points=7))).after
    assert after.closed
    assert [line.total for line in standings(after)] == [150, 65]
    assert refusal(position, "Orga", o.Mark(kind="painting", team="A", points=21)) == "mark_too_high"
    assert refusal(position, "Orga", o.PlayerMark(player="A1", points=6)) == "mark_too_high"
    assert refusal(position, "A1", o.Penalty(team="B", points=3)) == "mj_only"


def test_tg7_unrounded_scores_then_opponents_break_ties_and_the_rest_share_a_rank():
    close = match("CD", (13, 8.5), (13, 8.5), (13, 8.5), (13.5, 10.5))
    position = tournament(
        "ABCDEFGH", [finished("AB", (13, 8.5)), close, finished("EF", (13, 10)), finished("GH", (13, 8.5))]
    )
    assert [(line.team, line.rank) for line in standings(position)[:4]] == [("C", 1), ("E", 2), ("A", 3), ("G", 3)]


def test_tg7_battle_points_break_a_tie_on_the_total():
    position = tournament("AB", [finished("AB", (10, 13))], options={"scenarios": ["snots"]})
    after = step(position, ("Orga", o.Mark(kind="painting", team="A", points=3), o.Close())).after
    assert [(line.team, line.total, line.rank) for line in standings(after)] == [("B", 23, 1), ("A", 23, 2)]
