"""IM10: on the pyramid's tip everyone takes a mineral, in order from the roller."""

from __future__ import annotations

from typing import Any, Final

from driftboard.engine.events import Wasted
from driftboard.engine.orders import Order
from driftboard.engine.steps import Step
from driftboard.games.ice_miners.rules.events import MineralTaken
from driftboard.games.ice_miners.rules.position import Position
from driftboard.games.ice_miners.rules.tables import MINERAL_KINDS, MINERALS, MOVE

_CAUSE: Final = "pyramid's tip"


def cannot_take(position: Position, mineral: int) -> str:
    """Why the mover cannot have a mineral."""
    name = MINERALS[mineral]
    if position.supply[mineral]:
        return f"you hold as much {name} as the hand limit allows"
    return f"the supply has no {name}"


class TakeFirstLeft(Order[Position]):
    def occasion(self, position: Position, seat: int) -> str:
        return "the pyramid's next tip"

    def choices(self, position: Position, seat: int) -> dict[int, str]:
        return {position.tables.take.action(n): name for n, name in enumerate(position.tables.mineral_names)}

    def words(self, labels: list[str]) -> str:
        return f"Take {', or else '.join(labels)}."

    def situation(self, position: Position, seat: int) -> dict[str, str]:
        return {"you have built something": str(position.buildings(seat))}


class Take(Step[Position]):
    def begin(self, position: Position) -> bool:
        while position.asked < position.tables.players:
            if self.legal(position):
                return True
            if position.listening:
                reason = "the hand limit bars all that is left" if any(position.supply) else "the supply is empty"
                position.report(Wasted(self.mover(position), _CAUSE, "mineral", reason))
            position.asked += 1
        position.phase = MOVE
        return False

    def mover(self, position: Position) -> int:
        return (position.roller + position.asked) % position.tables.players

    def legal(self, position: Position) -> list[int]:
        seat = self.mover(position)
        minerals = [mineral for mineral in range(MINERAL_KINDS) if position.can_take(seat, mineral)]
        return position.tables.take.actions(minerals)

    def perform(self, position: Position, action: int) -> None:
        mineral = position.tables.take.mineral(action)
        position.take(position.to_move, mineral, 1)
        position.asked += 1
        if position.listening:
            position.report(MineralTaken(position.to_move, _CAUSE, MINERALS[mineral]))

    def order(self) -> Order[Any] | None:
        return TakeFirstLeft("A mineral", ranked=True, may_repeat=True)

    def refusal(self, position: Position, action: int) -> str:
        take = position.tables.take
        return cannot_take(position, take.mineral(action)) if take.contains(action) else ""


STEP: Final[Take] = Take("take", "a mineral is to be chosen first")
