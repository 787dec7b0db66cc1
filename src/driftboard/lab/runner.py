"""Running numbered games here, on local workers or on a Dask cluster, with results in order."""

import collections
import contextlib
import gc
import time
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import Future, wait
from concurrent.futures.process import BrokenProcessPool
from dataclasses import dataclass
from typing import Any, TypeVar

from driftboard.engine.errors import Error
from driftboard.engine.interrupts import uninterrupted
from driftboard.engine.processes import cores, process_pool, stop_pool
from driftboard.lab.cluster import Cluster

T = TypeVar("T")
BATCH_SECONDS = 0.4
LARGEST_BATCH = 5000
OBJECTS_BEFORE_COLLECTING = 200_000
WORKER_DIED = "a worker process died; run the same command again to go on"


@dataclass(frozen=True)
class Machines:
    workers: int | None = None  # all cores
    scheduler: str = ""


@contextlib.contextmanager
def _seldom_collecting() -> Iterator[None]:
    """Looking for garbage among a search's many positions would take up to a quarter of the time."""
    usual = gc.get_threshold()
    gc.set_threshold(OBJECTS_BEFORE_COLLECTING)
    try:
        yield
    finally:
        gc.set_threshold(*usual)


def _timed(job: Callable[[range], T], numbers: range) -> tuple[T, float]:
    began = time.perf_counter()
    with _seldom_collecting():
        return job(numbers), time.perf_counter() - began


class _Pool:
    """This machine's workers, used as a `Cluster` is."""

    def __init__(self, size: int) -> None:
        self.size = size
        self._pool = process_pool(size)

    def submit(self, job: Callable[..., T], *args: Any) -> Future[T]:
        try:
            with uninterrupted():  # a worker that is half started could not be stopped
                return self._pool.submit(job, *args)
        except BrokenProcessPool as error:
            raise Error(WORKER_DIED) from error

    def result(self, future: Future[T]) -> T:
        while not future.done():
            wait([future], 0.2)  # on Windows, Ctrl-C ends no wait
        try:
            return future.result()
        except BrokenProcessPool as error:
            raise Error(WORKER_DIED) from error

    def close(self) -> None:
        with uninterrupted():
            stop_pool(self._pool)


def _resized(batch: range, seconds: float) -> int:
    return max(1, min(LARGEST_BATCH, 4 * len(batch), int(len(batch) * BATCH_SECONDS / max(seconds, 1e-6))))


class Crew:
    """Workers that start when they are first needed, and stay for one job after another until they are closed."""

    def __init__(self, machines: Machines) -> None:
        self.machines = machines
        self._workers: Cluster | _Pool | None = None

    def in_order(self, job: Callable[[range], T], numbers: range) -> Iterator[tuple[range, T]]:
        """Run `job` on batches of the numbers. Few are out at a time, so memory does not grow with their count."""
        size, start = 1, numbers.start
        scheduler, count = self.machines.scheduler, self.machines.workers or cores()

        def next_batch() -> range:
            nonlocal start
            batch = range(start, min(numbers.stop, start + size))
            start = batch.stop
            return batch

        if not scheduler and (len(numbers) < 2 or count == 1):
            while batch := next_batch():
                result, seconds = _timed(job, batch)
                size = _resized(batch, seconds)
                yield batch, result
            return
        workers = self._workers = self._workers or (Cluster(scheduler) if scheduler else _Pool(count))
        out: collections.deque[tuple[range, Any]] = collections.deque()
        while out or start < numbers.stop:
            while len(out) < 4 * workers.size and (batch := next_batch()):
                out.append((batch, workers.submit(_timed, job, batch)))
            batch, future = out.popleft()
            result, seconds = workers.result(future)
            size = _resized(batch, seconds)
            yield batch, result

    def close(self) -> None:
        if self._workers:
            self._workers.close()
            self._workers = None


def in_order(job: Callable[[range], T], numbers: range, machines: Machines) -> Generator[tuple[range, T], None, None]:
    """One job, on a crew of its own. Close the generator to stop the workers."""
    with contextlib.closing(Crew(machines)) as crew:
        yield from crew.in_order(job, numbers)
