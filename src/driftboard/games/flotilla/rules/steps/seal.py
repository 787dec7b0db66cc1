"""FL13 and FL36: putting a seal on a guild."""

from __future__ import annotations

from typing import Final

from driftboard.games.flotilla.rules.events import SealPlaced
from driftboard.games.flotilla.rules.moves import GuildMoves
from driftboard.games.flotilla.rules.position import Position
from driftboard.games.flotilla.rules.steps.base import GuildStep
from driftboard.games.flotilla.rules.words import GUILDS, NONE


def has_seal(position: Position) -> bool:
    return sum(position.player.seals) < position.tables.most_seals


class Seal(GuildStep):
    def moves(self, position: Position) -> GuildMoves:
        return position.tables.seal

    def begin(self, position: Position) -> bool:
        if position.tables.missing_seal_names_a_guild or has_seal(position):
            return super().begin(position)
        position.repeat()
        self.give(position, NONE)
        return False

    def give(self, position: Position, guild: int) -> None:
        if not has_seal(position):
            position.score(position.tables.consolation, "no seal left", position.task.origin.source)
            return
        position.player.seals[guild] += 1
        if position.listening:
            position.report(SealPlaced(position.seat, position.cause(), GUILDS[guild]))


STEP: Final[Seal] = Seal("seal", "a seal is to be put on a guild")
