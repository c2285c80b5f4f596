import pytest

from nlgm.games.base import PUBLIC, RulingNeededError
from nlgm.games.tournoi import orders as o
from nlgm.games.tournoi.game import GAME
from tests.games.tournoi.field import drafting, finished, match, playing, refusal, results, step, tournament
from tests.support import LoadedDice

MIXED = results("A1", rout="win", massacre="draw", control="loss")
MAJOR = o.Level(player="A1", outcome="win", margin="major")
AGREE = ("B1", o.Confirm(player="B1"))


def score(outcome):
    return outcome.after.duel_of("A1", 1).score


def reasons(outcome):
    return [line["reason"] for line in GAME.results(outcome, PUBLIC) if "reason" in line]


def test_tg16_a_result_counts_once_confirmed_in_the_same_step_or_the_next():
    told = step(playing("snots"), ("A1", MAJOR))
    assert (score(told), reasons(told)) == (None, ["unconfirmed"])
    assert [each.author for each in GAME.step(told.after).awaited if each.author[1] == "1"] == ["B1"]
    assert score(step(told.after, AGREE)) == score(step(playing("snots"), ("A1", MAJOR), AGREE)) == (17, 6.5)


def test_nobody_confirms_their_own_result_nor_one_that_comes_later():
    assert score(step(playing("snots"), ("A1", MAJOR, o.Confirm(player="A1")))) is None
    assert reasons(step(playing("snots"), AGREE, ("A1", MAJOR))) == ["nothing_to_confirm", "unconfirmed"]
    assert refusal(playing("snots"), "A1", AGREE[1]) == "not_your_game"


def test_two_reports_that_agree_need_no_confirmation():
    theirs = o.Snots(player="B1", held=(0, 3), killed=(2, 1))
    assert score(step(playing("snots"), ("A1", MAJOR), ("B1", theirs))) == (17, 6.5)


def test_a_confirmation_of_another_score_does_not_count():
    outcome = step(playing("snots"), ("A1", MAJOR), ("B1", o.Confirm(player="B1", score=(13, 8.5))))
    assert (score(outcome), reasons(outcome)[0]) == (None, "other_score")


def test_tg16_reports_that_differ_go_to_the_mj():
    said = [("A1", MAJOR), ("B1", o.Level(player="B1", outcome="loss", margin="minor"))]
    with pytest.raises(RulingNeededError, match="A1 annonce 17 pour A1 et 6,5 pour B1") as asked:
        step(playing("snots"), *said)
    rulings = [("Orga", choice.order) for choice in asked.value.questions[0].choices]
    assert [score(step(playing("snots"), *said, ruling)) for ruling in rulings] == [(17, 6.5), (13, 8.5)]
    forced = step(playing("snots"), *said, force=True)
    assert score(forced) is None
    assert "Orga" in [each.author for each in GAME.step(forced.after).awaited]
    assert score(step(forced.after, AGREE)) == (17, 6.5)


def test_a_report_changed_after_its_confirmation_is_a_conflict():
    told = step(playing("snots"), ("A1", MAJOR)).after
    with pytest.raises(RulingNeededError):
        step(told, AGREE, ("A1", o.Level(player="A1", outcome="win", margin="massacre")))


def test_a_disputed_result_is_taken_off():
    outcome = step(playing("snots"), ("A1", MAJOR), ("B1", o.Dispute(player="B1")))
    assert (outcome.after.duel_of("A1").reports, reasons(outcome)) == ({}, ["disputed"])


def test_a_captain_reports_for_the_team_and_a_team_mate_does_not():
    for_a2 = o.Level(player="A2", outcome="draw")
    assert [refusal(playing("snots"), who, for_a2) for who in ("A2", "A1", "A3")] == [None, None, "not_your_game"]


def test_an_agreed_result_waits_for_the_die():
    waiting = step(playing(), ("A1", *MIXED), AGREE)
    assert (score(waiting), reasons(waiting)) == (None, ["no_die"])
    assert score(step(waiting.after, ("B1", o.ObjectiveRoll(player="B1")), dice=LoadedDice(4))) == (14, 9.5)


