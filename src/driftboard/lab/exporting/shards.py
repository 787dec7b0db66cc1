"""An export's folder: shards of whole games, and the index that says what they are."""

import io
import json
import time
import zipfile
from pathlib import Path
from typing import Any

import numpy as np

from driftboard.engine.errors import Error, OptionError
from driftboard.engine.files import parse_json, read_bytes
from driftboard.engine.interrupts import uninterrupted
from driftboard.lab import saving
from driftboard.lab.exporting.arrays import Arrays

INDEX = "export.json"
FORMAT = 1
SHARD_BYTES = 32_000_000  # before they are compressed
SHARD_SECONDS = 300  # so that slow bots lose little to a crash
QUICKEST = 1  # of zlib's levels. The arrays are mostly zeros, so more would gain little


def _archive(file: Any) -> zipfile.ZipFile:
    return zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=QUICKEST)


def _entry(number: int, games: int, decisions: int) -> dict[str, Any]:
    return {"file": f"shard-{number:05}.npz", "games": games, "decisions": decisions}


def _stored(path: Path, settings: dict[str, Any]) -> list[dict[str, Any]]:
    """The shards that an earlier run left."""
    try:
        index = parse_json(read_bytes(path))
        changed = [key for key, value in settings.items() if index["settings"].get(key) != value]
        shards = [_entry(n, int(one["games"]), int(one["decisions"])) for n, one in enumerate(index["shards"])]
        missing = [shard["file"] for shard in shards if not (path.parent / shard["file"]).is_file()]
    except (Error, ValueError, KeyError, TypeError, AttributeError):
        raise OptionError(f"{path} is damaged, or is not the index of an export; choose another folder") from None
    if changed:
        raise OptionError(f"{path.parent} has an export that differs in {', '.join(changed)}; choose another folder")
    if missing:
        raise OptionError(f"{path.parent} has lost {missing[0]}; put it back, or choose another folder")
    return shards


class Shards:
    """At most one shard and one game are in memory. A folder with the same `settings` is added to."""

    def __init__(self, folder: Path, settings: dict[str, Any], about: dict[str, Any]) -> None:
        self.folder = folder
        self._head = {"format": FORMAT, "settings": settings, **about}
        self._waiting: list[Arrays] = []
        self._waiting_bytes, self._saved_at = 0, time.monotonic()
        if (folder / INDEX).exists():
            self.shards = _stored(folder / INDEX, json.loads(json.dumps(settings)))
        elif other := next(folder.glob("shard-*.npz"), None):
            raise OptionError(f"{other} belongs to no export that has an {INDEX}; choose another folder")
        else:
            self.shards = []
            self._write_index()

    def count(self, what: str) -> int:
        """The "games" or "decisions" that are saved."""
        return sum(shard[what] for shard in self.shards)

    def index(self) -> dict[str, Any]:
        return self._head | {"games": self.count("games"), "decisions": self.count("decisions"), "shards": self.shards}

    def _write_index(self) -> None:
        saving.write(self.folder / INDEX, json.dumps(self.index()) + "\n")

    def add(self, game: Arrays) -> None:
        self._waiting.append(game)
        self._waiting_bytes += sum(array.nbytes for array in game.values())
        if self._waiting_bytes >= SHARD_BYTES or time.monotonic() - self._saved_at >= SHARD_SECONDS:
            self.save()

    def save(self) -> None:
        if not self._waiting:
            return
        with uninterrupted():
            decisions = sum(len(game["actions"]) for game in self._waiting)
            shard, data = _entry(len(self.shards), len(self._waiting), decisions), io.BytesIO()
            with _archive(data) as archive:
                for key in self._waiting[0]:
                    with archive.open(f"{key}.npy", "w") as entry:
                        np.save(entry, np.concatenate([game[key] for game in self._waiting]))
            saving.write_bytes(self.folder / shard["file"], data.getvalue())
            self.shards.append(shard)
            self._waiting, self._waiting_bytes, self._saved_at = [], 0, time.monotonic()
            self._write_index()

    def delete(self) -> None:
        for name in [INDEX, *(shard["file"] for shard in self.shards)]:
            (self.folder / name).unlink()

    def join(self, path: Path) -> None:
        """Write all as one file, a shard at a time. The index, without its shards, is the text `index`."""
        files = [self.folder / shard["file"] for shard in self.shards]
        with np.load(files[0]) as sample, _archive(path) as archive:
            for key in sample.files:
                header = np.lib.format.header_data_from_array_1_0(sample[key])
                header["shape"] = (self.count("decisions"), *header["shape"][1:])
                with archive.open(f"{key}.npy", "w", force_zip64=True) as entry:
                    np.lib.format.write_array_header_1_0(entry, header)
                    for file in files:
                        with np.load(file) as shard:
                            entry.write(shard[key].tobytes())
            with archive.open("index.npy", "w") as entry:
                np.save(entry, json.dumps({key: value for key, value in self.index().items() if key != "shards"}))
