"""A new game: who takes which power, by name or by colour, and where everyone starts."""

from nlgm.errors import InputError
from nlgm.french import listed, name_key, quoted
from nlgm.games.base import Setup
from nlgm.games.diplomacy.board import Unit, WarBoard
from nlgm.games.diplomacy.position import WarPosition
from nlgm.games.diplomacy.telling.words import COASTS
from nlgm.models import Json
from nlgm.report.palette import PALETTE, Colour, colour_of


def colours(board: WarBoard) -> dict[str, Colour]:
    """Each power's colour: the one that the map names, or else the next in the palette that is free."""
    palette = {name_key(colour.name): colour for colour in PALETTE}
    named = {name: palette[key] for name, one in board.powers.items() if (key := name_key(one.colour or "")) in palette}
    free = iter(colour for colour in PALETTE if colour not in named.values())
    return {name: named.get(name) or next(free, colour_of(rank)) for rank, name in enumerate(board.powers)}


def seated(board: WarBoard, wishes: dict[str, str]) -> dict[str, str]:
    """Each player's power. Those who ask for none take the first ones left."""
    if not board.powers:
        raise InputError("Cette carte ne dit pas d'où partent les joueurs : il lui manque « powers ».", "invalid_map")
    if not 2 <= len(wishes) <= len(board.powers):
        raise InputError(f"Sur cette carte, il faut de 2 à {len(board.powers)} joueurs.", "invalid_players")
    holders: dict[str, str] = {}
    for player, wish in wishes.items():
        if wish.strip() and (first := holders.setdefault(power := _power_meant(board, wish), player)) != player:
            free = listed(name for name in board.powers if name not in holders)
            message = f"« {power} » revient à {first}, qui a parlé avant {player}. Il reste : {free}."
            raise InputError(message, "seat_taken")
    chosen = {player: power for power, player in holders.items()}
    left = (name for name in board.powers if name not in holders)
    return {player: chosen.get(player) or next(left) for player in wishes}


def _power_meant(board: WarBoard, wish: str) -> str:
    tints = colours(board)
    meanings: dict[str, str] = {}
    for name, tint in reversed(tints.items()):
        meanings |= {name_key(article + tint.name): name for article in ("", "le", "l", "en")}
    for name, power in board.powers.items():
        meanings |= {name_key(word): name for word in (name, power.definite or name, *power.aliases)}
    if name_key(wish) not in meanings:
        offered = listed((f"{name} ({tint.name})" for name, tint in tints.items()), "ou")
        raise InputError(f"Aucun camp ne répond à {quoted(wish)}. Au choix : {offered}.", "unknown_seat")
    return meanings[name_key(wish)]


def opening(blank: WarPosition, setup: Setup) -> Json:
    """The players, units and centres of the first turn. `blank` has the map and the options, and nothing on it."""
    board = blank.board
    players = seated(board, dict(setup.players))
    powers = [name for name in board.powers if name in players.values() or blank.rules.unplayed == "holds"]
    units = {name: [blank.unit_text(_garrison(board, name, home)) for home in board.homes(name)] for name in powers}
    return {"players": players, "units": units, "centres": {name: board.homes(name) for name in powers}}


def offered_names(position: WarPosition) -> dict[str, dict[str, str]]:
    """What the form of a position offers."""
    board = position.board
    places = {key: board.name_of(key) for key in sorted(board.graph, key=board.rank)}
    lands = {key: name for key, name in places.items() if key not in board.seas}
    units = lands
    if position.naval:
        units = {f"A {key}": f"{name} (armée)" for key, name in lands.items()}
        for berth in sorted(board.waters, key=board.rank):
            province, coast = board.split(berth)
            units[f"F {berth}"] = f"{places[province]} (flotte{f' sur la {COASTS[coast]}' if coast else ''})"
    return {
        "powers": {power: power for power in board.powers or position.powers},
        "places": places,
        "centres": {key: name for key, name in lands.items() if key in (board.centres or lands)},
        "units": units,
    }


def _garrison(board: WarBoard, power: str, home: str) -> Unit:
    berth = next((berth for berth in board.powers[power].fleets if board.province(berth) == home), None)
    return Unit(power, "F", *board.split(berth)) if berth else Unit(power, "A", home)
