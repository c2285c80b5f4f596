"""What the MJ alone may order, and the type of every order of the game."""

from typing import Annotated, Literal

from pydantic import Field, TypeAdapter

from nlgm.games.monarque import orders as o
from nlgm.games.monarque.scenario import NO_EFFECT, Amount, Days, Effect, Name, Signed, Text
from nlgm.models import Order

THIEF = "voleur"
"""What a `Price` calls the thief."""
Rate = Annotated[float, Field(ge=0.001, le=1_000)]


class Ruling(Order):
    pass


class Adjust(Ruling):
    """Gains or, below zero, losses. Troops are on `at`, or else on the Citadelle."""

    type: Literal["adjust"] = "adjust"
    player: Name = Field(title="Joueur")
    gold: Signed = Field(0, title="PO")
    resources: Signed = Field(0, title="Ressources")
    troops: Signed = Field(0, title="Troupes")
    at: Name | None = Field(None, title="Territoire")


class Grant(Ruling):
    """A spell, an item or a siege engine gained or `lost`."""

    type: Literal["grant"] = "grant"
    player: Name = Field(title="Joueur")
    name: Name = Field(title="Sort, objet ou arme de siège")
    lost: bool = Field(False, title="Perdu")


class Assign(Ruling):
    """Without a `player`, the territory turns neutral."""

    type: Literal["assign"] = "assign"
    at: Name = Field(title="Territoire")
    player: Name | None = Field(None, title="Joueur")


class SetRate(Ruling):
    """The price of one ressource from the next day on (M25)."""

    type: Literal["set_rate"] = "set_rate"
    rate: Rate = Field(title="Cours")


class Price(Ruling):
    """What `THIEF`, a spell, an item, an engine or a company costs in this step, for one player or for all."""

    type: Literal["price"] = "price"
    name: Name = Field(title="Ce qui s'achète")
    gold: Amount = Field(title="Prix")
    player: Name | None = Field(None, title="Joueur")


class SetEffect(Ruling):
    """What a spell, an item, an engine or an ability does, or else "fortin", "citadelle" or "caserne"."""

    type: Literal["set_effect"] = "set_effect"
    name: Name = Field(title="Nom")
    effect: Effect = Field(NO_EFFECT, title="Effet")


class Fright(Ruling):
    """The troops struck by Peur or Terreur, before any chevalier protects them (MG9)."""

    type: Literal["fear", "terror"]
    player: Name = Field(title="Joueur")
    at: Name = Field(title="Territoire")
    troops: Amount = Field(title="Troupes")


class Desertion(Ruling):
    """How many unpaid troops leave at the next opening: a number, or else a share."""

    type: Literal["desertion"] = "desertion"
    player: Name = Field(title="Joueur")
    troops: Amount = Field(0, title="Troupes")
    percent: int = Field(0, title="Pourcentage", ge=0, le=100)


class Announce(Ruling):
    """A quest or a special action, on offer the next day. A scenario's own keeps its terms."""

    type: Literal["announce_quest", "announce_special"]
    name: Name = Field(title="Nom")
    gold: Amount = Field(0, title="Coût en PO")
    resources: Amount = Field(0, title="Coût en ressources")
    days: Days = Field(1, title="Durée")


class Felony(Ruling):
    type: Literal["felony"] = "felony"
    player: Name = Field(title="Joueur")


class SendHero(Ruling):
    type: Literal["hero"] = "hero"
    hero: Name = Field(title="Héros")
    player: Name = Field(title="Joueur")
    at: Name | None = Field(None, title="Territoire")


class Hostility(Ruling):
    """A player is openly hostile to a company, or with `ended` no longer is (M54)."""

    type: Literal["hostility"] = "hostility"
    company: Name = Field(title="Compagnie")
    player: Name = Field(title="Joueur")
    ended: bool = Field(False, title="Prend fin")


class Slay(Ruling):
    """The death of a player's seigneur, or of one of their chevaliers."""

    type: Literal["slay"] = "slay"
    player: Name = Field(title="Joueur")
    knight: Name | None = Field(None, title="Chevalier")


class Decide(Ruling):
    """The answer to a closed question, in that question's own words. Case, accents and punctuation do not count."""

    type: Literal["decide"] = "decide"
    subject: Text = Field(title="Sujet")
    answer: Text = Field(title="Réponse")


MjOrder = (
    Adjust
    | Grant
    | Assign
    | SetRate
    | Price
    | SetEffect
    | Fright
    | Desertion
    | Announce
    | Felony
    | SendHero
    | Hostility
    | Slay
    | Decide
)
AnyOrder = o.PlayerOrder | MjOrder
ORDERS: TypeAdapter[AnyOrder] = TypeAdapter(Annotated[AnyOrder, Field(discriminator="type")])
