"""Running the studies on a server's shelf: new ones, and those that a restart cut off."""

import asyncio
import contextlib
import hashlib
import logging
import tempfile
from concurrent.futures.process import BrokenProcessPool
from dataclasses import dataclass
from pathlib import Path

from driftboard.engine.errors import Error
from driftboard.lab import shelf
from driftboard.lab.locking import Busy
from driftboard.lab.shelf import Shelf
from driftboard.table.database import Database
from driftboard.table.urls import data_folder
from driftboard.table.workers import Workers

log = logging.getLogger(__name__)
RETRY_SECONDS = 3.0  # while another process has a study


@dataclass(frozen=True)
class LabSettings:
    folder: Path | None = None  # for the studies. By default it goes with the database
    scheduler: str = ""  # of a Dask cluster that plays their games


def _usual_folder(database: Database) -> Path | None:
    """None for a database in memory, whose studies go when it does."""
    if database.shared:
        url = database.engine.url
        name = hashlib.sha256(f"{url.host} {url.port} {url.database}".encode()).hexdigest()[:12]
        return data_folder() / f"studies-{name}"
    return database.file and database.file.absolute().with_name(f"{database.file.name}.studies")


class StudyDesk:
    def __init__(self, database: Database, workers: Workers, settings: LabSettings, is_private: bool) -> None:
        """A private server has one user, who sees all of its studies, and none of them is cleared away."""
        folder = settings.folder or _usual_folder(database)
        self._temporary = (
            None if folder else tempfile.TemporaryDirectory(prefix="driftboard-", ignore_cleanup_errors=True)
        )
        self.shelf = Shelf(folder or Path(self._temporary.name if self._temporary else ""))
        self.scheduler = settings.scheduler
        self.is_private = is_private
        self.tasks: dict[str, asyncio.Task[None]] = {}  # of the studies under way or waiting
        self._workers = workers

    def begin(self, key: str) -> None:
        self.tasks[key] = asyncio.create_task(self._run(key))
        self.tasks[key].add_done_callback(lambda _: self.tasks.pop(key))

    def take_up(self) -> None:
        """Those that were under way when the server last stopped, the oldest first."""
        for key, card in reversed(self.shelf.cards().items()):
            if card.state == "running":
                self.begin(key)

    async def _conduct(self, key: str) -> bool:
        while True:
            with contextlib.suppress(Busy):
                return await self._workers.run(
                    shelf.conduct, self.shelf.folder(key), self.scheduler, bool(self._temporary)
                )
            await asyncio.sleep(RETRY_SECONDS)

    async def _run(self, key: str) -> None:
        try:
            if await self._conduct(key):
                self.shelf.mark(key, "ready")
        except Exception as error:
            with contextlib.suppress(OSError):  # the disk may be what failed
                self.shelf.mark(key, "failed", self._cause(key, error))

    def _cause(self, key: str, error: Exception) -> str:
        if isinstance(error, Error):
            return str(error).replace(str(self.shelf.folder(key)), "its folder")
        if isinstance(error, TimeoutError):
            return f"it was not done in {self._workers.patience / 60:.0f} minutes"
        if isinstance(error, BrokenProcessPool):
            return "the process that played it died"
        if isinstance(error, OSError):
            return f"the server cannot store it: {error.strerror}"
        log.error("Study %s failed", key, exc_info=error)
        return "something went wrong on the server, and its log says what"

    async def stop(self, key: str) -> None:
        if (card := self.shelf.card(key)) and card.state == "running":
            self.shelf.mark(key, "stopped")
        if task := self.tasks.get(key):
            task.cancel()
            await asyncio.wait([task])

    async def close(self) -> None:
        """Their cards go on saying that they run, so that the next start takes them up."""
        for task in self.tasks.values():
            task.cancel()
        await asyncio.gather(*self.tasks.values(), return_exceptions=True)
        self._workers.stop()
        if self._temporary:
            self._temporary.cleanup()
