"""What every request passes first: the size of its body and, for a remote client, its rate."""

import math
import os
import time
from ipaddress import ip_address
from urllib.parse import urlsplit

from limits import RateLimitItem, parse
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter
from starlette.requests import HTTPConnection
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from nlgm import limits
from nlgm.errors import InputError
from nlgm.french import count, number, quoted
from nlgm.web.errors import failure, refusal

_PROXY_HEADERS = ("forwarded", "x-forwarded-", "x-real-ip", "via")


def is_local(request: HTTPConnection) -> bool:
    """Whether the request was made on this machine, to this machine's own name, and through no proxy."""
    if request.client is None or any(name.startswith(_PROXY_HEADERS) for name in request.headers):
        return False
    try:
        host = urlsplit(f"//{request.headers.get('host', 'localhost')}").hostname or ""
    except ValueError:
        return False
    return _is_loopback(request.client.host) and (host in ("localhost", "0.0.0.0") or _is_loopback(host))


def _is_loopback(address: str) -> bool:
    try:
        return ip_address(address.removeprefix("::ffff:")).is_loopback
    except ValueError:
        return False


def request_rate() -> RateLimitItem | None:
    """The rate allowed to each remote client; None when NLGM_RATE_LIMIT is "off"."""
    setting = os.environ.get("NLGM_RATE_LIMIT") or limits.REQUEST_RATE
    try:
        return None if setting.strip().lower() == "off" else parse(setting)
    except ValueError:
        message = f"NLGM_RATE_LIMIT vaut {quoted(setting)} : écrivez par exemple « 600/minute », ou « off »."
        raise InputError(message, "invalid_setting") from None


class Guards:
    """Refuses an oversized body from its declared length, or as soon as it streams past the limit."""

    def __init__(self, app: ASGIApp, rate: RateLimitItem | None) -> None:
        self._app = app
        self._rate = rate
        self._limiter = FixedWindowRateLimiter(MemoryStorage())

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        request = HTTPConnection(scope)
        refused = self._too_fast(request) or _too_long(request)
        await (refused or self._app)(scope, _bounded(receive), send)

    def _too_fast(self, request: HTTPConnection) -> Response | None:
        client = request.client.host if request.client else ""
        if self._rate is None or is_local(request) or self._limiter.hit(self._rate, client):
            return None
        wait = max(1, math.ceil(self._limiter.get_window_stats(self._rate, client).reset_time - time.time()))
        message = f"Trop de requêtes : réessayez dans {count(wait, 'seconde')}."
        return failure(429, "rate_limited", message, {"Retry-After": str(wait)})


def _too_large() -> InputError:
    return InputError(f"L'envoi est trop volumineux : {number(limits.BODY_BYTES / 1e6)} Mo au plus.", "too_large")


def _too_long(request: HTTPConnection) -> Response | None:
    declared = request.headers.get("content-length", "")
    return refusal(_too_large()) if declared.isdecimal() and float(declared) > limits.BODY_BYTES else None


def _bounded(receive: Receive) -> Receive:
    received = 0

    async def counting() -> Message:
        nonlocal received
        message = await receive()
        received += len(message.get("body", b""))
        if received > limits.BODY_BYTES:
            raise _too_large()
        return message

    return counting
