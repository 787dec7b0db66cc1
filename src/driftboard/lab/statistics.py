"""Estimates with 95% intervals, and tests that allow for how many are made.

A game is the unit of chance: things counted within one game are not independent, so each estimate is a ratio of sums
with its variance taken across games.
"""

import functools
import math
from dataclasses import dataclass
from statistics import NormalDist

from driftboard.lab.tally import Sums

LEVEL = 0.05
FEWEST_GAMES = 20  # for any claim
POWER = 0.8  # the chance that a study which "would tell" a difference does so
_quantile = NormalDist().inv_cdf
Z = _quantile(1 - LEVEL / 2)


@dataclass(frozen=True)
class Estimate:
    value: float
    low: float
    high: float
    games: int
    error: float  # the standard error
    share: bool
    trials: float = 0.0  # for a share: how many independent ones would give its variance

    def number(self, value: float) -> str:
        return f"{value:.1%}" if self.share else f"{value:.{2 if abs(self.value) < 3 else 1}f}"

    @property
    def interval(self) -> str:
        return f"{self.number(self.low)} to {self.number(self.high)}" if math.isfinite(self.high) else "unknown"

    def __str__(self) -> str:
        return f"{self.number(self.value)} (95% interval {self.interval}; {self.games:,} game{'s' * (self.games != 1)})"


@functools.lru_cache(maxsize=4096)
def _student(games: int) -> float:
    from scipy import stats

    return float(stats.t.ppf(1 - LEVEL / 2, games - 1))


def wilson(share: float, trials: float) -> tuple[float, float]:
    """The middle of a share's interval, and its margin."""
    middle = (share + Z**2 / (2 * trials)) / (1 + Z**2 / trials)
    return middle, Z * math.sqrt(share * (1 - share) / trials + Z**2 / (4 * trials**2)) / (1 + Z**2 / trials)


def estimate(sums: Sums, share: bool) -> Estimate:
    games, n, d, nn, dd, nd = sums
    value = n / d
    variance = (nn * d * d - 2 * n * nd * d + n * n * dd) / d**4  # exact until the division
    if not share:
        error = math.sqrt(variance * games / (games - 1)) if games > 1 else math.inf
        margin = error * _student(max(2, games))
        return Estimate(value, value - margin, value + margin, games, error, False)
    # Wilson's interval, on the number of independent trials that would give this variance.
    trials = value * (1 - value) / variance if variance and games >= FEWEST_GAMES else games
    middle, margin = wilson(value, trials)
    return Estimate(value, max(0.0, middle - margin), min(1.0, middle + margin), games, margin / Z, True, trials)


def share_of(count: int, games: int) -> Estimate:
    return estimate([games, count, games, count, games, count], True)


def p_value(gap: float, error: float) -> float:
    return 2 * NormalDist().cdf(-abs(gap) / error) if error else float(gap == 0)


def differs_from(found: Estimate, expected: float) -> float:
    """The p-value for a share against a fixed one."""
    if found.games < FEWEST_GAMES:
        return 1.0
    # A share that is too low by luck has too little variance as well, so the expected one's counts.
    floor = math.sqrt(expected * (1 - expected) / (found.trials or found.games))
    return p_value(found.value - expected, max(found.error, floor))


def differ(first: Estimate, second: Estimate) -> float:
    """The p-value for two estimates. Shared seeds make them more alike than this assumes, so it errs toward caution."""
    if min(first.games, second.games) < FEWEST_GAMES:
        return 1.0
    return p_value(first.value - second.value, math.hypot(first.error, second.error))


def supported(p_values: list[float], risk: float = LEVEL) -> list[bool]:
    """Holm's method: the chance that any of the claims it lets through is false is at most the `risk`."""
    verdicts = [False] * len(p_values)
    for rank, index in enumerate(sorted(range(len(p_values)), key=p_values.__getitem__)):
        if p_values[index] > risk / (len(p_values) - rank):
            break
        verdicts[index] = True
    return verdicts


def discoveries(p_values: list[float]) -> list[bool]:
    """Benjamini and Hochberg's method, for one question that is put to many variants: their answers back each other.

    If nothing is there, it makes a claim with the chance LEVEL. Otherwise that share of its claims may be false.
    """
    ranked = enumerate(sorted(p_values), 1)
    bar = max((p for rank, p in ranked if p <= LEVEL * rank / len(p_values)), default=-1.0)
    return [p <= bar for p in p_values]


def games_to_tell(size: float, error: float, games: int, risk: float = LEVEL) -> int:
    """How many games would show a difference of this size, if these games leave this error. It has two digits."""
    needed = max(FEWEST_GAMES, games * (error * (_quantile(1 - risk / 2) + _quantile(POWER)) / size) ** 2)
    step = 10 ** max(1, math.floor(math.log10(needed)) - 1)
    return int(math.ceil(needed / step) * step)
