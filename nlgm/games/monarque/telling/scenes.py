"""What is drawn on the map for each audience, built from what may be shown."""

from collections.abc import Iterator, Sequence

from nlgm.french import count
from nlgm.games.base import Audience, Outcome
from nlgm.games.monarque import orders as o
from nlgm.games.monarque.events import Event, News, Played, known_to
from nlgm.games.monarque.position import MonarquePosition, Player
from nlgm.games.monarque.telling.prompts import title
from nlgm.games.monarque.world import World
from nlgm.models import Order
from nlgm.report.scene import Arrow, Landmark, Piece, Scene, Side
from nlgm.resolver.verdicts import Accepted

_LANDMARKS: dict[str, Landmark] = {"fortin": "fort", "citadelle": "citadel", "caserne": "barracks"}
_MERCENARIES = "Mercenaires"


def scene(position: MonarquePosition, audience: Audience, arrows: Sequence[Arrow] = ()) -> Scene:
    world = World(position)
    known = [name for name in position.players if audience.mj or name == audience.player]
    sides = [Side(name, _detail(player)) for name, player in position.players.items()]
    bands = [(name, band) for name, band in world.companies.items() if band.back is None]
    pieces = [piece for name in known for piece in _pieces(name, position.players[name])]
    pieces += [
        Piece(band.at, _MERCENARIES, "army", "".join(word[0] for word in name.split()[-2:])) for name, band in bands
    ]
    fronts = [(at, name) for at in world.battles for name in [n for n in world.concerned(at) if n in known][:1]]
    return Scene(
        board=world.scenario,
        title=f"{world.scenario.name} : {title(position).lower()}",
        sides=[*sides, *([Side(_MERCENARIES, colour="#6b6b6b")] if bands else [])],
        owners=dict(sorted(world.owners.items())),
        landmarks={at: _LANDMARKS[world.kind(at)] for at in world.scenario.territories if world.kind(at) != "vierge"},
        pieces=pieces,
        arrows=[*arrows, *(Arrow("battle", name, at) for at, name in fronts)],
        rivers=world.scenario.rivers,
        bridges=world.bridges,
        legend={
            "army": "troupes",
            "knight": "chevalier",
            "fort": "fortin",
            "citadel": "citadelle",
            "barracks": "caserne",
            "build": "construction",
        },
    )


def _detail(player: Player) -> str:
    if player.dead:
        return "hors jeu"
    return ", ".join(filter(None, (player.alliance, count(len(player.territories), "territoire"))))


def _pieces(name: str, player: Player) -> Iterator[Piece]:
    yield from (Piece(at, name, "army", str(troops)) for at, troops in player.armies.items() if troops)
    yield from (Piece(at, name, "knight") for at in player.knights.values())


def _arrows(position: MonarquePosition, player: str | None, order: Order, *, failed: bool = False) -> Iterator[Arrow]:
    lands = position.scenario.territories
    if player is None or player not in position.players:
        return
    if isinstance(order, o.March) and order.origin != order.to and order.origin in lands and order.to in lands:
        yield Arrow("move", player, order.origin, order.to, failed=failed, label=str(order.troops or ""))
    elif isinstance(order, o.Build) and order.at is not None and order.at in lands:
        yield Arrow("build", player, order.at, failed=failed)


def orders_scene(position: MonarquePosition, audience: Audience, orders: Sequence[Accepted]) -> Scene:
    known = [given for given in orders if audience.mj or given.author == audience.player]
    return scene(position, audience, [arrow for x in known for arrow in _arrows(position, x.author, x.order)])


def outcome_scene(outcome: Outcome[MonarquePosition, Event], audience: Audience) -> Scene:
    arrows: list[Arrow] = []
    for event in (event for event in outcome.events if known_to(event, audience)):
        if isinstance(event, Played):
            arrows += _arrows(outcome.after, event.player, event.order, failed=event.refusal is not None)
        elif isinstance(event, News) and event.type == "battle":
            attacker = event.names[0]
            arrows.append(Arrow("battle", attacker if attacker in outcome.after.players else _MERCENARIES, event.at))
    return scene(outcome.after, audience, arrows)
