"""A broken rule in French, with the nearest legal order."""

from collections.abc import Iterator, Sequence

from nlgm import french
from nlgm.boards.checks import unknown
from nlgm.french import capitalised, count, listed, quoted
from nlgm.games.diplomacy.board import Unit
from nlgm.games.diplomacy.orders import AnyOrder, Build, Convoy, Disband, Hold, Move, Retreat, Support, UnitOrder
from nlgm.games.diplomacy.position import WarPosition
from nlgm.games.diplomacy.rules.legality import Fault, acting_power, fault
from nlgm.games.diplomacy.telling.words import COASTS, Words
from nlgm.resolver.verdicts import Refusal

SUGGESTION = " Ordre permis le plus proche : "
_RULES = {
    "game_over": "la partie est terminée",
    "not_a_player": "seuls les joueurs donnent des ordres",
    "eliminated": "{power} a quitté la partie et ne donne plus d'ordres",
    "no_fleets": "ce jeu se joue sur terre, sans flotte ni convoi",
    "no_unit": "il n'y a aucun{t.e} {t.unit} {at}",
    "helped_unit_left": "il n'y a plus personne à aider {at}, dont le camp a quitté la partie",
    "not_dislodged": "seul{t.e}s les {t.units} délogé{t.e}s reçoivent un ordre pendant les replis, "
    "et {holder} n'en fait pas partie",
    "already_there": "{mover} est déjà {at}",
    "impassable": "{the} est infranchissable : nul n'y entre, n'y séjourne ni n'y passe",
    "army_at_sea": "une armée ne peut pas se tenir {at} : elle ne franchit la mer que par convoi",
    "fleet_inland": "{the} n'a pas de côte : une flotte ne peut pas s'y tenir",
    "no_coastline": "une flotte suit le rivage, et aucun ne mène {origin} {at}",
    "wrong_coast": "cette flotte ne peut pas se rendre {at}",
    "fleet_not_convoyed": "seule une armée voyage par convoi, et c'est une flotte qui se trouve {at}",
    "no_convoy_route": "aucune chaîne de flottes en mer ne peut mener {mover} {at}",
    "convoy_from_land": "seule une flotte en pleine mer peut convoyer, ce qui n'est pas le cas {at}",
    "convoy_off_route": "{unit} n'est pas sur la route qui mènerait {mover} {at}",
    "self_support": "{unit} ne peut pas se soutenir {t.itself}",
    "support_against_self": "{unit} ne peut pas soutenir un mouvement vers sa propre position",
    "support_out_of_reach": "on ne soutient que là où l'on pourrait aller, et {unit} ne peut pas aller {at}",
    "supported_move_impossible": "{mover} ne peut pas aller {at} : il n'y a pas de mouvement à soutenir",
    "retreat_occupied": "on ne se replie que sur une place vide, et {holder} est déjà là",
    "retreat_to_attacker": "on ne se replie pas là d'où vient l'attaquant, et il venait {of}",
    "retreat_to_standoff": "on ne se replie pas là où un blocage vient d'avoir lieu, comme {at}",
    "site_occupied": "un renfort demande une place libre, et il y a déjà un{t.e} {t.unit} {at}",
    "kind_needed": "il faut dire si le renfort {at} est une armée ou une flotte",
    "not_a_home": "les renforts arrivent dans les {t.homes} de leur camp, et {the} n'en fait pas partie",
    "centre_not_owned": "les renforts arrivent dans un centre de leur camp, et {power} ne possède pas {the}",
}
_STEPS = {
    "movement": "cette saison est celle des mouvements : on se déplace, on soutient ou on reste sur place",
    "retreat": "c'est l'heure des replis : un{t.e} {t.unit} délogé{t.e} se replie ou se dissout, rien de plus",
    "adjustment": "c'est l'heure du décompte : on lève ou on retire des {t.units}, et rien ne bouge",
}


def refusal(position: WarPosition, author: str, earlier: Sequence[AnyOrder], order: AnyOrder) -> Refusal | None:
    found = fault(position, author, earlier, order)
    if found is None:
        return None
    words, power = Words(position), acting_power(position, author, order) or ""
    legal = (other for other in _neighbours(position, power, order) if not fault(position, author, earlier, other))
    instead = next(legal, None)
    message = f"{capitalised(rule(words, power, order, found))}."
    if instead:
        message += f"{SUGGESTION}{quoted(words.sentence(instead), 200)}."
    return Refusal("not_adjacent" if found.code == "too_far" else found.code, message, instead)


