"""Damaged posts, answers, positions and maps, in every game: a result or a French refusal, never a crash."""

import json
from functools import cache

import pytest

import nlgm
from nlgm.boards.loading import bundled_maps
from nlgm.files import read_data
from nlgm.games.base import MJ, PUBLIC, Audience
from nlgm.games.registry import GAMES, game_named
from nlgm.referee.intake import load_position
from nlgm.report.picture import as_svg
from tests.fuzz.mutations import Trials, altered, chances, garbled, slipped
from tests.support import ROOT, position_data

every_game = pytest.mark.parametrize("key", GAMES)
position_named = cache(position_data)


@cache
def cases(key):
    files = sorted((ROOT / "corpus").glob(f"{key}*.jsonl"))
    return [json.loads(line) for file in files for line in file.read_text("utf-8").split("\n") if line]


def situation(chance, key):
    """A position, and some of the corpus's posts for it."""
    name = chance.choice(cases(key))["position"]
    chosen = chance.choices([case for case in cases(key) if case["position"] == name], k=3)
    return position_named(name), [{"id": n, "author": c["author"], "text": c["text"]} for n, c in enumerate(chosen)]


def play(position, posts, answers=()):
    """Spans stay within their posts, and the next position can be sent back."""
    played = nlgm.adjudicate(position, posts, answers=answers, seed=1, force=True)
    lengths = {post["id"]: len(post["text"]) for post in played["posts"]}
    for line in (line for kind in ("orders", "questions", "rejected", "ignored") for line in played[kind]):
        assert 0 <= line["span"][0] <= line["span"][1] <= lengths.get(line["post"], 0), line
    try:
        load_position(played["position"])
    except nlgm.InputError as error:
        raise AssertionError(error.message) from None
    return played


def show(data):
    game, position = load_position(data)
    game.standings(position)
    for audience in (PUBLIC, MJ, *map(Audience, position.players)):
        game.view(position, audience)
        game.status(position, audience)
    return game.scene(position, MJ)


@every_game
def test_posts(key):
    trials = Trials()
    for chance in chances(key, 10):
        position, posts = situation(chance, key)
        others = [case["text"] for case in chance.choices(cases(key), k=3)]
        posts = [post | {"text": garbled(chance, post["text"], others)} for post in posts]
        posts[0]["text"] = chance.choice(" \n,").join([posts[0]["text"], *others[: chance.randrange(4)]])
        with trials.of({"posts": posts, "position": position}):
            play(position, posts)
    trials.check()


@every_game
def test_slips(key):
    trials = Trials()
    for chance in chances(key, 10):
        position, posts = situation(chance, key)
        posts = [post | {"text": slipped(chance, post["text"])} for post in posts]
        with trials.of({"posts": posts, "position": position}):
            play(position, posts)
    trials.check()


@every_game
def test_words_cut_into_lines(key):
    """An order may run across lines, so its words need not lie in one sentence."""
    trials = Trials()
    for chance in chances(key, 4):
        position, posts = situation(chance, key)
        for post in posts:
            post["text"] = "".join(word + chance.choice(" \n") for word in post["text"].split())
        with trials.of({"posts": posts, "position": position}):
            play(position, posts)
    trials.check()


@every_game
def test_answers(key):
    trials, labelled = Trials(), [case for case in cases(key) if case["orders"]]
    for chance in chances(key, 15):
        case = chance.choice(labelled)
        position = position_named(case["position"] if chance.random() < 0.6 else chance.choice(labelled)["position"])
        author = chance.choice([case["author"], case["author"], None, *list(position["players"])[:1]])
        orders = [*case["orders"], *chance.choice(labelled)["orders"][:1]]
        orders = altered(chance, orders) if chance.random() < 0.7 else orders
        answers = [{"author": author, "orders": orders, "overrule": chance.random() < 0.7}]
        with trials.of({"answers": answers, "position": position}):
            play(position, [], answers)
    trials.check()


@every_game
def test_positions(key):
    trials = Trials()
    for chance in chances(key, 40):
        position, posts = situation(chance, key)
        position = altered(chance, position)
        with trials.of({"posts": posts, "position": position}):
            show(position)
            show(play(position, posts)["position"])
    trials.check()


@pytest.mark.parametrize("key", [key for key in GAMES if game_named(key).maps])
def test_maps(key):
    trials = Trials()
    for chance in chances(key, 4):
        position, posts = situation(chance, key)
        board = position["map"]
        board = read_data(bundled_maps()[board.removesuffix(".json")]) if isinstance(board, str) else board
        position = position | {"map": altered(chance, board)}
        with trials.of({"posts": posts, "position": position}):
            play(position, posts)
            assert as_svg(show(position)).startswith("<svg")
    trials.check()
