"""IM6: from the last seat back to the first, each player sinks a drill."""

from __future__ import annotations

from typing import Final

from driftboard.engine.sets import has
from driftboard.engine.steps import Step
from driftboard.games.ice_miners.rules.events import DrillPlaced, FirstDrillScored
from driftboard.games.ice_miners.rules.position import Position
from driftboard.games.ice_miners.rules.tables import DIE, DRILL


class FirstDrill(Step[Position]):
    def mover(self, position: Position) -> int:
        return position.tables.players - 1 - position.asked

    def legal(self, position: Position) -> list[int]:
        tables = position.tables
        return tables.drill.actions([space for space in range(tables.spaces) if not has(position.drilled, space)])

    def perform(self, position: Position, action: int) -> None:
        space: int = position.tables.drill.space(action)
        position.add_drill(position.to_move, space)
        if position.listening:
            position.report(DrillPlaced(position.to_move, "setup", space + 1))
            if position.tables.points[DRILL]:
                position.report(FirstDrillScored(position.to_move, "setup", position.tables.points[DRILL]))
        position.asked += 1
        if position.asked == position.tables.players:
            position.phase = DIE

    def refusal(self, position: Position, action: int) -> str:
        return "that space already has a drill" if position.tables.drill.contains(action) else ""


STEP: Final[FirstDrill] = FirstDrill("drill", "the first drills are being placed")
