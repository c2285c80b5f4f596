"""The desk's addresses. All of them need the MJ's link."""

from typing import Annotated, Any
from zoneinfo import ZoneInfo

from fastapi import Depends, Request, Response
from fastapi.responses import PlainTextResponse, RedirectResponse

from nlgm.referee.stored import clock, feeding, history, resolving, signups
from nlgm.referee.stored.access import Access
from nlgm.referee.stored.desk import desk
from nlgm.referee.stored.halle import Halle, halle, whoami
from nlgm.referee.stored.messages import ready_messages
from nlgm.report.document import Document
from nlgm.report.writers import as_markdown
from nlgm.web.api.callers import Number
from nlgm.web.pages.desk.edits import compared
from nlgm.web.pages.desk.sorting import SortedTurn
from nlgm.web.pages.home.zones import FAMILIAR, other_zones
from nlgm.web.pages.rendering import page_router, render
from nlgm.web.security import access_of, base_url, links_are_local

router = page_router()
DESK = "/parties/{game_id}/mj"


def _mj(request: Request, game_id: str) -> Access:
    access = access_of(request, game_id, "mj")
    whoami(access, "mj")
    return access


Mj = Annotated[Access, Depends(_mj)]


@router.get(DESK)
def show_desk(request: Request, access: Mj) -> Response:
    arrivals = feeding.arrivals(access)  # First: a post that comes in while the page is made is then announced.
    if (seen := halle(access)).turn == 0:
        roster, seats, unplaced = signups.roster(access), signups.all_seats(access), signups.unplaced(access)
        return _page(request, "signups", seen, roster=roster, seats=seats, unplaced=unplaced, arrivals=arrivals)
    opened = desk(access)
    turn = SortedTurn(opened)
    return _page(request, "turn", opened.halle, desk=opened, turn=turn, compared=compared, arrivals=arrivals)


@router.get(f"{DESK}/arrivees")
def tell_arrivals(access: Mj) -> Response:
    """What an open desk asks now and then, to learn of posts sent by a player or a scraper."""
    return PlainTextResponse(feeding.arrivals(access))


@router.get(f"{DESK}/apercu")
def show_preview(request: Request, access: Mj) -> Response:
    if (seen := halle(access)).turn == 0 or seen.over:
        return RedirectResponse(DESK.format(game_id=seen.id), 303)
    # The preview first: whatever comes in after it, and shows among the cautions, makes its mark stale.
    preview, opened = resolving.preview(access), desk(access)
    return _page(request, "preview", opened.halle, turn=SortedTurn(opened), preview=preview)


@router.get(f"{DESK}/messages")
def show_messages(request: Request, access: Mj) -> Response:
    return _page(request, "messages", halle(access), messages=ready_messages(access))


@router.get(f"{DESK}/tours")
def list_played(request: Request, access: Mj) -> Response:
    seen = halle(access)
    standings = Document("Classement", [seen.standings]) if seen.standings else None
    return _page(request, "turns", seen, turns=history.past_turns(access), standings=standings)


@router.get(f"{DESK}/tours/{{number}}")
def show_played(request: Request, access: Mj, number: Number) -> Response:
    """Its map is the public one, since it is meant for the forum."""
    seen, played = halle(access), history.played_turn(access, number)
    scene = history.past_scene(Access(seen.id), number) if played.published.scene else None
    following = ready_messages(access).announcement if number == seen.turn - 1 else None
    return _page(request, "played", seen, played=played, scene=scene, following=following, markdown=as_markdown)


@router.get(f"{DESK}/joueurs")
def show_players(request: Request, access: Mj) -> Response:
    return _page(request, "players", halle(access))


@router.get(f"{DESK}/partie")
def show_game(request: Request, access: Mj) -> Response:
    seen = halle(access)
    wall = seen.deadline.astimezone(ZoneInfo(seen.settings.zone)).strftime("%Y-%m-%dT%H:%M") if seen.deadline else ""
    timing = {"wall_deadline": wall, "rhythm": seen.settings.rhythm or clock.Rhythm(), "weekdays": clock.WEEKDAYS}
    return _page(request, "game", seen, notices=history.notices(access), zones=FAMILIAR | other_zones(), **timing)


def _page(request: Request, name: str, seen: Halle, **values: Any) -> Response:
    values |= {"api": f"/api/v1/games/{seen.id}", "here": DESK.format(game_id=seen.id), "base": base_url(request)}
    values["overdue"] = seen.deadline is not None and clock.now() >= seen.deadline
    return render(request, f"desk/{name}.html", halle=seen, local=links_are_local(request), **values)
