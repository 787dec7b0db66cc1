"""Comparing a few whole turns by playing each on, all against the same sampled futures.

The network's first verdict counts as so many playouts, and a turn is dropped once it is clearly behind.
"""

from __future__ import annotations

from typing import Final

from driftboard.bots import clock
from driftboard.bots.master.beam import Line
from driftboard.bots.master.futures import playout
from driftboard.bots.master.insight import Insight
from driftboard.engine.game import State
from driftboard.engine.rng import Rng

IN_REACH: Final = 4.0  # times the doubt: a turn that is further behind than this is not played on
FEWEST_FOR_A_SPREAD: Final = 12  # futures
FINALISTS: Final = 3  # who share the second half of the playouts
SURE: Final = 2.5  # standard errors
TRIFLE: Final = 0.1  # times the doubt: a difference that is not worth finding out

ENDS_KEPT: Final = 200


class Choice:
    """A turn, and what its playouts have shown."""

    def __init__(self, line: Line) -> None:
        self.line = line
        self.total = 0.0  # of its worth in each future, less the mean of all turns there
        self.squares = 0.0
        self.futures = 0
        self.worth = line.worth
        self.ends: list[State] = []  # of its first playouts, from which a hint reads winning chances

    def variance(self) -> float:
        """Of the mean of its playouts."""
        mean = self.total / self.futures
        return max(0.0, self.squares / self.futures - mean * mean) / self.futures


def _sweep(insight: Insight, state: State, choices: list[Choice], seed: int) -> bool:
    """Try each on one future. If time runs out first, none of it counts."""
    worths: list[float] = []
    ends: list[State] = []
    with clock.Expendable():
        for choice in choices:
            end = playout(insight, state, choice.line.state, seed, choice.futures)
            ends.append(end)
            worths.append(insight.worth(insight.verdict(end, state.to_move)))
    if len(worths) < len(choices) or clock.is_up():
        return False
    for choice, end in zip(choices, ends, strict=True):
        if choice.futures < ENDS_KEPT:
            choice.ends.append(end)
    shift = 0.0  # the luck of this future, which all share
    for choice, worth in zip(choices, worths, strict=True):
        shift += (worth - choice.worth) / len(choices)
    for choice, worth in zip(choices, worths, strict=True):
        choice.total += worth - shift
        choice.squares += (worth - shift) * (worth - shift)
        choice.futures += 1
        trust = insight.trust_beside(choice.futures)
        choice.worth = (trust * choice.line.worth + choice.total) / (trust + choice.futures)
    return True


def _is_settled(insight: Insight, best: Choice, other: Choice) -> bool:
    """Whether more playouts could hardly show the other to be much better."""
    gap = best.worth - other.worth
    if gap > IN_REACH * insight.doubt * insight.trust / (insight.trust + best.futures / 2):
        return best.futures < FEWEST_FOR_A_SPREAD or gap * gap > best.variance() + other.variance()
    gap += TRIFLE * insight.doubt
    return best.futures >= FEWEST_FOR_A_SPREAD and gap * gap > SURE * SURE * (best.variance() + other.variance())


def weigh(insight: Insight, state: State, turns: list[Line], rng: Rng, playouts: int) -> list[Choice]:
    """The best of these turns first, within the clock and a number of playouts, or 0 for any number."""
    alive = [Choice(line) for line in turns[: insight.turns_weighed]]
    dropped: list[Choice] = []
    spent, seed = 0, rng.bits()
    while True:
        alive = sorted(alive, key=lambda choice: -choice.worth)
        room = min(playouts - spent, len(alive) if 2 * spent < playouts else FINALISTS) if playouts else len(alive)
        while len(alive) > 1 and (len(alive) > room or _is_settled(insight, alive[0], alive[-1])):
            dropped.insert(0, alive.pop())
        if len(alive) == 1 or alive[0].futures == insight.futures or not _sweep(insight, state, alive, seed):
            return alive + dropped
        spent += len(alive)
