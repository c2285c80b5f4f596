"""Fifty players check and send their orders without a pause, on PostgreSQL, while their MJ resolves turns."""

import random
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from tempfile import TemporaryDirectory

import httpx
import pytest

from benchmarks.clocks import p95
from benchmarks.figures import Figure, duration, scaled
from benchmarks.realms import posts_on, realm
from tests.servers import Server, postgresql

PLAYERS, SECONDS, TURNS = 50, 15, 3
CHECKS_BEFORE_SENDING = 4


def measure(share):
    try:
        with postgresql() as database:
            for workers, name in ((1, "one worker"), (2, "two workers")):
                with TemporaryDirectory() as home, Server(home, workers, NLGM_DATABASE_URL=database()) as server:
                    yield _figure(server, name, scaled(PLAYERS, share), SECONDS * share)
    except pytest.skip.Exception as absent:
        yield Figure("Players checking at once, on PostgreSQL", f"not measured: {absent.msg}")


def _figure(server, name, players, seconds):
    Rush(server, players).run(seconds / 3)  # loads the reader in every worker
    rush = Rush(server, players)
    elapsed, lost = rush.run(seconds), rush.lost()
    shown = (
        f"{len(rush.waits) / elapsed:.0f} requests a second, {duration(p95(rush.waits))} at the 95th percentile;"
        f" {len(rush.waits) - len(rush.successes)} of {len(rush.waits):,} failed, {lost} of {len(rush.sent)} posts lost"
    )
    sound = len(rush.successes) == len(rush.waits) and not lost
    return Figure(f"{players} players at once while the MJ resolves, {name}", shown, "none failed or lost", sound)


class Rush:
    """One game under load. `sent` holds each acknowledged submission, with the turn that its receipt gave."""

    def __init__(self, server, players):
        self.server, self.over = server, threading.Event()
        self.waits, self.successes, self.sent = [], [], []
        rng = random.Random(players)
        position = realm(9 * players, players, rng)
        self.drafts = [post for _ in range(20) for post in posts_on(position, rng)]
        with server.client() as host:
            made = host.post("/api/v1/games", json={"name": "Cohue", "position": position}).raise_for_status().json()
        self.address, self.tokens = f"/api/v1/games/{made['id']}", made["tokens"]

    def run(self, seconds):
        start = time.perf_counter()
        with ThreadPoolExecutor(len(self.tokens["players"])) as pool:
            playing = [pool.submit(self._play, *seat) for seat in self.tokens["players"].items()]
            try:
                self._referee(seconds)
            finally:
                self.over.set()
        for player in playing:
            player.result()
        return time.perf_counter() - start

    def lost(self):
        """Submissions that are missing from the log, or from their player's record of a turn that was resolved."""
        with self.server.client(self.tokens["mj"]) as mj:
            log = mj.get(f"{self.address}/export").raise_for_status().json()["log"]
        kept = {(e["turn"], e["data"]["id"]) for e in log if e["kind"] == "post" and e["turn"] > TURNS}
        for entry in log:
            posts = entry["data"]["posts"] if entry["kind"] == "record" else ()
            kept |= {(entry["turn"], version["id"]) for post in posts for version in post["versions"]}
        return len(set(self.sent) - kept)

    def _referee(self, seconds):
        with self.server.client(self.tokens["mj"]) as mj:
            for turn in range(1, TURNS + 1):
                time.sleep(seconds / TURNS)
                self._ask(mj, f"turns/{turn}/resolve", {"force": True})

    def _play(self, player, token):
        texts = [post["text"] for post in self.drafts if post["author"] == player]
        with self.server.client(token) as client:
            number = random.Random(player).randrange(len(texts))
            while not self.over.is_set():
                number += 1
                body = {"text": f"{texts[number % len(texts)]}\n\nVersion {number}."}
                if number % (CHECKS_BEFORE_SENDING + 1):
                    self._ask(client, "check", body)
                elif answer := self._ask(client, "submit", body):
                    self.sent.append((answer["turn"], answer["receipt"]["number"]))

    def _ask(self, client, route, body):
        start, answer = time.perf_counter(), None
        with suppress(httpx.HTTPError):
            answer = client.post(f"{self.address}/{route}", json=body).raise_for_status().json()
            self.successes.append(route)
        self.waits.append(time.perf_counter() - start)
        return answer
