"""Connecting to SQLite or PostgreSQL, migrating, transactions, and news between server processes."""

import contextlib
import logging
import threading
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import platformdirs
import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.util import CommandError

from driftboard.engine.errors import OptionError, require
from driftboard.table.errors import StorageError

log = logging.getLogger(__name__)
CHANNEL = "driftboard"
PATIENCE = 5  # seconds to wait for a lock


def default_url() -> str:
    return f"sqlite:///{platformdirs.user_data_path('driftboard', appauthor=False) / 'driftboard.db'}"


def _sqlite_settings(connection: Any, _: Any) -> None:
    connection.isolation_level = None  # transactions begin where this module says
    for setting in ("journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON"):
        connection.execute(f"PRAGMA {setting}")


def _engine(text: str) -> sa.Engine:
    try:
        url = sa.make_url(text.replace("postgres://", "postgresql://", 1))
    except (sa.exc.ArgumentError, ValueError):
        raise OptionError("--database must be a URL such as sqlite:///games.db or postgresql://host/name") from None
    if url.get_backend_name() == "postgresql":
        require("psycopg", "postgres")
        waits = {"options": f"-c lock_timeout={PATIENCE}s", "connect_timeout": PATIENCE}
        return sa.create_engine(url.set(drivername="postgresql+psycopg"), pool_pre_ping=True, connect_args=waits)
    if url.get_backend_name() != "sqlite":
        raise OptionError(f"--database must be SQLite or PostgreSQL, not {url.get_backend_name()}")
    pool: dict[str, Any] = {"pool_size": 8, "max_overflow": 64}
    if url.database in (None, "", ":memory:"):
        pool = {"poolclass": sa.QueuePool, "pool_size": 1, "max_overflow": 0}  # each connection would be a database
    else:
        Path(str(url.database)).parent.mkdir(parents=True, exist_ok=True)
    engine = sa.create_engine(url, connect_args={"timeout": PATIENCE, "check_same_thread": False}, **pool)
    sa.event.listen(engine, "connect", _sqlite_settings)
    return engine


class Database:
    def __init__(self, url: str) -> None:
        self.engine = _engine(url)
        self.shared = self.engine.name == "postgresql"
        self._writer = threading.Lock()  # SQLite has one writer, and its own waiting is by sleeping
        self._closed = threading.Event()
        with self.writing() as connection:
            if self.shared:
                connection.exec_driver_sql("SELECT pg_advisory_xact_lock(7346001)")  # servers may start together
            config = Config(attributes={"connection": connection})
            config.set_main_option("script_location", "driftboard.table:migrations")
            try:
                command.upgrade(config, "head")
            except CommandError as error:
                raise StorageError(f"the database is from a newer Driftboard, so update this one ({error})") from error

    @contextlib.contextmanager
    def _transaction(self, begin: str) -> Iterator[sa.Connection]:
        try:
            with self.engine.begin() as connection:
                if begin:
                    connection.exec_driver_sql(begin)
                yield connection
        except (sa.exc.DBAPIError, sa.exc.TimeoutError) as error:
            cause = str(getattr(error, "orig", error)).splitlines()[0]
            raise StorageError(f"the database could not be used, and nothing was changed: {cause}") from error

    def reading(self) -> contextlib.AbstractContextManager[sa.Connection]:
        """A transaction that sees one moment."""
        return self._transaction("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ" if self.shared else "BEGIN")

    @contextlib.contextmanager
    def writing(self) -> Iterator[sa.Connection]:
        if not self.shared and not self._writer.acquire(timeout=PATIENCE):
            raise StorageError("the database is locked, and nothing was changed")
        try:
            with self._transaction("" if self.shared else "BEGIN IMMEDIATE") as connection:
                yield connection
        finally:
            if not self.shared:
                self._writer.release()

    def announce(self, connection: sa.Connection, news: str) -> None:
        """Tell the other server processes, if and when this transaction commits."""
        if self.shared:
            connection.execute(sa.select(sa.func.pg_notify(CHANNEL, news)))

    def listen(self, hear: Callable[[str], None]) -> None:
        """Pass on what any process announces. An empty string means that news may have been missed."""
        if self.shared:
            threading.Thread(target=self._listen, args=[hear], daemon=True).start()

    def _listen(self, hear: Callable[[str], None]) -> None:
        import psycopg

        args, keywords = self.engine.dialect.create_connect_args(self.engine.url)
        while not self._closed.is_set():
            try:
                with psycopg.connect(*args, autocommit=True, **keywords) as connection:
                    connection.execute(f"LISTEN {CHANNEL}")
                    hear("")
                    while not self._closed.is_set():
                        for notice in connection.notifies(timeout=1):
                            hear(notice.payload)
            except psycopg.Error as error:
                log.warning("Lost the database's notifications, and will try again: %s", error)
                self._closed.wait(1)

    def close(self) -> None:
        self._closed.set()
        self.engine.dispose()
