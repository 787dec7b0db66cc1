"""FL25: the tiles that a dive depletes."""

from __future__ import annotations

from typing import Final

from driftboard.games.flotilla.rules.events import Depleted
from driftboard.games.flotilla.rules.position import Position
from driftboard.games.flotilla.rules.steps.base import PlayerStep


def _fresh(position: Position) -> list[int]:
    return sorted([here for here in position.player.hexes if position.is_fresh(here)])


def depletions_left(position: Position) -> int:
    return min(position.task.amount, len(_fresh(position)))


class Deplete(PlayerStep):
    def begin(self, position: Position) -> bool:
        if _fresh(position):
            return True
        position.waste("further depletion" if position.task.under_way else "depletion", "there is no tile to deplete")
        return False

    def legal(self, position: Position) -> list[int]:
        """If all of the tiles will be depleted, just the first."""
        fresh = _fresh(position)
        hexes = [here for here in fresh if here in position.player.skiffs] or fresh
        return position.tables.deplete.actions(hexes[:1] if position.task.amount >= len(hexes) else hexes)

    def perform(self, position: Position, action: int) -> None:
        here = position.tables.deplete.hex(action)
        position.sea[here] = position.placed(here).as_depleted()
        position.repeat()
        if position.listening:
            position.report(Depleted(position.seat, position.cause(), position.tables.grid.names[here]))

    def refusal(self, position: Position, action: int) -> str:
        ours = position.tables.deplete.contains(action)
        return "fresh tiles under your skiffs go first, then your others" if ours else ""


STEP: Final[Deplete] = Deplete("deplete", "a tile is to be depleted")
