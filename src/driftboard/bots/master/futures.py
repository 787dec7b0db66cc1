"""Sampled futures that cover the dice evenly, and playing a position on in one of them."""

from __future__ import annotations

import math
from typing import Final

from driftboard.bots import clock
from driftboard.bots.master.beam import best_turns, by_lot
from driftboard.bots.master.insight import Insight
from driftboard.engine.game import CHANCE, OVER, State
from driftboard.engine.rng import Rng

LONGEST_PLAYOUT: Final = 400  # decisions
WAVERING: Final = 0.4  # times the doubt. Without it, futures with no dice in them would all be alike
DRAWS_IN_A_TURN: Final = 7  # that have strides of their own
_PRIMES: Final = [n for n in range(2, 320) if all(n % lesser for lesser in range(2, n))]
_STRIDES: Final[list[float]] = [math.sqrt(prime) % 1.0 for prime in _PRIMES]


class Dice:
    """From one future to the next, each draw moves on through its outcomes by an irrational stride of its own.

    The dice begin anew with each player's turn, so that one more roll in one turn leaves the other turns alike.
    """

    def __init__(self, seed: int, future: int) -> None:
        self.seed = seed
        self.future = future
        self.begin(0)

    def begin(self, turn: int) -> None:
        self.starts = Rng(self.seed, turn)
        self.draw = turn * DRAWS_IN_A_TURN

    def outcome(self, state: State) -> int:
        left = (self.starts.unit() + self.future * _STRIDES[self.draw % len(_STRIDES)]) % 1.0
        self.draw += 1
        outcomes = state.legal_actions()
        weights = [state.chance_weight(outcome) for outcome in outcomes]
        left *= sum(weights)
        for place, weight in enumerate(weights):
            left -= weight
            if left < 0.0:
                return outcomes[place]
        return outcomes[-1]


def playout(insight: Insight, start: State, after: State, seed: int, future: int = 0) -> State:
    """From a turn of the player who was to move at `start`, until the network should judge it or the clock is up."""
    state, dice, whim = after.clone(), Dice(seed, future), Rng(seed + 1, future)
    mover, turn = start.to_move, 0
    rivals_are_rough = int((future + 1) * insight.rough_rivals) > int(future * insight.rough_rivals)
    for _ in range(LONGEST_PLAYOUT):
        while state.to_move == CHANCE and not insight.settled(start, state):
            state.play(dice.outcome(state))
        if state.to_move == OVER or insight.settled(start, state) or clock.is_up():
            break
        if state.to_move != mover:
            mover, turn = state.to_move, turn + 1
            dice.begin(turn)
        if rivals_are_rough and (insight.rough_self or mover != start.to_move):
            for action in insight.rough.quick(state, whim):
                state.play(action)
        else:
            turns = best_turns(insight, state, whim, insight.narrow)
            wavers = insight.rivals_waver and future > 0 and mover != start.to_move
            state = (by_lot(turns, WAVERING * insight.doubt, whim) if wavers else turns[0]).state
    return state
