"""Gaining resources."""

from __future__ import annotations

from typing import Final

from driftboard.games.flotilla.rules.events import ResourcesGained
from driftboard.games.flotilla.rules.moves import GuildMoves
from driftboard.games.flotilla.rules.position import Position
from driftboard.games.flotilla.rules.steps.base import GuildStep
from driftboard.games.flotilla.rules.words import NONE


def _gain(position: Position, guild: int, count: int) -> None:
    position.player.resources[guild] += count
    if position.listening:
        position.report(ResourcesGained(position.seat, position.cause(), position.tables.resources[guild], count))


class Resource(GuildStep):
    def moves(self, position: Position) -> GuildMoves:
        return position.tables.gain

    def begin(self, position: Position) -> bool:
        if position.task.guild == NONE:
            return True
        _gain(position, position.task.guild, position.task.amount)
        return False

    def give(self, position: Position, guild: int) -> None:
        _gain(position, guild, 1)


STEP: Final[Resource] = Resource("resource", "a resource is to be chosen")
