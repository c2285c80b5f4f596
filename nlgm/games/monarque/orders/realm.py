"""What a seigneur does alone: developing, spying, buying and using powers."""

from typing import Literal

from pydantic import Field

from nlgm.games.monarque.scenario import Amount, Name
from nlgm.models import Order, labels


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


Use = Cast | UseItem | UseAbility


def power_of(order: Use) -> str:
    return order.spell if isinstance(order, Cast) else order.item if isinstance(order, UseItem) else order.ability
