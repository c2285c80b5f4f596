"""The `nlgm` command."""

import atexit
import gc
import io
import sys
from collections.abc import Sequence

import typer

from nlgm.cli.app import app
from nlgm.cli.usage import usage_message
from nlgm.errors import InputError


def main(arguments: Sequence[str] | None = None) -> int:
    """Exits with 0, with 1 for input that cannot be used, or with 2 for a wrong command line."""
    # What the reader loads stays for good: with the usual threshold, it would be searched for garbage over and over,
    # and once more on the way out.
    gc.set_threshold(200_000)
    atexit.register(gc.freeze)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        return app(arguments, prog_name="nlgm", standalone_mode=False) or 0
    except InputError as error:
        return _fail(error.message, 1)
    except typer.Abort:
        return _fail("Interrompu.", 130)
    except typer.TyperException as error:
        return _fail(usage_message(error), 2)


def _fail(message: str, status: int) -> int:
    print(message, file=sys.stderr)
    return status
