"""The position as each audience may see it, built from what may be shown."""

from nlgm.games.base import Audience
from nlgm.games.monarque.position import MonarquePosition, Player
from nlgm.games.monarque.world import World
from nlgm.models import Json

_PUBLIC_FIELDS = {"lord", "alliance", "citadel", "territories", "dead"}
_ALWAYS = {"lord", "alliance", "citadel", "gold", "resources", "territories", "armies", "knights", "spells", "items"}
_PUBLIC_MAP = {"name", "backdrop", "rivers", "rivers_block", "river_penalty", "buildings", "spells", "siege"}


def dump(position: MonarquePosition) -> Json:
    """The fields of a hand-written position are always there; the others only when they hold something."""
    rest = position.model_dump(mode="json", exclude_defaults=True, exclude={"map", "players"})
    players = {name: _whole(player) for name, player in position.players.items()}
    return {"game": position.game, "map": position.map, "day": position.day, **rest, "players": players}


def _whole(player: Player) -> Json:
    data = player.model_dump(mode="json", include=_ALWAYS) | player.model_dump(mode="json", exclude_defaults=True)
    if player.will:
        data["will"] = [bequest.to_json() for bequest in player.will]
    return data


def view(position: MonarquePosition, audience: Audience) -> Json:
    if audience.mj:
        return dump(position)
    world = World(position)
    shown = {"game", "mj", "options", "day", "rate", "buildings", "bridges", "tournament", "winners"}
    data = position.model_dump(mode="json", include=shown) | {"map": _map(position)}
    data["players"] = {name: p.model_dump(mode="json", include=_PUBLIC_FIELDS) for name, p in position.players.items()}
    data["companies"] = {name: {"at": band.at} for name, band in world.companies.items() if band.back is None}
    for kind in ("quest", "special"):
        offers = world.on_offer(kind).items()
        data[f"{kind}s"] = {name: offer.model_dump(mode="json", exclude={"reward"}) for name, offer in offers}
    if audience.player is not None and audience.player in position.players:
        _add_own(data, World(position, audience.player), audience.player)
    return data


def _map(position: MonarquePosition) -> str | Json:
    """An inline scenario holds the MJ's secrets too: special ground, relics, quests to come."""
    if isinstance(position.map, str):
        return position.map
    scenario = position.scenario
    lands = {
        key: land.model_dump(mode="json", exclude={"special"}, exclude_defaults=True)
        for key, land in scenario.territories.items()
    }
    items = {
        name: item.model_dump(mode="json", exclude_defaults=True)
        for name, item in scenario.items.items()
        if not item.relic
    }
    public = scenario.model_dump(mode="json", include=_PUBLIC_MAP, exclude_defaults=True)
    return public | {"items": items, "territories": lands}


def _add_own(data: Json, world: World, player: str) -> None:
    own = _whole(world.players[player])
    today = world.players[player].today
    own["today"] = today.model_dump(
        mode="json", exclude={"courts", "fear", "terror", "desertion"}, exclude_defaults=True
    )
    data["players"][player] = own
    data["levels"] = world.levels
    data["battles"] = [{"at": at} for at in world.battles]
    data["captives"] = [held.model_dump(mode="json", exclude_defaults=True) for held in world.captives]
    for name, band in world.companies.items():
        if band.employer == player:
            data["companies"][name] = band.model_dump(mode="json", exclude={"hostile"}, exclude_defaults=True)
