"""What a course keeps in the folder beside its network's file, so that it can go on after any stop."""

import contextlib
import io
import json
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from driftboard.bots.master.stored import Stored
from driftboard.engine.errors import Error, OptionError
from driftboard.lab import locking, saving
from driftboard.lab.training.curve import Point
from driftboard.lab.training.shards import Array, Shard

FORMAT = 3
STATE = "state.npz"
LOCK = "lock"


@dataclass
class Standing:
    """How a course began, and how far it has got."""

    settings: dict[str, str]  # by name, all that must be the same for it to go on
    features: list[str]  # the names of the columns in its games
    generation: int  # games
    command: str  # that begins it, but for --games
    origin: str  # where `start` is from, in words
    start: Stored | None
    champion: Stored | None  # the last that was kept
    challenger: Stored | None  # the newest, which the next generation tries
    curve: list[Point] = field(default_factory=list)


class Folder:
    def __init__(self, output: Path) -> None:
        self.output = output
        self.path = output.with_name(f"{output.name}.training")

    @contextlib.contextmanager
    def claimed(self) -> Iterator[None]:
        """For one run at a time."""
        try:
            self.path.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise OptionError(f"cannot make the folder {self.path} to train in: {error.strerror}") from error
        refusal = f"another run is training {self.output}; stop it, or choose another file"
        with locking.claimed(self.path, refusal, LOCK):
            try:
                yield
            finally:
                if not (self.path / STATE).exists():
                    with contextlib.suppress(OSError):  # a run that came to nothing leaves nothing
                        (self.path / LOCK).unlink()
                        self.path.rmdir()

    def way_out(self) -> str:
        if self.output.exists():
            return f"delete {self.path} to go on from the network in {self.output}"
        return f"delete {self.path} to begin anew"

    @contextlib.contextmanager
    def _reading(self, path: Path) -> Iterator[dict[str, Array]]:
        try:
            with path.open("rb") as file, np.load(file) as arrays:
                yield dict(arrays)
        except (Error, MemoryError):
            raise
        except Exception as error:  # what a damaged archive raises depends on where it is damaged
            raise Error(f"{path} is {'damaged' if path.exists() else 'missing'}; {self.way_out()}") from error

    def _write(self, path: Path, save: Callable[..., None], arrays: dict[str, Array]) -> None:
        data = io.BytesIO()
        save(data, **arrays)
        saving.write_bytes(path, data.getvalue())

    def read(self) -> tuple[Standing, dict[str, Array]] | None:
        """With the learner's arrays. None if no generation was finished here."""
        if not (self.path / STATE).exists():
            return None
        with self._reading(self.path / STATE) as arrays:
            state = json.loads(arrays.pop("state").tobytes())
            if state.pop("format", None) != FORMAT:
                raise Error(f"{self.path} is from another version of Driftboard; {self.way_out()}")
            curve = [Point.from_dict(point) for point in state.pop("curve")]
            return Standing(**state, curve=curve), arrays

    def write(self, standing: Standing, arrays: dict[str, Array]) -> None:
        text = json.dumps({"format": FORMAT} | vars(standing), default=vars)
        self._write(self.path / STATE, np.savez, arrays | {"state": np.frombuffer(text.encode(), "B")})

    def _shard_path(self, number: int) -> Path:
        return self.path / f"games-{number}.npz"

    def read_shard(self, number: int) -> Shard:
        with self._reading(self._shard_path(number)) as arrays:
            return Shard(**arrays)

    def write_shard(self, number: int, shard: Shard) -> None:
        self._write(self._shard_path(number), np.savez_compressed, shard.arrays())

    def keep_shards(self, numbers: range) -> None:
        """Remove the others, and any that a killed run had half written."""
        for path in set(self.path.glob("games-*.npz*")) - set(map(self._shard_path, numbers)):
            path.unlink()
