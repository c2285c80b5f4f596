"""The game through its reader: canonical sentences, the campaign and the demo."""

import pytest

from nlgm.games.monarque.game import GAME
from nlgm.referee.adjudication import resolve_step
from nlgm.referee.demos import play_demo
from tests.games.monarque import campaign
from tests.games.monarque.examples import EXAMPLES
from tests.support import load, read

OPENING = campaign.opening()


@pytest.mark.parametrize(("author", "order"), EXAMPLES, ids=[GAME.canonical(OPENING, one) for _, one in EXAMPLES])
def test_a_canonical_sentence_reads_back_as_its_order(author, order):
    reading = read(GAME, OPENING, (author, GAME.canonical(OPENING, order)))
    refused = [line.understood.order for line in reading.rejected if line.understood]
    assert [*(given.order for given in reading.orders), *refused] == [order]
    assert not reading.questions


def test_the_campaign_plays_from_french_posts_to_a_victory():
    position = OPENING
    for number, posts in enumerate(campaign.STEPS, 1):
        reading = read(GAME, position, *((author, text) for author, text, _ in posts))
        expected = [(author, order) for author, _, orders in posts for order in orders]
        assert [(given.author, given.order) for given in reading.orders] == expected
        assert not reading.questions
        assert not reading.rejected
        position = resolve_step(GAME, position, reading, campaign.dice(number)).outcome.after
    assert (position.day, position.winners) == (20, [campaign.A, campaign.Y])


def test_the_demo_is_read_without_a_question_or_a_refusal():
    readings = [step.resolution.reading for step in play_demo(GAME)]
    assert len(readings) == 10
    assert all(reading.orders and not reading.questions and not reading.rejected for reading in readings)


@pytest.mark.parametrize(
    ("text", "choice"),
    [
        (
            "100 hommes du 9 au 10. Pardon, je lis mal ma carte, je voulais dire sur le 15.",
            {"type": "move", "from": "9", "to": "15", "troops": 100},
        ),
        ("De : 9\nVers : 10\nTroupes : 100\nChevalier : Gauvain", {"to": "10", "knight": "Gauvain le Roux"}),
    ],
)
def test_words_that_may_change_an_order_hold_it_back_and_are_offered_as_a_choice(text, choice):
    reading = read(*load("monarque-j6"), ("Isaure", text))
    (question,) = reading.questions
    assert not reading.orders
    assert choice.items() <= question.choices[0].order.to_json().items()


def test_a_refused_levy_is_not_taken_off_the_army_that_a_question_offers():
    text = "Je recrute 5000 hommes et la garnison de Givrecime monte au complet à Fort-Brume."
    reading = read(*load("monarque-j6"), ("Zélie", text))
    (question,) = reading.questions
    assert (len(reading.rejected), len(reading.orders)) == (1, 0)
    assert [choice.order.troops for choice in question.choices] == [150, 75]


def test_a_move_may_follow_one_to_a_territory_that_does_not_exist():
    text = "ees 300 de Valcreux font deux étapes : d'abord le Gué des Saules, ensuite de là le Champ d'Aubépine."
    reading = read(*load("monarque-j6"), ("Isaure", text))
    assert [line.message for line in reading.rejected] == ["Territoire inconnu : « 300 »."]
    assert len(reading.orders) == 2
