"""IM14 to IM16: building and trading, and the two endings that a building can bring."""

from __future__ import annotations

from typing import TYPE_CHECKING

from driftboard.games.ice_miners.rules.actions import BUILD, CITY, DRILL, END, OFF_BOARD, TRADE, VILLAGE

if TYPE_CHECKING:
    from driftboard.games.ice_miners.rules.state import MinersState


def stock(state: MinersState, seat: int, building: int) -> int:
    """How many more of a building there are for this seat to take."""
    left = state.rules.counts[building]
    for owner in range(state.rules.players):
        if building != DRILL or owner == seat:
            left -= state.built[owner * 4 + building]
    return left


def obstacle(state: MinersState, building: int) -> str:
    """Why the roller cannot build this now, or ""."""
    seat = state.roller
    for mineral in range(4):
        if state.hands[seat * 4 + mineral] < state.rules.costs[building * 4 + mineral]:
            return "you do not have the minerals"
    if building < state.stage:
        return "the order of building is drills, depots, villages, cities"
    if stock(state, seat, building) == 0:
        return "there is none left to build"
    if building == CITY and state.built[seat * 4 + VILLAGE] == 0:
        return "a city replaces one of your villages, and you have none"
    if building == DRILL:
        if state.squads[seat] == OFF_BOARD:
            return "your squad is not on the board"
        if state.all_drills() >> state.squads[seat] & 1:
            return "your squad's space already has a drill"
    return ""


def choices(state: MinersState) -> list[int]:
    actions: list[int] = []
    for building in range(state.stage, 4):
        if not obstacle(state, building):
            actions.append(BUILD + building)
    if state.rules.trade:
        for give in range(4):
            if state.hands[state.roller * 4 + give] >= state.rules.trade:
                for get in range(4):
                    if get != give and state.can_take(state.roller, get):
                        actions.append(TRADE + give * 4 + get)
    actions.append(END)
    return actions


def trade(state: MinersState, give: int, get: int) -> None:
    state.take(state.roller, give, -state.rules.trade)
    state.take(state.roller, get, 1)


def build(state: MinersState, building: int) -> None:
    seat = state.roller
    for mineral in range(4):
        state.take(seat, mineral, -state.rules.costs[building * 4 + mineral])
    state.stage = building
    if building == DRILL:
        state.add_drill(seat, state.squads[seat])
        return
    state.built[seat * 4 + building] += 1
    if building == CITY:
        state.built[seat * 4 + VILLAGE] -= 1
    if building >= VILLAGE:
        state.quiet_since = state.turns + 1
        if state.points(seat) >= state.rules.goal:
            state.finish("goal")
        elif stock(state, seat, VILLAGE) == 0 and stock(state, seat, CITY) == 0:
            state.finish("exhausted")
