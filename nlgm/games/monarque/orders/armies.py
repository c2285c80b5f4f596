"""Orders that move troops: marches and mercenary companies."""

from typing import Literal

from pydantic import Field

from nlgm.games.monarque.scenario import Amount, Name
from nlgm.models import Order


class March(Order):
    """One step. `troops` is 0 for a chevalier alone; `escort` holds any chevaliers besides `knight`."""

    origin: Name = Field(alias="from", title="Départ")
    to: Name = Field(title="Arrivée")
    troops: Amount = Field(title="Troupes")
    knight: Name | None = Field(None, title="Chevalier")
    escort: tuple[Name, ...] = Field((), title="Autres chevaliers", max_length=20)

    @property
    def riders(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(filter(None, (self.knight, *self.escort))))


class Move(March):
    """A chevalier's two steps (M46) are two moves that both name him. `betray` attacks an ally (M30)."""

    type: Literal["move"] = "move"
    forced: bool = Field(False, title="Marche forcée")
    betray: bool = Field(False, title="Attaque un allié")


class Reinforce(March):
    """Troops for a battle next door. Given with the day's orders, they march only if that battle is declared."""

    type: Literal["reinforce"] = "reinforce"


class Hire(Order):
    """Without `gold`, the offer is the company's price."""

    type: Literal["hire"] = "hire"
    company: Name = Field(title="Compagnie")
    gold: Amount = Field(0, title="Offre")


class Command(Order):
    """One step of a company, by its employer or, when it has none, by the MJ."""

    type: Literal["command"] = "command"
    company: Name = Field(title="Compagnie")
    to: Name = Field(title="Arrivée")
    attack: bool = Field(False, title="Attaque")
