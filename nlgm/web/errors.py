"""Every failure as JSON, with a stable `code` and a French `message`."""

from collections.abc import Mapping

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException

from nlgm import limits
from nlgm.errors import InputError
from nlgm.models import describe
from nlgm.referee.adjudication import OpenQuestionsError
from nlgm.referee.fields import FieldError
from nlgm.referee.wire import open_questions_json
from nlgm.web.routing import JsonResponse

STATUS = {
    "invalid_json": 400,
    "unauthorized": 401,
    "forbidden": 403,
    "not_found": 404,
    "conflict": 409,
    "not_started": 409,
    "wrong_turn": 409,
    "stale": 409,
    "unconfirmed": 409,
    "game_over": 409,
    "too_large": 413,
    "rate_limited": 429,
    "store_unavailable": 503,
}
"""The status of an `InputError`, by its code. Any other code is a 422."""

_FRAMEWORK = {
    404: ("not_found", "Cette adresse n'existe pas."),
    405: ("method_not_allowed", "Cette adresse n'accepte pas cette méthode."),
}
_SIZE_LIMITS = {("too_long", limits.POSTS), ("too_long", limits.ANSWERS), ("string_too_long", limits.POST_CHARACTERS)}
_UNREADABLE = ("bad_request", "La requête est illisible.")


def failure(status: int, code: str, message: str, headers: Mapping[str, str] | None = None) -> JsonResponse:
    challenge = {"WWW-Authenticate": "Bearer"} if status == 401 else {}
    return JsonResponse({"code": code, "message": message}, status, {**challenge, **(headers or {})})


def refusal(error: InputError) -> JsonResponse:
    if isinstance(error, OpenQuestionsError):
        return JsonResponse(open_questions_json(error), 409)
    if isinstance(error, FieldError):
        return JsonResponse({"code": error.code, "message": error.message, "path": error.path}, 422)
    return failure(STATUS.get(error.code, 422), error.code, error.message)


def handle_errors(app: FastAPI) -> None:
    @app.exception_handler(InputError)
    async def refused(request: Request, error: InputError) -> JsonResponse:
        return refusal(error)

    @app.exception_handler(RequestValidationError)
    async def invalid(request: Request, error: RequestValidationError) -> JsonResponse:
        first = error.errors()[0]
        bound = (first["type"], first.get("ctx", {}).get("max_length"))
        code = "too_large" if bound in _SIZE_LIMITS else "invalid_input"
        return refusal(InputError(f"Requête invalide : {describe([{**first, 'loc': first['loc'][1:]}])}", code))

    @app.exception_handler(HTTPException)
    async def framework(request: Request, error: HTTPException) -> JsonResponse:
        # FastAPI wraps in a 400 of its own whatever is raised while a body is read.
        if isinstance(error.__cause__, InputError):
            return refusal(error.__cause__)
        return failure(error.status_code, *_FRAMEWORK.get(error.status_code, _UNREADABLE), error.headers)

    @app.exception_handler(Exception)
    async def crashed(request: Request, error: Exception) -> JsonResponse:
        return failure(500, "internal_error", "Erreur interne de nlgm. Le journal du serveur en donne le détail.")
