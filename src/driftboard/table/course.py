"""How far a table has come along a script. Only its moves say so, which is why undo and restarts need no care."""

import functools
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from driftboard.engine.game import State
from driftboard.table.dice import Roller
from driftboard.table.position import Position
from driftboard.table.script import LEARNER, Script, Stop

LONGEST_DETOUR = 8  # steps beyond the advice's own, in which the learner may still reach its goal


@dataclass(frozen=True)
class Place:
    stop: Stop  # the last one reached
    length: int  # of the table when it got there
    advice: list[int] = field(default_factory=list)  # what is left of it
    coming: list[int] = field(default_factory=list)  # what the dice and the others do next
    strayed: bool = False


def _unordered(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _unordered(value[key]) for key in sorted(value, key=str)}
    return sorted(map(_unordered, value), key=repr) if isinstance(value, list) else value


def _is_goal(stop: Stop, played: Sequence[int], state: State) -> bool:
    """The advised moves in another order may leave lists in another order, such as that of the links built."""
    reached, goal = state.to_dict(), stop.goal.to_dict()
    if sorted(played) == sorted(stop.advice):
        reached, goal = _unordered(reached), _unordered(goal)
    return state.to_move == stop.goal.to_move and reached == goal


@functools.lru_cache(maxsize=1000)
def _steps_to_goal(stop: Stop, played: tuple[int, ...]) -> int | None:
    """After how many of these the position is the one that the advice leads to, by whatever way."""
    if list(played[: len(stop.advice)]) == stop.advice:
        return len(stop.advice)
    state = stop.state.clone()
    for count, action in enumerate(played, 1):
        if state.to_move != LEARNER or not state.is_legal(action):
            break
        state.play(action)
        if _is_goal(stop, played[:count], state):
            return count
    return None


def _rest_of_advice(stop: Stop, played: list[int], state: State) -> list[int]:
    """The advised moves that are not made yet, if they still lead to the goal."""
    if played == stop.advice[: len(played)]:
        return stop.advice[len(played) :]
    rest, trial = stop.advice.copy(), state.clone()
    for action in played:
        if action in rest:
            rest.remove(action)
    for action in rest:
        if trial.to_move != LEARNER or not trial.is_legal(action):
            return []
        trial.play(action)
    return rest if _is_goal(stop, played + rest, trial) else []


def locate(script: Script, position: Position) -> Place:
    actions = [step.action for step in position.steps]
    length = len(script.opening)
    for stop in script.stops:
        played = actions[length:]
        if not played or stop is script.stops[-1]:
            break
        taken = _steps_to_goal(stop, tuple(played[: len(stop.advice) + LONGEST_DETOUR]))
        if taken is None:
            rest = _rest_of_advice(stop, played, position.state)
            return Place(stop, length, advice=rest, strayed=not rest)
        since = played[taken : taken + len(stop.then)]
        if since != stop.then:
            coming = stop.then[len(since) :]
            if stop.jump or since + coming != stop.then or not position.state.is_legal(coming[0]):
                return Place(stop, length, strayed=True)
            return Place(stop, length, coming=coming)
        length += taken + len(stop.then)
    return Place(stop, length, advice=stop.advice, strayed=bool(played))


def rivals_moves(script: Script, position: Position) -> list[str]:
    """The scripted gesture of the rival who is to move, unless the game has left the script."""
    state, moves = position.state.clone(), []
    for action in locate(script, position).coming:
        if state.to_move != position.state.to_move:
            break
        moves.append(state.notation(action))
        state.play(action)
    return moves


@dataclass(frozen=True)
class ScriptedDice:
    """They fall as the script says while this position follows it, and are the table's own once it strays."""

    script: Script
    position: Position
    otherwise: Roller

    def roll(self, state: State) -> int:
        coming = locate(self.script, self.position).coming
        return coming[0] if coming else self.otherwise.roll(state)
