"""Opening SQLite or PostgreSQL, and bringing its schema up to date."""

import os
import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from platformdirs import user_data_path
from sqlalchemy import URL, Connection, Engine, create_engine, event, exc, make_url, text

from nlgm.errors import InputError

_PATIENCE = 60
"""Seconds to wait for another writer."""
_MIGRATION_LOCK = int.from_bytes(b"nlgm")
_ALEMBIC = threading.Lock()
"""Alembic keeps its context in a global."""


class UnavailableError(InputError):
    """The database cannot be used, through no fault of the request."""

    def __init__(self, cause: str) -> None:
        super().__init__(f"La base des parties est inutilisable : {cause}.", "store_unavailable")


def configured_url() -> str:
    if url := os.environ.get("NLGM_DATABASE_URL"):
        return url
    home = Path(os.environ.get("NLGM_HOME") or user_data_path("nlgm", appauthor=False)).expanduser()
    return URL.create("sqlite", database=str(home.resolve() / "nlgm.sqlite3")).render_as_string()


def open_engine(address: str) -> Engine:
    try:
        url = make_url(address)
    except (exc.ArgumentError, ValueError):
        raise UnavailableError("NLGM_DATABASE_URL n'est pas une adresse de base de données") from None
    if url.get_backend_name() == "sqlite" and url.database:
        engine = _sqlite(url, Path(url.database))
    elif url.get_backend_name() in ("postgres", "postgresql"):
        engine = _postgresql(url)
    else:
        raise UnavailableError("NLGM_DATABASE_URL doit désigner PostgreSQL ou un fichier SQLite")
    _migrate(engine)
    return engine


@contextmanager
def connected(engine: Engine) -> Iterator[Connection]:
    try:
        with engine.connect() as connection:
            yield connection
    except (exc.IntegrityError, exc.ProgrammingError):
        raise
    except (exc.DatabaseError, exc.TimeoutError) as error:
        raise UnavailableError("elle est injoignable, occupée, pleine ou abîmée") from error


@contextmanager
def writing(engine: Engine) -> Iterator[Connection]:
    """One transaction, on disk when the block ends. SQLite takes its write lock at once, so it never deadlocks."""
    with connected(engine) as connection:
        if engine.name == "sqlite":
            connection.exec_driver_sql("BEGIN IMMEDIATE")
        yield connection
        connection.commit()


def _postgresql(url: URL) -> Engine:
    try:
        return create_engine(url.set(drivername="postgresql+psycopg"), pool_pre_ping=True, hide_parameters=True)
    except ImportError:
        raise UnavailableError("pour PostgreSQL, installez « nlgm[postgresql] »") from None


def _sqlite(url: URL, file: Path) -> Engine:
    try:
        file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        if not file.exists():
            file.touch(mode=0o600)
    except OSError:
        raise UnavailableError("son dossier (NLGM_HOME) n'accepte pas l'écriture") from None
    settings = {"timeout": _PATIENCE, "isolation_level": None}
    engine = create_engine(url, connect_args=settings, max_overflow=-1, hide_parameters=True)
    event.listen(engine, "connect", _tune_sqlite)
    return engine


def _tune_sqlite(connection: sqlite3.Connection, _record: object) -> None:
    connection.execute("PRAGMA foreign_keys=ON")
    connection.execute("PRAGMA synchronous=FULL")
    # Changing the journal ignores the timeout, and two workers may open a new file together.
    give_up = time.monotonic() + _PATIENCE
    while True:
        try:
            connection.execute("PRAGMA journal_mode=WAL")
            return
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > give_up:
                raise
            time.sleep(0.02)


def _migrate(engine: Engine) -> None:
    """Under a lock of the database itself: the worker that comes second finds the work done."""
    from alembic import command, util
    from alembic.config import Config

    config = Config()
    config.set_main_option("script_location", str(Path(__file__).with_name("migrations")).replace("%", "%%"))
    with _ALEMBIC, writing(engine) as connection:
        if engine.name == "postgresql":
            connection.execute(text("SELECT pg_advisory_xact_lock(:lock)"), {"lock": _MIGRATION_LOCK})
        config.attributes["connection"] = connection
        try:
            command.upgrade(config, "head")
        except util.CommandError:
            raise UnavailableError("elle a été écrite par une version plus récente de nlgm") from None
