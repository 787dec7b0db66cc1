"""A course of training: generations of games and fitting, and the files that it keeps up to date."""

import contextlib
import functools
import time
from collections.abc import Callable
from pathlib import Path

import numpy as np

from driftboard.bots.levels import strategy_of
from driftboard.bots.master import stored
from driftboard.bots.master.making import new_insight
from driftboard.bots.play import game_seed
from driftboard.engine import registry
from driftboard.engine.errors import OptionError
from driftboard.engine.interrupts import uninterrupted
from driftboard.lab import saving
from driftboard.lab.lineup import Lineup
from driftboard.lab.runner import Crew
from driftboard.lab.training import chart
from driftboard.lab.training.curve import Point, Sample, as_csv
from driftboard.lab.training.folder import Folder, Standing
from driftboard.lab.training.learner import BATCH, Learner
from driftboard.lab.training.lessons import Lesson, Notes, play_pairs
from driftboard.lab.training.shards import Array, Shard

MEMORY = 0.7  # the lambda of TD(lambda)
LEAST_GAIN = 0.0005  # a smaller one is shown as 0, and comes of games that went alike
FIRST_PASSES = 6
MOST_PASSES = 48  # that an insight's `fewest_steps` can ask for
SHARDS_FITTED = 10  # after each generation: the newest, and others by lot
NEWEST_FITTED = 3
SHARDS_KEPT = 60
FIRST_RATE = 0.002
RATE_HALVES_AFTER = 24  # generations. A network that has been trained before begins at half
# Passes over which the weights that play are averaged. An older network has more to lose to the luck of a few games.
FIRST_AVERAGED = 1 / 3
AVERAGED_BY_GENERATION = 1 / 6


