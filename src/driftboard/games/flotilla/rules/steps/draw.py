"""FL18: drawing tiles, with their toxicity."""

from __future__ import annotations

from typing import Final

from driftboard.engine.rng import Rng
from driftboard.engine.steps import ChanceStep
from driftboard.games.flotilla.rules.effects import KEEP, Effect
from driftboard.games.flotilla.rules.events import TileDrawn
from driftboard.games.flotilla.rules.position import Position
from driftboard.games.flotilla.rules.steps.toxicity import add_toxicity
from driftboard.games.flotilla.rules.words import SIDES


def _go_on_to_keep(position: Position) -> None:
    position.tasks.append(Effect(KEEP, position.task.origin, position.task.keep))


class Draw(ChanceStep[Position]):
    def begin(self, position: Position) -> bool:
        if not position.task.under_way:
            position.waiting.append(position.drawn)
            position.drawn = []
        if position.bag:
            return True
        position.waste("further drawing" if position.task.under_way else "drawing", "the bag of tiles is empty")
        _go_on_to_keep(position)  # a short bag gives what it has
        return False

    def legal(self, position: Position) -> list[int]:
        return position.tables.draw.actions(position.bag)

    def sample(self, position: Position, rng: Rng) -> int:
        return position.tables.draw.action(rng.pick(position.bag))

    def perform(self, position: Position, action: int) -> None:
        tile: int = position.tables.draw.tile(action)
        position.bag.remove(tile)
        position.drawn.append(tile)
        if position.listening:
            position.report(TileDrawn(position.seat, position.cause(), tile + 1, SIDES[position.player.side]))
        add_toxicity(position, position.tables.tiles[tile].toxicity, "drawn tile")
        if position.task.amount > 1:
            position.repeat()
        else:
            _go_on_to_keep(position)

    def refusal(self, position: Position, action: int) -> str:
        return "that tile is not in the bag" if position.tables.draw.contains(action) else ""


STEP: Final[Draw] = Draw("draw", "tiles are being drawn")
