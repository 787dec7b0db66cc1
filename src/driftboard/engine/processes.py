"""Pools of worker processes that never outlive their parent."""

import multiprocessing
import os
import signal
import threading
from concurrent.futures import ProcessPoolExecutor


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _follow_parent(niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle
    if niceness and hasattr(os, "nice"):
        os.nice(niceness)

    def watch() -> None:
        parent = multiprocessing.parent_process()
        assert parent is not None
        parent.join()
        os._exit(1)

    threading.Thread(target=watch, daemon=True).start()


def process_pool(workers: int, niceness: int = 0) -> ProcessPoolExecutor:
    return ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), _follow_parent, (niceness,))


def stop_pool(pool: ProcessPoolExecutor) -> None:
    """At once, without waiting for work that is under way."""
    for worker in list((pool._processes or {}).values()):
        worker.kill()
    pool.shutdown(cancel_futures=True)
