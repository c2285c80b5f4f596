"""Routes that take and give JSON."""

import json
import re
from collections.abc import Callable, Coroutine
from typing import Any

from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse
from fastapi.routing import APIRoute
from pydantic_core import to_json
from starlette.concurrency import run_in_threadpool

from nlgm.errors import InputError
from nlgm.files import unique_keys
from nlgm.referee.intake import check_nesting, each_text, storable
from nlgm.referee.shapes import NoteJson

_RISKY_ESCAPE = re.compile(r"\\u(?:0000|[dD][89a-fA-F])")
_SMALL_BODY = 100_000


class JsonResponse(JSONResponse):
    """Returned from a route, it is sent as it is: the route's `response_model` then only documents it."""

    def render(self, content: Any) -> bytes:
        return to_json(content, inf_nan_mode="null")


def api_router(tag: str) -> APIRouter:
    """A router under /api/v1. Its routes should be plain functions, which run off the event loop."""
    refused = {"model": NoteJson, "description": "Refused; `message` names the cause."}
    return APIRouter(prefix="/api/v1", tags=[tag], route_class=JsonRoute, responses={"4XX": refused})


def parse_body(body: bytes) -> Any:
    """JSON of bounded depth, with no repeated key, and no text that could not be stored or sent back."""
    try:
        text = body.decode("utf-8-sig")
        data = json.loads(text, object_pairs_hook=unique_keys, strict=False)
    except InputError:
        raise
    except UnicodeDecodeError:
        raise InputError("Le corps de la requête doit être du JSON en UTF-8.", "invalid_json") from None
    except json.JSONDecodeError as error:
        place = f"ligne {error.lineno}, colonne {error.colno}"
        raise InputError(f"Le corps de la requête n'est pas du JSON valide ({place}).", "invalid_json") from None
    except RecursionError:
        raise InputError("Le corps de la requête a trop de niveaux imbriqués.", "too_deep") from None
    except ValueError:
        raise InputError("Le corps de la requête contient un nombre démesuré.", "invalid_json") from None
    check_nesting(data)
    return each_text(data, storable) if "\0" in text or _RISKY_ESCAPE.search(text) else data


class _JsonRequest(Request):
    async def json(self) -> Any:
        body = await self.body()
        return parse_body(body) if len(body) < _SMALL_BODY else await run_in_threadpool(parse_body, body)


class JsonRoute(APIRoute):
    """Reads every body as JSON, whatever its declared type: `curl -d` declares a form."""

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handler = super().get_route_handler()

        async def handle(request: Request) -> Response:
            headers = [header for header in request.scope["headers"] if header[0] != b"content-type"]
            scope = {**request.scope, "headers": [*headers, (b"content-type", b"application/json")]}
            return await handler(_JsonRequest(scope, request.receive))

        return handle
