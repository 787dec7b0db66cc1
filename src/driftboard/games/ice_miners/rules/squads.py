"""IM11 to IM13: moving a squad, and what it picks up."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mypy_extensions import i64

from driftboard.games.ice_miners.rules.actions import DEPOT, OFF_BOARD

if TYPE_CHECKING:
    from driftboard.games.ice_miners.rules.state import MinersState


def allowance(state: MinersState) -> int:
    return state.die + state.built[state.roller * 4 + DEPOT]


def destinations(state: MinersState) -> i64:
    rules = state.rules
    free: i64 = -1
    for space in state.squads:
        if space != OFF_BOARD:
            free &= ~(i64(1) << space)
    here = state.squads[state.roller]
    steps = allowance(state)
    start: i64 = 0
    if here == OFF_BOARD:
        reach = free & rules.entries[state.roller]
        steps -= 1
    else:
        start = i64(1) << here
        reach = start
    for _ in range(steps):
        reach |= rules.near(reach) & free
    return reach & ~start if rules.must_move and reach != start else reach


def pickup(state: MinersState, space: int) -> int:
    """The mineral that the roller's squad takes by ending on a space, or -1."""
    seat = state.roller
    mineral = state.board[space]
    rival_drills = state.all_drills() & ~state.drills[seat]
    return mineral if not rival_drills >> space & 1 and state.can_take(seat, mineral) else -1


def move(state: MinersState, space: int) -> None:
    state.squads[state.roller] = space
    mineral = pickup(state, space)
    if mineral >= 0:
        state.take(state.roller, mineral, 1)
