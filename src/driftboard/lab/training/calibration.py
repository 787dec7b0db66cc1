"""The factors by which all seats' verdicts become their winning chances."""

import numpy as np

from driftboard.bots.master.value import safety
from driftboard.lab.training.shards import NO_ROW, Array, Shard

UNCALIBRATED = {"chance": 1.0, "lead": 0.0, "safety": 0.0}
FADING = 0.92  # how much of what earlier generations have shown still counts after one more
CAUTION = 50.0  # few games must not move the factors far
NEWTON_STEPS = 8


class Calibration:
    """It learns from each generation before the network does, which is too sure about games that it has seen."""

    def __init__(self, stored: dict[str, float]) -> None:
        self.factors: Array = np.array([stored[name] for name in UNCALIBRATED])
        self.evidence: Array = np.zeros(
            (len(self.factors), len(self.factors))
        )  # how sharply the games so far fix the factors

    def stored(self) -> dict[str, float]:
        return dict(zip(UNCALIBRATED, map(float, self.factors), strict=True))

    def learn(self, shard: Shard, verdicts: Array, points: float) -> None:
        """`verdicts` are those on each of the shard's rows, and leads are counted in units of `points`."""
        if not len(shard.views):
            return
        is_seat = shard.views != NO_ROW
        leads, chances = np.moveaxis(verdicts[shard.views], 2, 0)
        terms = np.stack([np.log(chances + 1e-9), leads / points, np.vectorize(safety)(chances)], axis=2)
        wins = shard.outcomes()[shard.views, 1] * is_seat
        earlier = FADING * self.evidence
        restraint = earlier + CAUTION * np.eye(len(self.factors))
        factors = self.factors.copy()
        for _ in range(NEWTON_STEPS):
            merits = np.where(is_seat, terms @ factors, -np.inf)
            shares = np.exp(merits - merits.max(axis=1, keepdims=True))
            shares /= shares.sum(axis=1, keepdims=True)
            apart = terms - (shares[..., None] * terms).sum(axis=1, keepdims=True)
            slope = restraint @ (factors - self.factors) - (wins[..., None] * apart).sum(axis=(0, 1))
            evidence = np.einsum("vs,vsi,vsj->ij", shares, apart, apart)
            factors -= 0.7 * np.linalg.solve(restraint + evidence, slope)
        # Rounded as in the file, so that a course goes on from there just as it would have.
        self.factors, self.evidence = np.clip(factors, -10, 10).round(4), earlier + evidence
