"""The names that an author may use: the map's, the scenario's, and their own. None is a rival's secret."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from nlgm.games.monarque.position import MonarquePosition
from nlgm.grammar.names import Name, Names

_TITLES = ("ser", "sire", "dame", "messire", "le", "la", "les", "petit", "grand", "fort", "port", "saint")


def names_for(position: MonarquePosition, author: str) -> list[Names]:
    scenario = position.scenario
    realms = [realm for name, realm in position.players.items() if author in (name, position.mj)]
    captives = [held.knight for held in position.captives if author in (held.player, held.captor, position.mj)]
    knights = [*scenario.knights, *scenario.heroes, *captives]
    knights += [name for realm in realms for name in (*realm.knights, *realm.fallen)]
    powers = {**scenario.abilities, **scenario.spells, **scenario.items, **scenario.siege}
    wares: dict[str, tuple[str, ...]] = {name: () for realm in realms for name in (*realm.spells, *realm.items)}
    wares |= {name: power.aliases for name, power in powers.items()}
    names = [
        *_things("place", {key: (land.name or key, *land.aliases) for key, land in scenario.territories.items()}),
        *_things("ware", {name: (name, *aliases) for name, aliases in wares.items()}),
        *_things("company", {name: (name,) for name in scenario.companies}),
        *(Name("knight", name, (name, _first_word(name))) for name in dict.fromkeys(knights)),
        *(Name("player", name, (name, own.lord, _first_word(own.lord))) for name, own in position.players.items()),
    ]
    return [_index(tuple(names))]


def _things(kind: str, spellings: dict[str, tuple[str, ...]]) -> Iterator[Name]:
    """ "le tambour" and "au col" are enough, as a longer name's first word."""
    for key, written in spellings.items():
        if named := [spelling for spelling in written if not spelling.isdecimal()]:
            yield Name(kind, key, (*named, _first_word(named[0])), thing=True)


def _first_word(name: str) -> str:
    return next((word for word in name.split() if word.lower() not in _TITLES and len(word) > 2), name)


@lru_cache(maxsize=64)
def _index(names: Iterable[Name]) -> Names:
    return Names(names)
