"""The state of a game: the ledgers, the forces, and whatever is under way."""

from typing import Annotated, Literal

from pydantic import Field

from nlgm.games.base import Position
from nlgm.games.cent_ans.options import Options
from nlgm.games.cent_ans.terms import (
    FRANCE,
    PHASES,
    SEASONS,
    STATUSES,
    Count,
    Die,
    Name,
    Phase,
    Rating,
    Season,
    Side,
    Status,
    Year,
    lore,
)
from nlgm.models import Called, Json, Model, labels

MAX_KEPT = 20
MAX_NAMES = 200
MAX_BALANCE = 99_999

_Leader = Annotated[Name, Called("Chef", "leaders")]
_Force = Annotated[Name, Called("Armée", "forces")]
_Province = Annotated[Name, Called("Province", "provinces")]
_Balance = Annotated[int, Field(ge=-MAX_BALANCE, le=MAX_BALANCE)]


class Leader(Model):
    side: Side = Field(title="Camp")
    military: Rating | None = Field(None, title="Valeur militaire")
    political: Rating | None = Field(None, title="Valeur politique")
    status: Status = Field("active", title="Sort", json_schema_extra=labels(**STATUSES))
    entry: Year | None = Field(None, title="Année d'entrée")
    marshal: bool = Field(False, title="Maréchal")


class Force(Model):
    """Its key is the name of its first leader, or of a place: "l'armée de Talbot", "la flotte de Normandie"."""

    side: Side = Field(title="Camp")
    province: _Province = Field(title="Province")
    leaders: tuple[_Leader, ...] = Field((), title="Chefs", max_length=MAX_NAMES)
    sp: Count = Field(0, title="Points de force")
    knights: Count = Field(0, title="Dont chevaliers")
    naval: bool = Field(False, title="Flotte")
    royal: bool = Field(False, title="Armée royale")
    fortress: Name | None = Field(None, title="Enfermée dans")
    besieged: bool = Field(False, title="Assiégée")
    op: Count | None = Field(None, title="Points d'opération")
    state: Literal["ready", "done", "stopped"] = Field(
        "ready", title="État", json_schema_extra=labels(ready="disponible", done="a opéré", stopped="arrêtée")
    )


class Province(Model):
    """A border listed on one side holds both ways."""

    territory: Side | None = Field(None, title="Territoire national de")
    cost: int = Field(1, title="Coût d'entrée, en PO", ge=1, le=9)
    neighbours: tuple[_Province, ...] = Field((), title="Voisines par la terre", max_length=MAX_NAMES)
    crossings: tuple[_Province, ...] = Field((), title="Voisines par la mer", max_length=MAX_NAMES)


class Fortress(Model):
    province: _Province = Field(title="Province")
    side: Side = Field(title="Tenue par")


class Realm(Model):
    tp: _Balance = Field(0, title="Trésor (TP)")
    dp: _Balance = Field(0, title="Points diplomatiques")
    income: Count = Field(0, title="Revenu par tour (TP)")
    collected: Count = Field(0, title="Revenu perçu ce tour")
    levy: Count | None = Field(None, title="Recrues de la levée ou du Parlement (PF)")
    levy_knights: Count = Field(0, title="Dont chevaliers")
    levy_promised: bool = Field(False, title="Toute la levée ira à l'armée royale")
    had_event: bool = Field(False, title="A eu son événement ce tour")
    passed: bool = Field(False, title="Vient de passer")
    plans: tuple[Json, ...] = Field((), title="Ordres en attente (secrets)", max_length=MAX_KEPT)
    standing: tuple[Json, ...] = Field((), title="Consignes (secrètes)", max_length=MAX_KEPT)


class Grant(Model):
    """What the last activation roll gave."""

    side: Side = Field(title="Camp")
    left: int = Field(0, title="Groupes restant à activer", ge=0, le=4)
    used: bool = Field(False, title="Un groupe a déjà été activé")
    event: bool = Field(False, title="Événement à annoncer")


class Segment(Model):
    """The operations of the active force."""

    force: _Force = Field(title="Armée")
    stage: Literal["op", "test", "target", "orders"] = Field(
        "orders",
        title="Étape",
        json_schema_extra=labels(
            op="points d'opération", test="test d'impétuosité", target="cible de la charge", orders="opérations"
        ),
    )
    target: _Leader | None = Field(None, title="Chef anglais chargé")
    begun: bool = Field(False, title="A déjà dépensé des points")


class Tally(Model):
    """One side's part in an encounter."""

    die: Die | None = Field(None, title="Dé annoncé")
    lost: Count = Field(0, title="PF perdus")
    knights_lost: Count = Field(0, title="Dont chevaliers")


