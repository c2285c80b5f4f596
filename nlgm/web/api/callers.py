"""The caller of a stored game's route."""

from typing import Annotated

from fastapi import Depends, Path, Query, Request
from fastapi.security import HTTPBearer

from nlgm.referee.stored.access import Access
from nlgm.web.security import BrowserRole, access_of, require_host

_TOKEN = Depends(HTTPBearer(auto_error=False, description="A game's token or, to create a game, the host's key."))


async def _caller(
    request: Request,
    game_id: str,
    role: Annotated[BrowserRole | None, Query(alias="as", description="Use this role's cookie, in a browser.")] = None,
    _documented: object = _TOKEN,
) -> Access:
    return access_of(request, game_id, role)


async def _host(request: Request, _documented: object = _TOKEN) -> None:
    require_host(request)


Caller = Annotated[Access, Depends(_caller)]
HOST = Depends(_host)
Number = Annotated[int, Path(ge=0, le=1_000_000, description="A turn's number, from 1.")]
