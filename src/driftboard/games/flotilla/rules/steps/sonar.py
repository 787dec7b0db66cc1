"""FL24: advancing the sonar track."""

from __future__ import annotations

from typing import Final

from driftboard.engine.steps import AutomaticStep
from driftboard.games.flotilla.rules.events import SonarAdvanced
from driftboard.games.flotilla.rules.position import Position


class Sonar(AutomaticStep[Position]):
    def happen(self, position: Position) -> None:
        rewards = position.tables.sonar_rewards
        at_end = position.sonar == len(rewards) - 1
        position.sonar += 0 if at_end else 1
        position.repeat()
        position.push(rewards[position.sonar])
        if position.listening:
            position.report(SonarAdvanced(position.seat, position.cause(), position.sonar + 1, at_end))
            if not rewards[position.sonar]:
                position.waste("sonar step", "that space of the track has no reward")


STEP: Final[Sonar] = Sonar("sonar")
