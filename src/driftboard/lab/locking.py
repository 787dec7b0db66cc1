"""Keeping a folder for one run at a time."""

import contextlib
from collections.abc import Iterator
from pathlib import Path

import filelock

from driftboard.engine.errors import OptionError


class Busy(OptionError):
    """Another run has the folder."""


@contextlib.contextmanager
def claimed(folder: Path, refusal: str = "", name: str = "run.lock") -> Iterator[None]:
    """The system lifts the lock however a process ends."""
    folder.mkdir(parents=True, exist_ok=True)
    lock = filelock.FileLock(folder / name, timeout=0)
    try:
        lock.acquire()
    except filelock.Timeout:
        raise Busy(
            refusal or f"another run is using {folder}; wait for it, stop it, or choose another folder"
        ) from None
    try:
        yield
    finally:
        lock.release()
