"""Running numbered games here, on local workers or on a Dask cluster, with results in order."""

import collections
import contextlib
import time
from collections.abc import Callable, Iterator
from concurrent.futures.process import BrokenProcessPool
from dataclasses import dataclass
from typing import Any, TypeVar

from driftboard.engine.errors import Error, OptionError, require
from driftboard.engine.processes import cores, process_pool, stop_pool

T = TypeVar("T")
BATCH_SECONDS = 0.4
LARGEST_BATCH = 5000


@dataclass(frozen=True)
class Machines:
    workers: int | None = None  # all cores
    scheduler: str = ""


def _timed(job: Callable[[range], T], numbers: range) -> tuple[T, float]:
    began = time.perf_counter()
    return job(numbers), time.perf_counter() - began


@contextlib.contextmanager
def _executor(machines: Machines) -> Iterator[tuple[Callable[..., Any], int]]:
    """A function that submits work, and how many can work at once."""
    if machines.scheduler:
        require("distributed", "cluster")
        from distributed import Client

        try:
            client: Any = Client(machines.scheduler, timeout=10)  # type: ignore[no-untyped-call]
        except (OSError, ValueError) as error:
            raise OptionError(f"cannot reach the Dask scheduler at {machines.scheduler}: {error}") from error
        with client:
            yield (lambda *call: client.submit(*call, pure=False)), max(2, sum(client.nthreads().values()))
        return
    workers = machines.workers or cores()
    pool = process_pool(workers)
    try:
        yield pool.submit, workers
    except BrokenProcessPool as error:
        raise Error("a worker process died; run the same command again to go on") from error
    finally:
        stop_pool(pool)


def in_order(job: Callable[[range], T], numbers: range, machines: Machines) -> Iterator[tuple[range, T]]:
    """Run `job` on batches of the numbers. Few batches are out at a time, so memory does not grow with their count."""
    size, start = 1, numbers.start

    def next_batch() -> range:
        nonlocal start
        batch = range(start, min(numbers.stop, start + size))
        start = batch.stop
        return batch

    def resized(batch: range, seconds: float) -> int:
        return max(1, min(LARGEST_BATCH, 4 * len(batch), int(len(batch) * BATCH_SECONDS / max(seconds, 1e-6))))

    if not machines.scheduler and (len(numbers) < 2 or (machines.workers or cores()) == 1):
        while batch := next_batch():
            result, seconds = _timed(job, batch)
            size = resized(batch, seconds)
            yield batch, result
        return
    with _executor(machines) as (submit, workers):
        out: collections.deque[tuple[range, Any]] = collections.deque()
        while out or start < numbers.stop:
            while len(out) < 4 * workers and (batch := next_batch()):
                out.append((batch, submit(_timed, job, batch)))
            batch, future = out.popleft()
            result, seconds = future.result()
            size = resized(batch, seconds)
            yield batch, result