class Encounter(Model):
    """`mover` is the active force. `other` is the one that it attacks, or that intercepts it."""

    stage: Literal["intercept", "evade", "withdraw", "battle"] = Field(
        title="Étape",
        json_schema_extra=labels(intercept="interception", evade="esquive", withdraw="repli", battle="combat"),
    )
    mover: _Force = Field(title="Armée active")
    other: _Force | None = Field(None, title="Armée adverse")
    tried: tuple[_Force, ...] = Field((), title="Interceptions manquées", max_length=MAX_NAMES)
    rolling: bool = Field(False, title="Les dés sont attendus")
    leader: _Leader | None = Field(None, title="Chef désigné pour le jet")
    intercepted: bool = Field(False, title="Née d'une interception")
    fortress: Name | None = Field(None, title="Forteresse assiégée")
    round: Count = Field(0, title="Rounds joués")
    france: Tally = Field(default_factory=Tally, title="France")
    england: Tally = Field(default_factory=Tally, title="Angleterre")

    def tally(self, side: Side) -> Tally:
        return self.france if side == FRANCE else self.england

    @property
    def forces(self) -> tuple[str, ...]:
        return (self.mover, self.other) if self.other else (self.mover,)

    @property
    def defender(self) -> str:
        """The force that may evade."""
        return self.mover if self.intercepted or not self.other else self.other


class Attempt(Model):
    leader: _Leader = Field(title="Prisonnier")
    tp: Count = Field(0, title="TP dépensés")
    rolled: bool = Field(False, title="Dés lancés")


class Campaign(Position):
    game: Literal["cent-ans"] = "cent-ans"
    players: dict[str, Annotated[Side, Called("Camp")]] = Field(title="Joueurs")
    options: Options = Field(default_factory=Options, title="Règles maison")
    turn: int = Field(1, title="Tour", ge=1)
    year: Year = Field(1337, title="Année")
    phase: Phase = Field("income", title="Phase", json_schema_extra=labels(**PHASES))
    season: Season = Field("spring", title="Saison", json_schema_extra=labels(**SEASONS))
    france: Realm = Field(default_factory=Realm, title="France")
    england: Realm = Field(default_factory=Realm, title="Angleterre")
    centralised: bool = Field(False, title="La France est un État centralisé")
    major_defeats: Count = Field(0, title="Défaites majeures de la France")
    provinces_held: Count = Field(0, title="Provinces françaises tenues, même en partie, par l'Angleterre")
    truce: bool = Field(False, title="Trêve")
    plague_turn: int | None = Field(None, title="Tour où la peste noire a frappé", ge=0)
    jeanne_victorious: bool = Field(False, title="Jeanne d'Arc a déjà vaincu")
    leaders: dict[_Leader, Leader] = Field(default_factory=dict, title="Chefs", max_length=MAX_NAMES)
    forces: dict[_Force, Force] = Field(default_factory=dict, title="Armées et flottes", max_length=MAX_NAMES)
    provinces: dict[_Province, Province] = Field(default_factory=dict, title="Provinces", max_length=MAX_NAMES)
    fortresses: dict[Annotated[Name, Called("Forteresse")], Fortress] = Field(
        default_factory=dict, title="Forteresses", max_length=MAX_NAMES
    )
    grant: Grant | None = Field(None, title="Dernier jet d'activation")
    segment: Segment | None = Field(None, title="Opérations en cours")
    encounter: Encounter | None = Field(None, title="Rencontre en cours")
    attempts: tuple[Attempt, ...] = Field((), title="Tentatives d'évasion du tour", max_length=MAX_NAMES)
    fate_due: bool = Field(False, title="Le sort de Jeanne d'Arc reste à tirer")
    winner: Side | None = Field(None, title="Vainqueur")

    def realm(self, side: Side) -> Realm:
        return self.france if side == FRANCE else self.england

    def leader(self, name: str) -> Leader | None:
        """A figure of history whom the position does not list is still to come."""
        if name in self.leaders or not (figure := lore().leaders.get(name)):
            return self.leaders.get(name)
        return Leader(side=figure.side, status="waiting", entry=figure.entry)

    def force_of(self, name: str) -> str | None:
        """The force that holds this leader, or that bears this name."""
        holder = next((key for key, force in self.forces.items() if name in force.leaders), None)
        return holder or (name if name in self.forces else None)

    def forces_of(self, side: Side, province: str | None = None) -> list[str]:
        return [key for key, force in self.forces.items() if force.side == side and province in (None, force.province)]

    def royal_army(self, side: Side) -> str | None:
        return next((key for key in self.forces_of(side) if self.forces[key].royal), None)

    def leaders_of(self, side: Side, status: Status) -> list[str]:
        return [name for name, leader in self.leaders.items() if (leader.side, leader.status) == (side, status)]

    def present(self, leader: str) -> bool:
        return leader in self.leaders and self.leaders[leader].status in ("active", "arriving")
