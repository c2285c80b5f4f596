"""The sentences that the guides hold up as examples are read with no doubt, and the buttons that they name exist."""

import re

import pytest

from nlgm.games.registry import GAMES
from tests.docs.examples import is_understood
from tests.docs.manual import source
from tests.support import ROOT, load, read

MJ, PLAYER = "docs/guides/mj.md", "docs/guides/joueur.md"
SECTIONS = {
    "rr": ("La Guerre des Royaumes Renaissants", "rr-1452", "Aldric"),
    "diplomacy": ("Diplomacy", "diplomacy-1901", "Camille"),
    "monarque": ("Monarque", "monarque-j6", "Isaure"),
    "tournoi": ("Le tournoi par équipes", "tournoi-objectifs", "Max"),
    "anneau": ("La Guerre de l'Anneau", "anneau-actions", "Éowyn77"),
    "cent-ans": ("La guerre de Cent Ans", "cent-ans-france", "Aliénor"),
}
MERELY_STRESSED = {
    "Enregistrez-les",
    "Des messages privés",
    "Vos propres notes",
    "Ce qui n'est pas en vert n'est pas joué.",
}


@pytest.mark.parametrize("game", GAMES)
def test_each_game_s_examples_are_orders(game):
    title, position, author = SECTIONS[game]
    lines = re.findall(r"(?m)^> (.+)", section(PLAYER, title))
    reading = read(*load(position), (author, "\n".join(lines)))
    assert len(reading.orders) >= len(lines) > 0
    assert [*reading.questions, *reading.rejected, *reading.ignored] == []


@pytest.mark.parametrize("game", GAMES)
def test_each_game_s_quoted_sentences_are_understood(game):
    assert [words for words in quotations(section(PLAYER, SECTIONS[game][0])) if not is_understood(game, words)] == []


def test_the_mj_s_sample_rulings_are_understood():
    monarque, anneau = quotations(source(f"{MJ}#Vos propres décisions"))
    assert is_understood("monarque", monarque, {"adjust"})
    assert is_understood("anneau", anneau, {"adjust"})


@pytest.mark.parametrize("guide", [MJ, PLAYER])
def test_the_words_in_bold_are_on_the_pages(guide):
    files = [path for path in (ROOT / "nlgm" / "web").rglob("*") if path.suffix in (".html", ".js", ".py")]
    shown = " ".join(path.read_text("utf-8") for path in files).replace("’", "'").replace("\\'", "'").lower()
    labels = {" ".join(words.split()) for words in re.findall(r"(?s)\*\*(.+?)\*\*", source(guide))}
    assert len(labels) > len(MERELY_STRESSED)
    assert {label for label in labels - MERELY_STRESSED if label.lower() not in shown} == set()


def section(guide, title):
    return source(guide).partition(f"### {title}\n")[2].partition("\n#")[0]


def quotations(text):
    return re.findall(r"« (.+?) »", " ".join(text.split()))
