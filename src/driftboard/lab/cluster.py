"""Running jobs on a Dask cluster, and saying what is wrong with it."""

import contextlib
import logging
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError, Future
from typing import Any

from driftboard.engine.errors import Error, OptionError, require

log = logging.getLogger(__name__)
CONNECT_SECONDS = 10
SILENT_SECONDS = 20  # after which a scheduler counts as lost
CHECK_SECONDS = 1.0


def _connect(address: str) -> Any:
    """In a thread, since Dask waits for ever on an address that takes the connection and says nothing."""
    require("distributed", "cluster")
    from distributed import Client
    from distributed.comm import registry
    from distributed.comm.addressing import parse_address

    client: Future[Any] = Future()

    def attempt() -> None:
        try:
            registry.get_backend(parse_address(address)[0])  # a client with an unknown scheme hangs as it is freed
            client.set_result(Client(address, timeout=CONNECT_SECONDS, set_as_default=False))  # type: ignore[no-untyped-call]
        except Exception as error:
            client.set_exception(error)

    threading.Thread(target=attempt, daemon=True).start()
    try:
        return client.result(CONNECT_SECONDS + 1)
    except Exception as error:  # what Dask raises depends on how far it got, and on what answered
        cause = str(error) or "it does not answer"
        raise OptionError(f"cannot reach the Dask scheduler at {address}: {cause}") from error


class Cluster:
    def __init__(self, address: str) -> None:
        self.address = address
        self.size = 2  # how many jobs can run at once
        self._client = _connect(address)
        self._deserted = False
        self._checked = -CHECK_SECONDS

    @contextlib.contextmanager
    def _talking(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            if isinstance(error, OSError | CancelledError) or self._client.status != "running":
                raise Error(f"lost the Dask scheduler at {self.address}; run this again once it is back") from error
            raise

    def threads(self) -> int:
        with self._talking():
            return sum(self._client.nthreads(callback_timeout=SILENT_SECONDS).values())

    def _check(self) -> None:
        """With no workers it goes on waiting, since many clusters start them only when there is work."""
        if time.monotonic() - self._checked < CHECK_SECONDS:
            return
        threads = self.threads()
        if not threads and not self._deserted:
            log.warning("The Dask scheduler at %s has no workers. Waiting for one; Ctrl-C stops.", self.address)
        self.size, self._deserted, self._checked = max(2, threads), not threads, time.monotonic()

    def submit(self, job: Callable[..., Any], *args: Any) -> Any:
        self._check()
        with self._talking():
            return self._client.submit(job, *args, pure=False)

    def result(self, future: Any) -> Any:
        while not future.done():
            self._check()
            time.sleep(0.01)
        with self._talking():
            failure = future.exception(SILENT_SECONDS) if future.status == "error" else None
            if failure is None:
                return future.result(SILENT_SECONDS)
        if isinstance(failure, Error):
            raise failure
        raise Error(
            f"a job failed on the Dask cluster at {self.address}, whose scheduler and workers need the same Driftboard "
            f"as this: {type(failure).__name__}: {failure}"
        ) from failure

    def close(self) -> None:
        with contextlib.suppress(OSError, CancelledError):  # a lost scheduler cannot be told
            self._client.close(timeout=0.5)
