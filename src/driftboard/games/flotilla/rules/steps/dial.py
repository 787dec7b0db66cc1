"""FL26 and FL28: raising a guild's dial."""

from __future__ import annotations

from typing import Final

from driftboard.games.flotilla.rules.events import DialRaised
from driftboard.games.flotilla.rules.moves import GuildMoves
from driftboard.games.flotilla.rules.position import Position
from driftboard.games.flotilla.rules.steps.base import GuildStep
from driftboard.games.flotilla.rules.words import GUILDS, NONE


class Dial(GuildStep):
    def moves(self, position: Position) -> GuildMoves:
        return position.tables.dial

    def begin(self, position: Position) -> bool:
        if position.task.guild == NONE and not self.legal(position):
            position.waste("raising of a dial", "every dial is at its highest")
            return False
        return super().begin(position)

    def legal(self, position: Position) -> list[int]:
        tables = position.tables
        return tables.dial.actions([guild for guild, level in enumerate(position.dials) if level < tables.highest_dial])

    def give(self, position: Position, guild: int) -> None:
        if position.dials[guild] < position.tables.highest_dial:
            position.dials[guild] += 1
            if position.listening:
                position.report(DialRaised(position.seat, position.cause(), GUILDS[guild], position.dials[guild]))
        elif position.listening:
            position.waste("raising of a dial", f"the {GUILDS[guild].title()}' dial is at its highest")

    def refusal(self, position: Position, action: int) -> str:
        return "that dial is at its highest" if position.tables.dial.contains(action) else ""


STEP: Final[Dial] = Dial("dial", "a dial is to be raised")
