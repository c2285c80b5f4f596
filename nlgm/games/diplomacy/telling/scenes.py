"""What is drawn on the map: owners, centres, units, and orders with their failures."""

from collections.abc import Iterable, Sequence

from nlgm.french import count
from nlgm.games.base import Audience, Outcome
from nlgm.games.diplomacy.board import Unit
from nlgm.games.diplomacy.events import Acted, Event, Trapped
from nlgm.games.diplomacy.orders import Build, Convoy, Disband, Hold, Move, Retreat, Support, UnitOrder
from nlgm.games.diplomacy.position import WarPosition
from nlgm.games.diplomacy.setup import colours
from nlgm.games.diplomacy.telling.views import holdings
from nlgm.games.diplomacy.telling.words import Words, step_title
from nlgm.models import Order
from nlgm.report.scene import Arrow, Landmark, Piece, Scene, Side
from nlgm.resolver.verdicts import Accepted


def pending_scene(position: WarPosition, audience: Audience, orders: Sequence[Accepted]) -> Scene:
    """Orders are secret until they are played: a player sees their own, the public none."""
    seen = (given for given in orders if audience.mj or given.author == audience.player)
    arrows = (_arrow(position, position.players.get(given.author, ""), given.order) for given in seen)
    return _scene(position, step_title(position), arrows)


def outcome_scene(outcome: Outcome[WarPosition, Event]) -> Scene:
    before = outcome.before
    arrows = [
        _arrow(before, event.power, event.order, event.unit, failed=not event.success)
        for event in outcome.events
        if isinstance(event, Acted) and not isinstance(event.order, Hold)
    ]
    arrows += [
        Arrow("disband", event.unit.power, event.unit.spot) for event in outcome.events if isinstance(event, Trapped)
    ]
    return _scene(outcome.after, f"{step_title(before)} : résultats", arrows)


def _arrow(
    position: WarPosition, power: str, order: Order, unit: Unit | None = None, *, failed: bool = False
) -> Arrow | None:
    """None for an order that has no place on the map, or names one that the map lacks."""
    board = position.board

    def spot(name: str) -> str:
        return name if name in board.waters else board.province(name)

    places = filter(None, (getattr(order, field, None) for field in ("unit", "of", "to", "at")))
    if any(board.province(place) not in board.territories for place in places):
        return None
    if isinstance(order, Build):
        return Arrow("build", power, spot(order.at)) if power in position.powers else None
    if not isinstance(order, UnitOrder) or not (unit := unit or position.subject(order.unit)):
        return None
    match order:
        case Move() | Retreat():
            return Arrow(order.type, unit.power, unit.spot, spot(order.to), failed=failed)
        case Support() | Convoy():
            helped = position.standing.get(order.of)
            return Arrow(
                order.type,
                unit.power,
                unit.spot,
                order.to and spot(order.to),
                helped.spot if helped else order.of,
                failed,
            )
    return Arrow("disband" if isinstance(order, Disband) else "hold", unit.power, unit.spot)


def _scene(position: WarPosition, title: str, arrows: Iterable[Arrow | None]) -> Scene:
    board, words = position.board, Words(position)
    tints = {power: colour.fill for power, colour in colours(board).items()}
    sides = [Side(power, _detail(words, power), tints.get(power)) for power in position.powers]
    occupied = {at: unit.power for at, unit in position.standing.items() if at not in board.seas}
    owners = {at: power for at, power in occupied.items() if at not in position.all_centres} | position.owners
    landmarks: dict[str, Landmark] = {
        at: "home" if at in board.home_of else "centre" for at in sorted(position.all_centres)
    }
    pieces = [
        Piece(unit.spot, unit.power, "fleet" if unit.kind == "F" else "army", dislodged=units is position.retreating)
        for units in (position.standing, position.retreating)
        for unit in units.values()
    ]
    legend = {
        "army": "armée" if position.naval else "GA",
        "fleet": "flotte",
        "centre": "centre",
        "home": words.terms.home,
    }
    return Scene(board, title, sides, owners, landmarks, pieces, list(filter(None, arrows)), board.seas, legend=legend)


def _detail(words: Words, power: str) -> str:
    position = words.position
    if power in position.eliminated and not position.on_map(power):
        return "hors jeu"
    centres, units = holdings(position, power)
    return f"{count(centres, 'centre')}, {words.units(units)}" if position.all_centres else words.units(units)
