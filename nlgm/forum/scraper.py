"""Following a thread from page to page, and feeding a game with it.

The scraper keeps nothing on disk: the service knows each post by its id, so a restart loses and repeats nothing.
"""

import json
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import asdict
from urllib.parse import quote

import httpx

from nlgm.errors import InputError
from nlgm.files import parse_data
from nlgm.forum.catalogue import catalogue
from nlgm.forum.fetching import Caller, Site
from nlgm.forum.markup import parse
from nlgm.forum.thread import read_posts
from nlgm.french import count
from nlgm.posts import Post

MAX_PAGES = 1000
_DISCOURSE = re.compile(r"(.*?)/t/(?:[^/]*[^/\d][^/]*/)?(\d+)(?:/\d+)?/?(?:\.json)?")
_OFFSET = re.compile(r"[?&;]start=(\d+)|/t\d+p(\d+)-")
_TOPIC = re.compile(r"[?&;]t=(\d+)|/t(\d+)(?:p\d+)?-")
_DISCOURSE_BATCH = 20
_FEED_BATCH = 5000


def scrape_thread(site: Site, url: httpx.URL, zone: str) -> list[Post]:
    """Every post from this page to the thread's end."""
    posts: dict[str, Post] = {}
    pages = _discourse_pages(site, url, found) if (found := _DISCOURSE.fullmatch(url.path)) else _pages(site, url)
    for number, text in enumerate(pages, 1):
        page = read_posts(text, zone=zone)
        if not any(post.author for post in page):
            raise InputError("Aucun message n'a été reconnu dans cette page : son thème est inconnu.", "unknown_theme")
        # Past the end, phpBB gives the last page again.
        if all(post.id in posts for post in page):
            break
        posts |= {post.id: post for post in page}
        site.caller.say(f"Page {number} : {count(len(page), 'message')}.")
        if number > MAX_PAGES:
            raise InputError(
                f"Ce sujet dépasse {MAX_PAGES} pages : donnez l'adresse d'une page plus récente.", "too_large"
            )
    return list(posts.values())


def _pages(site: Site, start: httpx.URL) -> Iterator[str]:
    url: httpx.URL | None = start
    while url is not None:
        url, html = site.page(url)
        yield html
        url = _next_page(html, url)


def _next_page(html: str, url: httpx.URL) -> httpx.URL | None:
    """The engine's own link; or, where pages are only numbered, this topic's link with the next offset."""
    page, markup = parse(html), catalogue().markup
    for selector in markup.next:
        for node in page.css(selector):
            if target := _target(url, node.attributes.get("href")):
                return target
    topic = _number(_TOPIC, url)
    links = [link for node in page.css("a[href]") if (link := _target(url, node.attributes.get("href")))]
    later = [
        link
        for link in links
        if link.host == url.host
        and topic
        and _number(_TOPIC, link) == topic
        and _number(_OFFSET, link) > _number(_OFFSET, url)
        if link.path == url.path or "start" not in link.params
    ]
    return min(later, key=lambda link: _number(_OFFSET, link), default=None)


def _target(url: httpx.URL, href: str | None) -> httpx.URL | None:
    with suppress(httpx.InvalidURL, ValueError):
        if href and not href.startswith("#") and (target := url.join(href)).scheme in ("http", "https"):
            target = target.copy_with(fragment=None)
            return target.copy_remove_param("sid") if "sid" in target.params else target
    return None


def _number(pattern: re.Pattern[str], url: httpx.URL) -> int:
    found = pattern.search(str(url))
    return int((found[1] or found[2])[:12]) if found else 0


def _discourse_pages(site: Site, url: httpx.URL, found: re.Match[str]) -> Iterator[str]:
    topic = f"{found[1]}/t/{found[2]}"
    _, text = site.page(url.copy_with(path=f"{topic}.json", query=None))
    yield text
    stream = parse_data(text, "sujet").get("post_stream", {})
    given = {post.get("id") for post in stream.get("posts", ())}
    left = [number for number in stream.get("stream", ()) if number not in given]
    for start in range(0, len(left), _DISCOURSE_BATCH):
        query = {"post_ids[]": left[start : start + _DISCOURSE_BATCH]}
        yield site.page(url.copy_with(path=f"{topic}/posts.json", params=query))[1]


def feed_game(service: Caller, base: httpx.URL, game: str, token: str, posts: Sequence[Post]) -> list[str]:
    """Send the whole thread, which lets the service see where the turn starts. Gives the status of each post."""
    url = httpx.URL(f"{str(base).rstrip('/')}/api/v1/games/{quote(game, safe='')}/posts")
    statuses: list[str] = []
    for start in range(0, len(posts), _FEED_BATCH):
        body = {"posts": [asdict(post) for post in posts[start : start + _FEED_BATCH]]}
        answer = service.call("POST", url, json=body, headers={"Authorization": f"Bearer {token}"})
        try:
            data = json.loads(answer.body)
            if answer.status == 200:
                statuses += [str(post["status"]) for post in data["posts"]]
                continue
            cause = data["message"]
        except (ValueError, KeyError, TypeError):
            cause = "cette adresse ne semble pas être celle d'un service nlgm."
        raise InputError(f"Le service refuse les messages ({answer.status}) : {cause}", "refused")
    return statuses
