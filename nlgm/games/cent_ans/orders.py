"""What the players and the MJ may say. A `force` left out is the one that the moment concerns."""

from typing import Annotated, Literal

from pydantic import Field, TypeAdapter

from nlgm.games.cent_ans.terms import PHASES, STATUSES, Count, Die, Name, Phase, Rating, Side, Status, Year
from nlgm.models import Order, labels

Change = Annotated[int, Field(ge=-999, le=999)]
Account = Literal["tp", "dp", "income", "levy", "major_defeats", "provinces"]
ACCOUNTS: dict[str, str] = {
    "tp": "trésor",
    "dp": "points diplomatiques",
    "income": "revenu",
    "levy": "levée",
    "major_defeats": "défaites majeures",
    "provinces": "provinces françaises tenues par l'Angleterre",
}
Happening = Literal["great_leader", "leader_dies", "nationalism", "plague", "disease", "pope"]
HAPPENINGS: dict[str, str] = {
    "great_leader": "un grand chef apparaît",
    "leader_dies": "un grand chef meurt",
    "nationalism": "nationalisme français",
    "plague": "peste noire",
    "disease": "maladie",
    "pope": "intervention du pape",
}


class Operation(Order):
    """What a force does once activated. A force that is not yet active is activated first."""

    force: Name = Field(title="Armée")


class Reaction(Order):
    """An answer to the enemy. With `standing`, it is kept in secret for each time that the case arises this turn."""

    force: Name | None = Field(None, title="Armée")
    province: Name | None = Field(None, title="Province")
    against: Name | None = Field(None, title="Armée ennemie")
    standing: bool = Field(False, title="Consigne pour le reste du tour")


class Ruling(Order):
    """What only the MJ may say."""


class RollActivation(Order):
    type: Literal["roll_activation"] = "roll_activation"


class Rolled(Order):
    """Where each side has a die, England's comes first. `side` owns a lone die, if not its author."""

    type: Literal["rolled"] = "rolled"
    dice: tuple[Die, ...] = Field(title="Dés", min_length=1, max_length=2)
    side: Side | None = Field(None, title="Camp")


class Activate(Operation):
    type: Literal["activate"] = "activate"
    op: Count | None = Field(None, title="Points d'opération obtenus")


class CollectOp(Order):
    type: Literal["collect_op"] = "collect_op"
    force: Name = Field(title="Armée")
    op: Count = Field(title="Points d'opération")


class Move(Operation):
    type: Literal["move"] = "move"
    origin: Name | None = Field(None, title="Province de départ", alias="from")
    to: Name = Field(title="Province d'arrivée")
    via: tuple[Name, ...] = Field((), title="Provinces traversées", max_length=12)
    op: Count | None = Field(None, title="Coût en points d'opération")


class Attack(Operation):
    type: Literal["attack"] = "attack"
    target: Name = Field(title="Armée attaquée")


class Siege(Operation):
    type: Literal["siege"] = "siege"
    fortress: Name = Field(title="Forteresse")


class Raid(Operation):
    type: Literal["raid"] = "raid"
    op: Count | None = Field(None, title="Coût en points d'opération")


class HoldOp(Order):
    type: Literal["hold_op"] = "hold_op"
    op: Count | None = Field(None, title="Points d'opération gardés")


class Stop(Order):
    type: Literal["stop"] = "stop"


class Pass(Order):
    type: Literal["pass"] = "pass"


class Evade(Reaction):
    type: Literal["evade"] = "evade"
    leader: Name | None = Field(None, title="Chef")


class Intercept(Reaction):
    type: Literal["intercept"] = "intercept"
    leader: Name | None = Field(None, title="Chef")


class Withdraw(Reaction):
    type: Literal["withdraw"] = "withdraw"
    fortress: Name = Field(title="Forteresse")


class Decline(Reaction):
    type: Literal["decline"] = "decline"
    what: Literal["evade", "intercept", "withdraw"] = Field(
        title="Ce qui est décliné",
        json_schema_extra=labels(evade="l'esquive", intercept="l'interception", withdraw="le repli"),
    )


class Cancel(Order):
    type: Literal["cancel"] = "cancel"


class RoyalArmy(Order):
    type: Literal["royal_army"] = "royal_army"
    force: Name = Field(title="Armée")


class AssignRecruits(Order):
    """Without `sp`, the whole levy."""

    type: Literal["assign_recruits"] = "assign_recruits"
    sp: Count | None = Field(None, title="Points de force")
    knights: Count | None = Field(None, title="Dont chevaliers")


class Escape(Order):
    type: Literal["escape"] = "escape"
    leader: Name = Field(title="Prisonnier")
    tp: Count = Field(title="TP dépensés")


