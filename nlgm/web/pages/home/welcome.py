"""The home page: trying a sentence, opening a demo, importing a game."""

from typing import Annotated

from fastapi import Form, Request, UploadFile
from fastapi.responses import HTMLResponse
from pydantic import Field

from nlgm.files import decode
from nlgm.games.registry import DEFAULT_GAME, GAMES, game_named
from nlgm.models import Json, Model
from nlgm.referee.fields import from_form
from nlgm.referee.stored.archive import import_game, parse_archive
from nlgm.referee.stored.creation import create_demo
from nlgm.referee.trying import try_sentence
from nlgm.web.pages.home.common import NamedGame, created, door, fragment, upload_router
from nlgm.web.pages.rendering import page_router, render
from nlgm.web.routing import JsonResponse
from nlgm.web.security import require_host

router, uploads = page_router(), upload_router()
_TRIED_CHARACTERS = 5_000


class Attempt(Model):
    player: str | None = Field(None, title="Vous jouez")
    text: str = Field("", title="Votre message", max_length=_TRIED_CHARACTERS)


@router.get("/")
def home(request: Request, jeu: str = DEFAULT_GAME) -> HTMLResponse:
    game = game_named(jeu if jeu in GAMES else DEFAULT_GAME)
    games = [game_named(key) for key in GAMES]
    return render(request, "home/home.html", games=games, game=game, trial=try_sentence(game), door=door(request))


@router.post("/essai/{key}")
def try_out(request: Request, game: NamedGame, body: Json) -> JsonResponse:
    attempt = from_form(Attempt, body)
    trial = try_sentence(game, attempt.player, attempt.text)
    parts = {part: fragment(request, "home/trial.html", part=part, trial=trial) for part in ("cue", "reading", "board")}
    return JsonResponse(parts)


@uploads.post("/demonstration/{key}")
def open_demo(request: Request, game: NamedGame, host_key: Annotated[str, Form()] = "") -> JsonResponse:
    require_host(request, host_key)
    return created(request, create_demo(game.key))


@uploads.post("/importer")
def import_export(request: Request, file: UploadFile, host_key: Annotated[str, Form()] = "") -> JsonResponse:
    require_host(request, host_key)
    name = file.filename or "partie"
    return created(request, import_game(parse_archive(decode(file.file.read(), name), name)))
