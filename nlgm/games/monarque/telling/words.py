"""The French for places, sums, goods and effects, shared by orders, refusals and reports."""

from nlgm.french import count, de, listed, number, quoted
from nlgm.games.monarque.orders import Goods
from nlgm.games.monarque.scenario import Effect, Scenario

BUILDINGS = {"fortin": "un fortin", "caserne": "une caserne", "citadelle": "une citadelle", "pont": "un pont"}


def place(scenario: Scenario, key: str) -> str:
    """ "le 3 (Boisnoir)", ready for `à` and `de`; on a map that is not numbered, the bare name."""
    name = land.name if (land := scenario.territories.get(key)) else None
    if not key.isdecimal():
        return name or key
    return f"le {key} ({name})" if name else f"le {key}"


def gold(amount: int) -> str:
    return f"{number(amount)} PO"


def troops(amount: int) -> str:
    return count(amount, "troupe")


def amounts(po: int = 0, resources: int = 0, men: int = 0) -> list[str]:
    said = ((po, gold(po)), (resources, count(resources, "ressource")), (men, troops(men)))
    return [words for amount, words in said if amount]


def purse(po: int, resources: int) -> str:
    """Both sums, even when one is nil."""
    return f"{gold(po)} et {count(resources, 'ressource')}"


def goods(scenario: Scenario, what: Goods) -> str:
    parts = amounts(what.gold, what.resources)
    if what.troops:
        parts.append(troops(what.troops) + (f" {de(place(scenario, what.at))}" if what.at else ""))
    if what.item:
        parts.append(f"l'objet {what.item}")
    if what.spell:
        parts.append(f"le sort {what.spell}")
    if what.territory:
        parts.append(place(scenario, what.territory).replace("le ", "le territoire ", what.territory.isdecimal()))
    return listed(parts) or gold(0)


def signed(value: float) -> str:
    return f"{'+' if value > 0 else ''}{number(value)}"


def effect(what: Effect) -> str:
    parts = (
        (what.efficiency, f"efficacité {signed(what.efficiency / 10)}"),
        (what.enemy_efficiency, f"efficacité ennemie {signed(what.enemy_efficiency / 10)}"),
        (what.kills, f"tue {troops(what.kills)}"),
        (what.frightens, f"effraie {troops(what.frightens)}"),
        (what.defence, f"défense {signed(what.defence)}"),
        (what.enemy_defence, f"défense ennemie {signed(what.enemy_defence)}"),
        (what.gold, f"revenu {signed(what.gold)} PO"),
        (what.resources, f"revenu {signed(what.resources)} ressources"),
        (what.moves, f"déplacements {signed(what.moves)}"),
    )
    return ", ".join(words for amount, words in parts if amount) or "aucun effet"


def cited(words: str) -> str:
    """Between guillemets and whole."""
    return quoted(words, limit=len(words) + 1)


def rate(price: float) -> str:
    return f"{number(price)} PO la ressource"
