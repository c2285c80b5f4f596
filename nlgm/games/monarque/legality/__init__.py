"""What refuses an order, in French.

`obstacle` is what makes it impossible, and holds at resolution too. `prohibition` is what only the rules forbid, and
the MJ may overrule it.
"""

from nlgm.games.monarque.legality.names import unknown_name
from nlgm.games.monarque.legality.obstacles import obstacle
from nlgm.games.monarque.legality.prohibitions import prohibition

__all__ = ["obstacle", "prohibition", "unknown_name"]
