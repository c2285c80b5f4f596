"""The orders that the players' guide holds up as examples are read with no doubt."""

import re

import pytest

from nlgm.games.registry import GAMES
from tests.support import ROOT, load, read

GUIDE = (ROOT / "docs" / "guides" / "joueur.md").read_text("utf-8")
SECTIONS = {
    "rr": ("La Guerre des Royaumes Renaissants", "rr-1452", "Aldric"),
    "diplomacy": ("Diplomacy", "diplomacy-1901", "Camille"),
    "monarque": ("Monarque", "monarque-j6", "Isaure"),
    "tournoi": ("Le tournoi par équipes", "tournoi-objectifs", "Max"),
    "anneau": ("La Guerre de l'Anneau", "anneau-actions", "Éowyn77"),
    "cent-ans": ("La guerre de Cent Ans", "cent-ans-france", "Aliénor"),
}


@pytest.mark.parametrize("game", GAMES)
def test_each_game_s_examples_are_orders(game):
    title, position, author = SECTIONS[game]
    lines = re.findall(r"(?m)^> (.+)", GUIDE.partition(f"### {title}\n")[2].partition("\n#")[0])
    reading = read(*load(position), (author, "\n".join(lines)))
    assert len(reading.orders) >= len(lines) > 0
    assert [*reading.questions, *reading.rejected, *reading.ignored] == []
