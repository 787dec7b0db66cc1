"""Connecting to SQLite or PostgreSQL, migrating, transactions, and news between server processes."""

import contextlib
import functools
import logging
import os
import threading
from collections.abc import Callable, Iterable, Iterator
from typing import Any

import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy.dialects import postgresql, sqlite

from driftboard.engine.errors import require
from driftboard.table.errors import NotFound, StorageError
from driftboard.table.pulse import Pulse
from driftboard.table.schema import matches, server
from driftboard.table.urls import PATIENCE, read_url, sqlite_file
from driftboard.table.urls import default_url as default_url

log = logging.getLogger(__name__)
CHANNEL = "driftboard"
# On macOS a plain fsync leaves the data in the drive's cache. Elsewhere the two `fullfsync`s do nothing.
_SQLITE_SETTINGS = ("synchronous = FULL", "fullfsync = ON", "checkpoint_fullfsync = ON", "foreign_keys = ON")


def _sqlite_engine(url: sa.URL, create: bool) -> sa.Engine:
    pool: dict[str, Any] = {"pool_size": 8, "max_overflow": 64}
    if (file := sqlite_file(url)) is None:
        pool = {"poolclass": sa.QueuePool, "pool_size": 1, "max_overflow": 0}  # each connection would be a database
    elif create:
        file.parent.mkdir(parents=True, exist_ok=True)
    elif not file.is_file():
        raise NotFound(f"there is no database at {file.absolute()}")
    engine = sa.create_engine(url, connect_args={"timeout": PATIENCE, "check_same_thread": False}, **pool)

    @sa.event.listens_for(engine, "connect")
    def set_up(connection: Any, _: Any) -> None:
        connection.isolation_level = None  # transactions begin where this module says
        # Otherwise one damaged byte would fail every query that meets its row.
        connection.text_factory = functools.partial(str, encoding="utf-8", errors="replace")
        if create:  # this one is kept in the file, which may else be somebody else's
            connection.execute("PRAGMA journal_mode = WAL")
        for setting in _SQLITE_SETTINGS:
            connection.execute(f"PRAGMA {setting}")

    return engine


def _postgres_engine(url: sa.URL) -> sa.Engine:
    require("psycopg", "postgres")
    from driftboard.table import postgres

    engine = sa.create_engine(url)
    sa.event.listen(engine, "checkout", postgres.ping)
    return engine


def upsert(connection: sa.Connection, table: sa.Table, row: dict[str, Any], replace: Iterable[str] = ()) -> None:
    """Insert a row. If its key is taken, only the columns to `replace` change."""
    insert = (postgresql.insert if connection.dialect.name == "postgresql" else sqlite.insert)(table).values(row)
    if changes := {column: row[column] for column in replace}:
        connection.execute(insert.on_conflict_do_update(index_elements=list(table.primary_key), set_=changes))
    else:
        connection.execute(insert.on_conflict_do_nothing())


