"""FL28: a rescue moves the shared disk round the survivors' ring."""

from __future__ import annotations

from typing import Final

from driftboard.engine.steps import AutomaticStep
from driftboard.games.flotilla.rules.events import Rescued
from driftboard.games.flotilla.rules.position import Position


class Survivor(AutomaticStep[Position]):
    def happen(self, position: Position) -> None:
        ring = position.tables.survivor_ring
        position.survivors = (position.survivors + 1) % len(ring)
        position.repeat()
        position.push(ring[position.survivors])
        if position.listening:
            position.report(Rescued(position.seat, position.cause(), position.survivors + 1))
            if not ring[position.survivors]:
                position.waste("rescue", "that space of the ring has no reward")


STEP: Final[Survivor] = Survivor("survivor")
