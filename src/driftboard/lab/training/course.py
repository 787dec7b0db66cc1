"""A course of training: generations of games and fitting, kept in a folder so that it can go on after any stop."""

import contextlib
import functools
import io
import json
import statistics
import time
from collections.abc import Callable
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

import numpy as np

from driftboard.bots.levels import strategy_of
from driftboard.bots.master import stored
from driftboard.bots.master.making import new_insight
from driftboard.bots.play import game_seed
from driftboard.engine.interrupts import uninterrupted
from driftboard.lab import saving
from driftboard.lab.lineup import Lineup
from driftboard.lab.runner import Machines, in_order
from driftboard.lab.training.learner import Learner
from driftboard.lab.training.lessons import Lesson, Notes, play_pairs
from driftboard.lab.training.shards import Array, Shard

MEMORY = 0.8  # the lambda of TD(lambda)
FIRST_PASSES = 6
SHARDS_FITTED = 10  # after each generation: the newest, and others by lot
NEWEST_FITTED = 3
SHARDS_KEPT = 60
FIRST_RATE = 0.002
RATE_HALVES_AFTER = 24  # generations. A network that has been trained before begins at half


@dataclass(frozen=True)
class Plan:
    tables: list[Lineup]
    generation: int  # games
    seed: int
    playouts: int
    command: str


@dataclass
class Point:
    """One generation on the learning curve. The gain is the challenger's lead in points, less the champion's."""

    games: int
    seconds: float
    error: float  # of the lead that the challenger foretold, on games that it had not been fitted to
    gain: float
    margin: float  # of the gain, for 95%
    kept: bool


def folder_of(output: Path) -> Path:
    return output.with_name(f"{output.name}.training")


class Course:
    def __init__(self, plan: Plan, output: Path, start: stored.Stored | None) -> None:
        self.plan = plan
        self.output = output
        self.folder = folder_of(output)
        self.insight = new_insight(strategy_of(plan.tables[0].game()))
        self.start = start
        self.champion = start
        self.challenger = start
        self.learner: Learner | None = None
        self.curve: list[Point] = []
        self.folder.mkdir(exist_ok=True)
        if (self.folder / "state.npz").exists():
            self._resume()

    @property
    def games(self) -> int:
        return self.curve[-1].games if self.curve else 0

    def _shard_path(self, generation: int) -> Path:
        return self.folder / f"games-{generation}.npz"

    def _resume(self) -> None:
        with np.load(self.folder / "state.npz") as file:
            arrays = dict(file)
        state = json.loads(arrays.pop("state").tobytes())
        self.start, self.champion, self.challenger = state["start"], state["champion"], state["challenger"]
        self.curve = [Point(**point) for point in state["curve"]]
        newest = Shard.read(self._shard_path(len(self.curve) - 1))
        self.learner = Learner(self.insight.features, self.insight.units, newest, self.challenger, self.plan.seed)
        self.learner.restore(arrays)

    def _write_arrays(self, path: Path, arrays: dict[str, Any]) -> None:
        data = io.BytesIO()
        np.savez(data, **arrays)
        saving.write_bytes(path, data.getvalue())

    def _save(self, learner: Learner) -> None:
        state = {"start": self.start, "champion": self.champion, "challenger": self.challenger}
        text = json.dumps(state | {"curve": [asdict(point) for point in self.curve]})
        with uninterrupted():
            self._write_arrays(
                self.folder / "state.npz", learner.arrays() | {"state": np.frombuffer(text.encode(), "B")}
            )
            if self.champion:
                saving.write(self.output, stored.text(self.champion))
            self._shard_path(len(self.curve) - 1 - SHARDS_KEPT).unlink(missing_ok=True)

    def _play(self, machines: Machines, progress: Callable[[int], None]) -> Notes:
        plan, notes = self.plan, Notes()
        challenger, champion = (stored.text(one).encode() if one else b"" for one in (self.challenger, self.champion))
        lesson = Lesson(plan.tables, challenger, champion, plan.seed, plan.playouts)
        each = 2 if challenger else 1  # games
        numbers = range(self.games, self.games + plan.generation // each)
        with contextlib.closing(in_order(functools.partial(play_pairs, lesson), numbers, machines)) as batches:
            for batch, more in batches:
                notes.extend(more)
                progress(self.games + (batch.stop - numbers.start) * each)
        return notes

    def _shards(self, newest: Shard, noise: np.random.Generator) -> list[Shard]:
        """Older games were played worse, so the first half of all is left out."""
        now = len(self.curve)
        oldest = max(0, now + 1 - SHARDS_KEPT, min(now // 2, now + 1 - SHARDS_FITTED), int(now > 1 and not self.start))
        numbers = list(reversed(range(oldest, now)))
        chosen = numbers[: NEWEST_FITTED - 1] + list(noise.permutation(numbers[NEWEST_FITTED - 1 :]))
        return [newest] + [Shard.read(self._shard_path(number)) for number in chosen[: SHARDS_FITTED - 1]]

    def _fit(self, learner: Learner, newest: Shard) -> None:
        noise = np.random.default_rng(game_seed(self.plan.seed, len(self.curve)))
        shards = self._shards(newest, noise)
        rows = np.concatenate([shard.rows for shard in shards])
        age = len(self.curve) + (RATE_HALVES_AFTER if self.start else 0)
        rate = FIRST_RATE / (1 + 3 * age / RATE_HALVES_AFTER) ** 0.5
        for done in range(max(1, FIRST_PASSES // len(shards)) if self.start is None else 1):
            memory = 1.0 if self.challenger is None and not done else MEMORY
            returns: list[Array] = [shard.returns(learner.verdicts(shard.rows), memory) for shard in shards]
            learner.fit(rows, np.concatenate(returns), rate, noise)
        learner.calibrate(shards)

    def _file(self, learner: Learner, games: int) -> stored.Stored:
        before = self.start or {"made_by": [], "games": 0}
        return {
            "format": stored.FORMAT,
            "game": self.plan.tables[0].name,
            "made_by": [*before["made_by"], f"{self.plan.command} --games {games + self.plan.generation}"],
            "games": before["games"] + games,
        } | learner.network()

    def go_on(self, machines: Machines, progress: Callable[[int], None]) -> Point:
        """Play one generation, which also tries the challenger against the champion, and fit the next challenger."""
        began, notes = time.perf_counter(), self._play(machines, progress)
        shard, games = Shard.of(notes, len(self.insight.features.all)), self.games + self.plan.generation
        is_tried = bool(notes.gains) and self.challenger is not self.champion
        kept = is_tried and statistics.fmean(notes.gains) > 0
        if kept:
            self.champion = self.challenger
        learner = self.learner = self.learner or Learner(
            self.insight.features, self.insight.units, shard, self.start, self.plan.seed
        )
        error = float(np.sqrt(np.mean((learner.verdicts(shard.rows)[:, 0] - shard.outcomes()[:, 0]) ** 2)))
        self._write_arrays(self._shard_path(len(self.curve)), shard.arrays())
        self._fit(learner, shard)
        self.challenger = self._file(learner, games)
        gain = statistics.fmean(notes.leads) if is_tried else 0.0
        margin = 1.96 * statistics.pstdev(notes.leads) / len(notes.leads) ** 0.5 if is_tried else 0.0
        self.curve.append(Point(games, time.perf_counter() - began, error, gain, margin, kept))
        self._save(learner)
        return self.curve[-1]
