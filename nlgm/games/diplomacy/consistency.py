"""What makes a map or a position unusable for these games, told in French."""

from collections.abc import Iterator
from functools import lru_cache
from typing import TypeVar

from nlgm.boards.checks import unknown
from nlgm.french import listed, name_key
from nlgm.games.diplomacy.board import Province, Unit, WarBoard
from nlgm.games.diplomacy.position import MAX_POWERS, WarPosition
from nlgm.models import FAULTS_SHOWN, refuse_faults
from nlgm.report.palette import PALETTE

PositionT = TypeVar("PositionT", bound=WarPosition)


def checked(position: PositionT) -> PositionT:
    """The position with its centres filled in if they were left out, or an `InputError`."""
    check_board(position.board, naval=position.naval)
    faults = list(_names(position)) or [*_units(position), *_centres(position), *_retreats(position), *_fates(position)]
    refuse_faults("Position invalide", faults, "invalid_position")
    return position if position.centres else position.changed(centres=_implied_centres(position))


@lru_cache(maxsize=32)
def check_board(board: WarBoard, *, naval: bool) -> None:
    faults = [*_homes(board), *(fault for key, land in board.territories.items() for fault in _land(key, land))]
    if board.seas and not naval:
        faults = ["elle a des mers, alors que ce jeu se joue sur terre"]
    refuse_faults("Carte invalide", faults or [*_sailings(board), *_clashing_names(board)], "invalid_map")


def _implied_centres(position: WarPosition) -> dict[str, tuple[str, ...]]:
    """Each power has its homes and, once the count has been made, the centres that it stands on."""
    board = position.board
    owners = {
        home: power for power in position.powers if power not in position.eliminated for home in board.homes(power)
    }
    if position.phase == "adjustment":
        owners |= {at: unit.power for at, unit in position.standing.items() if at in board.centres}
    return {power: tuple(at for at in owners if owners[at] == power) for power in dict.fromkeys(owners.values())}


def _homes(board: WarBoard) -> Iterator[str]:
    for name, power in board.powers.items():
        for home in power.home:
            if home not in board.territories:
                yield f"« {name} » part d'un territoire inconnu, {unknown(home, board.territories)}"
            elif board.territories[home].impassable or home in board.seas:
                yield f"« {name} » ne peut pas partir de « {home} », où aucune armée ne peut se tenir"
            elif board.home_of[home] != name or power.home.count(home) > 1:
                yield f"« {home} » figure deux fois parmi les territoires de départ"
        if power.colour and name_key(power.colour) not in map(name_key, colours := [one.name for one in PALETTE]):
            yield f"la couleur « {power.colour} » n'existe pas (au choix : {listed(colours, 'ou')})"
        for berth in power.fleets:
            if board.province(berth) not in power.home or berth not in board.waters:
                yield f"la flotte de départ « {berth} » n'est pas sur une côte de « {name} »"


def _land(key: str, land: Province) -> Iterator[str]:
    if land.centre and (land.impassable or land.sea):
        yield f"« {key} » ne peut pas être un centre, puisqu'aucune armée ne peut s'y tenir"
    if len(land.coasts) == 1 or (land.coasts and land.sea):
        yield f"« {key} » ne peut avoir de côtes séparées que s'il s'agit d'une terre qui en a au moins deux"
    for other in (*land.along, *(reached for coast in land.coasts.values() for reached in coast)):
        if other not in land.borders:
            yield f"une côte de « {key} » mène à « {other} », qui n'est pas parmi ses frontières"


def _sailings(board: WarBoard) -> Iterator[str]:
    for spot, reached in board.waters.items():
        here = board.province(spot)
        for other in reached:
            returns = any(here in board.waters[berth] for berth in board.berths(other))
            if not returns and not board.territories[other].impassable:
                yield f"une flotte peut aller de « {spot} » à « {other} », mais pas en revenir"


