"""What makes a map unusable, told in French."""

from collections.abc import Collection, Iterator
from itertools import chain

from rapidfuzz import fuzz, process

from nlgm.boards.model import Board, Territory
from nlgm.french import fold, listed, name_key, number

MAX_BORDERS = 20_000


def faults(board: Board[Territory]) -> Iterator[str]:
    """Those of the first kind that has some: an unknown name also causes the other faults."""
    kinds = (_too_many(board), _unknown_names(board), chain(_one_way(board), _clashes(board)), _unreachable(board))
    for found in kinds:
        if first := next(found, None):
            return chain([first], found)
    return iter(())


def unknown(name: str, known: Collection[str]) -> str:
    """ "« Poitier » (voulez-vous dire « Poitiers » ?)", for any message about a name that does not exist."""
    near = process.extractOne(name, list(known), scorer=fuzz.ratio, processor=fold, score_cutoff=75)
    return f"« {name} »" + (f" (voulez-vous dire « {near[0]} » ?)" if near else "")


def _too_many(board: Board[Territory]) -> Iterator[str]:
    if sum(len(land.borders) for land in board.territories.values()) > 2 * MAX_BORDERS:
        yield f"elle compte plus de {number(MAX_BORDERS)} frontières"


def _unknown_names(board: Board[Territory]) -> Iterator[str]:
    for key, land in board.territories.items():
        if not key.strip():
            yield "un territoire n'a pas de nom"
        for other in land.borders:
            if other == key:
                yield f"« {key} » figure parmi ses propres frontières"
            elif other not in board.territories:
                yield f"« {key} » touche un territoire inconnu, {unknown(other, board.territories)}"


def _one_way(board: Board[Territory]) -> Iterator[str]:
    borders = dict.fromkeys((key, other) for key, land in board.territories.items() for other in land.borders)
    for one, other in borders:
        if (other, one) not in borders:
            yield f"frontière à sens unique : « {one} » touche « {other} », mais « {other} » ne touche pas « {one} »"


def _clashes(board: Board[Territory]) -> Iterator[str]:
    owners: dict[str, tuple[str, str]] = {}
    for key, land in board.territories.items():
        for name in (land.name or key, *land.aliases):
            owner, spelt = owners.setdefault(name_key(name), (key, name))
            if owner != key:
                why = f" (aux accents, majuscules et ponctuation près, c'est « {spelt} »)" if spelt != name else ""
                yield f"le nom « {name} » désigne à la fois « {owner} » et « {key} »{why}"


def _unreachable(board: Board[Territory]) -> Iterator[str]:
    islands: list[Collection[str]] = []
    seen: set[str] = set()
    for key, land in board.territories.items():
        if key not in seen and not land.impassable:
            islands.append(board.distances([key]))
            seen.update(islands[-1])
    for island in sorted(islands, key=len, reverse=True)[1:]:
        names = listed(f"« {key} »" for key in sorted(island)[:5])
        yield f"{names} {'sont inaccessibles' if len(island) > 1 else 'est inaccessible'} depuis le reste de la carte"