class Course:
    """Each generation tries the challenger against the champion, and its games then make the next challenger."""

    def __init__(self, tables: list[Lineup], seed: int, playouts: int, folder: Folder, standing: Standing) -> None:
        self.tables = tables
        self.seed = seed
        self.playouts = playouts
        self.folder = folder
        self.standing = standing
        self.insight = new_insight(strategy_of(tables[0].game()))
        self.learner: Learner | None = None

    @property
    def curve(self) -> list[Point]:
        return self.standing.curve

    @property
    def games(self) -> int:
        return len(self.curve) * self.standing.generation

    def resume(self, arrays: dict[str, Array]) -> None:
        assert self.standing.challenger is not None
        for number in self._older():
            self.folder.read_shard(number)  # damage is found before time is spent
        self.learner = Learner.restored(self.insight.features, self.standing.challenger, arrays)
        self._publish()  # a run may have been killed before it could

    def network(self) -> stored.Stored:
        """What the file holds: the champion, or until there is one, the newest."""
        network = self.standing.champion or self.standing.challenger
        assert network is not None
        return network

    def curve_path(self, suffix: str) -> Path:
        output = self.folder.output
        return output.with_name(f"{output.name.removesuffix('.json')}.curve{suffix}")

    def _publish(self) -> None:
        output = self.folder.output
        saving.write(output, stored.text(self.network()))
        title = f"Learning curve of {output.name} ({registry.edition_of(self.insight.game).title})"
        for suffix, text in ((".csv", as_csv(self.curve)), (".svg", chart.picture(self.curve, title))):
            with contextlib.suppress(PermissionError):  # a spreadsheet that holds one open must not stop the training
                saving.write(self.curve_path(suffix), text)
        self.folder.keep_shards(self._older())

    def _play(self, crew: Crew, progress: Callable[[int], None]) -> Notes:
        standing, notes = self.standing, Notes()
        networks = (standing.challenger, standing.champion)
        challenger, champion = (stored.text(one).encode() if one else b"" for one in networks)
        lesson = Lesson(self.tables, challenger, champion, self.seed, self.playouts)
        each = 2 if challenger else 1  # games
        numbers = range(self.games, self.games + standing.generation // each)
        for batch, more in crew.in_order(functools.partial(play_pairs, lesson), numbers):
            notes.extend(more)
            progress(self.games + (batch.stop - numbers.start) * each)
        return notes

    def _older(self) -> range:
        """The shards that may yet be fitted to. Older games were played worse, so their first quarter is left out."""
        now = len(self.curve)
        by_rule_of_thumb = int(now > 1 and not self.standing.start)
        return range(max(0, now + 1 - SHARDS_KEPT, min(now // 4, now + 1 - SHARDS_FITTED), by_rule_of_thumb), now)

    def _shards(self, newest: Shard, noise: np.random.Generator) -> list[Shard]:
        numbers = list(reversed(self._older()))
        chosen = numbers[: NEWEST_FITTED - 1] + list(noise.permutation(numbers[NEWEST_FITTED - 1 :]))
        return [newest] + [self.folder.read_shard(number) for number in chosen[: SHARDS_FITTED - 1]]

    def _fit(self, learner: Learner, newest: Shard) -> None:
        start, noise = self.standing.start, np.random.default_rng(game_seed(self.seed, len(self.curve)))
        shards = self._shards(newest, noise)
        rows = np.concatenate([shard.rows for shard in shards])
        age = len(self.curve) + (RATE_HALVES_AFTER if start else 0)
        rate = FIRST_RATE / (1 + 3 * age / RATE_HALVES_AFTER) ** 0.5
        averaged = FIRST_AVERAGED + AVERAGED_BY_GENERATION * age
        asked = min(MOST_PASSES, self.insight.fewest_steps // (1 + len(rows) // BATCH))
        for done in range(max(1, asked, 0 if start else FIRST_PASSES // len(shards))):
            memory = 1.0 if self.standing.challenger is None and not done else MEMORY
            returns: list[Array] = [shard.returns(learner.verdicts(shard.rows), memory) for shard in shards]
            learner.fit(rows, np.concatenate(returns), rate, averaged, noise)

    def _made_by(self, games: int) -> list[str]:
        """The commands after which the file holds what it holds after so many games of this course."""
        start = self.standing.start
        return [*(start["made_by"] if start else []), f"{self.standing.command} --games {games}"]

    def _challenger(self, learner: Learner, games: int, champion: stored.Stored | None) -> stored.Stored:
        """A start has learned from games that the course no longer has, so its line keeps half the say."""
        before = self.standing.start["games"] if self.standing.start else 0
        about = {"game": self.tables[0].name, "made_by": self._made_by(games), "games": before + games}
        return {"format": stored.FORMAT} | about | learner.network(champion if self.standing.start else None)

    def _point(self, notes: Notes, misses: Array, seconds: float) -> Point:
        error = float(np.sqrt(np.mean(misses**2))) if len(misses) else 0.0
        point = Point(len(self.curve) + 1, self.games + self.standing.generation, seconds, error, kept=False)
        if self.curve:  # before that, the challenger is the champion itself
            point.gain, point.lead_gain = Sample.of(notes.gains), Sample.of(notes.leads)
            point.kept = point.gain.mean >= LEAST_GAIN
        if notes.against_rough:
            point.lead, point.wins, point.fair_share = (
                Sample.of(list(column)) for column in zip(*notes.against_rough, strict=True)
            )
        return point

    def go_on(self, crew: Crew, progress: Callable[[int], None]) -> Point:
        """One generation. If it is cut short, the folder is as it was, and the course must be opened again."""
        standing, features = self.standing, self.insight.features
        began, notes = time.perf_counter(), self._play(crew, progress)
        shard = Shard.of(notes, len(features.all))
        if self.learner is None:
            if not len(shard.rows):
                raise OptionError("these games ended with their first move, which leaves nothing to learn from")
            self.learner = Learner(features, self.insight.units, shard, standing.start, self.seed)
        verdicts = self.learner.verdicts(shard.rows)
        misses = verdicts[:, 0] - shard.outcomes()[:, 0]
        self.learner.calibration.learn(shard, verdicts, self.learner.points)
        self._fit(self.learner, shard)
        point = self._point(notes, misses, time.perf_counter() - began)
        champion = standing.champion
        if point.kept and standing.challenger:
            champion = standing.challenger | {"made_by": self._made_by(point.games)}
        challenger = self._challenger(self.learner, point.games, champion)
        self.folder.write_shard(len(self.curve), shard)
        with uninterrupted():
            standing.champion, standing.challenger = champion, challenger
            standing.curve.append(point)
            self.folder.write(standing, self.learner.arrays())
            self._publish()
        return point
