"""The game's things in French, and sentences filled from facts: "{force:Army} entre {province:in}"."""

from collections.abc import Callable, Mapping
from string import Formatter
from typing import Any

from nlgm.french import capitalised, count, de, listed, quoted
from nlgm.games.cent_ans.options import Options
from nlgm.games.cent_ans.position import Campaign
from nlgm.games.cent_ans.terms import FRANCE, PHASES, Side, lore

_CHOICES = {"intercept": "interception", "evade": "esquive", "withdraw": "mise à l'abri"}


def realm(side: Side) -> str:
    return "la France" if side == FRANCE else "l'Angleterre"


def demonym(side: Side, ending: str = "") -> str:
    return ("français" if side == FRANCE else "anglais") + ending


def army(war: Campaign, name: str, *, naval: bool = False) -> str:
    fleet = naval or (name in war.forces and war.forces[name].naval)
    return f"la flotte {de(name)}" if fleet else f"l'armée {de(name)}"


def within(province: str) -> str:
    return f"{lore().within.get(province, 'en')} {province}"


def troops(sp: int, knights: int) -> str:
    return f"{sp} PF" + (f" dont {knights} de chevaliers" if knights else "")


def phase(key: Any) -> str:
    return f"phase {de(PHASES[key])}"


def _score(score: tuple[int, int]) -> str:
    return f"{score[0]} + {score[1]} = {sum(score)}" if score[1] else str(score[0])


_SPECS: dict[str, Callable[[Any], str]] = {
    "name": str,
    "realm": realm,
    "in": within,
    "of": de,
    "quoted": quoted,
    "phase": phase,
    "list": listed,
    "troops": lambda pair: troops(*pair),
    "score": _score,
    "dice": lambda dice: " + ".join(map(str, dice)),
    "signed": lambda amount: f" {'+' if amount > 0 else '−'} {abs(amount)}" if amount else "",
    "choice": lambda stage: _CHOICES[stage],
    "switch": lambda field: quoted(Options.model_fields[field].title or ""),
    "ways": lambda ways: listed((f"par {listed(way[:-1])}" if way[:-1] else "directement" for way in ways), "ou"),
}


class _Sentences(Formatter):
    """A spec names how a fact is worded, with a capital if it has one; "#un|des" counts it."""

    def __init__(self, war: Campaign) -> None:
        self._specs = _SPECS | {
            "army": lambda name: army(war, name),
            "armies": lambda names: listed((army(war, name) for name in names), "ou"),
        }

    def format_field(self, value: Any, format_spec: str) -> str:
        if format_spec.startswith("#"):
            return count(value, *format_spec[1:].split("|"))
        words = self._specs[format_spec.lower() or "name"](value)
        return capitalised(words) if format_spec[:1].isupper() else words


def fill(war: Campaign, template: str, facts: Mapping[str, Any]) -> str:
    return _Sentences(war).vformat(template, (), facts)
