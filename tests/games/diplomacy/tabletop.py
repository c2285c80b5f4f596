"""Small boards and ready-made orders in shorthand, for tests of the rules that need no French."""

import random
import re

from nlgm.games.base import PUBLIC
from nlgm.games.dice import Dice
from nlgm.games.diplomacy.orders import Build, Convoy, Disband, Draw, Hold, Move, Resign, Retreat, Support
from nlgm.games.diplomacy.rules.legality import fault
from nlgm.games.diplomacy.rules.routes import destinations
from nlgm.games.registry import game_named
from tests.support import given

RR, CLASSIC = game_named("rr"), game_named("diplomacy")
_SHORTHAND = [
    (r"resign", Resign),
    (r"draw", Draw),
    (r"\+ (?:(?P<kind>[AF]) )?(?P<at>.+)", Build),
    (r"(?P<unit>.+) S (?P<of>.+?)(?: - (?P<to>.+))?", Support),
    (r"(?P<unit>.+) C (?P<of>.+) - (?P<to>.+)", Convoy),
    (r"(?P<unit>.+) - (?P<to>.+) via", lambda **fields: Move(**fields, via_convoy=True)),
    (r"(?P<unit>.+) - (?P<to>.+)", Move),
    (r"(?P<unit>.+) R (?P<to>.+)", Retreat),
    (r"(?P<unit>.+) D", Disband),
    (r"(?P<unit>.+) H", Hold),
]


def order(text):
    """ "A - B", "A - B via", "A S B", "A S B - C", "A C B - C", "A H", "A R B", "A D", "+ A", "+ F A"."""
    return next(shape(**found.groupdict()) for pattern, shape in _SHORTHAND if (found := re.fullmatch(pattern, text)))


def orders(text):
    return [order(each) for each in text.split(", ") if each]


def table(units, game=RR, **fields):
    """A position in which each power is played by someone of the same name. Lists are comma-separated."""

    def lists(listing):
        return {power: [place for place in places.split(", ") if place] for power, places in listing.items()}

    centres = lists(fields.pop("centres", {}))
    players = {power: power for power in (*units, *centres)}
    return game.load({"game": game.key, "players": players, "units": lists(units), "centres": centres, **fields})


def ready(**by_author):
    return [entry for author, text in by_author.items() for entry in given(author, *orders(text))]


def resolve(position, *, force=False, **by_author):
    return game_named(position.game).resolve(position, ready(**by_author), Dice("test"), force=force)


def results(outcome):
    return game_named(outcome.before.game).results(outcome, PUBLIC)


def reasons(outcome):
    """The reason given for each unit's order."""
    return {
        result["unit"]: result["reason"]
        for result in reversed(results(outcome))
        if "success" in result and "unit" in result
    }


def told(outcome):
    return [result["message"] for result in results(outcome)]


def held(position):
    return {power: ", ".join(sorted(units)) for power, units in position.units.items() if units}


def random_board(game, rng: random.Random, **fields):
    """A crowded corner of the map, so that orders meet."""
    board = game.load({"game": game.key, "players": {}, "units": {}}).board
    region, size = [rng.choice(sorted(board.graph))], rng.randint(6, 40)
    for province in region:
        region += [other for other in board.graph[province] if other not in region][: size - len(region)]
    powers, units = rng.sample(sorted(board.powers), rng.randint(2, 4)), {}
    for province in rng.sample(region, max(2, int(size * rng.uniform(0.6, 1)))):
        berths = board.berths(province)
        afloat = province in board.seas or (berths and rng.random() < 0.35)
        text = f"F {rng.choice(berths)}" if afloat else f"A {province}" if game is CLASSIC else province
        units.setdefault(rng.choice(powers), []).append(text)
    return table({power: ", ".join(texts) for power, texts in units.items()}, game, **fields)


def random_orders(position, rng: random.Random):
    """Legal orders for any step, most supports and convoys being for moves that are really made."""
    if position.phase == "movement":
        chosen = _random_moves(position, rng)
    elif position.phase == "retreat":
        exits = ((unit, position.exits(unit)) for unit in position.retreating.values())
        chosen = [(unit.power, Retreat(unit=unit.at, to=rng.choice(spots))) for unit, spots in exits if spots]
    else:
        chosen = [(power, each) for power in position.powers for each in _random_adjustments(position, power, rng)]
    return [
        entry
        for power, each in chosen
        if power in position.player_of
        for entry in given(position.player_of[power], each)
    ]


def _random_moves(position, rng):
    units = list(position.standing.values())
    rng.shuffle(units)
    moves = {}
    for unit in units:
        if rng.random() < (0.25 if unit.at in position.board.seas else 0.55) and (
            spots := destinations(position, unit)
        ):
            moves[unit.at] = Move(unit=unit.at, to=rng.choice(spots))
    return [(unit.power, moves.get(unit.at) or _random_help(position, unit, moves, rng)) for unit in units]


def _random_help(position, unit, moves, rng):
    aims = {at: position.board.province(move.to) for at, move in moves.items()}
    convoys = [Convoy(unit=unit.at, of=at, to=aim) for at, aim in aims.items() if unit.at in position.board.seas]
    near = position.board.territories[unit.at].borders
    supports = [Support(unit=unit.at, of=at, to=aim) for at, aim in aims.items() if aim in near]
    supports += [Support(unit=unit.at, of=at) for at in near if rng.random() < 0.4]
    author = position.player_of.get(unit.power, "")
    for candidates, odds in ((convoys, 0.8), (supports, 0.9)):
        if rng.random() < odds and (legal := [each for each in candidates if not fault(position, author, (), each)]):
            return rng.choice(legal)
    return Hold(unit=unit.at)


def _random_adjustments(position, power, rng):
    for site in rng.sample(position.build_sites(power), position.builds_allowed(power)):
        berths = position.board.berths(site)
        if berths and rng.random() < 0.5:
            yield Build(at=rng.choice(berths), kind="F")
        else:
            yield Build(at=site, kind="A" if position.naval else None)
    yield from (Disband(unit=unit.at) for unit in rng.sample(position.units_of(power), position.removals_owed(power)))


ASSAULT = "Guéret - Poitiers, Limoges S Guéret - Poitiers"
FRONT = {"Limousin": "Guéret, Limoges", "Berry": "Poitiers"}
HOMES = {"Limousin": "Guéret, Limoges, Tulle", "Berry": "Châteauroux, Bourges, Sancerre"}
STRIP = {"territories": {"A": {"borders": ["B", "C"]}, "B": {"borders": ["A", "C"]}, "C": {"borders": ["A", "B"]}}}


def beaten_at_poitiers(**fields):
    """Berry's GA has been driven out of Poitiers, and Thouars and Tours are its ways out."""
    units = {"Limousin": "Poitiers, Limoges, Angoulême, Niort", "Berry": "Châteauroux"} | fields.pop("units", {})
    return table(units, dislodged={"Berry": {"Poitiers": "Guéret"}}, **fields)
