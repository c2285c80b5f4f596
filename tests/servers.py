"""Real servers for tests, all on loopback: `nlgm serve`, a throw-away PostgreSQL, and nginx.

A test that needs a missing program is skipped, unless NLGM_REQUIRE_ALL=1 makes that a failure.
"""

import os
import shutil
import signal
import socket
import ssl
import subprocess
import sys
import tempfile
import time
import uuid
from contextlib import contextmanager, suppress
from importlib.util import find_spec
from pathlib import Path

import httpx
import pytest

from tests.support import ROOT

PATIENCE = 120
PLAIN = {"trust_env": False, "timeout": PATIENCE, "verify": ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)}
"""For httpx on loopback: no proxy, and no certificates, which are slow to load."""


def missing(what):
    (pytest.fail if os.environ.get("NLGM_REQUIRE_ALL") == "1" else pytest.skip)(f"{what} is not installed")


def program(name, *folders):
    """The path of a program, looked for in PATH and then in `folders`."""
    return shutil.which(name, path=os.pathsep.join([os.environ.get("PATH", ""), *map(str, folders)])) or missing(name)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def wait_for(url, process, log):
    give_up = time.monotonic() + PATIENCE
    while process.poll() is None and time.monotonic() < give_up:
        with suppress(httpx.TransportError):
            if httpx.get(f"{url}/healthz", **PLAIN).is_success:
                return
        time.sleep(0.1)
    pytest.fail(f"{url} did not come up:\n{log.read_text(errors='replace')}")


class Server:
    """`with Server(folder) as server:` runs `nlgm serve` at `server.url`. `settings` are environment variables."""

    def __init__(self, home, workers=1, **settings):
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.log = Path(home) / "server.log"
        inherited = {name: value for name, value in os.environ.items() if "NLGM_" not in name or name == "NLGM_STRICT"}
        self.environment = inherited | {"NLGM_HOME": str(home)} | settings
        self.workers = workers

    def start(self):
        command = [sys.executable, "-m", "nlgm", "serve", "--port", str(self.port), "--workers", str(self.workers)]
        with self.log.open("ab") as log:
            self.process = subprocess.Popen(
                command, env=self.environment, cwd=ROOT, stdout=log, stderr=log, start_new_session=True
            )
        try:
            wait_for(self.url, self.process, self.log)
        except BaseException:
            self.kill()
            raise
        return self

    def kill(self):
        """As `kill -9` does, workers included. Returns once the port is free."""
        if os.name == "posix":
            with suppress(ProcessLookupError):
                os.killpg(self.process.pid, signal.SIGKILL)
        else:
            subprocess.run(["taskkill", "/F", "/T", "/PID", str(self.process.pid)], check=False)
        self.process.wait()
        for _ in range(100):
            with suppress(OSError), socket.create_server(("127.0.0.1", self.port)):
                return
            time.sleep(0.05)

    def client(self, token=None):
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        return httpx.Client(base_url=self.url, headers=headers, **PLAIN)

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.kill()


@contextmanager
def postgresql():
    """A cluster in a temporary folder. Gives a function that makes an empty database and returns its URL."""
    tools = Path(program("initdb", *sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True))).resolve().parent
    if not find_spec("psycopg"):
        missing("psycopg")
    port, user = free_port(), "nobody" if os.name == "posix" and os.geteuid() == 0 else None
    with tempfile.TemporaryDirectory(prefix="nlgm-pg-") as folder:

        def run(tool, *arguments):
            subprocess.run([tools / tool, *arguments], check=True, user=user, cwd=folder, stdout=subprocess.DEVNULL)

        def database():
            name = f"nlgm_{uuid.uuid4().hex}"
            run("createdb", "-h", "127.0.0.1", "-p", str(port), "-U", "nlgm", name)
            return f"postgresql://nlgm@127.0.0.1:{port}/{name}"

        if user:
            shutil.chown(folder, user)
        run("initdb", "-D", "data", "-U", "nlgm", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync")
        options = f"-p {port} -c listen_addresses=127.0.0.1 -c unix_socket_directories="
        run("pg_ctl", "-D", "data", "-l", "log", "-o", options, "-w", "start")
        try:
            yield database
        finally:
            run("pg_ctl", "-D", "data", "-m", "immediate", "-w", "stop")


@contextmanager
def nginx(folder, port, location):
    """nginx at `port`, serving this `location` block."""
    binary, log = program("nginx", "/usr/sbin"), folder / "nginx.log"
    scratch = "".join(f"{kind}_temp_path {folder};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
    site = f"access_log {folder}/access.log; {scratch} server {{ listen 127.0.0.1:{port}; {location} }}"
    (folder / "nginx.conf").write_text(f"daemon off; master_process off; pid nginx.pid; events {{}} http {{ {site} }}")
    with subprocess.Popen([binary, "-p", folder, "-c", "nginx.conf", "-e", log]) as process:
        try:
            wait_for(f"http://127.0.0.1:{port}", process, log)
            yield
        finally:
            process.terminate()
