"""Files that one process replaces while another reads them."""

import os
import time
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")
PAUSES = (0.01, 0.02, 0.04, 0.08, 0.15, 0.2)  # seconds


def _patiently(attempt: Callable[[], T]) -> T:
    """Windows refuses to replace a file that is open, and to open one that is being replaced."""
    for pause in PAUSES:
        try:
            return attempt()
        except PermissionError:
            time.sleep(pause)
    return attempt()


def write(path: Path, text: str) -> None:
    """A reader finds the old text or the new, and never a part."""
    write_bytes(path, text.replace("\n", os.linesep).encode())


def write_bytes(path: Path, data: bytes) -> None:
    draft = path.with_name(f"{path.name}.driftboard.tmp")  # not a name that a user's own file would have
    try:
        draft.write_bytes(data)
        _patiently(lambda: os.replace(draft, path))
    finally:
        draft.unlink(missing_ok=True)


def read(path: Path) -> str:
    return _patiently(lambda: path.read_text("utf-8"))
