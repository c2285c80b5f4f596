"""The names that an author may use: the map's, the scenario's, and their own. None is a rival's secret."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import accumulate

from rapidfuzz.distance import OSA

from nlgm.games.monarque.position import MonarquePosition
from nlgm.games.monarque.reading.amounts import absorb
from nlgm.games.monarque.reading.classes import is_unknown
from nlgm.grammar.names import Likeness, Name, Names, squash
from nlgm.grammar.spelling import sounds
from nlgm.grammar.tokens import Token
from nlgm.grammar.words import keys

_TITLES = ("ser", "sire", "dame", "messire", "le", "la", "les", "petit", "grand", "fort", "port", "saint")
_MOST_SLIPS = 4
"""Between a name and what sounds like it."""


def names_for(position: MonarquePosition, author: str) -> tuple[Name, ...]:
    scenario = position.scenario
    realms = [realm for name, realm in position.players.items() if author in (name, position.mj)]
    captives = [held.knight for held in position.captives if author in (held.player, held.captor, position.mj)]
    knights = [*scenario.knights, *scenario.heroes, *captives]
    knights += [name for realm in realms for name in (*realm.knights, *realm.fallen)]
    powers = {**scenario.abilities, **scenario.spells, **scenario.items, **scenario.siege}
    wares: dict[str, tuple[str, ...]] = {name: () for realm in realms for name in (*realm.spells, *realm.items)}
    wares |= {name: power.aliases for name, power in powers.items()}
    return (
        *_things("place", {key: (land.name or key, *land.aliases) for key, land in scenario.territories.items()}),
        *_things("ware", {name: (name, *aliases) for name, aliases in wares.items()}),
        *_things("company", {name: (name,) for name in scenario.companies}),
        *(Name("knight", name, (name, _first_word(name))) for name in dict.fromkeys(knights)),
        *(Name("player", name, (name, own.lord, _first_word(own.lord))) for name, own in position.players.items()),
    )


def join_long_names(tokens: list[Token], names: tuple[Name, ...]) -> None:
    """ "marais d'isse", "corps d'ivoire": a misspelt name whose words, one by one, are something else."""
    spellings = _long(names)
    for start, token in enumerate(tokens):
        found: list[tuple[int, int, Name]] = []
        alike = spellings.get(token.key[0], ()) if "spent" not in token.marks else ()
        runs = list(accumulate(squash(word.key.split()) for word in tokens[start : start + 4])) if alike else []
        for whole, name in alike:
            for end, written in enumerate(runs, start + 1):
                if (slips := OSA.distance(written, whole)) > _MOST_SLIPS:
                    continue
                odd = end == start + 1 and bool(token.marks.get("stranger"))
                near = slips <= (len(whole) > 6) + (len(whole) > 9 - 2 * odd)
                if near or sounds(written) & sounds(whole.replace("ill", "y")):
                    found.append((slips, end, name))
        if not found:
            continue
        slips, end, name = min(found, key=lambda match: match[:2])
        misspelt = end == start + 1 and slips and not token.senses and is_unknown(token)
        misspelt = misspelt and (
            len(token.key) > 7 or name.kind != "ware" or any(word.any("buy", "wareword") for word in tokens)
        )
        if (end > start + 1 or misspelt) and not any(
            word.gap or word.key[0].isdigit() for word in tokens[start + 1 : end]
        ):
            token.text = " ".join(word.text for word in tokens[start:end])
            token.key = " ".join(word.key for word in tokens[start:end])
            token.become(name.kind, name.key)
            token.likeness = Likeness.SLIP if slips else Likeness.EXACT
            token.marks |= {"name": (name.kind,), "ordinary": bool(misspelt) and name.kind != "ware"}
            for word in tokens[start + 1 : end]:
                absorb(token, word)


@lru_cache(maxsize=16)
def _long(names: tuple[Name, ...]) -> dict[str, list[tuple[str, Name]]]:
    """The names of several words, run together, under their first letter."""
    index: dict[str, list[tuple[str, Name]]] = {}
    for name in names:
        for spelling in name.spellings:
            if any(other.startswith(f"{spelling} ") for other in name.spellings):
                continue
            words = [key for key in keys(spelling) if key.isalnum()]
            words = words[1:] if words and words[0] in ("le", "la", "les") else words
            if len(words) > 1 or len(spelling) > (5 if name.kind == "ware" else 7):
                index.setdefault(words[0][0], []).append((squash(words), name))
    return index


def _things(kind: str, spellings: dict[str, tuple[str, ...]]) -> Iterator[Name]:
    """ "le tambour" and "au col" are enough, as a longer name's first word."""
    for key, written in spellings.items():
        if named := [spelling for spelling in written if not spelling.isdecimal()]:
            first = _first_word(named[0])
            yield Name(
                kind, key, (*named, first, *([f"{first}s"] if kind == "ware" and first == named[0] else [])), thing=True
            )


def _first_word(name: str) -> str:
    return next((word for word in name.split() if word.lower() not in _TITLES and len(word) > 2), name)


@lru_cache(maxsize=64)
def index_of(names: tuple[Name, ...]) -> Names:
    return Names(names)
