"""What can be said. An army is named by its player; a pair of counts starts with `player`'s."""

from collections.abc import Hashable
from typing import Annotated, Literal

from pydantic import Field, TypeAdapter

from nlgm.games.tournoi.position import Ending, Name, Objective, Rank
from nlgm.models import Model, Order, labels

LIMIT = 100_000
Count = Annotated[int, Field(ge=0, le=LIMIT)]
Counts = tuple[Count, Count]
Amount = Annotated[float, Field(ge=0, le=LIMIT)]
Number = Annotated[int, Field(ge=1, le=LIMIT)]
Margin = Literal["massacre", "major", "minor"]
MarkKind = Literal["composition", "painting", "conduct"]
_ENDINGS = labels(win="Victoire", draw="Nul", loss="Défaite")


class Entrant(Model):
    name: Name = Field(title="Joueur")
    army: Name = Field(title="Armée")
    bravoure: Count | None = Field(None, title="Bravoure de départ")


class Register(Order):
    type: Literal["register"] = "register"
    team: Name = Field(title="Équipe")
    players: tuple[Entrant, ...] = Field(title="Joueurs", max_length=20)
    captain: Name = Field(title="Capitaine")


class Withdraw(Order):
    type: Literal["withdraw"] = "withdraw"
    team: Name = Field(title="Équipe")


class Drafting(Order):
    """A choice of `team`'s captain."""

    team: Name = Field(title="Équipe qui choisit")


class FirstArmy(Drafting):
    type: Literal["first_army"] = "first_army"
    player: Name = Field(title="Joueur de la première armée")


class Offer(Drafting):
    type: Literal["offer"] = "offer"
    players: tuple[Name, Name] = Field(title="Joueurs des armées proposées")


class Pick(Drafting):
    type: Literal["pick"] = "pick"
    player: Name = Field(title="Joueur de l'armée adverse choisie")


class AtTable(Order):
    """About one game, seen from `player`'s side. With no `round`, the current one."""

    player: Name = Field(title="Joueur")
    round: Number | None = Field(None, title="Ronde")


class ObjectiveRoll(AtTable):
    type: Literal["objective_roll"] = "objective_roll"
    die: Count | None = Field(None, title="Dé lancé à la table (aucun : l'arbitre le lance)")


class EndRoll(AtTable):
    type: Literal["end_roll"] = "end_roll"
    turn: Count = Field(title="Tour qui s'achève")
    die: Count | None = Field(None, title="Dé lancé à la table (aucun : l'arbitre le lance)")


class Result(AtTable):
    type: Literal["result"] = "result"
    objective: Literal[Objective, Rank] = Field(
        title="Objectif",
        json_schema_extra=labels(
            control="Contrôle de la table",
            rout="Déroute",
            massacre="Massacre",
            primary="Primaire",
            secondary="Secondaire",
            tertiary="Tertiaire",
        ),
    )
    outcome: Ending = Field(title="Issue", json_schema_extra=_ENDINGS)


class Markers(AtTable):
    type: Literal["markers"] = "markers"
    points: Counts = Field(title="Points de pions")


class Bravoure(AtTable):
    type: Literal["bravoure"] = "bravoure"
    points: Counts = Field(title="Bravoure restante")


class Kills(AtTable):
    type: Literal["kills"] = "kills"
    points: Counts = Field(title="Points de Massacre")


class Snots(AtTable):
    type: Literal["snots"] = "snots"
    held: Counts = Field(title="Snots tenus")
    killed: Counts = Field(title="Snots tués")


class VictoryPoints(AtTable):
    type: Literal["victory_points"] = "victory_points"
    points: Counts = Field(title="Points de victoire")
    quarters: Counts = Field(title="Quarts de table")


class Level(AtTable):
    type: Literal["level"] = "level"
    outcome: Ending = Field(title="Issue", json_schema_extra=_ENDINGS)
    margin: Margin | None = Field(
        None, title="Ampleur", json_schema_extra=labels(massacre="Massacre", major="Majeure", minor="Mineure")
    )


class GameScore(AtTable):
    type: Literal["score"] = "score"
    points: tuple[Amount, Amount] = Field(title="Score de la partie")


class Confirm(AtTable):
    """`player` agrees with their opponent's report; from the MJ, `player`'s own report stands."""

    type: Literal["confirm"] = "confirm"
    score: tuple[Amount, Amount] | None = Field(None, title="Score confirmé, dans un sens ou dans l'autre")


class Dispute(AtTable):
    type: Literal["dispute"] = "dispute"


class Forfeit(AtTable):
    type: Literal["forfeit"] = "forfeit"


class Ruling(Order):
    """An order that only the MJ gives."""


class Start(Ruling):
    type: Literal["start"] = "start"


class Pair(Ruling):
    type: Literal["pair"] = "pair"
    team: Name = Field(title="Équipe")
    opponent: Name | None = Field(title="Adversaire (aucun pour une exemption)")
    round: Number = Field(title="Ronde")


class AllowRematch(Ruling):
    type: Literal["allow_rematch"] = "allow_rematch"


class DrawLots(Ruling):
    type: Literal["draw_lots"] = "draw_lots"
    team: Name = Field(title="Équipe dont le capitaine est en retard")


class Mark(Ruling):
    type: Literal["mark"] = "mark"
    kind: MarkKind = Field(
        title="Note", json_schema_extra=labels(composition="Composition", painting="Peinture", conduct="Orga")
    )
    team: Name = Field(title="Équipe")
    points: Amount = Field(title="Points")


class PlayerMark(Ruling):
    type: Literal["player_mark"] = "player_mark"
    player: Name = Field(title="Joueur")
    points: Amount = Field(title="Points de composition")


class Penalty(Ruling):
    type: Literal["penalty"] = "penalty"
    team: Name = Field(title="Équipe")
    points: Amount = Field(title="Points retirés")


class Close(Ruling):
    type: Literal["close"] = "close"


Card = FirstArmy | Offer | Pick
Claim = Result | Markers | Bravoure | Kills | Snots | VictoryPoints | Level | GameScore
TableOrder = Claim | ObjectiveRoll | EndRoll | Confirm | Dispute | Forfeit
Grade = Mark | PlayerMark | Penalty
AnyOrder = Register | Withdraw | Card | TableOrder | Start | Pair | AllowRematch | DrawLots | Grade | Close
ORDERS: TypeAdapter[AnyOrder] = TypeAdapter(Annotated[AnyOrder, Field(discriminator="type")])


def cards(order: Card) -> tuple[str, ...]:
    return order.players if isinstance(order, Offer) else (order.player,)


_COUNTED_OBJECTIVES: dict[type[AtTable], Objective] = {Markers: "control", Bravoure: "rout", Kills: "massacre"}


def subject(order: AtTable) -> str:
    """What an order settles at its table: an objective, the whole game, a die, or the answer to a report."""
    if isinstance(order, Result):
        return order.objective
    if isinstance(order, Snots | VictoryPoints | Level | GameScore):
        return "game"
    if isinstance(order, Confirm | Dispute):
        return "answer"
    return f"turn {order.turn}" if isinstance(order, EndRoll) else _COUNTED_OBJECTIVES.get(type(order), order.type)


def slot(order: AnyOrder) -> Hashable | None:
    match order:
        case AtTable():
            return order.player, order.round, subject(order)
        case Register():
            return order.type, order.captain
        case Mark():
            return order.type, order.kind, order.team
        case PlayerMark():
            return order.type, order.player
        case Pair():
            return order.type, order.round, order.team
        case Drafting() | Withdraw() | DrawLots():
            return order.type, order.team
    return None if isinstance(order, Penalty) else order.type
