"""What games between fixed sides share. A side may have several players, and must have one."""

from collections.abc import Iterator, Mapping, Sequence
from typing import TypeVar

from nlgm.errors import InputError
from nlgm.french import listed, name_key, quoted

SideT = TypeVar("SideT", bound=str)


def take_sides(wishes: Mapping[str, str], sides: Sequence[SideT], aliases: Mapping[str, SideT]) -> dict[str, SideT]:
    """Each player's side, from its name or one of its `aliases` however spelt."""
    known = {name_key(side): side for side in sides} | {name_key(word): side for word, side in aliases.items()}
    for player, wish in wishes.items():
        if name_key(wish) not in known:
            raise InputError(f"Camp inconnu pour {player} : {quoted(wish)}. Camps : {listed(sides)}.", "unknown_seat")
    return {player: known[name_key(wish)] for player, wish in wishes.items()}


def vacant_sides(players: Mapping[str, str], sides: Sequence[str]) -> Iterator[str]:
    """A position's fault for each side that nobody plays."""
    return (f"personne ne joue le camp {quoted(side)}" for side in sides if side not in players.values())


def without_teammate(players: Mapping[str, SideT], leaving: str) -> dict[str, SideT] | None:
    """The players who remain, or None when the one who leaves was the last of a side."""
    others = {name: side for name, side in players.items() if name != leaving}
    return others if players[leaving] in others.values() else None
