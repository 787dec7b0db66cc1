"""IM3: the board's minerals are drawn."""

from __future__ import annotations

from typing import Final

from driftboard.engine.events import NOBODY
from driftboard.engine.rng import Rng
from driftboard.engine.steps import ChanceStep
from driftboard.games.ice_miners.rules.events import SpaceLaid, StartedWith
from driftboard.games.ice_miners.rules.position import Position
from driftboard.games.ice_miners.rules.tables import FIRST_DRILL, MINERALS


def _report_hands(position: Position) -> None:
    for seat, hand in enumerate(position.tables.start_hands):
        if any(hand):
            minerals = {MINERALS[mineral]: count for mineral, count in enumerate(hand) if count}
            position.report(StartedWith(seat, "setup", minerals))


class Lay(ChanceStep[Position]):
    def legal(self, position: Position) -> list[int]:
        return [action for action in position.tables.lay.every() if self.weight(position, action)]

    def weight(self, position: Position, action: int) -> int:
        return position.unlaid[position.tables.lay.mineral(action)]

    def sample(self, position: Position, rng: Rng) -> int:
        return position.tables.lay.action(rng.weighted(position.unlaid))

    def perform(self, position: Position, action: int) -> None:
        mineral = position.tables.lay.mineral(action)
        position.board = position.board + [mineral]
        position.unlaid = position.unlaid.copy()
        position.unlaid[mineral] -= 1
        if position.listening:
            if len(position.board) == 1:
                _report_hands(position)
            position.report(SpaceLaid(NOBODY, "setup", len(position.board), MINERALS[mineral]))
        if len(position.board) == position.tables.spaces:
            position.phase = FIRST_DRILL

    def refusal(self, position: Position, action: int) -> str:
        lay = position.tables.lay
        return f"all the {MINERALS[lay.mineral(action)]} spaces have been laid" if lay.contains(action) else ""


STEP: Final[Lay] = Lay("lay", "the board's minerals are being drawn")
