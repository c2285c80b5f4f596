"""Seating players (M2, M3), renaming one, and putting one out."""

from typing import Any

from nlgm.boards.checks import unknown
from nlgm.boards.loading import load_board
from nlgm.errors import InputError
from nlgm.french import count, de, name_key
from nlgm.games.base import Setup
from nlgm.games.monarque.consistency import checked
from nlgm.games.monarque.position import MonarquePosition, Player
from nlgm.games.monarque.rules import dawn, deaths
from nlgm.games.monarque.scenario import Lord, Scenario
from nlgm.games.monarque.world import FORUM_QUEST, World
from nlgm.models import Json, validate

DEFAULT_MAP = "valdorne"
_TROOPS, _GOLD, _RESOURCES, _TERRITORIES = 200, 500, 300, 3
_NAME_FIELDS = {"player", "captor", "party", "employer", "host"}
_NAME_LISTS = {"pacts", "pledges", "bound", "hostile", "entrants", "winners"}


def lords(scenario: Scenario) -> dict[str, Lord]:
    """On a map that lists no seigneur, each Citadelle has one, with two of its neighbours."""
    if scenario.lords:
        return scenario.lords
    citadels = [key for key in scenario.graph if scenario.territories[key].kind == "citadelle"]
    taken, seats = set(citadels), {}
    for key in citadels:
        near = [other for other in scenario.graph[key] if other not in taken][: _TERRITORIES - 1]
        taken.update(near)
        seats[f"Seigneur {de(scenario.name_of(key))}"] = Lord(territories=(key, *near))
    return seats


def first_names(scenario: Scenario) -> dict[str, str]:
    """The first word of a seigneur's name, where no other has it."""
    firsts = {name: name.partition(" ")[0] for name in scenario.lords}
    return {first: name for name, first in firsts.items() if len(first) > 3 and [*firsts.values()].count(first) == 1}


def offered_names(position: MonarquePosition) -> dict[str, dict[str, str]]:
    """What the form of a position offers."""
    scenario = position.scenario
    kinds = {
        "lords": [*lords(scenario)],
        "knights": [*scenario.knights, *scenario.heroes],
        "spells": [*scenario.spells],
        "items": [*scenario.items],
        "engines": [*scenario.siege],
        "companies": [*scenario.companies],
        "quests": [*scenario.quests, *scenario.specials, *position.quests, *position.specials, FORUM_QUEST],
    }
    places = {key: f"{land.name} ({key})" if land.name else key for key, land in scenario.territories.items()}
    return {"places": places} | {kind: {name: name for name in names} for kind, names in kinds.items()}


def opening(setup: Setup) -> MonarquePosition:
    """A seat is a seigneur, or "seigneur + chevalier"; an empty one takes the first seigneur left."""
    source = setup.map or DEFAULT_MAP
    scenario = load_board(Scenario, source)
    seats = lords(scenario)
    if not 2 <= len(setup.players) <= len(seats):
        raise InputError(f"Il faut au moins 2 joueurs, et cette carte a {count(len(seats), 'seigneur')}.")
    wishes = {player: [part.strip() for part in f"{seat}+".split("+")] for player, seat in setup.players.items()}
    picked = _picks({player: wish[0] for player, wish in wishes.items()}, list(seats), "Seigneur")
    knights = _picks({player: wish[1] for player, wish in wishes.items()}, list(scenario.knights), "Chevalier")
    players = {}
    for player in setup.players:
        if player not in picked:
            picked[player] = next(name for name in seats if name not in picked.values())
        lord = seats[picked[player]]
        spare = (name for name in (lord.knight, *scenario.knights) if name and name not in knights.values())
        knights[player] = knights.get(player) or next(spare, f"Chevalier {de(scenario.name_of(lord.territories[0]))}")
        players[player] = _start(picked[player], lord, knights[player])
    data = {"map": source, "mj": setup.mj, "options": setup.options, "players": players}
    world = World(checked(validate(MonarquePosition, data, "Partie invalide")))
    for player in world.players if world.options.first_day_income else ():
        dawn.pay_day(world, player)
    return world.frozen()


def _picks(wishes: dict[str, str], known: list[str], what: str) -> dict[str, str]:
    names, picks = {name_key(name): name for name in known}, dict[str, str]()
    for player, wish in wishes.items():
        if not wish:
            continue
        if (name := names.get(name_key(wish))) is None:
            raise InputError(f"{what} inconnu : {unknown(wish, known)}.")
        if name in picks.values():
            raise InputError(f"Deux joueurs ont choisi « {name} ».")
        picks[player] = name
    return picks


def _start(name: str, lord: Lord, knight: str) -> Player:
    home = lord.territories[0]
    return Player(
        lord=name,
        alliance=lord.alliance,
        citadel=home,
        gold=_GOLD,
        resources=_RESOURCES,
        territories=list(lord.territories),
        armies={home: _TROOPS},
        knights={knight: home},
        spells=list(lord.spells),
        items=list(lord.items),
    )


def rename(position: MonarquePosition, old: str, new: str) -> MonarquePosition:
    _require(position, old)
    if new != old and new in position.players:
        raise InputError(f"« {new} » joue déjà dans cette partie.")

    def swap(name: Any) -> Any:
        return new if name == old else name

    def walk(value: Any, key: str = "") -> Any:
        if isinstance(value, list | tuple):
            return [swap(item) if key in _NAME_LISTS else walk(item) for item in value]
        if not isinstance(value, dict):
            return swap(value) if key in _NAME_FIELDS or key == "target" else value
        if key in ("players", "courts"):
            return {swap(name): walk(item) for name, item in value.items()}
        return {name: swap(item) if key == "borrowed" else walk(item, name) for name, item in value.items()}

    data: Json = walk(position.model_dump(exclude={"map"}))
    return checked(validate(MonarquePosition, data | {"map": position.map}, "Position invalide"))


def eliminate(position: MonarquePosition, player: str) -> MonarquePosition:
    _require(position, player)
    world = World(position)
    if not world.players[player].dead:
        deaths.die(world, player, None, "ruling")
        deaths.crown(world)
    return world.frozen()


def _require(position: MonarquePosition, player: str) -> None:
    if player not in position.players:
        raise InputError(f"Joueur inconnu : {unknown(player, position.players)}.", "unknown_player")
