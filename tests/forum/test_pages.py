import json
import random
from contextlib import suppress

import pytest

from nlgm.errors import InputError
from nlgm.forum.entries import without
from nlgm.forum.thread import read_posts
from nlgm.forum.turns import compare
from tests.servers import program
from tests.support import outside

PAGES = {
    "de_forumactif_forumieren": 3,
    "en_discourse_blizzard": 4,
    "en_invision_neowin": 11,
    "en_phpbb3_openoffice": 7,
    "en_smf_simplemachines": 4,
    "fr_vbulletin_futura_moderateurs": 30,
    "fr_xenforo2_wordreference": 30,
    "phpbb3_fr_p1": 10,
    "phpbb3_fr_p2": 2,
    "phpbb3_fr_print": 10,
}
BODY = "<blockquote>cité</blockquote><s>barré</s> ordre"
WHEN = "Lun 3 Mar 2008 - 14:02"
ENGINES = [
    f'<table><tr><td><span class="name"><a name="7"></a><b>Aldric</b></span></td><td><table><tr><td>'
    f'<span class="postdetails">Posté le: {WHEN}</span></td></tr><tr><td><span class="postbody"></span><table><tr>'
    '<td class="quote">cité</td></tr></table><span class="postbody"><s>barré</s> ordre<br>_________________<br>devise'
    "</span></td></tr></table></td></tr></table>",
    f'<div class="post post--7"><div class="postprofile-name">Aldric</div><div class="topic-date">{WHEN}</div>'
    f'<div class="postbody"><div class="content"><div>{BODY}</div></div><div class="signature_div">x</div></div></div>',
    f'<div class="blockpost" id="p7"><h2>#1 {WHEN}</h2><div class="postleft"><dl><dt>Aldric</dt></dl></div>'
    f'<div class="postmsg">{BODY}<p class="postedit">x</p></div></div>',
    f'<ol><li id="post-7" class="message" data-author="Aldric"><blockquote class="messageText">{BODY}</blockquote>'
    f'<span class="DateTime">{WHEN}</span></li></ol>',
    f'<table id="post7"><tr><td class="thead">{WHEN}</td></tr><tr><td><a class="bigusername">Aldric</a>'
    f'<div id="post_message_7">{BODY}</div></td></tr></table>',
]


def saved(name):
    return outside(f"forums/pages/{name}.html").read_text("utf-8", errors="replace")


@pytest.fixture(scope="module")
def tab():
    from playwright.sync_api import sync_playwright

    path = program("chromium")
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=path).new_page()
        page.route("**/*", lambda route: route.abort())
        yield page


@pytest.mark.parametrize("name", PAGES)
def test_a_saved_page_gives_its_posts(name):
    posts = read_posts(saved(name))
    assert len(posts) == PAGES[name]
    assert all(post.author and post.date and post.text for post in posts)


@pytest.mark.parametrize("name", [name for name in PAGES if "fr_" in name])
def test_the_text_that_chromium_copies_gives_the_same_posts(tab, name):
    tab.set_content(saved(name), wait_until="domcontentloaded")
    tab.keyboard.press("Control+A")
    tab.keyboard.press("Control+C")
    tab.set_content("<textarea></textarea>")
    tab.press("textarea", "Control+V")
    pasted, exact = read_posts(tab.input_value("textarea")), read_posts(saved(name))
    assert [post.author for post in pasted] == [post.author for post in exact]
    assert len(compare(pasted, exact).same) == len(exact)


@pytest.mark.parametrize("html", ENGINES)
def test_other_engines(html):
    (post,) = read_posts(html)
    assert (post.id, post.author, post.date) == ("7", "Aldric", "2008-03-03T14:02:00+01:00")
    assert "cité" in post.text
    assert without(post.text, "quote").split() == ["barré", "ordre"]
    assert without(post.text, "quote", "s").strip() == "ordre"


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ('<html><head></head><input type="password"></html>', "login_page"),
        ("<!DOCTYPE html><p>Bienvenue</p>", "unknown_theme"),
        (" \n", "no_posts"),
        ("<div>" * 100_000, "too_deep"),
    ],
    ids=["login", "theme", "empty", "deep"],
)
def test_what_is_no_thread_is_named(text, code):
    with pytest.raises(InputError) as error:
        read_posts(text)
    assert error.value.code == code


def test_a_host_adds_a_theme(tmp_path, monkeypatch):
    monkeypatch.setenv("NLGM_HOME", str(tmp_path))
    (tmp_path / "forums").mkdir()
    (tmp_path / "forums" / "own.toml").write_text('[engines.own]\npost = ".m"\nauthor = ["i"]\nbody = ["u"]')
    assert read_posts('<div class="m"><i>Zoé</i><u>ordre</u></div>')[0].author == "Zoé"


def test_a_discord_export_uses_the_name_that_the_game_knows():
    author = {"name": "aldric", "nickname": "Le Vicomte"}
    export = {"messages": [{"id": "9", "timestamp": "2024-02-12T19:00:00.1+00:00", "content": "x", "author": author}]}
    (post,) = read_posts(json.dumps(export), ["Aldric"])
    assert (post.id, post.author, post.date) == ("9", "aldric", "2024-02-12T20:00:00+01:00")


def test_shuffled_markup_gives_posts_or_an_input_error():
    chance, tags = random.Random(2), ["<" + piece for html in ENGINES for piece in html.split("<")]
    for _ in range(200):
        with suppress(InputError):
            assert read_posts("<html><!-- c -->" + "".join(tag for tag in tags if chance.random() < 0.7))
