"""A generation's notes as arrays, and what each row turned out to be worth."""

from dataclasses import dataclass, fields
from typing import Any

import numpy as np
from numpy.typing import NDArray

from driftboard.bots.master.selfplay import STAGE
from driftboard.lab.training.lessons import Notes

Array = NDArray[Any]
NO_ROW = -1


@dataclass
class Shard:
    rows: Array
    kinds: Array
    forgone: Array
    lengths: Array
    endings: Array
    views: Array  # a table with fewer seats than the largest is filled up with NO_ROW

    @classmethod
    def of(cls, notes: Notes, features: int) -> "Shard":
        seats = max(map(len, notes.views), default=1)
        return cls(
            np.frombuffer(notes.rows, np.int16).reshape(-1, features),
            np.array(notes.kinds, np.int8),
            np.array(notes.forgone, np.float32).reshape(-1, 2),
            np.array(notes.lengths, np.int32),
            np.array(notes.endings, np.float32).reshape(-1, 2),
            np.array([view + [NO_ROW] * (seats - len(view)) for view in notes.views], np.int32).reshape(-1, seats),
        )

    def arrays(self) -> dict[str, Array]:
        return {part.name: getattr(self, part.name) for part in fields(self)}

    def outcomes(self) -> Array:
        """By row, how its game ended for its seat."""
        return np.repeat(self.endings, self.lengths, axis=0)

    def returns(self, verdicts: Array, memory: float) -> Array:
        """TD(lambda), with lambda as `memory`: each row's lead and chance, from the verdicts on the rows after it."""
        ends = np.cumsum(self.lengths)
        later = self.endings.copy()  # by course
        found = np.empty_like(verdicts)
        for back in range(1, int(self.lengths.max(initial=0)) + 1):
            going = np.flatnonzero(self.lengths >= back)
            rows = ends[going] - back
            found[rows] = later[going] + self.forgone[rows]
            kept = np.where(self.kinds[rows] == STAGE, 1, memory)[:, None]
            later[going] = kept * found[rows] + (1 - kept) * verdicts[rows]
        return found
