"""The form of a position: its live picture, and the MJ's page for correcting a stored one."""

from fastapi import Request
from fastapi.responses import HTMLResponse
from pydantic import Field

from nlgm.models import Json, Model
from nlgm.referee import preparing
from nlgm.referee.fields import form_of, from_form
from nlgm.referee.stored.management import correct_position
from nlgm.referee.stored.state import Reason
from nlgm.web.pages.home.common import NamedGame, for_script, fragment
from nlgm.web.pages.rendering import page_router, render
from nlgm.web.routing import JsonResponse
from nlgm.web.security import access_of

router = page_router()


class Correction(Model):
    position: Json = Field(title="Position")
    reason: Reason = Field(title="Motif de la correction", min_length=1)
    turn: int
    mark: str


def sketch_json(request: Request, sketch: preparing.Sketch) -> Json:
    return {"data": sketch.data, "names": sketch.names, "html": fragment(request, "home/sketch.html", sketch=sketch)}


@router.post("/apercu/{key}")
def preview(request: Request, game: NamedGame, body: Json) -> JsonResponse:
    return JsonResponse(sketch_json(request, preparing.sketch(game, preparing.checked_position(game, body))))


@router.get("/parties/{game_id}/position")
def position_page(request: Request, game_id: str) -> HTMLResponse:
    held = preparing.correctable(access_of(request, game_id, "mj"))
    script = for_script(
        id=game_id,
        game=held.game.key,
        turn=held.turn,
        mark=held.mark,
        positionForm=form_of(held.game.position_model),
        sketch=sketch_json(request, held.sketch),
    )
    return render(request, "home/correct.html", id=game_id, held=held, script=script)


@router.post("/parties/{game_id}/position")
def correct(request: Request, game_id: str, body: Json) -> JsonResponse:
    access = access_of(request, game_id, "mj")
    game, sent = access.read("mj").game, from_form(Correction, body)
    position = game.dump(preparing.checked_position(game, sent.position))
    correct_position(access, position, sent.reason, turn=sent.turn, mark=sent.mark)
    return JsonResponse({})
