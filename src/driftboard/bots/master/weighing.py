"""Comparing a few whole turns by playing each on, all against the same sampled futures.

The network's first verdict counts as so many playouts, and a turn is dropped once it is clearly behind.
"""

from __future__ import annotations

from typing import Final

from driftboard.bots import clock
from driftboard.bots.master.beam import Line
from driftboard.bots.master.futures import playout as playout
from driftboard.bots.master.insight import Insight
from driftboard.engine.game import State
from driftboard.engine.rng import Rng

MOST_TURNS: Final = 6
IN_REACH: Final = 4.0  # times the doubt: a turn that is further behind than this is not played on


class Choice:
    """A turn, and what its playouts have shown."""

    def __init__(self, line: Line) -> None:
        self.line = line
        self.total = 0.0  # of its worth in each future, less the mean of all turns there
        self.futures = 0
        self.worth = line.worth
        self.ends: list[State] = []  # of its playouts, from which a hint reads winning chances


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
        choice.ends.append(end)
    shift = 0.0  # the luck of this future, which all share
    for choice, worth in zip(choices, worths, strict=True):
        shift += (worth - choice.worth) / len(choices)
    for choice, worth in zip(choices, worths, strict=True):
        choice.total += worth - shift
        choice.futures += 1
        choice.worth = (insight.trust * choice.line.worth + choice.total) / (insight.trust + choice.futures)
    return True


def weigh(insight: Insight, state: State, turns: list[Line], rng: Rng, playouts: int) -> list[Choice]:
    """The best of these turns first, within the clock and a number of playouts, or 0 for any number."""
    alive = [Choice(line) for line in turns[:MOST_TURNS]]
    dropped: list[Choice] = []
    spent, seed = 0, rng.bits()
    while True:
        alive = sorted(alive, key=lambda choice: -choice.worth)
        reach = IN_REACH * insight.doubt * insight.trust / (insight.trust + alive[0].futures / 2)
        while len(alive) > 1 and (
            alive[-1].worth < alive[0].worth - reach or (playouts and spent + len(alive) > playouts)
        ):
            dropped.insert(0, alive.pop())
        if len(alive) == 1 or alive[0].futures == insight.futures or not _sweep(insight, state, alive, seed):
            return alive + dropped
        spent += len(alive)
