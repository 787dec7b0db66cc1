"""FL7 and FL29: finding an artifact, and setting one of each guild aside before the game."""

from __future__ import annotations

from typing import Final

from driftboard.engine.events import NOBODY
from driftboard.engine.steps import ChanceStep
from driftboard.games.flotilla.rules.events import ArtifactFound, ArtifactSetAside
from driftboard.games.flotilla.rules.position import Position


class Find(ChanceStep[Position]):
    def begin(self, position: Position) -> bool:
        if position.artifact_bag:
            return True
        task = position.task
        position.score(position.tables.consolation * task.amount, "no artifact left", task.origin.source)
        return False

    def legal(self, position: Position) -> list[int]:
        return position.tables.artifact.actions(position.artifact_bag)

    def perform(self, position: Position, action: int) -> None:
        number: int = position.tables.artifact.artifact(action)
        artifact = position.tables.artifacts[number]
        position.artifact_bag.remove(number)
        position.found.append(number)
        position.repeat()
        position.push(artifact.discovery)
        if position.listening:
            position.report(ArtifactFound(position.seat, position.cause(), artifact.name))

    def refusal(self, position: Position, action: int) -> str:
        return "that artifact is not in the bag" if position.tables.artifact.contains(action) else ""


class SetAside(ChanceStep[Position]):
    def begin(self, position: Position) -> bool:
        return len(self.legal(position)) > 0

    def legal(self, position: Position) -> list[int]:
        tables, guild = position.tables, position.task.guild
        return tables.artifact.actions([n for n in position.artifact_bag if tables.artifacts[n].guild == guild])

    def perform(self, position: Position, action: int) -> None:
        number: int = position.tables.artifact.artifact(action)
        position.artifact_bag.remove(number)
        if position.listening:
            position.report(ArtifactSetAside(NOBODY, position.cause(), position.tables.artifacts[number].name))

    def refusal(self, position: Position, action: int) -> str:
        return "that artifact is not of this guild" if position.tables.artifact.contains(action) else ""


STEP: Final[Find] = Find("artifact", "an artifact is being drawn")
SET_ASIDE_STEP: Final[SetAside] = SetAside("remove", "artifacts are being set aside")
