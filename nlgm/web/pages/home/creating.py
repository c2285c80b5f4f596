"""Creating a game, or taking over one in progress, and the page of its links."""

from typing import Annotated

from fastapi import Form, Request, UploadFile
from fastapi.responses import FileResponse, HTMLResponse

from nlgm.boards.loading import bundled_maps
from nlgm.errors import InputError
from nlgm.models import Json
from nlgm.referee import preparing
from nlgm.referee.demos import demo_position
from nlgm.referee.fields import form_of
from nlgm.referee.stored.access import Access
from nlgm.referee.stored.creation import create_game, first_position
from nlgm.referee.stored.halle import halle
from nlgm.referee.stored.state import MAX_PLAYERS, Settings
from nlgm.web.pages.home.common import NamedGame, created, door, for_script, fragment, upload_router
from nlgm.web.pages.home.positions import sketch_json
from nlgm.web.pages.home.zones import FAMILIAR, other_zones
from nlgm.web.pages.rendering import page_router, render
from nlgm.web.routing import JsonResponse
from nlgm.web.security import require_host

router, uploads = page_router(), upload_router()


@router.get("/creer/{key}")
def new_game(request: Request, game: NamedGame) -> HTMLResponse:
    chart = preparing.chart(game, game.maps[0] if game.maps else None)
    script = for_script(
        game=game.key,
        seatWord=game.seat_word,
        chart={"map": chart.source, "seats": chart.seats},
        names=game.names(demo_position(game)),
        optionsForm=form_of(game.options_model),
        positionForm=form_of(game.position_model),
    )
    return render(
        request,
        "home/create.html",
        game=game,
        chart=chart,
        maps=preparing.map_titles(game),
        takes_map=preparing.takes_map(game),
        script=script,
        settings=Settings(),
        most_places=MAX_PLAYERS,
        zones={"Fuseaux courants": FAMILIAR, "Tous les autres": other_zones()},
        door=door(request),
    )


@uploads.post("/creer/{key}/carte")
def choose_map(
    request: Request, game: NamedGame, name: Annotated[str, Form()] = "", file: UploadFile | None = None
) -> JsonResponse:
    if file:
        chart = preparing.uploaded_chart(game, file.file.read(), file.filename or "carte")
    else:
        chart = preparing.chart(game, name or None)
    picture = fragment(request, "home/chart.html", game=game, chart=chart)
    return JsonResponse({"map": chart.source, "seats": chart.seats, "html": picture})


@router.get("/cartes/{name}")
def bundled_map(name: str) -> FileResponse:
    """A start for an MJ's own map."""
    if (path := bundled_maps().get(name)) is None:
        raise InputError("Cette carte n'existe pas sur ce serveur.", "not_found")
    return FileResponse(path, filename=path.name)


@router.post("/creer/{key}/position")
def opening_position(request: Request, game: NamedGame, body: Json) -> JsonResponse:
    """Where the form of a game in progress starts from."""
    _, position = first_position(preparing.checked_game(game, body))
    if position is None:
        raise InputError("Donnez d'abord les joueurs de la partie.")
    return JsonResponse(sketch_json(request, preparing.sketch(game, position)))


@router.post("/creer/{key}")
def create(request: Request, game: NamedGame, body: Json) -> JsonResponse:
    require_host(request, str(body.pop("host_key", "")))
    return created(request, create_game(preparing.checked_game(game, body)))


@router.get("/parties/{game_id}/liens")
def links(request: Request, game_id: str) -> HTMLResponse:
    """The server has only their hashes: the links themselves stay in the tab that made the game."""
    return render(request, "home/links_page.html", game=halle(Access(game_id)))
