"""Worker processes for thinking, so that no table waits for another's."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import Any, TypeVar

from driftboard.engine.processes import process_pool, stop_pool

T = TypeVar("T")
NICENESS = 5  # requests come before thinking


class Workers:
    """A pool that starts when it is first needed, and again after a worker dies or hangs."""

    def __init__(self, size: int, patience: float) -> None:
        self.size = size
        self.patience = patience
        self.jobs = 0  # under way or waiting
        self._pool: ProcessPoolExecutor | None = None
        self._free = asyncio.Semaphore(size)

    async def run(self, job: Callable[..., T], *args: Any) -> T:
        self.jobs += 1
        try:
            async with self._free:
                pool = self._pool = self._pool or process_pool(self.size, NICENESS)
                try:
                    return await asyncio.wait_for(asyncio.wrap_future(pool.submit(job, *args)), self.patience)
                except (BrokenProcessPool, TimeoutError):
                    if self._pool is pool:
                        self.stop()
                    raise
        finally:
            self.jobs -= 1

    def stop(self) -> None:
        if self._pool is not None:
            stop_pool(self._pool)
            self._pool = None
