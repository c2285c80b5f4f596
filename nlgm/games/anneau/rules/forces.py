"""Picking figures out of an army, and their comings and goings with the Renforts (A1, A22)."""

from collections import Counter
from collections.abc import Sequence

from nlgm.games.anneau import land
from nlgm.games.anneau.events import Event, Force, require
from nlgm.games.anneau.orders import Figures
from nlgm.games.anneau.position import War
from nlgm.games.anneau.rules.table import Table
from nlgm.games.anneau.terms import CHARACTERS, FREE, GARRISON, KINDS, SIDES, STACK, UNITS, Kind, Nation, Side, side_of


def pick(available: Force, wanted: Sequence[Figures], region: str) -> Force:
    """The figures that these words can only mean. Precise requests are served before vague ones."""
    picked: Force = Counter()
    for field in (*KINDS, "units"):
        for figures in sorted(wanted, key=lambda figures: figures.nation is None):
            if not (amount := getattr(figures, field)):
                continue
            kinds = UNITS if field == "units" else (field,)
            left = available - picked
            fit = Counter({key: n for key, n in left.items() if key[1] in kinds and figures.nation in (None, key[0])})
            require(fit.total() >= amount, Event("not_enough", region=region, force=available))
            require(len(fit) == 1 or fit.total() == amount, Event("which_figures", region=region, force=available))
            picked.update(fit if len(fit) > 1 else dict.fromkeys(fit, amount))
    return picked


def detach(
    available: Force, here: tuple[str, ...], wanted: Sequence[Figures], named: tuple[str, ...], region: str
) -> tuple[Force, tuple[str, ...]]:
    """Part of an army with the named characters, or all of it when no unit is counted out."""
    for who in named:
        require(who in here, Event("not_there", name=who, region=region))
    picked = pick(available, wanted, region)
    if not wanted:
        return available, here
    if not land.units(picked):
        picked += Counter({key: amount for key, amount in available.items() if key[1] in UNITS})
    return picked, tuple(dict.fromkeys(named))


def fresh(wanted: Sequence[Figures], default: Nation | None) -> Force:
    """Figures that come onto the board: each needs a kind and a nation that has such figures."""
    found: Force = Counter()
    for figures in wanted:
        require(not figures.units, Event("which_kind"))
        for kind in KINDS:
            if amount := getattr(figures, kind):
                nation = "Sauron" if kind == "nazgul" else figures.nation or default
                require(nation, Event("which_nation"))
                assert nation is not None
                require(kind != "leaders" or side_of(nation) == FREE, Event("no_captains", nation=nation))
                found[nation, kind] += amount
    return found


def in_reserve(war: War, nation: Nation, kind: Kind) -> int:
    """A nation whose Renforts the position does not count never runs out."""
    return int(getattr(war.reserves[nation], kind)) if nation in war.reserves else 99


def restock(table: Table, figures: Force, sign: int = 1) -> None:
    reserves = dict(table.war.reserves)
    for (nation, kind), amount in figures.items():
        if nation in reserves:
            left = getattr(reserves[nation], kind) + sign * amount
            require(left >= 0, Event("no_reserve", nation=nation))
            reserves[nation] = reserves[nation].changed(**{kind: min(left, 99)})
    table.set(reserves=reserves)


def kill(table: Table, region: str, figures: Force) -> None:
    """Capitaines leave the game, as do the Peuples Libres' units under the published rules; the rest is recycled."""
    table.shift(region, remove=figures)
    final = table.war.options.has("free_losses_final")
    for (nation, kind), amount in figures.items():
        if kind != "leaders" and not (final and side_of(nation) == FREE):
            restock(table, Counter({(nation, kind): amount}))
        elif kind == "regular" and nation in table.war.reserves:
            _count_casualties(table, nation, amount)


def _count_casualties(table: Table, nation: Nation, amount: int) -> None:
    table.set(casualties=table.war.casualties | {nation: min(99, table.war.casualties.get(nation, 0) + amount)})


def reduce(table: Table, region: str, nation: Nation) -> None:
    """Swap an élite for a régulière from the casualties, else from the Renforts, else lose it."""
    regular: Force = Counter({(nation, "regular"): 1})
    kill(table, region, Counter({(nation, "elite"): 1}))
    if table.war.casualties.get(nation):
        _count_casualties(table, nation, -1)
    elif in_reserve(table.war, nation, "regular"):
        restock(table, regular, -1)
    else:
        table.tell(Event("elite_lost", side_of(nation), region=region, nation=nation))
        return
    table.shift(region, add=regular)
    table.tell(Event("reduced", side_of(nation), region=region, nation=nation))


def eliminate(table: Table, who: str) -> None:
    war = table.war
    for_good = CHARACTERS[who].side == FREE or war.options.has("minions_die")
    table.set(
        characters={other: where for other, where in war.characters.items() if other != who},
        fallen=tuple(dict.fromkeys((*war.fallen, who))) if for_good else war.fallen,
    )
    table.tell(Event("eliminated", CHARACTERS[who].side, "final" if for_good else "recycled", name=who))


def excess(war: War) -> tuple[Side, str, int] | None:
    """The first army over its stacking limit, and by how many units."""
    for side in SIDES:
        for name, units in land.occupied(war, side).items():
            if units > GARRISON and units > (limit := GARRISON if land.shut_in(war, name, side) else STACK):
                return side, name, units - limit
    return None


def send_back(table: Table, side: Side, region: str, figures: Force) -> None:
    table.shift(region, remove=figures)
    restock(table, figures)
    table.tell(Event("excess", side, region=region, force=figures))
