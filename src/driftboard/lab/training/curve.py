"""The learning curve: what each generation showed, and strength pooled over several."""

import csv
import io
import math
from dataclasses import dataclass, field
from typing import Any

from driftboard.lab.statistics import wilson

FEWEST_FOR_A_MARGIN = 10  # games, or pairs of them
FEWEST_POOLED = 30  # games
MOST_POOLS = 16


@dataclass
class Sample:
    """Sums, from which a mean and its 95% margin are made."""

    count: int = 0
    total: float = 0.0
    squares: float = 0.0

    @classmethod
    def of(cls, values: list[float]) -> "Sample":
        return cls(len(values), math.fsum(values), math.fsum(value * value for value in values))

    def __add__(self, other: "Sample") -> "Sample":
        return Sample(self.count + other.count, self.total + other.total, self.squares + other.squares)

    @property
    def mean(self) -> float:
        return self.total / self.count

    @property
    def margin(self) -> float | None:
        if self.count < FEWEST_FOR_A_MARGIN:
            return None
        variance = max(0.0, self.squares - self.total * self.mean) / (self.count - 1)
        return 1.96 * math.sqrt(variance / self.count)


@dataclass
class Point:
    """One generation. Its network is the one that was fitted after the generation before."""

    generation: int  # from 1
    games: int  # so far
    seconds: float
    error: float  # of the lead that the network foretold, in points, on games that it had not been fitted to
    kept: bool
    # Its worth less that of the last that was kept, for each pair of games. The first generation has none to try.
    gain: Sample = field(default_factory=Sample)
    lead_gain: Sample = field(default_factory=Sample)  # the same in points alone
    # For each game in which it was alone among rule-of-thumb bots.
    wins: Sample = field(default_factory=Sample)
    lead: Sample = field(default_factory=Sample)
    fair_share: Sample = field(default_factory=Sample)

    @classmethod
    def from_dict(cls, data: dict[str, Any]) -> "Point":
        samples: dict[str, Any] = {key: Sample(**value) for key, value in data.items() if isinstance(value, dict)}
        return cls(**data | samples)


@dataclass
class Strength:
    """Against rule-of-thumb bots, over some generations in a row."""

    points: list[Point]
    wins: Sample
    lead: Sample
    fair_share: Sample

    @classmethod
    def of(cls, points: list[Point]) -> "Strength":
        return cls(
            points,
            sum((point.wins for point in points), Sample()),
            sum((point.lead for point in points), Sample()),
            sum((point.fair_share for point in points), Sample()),
        )

    @property
    def wins_interval(self) -> tuple[float, float]:
        middle, margin = wilson(self.wins.mean, self.wins.count)
        return max(0.0, middle - margin), min(1.0, middle + margin)


def pooled(curve: list[Point]) -> list[Strength]:
    """One generation has too few such games to say much. What is left over at the start joins the first pool."""
    enough = max(FEWEST_POOLED, sum(point.wins.count for point in curve) // MOST_POOLS)
    pools: list[list[Point]] = []
    left: list[Point] = []
    for point in reversed(curve):
        left.insert(0, point)
        if sum(one.wins.count for one in left) >= enough:
            pools.insert(0, left)
            left = []
    pools[:1] = [left + (pools[0] if pools else [])]
    return [strength for strength in map(Strength.of, pools) if strength.wins.count]


def _mean(sample: Sample) -> float | None:
    return sample.mean if sample.count else None


def rows(curve: list[Point]) -> list[dict[str, Any]]:
    """For the CSV file and for JSON. A pool's figures stand at its last generation."""
    pools = {pool.points[-1].generation: pool for pool in pooled(curve)}
    found = []
    for point in curve:
        pool = pools.get(point.generation)
        low, high = pool.wins_interval if pool else (None, None)
        row = {
            "generation": point.generation,
            "games": point.games,
            "seconds": point.seconds,
            "kept": point.kept,
            "gain": _mean(point.gain),
            "gain_margin": point.gain.margin,
            "lead_gain": _mean(point.lead_gain),
            "error": point.error,
            "rough_games": point.wins.count,
            "rough_wins": _mean(point.wins),
            "rough_lead": _mean(point.lead),
            "pooled_games": pool and pool.wins.count,
            "pooled_wins": pool and pool.wins.mean,
            "pooled_wins_low": low,
            "pooled_wins_high": high,
            "pooled_lead": pool and pool.lead.mean,
            "pooled_lead_margin": pool and pool.lead.margin,
        }
        found.append({key: round(value, 6) if isinstance(value, float) else value for key, value in row.items()})
    return found


def as_csv(curve: list[Point]) -> str:
    out, found = io.StringIO(), rows(curve)
    writer = csv.DictWriter(out, list(found[0]), lineterminator="\n")
    writer.writeheader()
    writer.writerows(found)
    return out.getvalue()
