"""The names of a tournament: its players and teams, and armies by their usual names."""

from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path

from nlgm.french import name_key
from nlgm.games.tournoi.position import Tournament
from nlgm.grammar.language import Language
from nlgm.grammar.names import Name, Names
from nlgm.grammar.tokens import Senses, Token

LANGUAGE = Language(Path(__file__).with_name("orders.lark"), "tournoi")
_FAMILIES = ("Elfes", "Chaos")


def names_in(position: Tournament) -> list[Names]:
    armies = {player.army for player in position.players.values() if player.army and not listed_army(player.army)}
    groups = {"player": tuple(position.players), "team": tuple(position.teams), "army": tuple(sorted(armies))}
    return [_index(kind, names) for kind, names in groups.items()]


@lru_cache(maxsize=24)
def _index(kind: str, names: tuple[str, ...]) -> Names:
    return Names(Name(kind, name, (name,)) for name in names)


def senses_of(text: str) -> Senses:
    return LANGUAGE.vocabulary.senses_of(text)


def is_stranger(token: Token) -> bool:
    """A word of some weight that we do not know."""
    return not token.senses and len(token.key) > 2 and not senses_of(token.text)


@lru_cache(maxsize=2_000)
def listed_army(text: str) -> str | None:
    """The usual name of an army that the vocabulary lists."""
    senses = senses_of(text)
    return next(iter(senses.get("army") or senses.get("initials", ())), None)


def fielding(position: Tournament, armies: Iterable[str], among: Iterable[str]) -> tuple[str, ...]:
    """Those of these players who field one of these armies."""
    keys = {name_key(army): army in _FAMILIES for army in armies}

    def fields(player: str) -> bool:
        army = position.players[player].army
        usual = name_key(listed_army(army) or army)
        return any(key == usual or (family and key in usual) for key, family in keys.items())

    return tuple(filter(fields, among))
