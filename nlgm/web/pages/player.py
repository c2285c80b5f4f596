"""A player's own pages: their orders as they write them, and the record of past turns."""

from contextlib import suppress
from typing import Annotated

from fastapi import Depends, Request, Response
from pydantic import Field

from nlgm import limits
from nlgm.errors import InputError
from nlgm.posts import Span
from nlgm.referee.stored import history
from nlgm.referee.stored.access import Access
from nlgm.referee.stored.halle import halle, whoami
from nlgm.referee.stored.rewording import offers, reword
from nlgm.referee.stored.seat import seat, sketch
from nlgm.referee.stored.state import Body, fingerprint
from nlgm.report.scene import Scene
from nlgm.web.api.callers import Number
from nlgm.web.pages.marking import KINDS
from nlgm.web.pages.rendering import page_router, render
from nlgm.web.routing import JsonResponse
from nlgm.web.security import access_of

router = page_router()
_PAGE = "/parties/{game_id}/joueur"


def _player(request: Request, game_id: str) -> Access:
    access = access_of(request, game_id, "player")
    whoami(access, "player")
    return access


Player = Annotated[Access, Depends(_player)]


class DraftBody(Body):
    text: str = Field(title="Vos ordres", max_length=limits.POST_CHARACTERS)
    turn: int


class ReadingBody(DraftBody):
    drawn: str = Field("", max_length=100, description="Names the map that the page shows: it is not sent again.")


class FixBody(DraftBody):
    line: str = Field(max_length=100)
    offer: int


@router.get(_PAGE)
def show_seat(request: Request, access: Player) -> Response:
    game, last, last_turn = halle(access), None, None
    with suppress(InputError):  # No turn has been played, or not by this player.
        last, last_turn = history.record(access, game.turn - 1), history.past_turn(access, game.turn - 1)
    own = seat(access)
    drawn = _drawn(own.orders.scene)
    return render(request, "player/orders.html", game=game, seat=own, drawn=drawn, last=last, last_turn=last_turn)


@router.post(f"{_PAGE}/lecture")
def show_reading(request: Request, access: Player, body: ReadingBody) -> Response:
    """The parts of the page that follow what the player types."""
    tried = sketch(access, body.text, body.turn)
    drawn = _drawn(tried.orders.scene)
    return render(request, "player/reading.html", sketch=tried, offers=offers, drawn=drawn != body.drawn and drawn)


@router.post(f"{_PAGE}/correction")
def fix_line(access: Player, body: FixBody) -> Response:
    return JsonResponse({"text": reword(access, body.text, body.line, body.offer, body.turn)})


@router.get(f"{_PAGE}/tours")
def list_records(request: Request, access: Player) -> Response:
    return render(request, "player/records.html", game=halle(access), past=history.past_turns(access))


@router.get(f"{_PAGE}/tours/{{number}}")
def show_record(request: Request, access: Player, number: Number) -> Response:
    record, turn = history.record(access, number), history.past_turn(access, number)
    scene = history.past_scene(access, number) if turn.has_map else None
    spans: dict[str | None, list[tuple[Span, str]]] = {}
    for line in sorted(record.lines, key=lambda line: list(KINDS).index(line.kind)):
        spans.setdefault(line.post, []).append((line.span, line.kind))
    return render(request, "player/record.html", game=halle(access), record=record, turn=turn, scene=scene, spans=spans)


def _drawn(scene: Scene | None) -> str:
    return fingerprint(scene.arrows, scene.pieces, scene.owners, scene.landmarks) if scene else ""
