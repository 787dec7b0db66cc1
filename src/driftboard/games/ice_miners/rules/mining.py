"""IM8 and IM9: what the drills bring up."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from driftboard.games.ice_miners.rules.actions import SPACES

if TYPE_CHECKING:
    from driftboard.games.ice_miners.rules.state import MinersState

# What stands in place of a mineral when a drill gets nothing.
NO_SPACE: Final = -1
RIVAL_DRILL: Final = -2
RIVAL_SQUAD: Final = -3
HAND_FULL: Final = -4
SHORTAGE: Final = -5


def strike(state: MinersState, seat: int, space: int, direction: int) -> int:
    """The mineral that a drill reaches, or why it reaches none."""
    target = state.rules.beside[space * 4 + direction]
    if target < 0:
        return NO_SPACE
    for rival in range(state.rules.players):
        if rival != seat:
            drills: i64 = state.drills[rival]
            if drills >> target & 1:
                return RIVAL_DRILL
            if state.squads[rival] == space:
                return RIVAL_SQUAD
    return state.board[target]


def produce(state: MinersState, direction: int) -> None:
    # Pay first and take back on a shortage, which keeps the common case free of allocation.
    paid: i64 = 0  # three bits for each seat and mineral
    for seat in range(state.rules.players):
        drills: i64 = state.drills[seat]
        space: i64 = 0
        while drills:
            if drills & 1:
                mineral = strike(state, seat, space, direction)
                if mineral >= 0 and state.hands[seat * 4 + mineral] < state.rules.hand_limit:
                    state.take(seat, mineral, 1)
                    paid += i64(1) << (3 * (seat * 4 + mineral))
            drills >>= 1
            space += 1
    if paid:
        for mineral in range(4):
            if state.supply[mineral] < 0:
                for seat in range(state.rules.players):
                    state.take(seat, mineral, -(paid >> (3 * (seat * 4 + mineral)) & 7))


def report(state: MinersState, direction: int) -> list[tuple[int, int, int]]:
    """(seat, space, mineral or reason) for each drill, if the pyramid now fell this way."""
    after = state.clone()
    produce(after, direction)
    gains = [new - old for new, old in zip(after.hands, state.hands, strict=True)]
    rows: list[tuple[int, int, int]] = []
    for seat in range(state.rules.players):
        for space in range(SPACES):
            if state.drills[seat] >> space & 1:
                result = strike(state, seat, space, direction)
                if result >= 0 and gains[seat * 4 + result]:
                    gains[seat * 4 + result] -= 1
                elif result >= 0:
                    result = HAND_FULL if after.hands[seat * 4 + result] >= state.rules.hand_limit else SHORTAGE
                rows.append((seat, space, result))
    return rows
