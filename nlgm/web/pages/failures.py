"""A failure as a French page, for a browser that asked for one."""

import json
from collections.abc import Awaitable, Callable
from typing import Any

from fastapi import FastAPI, Request, Response

from nlgm.web.pages.rendering import render

_Handler = Callable[[Request, Any], Awaitable[Response]]
_TITLES = {
    401: "Il faut votre lien personnel",
    403: "Cette page n'est pas pour vous",
    404: "Page introuvable",
    409: "Pas pour l'instant",
    500: "Une panne",
    503: "Une panne",
}


def show_failures(app: FastAPI) -> None:
    """Call it once the JSON handlers are in place."""
    for failure, handler in list(app.exception_handlers.items()):
        app.add_exception_handler(failure, _as_page(handler))  # type: ignore[arg-type]


def _as_page(handler: _Handler) -> _Handler:
    async def handle(request: Request, error: Exception) -> Response:
        response = await handler(request, error)
        if request.scope["type"] != "http" or "text/html" not in request.headers.get("accept", ""):
            return response
        if request.url.path.startswith("/api/"):
            return response
        status, told = response.status_code, json.loads(bytes(response.body))
        title = _TITLES.get(status, "Cette demande n'a pas abouti")
        return render(request, "failure.html", status=status, title=title, code=told["code"], message=told["message"])

    return handle
