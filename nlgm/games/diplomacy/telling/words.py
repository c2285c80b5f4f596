"""How each game names its places, powers and units, and an order as a sentence."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache, partial
from typing import NamedTuple

from nlgm import french
from nlgm.boards.model import MAX_TERRITORIES
from nlgm.french import capitalised
from nlgm.games.diplomacy.board import Province, Unit, WarBoard
from nlgm.games.diplomacy.orders import (
    AnyOrder,
    Build,
    Convoy,
    Disband,
    Hold,
    Move,
    Resign,
    Retreat,
    Support,
    UnitOrder,
)
from nlgm.games.diplomacy.position import WarPosition

COASTS = {"NC": "côte nord", "SC": "côte sud", "EC": "côte est", "WC": "côte ouest"}
SEASONS = {"spring": "printemps", "summer": "été", "autumn": "automne", "winter": "hiver"}
_KINDS = {"A": "l'armée", "F": "la flotte", None: "l'unité"}


@dataclass(frozen=True, slots=True)
class Terms:
    """A game's own nouns. `e` is the ending of whatever agrees with a unit, and `it` its pronoun."""

    unit: str
    units: str
    e: str
    it: str
    itself: str
    power: str
    home: str
    homes: str
    destroyed: str


_LAND = Terms("GA", "GA", "", "il", "lui-même", "patrie", "ville clé", "villes clés", "envoyé en Enfer")
_NAVAL = Terms(
    "unité", "unités", "e", "elle", "elle-même", "puissance", "centre de départ", "centres de départ", "détruite"
)


class _Forms(NamedTuple):
    name: str
    the: str
    at: str
    of: str


@lru_cache(maxsize=16)
def _forms_on(board: WarBoard) -> Callable[[str], _Forms]:
    return lru_cache(maxsize=MAX_TERRITORIES)(partial(_forms, board))


def _forms(board: WarBoard, spot: str) -> _Forms:
    province, coast = board.split(spot)
    land = board.territories.get(province) or Province(borders=())
    name = land.name or province
    the = land.definite or name
    at = land.locative or french.à(the)
    of = french.de(name if at.startswith("en ") and not land.sea else the)
    side = f" ({COASTS.get(coast, coast)})" if coast else ""
    return _Forms(name + side, the + side, at + side, of + side)


class Words:
    """Names with their articles and prepositions. A name that the map lacks is used as it is."""

    def __init__(self, position: WarPosition) -> None:
        self.position = position
        self.board = position.board
        self.terms = _NAVAL if position.naval else _LAND
        self._forms = _forms_on(self.board)

    def name(self, spot: str) -> str:
        """ "Picardie", "Espagne (côte nord)"."""
        return self._forms(spot).name

    def the(self, spot: str) -> str:
        """ "la Picardie", "Brest"."""
        return self._forms(spot).the

    def at(self, spot: str) -> str:
        """ "en Picardie", "au Mans", "dans le golfe du Lion"."""
        return self._forms(spot).at

    def of(self, spot: str) -> str:
        """ "de Picardie", "du Tyrol", "de la mer du Nord"."""
        return self._forms(spot).of

    def power(self, power: str) -> str:
        """ "le Berry"."""
        known = self.board.powers.get(power)
        return (known and known.definite) or power

    def unit(self, unit: Unit) -> str:
        """ "GA Tours", "la flotte de Brest"."""
        return self._unit(unit.kind, unit.at)

    def unit_at(self, province: str) -> str:
        unit = self.position.subject(province)
        return self._unit(unit.kind if unit else None, province)

    def _unit(self, kind: str | None, province: str) -> str:
        forms = self._forms(province)
        return f"{_KINDS[kind]} {forms.of}" if self.terms is _NAVAL else f"GA {forms.name}"

    def units(self, amount: int) -> str:
        """ "2 GA", "2 unités"."""
        return french.count(amount, self.terms.unit, self.terms.units)

    def choice(self, spots: list[str] | tuple[str, ...]) -> str:
        """ "à Laval ou au Mans"."""
        return french.listed(map(self.at, spots), "ou")

    def sentence(self, order: AnyOrder, subject: Unit | None = None) -> str:
        """The canonical form. `subject` is the unit, when the position does not have it there yet."""
        if isinstance(order, UnitOrder):
            subject = subject or self.position.subject(order.unit)
            return f"{capitalised(self._unit(subject.kind if subject else None, order.unit))} {self._predicate(order)}"
        if isinstance(order, Build):
            return f"{self._recruit(order)} {self.at(order.at)}"
        return "J'abandonne la partie" if isinstance(order, Resign) else "Je vote la partie nulle"

    def _recruit(self, order: Build) -> str:
        if order.kind == "F":
            return "Nouvelle flotte"
        if not self.position.naval:
            return "Nouveau GA"
        return "Nouvelle armée" if order.kind else "Nouvelle unité"

    def _predicate(self, order: UnitOrder) -> str:
        match order:
            case Move():
                return f"va {self.at(order.to)}{' par convoi' if order.via_convoy else ''}"
            case Support():
                return f"soutient {self.unit_at(order.of)}{f' qui va {self.at(order.to)}' if order.to else ''}"
            case Convoy():
                return f"convoie {self.unit_at(order.of)} vers {self.the(order.to)}"
            case Retreat():
                return f"se replie {self.at(order.to)}"
            case Disband():
                return "est dissoute" if self.position.naval else "est dissous"
        assert isinstance(order, Hold)
        return "reste sur place"


def step_title(position: WarPosition) -> str:
    """ "Printemps 1452", "Été 1452, replis"."""
    title = f"{capitalised(SEASONS[position.season])} {position.year}"
    return f"{title}, replis" if position.phase == "retreat" else title
