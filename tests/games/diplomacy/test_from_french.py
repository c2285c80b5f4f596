"""The whole road, from French text to a resolved step."""

import json
import random

import pytest

from nlgm.files import DEMOS
from nlgm.forum.thread import read_posts
from nlgm.games.dice import Dice
from nlgm.games.diplomacy.orders import Draw, Resign
from nlgm.referee.adjudication import resolve_step
from nlgm.referee.reading import read_thread
from tests.games.diplomacy.tabletop import CLASSIC, RR, held, random_board, random_orders, reasons, table
from tests.support import load, play, read

ASSAULT = "GA Guéret va à Poitiers\nGA Limoges soutient GA Guéret qui va à Poitiers"
DEFENCE = (
    "GA Poitiers reste sur place et soutient GA Châteauroux\nGA Châteauroux reste sur place et soutient GA Poitiers."
)
STEPS = [f"rr-1452{step}" for step in ("", "-replis", "-automne")] + [
    f"diplomacy-1903{step}" for step in ("", "-replis", "-hiver")
]


def test_worked_case_1_two_against_one_takes_poitiers():
    position = table({"Limousin": "Guéret, Limoges", "Berry": "Poitiers"})
    after = play(RR, position, ("Limousin", ASSAULT), ("Berry", "GA Poitiers reste sur place")).outcome.after
    assert (held(after), after.dislodged) == ({"Limousin": "Limoges, Poitiers"}, {"Berry": {"Poitiers": "Guéret"}})


def test_worked_case_2_two_against_two_moves_nothing():
    position = table({"Limousin": "Guéret, Limoges", "Berry": "Poitiers, Châteauroux"})
    assert play(RR, position, ("Limousin", ASSAULT), ("Berry", DEFENCE)).outcome.after.units == position.units


def test_worked_case_3_a_cut_support_loses_poitiers():
    position = table({"Limousin": "Guéret, Limoges, Montluçon", "Berry": "Poitiers, Châteauroux"})
    outcome = play(RR, position, ("Limousin", f"{ASSAULT}\nGA Montluçon va à Châteauroux"), ("Berry", DEFENCE)).outcome
    assert held(outcome.after) == {"Limousin": "Limoges, Montluçon, Poitiers", "Berry": "Châteauroux"}
    assert (reasons(outcome)["Châteauroux"], reasons(outcome)["Montluçon"]) == ("cut", "resisted")


def test_builds_sent_in_two_messages_add_up():
    game, position = load("rr-1452-automne")
    after = play(game, position, ("Mahaut", "Nouveau GA à Autun"), ("Mahaut", "Nouveau GA à Mâcon")).outcome.after
    assert {"Autun", "Mâcon"} <= set(after.units["Bourgogne"])


def test_a_note_is_the_same_whatever_the_rivals_order():
    game, position = load("rr-1452")
    post = ("Aldric", "GA Limoges soutient GA Niort qui va à Poitiers")
    alone = read(game, position, post).orders[0]
    assert read(game, position, post, ("Gwenn29", "GA Niort va à Saintes")).orders[0] == alone


def assert_reads_back(game, position, author, order):
    sentence = game.canonical(position, order)
    reading = read(game, position, (author, sentence))
    assert ([given.order for given in reading.orders], reading.questions) == ([order], []), sentence


@pytest.mark.parametrize("game", [RR, CLASSIC], ids=["rr", "diplomacy"])
def test_every_canonical_sentence_of_a_random_board_reads_back(game):
    for seed in range(8):
        rng = random.Random(seed)
        position = random_board(game, rng)
        for given in random_orders(position, rng):
            assert_reads_back(game, position, given.author, given.order)


@pytest.mark.parametrize("name", STEPS)
def test_every_canonical_sentence_of_each_kind_of_step_reads_back(name):
    game, position = load(name)
    for given in random_orders(position, random.Random(name)):
        assert_reads_back(game, position, given.author, given.order)
    for order in (Resign(), Draw()):
        assert_reads_back(game, position, next(iter(position.players)), order)


@pytest.mark.parametrize("name", STEPS)
def test_the_examples_given_to_players_are_orders(name):
    game, position = load(name)
    for awaited in game.step(position).awaited:
        assert [
            given.canonical for given in read(game, position, (awaited.author, "\n".join(awaited.examples))).orders
        ] == list(awaited.examples)


def test_the_order_of_the_posts_between_players_is_irrelevant():
    rng = random.Random(1)
    game, position = load("rr-1452")
    orders = random_orders(position, rng)
    posts = [
        (name, "\n".join(game.canonical(position, o.order) for o in orders if o.author == name))
        for name in position.players
    ]
    first, second = (play(game, position, *each, force=True).outcome for each in (posts, posts[::-1]))
    assert first == second


@pytest.mark.parametrize(("key", "last"), [("rr", "Printemps 1453"), ("diplomacy", "Printemps 1904")])
def test_the_demo_plays_a_year_with_one_doubt_and_one_refusal(key, last):
    game, position = load(json.loads((DEMOS / key / "position.json").read_text("utf-8")))
    readings = []
    for path in sorted((DEMOS / key).glob("*.txt")):
        readings.append(
            read_thread(game, position, read_posts(path.read_text("utf-8"), [*position.players, position.mj]))
        )
        position = resolve_step(game, position, readings[-1], Dice("demo"), force=True).outcome.after
    assert game.step(position).title == last
    assert [(len(reading.questions), len(reading.rejected)) for reading in readings] == [(1, 1), (0, 0), (0, 0), (0, 0)]
