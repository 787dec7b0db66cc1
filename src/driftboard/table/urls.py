"""Reading the database's URL as people write it."""

import logging
import os
from pathlib import Path

import platformdirs
import sqlalchemy as sa

from driftboard.engine.errors import OptionError, quote

log = logging.getLogger(__name__)
PATIENCE = 5  # seconds to wait for a lock or a connection
# These let the system notice a dead peer in the middle of a statement within half a minute, not hours.
_POSTGRES_DEFAULTS = {
    "connect_timeout": str(PATIENCE),
    "keepalives_idle": "10",
    "keepalives_interval": "5",
    "keepalives_count": "3",
    "tcp_user_timeout": "25000",
}
# The same from PostgreSQL's side, which else keeps a table locked for a process that has gone.
_SERVER_KEEPALIVES = "-c tcp_keepalives_idle=10 -c tcp_keepalives_interval=5 -c tcp_keepalives_count=3"


def data_folder() -> Path:
    return platformdirs.user_data_path("driftboard", appauthor=False)


def default_url() -> str:
    path = data_folder() / "driftboard.db"
    return sa.URL.create("sqlite", database=str(path)).render_as_string()


def _expanded(written: str) -> str:
    """No shell expands `~` inside a URL, and a service's settings file expands no `$HOME` either."""
    path = written.removeprefix("/") if written.startswith("/~/") else written
    path = os.path.expandvars(os.path.expanduser(path))
    if path != written and os.path.exists(written) and not os.path.exists(path):
        log.warning("Using %s, where an earlier version put the database; move it to %s", Path(written).resolve(), path)
        return written
    folder = Path(path).parts[0] if len(Path(path).parts) > 1 else ""
    if folder.startswith(("~", "$")) and not os.path.exists(folder):
        raise OptionError(f"--database: there is no home folder or variable {quote(folder)}")
    return path


def _uri_prefix(url: sa.URL) -> str:
    return "file:" if "uri" in url.query and (url.database or "").startswith("file:") else ""


def sqlite_file(url: sa.URL) -> Path | None:
    """None if the database is in memory."""
    name = (url.database or "").removeprefix(_uri_prefix(url))
    return None if name in ("", ":memory:") or url.query.get("mode") == "memory" else Path(name)


def _sqlite(url: sa.URL) -> sa.URL:
    if url.host or url.port or url.username or url.password:
        raise OptionError("--database: an SQLite URL has three slashes before its path, as in sqlite:///~/games.db")
    if sqlite_file(url) is None:
        return url
    prefix = _uri_prefix(url)
    return url.set(database=prefix + _expanded(str(url.database).removeprefix(prefix)))


def _postgres(url: sa.URL) -> sa.URL:
    """The host's own settings come last, and so win."""
    own = url.normalized_query.get("options") or [os.environ.get("PGOPTIONS", "")]
    options = " ".join([f"-c lock_timeout={PATIENCE}s", _SERVER_KEEPALIVES, *own]).strip()
    return url.set(drivername="postgresql+psycopg", query={**_POSTGRES_DEFAULTS, **url.query, "options": options})


def read_url(text: str) -> sa.URL:
    try:
        url = sa.make_url(text.replace("postgres://", "postgresql://", 1))
    except (sa.exc.ArgumentError, ValueError):
        raise OptionError("--database must be a URL such as sqlite:///games.db or postgresql://host/name") from None
    if url.get_backend_name() not in ("sqlite", "postgresql"):
        raise OptionError(f"--database must be SQLite or PostgreSQL, not {url.get_backend_name()}")
    return _sqlite(url) if url.get_backend_name() == "sqlite" else _postgres(url)
