"""Gaining currency."""

from __future__ import annotations

from typing import Final

from driftboard.engine.steps import AutomaticStep
from driftboard.games.flotilla.rules.events import CurrencyGained
from driftboard.games.flotilla.rules.position import Position


class Currency(AutomaticStep[Position]):
    def happen(self, position: Position) -> None:
        position.player.currency += position.task.amount
        if position.listening:
            position.report(CurrencyGained(position.seat, position.cause(), position.task.amount))


STEP: Final[Currency] = Currency("currency")
