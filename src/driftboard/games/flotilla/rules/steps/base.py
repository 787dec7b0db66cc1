"""What Flotilla's steps have in common."""

from __future__ import annotations

from driftboard.engine.events import Finished
from driftboard.engine.steps import Step
from driftboard.games.flotilla.rules.events import Declined
from driftboard.games.flotilla.rules.moves import GuildMoves
from driftboard.games.flotilla.rules.position import Position
from driftboard.games.flotilla.rules.words import NONE


class PlayerStep(Step[Position]):
    """Every choice belongs to the player whose turn it is."""

    def mover(self, position: Position) -> int:
        return position.seat

    def report_finished(self, position: Position) -> None:
        if position.listening and position.task.under_way:
            position.report(Finished(position.seat, self.name))
        elif position.listening:
            position.report(Declined(position.seat, position.cause(), self.name))


class GuildStep(PlayerStep):
    """An effect that gives one at a time, from the guild that it names or else from one that the player chooses."""

    def moves(self, position: Position) -> GuildMoves:
        raise NotImplementedError

    def give(self, position: Position, guild: int) -> None:
        raise NotImplementedError

    def begin(self, position: Position) -> bool:
        if position.task.guild == NONE:
            return True
        position.repeat()
        self.give(position, position.task.guild)
        return False

    def legal(self, position: Position) -> list[int]:
        return self.moves(position).every()

    def perform(self, position: Position, action: int) -> None:
        position.repeat()
        self.give(position, self.moves(position).guild(action))
