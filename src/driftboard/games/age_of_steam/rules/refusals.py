"""Why a move is not allowed, in a player's words."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from driftboard.games.age_of_steam.rules import auction, deliveries
from driftboard.games.age_of_steam.rules.words import (
    BID,
    BIDDING,
    BUILDING,
    CHOOSE,
    CHOOSING,
    COLORS,
    DELIVERING,
    DIE,
    DONE,
    DRAWING,
    DROP,
    ISSUING,
    MOVING,
    OWNERS,
    PASS,
    PLACE,
    PRODUCING,
    SETUP,
    SHARES,
    SPECIAL,
    UPGRADE,
    URBANIZATION,
)

if TYPE_CHECKING:
    from driftboard.games.age_of_steam.rules.state import SteamState


_WAITING_FOR: Final = [
    "the starting goods are being drawn",
    "shares are being issued",
    "the auction is under way",
    "actions are being chosen",
    "it is a build turn",
    "it is a turn to deliver, improve the locomotive or skip",
    "the delivery under way must be finished first",
    "production's cubes are being drawn",
    "production's cubes are being placed",
    "the growth dice are being rolled",
]


def refusal(state: SteamState, action: int) -> str:
    rules = state.rules
    phase = state.phase
    seat = state.to_move
    if phase == SPECIAL:
        return state.special_refusal(action)
    if phase in (SETUP, DRAWING) and action < DIE:
        return f"the bag has no {COLORS[action]} cube"
    if phase == ISSUING and SHARES <= action < BID:
        return f"you have issued {state.shares[seat]} shares, and the limit is {rules.most_shares}"
    if phase == BIDDING and action == PASS:
        if state.may_pass == seat:
            return "you can pass only while three or more are still in"
        return "only whoever chose turn order last round may pass, and only once"
    if phase == BIDDING and BID < action < DROP:
        high = auction.high_bid(state)
        return f"you must bid more than ${high}" if action - BID <= high else f"you have only ${state.cash[seat]}"
    if phase == CHOOSING and CHOOSE <= action < DONE:
        return "another player has chosen it this round"
    if phase == BUILDING and action >= rules.first_map_action:
        return state.build_obstacle(action)
    if phase == BUILDING and action >= rules.urbanize:
        return _urbanizing(state, (action - rules.urbanize) // 8)
    if phase == MOVING and action == UPGRADE:
        if state.locomotives[seat] == rules.best_locomotive:
            return "your locomotive is at the highest level"
        return "you have already improved your locomotive in this phase"
    if phase == MOVING and rules.ship <= action < rules.via:
        color = COLORS[(action - rules.ship) % 5]
        if not state.goods[action - rules.ship]:
            return f"there is no {color} cube there"
        return f"no other {color} city is in reach of your level {state.locomotives[seat]} locomotive"
    if phase == DELIVERING and rules.via <= action < rules.urbanize:
        if (action - rules.via) // OWNERS in state.route:
            return "a cube cannot visit a stop twice, its start included"
        if deliveries.link_for(state, action) is None:
            return "no completed link with that owner leads there"
        return "your locomotive cannot finish the delivery that way"
    if phase == PRODUCING and PLACE <= action < rules.ship:
        return "you hold no such cube" if (action - PLACE) % 5 not in state.drawn else "that space is not empty"
    return _WAITING_FOR[phase]


def _urbanizing(state: SteamState, stop: int) -> str:
    if state.roles[state.to_move] != URBANIZATION:
        return "you did not choose urbanization"
    if not state.may_urbanize:
        return "you have already placed a new city this round"
    return state.urbanize_obstacle(stop) or "that new city tile is on the board already"
