"""Trying a sentence of the manual, which does not say at what moment of a game it is written."""

from functools import cache

from nlgm.games.registry import game_named
from tests.games.monarque import campaign
from tests.support import ROOT, load, read


@cache
def _moments(key):
    """Each position of the corpus with each author who may speak there. Monarque's page names a cast of its own."""
    paths = sorted((ROOT / "corpus" / "positions").glob(f"{key}-*.position.json"))
    positions = [campaign.opening()] if key == "monarque" else [load(path.name.partition(".")[0])[1] for path in paths]
    return [
        (position, author)
        for position in positions
        for author in dict.fromkeys([*(one.author for one in game_named(key).step(position).awaited), position.mj_name])
    ]


def is_understood(key, sentence, types=None):
    """Whether someone can write it with no question raised, as orders of these types. The rules may refuse them."""
    for position, author in _moments(key):
        reading = read(game_named(key), position, (author, sentence))
        lines = [*reading.orders, *(rejection.understood for rejection in reading.rejected)]
        if lines and not reading.questions and all(line and (not types or line.order.type in types) for line in lines):
            return True
    return False
