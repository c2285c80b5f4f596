"""The desk's pages without a browser: every game, at every stage, can be drawn on them."""

import re
from html import unescape

import pytest
from fastapi.testclient import TestClient

from nlgm.files import DEMOS
from nlgm.games.registry import GAMES
from nlgm.referee.stored.creation import create_demo
from nlgm.web.app import create_app
from nlgm.web.pages.desk.edits import compared
from nlgm.web.pages.desk.routes import DESK, router
from tests.stored import Table

PAGES = [route.path.removeprefix(DESK) for route in router.routes]
APP = create_app()


def fetch(game, path, token, cookie="nlgm_mj"):
    browser = TestClient(APP, "http://127.0.0.1", client=("127.0.0.1", 1), cookies={cookie: token} if token else {})
    return browser.get((DESK + path).format(game_id=game.keys.id, number=1), headers={"Accept": "text/html"})


def test_neither_a_player_s_cookie_nor_another_game_s_mj_opens_the_desk(table):
    assert fetch(table, "", table.keys.players["Ana"], "nlgm_player").status_code == 401
    assert fetch(table, "", Table().keys.mj).status_code == 401


@pytest.mark.usefixtures("time")
@pytest.mark.parametrize("key", list(GAMES))
def test_every_page_is_drawn_for_every_game_with_distinct_ids_and_no_inline_style(key):
    game = Table(create_demo(key, 1))
    for path in PAGES:
        page = fetch(game, path, game.keys.mj)
        ids = re.findall(r' id="([^"]*)"', page.text)
        assert (page.status_code, len(ids)) == (200, len(set(ids))), path
        assert not re.search(r"<style| style=| on\w+=\"", page.text), path


@pytest.mark.usefixtures("time")
def test_the_desk_follows_a_tournament_to_its_final_standings():
    game = Table(create_demo("tournoi", len(list((DEMOS / "tournoi").glob("*.txt"))) - 1))
    assert "À qui de jouer" in fetch(game, "", game.keys.mj).text
    game.resolve()
    assert all(fetch(game, path, game.keys.mj).status_code == 200 for path in PAGES)
    assert "standings.csv" in fetch(game, "/apercu", game.keys.mj).text


@pytest.mark.usefixtures("time")
def test_while_sign_ups_are_open_no_page_breaks():
    game = Table(game="rr", signups=True)
    statuses = {path: fetch(game, path, game.keys.mj).status_code for path in PAGES}
    assert statuses == dict.fromkeys(PAGES, 200) | {"/messages": 409, "/tours/{number}": 404}


def test_the_notice_of_local_links_goes_once_the_game_has_a_public_address(table, monkeypatch):
    assert "que sur cet ordinateur" in fetch(table, "", table.keys.mj).text
    monkeypatch.setenv("NLGM_PUBLIC_URL", "https://jeux.example.org")
    players = unescape(fetch(table, "/joueurs", table.keys.mj).text)
    assert "que sur cet ordinateur" not in players
    assert f"https://jeux.example.org/parties/{table.keys.id}" in players


@pytest.mark.parametrize("words", [3, 5_000])
def test_comparing_two_versions_drops_no_character(words):
    old, new = "un  mot,\n" * words + "🐉 fin", "un mot,\n" * words + "début"
    assert ["".join(text for text, _ in pieces) for pieces in compared(old, new)] == [old, new]


@pytest.mark.usefixtures("time")
def test_a_player_who_has_asked_for_the_dice_is_not_asked_to_speak_again():
    game = Table(create_demo("cent-ans", 1))
    page = fetch(game, "", game.keys.mj).text
    assert "À qui de jouer</h2>" in page
    assert ">a répondu<" in page
