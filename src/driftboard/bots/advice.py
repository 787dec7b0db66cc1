"""Hints and game reviews, from the same playouts that the bots use."""

from collections.abc import Container
from dataclasses import dataclass
from time import perf_counter

from driftboard.bots.levels import bot, expert_of
from driftboard.bots.search import playout
from driftboard.bots.strategy import Strategy
from driftboard.engine.game import OVER, Game, State
from driftboard.engine.rng import Rng

CHART_POINTS = 40
MOST_DECISIONS = 400
ALTERNATIVES = 3
MISTAKES = 5
NOTICEABLE = 0.02  # of a win


def _after(state: State, actions: list[int]) -> State:
    after = state.clone()
    for action in actions:
        after.play(action)
    return after


def hint(state: State, seed: int, iterations: int | None = None) -> tuple[list[int], str]:
    """What `hard` would play, and what that does better than the next best plan."""
    strategy, seat = expert_of(state.game), state.to_move
    actions = bot("hard", state.game, seed, iterations=iterations).plan(state)
    if _after(state, actions).winners() == [seat]:
        return actions, "It wins the game."
    others = [plan.actions for plan in strategy.plans(state, Rng(seed), ALTERNATIVES) if plan.actions != actions]
    if not others:
        return actions, "Nothing else here is worth trying."
    at_once = [(_after(state, actions), _after(state, others[0]))]
    later = ((playout(strategy, state, actions, n), playout(strategy, state, others[0], n)) for n in range(4))
    for pairs, when in ((at_once, "It does"), (later, "Played on, it does")):
        gains: dict[str, float] = {}
        for ours, theirs in pairs:
            baseline = strategy.factors(theirs, seat)
            for name, points in strategy.factors(ours, seat).items():
                gains[name] = gains.get(name, 0.0) + points - baseline[name]
        if best := sorted((name for name in gains if gains[name] > 0.01), key=lambda name: -gains[name])[:2]:
            return actions, f"{when} more for {' and '.join(best)} than the next best choice."
    return actions, "It is a close call, and this came out best when the game was played on."


@dataclass
class Mistake:
    step: int
    seat: int
    played: list[int]
    better: list[int]
    loss: float  # in winning chances


@dataclass
class Review:
    chances: list[tuple[int, list[float]]]  # by step
    mistakes: list[Mistake]


@dataclass
class _Judge:
    strategy: Strategy
    most_futures: int

    def chances(self, state: State, plans: list[list[int]], seconds: float, seed: int = 0) -> list[list[float]]:
        """Each seat's chances after each plan, over the same futures."""
        totals = [[0.0] * state.game.players for _ in plans]
        deadline, futures = perf_counter() + seconds, 0
        while not futures or (futures < self.most_futures and perf_counter() < deadline):
            futures += 1
            for total, actions in zip(totals, plans, strict=True):
                end = playout(self.strategy, state, actions, seed + futures)
                for seat, share in enumerate(self.strategy.chances(end)):
                    total[seat] += share
        return [[share / futures for share in total] for total in totals]

    def loss(self, state: State, played: list[int], others: list[list[int]], seconds: float, seed: int) -> Mistake:
        own, *rest = (row[state.to_move] for row in self.chances(state, [played, *others], seconds, seed))
        return Mistake(state.steps, state.to_move, played, others[rest.index(max(rest))], max(rest) - own)


def _decisions(game: Game, actions: list[int], judged: Container[int]) -> tuple[list[tuple[State, list[int]]], State]:
    """Each run of one seat's actions, all judged or all not, with the position before it; and the last position."""
    state, run = game.new_state(), (OVER, False)
    runs: list[tuple[State, list[int]]] = []
    for action in actions:
        before, run = run, (state.to_move, state.steps in judged)
        if state.to_move >= 0:
            if run != before:
                runs.append((state.clone(), []))
            runs[-1][1].append(action)
        state.play(action)
    return runs, state


def review(
    game: Game,
    actions: list[int],
    seats: list[int],
    seconds: float,
    most_futures: int = 400,
    judged: Container[int] | None = None,
) -> Review:
    """The course of a game, and the decisions of `seats` that cost the most.

    `judged` has the numbers, from 0, of the actions that those seats really chose. Without it, they chose all theirs.
    """
    judged = range(len(actions)) if judged is None else judged
    judge = _Judge(expert_of(game), most_futures)
    runs, last = _decisions(game, actions, judged)
    charted = [state for state, _ in runs[:: max(1, len(runs) // CHART_POINTS)]] + [last]
    chances = [(state.steps, judge.chances(state, [[]], 0.3 * seconds / len(charted))[0]) for state in charted]
    runs = [(state, played) for state, played in runs if state.to_move in seats and state.steps in judged]
    runs = [(state, played) for state, played in runs if len(state.legal_actions()) > 1]
    runs = runs[:: len(runs) // MOST_DECISIONS + 1]
    suspects = []
    for state, played in runs:
        plans = [plan.actions for plan in judge.strategy.plans(state, Rng(0), ALTERNATIVES)]
        if others := [plan for plan in plans if plan != played[: len(plan)]]:
            suspects.append((state, judge.loss(state, played, others, 0.4 * seconds / len(runs), 0)))
    # The worst of many noisy estimates is too bad to be true, so the suspects are measured again on fresh futures.
    worst = sorted(suspects, key=lambda suspect: -suspect[1].loss)[: 2 * MISTAKES]
    again = [judge.loss(state, m.played, [m.better], 0.3 * seconds / len(worst), most_futures) for state, m in worst]
    return Review(chances, sorted((m for m in again if m.loss >= NOTICEABLE), key=lambda m: -m.loss)[:MISTAKES])
