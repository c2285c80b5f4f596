"""The MJ moves the game on, or back, and puts it right."""

from fastapi import Request, Response
from pydantic import Field

from nlgm.models import Json
from nlgm.referee.shapes import NoteJson, OpenQuestionsJson
from nlgm.referee.stored import management, resolving, undoing
from nlgm.referee.stored.clock import WallTime
from nlgm.referee.stored.halle import forum_limit, halle
from nlgm.referee.stored.history import played_turn
from nlgm.referee.stored.state import Body, Name, Reason, Settings
from nlgm.referee.wire import open_questions_json, resolution_json
from nlgm.web.api import shapes
from nlgm.web.api.callers import Caller, Number
from nlgm.web.api.forms import document_json, played_json, questions_json
from nlgm.web.api.halle import show_game
from nlgm.web.api.pictures import PICTURE, PictureKind, picture
from nlgm.web.api.posts import ForTurn
from nlgm.web.routing import JsonResponse, api_router
from nlgm.web.security import base_url, link

router = api_router("turns")
_WAITING = {"model": OpenQuestionsJson | NoteJson, "description": "A question is open, or the game has moved on."}


class ResolveBody(Body):
    force: bool = Field(False, description="Drop the doubtful lines, and take the rules' defaults for rulings.")
    mark: str | None = Field(None, max_length=100, description="The preview's: refuse if anything has changed since.")


class UndoBody(Body):
    reopen: bool = Field(description="True lets players order again, with new dice; false keeps orders and dice.")
    reason: Reason = ""


class PositionBody(Body):
    position: Json
    reason: Reason = ""
    turn: ForTurn = None


class PlayerBody(Body):
    player: Name
    reason: Reason = ""


class ReplacementBody(PlayerBody):
    newcomer: Name


class DeadlineBody(Body):
    deadline: WallTime | None = Field(description="With no offset, in the game's zone. Null lifts it.")
    reason: Reason = ""


class SettingsBody(Body):
    settings: Settings
    name: Name | None = None


@router.get("/games/{game_id}/preview", response_model=shapes.PreviewJson)
def preview_turn(access: Caller) -> JsonResponse:
    """MJ. The open turn as it would be resolved, with what it still waits for. Stores nothing."""
    seen = resolving.preview(access)
    waiting = {"questions": questions_json(seen.questions), "unconfirmed": [line.id for line in seen.unconfirmed]}
    marked = {"turn": seen.turn, "mark": seen.mark, "set_apart": seen.set_apart}
    return JsonResponse({**resolution_json(halle(access).game, seen.resolution), **waiting, **marked})


@router.get("/games/{game_id}/preview/map.{kind}", response_class=Response, responses=PICTURE)
def draw_preview(request: Request, access: Caller, kind: PictureKind) -> Response:
    """MJ. The map that resolving would give."""
    return picture(request, resolving.preview(access).scene, kind)


@router.post("/games/{game_id}/turns/{number}/resolve", response_model=shapes.PlayedJson, responses={409: _WAITING})
def resolve_turn(access: Caller, number: Number, body: ResolveBody | None = None) -> JsonResponse:
    """MJ. As `adjudicate`; it confirms resignations. Asked again, it gives the same result and plays nothing."""
    body = body or ResolveBody()
    try:
        played = resolving.resolve(access, number, force=body.force, mark=body.mark, confirming=True)
    except resolving.UnansweredError as waiting:
        return JsonResponse({**open_questions_json(waiting), "questions": questions_json(waiting.lines)}, 409)
    return JsonResponse(played_json(played, forum_limit(access)))


@router.get("/games/{game_id}/turns/{number}/resolution", response_model=shapes.PlayedJson)
def show_resolution(access: Caller, number: Number) -> JsonResponse:
    """MJ. What resolving this turn answered."""
    return JsonResponse(played_json(played_turn(access, number), forum_limit(access)))


@router.post("/games/{game_id}/turns/{number}/undo", response_model=shapes.ErratumJson)
def undo_turn(access: Caller, number: Number, body: UndoBody) -> JsonResponse:
    """MJ. Take back the last resolved turn, and get the erratum to post."""
    erratum = undoing.undo(access, number, reopen=body.reopen, reason=body.reason)
    return JsonResponse({"turn": number, "erratum": document_json(erratum, forum_limit(access))})


@router.put("/games/{game_id}/position", response_model=shapes.GameJson)
def correct_position(access: Caller, body: PositionBody) -> JsonResponse:
    """MJ. Correct the position."""
    management.correct_position(access, body.position, body.reason, turn=body.turn)
    return show_game(access)


@router.post("/games/{game_id}/replacements", response_model=shapes.TokenJson)
def replace_player(request: Request, access: Caller, body: ReplacementBody) -> JsonResponse:
    """MJ. Put a newcomer in a player's seat, and get their token."""
    token = management.replace_player(access, body.player, body.newcomer, body.reason)
    return JsonResponse({"token": token, "link": link(base_url(request), access.game_id, "player", token)})


@router.post("/games/{game_id}/eliminations", response_model=shapes.GameJson)
def eliminate_player(access: Caller, body: PlayerBody) -> JsonResponse:
    """MJ. Put a player out of the game."""
    management.eliminate_player(access, body.player, body.reason)
    return show_game(access)


@router.put("/games/{game_id}/deadline", response_model=shapes.GameJson)
def move_deadline(access: Caller, body: DeadlineBody) -> JsonResponse:
    """MJ. Move the open turn's deadline."""
    management.move_deadline(access, body.deadline, body.reason)
    return show_game(access)


@router.put("/games/{game_id}/settings", response_model=shapes.GameJson)
def change_settings(access: Caller, body: SettingsBody) -> JsonResponse:
    """MJ. Replace the game's settings."""
    management.change_settings(access, body.settings, body.name)
    return show_game(access)
