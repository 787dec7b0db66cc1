"""FL10: the discards return to the hand, and a Sinksider may then turn."""

from __future__ import annotations

from typing import Final

from driftboard.engine.steps import AutomaticStep
from driftboard.games.flotilla.rules.effects import TURN, Effect
from driftboard.games.flotilla.rules.events import Rallied
from driftboard.games.flotilla.rules.position import Position
from driftboard.games.flotilla.rules.words import SINKSIDE


class Rally(AutomaticStep[Position]):
    def happen(self, position: Position) -> None:
        player = position.player
        if position.listening:
            position.report(Rallied(position.seat, position.cause(), len(player.discards)))
        player.hand = sorted(player.crew())
        player.discards = []
        if player.side == SINKSIDE:
            position.tasks.append(Effect(TURN, position.task.origin))


STEP: Final[Rally] = Rally("rally")
