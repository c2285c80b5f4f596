"""Creating, importing and exporting games; tokens; sign-ups."""

from dataclasses import asdict
from typing import Literal

from fastapi import Request, Response
from pydantic import Field

from nlgm.games.registry import DEFAULT_GAME
from nlgm.models import Json
from nlgm.referee.stored import archive, cases, creation, management, signups
from nlgm.referee.stored.halle import forum_limit, whoami
from nlgm.referee.stored.state import Body, Name
from nlgm.web.api import shapes
from nlgm.web.api.callers import HOST, Caller
from nlgm.web.api.forms import document_json, keys_json, player_links
from nlgm.web.routing import JsonResponse, api_router
from nlgm.web.security import base_url, link, remember

router = api_router("games")


class DemoBody(Body):
    game: str = Field(DEFAULT_GAME, max_length=100)
    turns: int = Field(0, ge=0, le=100, description="How many of the example's turns are already played.")


class TokenBody(Body):
    role: Literal["mj", "feed", "player"]
    player: Name | None = None


class EnrolmentBody(Body):
    name: Name
    seat: str | None = Field(max_length=100, description="Empty for any free seat; null if they do not play.")


class StartBody(Body):
    force: bool = False


@router.post("/games", status_code=201, dependencies=[HOST], response_model=shapes.KeysJson)
def create_game(request: Request, body: creation.NewGame) -> JsonResponse:
    """Create a game. Its tokens are shown this once."""
    return JsonResponse(keys_json(creation.create_game(body), base_url(request)), 201)


@router.post("/games/demo", status_code=201, dependencies=[HOST], response_model=shapes.KeysJson)
def create_demo(request: Request, body: DemoBody | None = None) -> JsonResponse:
    """Create a game from a bundled example, with posts waiting on the desk."""
    body = body or DemoBody()
    return JsonResponse(keys_json(creation.create_demo(body.game, body.turns), base_url(request)), 201)


@router.post("/games/import", status_code=201, dependencies=[HOST], response_model=shapes.KeysJson)
def import_game(request: Request, body: Json) -> JsonResponse:
    """Create a game from an export, with new tokens."""
    return JsonResponse(keys_json(archive.import_game(body), base_url(request)), 201)


@router.get("/games/{game_id}/export", response_model=Json)
def export_game(access: Caller) -> Response:
    """MJ. The whole game, secrets included, as one file."""
    text = archive.export_game(access)
    saved = {"Content-Disposition": f'attachment; filename="partie-{access.game_id}.nlgm.json"'}
    return Response(text, media_type="application/json", headers=saved)


@router.get("/games/{game_id}/cases", response_model=cases.Cases)
def settled_cases(access: Caller) -> JsonResponse:
    """MJ. The settled questions as corpus cases, with their positions."""
    return JsonResponse(cases.settled_cases(access))


@router.post("/games/{game_id}/session", response_model=shapes.SessionJson)
def open_session(request: Request, access: Caller) -> JsonResponse:
    """MJ, player. Trade the bearer token for a cookie."""
    role, player = whoami(access, "mj", "player")
    response = JsonResponse({"role": role, "player": player})
    remember(request, response, access.game_id, "player" if player else "mj", access.token)
    return response


@router.delete("/games/{game_id}/session", status_code=204)
def close_session(request: Request, access: Caller) -> Response:
    """MJ, player. Have the browser forget its cookie."""
    _, player = whoami(access, "mj", "player")
    response = Response(status_code=204)
    remember(request, response, access.game_id, "player" if player else "mj", None)
    return response


@router.post("/games/{game_id}/tokens", response_model=shapes.TokenJson)
def replace_token(request: Request, access: Caller, body: TokenBody) -> JsonResponse:
    """MJ; a player, their own. Replace a token: the old one stops working."""
    role, _ = whoami(access, "mj", "player")
    token = management.replace_token(access, body.role, body.player)
    address = None if body.role == "feed" else link(base_url(request), access.game_id, body.role, token)
    response = JsonResponse({"token": token, "link": address})
    if body.role != "feed" and body.role == role and request.cookies.get(f"nlgm_{role}") == access.token:
        remember(request, response, access.game_id, body.role, token)
    return response


@router.get("/games/{game_id}/signups", response_model=shapes.RosterJson)
def list_signups(access: Caller) -> JsonResponse:
    """Anyone. Who has signed up, who waits, and the announcement to post. The MJ also gets the doubts."""
    roster = signups.roster(access)
    return JsonResponse(asdict(roster) | {"announcement": document_json(roster.announcement, forum_limit(access))})


@router.post("/games/{game_id}/signups", response_model=shapes.RosterJson)
def enrol(access: Caller, body: EnrolmentBody) -> JsonResponse:
    """MJ. Settle one name's sign-up."""
    signups.enrol(access, body.name, body.seat)
    return list_signups(access)


@router.post("/games/{game_id}/start", response_model=shapes.StartJson)
def start_game(request: Request, access: Caller, body: StartBody | None = None) -> JsonResponse:
    """MJ. Close the sign-ups and open turn 1. The players' tokens are shown this once."""
    tokens = signups.start(access, force=bool(body and body.force))
    links = player_links(base_url(request), access.game_id, tokens)
    return JsonResponse({"id": access.game_id, "tokens": {"players": tokens}, "links": {"players": links}})
