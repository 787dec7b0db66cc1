"""Whole turns up to the next chance step, found by beam search over a game's steps."""

from __future__ import annotations

from typing import Final

from driftboard.bots import clock
from driftboard.bots.master.insight import Breadth, Insight
from driftboard.bots.master.value import Verdict
from driftboard.bots.odds import shares
from driftboard.engine.game import State
from driftboard.engine.rng import Rng

MOST_STEPS: Final = 16  # in one line, since some games let a turn go on for ever
MOST_UNJUDGED: Final = 24  # ways to go on after one step, through positions that the network is not asked about


class Line:
    """A turn so far. `actions` are all of it, and `before` is the last position on the way that was judged."""

    def __init__(
        self, before: Line | None, actions: list[int], state: State, verdict: Verdict, worth: float, is_whole: bool
    ) -> None:
        self.before = before
        self.actions = actions
        self.state = state
        self.verdict = verdict
        self.worth = worth
        self.is_whole = is_whole
        self.depth: int = 1 if before is None else before.depth + 1

    def stages(self) -> list[Line]:
        """From its first step to itself."""
        return [self] if self.before is None else self.before.stages() + [self]


def _best(lines: list[Line], most: int) -> list[Line]:
    """Lines of just the same worth have come to the same, by another order of steps, so one stands for all."""
    kept: list[Line] = []
    for line in lines:
        place = len(kept)
        while place and kept[place - 1].worth < line.worth:
            place -= 1
        if place < most and not (place and kept[place - 1].worth == line.worth):
            kept.insert(place, line)
            if len(kept) > most:
                kept.pop()
    return kept


def _only(steps: list[list[int]], allowed: list[int]) -> list[list[int]]:
    return [step for step in steps if step[0] in allowed] or steps


class Beam:
    """The search for one turn of the player who is to move."""

    def __init__(self, insight: Insight, state: State, rng: Rng, breadth: Breadth) -> None:
        self.insight = insight
        self.state = state
        self.seat = state.to_move
        self.rng = rng
        self.breadth = breadth

    def _steps(self, state: State) -> list[list[int]]:
        """A turn is not planned around a move that will be denied, or it would be begun again and again."""
        steps, permit = self.insight.steps(state, self.rng, self.breadth), self.insight.allowed
        commitment = self.insight.commitment
        if commitment is not None and state.to_move == self.insight.committed_seat:
            steps = _only(steps, commitment.allowed(state))
        return steps if permit is None else _only(steps, permit(state))

    def _take(self, before: Line | None, actions: list[int], state: State, found: list[Line], most: int) -> None:
        """Add the line that has led to `state`, or if that cannot be judged, each that goes on from it."""
        insight = self.insight
        is_open = state.to_move == self.seat and insight.goes_on(state)
        if is_open and not insight.can_judge(state):
            steps = self._steps(state)
            for place, step in enumerate(steps):
                if len(found) < most:
                    after = state if place == len(steps) - 1 else state.clone()
                    self._take(before, actions + step, _played(after, step), found, most)
            return
        verdict = insight.verdict(state, self.seat)
        is_whole = not is_open or (before is not None and before.depth + 1 == MOST_STEPS)
        found.append(Line(before, actions, state, verdict, insight.worth(verdict), is_whole))

    def _after(self, line: Line | None, steps: list[list[int]]) -> list[Line]:
        state = self.state if line is None else line.state
        found: list[Line] = []
        for step in steps:
            if clock.cuts_short(len(found)):
                break
            actions = step if line is None else line.actions + step
            self._take(line, actions, _played(state.clone(), step), found, len(found) + MOST_UNJUDGED)
        return found

    def beginning_with(self, step: list[int]) -> Line:
        """The best opening that begins with these actions."""
        return _best(self._after(None, [step]), 1)[0]

    def openings(self) -> list[Line]:
        """Each first step, the best first."""
        found = self._after(None, self._steps(self.state))
        return _best(found, len(found))

    def finished(self, opening: Line) -> Line:
        """The best whole turn that goes on from a line."""
        if opening.is_whole:
            return opening
        whole: list[Line] = []
        under_way = [opening]
        while under_way:
            onward: list[Line] = []
            for line in under_way:
                for further in self._after(line, self._steps(line.state)):
                    (whole if further.is_whole else onward).append(further)
            whole = _best(whole, 1)
            onward = _best(onward, 1 if clock.is_up() else self.breadth.ways)
            floor = max([line.worth for line in whole + onward]) - self.insight.slack
            under_way = [line for line in onward if line.worth >= floor]
        return whole[0]

    def turns(self, openings: list[Line]) -> list[Line]:
        """Whole turns that differ in their first step, the best first."""
        found = [line for line in openings if line.is_whole]
        unfinished = [line for line in openings if not line.is_whole][: self.breadth.openings]
        for line in unfinished:
            if not (found and (line.worth < openings[0].worth - self.insight.slack or clock.is_up())):
                found.append(self.finished(line))
        return _best(found, len(found))


def _played(state: State, actions: list[int]) -> State:
    for action in actions:
        state.play(action)
    return state


def by_lot(lines: list[Line], temperature: float, rng: Rng) -> Line:
    left = rng.unit()
    for line, share in zip(lines, shares([line.worth for line in lines], temperature), strict=True):
        left -= share
        if left < 0.0:
            return line
    return lines[0]


def best_turns(insight: Insight, state: State, rng: Rng, breadth: Breadth) -> list[Line]:
    beam = Beam(insight, state, rng, breadth)
    return beam.turns(beam.openings())
