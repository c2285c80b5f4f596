"""What players may say."""

from typing import Literal

from pydantic import Field

from nlgm.games.anneau.orders.parts import Action, Characters, Count, Figures, Origin, Place, Troops
from nlgm.games.anneau.terms import Deck, Face, Name, Nation, Settlement, TileCode
from nlgm.models import Order, labels

# The turn


class Guide(Order):
    type: Literal["guide"] = "guide"
    character: Name = Field(title="Compagnon")


class Declare(Order):
    """Also says where a Communauté that has just been revealed stands."""

    type: Literal["declare"] = "declare"
    region: Place
    via: tuple[Name, ...] = Field((), title="En passant par", max_length=20)


class EnterMordor(Order):
    type: Literal["enter_mordor"] = "enter_mordor"


class Done(Order):
    type: Literal["done"] = "done"


class Allocate(Order):
    type: Literal["allocate"] = "allocate"
    dice: Count = Field(title="Dés")


class Pass(Order):
    type: Literal["pass"] = "pass"


class Ring(Order):
    type: Literal["ring"] = "ring"
    die: Face = Field(title="Dé")
    to: Face = Field(title="Nouvelle face")


class Rolled(Order):
    """What the table's own dice show: numbers, action faces or a tile."""

    type: Literal["rolled"] = "rolled"
    numbers: tuple[Count, ...] = Field((), title="Résultats", max_length=20)
    faces: tuple[Face, ...] = Field((), title="Faces", max_length=20)
    tile: TileCode | None = Field(None, title="Tuile")


# Actions


class Discard(Action):
    type: Literal["discard"] = "discard"


class MoveFellowship(Action):
    type: Literal["move_fellowship"] = "move_fellowship"


class Hide(Action):
    type: Literal["hide"] = "hide"


class Separate(Action):
    type: Literal["separate"] = "separate"
    characters: Characters = Field(min_length=1)
    to: Name | None = Field(None, title="Destination")


class MoveCharacters(Action):
    type: Literal["move_characters"] = "move_characters"
    characters: Characters = ()
    nazgul: Count = Field(0, title="Nazgûl")
    origin: Name | None = Field(None, title="Région de départ des Nazgûl")
    to: Place


class Move(Action):
    type: Literal["move"] = "move"
    origin: Origin
    to: Place
    troops: Troops = ()
    characters: Characters = ()


class Attack(Action):
    """With `origin` equal to `target`, an assault by the besiegers or a sortie by the garrison."""

    type: Literal["attack"] = "attack"
    origin: Origin
    target: Place
    troops: Troops = ()
    characters: Characters = ()


class Politics(Action):
    type: Literal["politics"] = "politics"
    nation: Nation = Field(title="Nation")


class Recruit(Action):
    type: Literal["recruit"] = "recruit"
    at: Place
    troops: Troops = Field(min_length=1)


class Summon(Action):
    type: Literal["summon"] = "summon"
    character: Name = Field(title="Personnage")
    at: Name | None = Field(None, title="Région")


class Draw(Action):
    type: Literal["draw"] = "draw"
    deck: Deck = Field(title="Paquet")


class Card(Action):
    """An event card; in a battle a combat card, and against Hunt damage a card on the table."""

    type: Literal["card"] = "card"
    title: str = Field("", title="Titre", max_length=300)


# Answers in a Hunt or a battle


class HuntLoss(Order):
    type: Literal["hunt_loss"] = "hunt_loss"
    loss: Literal["none", "guide", "random"] = Field(
        title="Perte", json_schema_extra=labels(none="Aucune", guide="Le Guide", random="Un Compagnon au hasard")
    )


class Ability(Order):
    type: Literal["guide_ability"] = "guide_ability"


class NoCard(Order):
    type: Literal["no_card"] = "no_card"


class Stay(Order):
    """The defender fights on, the victor does not advance, the revealed Communauté does not move."""

    type: Literal["stay"] = "stay"


class Withdraw(Order):
    type: Literal["withdraw_to_siege"] = "withdraw_to_siege"


class Retreat(Order):
    type: Literal["retreat"] = "retreat"
    to: Place


class Losses(Order):
    type: Literal["losses"] = "losses"
    removed: tuple[Figures, ...] = Field((), title="Unités retirées", max_length=16)
    reduced: tuple[Figures, ...] = Field((), title="Élites rétrogradées", max_length=16)


class PressOn(Order):
    type: Literal["continue"] = "continue"


class ExtendSiege(Order):
    type: Literal["extend_siege"] = "extend_siege"
    nation: Nation | None = Field(None, title="Nation")


class Stop(Order):
    type: Literal["stop"] = "stop"


class Advance(Order):
    type: Literal["advance"] = "advance"
    troops: Troops = ()
    characters: Characters = ()


# The expansion


class Keep(Order):
    type: Literal["keep_die"] = "keep_die"
    character: Name = Field(title="Personnage")


class KeeperRing(Action):
    type: Literal["keeper_ring"] = "keeper_ring"
    ring: Literal["Vilya", "Nenya", "Narya"] = Field(title="Anneau")


class Balrog(Action):
    type: Literal["balrog"] = "balrog"
    active: bool = Field(title="Actif")


# At any time


class Describe(Order):
    type: Literal["region"] = "region"
    region: Place
    nation: Nation | None = Field(None, title="Nation")
    settlement: Settlement | None = Field(None, title="Colonie")


class Deploy(Order):
    """What stands in a region; no `troops` says that it is empty."""

    type: Literal["army"] = "army"
    region: Place
    troops: Troops = ()


class Cancel(Order):
    type: Literal["cancel"] = "cancel"


class Odds(Order):
    """Of the next Hunt or of a battle on the board; with `dice`, of that roll."""

    type: Literal["odds"] = "odds"
    of: Literal["hunt", "battle"] = Field(title="Calcul", json_schema_extra=labels(hunt="Traque", battle="Bataille"))
    dice: Count | None = Field(None, title="Dés")
    rerolls: Count | None = Field(None, title="Relances")
    needs: int | None = Field(None, title="Score à atteindre", ge=-20, le=20)
    origin: Name | None = Field(None, title="Région de départ")
    target: Name | None = Field(None, title="Région attaquée")


class Resign(Order):
    type: Literal["resign"] = "resign"
