"""The value network in NumPy, and fitting it with Adam."""

from typing import Any

import numpy as np

from driftboard.bots.master import stored
from driftboard.bots.master.features import LEAD, MEASURED, QUARTERS, Features
from driftboard.bots.master.value import ONE, OUTPUTS, REACH
from driftboard.lab.training.calibration import UNCALIBRATED, Calibration
from driftboard.lab.training.lessons import Notes
from driftboard.lab.training.shards import Array, Shard

BATCH = 512
CHUNK = 2048  # rows that are judged at once
DECAY = 0.03  # of the weights, for each unit of the rate
SPARSE = 0.0005  # what each active unit of the first layer costs. The fewer there are, the faster the bot judges
WEIGHT_OF_CHANCE = 0.5  # its error, against that of the lead
SURPRISE = 2.0  # an error of the lead beyond this, in its spreads, pulls no harder
LAYERS = ("first", "biases", "second", "second_biases", "last", "last_biases")


class Inputs:
    """How features become the network's inputs: one for each part of a feature's range."""

    def __init__(self, features: Features, sample: Array, known: dict[str, Any]) -> None:
        """Ranges are those of the `known` network, or else the game's own, or else those of the sample."""
        self.ranges: dict[str, tuple[int, int, int]] = {}
        inputs: list[tuple[int, int, int, int, int]] = []
        for column, feature in enumerate(features.all):
            low, high, count = feature.low, feature.high, feature.parts
            if feature.name in known:
                low, high, count = known[feature.name]
            elif high == MEASURED:
                low, high = int(sample[:, column].min()), int(sample[:, column].max())
                count = min(count, len(np.unique(sample[:, column])) - 1)
            if high > low:
                self.ranges[feature.name] = (low, high, count)
                inputs += [(column, low, high - low, part, count) for part in range(count)]
        columns, lows, spans, parts, counts = np.array(inputs, np.float32).T
        self.columns = columns.astype(int)
        self.scale = counts / spans
        self.shift = lows * self.scale + parts
        self.least = np.where(parts == 0, -REACH * counts, 0).astype(np.float32)
        self.most = np.where(parts == counts - 1, 1 + REACH * counts, 1).astype(np.float32)
        self.center = np.zeros(len(columns), np.float32)
        # Inputs whose mean is 0 are fitted far sooner.
        self.center = self.of(sample[:: 1 + len(sample) // 20_000]).mean(axis=0)

    def of(self, rows: Array) -> Array:
        inputs: Array = rows.take(self.columns, axis=1).astype(np.float32)
        inputs *= self.scale
        inputs -= self.shift
        np.maximum(inputs, self.least, out=inputs)
        np.minimum(inputs, self.most, out=inputs)
        inputs -= self.center
        return inputs


def _weights(lines: list[str]) -> Array:
    return np.array([line.split() for line in lines], np.float32) / ONE


def _lines(weights: Array) -> list[str]:
    whole = np.clip(np.rint(np.atleast_2d(weights) * ONE), -stored.HEAVIEST, stored.HEAVIEST).astype(int)
    return [" ".join(map(str, row)) for row in whole]


def _logistic(log_odds: Array) -> Array:
    chances: Array = 1 / (1 + np.exp(-np.clip(log_odds, -30, 30)))
    return chances


class Learner:
    def __init__(
        self, features: Features, units: tuple[int, int], sample: Shard, start: stored.Stored | None, seed: int
    ) -> None:
        """It goes on from `start`, if there is one. A feature that is new to it begins with no weight."""
        known = start["features"] if start else {}
        ranges = {name: (one["low"], one["high"], len(one["parts"])) for name, one in known.items()}
        self.inputs = Inputs(features, sample.rows, ranges)
        if start:
            self.points: float = start["points"]
            self.layers = self._layers_of(start)
        else:
            changes = sample.outcomes()[:, 0] - sample.rows[:, LEAD] / QUARTERS
            self.points = round(float(changes.std()), 3) or 1.0
            self.layers = self._random_layers(units, np.random.default_rng(seed))
        self.averages = [layer.copy() for layer in self.layers]
        self.means = [np.zeros_like(layer) for layer in self.layers]
        self.squares = [np.full_like(layer, 1e-4) for layer in self.layers]
        self.calibration = Calibration(start["calibration"] if start else UNCALIBRATED)

    def _random_layers(self, units: tuple[int, int], noise: np.random.Generator) -> list[Array]:
        inputs, (wide, narrow) = len(self.inputs.columns), units
        first = noise.normal(0, 1.5 / inputs**0.5, (inputs, wide + OUTPUTS))
        first[:, wide:] = 0
        first[self.inputs.center == 0] = 0  # what training never meets must count for nothing
        second, last = noise.normal(0, wide**-0.5, (wide, narrow)), noise.normal(0, 0.05, (narrow, OUTPUTS))
        layers = [first, np.zeros(wide + OUTPUTS), second, np.full(narrow, 0.1), last, np.zeros(OUTPUTS)]
        return [layer.astype(np.float32) for layer in layers]

    def _layers_of(self, start: stored.Stored) -> list[Array]:
        biases, second, last = _weights([start["biases"]])[0], _weights(start["second"]), _weights(start["last"])
        first = np.vstack(
            [
                _weights(start["features"][name]["parts"])
                if name in start["features"]
                else np.zeros((count, len(biases)), np.float32)
                for name, (_, _, count) in self.inputs.ranges.items()
            ]
        )
        return [first, biases + self.inputs.center @ first, second[:-1], second[-1], last[:-1], last[-1]]

    def network(self, anchor: stored.Stored | None = None) -> stored.Stored:
        """The parts of a file that hold the network: the averaged weights, or halfway from an anchor's to them."""
        layers = self.averages
        if anchor:
            layers = [(own + other) / 2 for own, other in zip(layers, self._layers_of(anchor), strict=True)]
        first, biases, second, second_biases, last, last_biases = layers
        rows = iter(_lines(first))
        return {
            "points": self.points,
            "calibration": self.calibration.stored(),
            "features": {
                name: {"low": low, "high": high, "parts": [next(rows) for _ in range(count)]}
                for name, (low, high, count) in self.inputs.ranges.items()
            },
            "biases": _lines(biases - self.inputs.center @ first)[0],
            "second": _lines(np.vstack([second, second_biases])),
            "last": _lines(np.vstack([last, last_biases])),
        }

    def arrays(self) -> dict[str, Array]:
        """All that has been learned, for `restored`."""
        groups = {"layer": self.layers, "average": self.averages, "mean": self.means, "square": self.squares}
        found = {
            f"{kind} {name}": one for kind, group in groups.items() for name, one in zip(LAYERS, group, strict=True)
        }
        return found | {"center": self.inputs.center, "evidence": self.calibration.evidence}

    @classmethod
    def restored(cls, features: Features, network: stored.Stored, arrays: dict[str, Array]) -> "Learner":
        """The learner that made this `network`, from its `arrays`."""
        # In a sample of one row no feature has a range, so those that the network left out stay out.
        sample = Shard.of(Notes(), len(features.all))
        sample.rows = np.zeros((1, len(features.all)), np.int16)
        learner = cls(features, (0, 0), sample, network, 0)
        learner.layers, learner.averages, learner.means, learner.squares = (
            [arrays[f"{kind} {name}"] for name in LAYERS] for kind in ("layer", "average", "mean", "square")
        )
        learner.inputs.center, learner.calibration.evidence = arrays["center"], arrays["evidence"]
        return learner

    def _forward(self, layers: list[Array], inputs: Array) -> tuple[Array, Array, Array]:
        first, biases, second, second_biases, last, last_biases = layers
        sums = inputs @ first + biases
        wide = np.maximum(sums[:, :-OUTPUTS], 0)
        narrow = np.maximum(wide @ second + second_biases, 0)
        return wide, narrow, narrow @ last + last_biases + sums[:, -OUTPUTS:]

    def verdicts(self, rows: Array) -> Array:
        """Each row's lead and chance."""
        found = np.empty((len(rows), OUTPUTS), np.float32)
        for start in range(0, len(rows), CHUNK):
            found[start : start + CHUNK] = self._forward(self.averages, self.inputs.of(rows[start : start + CHUNK]))[2]
        return np.stack([rows[:, LEAD] / QUARTERS + found[:, 0] * self.points, _logistic(found[:, 1])], axis=1)

    def slopes(self, rows: Array, changes: Array, chances: Array) -> list[Array]:
        """Of the mean loss, for each layer."""
        inputs = self.inputs.of(rows)
        wide, narrow, outputs = self._forward(self.layers, inputs)
        lead_errors = np.clip(outputs[:, 0] - changes, -SURPRISE, SURPRISE)
        errors = np.stack([lead_errors, WEIGHT_OF_CHANCE * (_logistic(outputs[:, 1]) - chances)], axis=1) / len(rows)
        _, _, second, _, last, _ = self.layers
        at_narrow = errors @ last.T * (narrow > 0)
        at_first = np.hstack([(at_narrow @ second.T + SPARSE / len(rows)) * (wide > 0), errors])
        return [
            inputs.T @ at_first, at_first.sum(axis=0), wide.T @ at_narrow, at_narrow.sum(axis=0),
            narrow.T @ errors, errors.sum(axis=0),
        ]  # fmt: skip

    def _step(self, rows: Array, changes: Array, chances: Array, rate: float, averaging: float) -> None:
        slopes = self.slopes(rows, changes, chances)
        for layer, average, mean, square, slope in zip(
            self.layers, self.averages, self.means, self.squares, slopes, strict=True
        ):
            mean += 0.1 * (slope - mean) + 1e-20  # so that it never gets small enough to slow the processor
            square += 0.002 * (slope * slope - square) + 1e-20
            layer -= rate * (mean / (np.sqrt(square) + 1e-6) + (DECAY * layer if layer.ndim > 1 else 0))
            average += averaging * (layer - average)

    def fit(self, rows: Array, returns: Array, rate: float, averaged: float, noise: np.random.Generator) -> None:
        """One pass over the rows. The weights that play are the mean of about the last `averaged` passes."""
        changes = ((returns[:, 0] - rows[:, LEAD] / QUARTERS) / self.points).astype(np.float32)
        chances = np.clip(returns[:, 1], 0, 1).astype(np.float32)
        batches = np.array_split(noise.permutation(len(rows)), 1 + len(rows) // BATCH)
        averaging = min(1.0, 1 / (averaged * len(batches)))
        for batch in batches:
            self._step(rows[batch], changes[batch], chances[batch], rate, averaging)
