"""Ratings on Elo's scale from who finished ahead of whom: Bradley and Terry's model, with a Bayesian bootstrap."""

import math
from dataclasses import dataclass

import choix
import numpy as np
from numpy.typing import NDArray

from driftboard.lab.statistics import LEVEL, Estimate

MEAN = 1500
ELO = 400 / math.log(10)  # so that a lead of 400 is odds of ten to one
DRAWS = 400
PRIOR = 1.0  # tied games that each bot is lent, shared among its rivals, so that one who never wins has a rating


@dataclass(frozen=True)
class Ratings:
    values: NDArray[np.float64]
    draws: NDArray[np.float64]  # by draw, then by bot: ratings that the games make just as likely
    games: int

    def _estimate(self, value: float, draws: NDArray[np.float64]) -> Estimate:
        low, high = np.quantile(draws, [LEVEL / 2, 1 - LEVEL / 2])
        return Estimate(
            float(value), float(min(low, value)), float(max(high, value)), self.games, float(draws.std()), False
        )

    def of(self, bot: int) -> Estimate:
        return self._estimate(self.values[bot], self.draws[:, bot])

    def gap(self, bot: int, other: int) -> Estimate:
        return self._estimate(self.values[bot] - self.values[other], self.draws[:, bot] - self.draws[:, other])


def _fitted(ahead: NDArray[np.float64]) -> NDArray[np.float64]:
    strengths: NDArray[np.float64] = choix.ilsr_pairwise_dense(ahead, max_iter=10_000, tol=1e-4)
    return MEAN + ELO * (strengths - float(strengths.mean()))


def rate(ahead: NDArray[np.float64], games: int, seed: int) -> Ratings:
    """`ahead` is by block of deals, and whole blocks are weighed anew, since the games of one deal go together."""
    blocks, bots, _ = ahead.shape
    rivals, lent = 1 - np.eye(bots), PRIOR / 2 / (bots - 1)
    dice = np.random.default_rng(seed % 2**64)
    draws = [
        # A floor, or a draw could leave a bot with no win at all.
        _fitted(
            np.tensordot(dice.exponential(size=blocks), ahead, 1)
            + rivals * np.maximum(lent / 50, dice.gamma(lent, size=(bots, bots)))
        )
        for _ in range(DRAWS)
    ]
    return Ratings(_fitted(ahead.sum(axis=0) + rivals * lent), np.array(draws), games)