def _clashing_names(board: WarBoard) -> Iterator[str]:
    meanings: dict[tuple[str, str], str] = {}
    labels = [("", word, name) for name, power in board.powers.items() for word in (name, *power.aliases)]
    for key, land in board.territories.items():
        labels += [(code_set, code, key) for code_set, codes in land.codes.items() for code in codes]
    for family, word, meant in labels:
        if (other := meanings.setdefault((family, name_key(word)), meant)) != meant:
            yield f"« {word} » désigne à la fois « {other} » et « {meant} »"


def _names(position: WarPosition) -> Iterator[str]:
    board = position.board
    if len(position.powers) > MAX_POWERS:
        yield f"elle compte plus de {MAX_POWERS} camps"
    for power in position.powers if board.powers else ():
        if power not in board.powers:
            yield f"la carte ne connaît pas le camp {unknown(power, board.powers)}"
    seated: dict[str, str] = {}
    for player, power in position.players.items():
        if (first := seated.setdefault(power, player)) != player:
            yield f"« {first} » et « {player} » jouent tous deux « {power} »"
    places = [unit.at for unit in (*position.standing.values(), *position.retreating.values())]
    places += [board.province(origin) for beaten in position.dislodged.values() for origin in beaten.values()]
    strangers = [
        at for at in dict.fromkeys((*places, *position.owners, *position.standoffs)) if at not in board.territories
    ]
    for rank, place in enumerate(strangers):
        yield f"la carte ne connaît pas {unknown(place, board.territories if rank < FAULTS_SHOWN else ())}"


def _units(position: WarPosition) -> Iterator[str]:
    for listing in (position.units, position.dislodged):
        taken: set[str] = set()
        for power, texts in listing.items():
            for text in texts:
                unit = position.parse_unit(power, text)
                if unit.at in taken:
                    yield f"deux unités occupent « {unit.at} »"
                taken.add(unit.at)
                if cause := _misplacement(position.board, unit, lettered=text == position.unit_text(unit)):
                    yield f"l'unité « {text} » {cause}"


def _misplacement(board: WarBoard, unit: Unit, *, lettered: bool) -> str | None:
    berths = board.berths(unit.at)
    if board.territories[unit.at].impassable:
        return "est sur un territoire infranchissable"
    if unit.kind == "F":
        if unit.spot in berths:
            return None
        return f"doit s'écrire {' ou '.join(f'« F {berth} »' for berth in berths)}" if berths else "est loin de la mer"
    if unit.at in board.seas:
        return "est une armée en pleine mer"
    if unit.coast:
        return f"est une armée, qui n'a pas de côte : écrivez « A {unit.at} »"
    return f"doit s'écrire « A {unit.at} » ou « F {berths[0]} »" if berths and not lettered else None


def _centres(position: WarPosition) -> Iterator[str]:
    board, owned = position.board, set()
    for centre in (centre for centres in position.centres.values() for centre in centres):
        if centre in owned:
            yield f"le centre « {centre} » figure deux fois"
        elif centre not in position.all_centres or board.territories[centre].impassable or centre in board.seas:
            yield f"« {centre} » n'est pas un centre"
        owned.add(centre)


def _retreats(position: WarPosition) -> Iterator[str]:
    if position.retreating and position.season == position.seasons[2]:
        yield "aucune unité ne peut être délogée pendant la saison des renforts"
    for at, unit in position.retreating.items():
        if at in position.standing and position.standing[at].power == unit.power:
            yield f"l'unité délogée de « {at} » ne doit plus figurer dans « units »"


def _fates(position: WarPosition) -> Iterator[str]:
    for power in position.eliminated:
        if position.homes_are_vital and position.on_map(power):
            yield f"« {power} » a quitté la partie, mais garde des unités ou des centres"
    for power in position.winners:
        if power not in position.powers or power in position.eliminated:
            yield f"« {power} » figure parmi les vainqueurs sans être en jeu"
