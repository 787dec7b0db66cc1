"""What a study keeps of each game: its moves, and what was counted in it. Both files are gzipped JSON Lines.

Each batch is a gzip member of its own, so a file can be added to, and cut back to the end of any batch.
"""

import gzip
import itertools
import json
import os
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from driftboard.engine.errors import Error

MOVES = "moves.jsonl.gz"
COUNTS = "counts.jsonl.gz"
FILES = (MOVES, COUNTS)


def packed(entries: list[dict[str, Any]]) -> bytes:
    """Each entry begins with its "row"."""
    lines = "".join(json.dumps(entry, separators=(",", ":")) + "\n" for entry in entries)
    return gzip.compress(lines.encode(), mtime=0) if entries else b""


def _lines(path: Path) -> Iterator[bytes]:
    try:
        with gzip.open(path) as file:
            yield from file
    except (OSError, EOFError, zlib.error) as error:
        raise Error(f"{path} is damaged ({error}); delete it, and the study does without") from error


def entries(path: Path, last_row: int) -> Iterator[dict[str, Any]]:
    """Up to that row, after which a run may still be writing."""
    for line in _lines(path):
        yield (entry := json.loads(line))
        if entry["row"] >= last_row:
            return


def cut_after(path: Path, last_row: int) -> None:
    shorter = path.with_name(f"{path.name}.driftboard.tmp")
    wanted = itertools.takewhile(lambda line: json.loads(line)["row"] <= last_row, _lines(path))
    with gzip.open(shorter, "wb") as file:
        file.writelines(wanted)
    os.replace(shorter, path)


def entry_at(path: Path, row: int) -> dict[str, Any] | None:
    start = b'{"row":%d,' % row
    return next((json.loads(line) for line in _lines(path) if line.startswith(start)), None)
