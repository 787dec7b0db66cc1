"""The order of a round, and its short phases: shares, actions and the turns of building."""

from __future__ import annotations

from typing import TYPE_CHECKING

from driftboard.engine.game import OVER
from driftboard.games.age_of_steam.rules import auction, goods, money
from driftboard.games.age_of_steam.rules.words import (
    BUILDING,
    DONE,
    FIRST_BUILD,
    FIRST_MOVE,
    ISSUING,
    LOCOMOTIVE,
    MOVING,
    NONE,
    TURN_ORDER,
)

if TYPE_CHECKING:
    from driftboard.games.age_of_steam.rules.state import SteamState


def next_round(state: SteamState) -> None:
    state.round += 1
    state.may_pass = state.holder(TURN_ORDER)
    state.roles = [NONE] * state.rules.players
    state.bids = [0] * state.rules.players
    state.begin(ISSUING, state.order.copy())


def issue(state: SteamState, count: int) -> None:
    state.shares[state.to_move] += count
    state.cash[state.to_move] += count * state.rules.share_price
    if not state.next_in_queue():
        auction.begin(state)


def choose(state: SteamState, role: int) -> None:
    seat = state.to_move
    state.roles[seat] = role
    if role == LOCOMOTIVE:
        state.locomotives[seat] = min(state.rules.best_locomotive, state.locomotives[seat] + 1)
    if not state.next_in_queue():
        state.may_urbanize = True
        state.begin(BUILDING, _led_by(state, FIRST_BUILD))


def _led_by(state: SteamState, role: int) -> list[int]:
    first = state.holder(role)
    return ([] if first == NONE else [first]) + [seat for seat in state.order if seat != first]


def build_step(state: SteamState, action: int) -> None:
    if action >= state.rules.first_map_action:
        state.cash[state.to_move] -= state.build_cost(action)
        state.build(action)
    elif action == DONE:
        state.end_build_turn()
        if not state.next_in_queue():
            state.upgraded = 0
            state.begin(MOVING, _led_by(state, FIRST_MOVE) * 2)
    else:
        state.may_urbanize = False
        state.urbanize((action - state.rules.urbanize) // 8, (action - state.rules.urbanize) % 8)


def after_moves(state: SteamState) -> None:
    money.settle(state)
    if state.round == state.rules.rounds or len(state.order) < 2:
        state.to_move = OVER
    else:
        goods.begin_production(state)
