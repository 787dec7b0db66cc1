"""What each choice is worth by rule of thumb: fetch what the next building needs, and drill beside what is scarce."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from driftboard.engine.sets import has
from driftboard.games.ice_miners.rules.state import MinersState
from driftboard.games.ice_miners.rules.steps import move, pyramid
from driftboard.games.ice_miners.rules.tables import (
    BUILDING_KINDS,
    BUILDINGS,
    CITY,
    DEPOT,
    DIRECTIONS,
    DRILL,
    MINERAL_KINDS,
    MINERALS,
    NONE,
    VILLAGE,
)
from driftboard.games.ice_miners.strategy.priorities import Priorities

SPARE_VILLAGES: Final = 2  # a depot should leave enough of a mineral for so many
SHORTAGE: Final = 2.0  # what it costs a depot if it does not
WORTH_BUILDING: Final = 10.0
TRADE_SHARE: Final = 0.01  # of a mineral's worth, so that building always comes before trading


class Weights:
    """Lists are by mineral, or by building."""

    def __init__(self, values: dict[str, float], priorities: Priorities | None = None) -> None:
        """With `priorities`, the values are carried over to other costs and points than they were tuned for."""
        self.priorities = priorities
        if priorities is not None:
            values = priorities.carried_over(values)
        self.mineral = [values[mineral] for mineral in MINERALS]
        self.drilled = [values[f"drill_{mineral}"] for mineral in MINERALS]
        self.lacking = [values[f"lack_{building}"] for building in BUILDINGS]
        self.eager = [values[f"build_{building}"] for building in BUILDINGS]
        self.completes = values["completes"]  # the last mineral that a building lacks
        self.corner = values["corner"]  # the last of a mineral in the supply, for each that is held
        self.block = values["block"]  # standing on a rival's drill
        self.site = values["site"]  # standing where a drill could go
        self.fade = values["fade"]  # less for a drill or depot with each point scored


def fills_a_gap(state: MinersState, trade: int) -> bool:
    """Whether a trade gives up a surplus for a mineral that the mover lacks. Such trades never go round in circles."""
    tables, seat = state.tables, state.to_move
    surplus = state.held(seat, tables.trade.given(trade)) > max(1, tables.trade_rate - 1)
    return surplus and not state.held(seat, tables.trade.taken(trade))


def _missing(state: MinersState, building: i64) -> int:
    """How many minerals the mover lacks for a building."""
    missing = 0
    for need in state.tables.needs[building]:
        missing += max(0, need.count - state.held(state.to_move, need.mineral))
    return missing


def _want(state: MinersState, weights: Weights, mineral: i64) -> float:
    tables, seat = state.tables, state.to_move
    held = state.held(seat, mineral)
    want = weights.mineral[mineral] + (weights.corner * held if state.supply[mineral] == 1 else 0.0)
    for building in range(BUILDING_KINDS):
        if held < tables.cost(building, mineral) and state.stock(seat, building):
            missing = 0 if building != CITY or state.owned(seat, VILLAGE) else tables.price(VILLAGE)
            missing += _missing(state, building)
            want += weights.lacking[building] * (weights.completes if missing == 1 else 1.0 / missing)
    return want


def _goes_toward_a_drill(state: MinersState, mineral: int) -> bool:
    return mineral != NONE and state.held(state.to_move, mineral) < state.tables.cost(DRILL, mineral)


def _starves_villages(state: MinersState) -> bool:
    """Whether a depot would take what villages need."""
    for need in state.tables.needs[DEPOT]:
        spare = SPARE_VILLAGES * state.tables.cost(VILLAGE, need.mineral)
        if state.held(state.to_move, need.mineral) - need.count < spare:
            return True
    return False


def _site(state: MinersState, weights: Weights, space: int) -> float:
    worth = 0.0
    for direction in range(DIRECTIONS):
        mineral = pyramid.strike(state, state.to_move, space, direction)
        if mineral >= 0:
            worth += weights.drilled[mineral]
    return worth


class Valuation:
    """How the mover rates the choices of one step."""

    def merits(self, state: MinersState, weights: Weights, actions: list[int]) -> list[float]:
        raise NotImplementedError


class FirstDrill(Valuation):
    def merits(self, state: MinersState, weights: Weights, actions: list[int]) -> list[float]:
        return [_site(state, weights, state.tables.drill.space(action)) for action in actions]


class Take(Valuation):
    def merits(self, state: MinersState, weights: Weights, actions: list[int]) -> list[float]:
        return [_want(state, weights, state.tables.take.mineral(action)) for action in actions]


class Move(Valuation):
    def merits(self, state: MinersState, weights: Weights, actions: list[int]) -> list[float]:
        tables, seat = state.tables, state.to_move
        if actions[0] == tables.wait.action:
            return [0.0]
        wants = [_want(state, weights, mineral) for mineral in range(MINERAL_KINDS)]
        missing, in_stock = _missing(state, DRILL), state.stock(seat, DRILL) > 0
        merits: list[float] = []
        for action in actions:
            space = tables.move.space(action)
            mineral = move.pickup(state, space)
            merit = wants[mineral] if mineral != NONE else 0.0
            if has(state.drilled, space):
                merit += weights.block if has(state.rival_drills(seat), space) else 0.0
            elif in_stock and (missing == 0 or (missing == 1 and _goes_toward_a_drill(state, mineral))):
                merit += weights.site * _site(state, weights, space)
            merits.append(merit)
        return merits


class Build(Valuation):
    def merits(self, state: MinersState, weights: Weights, actions: list[int]) -> list[float]:
        return [self._merit(state, weights, action) for action in actions]

    def _merit(self, state: MinersState, weights: Weights, action: int) -> float:
        tables, seat = state.tables, state.to_move
        if action == tables.end.action:
            return 0.0
        if tables.trade.contains(action):
            useful = fills_a_gap(state, action)
            return TRADE_SHARE * _want(state, weights, tables.trade.taken(action)) if useful else -1.0
        building: int = tables.build.building(action)
        merit = weights.eager[building] - (weights.fade * state.points(seat) if building < VILLAGE else 0.0)
        if building == DEPOT:
            merit -= state.owned(seat, DEPOT) + SHORTAGE * int(_starves_villages(state))
        if weights.priorities is not None:
            merit = weights.priorities.eagerness(state, building, merit)
        # The order of building is fixed, so whatever is worth building goes before what follows it.
        return WORTH_BUILDING - building if merit > 0.0 else merit


VALUATIONS: Final[dict[str, Valuation]] = {"drill": FirstDrill(), "take": Take(), "move": Move(), "build": Build()}
