"""Phrases that many sentences share."""

from collections.abc import Iterable, Sequence

from nlgm.french import capitalised, count, de, listed, number, quoted
from nlgm.games.anneau import land
from nlgm.games.anneau.events import Force
from nlgm.games.anneau.orders import Figures
from nlgm.games.anneau.terms import CHARACTERS, FREE, GRANTED, SMEAGOL, Nation, Side, Tile

_NATIONS = {"Sauron": "Sauron", "Isengard": "l'Isengard"} | {name: f"le {name}" for name in ("Gondor", "Rohan", "Nord")}
_KINDS = {
    "regular": ("régulière", "régulières"),
    "elite": ("élite", "élites"),
    "units": ("unité", "unités"),
    "leaders": ("Capitaine", "Capitaines"),
    "nazgul": ("Nazgûl", "Nazgûl"),
}
_TITLED = {name: f"le {name}" for name in ("Roi-sorcier", "Balrog", "Seigneur des Spectres", "Númenóréen Noir")}
_TITLED["Bouche de Sauron"] = "la Bouche de Sauron"


def camp(side: Side) -> str:
    return "les Peuples Libres" if side == FREE else "l'Ombre"


def does(side: Side, singular: str, plural: str | None = None) -> str:
    """ "L'Ombre attaque", "Les Peuples Libres attaquent"."""
    return f"{capitalised(camp(side))} {plural or singular + 'nt' if side == FREE else singular}"


def nation(name: Nation | None) -> str:
    return _NATIONS.get(name or "", f"les {name}")


def nation_does(name: Nation | None, singular: str, plural: str | None = None) -> str:
    several = name not in _NATIONS
    return f"{capitalised(nation(name))} {plural or singular + 'nt' if several else singular}"


def character(name: str) -> str:
    return _TITLED.get(name, name)


def feminine(name: str) -> str:
    """The ending of a participle that agrees with this character."""
    return "e" if name in ("Galadriel", "Bouche de Sauron") else ""


def figures(wanted: Iterable[Figures]) -> list[str]:
    """ "3 régulières du Gondor", one phrase a kind."""
    return [
        count(amount, *words) + (f" {de(nation(group.nation))}" if group.nation and kind != "nazgul" else "")
        for group in wanted
        for kind, words in _KINDS.items()
        if (amount := getattr(group, kind))
    ]


def troops(force: Force, characters: Sequence[str] = ()) -> str:
    """ "3 régulières et 1 élite du Gondor": each nation is named once, after its figures."""
    parts: list[str] = []
    for contingent in land.contingents(force):
        own = figures([Figures(regular=contingent.regular, elite=contingent.elite, leaders=contingent.leaders)])
        parts += [*own[:-1], *(f"{last} {de(nation(contingent.nation))}" for last in own[-1:])]
    parts += figures([Figures(nazgul=land.tally(force, "nazgul"))])
    return listed([*parts, *map(character, characters)]) or "aucune troupe"


def die(face: str) -> str:
    return "une action gratuite" if face == GRANTED else f"un dé {face}"


def dice(faces: Sequence[str]) -> str:
    return ", ".join(
        face if faces.count(face) == 1 else f"{face} ×{faces.count(face)}" for face in dict.fromkeys(faces)
    )


def tile(code: str) -> str:
    found = Tile.of(code)
    return " avec ".join(
        filter(None, (found.value, " et ".join(["Révélation"] * found.reveals + ["STOP"] * found.stops)))
    )


def card(title: str, what: str = "carte") -> str:
    return f"la {what} {quoted(title, 300)}" if title else f"une {what}"


def place(nation_name: Nation | None, settlement: str | None) -> str:
    """ "une Forteresse du Gondor", "une région sans nation"."""
    return f"une {settlement or 'région'} " + (de(nation(nation_name)) if nation_name else "sans nation")


def described(region: str, nation_name: Nation | None, settlement: str | None) -> str:
    return f"{region} {'sont' if region.startswith('Les ') else 'est'} {place(nation_name, settlement)}"


def percent(chance: float) -> str:
    return f"{number(round(100 * chance, 2))}\N{NO-BREAK SPACE}%"


def is_unrated(name: str) -> bool:
    return name != SMEAGOL and not CHARACTERS[name].level and not CHARACTERS[name].leadership
