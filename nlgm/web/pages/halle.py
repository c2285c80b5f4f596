"""The halle: what anyone may see of a game. No token counts here."""

from fastapi import Request, Response
from fastapi.responses import RedirectResponse

from nlgm.referee.stored import history
from nlgm.referee.stored.access import Access
from nlgm.referee.stored.halle import halle
from nlgm.referee.stored.signups import roster
from nlgm.web.api.callers import Number
from nlgm.web.pages.rendering import page_router, render
from nlgm.web.security import base_url

router = page_router()


@router.get("/parties/{game_id}")
def show_halle(request: Request, game_id: str) -> Response:
    access = Access(game_id)
    game = halle(access)
    signed = None if game.turn else roster(access)
    past, notices = history.past_turns(access), history.notices(access)
    return render(request, "halle/game.html", game=game, roster=signed, past=past, notices=notices)


@router.get("/parties/{game_id}/tours/{number}")
def show_past_turn(request: Request, game_id: str, number: Number) -> Response:
    """The address of a turn that was undone leads to the halle, where its erratum is."""
    access = Access(game_id)
    game = halle(access)
    if number == game.turn:
        return RedirectResponse(f"/parties/{game.id}")
    turn = history.past_turn(access, number)
    return render(
        request,
        "halle/turn.html",
        game=game,
        turn=turn,
        scene=history.past_scene(access, number) if turn.has_map else None,
        notices=[notice for notice in history.notices(access) if notice.turn == number],
        site=base_url(request),
    )