class Centralise(Order):
    type: Literal["centralise"] = "centralise"


class Detach(Order):
    type: Literal["detach"] = "detach"
    leader: Name = Field(title="Chef")
    sp: Count = Field(title="Points de force")
    knights: Count = Field(0, title="Dont chevaliers")


class Merge(Order):
    type: Literal["merge"] = "merge"
    force: Name = Field(title="Armée")
    into: Name = Field(title="Armée rejointe")


class Resign(Order):
    type: Literal["resign"] = "resign"


class BattleResult(Ruling):
    """No `loser` is a draw. Losses are those of the whole fight, and `knights_lost` are French."""

    type: Literal["battle_result"] = "battle_result"
    loser: Side | None = Field(title="Camp vaincu")
    province: Name | None = Field(None, title="Province")
    force: Name | None = Field(None, title="Une des armées")
    knights_lost: Count = Field(0, title="PF de chevaliers français détruits")
    french_losses: Count = Field(0, title="PF perdus par la France")
    english_losses: Count = Field(0, title="PF perdus par l'Angleterre")
    siege: bool = Field(False, title="Siège")


class Superiority(Ruling):
    """The base game's totals, before the variant's naval bonus."""

    type: Literal["superiority"] = "superiority"
    france: Count = Field(title="Total de la France")
    england: Count = Field(title="Total de l'Angleterre")


class RandomEvent(Ruling):
    """With neither `number` nor `name`, an event of which the variant says nothing."""

    type: Literal["event"] = "event"
    number: int | None = Field(None, title="Numéro", ge=1, le=99)
    name: Happening | None = Field(None, title="Événement", json_schema_extra=labels(**HAPPENINGS))
    side: Side | None = Field(None, title="Camp")
    leader: Name | None = Field(None, title="Chef")


class Target(Ruling):
    type: Literal["target"] = "target"
    leader: Name | None = Field(title="Chef visé")


class Ledger(Ruling):
    type: Literal["ledger"] = "ledger"
    side: Side = Field(title="Camp")
    account: Account = Field(title="Compte", json_schema_extra=labels(**ACCOUNTS))
    amount: Change = Field(title="Montant")
    change: bool = Field(False, title="S'ajoute au compte")
    knights: Count = Field(0, title="Dont chevaliers")


class SetForce(Ruling):
    type: Literal["force"] = "force"
    force: Name = Field(title="Armée")
    side: Side | None = Field(None, title="Camp")
    province: Name | None = Field(None, title="Province")
    sp: Count | None = Field(None, title="Points de force")
    knights: Count | None = Field(None, title="Dont chevaliers")
    naval: bool = Field(False, title="Flotte")


class Troops(Ruling):
    type: Literal["troops"] = "troops"
    force: Name = Field(title="Armée")
    sp: Change = Field(title="Points de force gagnés ou perdus")
    knights: Change = Field(0, title="Dont chevaliers")


class Disband(Ruling):
    type: Literal["disband"] = "disband"
    force: Name = Field(title="Armée")


class SetLeader(Ruling):
    type: Literal["leader"] = "leader"
    leader: Name = Field(title="Chef")
    side: Side | None = Field(None, title="Camp")
    military: Rating | None = Field(None, title="Valeur militaire")
    political: Rating | None = Field(None, title="Valeur politique")
    entry: Year | None = Field(None, title="Année d'entrée")
    status: Status | None = Field(None, title="Sort", json_schema_extra=labels(**STATUSES))
    force: Name | None = Field(None, title="Armée rejointe")


class Truce(Ruling):
    type: Literal["truce"] = "truce"
    on: bool = Field(title="En vigueur")


class NextPhase(Ruling):
    type: Literal["next_phase"] = "next_phase"
    phase: Phase | None = Field(None, title="Phase", json_schema_extra=labels(**PHASES))


class SetYear(Ruling):
    type: Literal["year"] = "year"
    year: Year = Field(title="Année")


class Victory(Ruling):
    type: Literal["victory"] = "victory"
    side: Side = Field(title="Vainqueur")


AnyOrder = Annotated[
    RollActivation | Rolled | Activate | CollectOp | Move | Attack | Siege | Raid | HoldOp | Stop | Pass
    | Evade | Intercept | Withdraw | Decline | Cancel | RoyalArmy | AssignRecruits | Escape | Centralise | Detach
    | Merge | Resign | BattleResult | Superiority | RandomEvent | Target | Ledger | SetForce | Troops | Disband
    | SetLeader | Truce | NextPhase | SetYear | Victory,
    Field(discriminator="type"),
]  # fmt: skip
ORDERS: TypeAdapter[Order] = TypeAdapter(AnyOrder, config={"defer_build": True})
