import pytest

from nlgm.games.anneau.game import GAME
from nlgm.games.anneau.rules import odds
from nlgm.games.anneau.terms import SHADOW
from nlgm.games.dice import Dice
from tests.games.anneau.tables import JO, PL, army, order, resolve, shadow, war
from tests.support import given

HUNTS = {0: (16.67, 30.56, 42.13, 51.77, 59.81), 1: (33.33, 55.56, 70.37, 80.25, 86.83)}
MEAN_HITS = {5: (1.6667, 1.9986, 2.5802, 2.7778), 6: (0.8333, 1.0000, 1.3268, 1.5278)}


def asked(position, **fields):
    return resolve(position, (PL, order("odds", **fields))).events[0]


@pytest.mark.parametrize("moves", HUNTS)
def test_the_odds_of_a_hunt_are_those_of_the_rules(moves):
    found = [asked(war(shadow={"boxed": n}, free={"boxed": moves}), of="hunt").chances[0] for n in range(1, 6)]
    assert tuple(round(100 * chance, 2) for chance in found) == HUNTS[moves]


@pytest.mark.parametrize("needs", MEAN_HITS)
def test_the_mean_hits_are_those_of_the_rules(needs):
    found = [asked(war(), of="battle", dice=5, rerolls=n, needs=needs).chances[0] for n in (0, 1, 3, 5)]
    assert tuple(round(mean, 4) for mean in found) == MEAN_HITS[needs]


def sample(position, author, said, times=500):
    return [GAME.resolve(position, given(author, said), Dice(f"odds|{n}")).events for n in range(times)]


@pytest.mark.parametrize(("moves", "dice"), [(0, 3), (1, 5)])
def test_the_verifiable_dice_reproduce_the_odds_of_a_hunt(moves, dice):
    runs = sample(war(shadow={"boxed": dice}, free={"boxed": moves}, armies=[]), PL, order("move_fellowship"))
    found = sum(any(event.type == "tile" for event in events) for events in runs) / len(runs)
    assert found == pytest.approx(HUNTS[moves][dice - 1] / 100, abs=0.06)


@pytest.mark.parametrize(("target", "needs"), [("Lossarnach", 5), ("Pelargir", 6)])
def test_the_verifiable_dice_reproduce_the_mean_hits(target, needs):
    start = shadow(armies=[army("Dagorlad", "Sauron", 5, nazgul=3), army(target, "Gondor", 1)])
    runs = sample(start, JO, order("attack", origin="Dagorlad", target=target))
    hits = sum(e.amount for events in runs for e in events if e.type.startswith("combat_r") and e.side == SHADOW)
    assert hits / len(runs) == pytest.approx(MEAN_HITS[needs][2], abs=0.15)


def test_a_duel_of_two_regulars_is_won_two_times_in_five():
    start = war(armies=[army("Dagorlad", "Gondor", 1), army("Moria", "Sauron", 1)])
    assert asked(start, of="battle", origin="Dagorlad", target="Moria").chances == pytest.approx((1 / 3, 1 / 3, 2 / 5))


def test_every_distribution_sums_to_one():
    assert {sum(odds.hits(dice, rerolls, 2)) for dice in range(6) for rerolls in range(6)} == {1}


def test_the_answer_comes_with_the_reading_and_costs_nothing():
    question = order("odds", of="hunt")
    (note,) = GAME.notes(war(), JO, [question], question)
    assert note.message == "Traque (3 dés, 0 relance, réussite sur 6) : 42,13\N{NO-BREAK SPACE}% de chances de réussir."
    assert resolve(war(), (JO, question)).after == war()


def test_in_mordor_the_odds_are_those_of_the_pool():
    start = war(fellowship={"step": 1}, pool=["3", "Œil r", "-1", "dé STOP"])
    assert asked(start, of="hunt").chances == (8.5 / 4, 1 / 4, 1 / 4)
