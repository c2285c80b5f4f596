"""What the manual points to exists: files, headings, commands, options, settings and routes."""

import re
from itertools import pairwise
from urllib.parse import unquote

import pytest

from nlgm.cli import main
from nlgm.games.registry import GAMES
from nlgm.web.app import create_app
from tests.docs.manual import PAGES, code_words, source, tokens
from tests.support import ROOT

FOLDERS = ("benchmarks/", "corpus/", "docs/", "gazetteer/", "nlgm/", "tests/", ".ci/")


def links(page):
    written = [token.attrs.get("href") or token.attrs.get("src") for token in tokens(page)]
    written += re.findall(r'<(?:img src|a href)="([^"]+)"', source(page))
    return [unquote(link) for link in written if link and not link.startswith("https://")]


def anchors(page):
    titles = [title.content for heading, title in pairwise(tokens(page)) if heading.type == "heading_open"]
    return {re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles}


def destination(page, link):
    path = link.partition("#")[0]
    return ((ROOT / page).parent / path).resolve() if path else ROOT / page


def is_broken(page, link):
    target, anchor = destination(page, link), link.partition("#")[2]
    return not target.exists() or bool(anchor and anchor not in anchors(target))


@pytest.mark.parametrize("page", PAGES)
def test_relative_links_lead_to_a_file_and_a_heading(page):
    assert [link for link in links(page) if is_broken(page, link)] == []


def test_a_missing_file_or_heading_is_a_broken_link():
    tried = ["maps.md#fields", "#limits", "map.md", "maps.md#field", "#limit"]
    assert [is_broken("docs/api.md", link) for link in tried] == [False, False, True, True, True]


def test_the_readme_leads_to_every_page_and_every_picture_is_shown():
    assert {ROOT / page for page in PAGES[1:]} <= {destination("README.md", link) for link in links("README.md")}
    assert set((ROOT / "docs").rglob("*.png")) <= {destination(page, link) for page in PAGES for link in links(page)}


@pytest.mark.parametrize("page", PAGES)
def test_the_files_named_are_in_the_repository(page):
    paths = [word.replace("GAME", "rr") for word in code_words(page) if word.startswith(FOLDERS) and " " not in word]
    assert [path for path in paths if not any(ROOT.glob(path.rstrip("/")))] == []


@pytest.mark.parametrize("page", PAGES)
def test_the_commands_named_exist_with_their_options(page, capsys):
    for written in code_words(page):
        if command := re.match(r"nlgm ((?:games )?[a-z]+)", written):
            assert main([*command[1].split(), "--help"]) == 0, written
            assert set(re.findall(r"--[a-z-]+", written)) <= set(re.findall(r"--[a-z-]+", capsys.readouterr().out))


def test_the_settings_named_are_read_by_the_code():
    def settings(texts):
        return {name for text in texts for name in re.findall(r"\bNLGM_[A-Z_]+", text)}

    product, tests = (settings(path.read_text("utf-8") for path in (ROOT / f).rglob("*.py")) for f in ("nlgm", "tests"))
    assert product <= settings(map(source, PAGES)) <= product | tests


def test_the_routes_of_stored_games_are_those_of_the_manual():
    def shape(path):
        return re.sub(r"\{\w+\}|(?<=map\.)(?:svg|png)", "{}", path.partition("?")[0])

    paths = [path for path in create_app().openapi()["paths"] if path.startswith("/api/v1/games/")]
    served = {shape(path.removeprefix("/api/v1/games").removeprefix("/{game_id}")) for path in paths}
    named = [re.fullmatch(r"(?:[A-Z]+ )?(/\S+)", word) for word in code_words("docs/api.md#Stored games")]
    assert {shape(found[1]) for found in named if found} - {"/api/v1/games", "/api/v1/games/{}"} == served - {""}


@pytest.mark.parametrize("game", GAMES)
def test_each_game_has_its_page_and_its_credit(game):
    assert f"docs/games/{game}.md" in PAGES
    assert game in code_words("docs/credits.md")
