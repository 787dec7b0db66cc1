"""The background task that works off the queue."""

import asyncio
import concurrent.futures
import logging
import threading
import time
from collections.abc import Callable

from driftboard.notices import channels, queue
from driftboard.notices.channels import Channel
from driftboard.notices.courier import Courier
from driftboard.notices.overdue import Overdue
from driftboard.notices.queue import Claimed, Notice
from driftboard.table.database import Database
from driftboard.table.errors import StorageError
from driftboard.table.pulse import Pulse
from driftboard.table.texts import HOUR

log = logging.getLogger(__name__)
POLL_SECONDS = 1
SWEEP_SECONDS = 5
PARTING_SECONDS = 0.3  # at a stop, for deliveries to be stored as done. Those that are not go again


async def apart(work: Callable[[], None]) -> None:
    """In a thread of its own, so that a slow host takes up none of the requests' threads and delays no exit."""
    outcome: concurrent.futures.Future[None] = concurrent.futures.Future()
    outcome.set_running_or_notify_cancel()

    def run() -> None:
        try:
            work()
        except Exception as error:
            outcome.set_exception(error)
        else:
            outcome.set_result(None)

    threading.Thread(target=run, daemon=True).start()
    await asyncio.wrap_future(outcome)


class Sender:
    def __init__(self, database: Database, courier: Courier, overdue: Overdue) -> None:
        self.pulse = Pulse("sending notices")
        self._database = database
        self._courier = courier
        self._overdue = overdue
        self._under_way: dict[asyncio.Task[None], Channel] = {}
        self._next_sweep = self._next_tidying = 0.0

    async def run(self) -> None:
        """It only polls, which also finds what other processes have queued or left behind."""
        try:
            while True:
                try:
                    await self._round()
                except StorageError as error:
                    self.pulse.fail(error, expected=True)
                else:
                    self.pulse.beat()
                await self._pause(POLL_SECONDS, asyncio.FIRST_COMPLETED)
        finally:
            if self._under_way:
                await self._pause(PARTING_SECONDS, asyncio.ALL_COMPLETED)

    async def _pause(self, seconds: float, until: str) -> None:
        if self._under_way:
            await asyncio.wait(self._under_way, timeout=seconds, return_when=until)
        else:
            await asyncio.sleep(seconds)

    async def _round(self) -> None:
        await asyncio.to_thread(self._keep_house)
        for notice, channel in await asyncio.to_thread(self._claim, list(self._under_way.values())):
            task = asyncio.create_task(self._carry(notice, channel))
            self._under_way[task] = channel
            task.add_done_callback(self._under_way.pop)

    def _keep_house(self) -> None:
        now = time.monotonic()
        if now >= self._next_sweep:
            self._overdue.sweep()
            self._next_sweep = now + SWEEP_SECONDS
        if now >= self._next_tidying:
            for forget in (channels.forget_unconfirmed, queue.forget_ended):
                with self._database.writing() as connection:
                    forget(connection)
            self._next_tidying = now + HOUR

    def _claim(self, busy: list[Channel]) -> list[Claimed]:
        with self._database.reading() as connection:  # SQLite has one writer, and moves need it
            if not queue.is_any_due(connection, busy):
                return []
        with self._database.writing() as connection:
            return queue.claim(connection, busy)

    async def _carry(self, notice: Notice, channel: Channel) -> None:
        try:
            await apart(lambda: self._courier.carry(notice, channel))
        except StorageError as error:
            log.warning("A notice will be tried again in %d s: %s", queue.LEASE, error)
