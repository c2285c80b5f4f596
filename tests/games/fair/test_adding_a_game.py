"""A game made as docs/architecture.md says goes through every door, with no change outside its folder."""

import pytest

import nlgm
from nlgm.cli import main
from nlgm.files import read_data, read_text
from nlgm.games.registry import GAMES, game_named
from nlgm.referee import demos
from tests.stored import Table, home, time  # noqa: F401
from tests.support import ROOT
from tests.web.roles import client, visit

FOLDER = ROOT / "tests" / "games" / "fair"
POSITION = read_data(FOLDER / "position.json")


@pytest.fixture(autouse=True)
def registered(monkeypatch):
    monkeypatch.setitem(GAMES, "fair", "tests.games.fair.game")
    monkeypatch.setattr(demos, "DEMOS", FOLDER.parent)
    yield
    game_named.cache_clear()


@pytest.mark.parametrize(
    ("text", "orders", "codes"),
    [
        ("J'achète du vin.", [], ["not_understood"]),
        ("jachète deux étoffes à Provin", ["J'achète 2 draps à Provins."], []),
        ("J'achète un tonneau à Troyes.", ["J'achète 1 tonneau à Troyes."], []),
        ("J'achète 3 draps à Troyes. Non, j'annule.", [], []),
        ("Hier, j'ai acheté 3 draps à Troyes.", [], []),
        ("Si Bea vient, j'achète 3 draps à Troyes.", [], ["condition"]),
        ("J'achète 2,5 draps à Troyes.", [], ["not_whole"]),
        ("J'achète 6 draps à Troyes.", [], ["too_poor"]),
    ],
)
def test_its_posts_are_read(text, orders, codes):
    reading = nlgm.parse(POSITION, [nlgm.Post("1", "Ana", text)])
    assert [given["canonical"] for given in reading["orders"]] == orders
    assert [line["code"] for line in (*reading["questions"], *reading["rejected"])] == codes


def test_a_thread_is_adjudicated():
    played = nlgm.adjudicate(POSITION, read_text(FOLDER / "01.txt"))
    assert played["position"]["players"] == {"Ana": 4, "Bea": 8}
    assert "Bea achète 1 drap à Provins." in played["summary"]["bbcode"]


def test_the_command_line_plays_its_demo(capsys, tmp_path):
    assert main(["demo", "fair", "--out", str(tmp_path)]) == 0
    assert "Ana achète 3 tonneaux à Troyes." in capsys.readouterr().out


@pytest.mark.usefixtures("time")
def test_a_stored_game_is_played_and_shown():
    table, web = Table(game="fair", players=["Ana", "Bea"], options={"price": 3}), client()
    table.post(("1", "Ana", "J'achète 2 draps à Troyes."))
    table.resolve()
    assert "Prix d" in web.get("/creer/fair").raise_for_status().text
    assert "Ana achète 2 draps à Troyes." in visit(web, table, None, "/tours/1").text
    assert "Jour 2" in visit(web, table, table.keys.mj, "/mj").text
    assert "2 tonneaux à Troyes" in visit(web, table, table.keys.players["Bea"], "/joueur").text
