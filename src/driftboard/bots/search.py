"""Monte Carlo search over a strategy's plans, for any game and number of players.

Each plan is followed by playouts in which chance is sampled and every seat plays its strategy's quick plan. All plans
meet the same sampled futures, so luck cancels when they are compared, and the worse half is dropped in each round
(sequential halving). Only + - * and / touch the values, so one seed gives one result on any machine.
"""

from __future__ import annotations

from time import perf_counter
from typing import Final

from driftboard.bots import clock
from driftboard.bots.strategy import Plan, Strategy
from driftboard.engine.game import CHANCE, OVER, State
from driftboard.engine.rng import Rng

MOST_PLANS: Final = 100


def _hasty(strategy: Strategy, state: State, rng: Rng, seconds: float) -> list[int]:
    with clock.within(seconds):
        return strategy.quick(state, rng)


def playout(strategy: Strategy, start: State, actions: list[int], seed: int, haste: float = 0.0) -> State:
    """It stops where it is when the clock is up, so ask the clock before trusting it.

    `haste`, unless it is 0, limits the seconds for each plan on the way.
    """
    state = start.clone()
    for action in actions:
        state.play(action)
    with clock.Expendable():
        _play_on(strategy, start, state, seed, haste)
    return state


def _play_on(strategy: Strategy, start: State, state: State, seed: int, haste: float) -> None:
    deadline = clock.deadline()
    dice = Rng(seed, 0)
    whim = Rng(seed, 1)
    while state.to_move != OVER and not strategy.settled(start, state):
        if deadline and perf_counter() >= deadline:
            break
        if state.to_move == CHANCE:
            state.play(state.sample_chance(dice))
        else:
            for action in _hasty(strategy, state, whim, haste) if haste else strategy.quick(state, whim):
                state.play(action)


class Trial:
    def __init__(self, plan: Plan, trust: float) -> None:
        self.plan = plan
        self.prior = plan.merit * trust
        self.total = 0.0
        self.playouts = 0

    def value(self) -> float:
        return self.prior + self.total / max(1, self.playouts)


def search(strategy: Strategy, state: State, rng: Rng, playouts: int, deadline: float) -> Plan:
    """The best plan, within a number of playouts and a `perf_counter` deadline. Either may be 0 for none."""
    return try_plans(strategy, state, rng, playouts, deadline)[0].plan


def try_plans(strategy: Strategy, state: State, rng: Rng, playouts: int, deadline: float) -> list[Trial]:
    """All that `search` compares, the best first."""
    with clock.Until(deadline):
        return _halve(strategy, state, rng, playouts, clock.deadline())


def _halve(strategy: Strategy, state: State, rng: Rng, playouts: int, deadline: float) -> list[Trial]:
    most = max(2, playouts // strategy.playouts_per_plan) if playouts else MOST_PLANS
    alive = [Trial(plan, strategy.trust) for plan in strategy.plans(state, rng, most)]
    dropped: list[Trial] = []
    rounds = 0
    while 1 << rounds < len(alive):
        rounds += 1
    spent = 0
    while len(alive) > 1:
        now = perf_counter()
        until = now + (deadline - now) / rounds
        quota = spent + (playouts - spent) // rounds
        while True:
            if not _sweep(strategy, state, alive, rng.bits(), deadline):
                return _ranked(alive) + dropped
            spent += len(alive)
            if (playouts and spent + len(alive) > quota) or (deadline and perf_counter() >= until):
                break
        ranked, kept = _ranked(alive), (len(alive) + 1) // 2
        alive, dropped = ranked[:kept], ranked[kept:] + dropped
        rounds -= 1
    return alive + dropped


def _sweep(strategy: Strategy, state: State, trials: list[Trial], seed: int, deadline: float) -> bool:
    """Try every plan on one future. If time runs out first, none of it counts."""
    results: list[float] = []
    for trial in trials:
        end = playout(strategy, state, trial.plan.actions, seed)
        if deadline and perf_counter() >= deadline:
            return False
        results.append(strategy.worth(end, state.to_move))
    for index, trial in enumerate(trials):
        trial.total += results[index]
        trial.playouts += 1
    return True


def _ranked(trials: list[Trial]) -> list[Trial]:
    return sorted(trials, key=lambda trial: -trial.value())
