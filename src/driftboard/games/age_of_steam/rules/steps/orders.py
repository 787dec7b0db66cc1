"""What Age of Steam's standing orders have in common: each is for one round's phase."""

from __future__ import annotations

from driftboard.engine.orders import Order
from driftboard.games.age_of_steam.rules.position import Position
from driftboard.games.age_of_steam.rules.words import SPECIAL


def is_ahead(position: Position, seat: int, phase: int) -> bool:
    """Whether the seat has still to act in this phase of the present round."""
    is_setup = position.phase == SPECIAL and not position.dropped  # a map's own step may come before any auction
    return is_setup or position.phase < phase or (position.phase == phase and seat in position.queue)


class RoundOrder(Order[Position]):
    def is_this_round(self, position: Position, seat: int) -> bool:
        raise NotImplementedError

    def occasion(self, position: Position, seat: int) -> str:
        number = position.round if self.is_this_round(position, seat) else position.round + 1
        return f"round {number}" if seat in position.order and number <= position.tables.rounds else ""

    def situation(self, position: Position, seat: int) -> dict[str, str]:
        return {"a company has gone bankrupt": str(len(position.order))}
