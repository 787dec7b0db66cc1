"""IM14 to IM17: building and trading, the end of the turn, and the three ways in which the game ends."""

from __future__ import annotations

from typing import Final

from driftboard.engine.events import Finished
from driftboard.engine.sets import has, size
from driftboard.engine.steps import Step
from driftboard.games.ice_miners.rules.events import Built, Traded
from driftboard.games.ice_miners.rules.position import Position
from driftboard.games.ice_miners.rules.steps.take import cannot_take
from driftboard.games.ice_miners.rules.tables import (
    BUILDING_KINDS,
    BUILDINGS,
    CITY,
    DIE,
    DRILL,
    MINERAL_KINDS,
    MINERALS,
    NONE,
    VILLAGE,
)


def _affordable(position: Position, building: int) -> bool:
    for need in position.tables.needs[building]:
        if position.held(position.roller, need.mineral) < need.count:
            return False
    return True


def _obstacle(position: Position, building: int) -> str:
    """Why the roller cannot build this, though they can pay for it, or ""."""
    seat = position.roller
    if building < position.stage:
        return "the order of building is drills, depots, villages, cities"
    if position.stock(seat, building) == 0:
        return "there is none left to build"
    if building == CITY and position.owned(seat, VILLAGE) == 0:
        return "a city replaces one of your villages, and you have none"
    if building == DRILL:
        if position.squads[seat] == NONE:
            return "your squad is not on the board"
        if has(position.drilled, position.squads[seat]):
            return "your squad's space already has a drill"
    return ""


def _build(position: Position, building: int) -> None:
    tables, seat = position.tables, position.roller
    points_before = position.points(seat)
    for need in tables.needs[building]:
        position.take(seat, need.mineral, -need.count)
    position.stage = building
    if building == DRILL:
        position.add_drill(seat, position.squads[seat])
    else:
        position.add_buildings(seat, building, 1)
    if building == CITY:
        position.add_buildings(seat, VILLAGE, -1)
    if position.listening:
        _report_building(position, building, position.points(seat) - points_before)
    if building in tables.progress:
        position.quiet_since = position.turns + 1
        if position.points(seat) >= tables.goal:
            position.finish("goal")
        elif _exhausted(position):
            position.finish("exhausted")


def _exhausted(position: Position) -> bool:
    for building in position.tables.progress:
        if _any_left(position, building):
            return False
    return True


def _any_left(position: Position, building: int) -> bool:
    """For any player to build."""
    tables = position.tables
    if building == DRILL:
        return size(position.drilled) < min(tables.spaces, tables.players * tables.counts[DRILL])
    return position.stock(position.roller, building) > 0 and (building != CITY or tables.counts[VILLAGE] > 0)


def _report_building(position: Position, building: int, points: int) -> None:
    tables, seat = position.tables, position.roller
    paid = {MINERALS[need.mineral]: need.count for need in tables.needs[building]}
    space = position.squads[seat] + 1 if building == DRILL else None
    replaced = BUILDINGS[VILLAGE] if building == CITY else None
    position.report(Built(seat, "building", BUILDINGS[building], space, replaced, paid, points))


def _trade(position: Position, given: int, taken: int) -> None:
    rate = position.tables.trade_rate
    position.take(position.roller, given, -rate)
    position.take(position.roller, taken, 1)
    if position.listening:
        position.report(Traded(position.roller, "trade", MINERALS[given], rate, MINERALS[taken]))


def _end_turn(position: Position) -> None:
    if position.listening:
        position.report(Finished(position.roller, "building"))
    position.turns += 1
    if position.turns_to_stall() <= 0:
        position.finish("stall")
    else:
        position.roller = position.roller + 1 if position.roller + 1 < position.tables.players else 0
        position.phase = DIE


class Build(Step[Position]):
    def mover(self, position: Position) -> int:
        return position.roller

    def legal(self, position: Position) -> list[int]:
        tables, seat = position.tables, position.roller
        actions: list[int] = []
        for building in range(position.stage, BUILDING_KINDS):
            if _affordable(position, building) and not _obstacle(position, building):
                actions.append(tables.build.action(building))
        if tables.trade_rate:
            for given in range(MINERAL_KINDS):
                if position.held(seat, given) >= tables.trade_rate:
                    for taken in range(MINERAL_KINDS):
                        if taken != given and position.can_take(seat, taken):
                            actions.append(tables.trade.action(given, taken))
        actions.append(tables.end.action)
        return actions

    def perform(self, position: Position, action: int) -> None:
        tables = position.tables
        if action == tables.end.action:
            _end_turn(position)
        elif tables.build.contains(action):
            _build(position, tables.build.building(action))
        else:
            _trade(position, tables.trade.given(action), tables.trade.taken(action))

    def refusal(self, position: Position, action: int) -> str:
        tables = position.tables
        if tables.build.contains(action):
            building = tables.build.building(action)
            return _obstacle(position, building) if _affordable(position, building) else "you do not have the minerals"
        if not tables.trade.contains(action):
            return ""
        if not tables.trade_rate:
            return "this game is played without the trade option"
        given = tables.trade.given(action)
        if position.held(position.roller, given) < tables.trade_rate:
            return f"a trade takes {tables.trade_rate} {MINERALS[given]}"
        return cannot_take(position, tables.trade.taken(action))


STEP: Final[Build] = Build("build", "the squad has moved; build, or end the turn")
