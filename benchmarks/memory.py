"""A real worker's memory after many posts, none of which it has seen before. It is read in Linux's /proc."""

import random
import re
from itertools import cycle, islice
from pathlib import Path
from string import ascii_lowercase
from tempfile import TemporaryDirectory

from benchmarks.figures import Figure, scaled
from benchmarks.posts import corpus, position_named
from tests.servers import Server

POSTS, AT_ONCE, LIMIT = 100_000, 20, 300


def measure(share):
    amount, rng = scaled(POSTS, share), random.Random(1)
    with TemporaryDirectory() as home, Server(home) as server, server.client() as client:
        for position, posts in _calls(amount, rng):
            client.post("/api/v1/parse", json={"position": position_named(position), "posts": posts}).raise_for_status()
        status = Path(f"/proc/{server.process.pid}/status").read_text()
    peak = int(re.search(r"VmHWM:\s*(\d+) kB", status)[1]) * 1024 / 1e6
    what = f"A worker's peak memory over {amount:,} distinct posts of the six games"
    yield Figure(what, f"{peak:.0f} MB", f"under {LIMIT} MB", peak < LIMIT)


def _calls(amount, rng):
    waiting = {}
    for case in islice(cycle(corpus()), amount):
        posts = waiting.setdefault(case["position"], [])
        posts.append({"author": case["author"], "text": _altered(case["text"], rng)})
        if len(posts) == AT_ONCE:
            yield case["position"], waiting.pop(case["position"])
    yield from waiting.items()


def _altered(text, rng):
    """A slip of the finger and a word of nobody's language, so that every cache keeps getting new keys."""
    at = rng.randrange(len(text) + 1)
    return f"{text[:at]}{rng.choice(ascii_lowercase)}{text[at + 1 :]}\n\n{''.join(rng.choices(ascii_lowercase, k=8))}"
