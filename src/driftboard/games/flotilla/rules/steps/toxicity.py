"""FL27: taking and shedding toxicity."""

from __future__ import annotations

from typing import Final

from driftboard.engine.steps import AutomaticStep
from driftboard.games.flotilla.rules.events import ToxicityChanged
from driftboard.games.flotilla.rules.position import Position


def add_toxicity(position: Position, amount: int, cause: str) -> None:
    """Shedding moves only the tracker, and the marker stops at its last space."""
    tables, player = position.tables, position.player
    taken = max(amount, -player.tracker)
    total = player.tracker + taken
    marker = min(player.marker + total // tables.toxicity_lap, len(tables.penalties) - 1)
    if position.listening and taken:
        penalty = tables.penalties[marker] if marker > player.marker else None
        position.report(ToxicityChanged(position.seat, cause, taken, penalty))
    player.tracker = total % tables.toxicity_lap
    player.marker = marker


class Toxicity(AutomaticStep[Position]):
    def happen(self, position: Position) -> None:
        if position.task.amount < 0 and not position.player.tracker:
            position.waste("shedding of toxicity", "the tracker is at its start")
        add_toxicity(position, position.task.amount, position.cause())


STEP: Final[Toxicity] = Toxicity("toxicity")
