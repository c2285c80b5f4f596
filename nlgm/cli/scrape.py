"""`nlgm scrape`."""

import json
import os
import sys
import time
from collections.abc import Callable, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from nlgm.errors import InputError
from nlgm.french import count
from nlgm.posts import Post


def scrape(
    url: Annotated[str, Argument(metavar="ADRESSE", help="Adresse du sujet sur le forum.")],
    to: Annotated[str | None, Option(metavar="SERVICE", help="Adresse du service nlgm à alimenter.")] = None,
    game: Annotated[str | None, Option(metavar="ID", help="Identifiant de la partie.")] = None,
    watch: Annotated[bool, Option("--watch", help="Relit le sujet sans fin.")] = False,
    interval: Annotated[
        float, Option(metavar="S", min=0, max=86_400, help="Secondes entre deux lectures (300 par défaut).")
    ] = 300,
    delay: Annotated[float, Option(metavar="S", min=0, max=3600, help="Secondes entre deux pages (1 par défaut).")] = 1,
    cookie_file: Annotated[Path | None, Option(metavar="FICHIER", help="Cookie d'un forum privé.")] = None,
    zone: Annotated[str, Option(metavar="FUSEAU", help="Fuseau du forum (Europe/Paris par défaut).")] = "Europe/Paris",
) -> None:
    """Lit un sujet de forum, et affiche ses messages ou les envoie à une partie.

    Le jeton de collecte de la partie se donne dans NLGM_FEED_TOKEN, et le cookie d'un forum privé dans
    NLGM_FORUM_COOKIE ou dans un fichier.
    """
    import httpx

    from nlgm.forum.fetching import Caller, Site, UnavailableError, web_address
    from nlgm.forum.scraper import feed_game, scrape_thread

    if bool(to) != bool(game):
        raise InputError("Les options --to et --game vont ensemble.")
    topic, base, token = web_address(url), web_address(to) if to else None, _token() if to else ""
    with httpx.Client(timeout=30) as forum, httpx.Client(timeout=120) as service:
        site, show = Site(Caller(forum, "Le forum", _say, time.sleep), topic, _cookie(cookie_file), delay), _printer()
        while True:
            wait = interval
            try:
                posts = scrape_thread(site, topic, zone)
                if base and game:
                    _report(feed_game(Caller(service, "Le service", _say, time.sleep), base, game, token, posts))
                else:
                    show(posts)
            except UnavailableError as error:
                if not watch:
                    raise
                _say(error.message)
                wait = max(wait, error.wait)
            if not watch:
                return
            time.sleep(wait)


def _say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def _report(statuses: Sequence[str]) -> None:
    new, edited = count(statuses.count("new"), "nouveau", "nouveaux"), count(statuses.count("edited"), "modifié")
    _say(f"{count(len(statuses), 'message transmis', 'messages transmis')} : {new}, {edited}.")


def _printer() -> Callable[[Sequence[Post]], None]:
    """Prints JSON Lines, which `nlgm parse` reads. A post is printed again only when it has changed."""
    shown: dict[str, str] = {}

    def show(posts: Sequence[Post]) -> None:
        for post in posts:
            if shown.get(post.id) != post.text:
                shown[post.id] = post.text
                print(json.dumps(asdict(post), ensure_ascii=False), flush=True)

    return show


def _token() -> str:
    if not (token := os.environ.get("NLGM_FEED_TOKEN", "").strip()):
        raise InputError("Donnez le jeton de collecte de la partie dans la variable NLGM_FEED_TOKEN.")
    return _header(token, "Le jeton")


def _cookie(path: Path | None) -> str | None:
    from nlgm.files import read_text

    cookie = (read_text(path) if path else os.environ.get("NLGM_FORUM_COOKIE", "")).strip()
    return _header(cookie.removeprefix("Cookie:").strip(), "Le cookie") or None


def _header(value: str, what: str) -> str:
    if not (value.isascii() and value.isprintable()):
        raise InputError(f"{what} doit tenir sur une seule ligne, sans accent : copiez-le de nouveau.")
    return value
