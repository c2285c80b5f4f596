"""Swiss pairing (T3, TG5, TG6): from the top, with no avoidable rematch, now or in the rounds to come.

A bye is a match against None. Each choice is checked by a networkx matching on the teams that are left, unless
Dirac's theorem already promises one, which it does until the last ten teams of any field.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations

Seat = str | None
Pair = tuple[Seat, Seat]
Met = Counter[frozenset[Seat]]


@dataclass(frozen=True, slots=True)
class Pairing:
    """`matches` are best first. `repeats` are the rematches and second byes that could not be avoided."""

    matches: tuple[tuple[str, str], ...]
    bye: str | None
    repeats: tuple[Pair, ...] = ()


def pair_round(
    ranking: Sequence[str], played: Iterable[Pair] = (), rounds_after: int = 0, imposed: Sequence[Pair] = ()
) -> Pairing:
    """Pair the teams of `ranking`, best first, given the matches `played` and the pairs that the MJ `imposed`."""
    met: Met = Counter(map(frozenset, played))
    seats: list[Seat] = [None, *ranking] if len(ranking) % 2 else [*ranking]
    fixed = [pair for pair in imposed if set(pair) <= set(seats)]
    taken = {seat for pair in fixed for seat in pair}
    free = [seat for seat in seats if seat not in taken]
    for horizon in range(rounds_after, -1, -1):
        for pairs in _pairings(free, met):
            if _lasts(seats, met + Counter(map(frozenset, [*fixed, *pairs])), horizon):
                return _pairing(ranking, [*fixed, *pairs], [])
    pairs = _fewest_repeats(free, met)
    return _pairing(ranking, [*fixed, *pairs], [pair for pair in pairs if met[frozenset(pair)]])


def _pairings(seats: Sequence[Seat], met: Met) -> Iterator[list[Pair]]:
    """Every pairing with no repeat, the preferred one first. The bye, seated first, looks from the bottom."""
    if not seats:
        yield []
    elif _spare_partners(seats, met) >= 0 or 2 * len(_matching(_fresh(seats, met))) == len(seats):
        first, *rest = seats
        for second in rest if first is not None else reversed(rest):
            if not met[frozenset((first, second))]:
                for pairs in _pairings([seat for seat in rest if seat != second], met):
                    yield [(first, second), *pairs]


def _lasts(seats: Sequence[Seat], met: Met, rounds: int) -> bool:
    """Whether that many more rounds can be paired with no repeat."""
    if rounds == 0 or _spare_partners(seats, met) >= rounds - 1:
        return True
    return any(_lasts(seats, met + Counter(map(frozenset, pairs)), rounds - 1) for pairs in _pairings(seats, met))


def _spare_partners(seats: Sequence[Seat], met: Met) -> int:
    """How many more new partners than half the field everyone has. From zero up, a perfect matching exists."""
    present = set(seats)
    known = Counter(seat for pair in met if pair <= present for seat in pair)
    return len(seats) // 2 - 1 - max(known.values(), default=0)


def _fresh(seats: Sequence[Seat], met: Met) -> list[tuple[int, int, int]]:
    pairs = combinations(range(len(seats)), 2)
    return [(one, two, 1) for one, two in pairs if not met[frozenset((seats[one], seats[two]))]]


def _matching(edges: Iterable[tuple[int, int, int]]) -> list[list[int]]:
    import networkx

    graph: networkx.Graph[int] = networkx.Graph()
    graph.add_weighted_edges_from(edges)
    return sorted(map(sorted, networkx.max_weight_matching(graph, maxcardinality=True)))


def _fewest_repeats(seats: Sequence[Seat], met: Met) -> list[Pair]:
    """A fair bye comes first, then the fewest rematches, then the closest ranks."""
    size = len(seats)

    def cost(one: int, two: int) -> int:
        times = met[frozenset((seats[one], seats[two]))]
        if seats[one] is None:
            return times * size**6 + (size - two) * size**2
        return times**2 * size**4 + (two - one) ** 2

    edges = [(one, two, -cost(one, two)) for one, two in combinations(range(size), 2)]
    return [(seats[one], seats[two]) for one, two in _matching(edges)]


def _pairing(ranking: Sequence[str], pairs: Sequence[Pair], repeats: Sequence[Pair]) -> Pairing:
    place = {team: index for index, team in enumerate(ranking)}
    matches = [(one, two) for one, two in pairs if one is not None and two is not None]
    matches.sort(key=lambda match: min(place[team] for team in match))
    bye = next((one or two for one, two in pairs if None in (one, two)), None)
    return Pairing(tuple(matches), bye, tuple(repeats))
