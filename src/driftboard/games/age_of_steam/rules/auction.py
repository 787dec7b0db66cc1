"""AS6 to AS8: the auction for turn order. The queue holds those still in, the next to bid first."""

from __future__ import annotations

from typing import TYPE_CHECKING

from driftboard.games.age_of_steam.rules.words import BID, BIDDING, CHOOSING, DROP, HIGHEST_BID, NONE, PASS

if TYPE_CHECKING:
    from driftboard.games.age_of_steam.rules.state import SteamState


def begin(state: SteamState) -> None:
    state.dropped = []
    state.begin(BIDDING, state.order.copy())


def high_bid(state: SteamState) -> int:
    high = 0
    for bid in state.bids:
        high = max(high, bid)
    return high


def can_pass(state: SteamState) -> bool:
    return state.may_pass == state.to_move and len(state.queue) >= 3


def choices(state: SteamState) -> list[int]:
    most = min(HIGHEST_BID, state.cash[state.to_move])
    bids = [BID + dollars for dollars in range(high_bid(state) + 1, most + 1)]
    return bids + ([DROP, PASS] if can_pass(state) else [DROP])


def price(state: SteamState, bid: int, place: int) -> int:
    """What a last bid costs whoever ends in this place, counted from 0."""
    if place == len(state.order) - 1:
        return 0
    return bid if place < 2 else (bid + 1) // 2


def step(state: SteamState, action: int) -> None:
    seat = state.queue.pop(0)
    if action == DROP:
        state.dropped.append(seat)
    else:
        state.queue.append(seat)
        if action == PASS:
            state.may_pass = NONE
        else:
            state.bids[seat] = action - BID
    if len(state.queue) == 1:
        _finish(state)
        return
    if 0 < state.bids[state.queue[0]] == high_bid(state):
        state.queue.append(state.queue.pop(0))
    state.to_move = state.queue[0]


def _finish(state: SteamState) -> None:
    state.order = state.queue + state.dropped[::-1]
    for place, seat in enumerate(state.order):
        state.cash[seat] -= price(state, state.bids[seat], place)
    state.begin(CHOOSING, state.order.copy())
