"""The manual's data samples load, and the README's example reads as its table says."""

import json
import re
import tomllib

import pytest

import nlgm
from nlgm.forum.thread import read_posts
from nlgm.games.base import Setup
from nlgm.games.registry import game_named
from tests.docs.manual import PAGES, pages_with, samples, source, tokens
from tests.support import load, position_data

VOCABULARY_TABLES = {"verbs", "words", "spellings"}


def test_every_sample_is_in_a_language_that_a_test_runs():
    """The server tests run the block for nginx. A block with no language is a thread or a diagram."""
    languages = {token.info for page in PAGES for token in tokens(page) if token.type == "fence"}
    assert languages <= {"sh", "python", "json", "toml", "nginx", ""}


def test_the_readmes_example_reads_as_its_table_says():
    reading = nlgm.parse(position_data("rr-1452"), samples("README.md", "")[0])
    texts = {post["id"]: post["text"] for post in reading["posts"]}

    def words(verdict):
        return texts[verdict["post"]][slice(*verdict["span"])]

    rows = [("Order", words(order), order["canonical"]) for order in reading["orders"]]
    for question in reading["questions"]:
        rows.append(("Question", words(question), ", or ".join(one["canonical"] for one in question["choices"]) + "?"))
    assert rows == re.findall(r"(?m)^\| (Order|Question) \| (.+) \| (.+) \|$", source("README.md"))
    assert reading["rejected"] == []


@pytest.mark.parametrize("page", pages_with("json", "toml"))
def test_each_data_sample_is_orders_a_position_a_map_a_theme_or_a_vocabulary(page):
    game = game_named(found[1] if (found := re.fullmatch(r"docs/games/(.+)\.md", page)) else "rr")
    for data in [*map(json.loads, samples(page, "json")), *map(tomllib.loads, samples(page, "toml"))]:
        if isinstance(data, list):
            assert [game.load_order(order).type for order in data] == [order["type"] for order in data]
        elif "game" in data:
            assert load(data)[0] is game
            assert nlgm.adjudicate(data, [], force=True)["summary"]["text"]
        elif "territories" in data:
            players = {f"Joueur {rank}": seat for rank, seat in enumerate(game.seats(data))}
            assert set(game.opening(Setup(players, map=data)).players) == set(players)
        else:
            assert "engines" in data or set(data) == VOCABULARY_TABLES


def test_the_sample_theme_reads_its_forum_as_a_page_and_as_a_paste(tmp_path, monkeypatch):
    monkeypatch.setenv("NLGM_HOME", str(tmp_path))
    (tmp_path / "forums").mkdir()
    (tmp_path / "forums" / "taverne.toml").write_text(samples("docs/hosting.md", "toml")[0], "utf-8")
    page = """<html><div class="missive" data-n="7"><b class="plume">Aldric</b><i class="jour">3 mars 2008</i>
    <div class="corps">GA Tulle tient<p class="devise">Toujours plus loin</p></div></div></html>"""
    paste = "Missive de Aldric, scellée 3 mars 2008 14:02\nGA Tulle tient\nFin de la missive\nToujours plus loin"
    for thread in (page, paste):
        assert [(post.author, post.text) for post in read_posts(thread)] == [("Aldric", "GA Tulle tient")]