def rule(words: Words, power: str, order: AnyOrder, found: Fault) -> str:
    """The rule as a clause, with neither capital nor full stop."""
    position, place = words.position, found.place
    origin = order.unit if isinstance(order, UnitOrder) else place
    match found.code:
        case "wrong_step":
            return _STEPS[position.phase].format(t=words.terms)
        case "unknown_place":
            return f"la carte ne connaît pas {unknown(place, position.board.territories)}"
        case "not_your_unit":
            unit = position.subject(place)
            assert unit is not None
            return f"{words.unit(unit)} appartient {french.à(words.power(unit.power))}"
        case "not_adjacent" | "too_far":
            return _too_far(words, origin, place)
        case "coast_needed":
            coasts = listed((COASTS[coast] for coast in position.board.territories[place].coasts), "ou")
            return f"il faut préciser la côte {words.at(place)} : {coasts}"
        case "too_many_builds" | "too_many_removals":
            return _allowance(words, power, building=isinstance(order, Build))
    return _RULES[found.code].format(
        t=words.terms,
        power=words.power(power),
        the=words.the(place),
        at=words.at(place),
        of=words.of(place),
        origin=words.of(origin),
        unit=words.unit_at(origin),
        holder=words.unit(position.standing[place]) if place in position.standing else "",
        mover=words.unit_at(order.of if isinstance(order, Support | Convoy) else origin),
    )


def _too_far(words: Words, origin: str, target: str) -> str:
    board, unit = words.board, words.position.subject(origin)
    apart = f"{words.the(origin)} ne touche pas {words.the(target)}"
    if (
        words.position.phase == "movement"
        and unit
        and unit.kind == "A"
        and board.berths(origin)
        and board.berths(target)
    ):
        return f"{apart}, et aucune chaîne de flottes en mer ne permet un convoi"
    return f"{apart} : on ne franchit qu'une frontière à la fois"


def _allowance(words: Words, power: str, *, building: bool) -> str:
    position = words.position
    holdings = (
        f"{count(len(position.centres.get(power, ())), 'centre')} pour {words.units(len(position.units_of(power)))}"
    )
    if building:
        allowed = position.balance(power)
        right = f"qu'à {count(allowed, 'renfort')}" if allowed > 0 else "à aucun renfort"
        return f"avec {holdings}, {words.power(power)} n'a droit {right}"
    owed = position.removals_owed(power)
    if owed > 1:
        return f"avec {holdings}, {words.power(power)} n'a que {words.units(owed)} à retirer"
    one = f"un{words.terms.e} {words.terms.unit}"
    return (
        f"avec {holdings}, {words.power(power)} n'a qu'{one} à retirer"
        if owed
        else f"avec {holdings}, {words.power(power)} n'a rien à retirer"
    )


def _neighbours(position: WarPosition, power: str, order: AnyOrder) -> Iterator[AnyOrder]:
    """Orders that come close to a refused one, the closest first. They may be illegal too."""
    if isinstance(order, Build):
        yield from _other_builds(position, power, order)
    elif isinstance(order, UnitOrder) and (unit := position.subject(order.unit)):
        if isinstance(order, Move | Retreat):
            yield from _other_moves(position, unit, position.board.province(order.to))
        elif isinstance(order, Support | Convoy):
            yield from (Support(unit=unit.at, of=order.of, to=to) for to in (order.to, None))
            yield Hold(unit=unit.at)
        elif isinstance(order, Disband):
            yield Hold(unit=unit.at)


def _other_moves(position: WarPosition, unit: Unit, target: str) -> Iterator[AnyOrder]:
    board = position.board
    if target not in board.territories:
        return
    away = board.distances([target])
    far = len(board.territories)
    spots = sorted(board.steps(unit), key=lambda spot: away.get(board.province(spot), far))
    if position.phase == "retreat":
        yield from (Retreat(unit=unit.at, to=spot) for spot in spots)
        yield Disband(unit=unit.at)
    else:
        closer = (spot for spot in spots if away.get(board.province(spot), far) < away.get(unit.at, far))
        yield from (Move(unit=unit.at, to=spot) for spot in closer)
        yield Hold(unit=unit.at)


def _other_builds(position: WarPosition, power: str, order: Build) -> Iterator[Build]:
    wanted = position.board.province(order.at)
    for site in sorted(position.build_sites(power), key=lambda site: site != wanted):
        if order.kind == "F":
            yield from (Build(at=berth, kind="F") for berth in position.board.berths(site))
        yield Build(at=site, kind="A" if position.naval else None)
