"""FL6: drawing the sets of objectives."""

from __future__ import annotations

from typing import Final

from driftboard.engine.events import NOBODY
from driftboard.engine.steps import ChanceStep
from driftboard.games.flotilla.rules.events import ObjectivesDrawn
from driftboard.games.flotilla.rules.position import Position


class DrawObjectives(ChanceStep[Position]):
    def begin(self, position: Position) -> bool:
        return len(position.stacks) < len(position.tables.objectives)

    def legal(self, position: Position) -> list[int]:
        left = [stack for stack in range(len(position.tables.objectives)) if stack not in position.stacks]
        return position.tables.objective.actions(left)

    def perform(self, position: Position, action: int) -> None:
        stack: int = position.tables.objective.stack(action)
        position.stacks.append(stack)
        position.repeat()
        if position.listening:
            position.report(ObjectivesDrawn(NOBODY, position.cause(), stack + 1))

    def refusal(self, position: Position, action: int) -> str:
        return "that set has been drawn" if position.tables.objective.contains(action) else ""


STEP: Final[DrawObjectives] = DrawObjectives("objective", "objectives are being drawn")
