"""The halle and the player's pages, as the server draws them."""

from datetime import timedelta

import pytest
from selectolax.lexbor import LexborHTMLParser

from nlgm.games.registry import GAMES
from nlgm.referee.stored import decisions, management, orders, undoing
from nlgm.referee.stored.amending import Answer
from nlgm.referee.stored.creation import create_demo
from nlgm.referee.stored.halle import halle
from tests.stored import START, Table
from tests.web.roles import visit

MARKUP = "<script>alert(1)</script>[b]\"x'&"


def shown(web, table, page="", player=None, body=None):
    answer = visit(web, table, table.keys.players.get(player), page, body)
    assert answer.status_code in (200, 307), answer.text
    return LexborHTMLParser(answer.text)


def words(page, selector="main"):
    return " ".join(page.css_first(selector).text().split())


@pytest.mark.parametrize("game", GAMES)
def test_every_page_of_every_game_is_drawn(web, home, game):
    table = Table(create_demo(game, 1))
    expected = next(one for one in halle(table.mj).expected if one.author in table.keys.players)
    for page in ("", "/tours/1", "/joueur", "/joueur/tours", "/joueur/tours/1"):
        assert shown(web, table, page, expected.author).css_first("h1")
    read = shown(web, table, "/joueur/lecture", expected.author, {"text": expected.examples[0], "turn": 2})
    assert read.css_first("#mirror").text() == expected.examples[0] and read.css("#mirror mark")


def test_names_and_posts_stay_text(web, time):
    table = Table(position={"game": "raid", "mj": f"MJ {MARKUP}", "players": {MARKUP: 0, "Bea": 0}})
    text = f"\n</textarea>{MARKUP} Je pille Bea"
    for turn in (1, 2):
        orders.submit(table[MARKUP], text)
        if turn == 1:
            table.resolve()
    for page in ("", "/tours/1", "/joueur", "/joueur/tours/1"):
        drawn = shown(web, table, page, MARKUP)
        assert not drawn.css("script:not([src])") and MARKUP in words(drawn)
    assert shown(web, table, "/joueur", MARKUP).css_first(".sheet textarea").text() == text
    assert not shown(web, table, "/joueur/lecture", MARKUP, {"text": text + "\0", "turn": 2}).css("script")


def test_the_halle_shows_the_sign_ups_before_the_game(web, time):
    table = Table(game="raid", signups=True)
    table.post(("1", "Ana", "Je m'inscris"))
    assert "Ana" in words(shown(web, table))
    assert visit(web, table, None, "/tours/1").status_code == 404


def test_an_undone_turn_s_address_leads_to_its_erratum_and_keeps_it(web, table):
    table.resolve()
    undoing.undo(table.mj, 1, reopen=False, reason="Ordre mal lu")
    assert "Motif : Ordre mal lu" in words(shown(web, table, "/tours/1"), "main .warning")
    assert "Erratum" in words(shown(web, table, "/joueur", "Ana"))
    table.resolve()
    assert "Motif : Ordre mal lu" in words(shown(web, table, "/tours/1"), "main .warning")
    assert not shown(web, table).css("main .warning")


def test_hidden_rolls_and_the_end_of_the_game_show_together(web, table):
    table.resolve()
    assert "Rente" not in words(shown(web, table, "/tours/1"))
    table.post(("1", "Bea", "J'abandonne"), ("2", "Cid", "J'abandonne"))
    table.resolve(confirming=True)
    assert "Rente Ana" in words(shown(web, table, "/tours/1"), "#des")
    assert "Classement final" in words(shown(web, table))
    assert not shown(web, table, "/joueur", "Ana").css("#editor")


def test_a_late_change_is_announced_and_leaves_the_first_orders_standing(web, table, time):
    management.move_deadline(table.mj, START + timedelta(hours=1))
    orders.submit(table["Ana"], "J'épargne 3")
    time.wait(hours=2)
    read = shown(web, table, "/joueur/lecture", "Ana", {"text": "J'épargne 4", "turn": 1})
    assert "après la date limite" in words(read, "#reading .warning")
    orders.submit(table["Ana"], "J'épargne 4")
    page = shown(web, table, "/joueur", "Ana")
    assert "après la date limite" in words(page, "#receipt .warning")
    assert words(page, "#receipt .line.order .canonical") == "J'épargne 3"


def test_the_record_holds_the_words_times_edits_reading_ruling_and_report(web, table, time):
    orders.submit(table["Ana"], "J'épargne 3")
    time.wait(minutes=5, seconds=7)
    receipt = orders.submit(table["Ana"], "J'épargne 4. Je pille Zed")
    decisions.settle(table.mj, table.line("question"), Answer(choice=0, reason="Zed est son surnom"))
    table.resolve()
    page = shown(web, table, "/joueur/tours/1", "Ana")
    assert [node.text() for node in page.css(".words")] == ["J'épargne 3", "J'épargne 4. Je pille Zed"]
    for told in ("13 h 05 min 07 s", receipt.number[:8], "Je pille Bea", "Motif : Zed est son surnom", "Or : "):
        assert told in words(page)


def test_the_clean_wording_leaves_out_what_other_posts_already_gave(web, table):
    table.post(("1", "Ana", "J'épargne 2"))
    read = shown(web, table, "/joueur/lecture", "Ana", {"text": "bon, je pille Bea et j'épargne 3", "turn": 1})
    assert read.css_first("#wording textarea").text() == "Je pille Bea\nJ'épargne 3"
    assert "autre de vos messages" in words(read, "#reading .line")


def test_a_map_that_has_not_changed_is_not_sent_again(web, table):
    drawn = shown(web, table, "/joueur", "Ana").css_first("[data-drawn]").attributes["data-drawn"]
    for text, sent in (("Bonjour", False), ("Je pille Bea", True)):
        read = shown(web, table, "/joueur/lecture", "Ana", {"text": text, "turn": 1, "drawn": drawn})
        assert bool(read.css("svg")) == sent
