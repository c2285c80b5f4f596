"""The manual's shell and Python blocks run as they are written, in a scratch folder that stands for a clone.

Only addresses change: port 8000 becomes that of the test's server, and forum.example a forum on loopback.
"""

import json
import os
import re
import signal
import subprocess
import sys
import threading
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import httpx
import pytest

from tests.docs.manual import PAGES, code_words, pages_with, samples
from tests.servers import PATIENCE, PLAIN, Server, free_port, program, wait_for
from tests.support import ROOT

pytestmark = pytest.mark.skipif(os.name != "posix", reason="the manual's commands are written for a POSIX shell")

THREAD = """<html><div class="post" id="p1"><p class="author">par <strong>Ana</strong> » 01 janv. 2024, 13:30</p>
<div class="content">GA Bourges tient</div></div></html>"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("site")) as server:
        yield server


@pytest.fixture
def environment(tmp_path):
    inherited = {name: value for name, value in os.environ.items() if "NLGM_" not in name or name == "NLGM_STRICT"}
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    return inherited | {"PATH": path, "NLGM_HOME": str(tmp_path), "no_proxy": "127.0.0.1", "NO_PROXY": "127.0.0.1"}


@pytest.fixture
def run(tmp_path, site, environment):
    """Runs a section's blocks of one language in order, and gives what they print."""
    (tmp_path / "corpus").symlink_to(ROOT / "corpus")

    def blocks(page, language, forum="", **variables):
        script = "\n".join(samples(page, language)).replace("http://127.0.0.1:8000", site.url)
        script = script.replace("https://forum.example", forum)
        assert all(address.startswith("http://127.0.0.1:") for address in re.findall(r"https?://\S+", script))
        command = [program("bash"), "-euo", "pipefail"] if language == "sh" else [sys.executable]
        done = subprocess.run(
            [*command, "-c", script],
            cwd=tmp_path,
            env=environment | variables,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            timeout=3 * PATIENCE,
        )
        assert done.returncode == 0, done.stderr
        return done.stdout

    return blocks


@pytest.fixture
def forum(tmp_path_factory):
    folder = tmp_path_factory.mktemp("forum")
    (folder / "viewtopic.php").write_text(THREAD, "utf-8")
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


def test_every_block_has_a_test_here():
    tested = {
        "sh": [
            *(f"docs/api.md#{heading}" for heading in ("Commands", "Stateless routes", "Threads")),
            "docs/architecture.md#Scoring a corpus",
            "docs/hosting.md#Behind nginx",
        ],
        "python": ["docs/api.md#Stored games", "docs/api.md#Python"],
    }
    only_make = {page for page in pages_with("sh") if all(line.startswith("make ") for line in shell_lines(page))}
    for language, sections in tested.items():
        written = [block for page in PAGES if page not in only_make for block in samples(page, language)]
        assert written == [block for section in sections for block in samples(section, language)]


def shell_lines(page):
    return [line.partition("#")[0] for block in samples(page, "sh") for line in block.splitlines()]


def test_make_knows_every_target_named():
    """They install packages and run this suite, so make only says what it would do."""
    lines = [line for page in PAGES for line in (*shell_lines(page), *code_words(page))]
    targets = {found[1] for line in lines if (found := re.match(r"make ([a-z]+)", line))}
    assert {"demo", "serve", "test"} <= targets
    subprocess.run([program("make"), "--dry-run", *targets], cwd=ROOT, check=True, capture_output=True)


def test_the_commands(run, tmp_path):
    printed = run("docs/api.md#Commands", "sh")
    assert "GA Limoges va à Poitiers" in printed.partition("[b]")[0]
    assert "Printemps 1452 : résultats" in printed
    assert "GA Guéret va à Poitiers" in printed.rpartition("[/")[2]
    assert json.loads((tmp_path / "ete.json").read_text("utf-8"))["year"] == 1452
    assert (tmp_path / "carte.png").read_bytes().startswith(b"\x89PNG")


def test_the_stateless_route(run):
    program("curl")
    [order] = json.loads(run("docs/api.md#Stateless routes", "sh"))["orders"]
    assert order["canonical"] == "GA Limoges va à Poitiers"


def test_scoring_a_corpus(run):
    assert "exact" in run("docs/architecture.md#Scoring a corpus", "sh").lower()


def test_the_python_api(run):
    assert run("docs/api.md#Python", "python").startswith("GA Limoges va à Poitiers\n[b]")


def test_a_scrapers_round_and_the_check_of_its_dice(run):
    printed = run("docs/api.md#Stored games", "python")
    assert printed.startswith("new\n")
    assert all(words in printed for words in ("GA Châteauroux va à Tours", "Jet libre", "/turns/1/map.png[/img]"))


def test_the_scraper_prints_a_thread_and_feeds_a_game(run, site, forum, tmp_path):
    new = {"name": "Essai", "game": "rr", "players": {"Ana": "Berry", "Bea": "Artois"}}
    made = site.client().post("/api/v1/games", json=new).json()
    run("docs/api.md#Threads", "sh", forum, TOKEN=made["tokens"]["feed"], ID=made["id"])
    assert json.loads((tmp_path / "posts.jsonl").read_text("utf-8"))["author"] == "Ana"
    [order] = site.client(made["tokens"]["mj"]).get(f"/api/v1/games/{made['id']}/orders").json()["orders"]
    assert order["canonical"] == "GA Bourges reste sur place"


def test_the_hosting_recipe_starts_a_server_that_asks_for_its_key(environment, tmp_path):
    port, log = free_port(), tmp_path / "server.log"
    [recipe] = samples("docs/hosting.md", "sh")
    command = [program("bash"), "-euc", recipe.replace("8000", str(port))]
    with log.open("wb") as output:
        server = subprocess.Popen(command, env=environment, stdout=output, stderr=output, start_new_session=True)
    try:
        wait_for(f"http://127.0.0.1:{port}", server, log)
        assert httpx.post(f"http://127.0.0.1:{port}/api/v1/games/demo", json={"game": "rr"}, **PLAIN).status_code == 401
    finally:
        with suppress(ProcessLookupError):
            os.killpg(server.pid, signal.SIGKILL)
        server.wait()
