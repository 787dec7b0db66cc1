"""Scoring points."""

from __future__ import annotations

from typing import Final

from driftboard.engine.steps import AutomaticStep
from driftboard.games.flotilla.rules.position import Position


class Points(AutomaticStep[Position]):
    def happen(self, position: Position) -> None:
        position.score(position.task.amount, position.cause(), position.task.origin.source)


STEP: Final[Points] = Points("points")
