"""What anyone may read of a game, and what a player may read of their own past."""

from typing import Annotated

from fastapi import Query, Request, Response

from nlgm.errors import InputError
from nlgm.referee.stored import history
from nlgm.referee.stored.halle import forum_limit, halle
from nlgm.referee.wire import document_json as plain_document_json
from nlgm.report.writers import as_csv
from nlgm.web.api import shapes
from nlgm.web.api.callers import Caller, Number
from nlgm.web.api.forms import document_json, past_json
from nlgm.web.api.pictures import PICTURE, PictureKind, picture
from nlgm.web.routing import JsonResponse, api_router
from nlgm.web.security import base_url

router = api_router("halle")


@router.get("/games/{game_id}", response_model=shapes.GameJson)
def show_game(access: Caller) -> JsonResponse:
    """Anyone. The open turn, and the position as the caller may see it."""
    seen = halle(access)
    plain = ("id", "name", "role", "player", "turn", "title", "over", "in_turn", "frozen", "deadline", "mj", "players")
    more = ("awaited", "expected", "position", "standings", "settings", "notices", "aliases", "pseudonyms")
    return JsonResponse(
        {field: getattr(seen, field) for field in (*plain, *more)}
        | {
            "game": seen.game.key,
            "status": plain_document_json(seen.status) if seen.status else None,
            "dice": {"commitment": seen.commitment, "hidden_commitment": seen.hidden_commitment},
        }
    )


@router.get("/games/{game_id}/standings.csv", response_class=Response, responses={200: {"content": {"text/csv": {}}}})
def download_standings(access: Caller) -> Response:
    """Anyone. The standings, for a spreadsheet."""
    if (standings := halle(access).standings) is None:
        raise InputError("La partie n'a pas commencé : il n'y a pas encore de classement.", "not_started")
    saved = {"Content-Disposition": f'attachment; filename="classement-{access.game_id}.csv"'}
    return Response(as_csv(standings), media_type="text/csv", headers=saved)


@router.get("/games/{game_id}/map.{kind}", response_class=Response, responses=PICTURE)
def draw_position(request: Request, access: Caller, kind: PictureKind) -> Response:
    """Anyone. The present position, as the caller may see it."""
    return picture(request, halle(access).scene, kind, public=access.token is None)


@router.get("/games/{game_id}/log", response_model=shapes.LogJson)
def list_notices(access: Caller) -> JsonResponse:
    """Anyone. What the MJ did to the game: undos, corrections, replacements, deadlines."""
    return JsonResponse({"log": history.notices(access)})


@router.get("/games/{game_id}/turns", response_model=shapes.PastTurnsJson)
def list_turns(request: Request, access: Caller) -> JsonResponse:
    """Anyone. Every resolved turn."""
    address, limit = _address(request, access.game_id), forum_limit(access)
    return JsonResponse({"turns": [past_json(turn, address, limit) for turn in history.past_turns(access)]})


@router.get("/games/{game_id}/turns/{number}", response_model=shapes.PastTurnJson)
def show_turn(request: Request, access: Caller, number: Number) -> JsonResponse:
    """Anyone. A resolved turn's summary, results and dice."""
    turn = history.past_turn(access, number)
    return JsonResponse(past_json(turn, _address(request, access.game_id), forum_limit(access)))


@router.get("/games/{game_id}/turns/{number}/map.{kind}", response_class=Response, responses=PICTURE)
def draw_turn(request: Request, access: Caller, number: Number, kind: PictureKind) -> Response:
    """Anyone. The map after a resolved turn. With no token, this address can be posted on a forum."""
    return picture(request, history.past_scene(access, number), kind, public=access.token is None)


@router.get("/games/{game_id}/turns/{number}/record", response_model=shapes.RecordJson)
def show_record(
    access: Caller, number: Number, player: Annotated[str | None, Query(max_length=200)] = None
) -> JsonResponse:
    """A player, their own; the MJ, that of `player`. Words, times, edits, reading, rulings and private report."""
    record = history.record(access, number, player)
    report = document_json(record.report, forum_limit(access)) if record.report else None
    kept = {field: getattr(record, field) for field in ("title", "player", "posts", "lines", "rulings", "results")}
    return JsonResponse({"turn": number, **kept, "report": report})


def _address(request: Request, game_id: str) -> str:
    return f"{base_url(request)}/api/v1/games/{game_id}"
