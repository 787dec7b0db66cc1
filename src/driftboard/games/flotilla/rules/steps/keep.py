"""FL18 and FL19: choosing among drawn tiles. A Sinksider places them at once, and a Skysider keeps them in reserve."""

from __future__ import annotations

from typing import Final

from driftboard.games.flotilla.rules import sea
from driftboard.games.flotilla.rules.effects import PLACE, Effect
from driftboard.games.flotilla.rules.events import TileKept, TilesReturned
from driftboard.games.flotilla.rules.position import Position
from driftboard.games.flotilla.rules.steps.base import PlayerStep
from driftboard.games.flotilla.rules.words import SIDES, SINKSIDE


def keeps_left(position: Position) -> int:
    """How many more of the drawn tiles the player may keep."""
    return min(position.task.amount, len(position.drawn))


def _return_the_rest(position: Position, fit_nowhere: bool) -> None:
    if position.drawn:
        if position.listening:
            position.report(TilesReturned(position.seat, position.cause(), len(position.drawn), fit_nowhere))
        position.bag = sorted(position.bag + position.drawn)
        position.drawn = []


class Keep(PlayerStep):
    """It begins even with an amount of 0, to put back what is left."""

    def begin(self, position: Position) -> bool:
        if keeps_left(position):
            return True
        _return_the_rest(position, False)
        if position.waiting:
            position.drawn = position.waiting.pop().copy()  # clones share the waiting draws
        return False

    def legal(self, position: Position) -> list[int]:
        tables = position.tables
        if position.player.side == SINKSIDE:
            return [tables.done.action] + tables.keep.actions(sea.placeable(position, position.drawn))
        return tables.keep.actions(sorted(position.drawn))

    def perform(self, position: Position, action: int) -> None:
        task, player = position.task, position.player
        if action == position.tables.done.action:
            _return_the_rest(position, position.listening and not sea.placeable(position, position.drawn))
            position.tasks.append(task.times(0))
            return
        tile: int = position.tables.keep.tile(action)
        position.drawn.remove(tile)
        position.tasks.append(task.rest())
        if player.side == SINKSIDE:
            position.tasks.append(Effect(PLACE, task.origin, tile=tile))
        else:
            player.reserve.append(tile)
        if position.listening:
            position.report(TileKept(position.seat, position.cause(), tile + 1, SIDES[player.side]))

    def refusal(self, position: Position, action: int) -> str:
        return "you did not draw that tile, or it fits nowhere" if position.tables.keep.contains(action) else ""


STEP: Final[Keep] = Keep("keep", "a drawn tile is to be kept")
