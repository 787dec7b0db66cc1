"""What a learner is paid. Each kind says what a seat has earned so far, and a step pays the change in that."""

from __future__ import annotations

import math
from collections.abc import Mapping
from typing import Any, Final

from driftboard.engine.errors import OptionError, quote, unknown
from driftboard.engine.game import OVER, State

KINDS: Final = ["win", "rank", "score", "lead"]


def win_share(state: State, seat: int) -> float:
    winners = state.winners()
    return 1 / len(winners) if seat in winners else 0.0


def rank_share(state: State, seat: int) -> float:
    """From 1 for the first to 0 for the last. Winners go before all others, and equals share their places."""
    scores, winners = state.ranking_scores(), state.winners()
    if len(scores) == 1:
        return win_share(state, seat)
    beaten = 0.0
    for rival, score in enumerate(scores):
        if rival == seat:
            continue
        if (seat in winners) != (rival in winners):
            beaten += 1.0 if seat in winners else 0.0
        elif seat in winners or score == scores[seat]:
            beaten += 0.5
        elif score < scores[seat]:
            beaten += 1.0
    return beaten / (len(scores) - 1)


def lead(scores: list[int], seat: int) -> int:
    """Over the best rival."""
    rivals = [score for rival, score in enumerate(scores) if rival != seat]
    return scores[seat] - (max(rivals) if rivals else 0)


def _weights(choice: object) -> dict[str, float]:
    given = {choice: 1.0} if isinstance(choice, str) else choice
    if not isinstance(given, Mapping) or not given:
        raise OptionError(f"reward is one of {', '.join(KINDS)}, or a dict of them with weights, not {quote(choice)}")
    for kind, weight in given.items():
        if kind not in KINDS:
            raise OptionError(unknown("reward", kind, KINDS))
        if not isinstance(weight, int | float) or not math.isfinite(weight):
            raise OptionError(f"the weight of the reward {kind} must be a number, not {quote(weight)}")
    return {kind: float(weight) for kind, weight in given.items()}


class Reward:
    """One of KINDS, or a dict of them with weights."""

    def __init__(self, choice: object = "win") -> None:
        self.weights = _weights(choice)
        self.win = self.weights.get("win", 0.0)
        self.rank = self.weights.get("rank", 0.0)
        self.score = self.weights.get("score", 0.0)
        self.lead = self.weights.get("lead", 0.0)
        self.is_running = self.score != 0.0 or self.lead != 0.0  # or else nothing is paid before the end

    def earned(self, state: State, seat: int) -> float:
        total = 0.0
        if self.is_running:
            scores = state.ranking_scores()
            total += self.score * scores[seat] + self.lead * lead(scores, seat)
        if state.to_move == OVER:
            total += self.win * win_share(state, seat)
            if self.rank != 0.0:
                total += self.rank * rank_share(state, seat)
        return total

    def __reduce__(self) -> tuple[Any, ...]:
        return Reward, (self.weights,)