def test_objectives_may_come_one_at_a_time_and_the_whole_must_be_confirmed():
    part = step(playing(), ("A1", o.ObjectiveRoll(player="A1", die=4), MIXED[0]), AGREE)
    assert reasons(part) == ["incomplete"]
    whole = step(part.after, ("A1", *MIXED[1:]))
    assert score(whole) is None
    assert score(step(whole.after, AGREE)) == (14, 9.5)


def test_a_later_word_on_a_rank_replaces_the_objective_that_it_names():
    told = step(playing(), ("A1", o.ObjectiveRoll(player="A1", die=4), *MIXED)).after
    assert score(step(told, ("A1", *results("A1", primary="draw")), AGREE)) == (9, 12)


def test_a_report_whose_score_belies_its_objectives_does_not_count():
    said = (o.ObjectiveRoll(player="A1", die=4), *MIXED, o.GameScore(player="A1", points=(20, 5)))
    outcome = step(playing(), ("A1", *said), AGREE)
    assert score(outcome) is None
    assert "se contredit" in GAME.results(outcome, PUBLIC)[-1]["message"]


def test_the_objective_die_is_rolled_once():
    both = [(name, o.ObjectiveRoll(player=name)) for name in ("A1", "B1")]
    rolled = step(playing(), *both, dice=LoadedDice(2)).after
    assert rolled.duel_of("A1").die == 2
    assert refusal(rolled, *both[0]) == refusal(rolled, "A1", o.ObjectiveRoll(player="A1", die=3)) == "already_rolled"


def test_two_different_dice_go_to_the_mj():
    said = [("A1", o.ObjectiveRoll(player="A1", die=4)), ("B1", o.ObjectiveRoll(player="B1", die=5))]
    with pytest.raises(RulingNeededError) as asked:
        step(playing(), *said)
    assert step(playing(), *said, ("Orga", asked.value.questions[0].choices[1].order)).after.duel_of("A1").die == 5


def test_the_mj_enters_a_result_alone_and_corrects_a_past_round():
    position = tournament("AB", [finished("AB")], [match("AB")])
    correction = o.GameScore(player="B1", points=(20, 5), round=1)
    assert refusal(position, "B1", correction) == "past_round"
    outcome = step(position, ("Orga", correction))
    assert score(outcome) == (5, 20)
    assert GAME.results(outcome, PUBLIC)[-1]["message"] == "Ronde 1, A contre B : 9 à 13 en points de bataille."


def test_a_game_that_counts_is_closed_to_its_players():
    done = step(playing("snots"), ("A1", MAJOR), AGREE).after
    assert refusal(done, "B1", o.Level(player="B1", outcome="draw")) == "already_scored"
    assert reasons(step(done, ("B1", o.Dispute(player="B1")))) == ["already_scored"]
    assert score(step(done, ("Orga", o.Dispute(player="B1")))) is None


def test_tg6_a_forfeit_is_20_to_5_and_may_be_declared_ahead():
    assert score(step(playing(), ("A1", o.Forfeit(player="A1")))) == (5, 20)
    assert score(step(playing(), ("A1", o.Forfeit(player="A1")), ("B1", o.Forfeit(player="B1")))) == (5, 5)
    position = step(drafting(), ("B2", o.Forfeit(player="B2", round=1))).after
    for _ in range(3):
        position = step(position, ("Orga", o.DrawLots(team="A"), o.DrawLots(team="B"))).after
    assert [duel.score for _, duel in position.duels() if duel.score] == [position.duel_of("B2").score] == [(20, 5)]


def test_tg6_a_team_that_leaves_forfeits_its_open_games_and_is_paired_no_more():
    position = tournament("ABCD", [match("AB", (20, 5)), finished("CD")])
    assert GAME.needs_confirming(o.Withdraw(team="A"))
    after = step(position, ("A1", o.Withdraw(team="A"))).after
    assert [duel.score for duel in after.rounds[0].matches[0].games] == [(20, 5), *[(5, 20)] * 3]
    assert {*after.matches[0].teams, after.rounds[1].bye} == set("BCD")


def test_missing_marks_are_asked_for_and_count_for_nothing_under_force():
    position = tournament("AB", [finished("AB")], options={"scenarios": ["snots"]})
    with pytest.raises(RulingNeededError, match="Il manque des notes"):
        step(position)
    assert GAME.step(step(position, force=True).after).over
