"""AS12: a turn to start a delivery, improve the locomotive or skip."""

from __future__ import annotations

from typing import Any, Final

from mypy_extensions import i64

from driftboard.engine.orders import Order
from driftboard.engine.sets import has, only
from driftboard.games.age_of_steam.rules.events import LocomotiveImproved, Shipped, Skipped
from driftboard.games.age_of_steam.rules.position import Position
from driftboard.games.age_of_steam.rules.reach import deliverable
from driftboard.games.age_of_steam.rules.steps.base import QueueStep
from driftboard.games.age_of_steam.rules.steps.orders import RoundOrder, is_ahead
from driftboard.games.age_of_steam.rules.words import COLOR_COUNT, COLORS, DELIVERING, MOVING, PAYDAY


def can_upgrade(position: Position, seat: int) -> bool:
    return seat not in position.upgraded and position.locomotives[seat] < position.tables.best_locomotive


def can_ship(position: Position, stop: int, color: int) -> bool:
    if not position.cubes(stop, color):
        return False
    return deliverable(position, only(color), stop, position.locomotives[position.to_move], []) != 0


def end_turn(position: Position) -> None:
    position.phase = MOVING
    if not position.next_in_queue():
        position.enter(PAYDAY, [])


def _ship(position: Position, stop: int, color: int) -> None:
    position.add_cubes(stop, color, -1)
    position.cargo = color
    position.route = [stop]
    position.levels_left = position.locomotives[position.to_move]
    position.phase = DELIVERING
    if position.listening:
        position.report(Shipped(position.to_move, "move turn", COLORS[color], position.tables.labels[stop]))


class RaiseLocomotive(RoundOrder):
    def is_this_round(self, position: Position, seat: int) -> bool:
        if position.phase not in (MOVING, DELIVERING):
            return is_ahead(position, seat, MOVING)
        to_come = position.queue[1:] if position.phase == DELIVERING else position.queue
        return seat in to_come and seat not in position.upgraded

    def choices(self, position: Position, seat: int) -> dict[int, str]:
        level, tables = position.locomotives[seat], position.tables
        return {tables.upgrade.action: f"to level {level + 1}"} if level < tables.best_locomotive else {}

    def words(self, labels: list[str]) -> str:
        return f"At your next turn to move goods, raise the locomotive {labels[0]}."

    def situation(self, position: Position, seat: int) -> dict[str, str]:
        return super().situation(position, seat) | {"your locomotive has been raised": str(position.locomotives[seat])}


class MoveGoods(QueueStep[Position]):
    def legal(self, position: Position) -> list[int]:
        tables, seat = position.tables, position.to_move
        actions = [tables.upgrade.action, tables.skip.action] if can_upgrade(position, seat) else [tables.skip.action]
        for stop, links in enumerate(position.links_at):
            waiting: i64 = position.waiting_colors(stop) if links else 0
            if waiting:
                colors = deliverable(position, waiting, stop, position.locomotives[seat], [])
                for color in range(COLOR_COUNT):
                    if has(colors, color):
                        actions.append(tables.ship.action(stop, color))
        return actions

    def is_legal(self, position: Position, action: int) -> bool:
        tables, ship = position.tables, position.tables.ship
        if ship.contains(action):
            return can_ship(position, ship.stop(action), ship.color(action))
        return action == tables.skip.action or (
            action == tables.upgrade.action and can_upgrade(position, position.to_move)
        )

    def perform(self, position: Position, action: int) -> None:
        tables, seat = position.tables, position.to_move
        if tables.ship.contains(action):
            _ship(position, tables.ship.stop(action), tables.ship.color(action))
            return
        if action == tables.upgrade.action:
            position.locomotives[seat] += 1
            position.upgraded.append(seat)
            if position.listening:
                position.report(LocomotiveImproved(seat, "move turn", position.locomotives[seat]))
        elif position.listening:
            position.report(Skipped(seat, "move turn"))
        end_turn(position)

    def order(self) -> Order[Any] | None:
        return RaiseLocomotive("Locomotive")

    def refusal(self, position: Position, action: int) -> str:
        tables, level = position.tables, position.locomotives[position.to_move]
        if tables.upgrade.contains(action):
            if level == tables.best_locomotive:
                return "your locomotive is at the highest level"
            return "you have already improved your locomotive in this phase"
        if not tables.ship.contains(action):
            return ""
        color = tables.ship.color(action)
        if not position.cubes(tables.ship.stop(action), color):
            return f"there is no {COLORS[color]} cube there"
        city = f"{COLORS[color]} city" if tables.plain_stops else f"city that accepts {COLORS[color]}"
        return f"no other {city} is in reach of your level {level} locomotive"


STEP: Final[MoveGoods] = MoveGoods("move", "it is a turn to deliver, improve the locomotive or skip")
