"""What a player may order. Territories are the map's keys, players their forum names.

An order is well formed whatever it names: `admit` says what the rules refuse.
"""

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


class Plain(Order):
    """An order with nothing to add. `forced_march` is for a post that declares it and holds no move."""

    type: Literal[
        "tax", "harvest", "tournament", "join_tournament", "skip_upkeep", "forced_march", "leave_alliance", "resign"
    ]


class Recruit(Order):
    type: Literal["recruit"] = "recruit"
    troops: Amount = Field(title="Troupes")


class Watch(Order):
    type: Literal["spy_field", "scout"]
    target: Name = Field(title="Territoire")


class Approach(Order):
    """An order about one player. `inquire` asks how an ally stands (M28); `expose` denounces a secret alliance."""

    type: Literal["spy_court", "secret_alliance", "end_secret_alliance", "inquire", "expose"]
    player: Name = Field(title="Joueur")


class PublicAlliance(Order):
    type: Literal["public_alliance"] = "public_alliance"
    player: Name = Field(title="Joueur")
    name: Name | None = Field(None, title="Nom de l'alliance")


class BuySpell(Order):
    type: Literal["buy_spell"] = "buy_spell"
    spell: Name = Field(title="Sort")


class Buy(Order):
    type: Literal["buy_item", "buy_siege"]
    item: Name = Field(title="Objet")


class Cast(Order):
    """`target` is a territory or a player. Without one, it goes to the author's battle."""

    type: Literal["cast"] = "cast"
    spell: Name = Field(title="Sort")
    target: Name | None = Field(None, title="Cible")


class UseItem(Order):
    """An item, or a siege engine bought the day before."""

    type: Literal["use_item"] = "use_item"
    item: Name = Field(title="Objet")
    target: Name | None = Field(None, title="Cible")


class UseAbility(Order):
    type: Literal["use_ability"] = "use_ability"
    ability: Name = Field(title="Capacité")
    target: Name | None = Field(None, title="Cible")


class Equip(Order):
    """Without a `knight`, the seigneur wears it."""

    type: Literal["equip"] = "equip"
    item: Name = Field(title="Objet")
    knight: Name | None = Field(None, title="Chevalier")


class Unequip(Order):
    type: Literal["unequip"] = "unequip"
    item: Name = Field(title="Objet")


class Steal(Order):
    """`gold` is only an offer: the scenario or the MJ sets the price."""

    type: Literal["steal"] = "steal"
    player: Name = Field(title="Joueur")
    item: Name = Field(title="Objet")
    gold: Amount = Field(0, title="Offre")


class Assassinate(Order):
    type: Literal["assassinate"] = "assassinate"
    player: Name = Field(title="Joueur")
    gold: Amount = Field(title="Mise")
    knight: Name | None = Field(None, title="Chevalier visé à la place du seigneur")


class Fortify(Order):
    type: Literal["fortify"] = "fortify"
    at: Name = Field(title="Citadelle")


class Dub(Order):
    type: Literal["dub"] = "dub"
    at: Name = Field(title="Territoire")
    name: Name | None = Field(None, title="Nom du chevalier")


Building = Literal["fortin", "caserne", "citadelle", "pont"]
BUILDING_LABELS = labels(fortin="Fortin", caserne="Caserne", citadelle="Citadelle", pont="Pont")


class Build(Order):
    """A pont has `between`, lower key first (see `banks`); the others have `at`."""

    type: Literal["build"] = "build"
    building: Building = Field(title="Bâtiment", json_schema_extra=BUILDING_LABELS)
    at: Name | None = Field(None, title="Territoire")
    between: tuple[Name, Name] | None = Field(None, title="Rives")


def banks(one: str, other: str) -> tuple[str, str]:
    """Two keys, the lower first: "9" comes before "10"."""
    return (one, other) if rank(one) <= rank(other) else (other, one)


def rank(key: str) -> tuple[int, str]:
    return (len(key) if key.isdecimal() else 1_000, key)


class CallBanners(Order):
    type: Literal["call_banners"] = "call_banners"
    troops: dict[Name, Amount] = Field(title="Répartition", max_length=400)


class Undertake(Order):
    """`name` may be left out when only one is on offer."""

    type: Literal["quest", "special"]
    name: Name | None = Field(None, title="Nom")


class Trade(Order):
    type: Literal["buy_resources", "sell_resources"]
    resources: Amount = Field(title="Ressources")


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


PlayerOrder = (
    Move
    | Reinforce
    | Plain
    | Recruit
    | Watch
    | Approach
    | PublicAlliance
    | BuySpell
    | Buy
    | Cast
    | UseItem
    | UseAbility
    | Equip
    | Unequip
    | Steal
    | Assassinate
    | Fortify
    | Dub
    | Build
    | CallBanners
    | Undertake
    | Trade
    | Give
    | Lend
    | Exchange
    | Ransom
    | KnightOrder
    | Settle
    | Will
    | Resurrect
    | Hire
    | Command
)
Use = Cast | UseItem | UseAbility

ACTIONS = frozenset(
    {"spy_field", "spy_court", "scout", "buy_spell", "steal", "assassinate", "recruit", "tax", "harvest", "fortify"}
    | {"build", "tournament", "buy_siege", "call_banners", "dub", "buy_item", "quest", "special"}
)
"""The types that use one of the day's Développer actions."""
PREPARATIONS = frozenset(
    {"reinforce", "cast", "use_item", "use_ability", "settle", "hire", "command", "buy_resources", "sell_resources"}
    | {"give", "lend", "exchange", "will", "skip_upkeep", "ransom", "release", "inquire", "equip", "unequip", "resign"}
    | {"secret_alliance", "end_secret_alliance"}
)
"""The types that may still be given once battles are declared."""


def power_of(order: Use) -> str:
    return order.spell if isinstance(order, Cast) else order.item if isinstance(order, UseItem) else order.ability
