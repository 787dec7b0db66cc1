"""A small neural network that judges a position from a few facts about it.

Weights are whole thousandths, so every machine gets the same result. A row of them is packed into one long integer,
32 bits apiece, so that one addition adds the whole row. A loop over a list of floats is slow, even compiled.
"""

from __future__ import annotations

import struct
from typing import Any, Final

ONE: Final = 1000
ZERO: Final = 1 << 31  # added to each unit's sum, which keeps it from borrowing from its neighbor


class Layer:
    """A row of weights for each input, and last the biases."""

    def __init__(self, lines: list[str]) -> None:
        rows = [[int(weight) for weight in line.split()] for line in lines]
        self.layout = struct.Struct(f"<{len(rows[0])}I")
        self.size = self.layout.size
        self.rows = [pack(row) for row in rows]
        self.zero = pack([ZERO] * len(rows[0]))

    def sums(self, packed: int) -> tuple[int, ...]:
        """Each unit's sum, plus ZERO."""
        return self.layout.unpack((packed + self.zero).to_bytes(self.size, "little"))


def pack(row: list[int]) -> int:
    return sum([weight << (32 * unit) for unit, weight in enumerate(row)])


def times(one: Any, other: Any) -> Any:
    """Untyped, since mypyc aborts the process if Ctrl-C arrives while it multiplies an `int` of over 30 bits."""
    return one * other


class Network:
    """Each fact is one value of a trait, such as "3 red in hand". Facts feed two layers of rectified units."""

    def __init__(self, stored: dict[str, list[str]]) -> None:
        self.first = Layer(stored["first"])
        self.second = Layer(stored["second"])
        self.last = [int(line) for line in stored["last"]]

    def judge(self, facts: list[int]) -> float:
        packed = self.first.rows[-1]
        for fact in facts:
            packed += self.first.rows[fact]
        levels = self.first.sums(packed)
        packed = times(self.second.rows[-1], ONE)
        for unit, level in enumerate(levels):
            if level > ZERO:
                packed += times(self.second.rows[unit], level - ZERO)
        total = self.last[-1] * ONE * ONE
        for unit, level in enumerate(self.second.sums(packed)):
            if level > ZERO:
                total += times(self.last[unit], level - ZERO)
        return total / (ONE * ONE * ONE)
