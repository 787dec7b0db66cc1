"""Trying a decision of a finished game again. A try is played on a copy, and nothing of it is stored."""

from dataclasses import dataclass

from driftboard.engine import registry
from driftboard.engine.errors import IllegalAction
from driftboard.engine.game import State
from driftboard.table.position import Position


@dataclass(frozen=True)
class Attempt:
    start: State
    state: State
    actions: list[int]  # with the forced ones that follow
    is_open: bool  # whether the decision goes on


def attempt(position: Position, step: int, moves: list[str]) -> Attempt:
    """These moves in place of those that were made after so many steps."""
    start = position.state_at(step)
    if start.to_move < 0:
        raise IllegalAction(f"no player had a decision after step {step}")
    view, state = registry.view_of(start.game), start.clone()
    actions: list[int] = []

    def is_open() -> bool:
        return not actions or bool(view.goes_on(start, state))

    for move in moves:
        if not is_open():
            raise IllegalAction("these moves go on after the decision has ended")
        actions.append(state.parse(move))
        state.play(actions[-1])
    while actions and is_open() and len(forced := state.legal_actions()) == 1:
        actions += forced
        state.play(forced[0])
    return Attempt(start, state, actions, is_open())