class Database:
    def __init__(self, url: str, create: bool = True) -> None:
        """Without `create`, it must be one that a server has used."""
        address = read_url(url)
        self.shared = address.get_backend_name() == "postgresql"
        self.engine = _postgres_engine(address) if self.shared else _sqlite_engine(address, create)
        self.file = None if self.shared else sqlite_file(address)  # None also for one in memory
        self._opened: os.stat_result | None = None
        self._is_missed = False
        self._writer = threading.Lock()  # SQLite has one writer, and its own waiting is by sleeping
        self._closed = threading.Event()
        with self.writing() as connection:
            if self.shared:
                connection.exec_driver_sql("SELECT pg_advisory_xact_lock(7346001)")  # servers may start together
            self.is_new = not sa.inspect(connection).has_table(matches.name)
            if self.is_new and not create:
                raise NotFound(f"{address.database or 'that'} is not a Driftboard database")
            config = Config(attributes={"connection": connection})
            config.set_main_option("script_location", "driftboard.table:migrations")
            try:
                command.upgrade(config, "head")
            except CommandError as error:
                raise StorageError(f"the database is from a newer Driftboard, so update this one ({error})") from error
        if self.file is not None:
            self._opened = self.file.stat()
            # A new connection would leave an empty file in the place of one that is gone.
            sa.event.listen(self.engine, "do_connect", lambda *_: self._check_file())

    @contextlib.contextmanager
    def _explaining(self) -> Iterator[None]:
        drivers = self.engine.dialect.loaded_dbapi.Error
        try:
            yield
        except (sa.exc.DBAPIError, sa.exc.TimeoutError, sa.exc.DisconnectionError, drivers) as error:
            cause = str(getattr(error, "orig", error)).splitlines()[0]
            raise StorageError(f"the database could not be used, and nothing was changed: {cause}") from error

    @contextlib.contextmanager
    def _transaction(self, begin: str) -> Iterator[sa.Connection]:
        with self._explaining(), self.engine.begin() as connection:
            if begin:
                connection.exec_driver_sql(begin)
            yield connection

    def lookup(self, query: sa.Select[Any]) -> Callable[[str], tuple[Any, ...] | None]:
        """A query's first row as the driver gives it, for a third of the usual work. Its one parameter is `key`."""
        compiled = query.compile(self.engine)
        statement = str(compiled)

        def look_up(key: str) -> tuple[Any, ...] | None:
            with self._explaining(), contextlib.closing(self.engine.raw_connection()) as connection:
                cursor = connection.cursor()
                cursor.execute(statement, [key] if compiled.positional else {"key": key})
                return next(map(tuple, cursor.fetchall()), None)

        return look_up

    def reading(self) -> contextlib.AbstractContextManager[sa.Connection]:
        """A transaction that sees one moment."""
        return self._transaction("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ" if self.shared else "BEGIN")

    @contextlib.contextmanager
    def writing(self) -> Iterator[sa.Connection]:
        if not self.shared and not self._writer.acquire(timeout=PATIENCE):
            raise StorageError("the database is locked, and nothing was changed")
        try:
            with self._transaction("" if self.shared else "BEGIN IMMEDIATE") as connection:
                self._check_file()
                yield connection
        finally:
            if not self.shared:
                self._writer.release()

    def _check_file(self) -> None:
        """SQLite goes on writing to a file that has been deleted or replaced, and all of that would be lost."""
        if self.file is None or self._opened is None:
            return
        with contextlib.suppress(OSError):
            if os.path.samestat(self._opened, self.file.stat()):
                return
        if not self._is_missed:
            self._is_missed = True
            log.error("The database's file %s is gone, so nothing more is stored", self.file)
        raise StorageError("the database's file is gone, and nothing was changed")

    def shared_value(self, name: str, make: Callable[[], str]) -> str:
        """One that all processes agree on, for good. The first to ask makes it."""
        query = sa.select(server.c.value).where(server.c.name == name)
        with self.writing() as connection:
            if connection.scalar(query) is None:
                upsert(connection, server, {"name": name, "value": make()})
            return str(connection.scalar(query))

    def announce(self, connection: sa.Connection, news: str) -> None:
        """Tell the other server processes, if and when this transaction commits."""
        if self.shared:
            connection.execute(sa.select(sa.func.pg_notify(CHANNEL, news)))

    def listen(self, hear: Callable[[str], None]) -> Pulse | None:
        """Pass on what any process announces. An empty string means that news may have been missed."""
        if not self.shared:
            return None
        from driftboard.table import postgres

        pulse = Pulse("listening to the database")
        threading.Thread(
            target=postgres.listen, args=[self.engine, CHANNEL, hear, pulse, self._closed], daemon=True
        ).start()
        return pulse

    def describe(self) -> str:
        """Where games are kept, so that a mistyped path does not pass for lost games."""
        if not self.shared and self.file is None:
            return "Games are kept in memory only, and are lost when the server stops"
        place = self.file.absolute() if self.file else f"PostgreSQL's {self.engine.url.database or 'default database'}"
        return f"Games are kept in {place}" + ", which is new to Driftboard" * self.is_new

    def close(self) -> None:
        self._closed.set()
        self.engine.dispose()
