"""Running the application under uvicorn."""

import errno
import socket
import sys

import uvicorn

from nlgm.errors import InputError
from nlgm.french import quoted
from nlgm.web.app import create_app
from nlgm.web.security import note_binding


def run(host: str, port: int, workers: int) -> None:
    """Keeps no access log, so that a token pasted into an address is never written down."""
    port = _free_port(host, port)
    note_binding(host)
    # Built here even for several workers, so that a wrong setting is told once, in French.
    app = create_app()
    address = f"[{host}]" if ":" in host else host
    print(f"nlgm écoute sur http://{address}:{port} (Ctrl+C pour arrêter).", file=sys.stderr, flush=True)
    uvicorn.run(
        app if workers == 1 else "nlgm.web.app:create_app",
        factory=workers > 1,
        host=host,
        port=port,
        workers=workers,
        access_log=False,
        log_level="warning",
        server_header=False,
        ws="none",
        # A busy machine, or a long reading, must not get a worker killed.
        timeout_worker_healthcheck=120,
    )


def _free_port(host: str, port: int) -> int:
    """The port, once it is known that we may listen on it; the system picks one for 0."""
    try:
        with socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET) as probe:
            return int(probe.getsockname()[1])
    except (OSError, TypeError) as error:
        causes = {
            errno.EADDRINUSE: f"Le port {port} est déjà pris : choisissez-en un autre avec --port.",
            errno.EACCES: f"Le port {port} est réservé : choisissez-en un autre avec --port.",
        }
        elsewhere = f"{quoted(host)} n'est pas une adresse de cette machine."
        raise InputError(causes.get(getattr(error, "errno", 0), elsewhere), "cannot_listen") from None
