"""Why a move is not allowed, in a player's words."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from driftboard.games.ice_miners.rules import building, squads
from driftboard.games.ice_miners.rules.actions import (
    BUILD,
    DIE,
    FIRST_DRILL,
    LAY,
    MINERALS,
    MOVE,
    PYRAMID,
    TAKE,
    TRADE,
    WAIT,
)

if TYPE_CHECKING:
    from driftboard.games.ice_miners.rules.state import MinersState

_WAITING_FOR: Final = {
    LAY: "the board's minerals are being drawn",
    DIE: "the die is to be rolled",
    PYRAMID: "the production pyramid is to be rolled",
    FIRST_DRILL: "the first drills are being placed",
    TAKE: "a mineral is to be chosen first",
    MOVE: "the squad has to move first, or stay where it is",
    BUILD: "the squad has moved; build, or end the turn",
}


def refusal(state: MinersState, action: int) -> str:
    phase = max(first for first in _WAITING_FOR if first <= action)
    if phase != state.phase:
        return _WAITING_FOR[state.phase]
    if phase == LAY:
        return f"all the {MINERALS[action]} spaces have been laid"
    if phase == PYRAMID:
        return "with these options the pyramid never falls that way"
    if phase == FIRST_DRILL:
        return "that space already has a drill"
    if phase == TAKE:
        return _cannot_take(state, action - TAKE)
    if phase == MOVE:
        return "your squad can be on the board, so it must" if action == WAIT else _cannot_move(state, action - MOVE)
    if action < TRADE:
        return building.obstacle(state, action - BUILD)
    give, get = divmod(action - TRADE, 4)
    if not state.rules.trade:
        return "this game is played without the trade option"
    if state.hands[state.roller * 4 + give] < state.rules.trade:
        return f"a trade takes {state.rules.trade} {MINERALS[give]}"
    return _cannot_take(state, get)


def _cannot_take(state: MinersState, mineral: int) -> str:
    name = MINERALS[mineral]
    return f"you hold as much {name} as the hand limit allows" if state.supply[mineral] else f"the supply has no {name}"


def _cannot_move(state: MinersState, space: int) -> str:
    if space == state.squads[state.roller]:
        return "in this game a squad must move if it can"
    if space in state.squads:
        return f"another squad stands on space {space + 1}"
    steps = squads.allowance(state, state.roller, state.die)
    return f"your squad cannot reach space {space + 1} with a move of {steps}"
