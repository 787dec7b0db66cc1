"""The value network: from what a seat sees to its lead at the end and its chance of winning.

Weights are whole numbers, so every machine and both builds get the same result. As in `bots/network.py`, a row of them
is one long integer, and one addition adds the whole row.
"""

from __future__ import annotations

import math
import struct
from typing import Any, Final

from mypy_extensions import i64

from driftboard.bots import odds
from driftboard.bots.master.features import LEAD, QUARTERS, Features
from driftboard.bots.network import pack, times

ONE: Final = 2048  # the weight that stands for 1
OUTPUTS: Final = 2  # the change of the lead, and the log odds of a win
REACH: Final = 2  # a feature counts up to so many times its range beyond either end
SAFE: Final = 0.7  # the chance from which a lead may be out of the rivals' reach
_FEW: Final = 25
_ZERO: Final = 1 << 29  # added to each sum, which keeps it from borrowing from its neighbor


def _numbers(line: str) -> list[int]:
    return [int(word) for word in line.split()]


class _Sums:
    """Reads a layer's sums out of a long integer. A spare one on top takes up whatever an absurd file overflows."""

    def __init__(self, biases: list[int]) -> None:
        layout = struct.Struct(f"<{len(biases)}I4x")
        self.unpack: Any = layout.unpack
        self.size: Any = layout.size
        self.start: Any = pack([bias + _ZERO for bias in biases] + [_ZERO])

    def read(self, packed: Any) -> tuple[int, ...]:
        """Each sum, plus _ZERO."""
        sums: tuple[int, ...] = self.unpack(packed.to_bytes(self.size, "little"))
        return sums


class _Input:
    """What each value of one feature adds to the first layer, worked out when it is first seen."""

    def __init__(self, stored: dict[str, Any]) -> None:
        self.low: int = stored["low"]
        self.span: int = stored["high"] - stored["low"]
        self.parts: list[list[int]] = [_numbers(line) for line in stored["parts"]]
        self.least: int = self.low - REACH * self.span
        self.most: int = self.low + (REACH + 1) * self.span
        self.rows: dict[int, Any] = {}
        self.changes: list[Any] = [None] * (_FEW * _FEW)  # between small values, which saves a subtraction

    def row(self, value: int) -> Any:
        value = max(self.least, min(self.most, value))
        row = self.rows.get(value)
        if row is None:
            row = self.rows[value] = self._work_out(value)
        return row

    def change(self, old: int, new: int) -> Any:
        if not (0 <= old < _FEW and 0 <= new < _FEW):
            return self.row(new) - self.row(old)
        change = self.changes[old * _FEW + new]
        if change is None:
            change = self.changes[old * _FEW + new] = self.row(new) - self.row(old)
        return change

    def _work_out(self, value: int) -> int:
        span, last = self.span, len(self.parts) - 1
        sums = [span // 2] * len(self.parts[0])
        for part, weights in enumerate(self.parts):
            covered = (value - self.low) * len(self.parts) - part * span  # of this part, in 1/span
            covered = covered if part == 0 else max(0, covered)
            covered = covered if part == last else min(span, covered)
            for unit, weight in enumerate(weights):
                sums[unit] += weight * covered
        return pack([total // span for total in sums])


class ValueNetwork:
    """Two layers of rectified units. The first layer's last sums go straight to the outputs."""

    def __init__(self, stored: dict[str, Any], features: Features) -> None:
        """`stored` is a checked file. A feature that it does not name counts for nothing."""
        named: dict[str, Any] = stored["features"]
        self.inputs: list[_Input | None] = [
            _Input(named[feature.name]) if feature.name in named else None for feature in features.all
        ]
        self.first_sums = _Sums(_numbers(stored["biases"]))
        self.blank: Any = self.first_sums.start + sum([one.row(0) for one in self.inputs if one is not None])
        second = [_numbers(line) for line in stored["second"]]
        self.second_rows: list[Any] = [pack(row) for row in second[:-1]]
        self.second_sums = _Sums([bias * ONE for bias in second[-1]])
        last = [_numbers(line) for line in stored["last"]]
        self.to_lead: list[float] = [lead / ONE for lead, _ in last]
        self.to_odds: list[float] = [log_odds / ONE for _, log_odds in last]
        self.points: float = stored["points"]  # that the first output counts in
        self.weight_of_chance: float = stored["calibration"]["chance"]
        self.weight_of_lead: float = stored["calibration"]["lead"]
        self.weight_of_safety: float = stored["calibration"]["safety"]


class Verdict:
    """How a game will end for one seat, as that seat sees it."""

    def __init__(self, lead: float, chance: float) -> None:
        self.lead = lead  # over the rivals' mean, in points
        self.chance = chance


def safety(chance: float) -> float:
    """From 0 to 1. Rivals catch a small lead more often than a network expects, and a safe one less often."""
    return max(0.0, chance - SAFE) / (1 - SAFE)


def chances(network: ValueNetwork, verdicts: list[Verdict]) -> list[float]:
    """Each seat's chance of winning, from all their verdicts. No choice depends on it, so it may use `math`."""
    merits = [
        network.weight_of_chance * math.log(verdict.chance + 1e-9)
        + network.weight_of_lead * verdict.lead / network.points
        + network.weight_of_safety * safety(verdict.chance)
        for verdict in verdicts
    ]
    best = max(merits)
    return odds.normalized([math.exp(merit - best) for merit in merits])


class Reader:
    """Judges one position after another, and works only on the features that differ from the last."""

    def __init__(self, network: ValueNetwork) -> None:
        self.network = network
        self.seen: list[int] = [0] * len(network.inputs)
        self.total: Any = network.blank

    def _take_in(self, seen: list[int]) -> None:
        before, inputs = self.seen, self.network.inputs
        total = self.total
        place: i64 = 0
        for value in seen:
            old = before[place]
            if value != old:
                one = inputs[place]
                if one is not None:
                    total = total + one.change(old, value)
            place += 1
        self.seen, self.total = seen, total

    def verdict(self, seen: list[int]) -> Verdict:
        """`seen` must not be changed afterwards."""
        network = self.network
        self._take_in(seen)
        sums = network.first_sums.read(self.total)
        packed = network.second_sums.start
        unit: i64 = 0
        for row in network.second_rows:
            level = sums[unit] - _ZERO
            if level > 0:
                packed = packed + times(row, level)
            unit += 1
        lead = float(sums[unit] - _ZERO) / ONE + network.to_lead[-1]
        log_odds = float(sums[unit + 1] - _ZERO) / ONE + network.to_odds[-1]
        unit = 0
        for total in network.second_sums.read(packed):
            if total > _ZERO:
                active = float(total - _ZERO) / (ONE * ONE)
                lead += network.to_lead[unit] * active
                log_odds += network.to_odds[unit] * active
            unit += 1
        return Verdict(seen[LEAD] / QUARTERS + lead * network.points, odds.logistic(log_odds))
