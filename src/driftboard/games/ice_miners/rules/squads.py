"""IM11 to IM13: moving a squad, and what it picks up."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mypy_extensions import i64

from driftboard.games.ice_miners.rules.actions import DEPOT, OFF_BOARD

if TYPE_CHECKING:
    from driftboard.games.ice_miners.rules.state import MinersState


def allowance(state: MinersState, seat: int, die: int) -> int:
    return die + state.built[seat * 4 + DEPOT]


def reach(state: MinersState, seat: int, die: int) -> i64:
    """The spaces that a squad can get to with this roll, its own among them."""
    rules = state.rules
    free: i64 = -1
    for space in state.squads:
        if space != OFF_BOARD:
            free &= ~(i64(1) << space)
    steps = allowance(state, seat, die)
    if state.squads[seat] == OFF_BOARD:
        spaces = free & rules.entries[seat]
        steps -= 1
    else:
        spaces = i64(1) << state.squads[seat]
    for _ in range(steps):
        spaces |= rules.near(spaces) & free
    return spaces


def destinations(state: MinersState) -> i64:
    spaces = reach(state, state.roller, state.die)
    here = state.squads[state.roller]
    if state.rules.must_move and here != OFF_BOARD and spaces != i64(1) << here:
        return spaces & ~(i64(1) << here)
    return spaces


def open_to(state: MinersState, seat: int) -> i64:
    """The spaces where no rival's drill keeps a squad from picking up."""
    return ~state.all_drills() | state.drills[seat]


def pickup(state: MinersState, space: int) -> int:
    """The mineral that the roller's squad takes by ending on a space, or -1."""
    mineral = state.board[space]
    return mineral if open_to(state, state.roller) >> space & 1 and state.can_take(state.roller, mineral) else -1


def move(state: MinersState, space: int) -> None:
    state.squads[state.roller] = space
    mineral = pickup(state, space)
    if mineral >= 0:
        state.take(state.roller, mineral, 1)
