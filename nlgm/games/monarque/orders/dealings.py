"""Orders between players: alliances, gifts, ransoms, settlements and wills."""

from typing import Literal

from pydantic import Field

from nlgm.games.monarque.scenario import Amount, Name, Text
from nlgm.models import Model, Order, labels


class Goods(Model):
    """What changes hands. Troops leave from `at`, or else from the Citadelle."""

    gold: Amount = Field(0, title="PO")
    resources: Amount = Field(0, title="Ressources")
    item: Name | None = Field(None, title="Objet")
    spell: Name | None = Field(None, title="Sort")
    territory: Name | None = Field(None, title="Territoire")
    troops: Amount = Field(0, title="Troupes")
    at: Name | None = Field(None, title="Troupes prises sur")

    @property
    def goods(self) -> "Goods":
        """The goods alone, out of an order that holds some."""
        return Goods(**{name: getattr(self, name) for name in Goods.model_fields})

    @property
    def empty(self) -> bool:
        return not (self.gold or self.resources or self.item or self.spell or self.territory or self.troops)


class Approach(Order):
    """An order about one player. `inquire` asks how an ally stands (M28); `expose` denounces a secret alliance."""

    type: Literal["spy_court", "secret_alliance", "end_secret_alliance", "inquire", "expose"]
    player: Name = Field(title="Joueur")


class PublicAlliance(Order):
    type: Literal["public_alliance"] = "public_alliance"
    player: Name = Field(title="Joueur")
    name: Name | None = Field(None, title="Nom de l'alliance")


class Give(Order, Goods):
    type: Literal["give"] = "give"
    player: Name = Field(title="Joueur")


class Lend(Order):
    """A lent item comes back by `give`, if at all (M53)."""

    type: Literal["lend"] = "lend"
    player: Name = Field(title="Joueur")
    item: Name = Field(title="Objet")


class Exchange(Order):
    """A sale or a swap. It happens when the other player orders its mirror in the same step."""

    type: Literal["exchange"] = "exchange"
    player: Name = Field(title="Joueur")
    gives: Goods = Field(title="Donne")
    gets: Goods = Field(title="Reçoit")


class Ransom(Order, Goods):
    """The captor's demand, or the seigneur's offer. With no goods, it accepts what the other side last said."""

    type: Literal["ransom"] = "ransom"
    knight: Name = Field(title="Chevalier")


class KnightOrder(Order):
    """Set a prisoner free, or bring back one's own dead chevalier (M49)."""

    type: Literal["release", "raise_knight"]
    knight: Name = Field(title="Chevalier")


class Settle(Order):
    """M45. `payer` pays the other side; with `cede` the attacker takes the land. `terms` holds anything else."""

    type: Literal["settle"] = "settle"
    at: Name = Field(title="Bataille")
    payer: Name | None = Field(None, title="Payeur")
    gold: Amount = Field(0, title="PO")
    resources: Amount = Field(0, title="Ressources")
    cede: bool = Field(False, title="Le territoire est cédé")
    terms: Text = Field("", title="Autres conditions")


Share = Literal["gold", "resources", "territories", "troops"]


class Will(Order):
    """One heir. `whole` leaves all of each kind named; with nothing named at all, the heir gets everything."""

    type: Literal["will"] = "will"
    player: Name = Field(title="Héritier")
    gold: Amount = Field(0, title="PO")
    resources: Amount = Field(0, title="Ressources")
    territories: tuple[Name, ...] = Field((), title="Territoires", max_length=200)
    whole: tuple[Share, ...] = Field(
        (),
        title="En totalité",
        max_length=4,
        json_schema_extra=labels(gold="L'or", resources="Les ressources", territories="Les terres", troops="L'armée"),
    )

    @property
    def universal(self) -> bool:
        return not (self.gold or self.resources or self.territories or self.whole)


class Resurrect(Order):
    type: Literal["resurrect"] = "resurrect"
    player: Name = Field(title="Joueur")
    at: Name = Field(title="Place forte offerte")
