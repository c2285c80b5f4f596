"""Where a game stands between two steps, and what can be looked up in it."""

from collections.abc import Mapping
from functools import cached_property
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import ConfigDict, Field

from nlgm.boards.loading import load_board
from nlgm.boards.model import MAX_TERRITORIES
from nlgm.games.base import Position
from nlgm.games.diplomacy.board import Kind, Unit, WarBoard
from nlgm.games.diplomacy.options import ClassicOptions, HouseRules, Options
from nlgm.models import Called, Json, labels

Phase = Literal["movement", "retreat", "adjustment"]
MAX_POWERS = 100
LAST_YEAR = 9_999
_Name = Annotated[str, Field(min_length=1, max_length=200)]
_Power = Annotated[_Name, Called("Camp", "powers")]
_Unit = Annotated[_Name, Called("Unité", "units", sole=True)]
_Centre = Annotated[_Name, Called("Centre", "centres", sole=True)]
_Origin = Annotated[_Name, Called("Attaquée depuis", "places")]
_MANY = Field(max_length=MAX_TERRITORIES)
_Places = Annotated[tuple[Annotated[_Name, Called("Territoire", "places")], ...], _MANY]
_Powers = Annotated[tuple[_Power, ...], _MANY]


class WarPosition(Position):
    """What the two games share. `units` leaves out the dislodged, who wait in `dislodged`."""

    naval: ClassVar[bool]
    """Whether there are fleets. Units are then written "A PAR" or "F STP/SC"."""
    seasons: ClassVar[tuple[str, str, str]]
    """The two seasons of moves, then the one of builds and removals."""
    homes_are_vital: ClassVar[bool]
    """Whether a power falls with its last home rather than its last centre, and leaves the map when it resigns."""
    majority_wins: ClassVar[bool]

    players: dict[Annotated[_Name, Called("Pseudo")], _Power] = Field(title="Joueurs", max_length=MAX_POWERS)
    map: str | Json = Field(title="Carte")
    year: int = Field(title="Année", ge=0, le=LAST_YEAR)
    season: str = Field(title="Saison")
    units: dict[_Power, Annotated[tuple[_Unit, ...], _MANY]] = Field(title="Unités", max_length=MAX_POWERS)
    centres: dict[_Power, Annotated[tuple[_Centre, ...], _MANY]] = Field({}, title="Centres", max_length=MAX_POWERS)
    dislodged: dict[_Power, dict[_Unit, _Origin]] = Field(
        {}, title="Unités délogées, et d'où venait l'attaque", max_length=MAX_POWERS
    )
    standoffs: _Places = Field((), title="Territoires laissés vides par un blocage")
    eliminated: _Powers = Field((), title="Camps sortis de la partie")
    winners: _Powers = Field((), title="Vainqueurs")
    options: Options = Field(Options(), title="Règles maison")

    def changed(self, /, **changes: Any) -> Self:
        """A copy without the cached look-ups that the changes could make stale."""
        copy = self.model_copy(update=changes)
        kept = {"board"} if "units" in changes else {"board", "standing"}
        for name in copy.__dict__.keys() - type(self).model_fields.keys() - kept:
            del copy.__dict__[name]
        return copy

    @cached_property
    def board(self) -> WarBoard:
        return load_board(WarBoard, self.map)

    @property
    def rules(self) -> HouseRules:
        return self.options.rules

    @cached_property
    def phase(self) -> Phase:
        if any(self.dislodged.values()):
            return "retreat"
        return "adjustment" if self.season == self.seasons[2] else "movement"

    @cached_property
    def over(self) -> bool:
        return bool(self.winners) or (bool(self.players) and set(self.players.values()) <= set(self.eliminated))

    # Powers

    @cached_property
    def powers(self) -> tuple[str, ...]:
        """Every power that the position names, fallen or not, in the map's order or else by name."""
        named = {*self.players.values(), *self.units, *self.centres, *self.dislodged, *self.eliminated}
        return (*(power for power in self.board.powers if power in named), *sorted(named - self.board.powers.keys()))

    @cached_property
    def player_of(self) -> dict[str, str]:
        """Each power that somebody still plays, and their forum name."""
        return {power: player for player, power in self.players.items() if power not in self.eliminated}

    def on_map(self, power: str) -> bool:
        return bool(self.units.get(power) or self.centres.get(power) or self.dislodged.get(power))

    @cached_property
    def contenders(self) -> tuple[str, ...]:
        """The powers that are played and still have something on the map."""
        return tuple(power for power in self.powers if power in self.player_of and self.on_map(power))

    # Units

    def parse_unit(self, power: str, text: str) -> Unit:
        """Without its letter, a unit is a fleet at sea or on a named coast, and an army elsewhere."""
        if not self.naval:
            return Unit(power, "A", text)
        lettered = text[:2] in ("A ", "F ")
        at, coast = self.board.split(text[2:] if lettered else text)
        afloat = text[0] == "F" if lettered else bool(coast) or at in self.board.seas
        return Unit(power, "F" if afloat else "A", at, coast)

    def unit_text(self, unit: Unit) -> str:
        return f"{unit.kind} {unit.spot}" if self.naval else unit.at

    @cached_property
    def standing(self) -> dict[str, Unit]:
        """The unit in each occupied province."""
        units = (self.parse_unit(power, text) for power, texts in self.units.items() for text in texts)
        return {unit.at: unit for unit in units}

    @cached_property
    def retreating(self) -> dict[str, Unit]:
        """The unit dislodged from each province."""
        units = (self.parse_unit(power, text) for power, texts in self.dislodged.items() for text in texts)
        return {unit.at: unit for unit in units}

    @cached_property
    def fleets_at_sea(self) -> frozenset[str]:
        return self.board.seas.intersection(self.standing)

    def units_of(self, power: str) -> list[Unit]:
        return [unit for unit in self.standing.values() if unit.power == power]

    def orderable(self, power: str) -> list[Unit]:
        """The units that a power gives orders to in this step: in a retreat step, only its dislodged ones."""
        if self.phase == "retreat":
            return [unit for unit in self.retreating.values() if unit.power == power]
        return self.units_of(power)

    def subject(self, province: str) -> Unit | None:
        """The unit that an order naming this province is for."""
        return self.retreating.get(province) or self.standing.get(province)

    # Retreats

    def barred_origin(self, unit: Unit) -> str | None:
        """Where the attacker of a dislodged unit came from, if that closes the way."""
        return self._attackers[unit.at]

    @cached_property
    def _attackers(self) -> dict[str, str]:
        return {
            self.parse_unit(power, text).at: self.board.province(origin)
            for power, beaten in self.dislodged.items()
            for text, origin in beaten.items()
        }

    def exits(self, unit: Unit) -> list[str]:
        """The spots that a dislodged unit may retreat to."""
        closed = {self.barred_origin(unit), *(self.standoffs if self.rules.retreat_to_standoff == "forbidden" else ())}
        reached = ((spot, self.board.province(spot)) for spot in self.board.steps(unit))
        return [spot for spot, province in reached if province not in self.standing and province not in closed]

    # Centres

    @cached_property
    def owners(self) -> dict[str, str]:
        return {centre: power for power, centres in self.centres.items() for centre in centres}

    @cached_property
    def all_centres(self) -> frozenset[str]:
        """On a map that marks none, those that the position gives out. With none at all, nothing is counted."""
        return self.board.centres or frozenset(self.owners)

    @property
    def victory_centres(self) -> int | None:
        majority = len(self.all_centres) // 2 + 1 if self.majority_wins and self.all_centres else None
        return self.options.victory_centres or majority

    def balance(self, power: str) -> int:
        """Centres less units: builds allowed when above zero, removals owed when below."""
        return len(self.centres.get(power, ())) - len(self.units.get(power, ())) if self.all_centres else 0

    def builds_at(self, power: str) -> tuple[str, ...]:
        """The centres where a power may ever build, if it owns them and they are free."""
        homes = self.board.homes(power)
        return homes if homes and self.rules.build_sites == "homes" else self.centres.get(power, ())

    def build_sites(self, power: str) -> list[str]:
        return [site for site in self.builds_at(power) if self.owners.get(site) == power and site not in self.standing]

    def builds_allowed(self, power: str) -> int:
        return max(0, min(self.balance(power), len(self.build_sites(power))))

    def removals_owed(self, power: str) -> int:
        return max(0, -self.balance(power))

    def kinds_at(self, province: str) -> tuple[Kind, ...]:
        """What can be built in a province."""
        return ("A", "F") if self.board.berths(province) else ("A",)

    @property
    def codes(self) -> Mapping[str, str]:
        """The abbreviations in use, in upper case, and the province that each stands for."""
        return {}


