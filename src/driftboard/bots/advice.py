"""Hints and game reviews by master, each within its time."""

import itertools
from collections.abc import Container, Iterator
from dataclasses import dataclass, field, replace
from time import perf_counter
from typing import TypeVar

from driftboard.bots import clock
from driftboard.bots.grading import Decision, Run, runs_of
from driftboard.bots.hints import Hint, best_choices
from driftboard.bots.judges import Judge, after, judge_of, moved
from driftboard.bots.levels import SECONDS
from driftboard.engine import registry
from driftboard.engine.errors import IllegalAction, OptionError, quote
from driftboard.engine.game import Game, State

T = TypeVar("T")
CHART_POINTS = 40
MISTAKES = 5
MOST_FUTURES = 400
NOTICEABLE = 0.02  # of a win
HINT_SECONDS = SECONDS["master"] + 0.25  # the choices, and then their reasons
MARGIN = 0.9  # the part of a budget that is handed out; what is cut short ends in the rest
# Shares of the time that a review has left when each part begins. Confirming takes the rest.
CHARTING, SIFTING, WIDENING = 0.25, 0.75, 0.4
PLAYING_ON = 0.001  # the share for one plan in a playout. It binds on a large board, where one could take it all
FRESH = 1 << 20  # the seed of futures that no first opinion has met


def choices(state: State, seed: int, iterations: int | None = None) -> Hint:
    """Master's best choices. With `iterations`, the clock plays no part."""
    if state.to_move < 0:
        raise IllegalAction("no player is to move: the game is over or it is a chance step")
    if iterations is not None and iterations < 1:
        raise OptionError(f"iterations must be at least 1, not {quote(iterations)}")
    with clock.within(HINT_SECONDS * MARGIN if iterations is None else 0.0):
        judge = judge_of(state.game, MOST_FUTURES)
        return best_choices(judge, state, seed, iterations or judge.strategy.hard_playouts)


def hint(state: State, seed: int, iterations: int | None = None) -> tuple[list[int], str]:
    """What `master` would play, and why."""
    best = choices(state, seed, iterations).choices[0]
    return best.actions, registry.view_of(state.game).numbered(best.reason)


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
    skipped: int = 0  # decisions that there was no time to judge
    decisions: list[Decision] = field(default_factory=list)  # all the others, in order

    def puzzles(self) -> list[Decision]:
        """Each seat's worst decisions, the worst first."""
        return [decision for decision in _worst(self.decisions, MISTAKES) if decision.is_poor]


def _spread(items: list[T]) -> list[T]:
    """In an order of which any beginning covers the whole list evenly: 0, 4, 2, 6, 1 and so on."""
    return [items[place] for place in sorted(range(len(items)), key=lambda place: f"{place:b}"[::-1])]


def _in_time(items: list[T], leeway: float = 1.0) -> Iterator[tuple[T, float]]:
    """Each item with `leeway` times its even share of the seconds that are left, until none are."""
    spare = 1 + len(items) // 10  # shares, for those that take more than theirs
    for done, item in enumerate(items):
        if clock.is_up():
            return
        yield item, leeway * (clock.deadline() - perf_counter()) / (len(items) - done + spare)


def _worst(decisions: list[Decision], most: int) -> list[Decision]:
    """So many for each seat: every seat's worst, then every seat's second worst, and so on."""
    by_seat: dict[int, list[Decision]] = {}
    for decision in sorted(decisions, key=lambda decision: (-decision.cost, decision.step)):
        by_seat.setdefault(decision.seat, []).append(decision)
    ranks = itertools.zip_longest(*(own[:most] for own in by_seat.values()))
    return [decision for rank in ranks for decision in rank if decision and decision.cost]


def _chart(judge: Judge, runs: list[Run], last: State) -> list[tuple[int, list[float]]]:
    states = [run.state for run in runs[:: max(1, len(runs) // CHART_POINTS)]]
    points = {last.steps: judge.chances(last, 0.0)}
    for state, seconds in _in_time(_spread(states)):
        points[state.steps] = judge.chances(state, seconds)
    return sorted(points.items())


def _graded(judge: Judge, runs: list[Run]) -> list[Decision]:
    """First all quickly, then by a wider search, and then the worst by playouts."""
    states = {run.state.steps: run.state for run in runs}
    found: dict[int, Decision] = {}
    # A network takes what a decision needs, which is far more for a few, such as builds. Playouts take all they get.
    leeway = 4.0 if judge.has_network else 1.0
    with clock.within_share(SIFTING):
        for run, seconds in _in_time(_spread(runs), leeway):
            if options := judge.compared(run.state, run.actions, seconds):
                found[run.state.steps] = Decision(run.state.steps, run.state.to_move, *options, judge.usual_lead)
    with clock.within_share(WIDENING):
        for decision, seconds in _in_time(sorted(found.values(), key=lambda decision: -decision.cost), leeway):
            best = judge.widened(states[decision.step], seconds)
            if best and best.worth > decision.best.worth:
                found[decision.step] = replace(decision, best=best)
    # The worst of many noisy estimates is too bad to be true, so the suspects are measured again on fresh futures.
    suspects = [decision for decision in _worst(list(found.values()), 2 * MISTAKES) if decision.cost >= NOTICEABLE]
    for decision, seconds in _in_time(suspects):
        state = states[decision.step]
        decision.topics = judge.topics(state, decision.best.actions, decision.played.actions)
        if measured := judge.measured(state, [decision.best, decision.played], seconds, FRESH):
            found[decision.step] = replace(decision, best=measured[0], played=measured[1])
    return [found[step] for step in sorted(found)]


def review(
    game: Game,
    actions: list[int],
    seats: list[int],
    seconds: float,
    most_futures: int = MOST_FUTURES,
    judged: Container[int] | None = None,
) -> Review:
    """The course of a game, and a grade for each decision of `seats`, within `seconds`.

    `judged` has the numbers, from 0, of the actions that those seats really chose. Without it, they chose all theirs.
    """
    with clock.Until(perf_counter() + seconds * MARGIN):
        judge = judge_of(game, most_futures, PLAYING_ON * seconds)
        runs, last = runs_of(game, actions, range(len(actions)) if judged is None else judged)
        with clock.within_share(CHARTING):
            chances = _chart(judge, runs, last)
        runs = [run for run in runs if run.is_judged and run.state.to_move in seats]
        decisions = _graded(judge, runs)
    costliest = sorted((one for one in decisions if one.loss >= NOTICEABLE), key=lambda one: -one.loss)[:MISTAKES]
    mistakes = [Mistake(one.step, one.seat, one.played.actions, one.best.actions, one.loss) for one in costliest]
    return Review(chances, mistakes, len(runs) - len(decisions), decisions)


def retry(state: State, decision: Decision, actions: list[int]) -> Decision:
    """A reviewed decision as it would be graded with these actions, in the time of a hint. `state` is before it."""
    end = after(state, actions).to_dict()
    for known in (decision.best, decision.played):
        if sorted(known.actions) == sorted(actions) and after(state, known.actions).to_dict() == end:
            return replace(decision, played=known)
    with clock.within(HINT_SECONDS * MARGIN):
        judge = judge_of(state.game, MOST_FUTURES)
        options = [judge.glance(state, decision.best.actions), judge.glance(state, actions)]
        topics = judge.topics(state, decision.best.actions, actions)
        best, tried = judge.measured(state, options, 0.0, FRESH) or options
    # The review's figure for the best choice stands, so that all three can be compared.
    return replace(decision, played=replace(moved(tried, best, decision.best), actions=actions), topics=topics)
