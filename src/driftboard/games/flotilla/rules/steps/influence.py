"""FL13: moving a disk round a guild's ring."""

from __future__ import annotations

from typing import Final

from driftboard.games.flotilla.rules.events import Influenced
from driftboard.games.flotilla.rules.position import Position
from driftboard.games.flotilla.rules.steps.base import PlayerStep
from driftboard.games.flotilla.rules.tables import Tables
from driftboard.games.flotilla.rules.words import GUILD_COUNT, GUILDS, NONE


def _may_skip(tables: Tables, guild: int, space: int) -> bool:
    return (space + 1) % len(tables.rings[guild]) == tables.skippable_space


def spaces_after(tables: Tables, guild: int, space: int) -> list[int]:
    """Where one influence can take a disk from a space."""
    size = len(tables.rings[guild])
    return [(space + 1) % size, (space + 2) % size] if _may_skip(tables, guild, space) else [(space + 1) % size]


def next_space(position: Position, action: int) -> int:
    """Where this move takes the player's disk."""
    influence = position.tables.influence
    guild = influence.guild(action)
    return spaces_after(position.tables, guild, position.player.disks[guild])[influence.skipped(action)]


class Influence(PlayerStep):
    def legal(self, position: Position) -> list[int]:
        tables, named = position.tables, position.task.guild
        actions: list[int] = []
        for skipped in range(2):
            for guild in range(GUILD_COUNT):
                if named in (NONE, guild) and (not skipped or _may_skip(tables, guild, position.player.disks[guild])):
                    actions.append(tables.influence.action(skipped, guild))
        return actions

    def perform(self, position: Position, action: int) -> None:
        tables = position.tables
        guild, space = tables.influence.guild(action), next_space(position, action)
        position.player.disks[guild] = space
        position.repeat()
        position.push(tables.rings[guild][space])
        if position.listening:
            skipped = tables.influence.skipped(action) > 0
            position.report(Influenced(position.seat, position.cause(), GUILDS[guild], space + 1, skipped))
            if not tables.rings[guild][space]:
                position.waste("influence", "that space of the ring has no reward")

    def refusal(self, position: Position, action: int) -> str:
        ours = position.tables.influence.contains(action)
        return "the effect names another guild, or the next space cannot be skipped" if ours else ""


STEP: Final[Influence] = Influence("influence", "influence is to be used")