class RoyaumesPosition(WarPosition):
    model_config = ConfigDict(defer_build=False)

    naval = False
    seasons = ("spring", "summer", "autumn")
    homes_are_vital = True
    majority_wins = False

    game: Literal["rr"] = "rr"
    map: str | Json = Field("royaumes", title="Carte")
    year: int = Field(1450, title="Année", ge=0, le=LAST_YEAR)
    season: Literal["spring", "summer", "autumn"] = Field(
        "spring", title="Saison", json_schema_extra=labels(spring="Printemps", summer="Été", autumn="Automne")
    )


class ClassicPosition(WarPosition):
    model_config = ConfigDict(defer_build=False)

    naval = True
    seasons = ("spring", "autumn", "winter")
    homes_are_vital = False
    majority_wins = True

    game: Literal["diplomacy"] = "diplomacy"
    map: str | Json = Field("europe", title="Carte")
    year: int = Field(1901, title="Année", ge=0, le=LAST_YEAR)
    season: Literal["spring", "autumn", "winter"] = Field(
        "spring", title="Saison", json_schema_extra=labels(spring="Printemps", autumn="Automne", winter="Hiver")
    )
    landings: _Places = Field((), title="Provinces dont l'unité a été délogée par une armée convoyée")
    options: ClassicOptions = Field(ClassicOptions(), title="Règles maison")

    def barred_origin(self, unit: Unit) -> str | None:
        return None if unit.at in self.landings else super().barred_origin(unit)

    @cached_property
    def codes(self) -> Mapping[str, str]:
        """The chosen set, and the map's own keys where they clash with none of it."""
        lands = self.board.territories
        chosen = {code.upper(): key for key, land in lands.items() for code in land.codes.get(self.options.codes, ())}
        return {key.upper(): key for key in lands} | chosen
