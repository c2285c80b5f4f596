"""What replaces what, within a post and across posts."""

import pytest

from nlgm.posts import Post
from nlgm.referee.reading import Guidance, read_thread
from tests.support import load, read, thread


@pytest.fixture(scope="module")
def board():
    return load("rr-1452")


def sentences(verdicts):
    return [verdict.canonical for verdict in verdicts]


def test_a_later_post_supersedes_an_order(board):
    reading = read(*board, ("Aldric", "Guéret va à Poitiers"), ("Aldric", "Guéret reste sur place"))
    assert sentences(reading.orders) == ["GA Guéret reste sur place"]
    assert sentences(reading.superseded) == ["GA Guéret va à Poitiers"]


def test_two_orders_for_one_unit_in_one_post_are_a_question_and_neither_stands(board):
    reading = read(*board, ("Aldric", "Guéret va à Poitiers\nGuéret reste sur place"))
    (question,) = reading.questions
    assert not reading.orders
    assert sentences(question.choices) == ["GA Guéret va à Poitiers", "GA Guéret reste sur place"]


@pytest.mark.parametrize("correction", ["Finalement Guéret va à Lyon", "Finalement Guéret va à Poitiers ou Limoges"])
@pytest.mark.parametrize("apart", [True, False])
def test_an_illegal_or_unclear_correction_still_withdraws_the_order(board, correction, apart):
    texts = ["Guéret va à Châteauroux.", correction]
    reading = read(*board, *(("Aldric", text) for text in (texts if apart else ["\n".join(texts)])))
    assert not reading.orders
    assert len(reading.questions) + len(reading.rejected) == 1


def test_a_clear_later_post_settles_a_question(board):
    reading = read(*board, ("Aldric", "Guéret va à Poitiers ou Limoges"), ("Aldric", "Guéret va à Poitiers"))
    assert sentences(reading.orders) == ["GA Guéret va à Poitiers"]
    assert not reading.questions
    assert [line.code for line in reading.ignored] == ["replaced"]


def test_a_public_post_never_silently_replaces_a_private_order(board):
    posts = [Post("1", "Aldric", "Guéret va à Poitiers", channel="private"), Post("2", "Aldric", "Guéret reste")]
    reading = read_thread(*board, posts)
    assert sentences(reading.orders) == ["GA Guéret va à Poitiers"]
    assert [question.code for question in reading.questions] == ["public_over_private"]


def test_an_unknown_name_can_be_kept_as_an_alias(board):
    posts = thread(("Aldric", "GA Aurillac va à Brive"))
    (question,) = read_thread(*board, posts).questions
    assert (question.word, "Tulle" in [choice.name for choice in question.choices]) == ("Brive", True)
    reading = read_thread(*board, posts, Guidance(aliases={"Brive": "Tulle"}))
    assert sentences(reading.orders) == ["GA Aurillac va à Tulle"]
