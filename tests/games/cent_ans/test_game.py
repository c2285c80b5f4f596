"""The game as a whole: openings, positions, secrets, a stored game, and play that never gets stuck."""

import random

import pytest

from nlgm.errors import InputError
from nlgm.games.base import MJ as THE_MJ
from nlgm.games.base import PUBLIC, Audience, Setup
from nlgm.games.cent_ans.game import GAME
from nlgm.games.dice import Dice
from nlgm.posts import Post
from nlgm.referee.adjudication import resolve_step
from nlgm.referee.demos import play_demo
from nlgm.referee.reading import read_thread
from nlgm.referee.stored.halle import halle
from nlgm.resolver.verdicts import Accepted
from tests.games.cent_ans.campaigns import EN, FR, MJ, War
from tests.games.cent_ans.test_sentences import SAMPLES
from tests.stored import Table, home, time  # noqa: F401
from tests.support import play, read

SCENARIO = """Philippe VI (VM 1, VP 3) est en Picardie avec 8 PF.
Édouard III (VM 3, VP 3) est en Normandie avec 7 PF.
Revenus : France 15, Angleterre 12."""


def test_an_opening_takes_both_sides_by_any_usual_name():
    war = GAME.opening(Setup({FR: "français", EN: "Angleterre"}, options={"first_year": 1415}, mj=MJ))
    assert (war.players, war.year, GAME.step(war).awaited[-1].author) == ({FR: "France", EN: "Angleterre"}, 1415, MJ)
    for players in ({FR: "France"}, {FR: "France", EN: "Bourgogne"}):
        with pytest.raises(InputError):
            GAME.opening(Setup(players))


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"leaders": {"Jeanne": {"side": "France"}}}, "écrivez « Jeanne d'Arc »"),
        ({"forces": {"Chandos": {"province": "Atlantide"}}}, "« Atlantide » manque"),
        ({"forces": {"Chandos": {"knights": 9}}}, "plus de chevaliers"),
        ({"forces": {"Chandos": {"leaders": ["Jean II"]}}}, "plusieurs fois"),
        ({"segment": {"force": "Personne"}}, "n'existe pas"),
        ({"encounter": {"other": None}}, "une armée de chaque camp"),
        ({"phase": "income"}, "phase d'activation"),
        ({"france": {"standing": [{"type": "pass"}]}}, "une consigne"),
    ],
)
def test_a_faulty_position_is_refused_with_its_cause(changes, cause):
    with pytest.raises(InputError, match=cause):
        War("bataille", **changes)


def test_private_orders_show_only_to_their_side_and_the_mj():
    start = War("france").now
    posts = [
        Post("1", EN, "Si Philippe VI attaque, Chandos esquive et s'enferme dans Rouen.", channel="private"),
        Post("2", FR, "J'active Jean II. Il marche en Berry.", channel="private"),
    ]
    step = resolve_step(GAME, start, read_thread(GAME, start, posts), Dice("test"))
    after = step.outcome.after

    def seen(audience):
        shown = GAME.view(after, audience), GAME.status(after, audience), GAME.results(step.outcome, audience)
        words = repr((shown[0]["france"], shown[0]["england"], *shown[1:], step.reports.get(audience.player)))
        return "Berry" in words, "Rouen" in words

    audiences = (PUBLIC, Audience(FR), Audience(EN), THE_MJ)
    assert list(map(seen, audiences)) == [(False, False), (True, False), (False, True), (True, True)]
    assert not any(word in repr(step.summary) for word in ("Berry", "Rouen", "esquive"))


def test_a_reading_does_not_depend_on_the_rivals_instructions():
    text = "J'attaque Talbot. Jeanne marche en Berry."
    wary = War("jeanne").say(EN, "Si Jeanne attaque, j'esquive.").now
    assert read(GAME, wary, (FR, text)) == read(GAME, War("jeanne").now, (FR, text))


def test_one_step_takes_each_answer_in_turn():
    war = War("jeanne").step(
        (FR, "J'attaque Talbot."), (EN, "J'accepte le combat."), (MJ, "Les Anglais sont battus."), dice=(1, 1)
    )
    assert war.now.jeanne_victorious


def test_an_mj_who_plays_gives_both_orders_and_reports():
    war = War("jeanne", mj=FR, options={"evasion": False}).say(FR, "J'attaque Talbot.")
    assert war.say(FR, "MJ : défaite anglaise, 3 PF détruits.", 1, 1)["Talbot"].sp == 9


def test_a_summary_posted_back_rules_nothing():
    reading = read(GAME, War("bataille").now, (MJ, "Guerre de Cent Ans : Tour 3 (1346)\nDéfaite française."))
    assert (reading.orders, reading.questions) == ([], [])


def test_a_side_loses_with_its_last_player():
    war = War("jet", players={"Yolande": "France"}).now
    assert GAME.eliminate(war, FR).winner is None
    assert GAME.step(GAME.eliminate(war, EN)).title == "Victoire de la France"


def test_a_stored_game_goes_from_its_opening_to_the_activation(time):  # noqa: F811
    table = Table(game="cent-ans", players={FR: "France", EN: "Angleterre"}, mj=MJ)
    table.post(("1", MJ, SCENARIO), ("2", FR, "Philippe VI devient armée royale. Je passe."), ("3", EN, "Je passe."))
    table.resolve()
    table.post(("4", EN, "Je lance l'activation."))
    table.resolve()
    shown = halle(table.public).position
    assert (shown["phase"], shown["france"]["tp"], shown["forces"]["Philippe VI"]["royal"]) == ("activation", 12, True)


def test_the_demo_plays_every_line():
    steps = [step.resolution for step in play_demo(GAME)]
    assert [line for step in steps for line in (*step.reading.rejected, *step.reading.questions)] == []
    assert not any(event.type == "refused" for step in steps for event in step.outcome.events)
    assert steps[-1].outcome.after.turn == 4


@pytest.mark.parametrize(("seed", "name"), list(enumerate(["debut", "revenus", "diplomatie", "jeanne", "jet"])))
def test_following_the_examples_never_gets_stuck(seed, name):
    chance, war = random.Random(seed), War(name).now
    first = war.turn
    for number in range(60):
        one = chance.choice(GAME.step(war).awaited)
        step = play(GAME, war, (one.author, chance.choice(one.examples)), dice=Dice(f"{seed}|{number}"))
        assert step.reading.orders or step.reading.ignored, (one, step.reading.rejected)
        war = GAME.load(GAME.dump(step.outcome.after))
    assert war.turn > first


@pytest.mark.parametrize("seed", range(6))
def test_any_order_forced_by_the_mj_leaves_a_valid_position(seed):
    chance = random.Random(seed)
    orders = [(author, order) for (_, author), some in SAMPLES.items() for order in some]
    orders = [(author, order) for author, order in orders if order.type not in ("resign", "victory")]
    for name, _ in SAMPLES:
        war = War(name).now
        for number in range(12):
            some = [Accepted(None, author, (0, 0), order, "") for author, order in chance.sample(orders, 4)]
            outcome = GAME.resolve(war, some, Dice(str(number)), force=True)
            war = GAME.load(GAME.dump(outcome.after))
            assert all(result["message"] for result in GAME.results(outcome, THE_MJ))
            assert GAME.step(war).awaited
