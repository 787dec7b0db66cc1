"""The first turn order, where a setting has it drawn. Those who still lack a place are in the queue."""

from __future__ import annotations

from typing import Final

from driftboard.engine.steps import ChanceStep
from driftboard.games.age_of_steam.rules.events import PlaceDrawn
from driftboard.games.age_of_steam.rules.position import Position
from driftboard.games.age_of_steam.rules.words import ISSUING


def _take_next_place(position: Position, seat: int) -> None:
    place = len(position.order) - len(position.queue)
    position.queue.remove(seat)
    position.order = position.order[:place] + [seat] + position.queue
    position.cash[seat] += position.tables.extra_cash[place]
    if position.listening:
        position.report(PlaceDrawn(seat, "setup", place + 1, position.tables.extra_cash[place]))


class FirstOrder(ChanceStep[Position]):
    def legal(self, position: Position) -> list[int]:
        return position.tables.first_order.actions(position.queue)

    def perform(self, position: Position, action: int) -> None:
        _take_next_place(position, position.tables.first_order.seat(action))
        if len(position.queue) == 1:
            _take_next_place(position, position.queue[0])
            position.enter(ISSUING, position.order.copy())

    def refusal(self, position: Position, action: int) -> str:
        return "that player has a place already" if position.tables.first_order.contains(action) else ""


STEP: Final[FirstOrder] = FirstOrder("order", "the first turn order is being drawn")
