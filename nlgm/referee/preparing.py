"""What an MJ looks at before a game is created or its position corrected. Nothing here is stored."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from nlgm.boards.loading import bundled_maps
from nlgm.errors import InputError
from nlgm.files import decode, parse_data, read_data
from nlgm.french import quoted
from nlgm.games.base import MJ, PUBLIC, AnyGame, Position
from nlgm.models import Json
from nlgm.referee.fields import from_form, in_form_words
from nlgm.referee.intake import check_nesting, each_text, load_position, storable
from nlgm.referee.stored.access import Access
from nlgm.referee.stored.creation import NewGame, opening
from nlgm.referee.stored.state import Enlisting, fingerprint
from nlgm.report.document import Document
from nlgm.report.scene import Scene


@dataclass(frozen=True, slots=True)
class Chart:
    """A map with every seat taken. `source` is what a new game takes as its `map`."""

    source: str | Json | None
    seats: Sequence[str]
    scene: Scene | None


@dataclass(frozen=True, slots=True)
class Sketch:
    """A position as its form holds it, with every field, and as the MJ would see it."""

    data: Json
    names: Mapping[str, Mapping[str, str]]
    title: str
    status: Document
    scene: Scene | None


@dataclass(frozen=True, slots=True)
class Correctable:
    """A stored game's position. `mark` lets a correction be refused if it has changed since."""

    name: str
    game: AnyGame
    turn: int
    mark: str
    sketch: Sketch


def takes_map(game: AnyGame) -> bool:
    return "map" in game.position_model.model_fields


def map_titles(game: AnyGame) -> dict[str, str]:
    return {key: read_data(bundled_maps()[key]).get("name", key) for key in game.maps}


def chart(game: AnyGame, source: str | Json | None) -> Chart:
    """Refuses a map on which no game could open."""
    seats = game.seats(source)
    if source is None:
        return Chart(source, seats, None)
    full = opening(game, {f"Joueur {rank}": seat for rank, seat in enumerate(seats, 1)}, Enlisting(map=source))
    return Chart(source, seats, game.scene(full, PUBLIC))


def uploaded_chart(game: AnyGame, content: bytes, name: str) -> Chart:
    if not name.lower().endswith((".json", ".toml")):
        raise InputError(f"{quoted(name)} n'est pas une carte : son nom doit finir par .toml ou .json.")
    data = parse_data(decode(content, name), name)
    check_nesting(data)
    if "territories" not in data:
        raise InputError(f"{quoted(name)} n'est pas une carte : on n'y trouve aucun territoire.", "invalid_map")
    return chart(game, each_text(data, storable))


def checked_game(game: AnyGame, data: Json) -> NewGame:
    """What the form of a new game sends, refused in the words of that form."""
    if "position" in data:
        data = data | {"position": game.dump(checked_position(game, data["position"]))}
    from_form(game.options_model, data.get("options", {}), "options")
    return from_form(NewGame, data | {"game": game.key})


def checked_position(game: AnyGame, data: Json) -> Position:
    """What a form sends, refused in the words of that form."""
    from_form(game.position_model, data, "position")
    try:
        return load_position(data | {"game": game.key})[1]
    except InputError as error:
        raise InputError(in_form_words(game.position_model, error.message), error.code) from None


def sketch(game: AnyGame, position: Position) -> Sketch:
    names = {"players": {name: name for name in position.players}, **game.names(position)}
    data = position.model_dump(mode="json", by_alias=True)
    return Sketch(data, names, game.step(position).title, game.status(position, MJ), game.scene(position, MJ))


def correctable(access: Access) -> Correctable:
    sitting = access.read("mj")
    game, state = sitting.game, sitting.state
    return Correctable(state.name, game, sitting.turn, fingerprint(state.position), sketch(game, sitting.position))
