"""IM7: a turn begins with the die."""

from __future__ import annotations

from typing import Final

from driftboard.engine.moves import DIE_FACES
from driftboard.engine.rng import Rng
from driftboard.engine.steps import ChanceStep
from driftboard.games.ice_miners.rules.events import DieRolled, TurnBegan
from driftboard.games.ice_miners.rules.position import Position
from driftboard.games.ice_miners.rules.tables import MINERALS, PYRAMID


class RollDie(ChanceStep[Position]):
    def begin(self, position: Position) -> bool:
        if position.listening:
            supply = dict(zip(MINERALS, position.supply, strict=True))
            position.report(TurnBegan(position.roller, "turn order", position.turns + 1, supply))
        return True

    def legal(self, position: Position) -> list[int]:
        return position.tables.die.every()

    def sample(self, position: Position, rng: Rng) -> int:
        return position.tables.die.action(rng.below(DIE_FACES))

    def perform(self, position: Position, action: int) -> None:
        position.die = position.tables.die.pips(action)
        position.phase = PYRAMID
        if position.listening:
            position.report(DieRolled(position.roller, "roll", position.die))


STEP: Final[RollDie] = RollDie("die", "the die is to be rolled")
