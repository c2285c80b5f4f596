"""What these pages share: the game in the address, the host's key, and the answer that gives a game's links."""

from typing import Annotated, Any, Literal

from fastapi import APIRouter, Depends, Request
from pydantic_core import to_json

from nlgm.errors import InputError
from nlgm.games.base import AnyGame
from nlgm.games.registry import GAMES, game_named
from nlgm.referee.stored.access import Access
from nlgm.referee.stored.creation import Keys
from nlgm.referee.stored.halle import halle
from nlgm.web.api.forms import keys_json
from nlgm.web.pages.rendering import render
from nlgm.web.routing import JsonResponse
from nlgm.web.security import base_url, host_key, links_are_local, needs_host_key, remember


def _game(key: str) -> AnyGame:
    if key not in GAMES:
        raise InputError("Ce jeu n'existe pas sur ce serveur.", "not_found")
    return game_named(key)


NamedGame = Annotated[AnyGame, Depends(_game)]


def upload_router() -> APIRouter:
    """For forms that may hold a file: a page's router reads every body as JSON."""
    return APIRouter(include_in_schema=False)


def fragment(request: Request, template: str, **values: Any) -> str:
    return bytes(render(request, template, **values).body).decode()


def for_script(**values: object) -> str:
    """JSON for a `data-` attribute, with its keys in their own order."""
    return to_json(values).decode()


def door(request: Request) -> Literal["open", "locked", "closed"]:
    """Whether this visitor may create games: freely, with the host's key, or not at all."""
    return "open" if not needs_host_key(request) else "locked" if host_key() else "closed"


def created(request: Request, keys: Keys) -> JsonResponse:
    """The links of a new game, as a page's content. This browser is then known as its MJ."""
    game, given = halle(Access(keys.id)), keys_json(keys, base_url(request))
    links = fragment(request, "home/links.html", game=game, keys=given, local=links_are_local(request))
    response = JsonResponse({"id": keys.id, "name": game.name, "html": links}, 201)
    remember(request, response, keys.id, "mj", keys.mj)
    return response
