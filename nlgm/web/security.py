"""How a request proves who it is, and what keeps other sites from acting in a visitor's name.

A script sends its token as `Authorization: Bearer`. A person's link holds it after `#`, which browsers never send;
the page trades it at once for an HttpOnly cookie, one for each game and role.
"""

import hmac
import os
from ipaddress import ip_address
from typing import Literal
from urllib.parse import urlsplit

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from nlgm.errors import InputError
from nlgm.french import quoted
from nlgm.referee.stored.access import Access
from nlgm.web.errors import failure
from nlgm.web.guards import is_local

BrowserRole = Literal["mj", "player"]
_PAGES: dict[BrowserRole | None, str] = {"mj": "/mj", "player": "/joueur", None: ""}
_COOKIE_AGE = 400 * 24 * 3600
_SHORTEST_KEY = 16
_EXPOSED = "_NLGM_EXPOSED"
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data: blob:; font-src 'self'; "
    "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
)
_HEADERS = {
    "Content-Security-Policy": _POLICY,
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cache-Control": "no-store",
}
"""A response that sets one of these itself keeps its own."""
_API_DOCS = {"Content-Security-Policy": _POLICY.replace("-src 'self'", "-src 'self' 'unsafe-inline'", 2)}
"""Swagger starts from an inline script. That page shows nothing that a user wrote."""


# Addresses


def public_url() -> str | None:
    setting = os.environ.get("NLGM_PUBLIC_URL", "").strip().rstrip("/")
    if not setting:
        return None
    scheme, _, place = setting.lower().partition("://")
    if scheme not in ("http", "https") or not _hostname(place) or any(mark in place for mark in "/?#@ "):
        message = (
            f"NLGM_PUBLIC_URL vaut {quoted(setting)} : écrivez par exemple « https://jeux.example.org », sans chemin."
        )
        raise InputError(message, "invalid_setting")
    return f"{scheme}://{place}".removesuffix(":443" if scheme == "https" else ":80")


def base_url(request: HTTPConnection) -> str:
    return public_url() or f"{request.url.scheme}://{request.url.netloc}"


def link(base: str, game_id: str, role: BrowserRole | None = None, token: str | None = None) -> str:
    """The halle's address, or that of the MJ's or a player's page."""
    return f"{base}/parties/{game_id}{_PAGES[role]}" + (f"#{token}" if token else "")


def links_are_local(request: HTTPConnection) -> bool:
    """Whether the links shown to this visitor work only on this machine."""
    return public_url() is None and is_local(request)


# The host's key


def note_binding(host: str) -> None:
    """Tell the workers, which inherit the environment, whether the server listens beyond loopback."""
    os.environ[_EXPOSED] = "" if host in ("localhost", "::1") or host.startswith("127.") else "1"


def host_key() -> str | None:
    key = os.environ.get("NLGM_HOST_KEY", "").strip()
    if 0 < len(key) < _SHORTEST_KEY:
        raise InputError(f"NLGM_HOST_KEY doit compter au moins {_SHORTEST_KEY} caractères.", "invalid_setting")
    return key or None


def needs_host_key(request: HTTPConnection) -> bool:
    return bool(host_key() or os.environ.get(_EXPOSED)) or not links_are_local(request)


def require_host(request: HTTPConnection, key: str | None = None) -> None:
    """Refuse unless this caller may create games. `key` comes from a form; by default it is the bearer token."""
    if not needs_host_key(request):
        return
    if (expected := host_key()) is None:
        raise InputError("Pour créer des parties sur ce serveur, son hôte doit définir NLGM_HOST_KEY.", "forbidden")
    if not hmac.compare_digest((key or bearer(request) or "").strip().encode(errors="replace"), expected.encode()):
        raise InputError("Il faut la clé de l'hôte pour créer une partie sur ce serveur.", "unauthorized")


# Tokens


def bearer(request: HTTPConnection) -> str | None:
    """Other schemes belong to a proxy in front."""
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else None


def access_of(request: HTTPConnection, game_id: str, role: BrowserRole | None = None) -> Access:
    """The bearer token, or else the cookie of `role`. With no role no cookie counts: the halle is everyone's."""
    token = bearer(request)
    if token is None and role:
        return Access(game_id, request.cookies.get(f"nlgm_{role}"), who=request.query_params.get("who"))
    return Access(game_id, token)


def remember(request: HTTPConnection, response: Response, game_id: str, role: BrowserRole, token: str | None) -> None:
    """Have the browser keep a token for one game, or with None forget it."""
    secure = base_url(request).startswith("https:")
    for path in (f"/parties/{game_id}", f"/api/v1/games/{game_id}"):
        age = _COOKIE_AGE if token else 0
        response.set_cookie(f"nlgm_{role}", token or "", age, path=path, secure=secure, httponly=True, samesite="lax")


# Every request


class Security:
    """Refuses foreign host names and writes from other sites, and adds the protective headers."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return

        async def protected(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in (_HEADERS | (_API_DOCS if scope["path"] == "/docs" else {})).items():
                    headers.setdefault(name, value)
            await send(message)

        await (_refusal(HTTPConnection(scope)) or self._app)(scope, receive, protected)


def check_settings() -> None:
    """Called at start, so that a wrong setting stops the server with its cause."""
    public_url()
    host_key()


def _refusal(request: HTTPConnection) -> Response | None:
    if request.scope["path"] != "/healthz" and not _is_ours(request.headers.get("host", "localhost")):
        return failure(421, "unknown_host", "Ce serveur ne répond pas à ce nom : son hôte doit régler NLGM_PUBLIC_URL.")
    if request.scope["method"] not in ("GET", "HEAD", "OPTIONS") and _is_cross_site(request):
        return failure(403, "cross_site", "Cette demande vient d'un autre site : elle est refusée.")
    return None


def _hostname(place: str) -> str:
    try:
        return urlsplit(f"//{place}").hostname or ""
    except ValueError:
        return ""


def _is_ours(host: str) -> bool:
    """DNS rebinding needs a public name, so addresses and the names of a local network are safe."""
    name = _hostname(host)
    if name and ("." not in name or name.endswith((".localhost", ".local"))):
        return True
    try:
        return bool(ip_address(name))
    except ValueError:
        return bool(name) and name == urlsplit(public_url() or "").hostname


def _is_cross_site(request: HTTPConnection) -> bool:
    """Browsers say where a request comes from; a script, which sends neither header, carries no one else's cookie."""
    if site := request.headers.get("sec-fetch-site"):
        return site not in ("same-origin", "none")
    origin = request.headers.get("origin")
    return origin is not None and origin != public_url() and origin.partition("://")[2] != request.headers.get("host")
