"""Polite HTTP: one host, robots.txt, a delay, Retry-After, bounded retries and sizes."""

import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from typing import Any
from urllib.robotparser import RobotFileParser

import httpx

from nlgm.errors import InputError
from nlgm.files import decode
from nlgm.french import count, quoted

AGENT = "nlgm"
ATTEMPTS = 5
MAX_BYTES = 10_000_000
_MAX_WAIT = 900
_MAX_TRANSFER = 120
_REDIRECTS = 5


@dataclass(frozen=True, slots=True)
class Answer:
    status: int
    body: bytes
    location: str | None


def web_address(text: str) -> httpx.URL:
    with suppress(httpx.InvalidURL, ValueError):
        url = httpx.URL(text.strip())
        if url.scheme in ("http", "https") and url.host and (url.port or 0) < 65536:
            return url.copy_with(fragment=None)
    raise InputError(f"{quoted(text)} n'est pas une adresse web : elle doit commencer par https://.", "invalid_url")


@dataclass(slots=True)
class Caller:
    """Requests that are tried again when the failure may pass. `who` is "Le forum" or "Le service"."""

    client: httpx.Client
    who: str
    say: Callable[[str], None]
    sleep: Callable[[float], None] = time.sleep

    def call(self, method: str, url: httpx.URL, **options: Any) -> Answer:
        for attempt in range(1, ATTEMPTS + 1):
            wait = float(2 ** (attempt - 1))
            try:
                with self.client.stream(method, url, **options) as response:
                    if response.status_code not in (408, 429) and response.status_code < 500:
                        return Answer(response.status_code, self._body(response), response.headers.get("location"))
                    cause = f"répond {response.status_code}"
                    wait = max(wait, _retry_after(response))
            except httpx.RequestError:
                cause = "ne répond pas, ou a coupé la connexion"
            if attempt == ATTEMPTS or wait > _MAX_WAIT:
                break
            self.say(f"{self.who} {cause} : nouvel essai dans {count(round(wait), 'seconde')}.")
            self.sleep(wait)
        raise UnavailableError(f"{self.who} {cause} : abandon après {count(attempt, 'essai')}.", wait)

    def _body(self, response: httpx.Response) -> bytes:
        body, give_up = bytearray(), time.monotonic() + _MAX_TRANSFER
        for chunk in response.iter_bytes():
            body += chunk
            if len(body) > MAX_BYTES:
                raise InputError(f"{self.who} envoie une page de plus de {MAX_BYTES // 10**6} Mo.", "too_large")
            if time.monotonic() > give_up:
                raise httpx.ReadTimeout("slow transfer")
        return bytes(body)


class UnavailableError(InputError):
    """A failure that may pass; the server should be left alone for `wait` seconds."""

    def __init__(self, message: str, wait: float) -> None:
        super().__init__(message, "unavailable")
        self.wait = wait


def _retry_after(response: httpx.Response) -> float:
    value = response.headers.get("retry-after", "").strip()
    if value.isdecimal():
        return min(float(value), 86_400)
    with suppress(ValueError, TypeError):
        return min((parsedate_to_datetime(value) - datetime.now(UTC)).total_seconds(), 86_400)
    return 0


class Site:
    """One forum. Nothing is asked of another host, so the cookie goes nowhere else."""

    def __init__(self, caller: Caller, home: httpx.URL, cookie: str | None, delay: float) -> None:
        self.caller, self.home, self.delay = caller, home, delay
        self.headers = {"User-Agent": AGENT} | ({"Cookie": cookie} if cookie else {})
        self.robots: RobotFileParser | None = None
        self.started = False

    def holds(self, url: httpx.URL) -> bool:
        """The same scheme, host and port, or the same host moving from plain HTTP to HTTPS."""
        secured = url.scheme == "https" and url.port is None and self.home.port is None
        return url.host == self.home.host and (secured or (url.scheme, url.port) == (self.home.scheme, self.home.port))

    def page(self, url: httpx.URL) -> tuple[httpx.URL, str]:
        """The page's address after redirections, and its text."""
        self.robots = self.robots or self._robots()
        url, answer = self._get(url, self.robots)
        if answer.status in (401, 403):
            raise InputError(
                f"Le forum refuse l'accès ({answer.status}) : s'il est privé, donnez un cookie valide.", "refused"
            )
        if answer.status != 200:
            raise InputError(
                f"Le forum répond {answer.status} pour {url.path} : vérifiez l'adresse du sujet.", "refused"
            )
        return url, decode(answer.body, url.path)

    def _robots(self) -> RobotFileParser:
        _, answer = self._get(self.home.join("/robots.txt"), None)
        robots = RobotFileParser()
        robots.parse(answer.body.decode("utf-8-sig", "replace").splitlines() if answer.status == 200 else [])
        self.delay = max(self.delay, min(float(robots.crawl_delay(AGENT) or 0), _MAX_WAIT))
        return robots

    def _get(self, url: httpx.URL, robots: RobotFileParser | None) -> tuple[httpx.URL, Answer]:
        for _ in range(_REDIRECTS + 1):
            if not self.holds(url):
                raise InputError(
                    f"Le forum renvoie vers un autre site ({url.host}), qui n'est pas suivi.", "other_host"
                )
            if robots and not robots.can_fetch(AGENT, str(url)):
                raise InputError(f"Le fichier robots.txt du forum interdit de lire {url.path}.", "robots")
            if self.started:
                self.caller.sleep(self.delay)
            self.started = True
            answer = self.caller.call("GET", url, headers=self.headers)
            if answer.status not in (301, 302, 303, 307, 308) or not answer.location:
                return url, answer
            url = web_address(str(url.join(answer.location)))
        raise InputError("Le forum redirige sans fin : vérifiez l'adresse et le cookie.", "refused")
