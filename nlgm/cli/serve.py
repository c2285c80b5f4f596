"""`nlgm serve`."""

import gc
from typing import Annotated

from typer import Option


def serve(
    port: Annotated[int, Option(metavar="N", min=0, max=65535, help="Port, de 1 à 65535 (8000 par défaut).")] = 8000,
    host: Annotated[str, Option(metavar="ADRESSE", help="Adresse d'écoute (127.0.0.1 par défaut).")] = "127.0.0.1",
    workers: Annotated[int, Option(metavar="N", min=1, max=64, help="Processus, de 1 à 64 (1 par défaut).")] = 1,
) -> None:
    """Lance le site et l'API.

    Les parties sont gardées dans le dossier que désigne NLGM_HOME.
    """
    from nlgm.web.server import run

    gc.set_threshold(5_000)  # unlike a command, a worker must not let its garbage pile up
    run(host, port, workers)
