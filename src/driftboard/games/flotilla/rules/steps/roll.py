"""What a dive and research share: their dice are rolled one by one."""

from __future__ import annotations

from driftboard.engine.moves import DIE_FACES
from driftboard.engine.rng import Rng
from driftboard.engine.steps import ChanceStep
from driftboard.games.flotilla.rules.events import DieRolled
from driftboard.games.flotilla.rules.position import Position


def shown_faces(position: Position) -> list[str]:
    """The dice of the last roll, as the component file words them."""
    tables = position.tables
    if position.researching:
        return [tables.research_faces[die][face].text for die, face in enumerate(position.faces)]
    return [tables.dive_faces[position.dice[die]][face].text or "blank" for die, face in enumerate(position.faces)]


class Roll(ChanceStep[Position]):
    def take_dice(self, position: Position) -> bool:
        """Set `position.dice` and `researching`. False if this player's side has no such roll."""
        raise NotImplementedError

    def pay_out(self, position: Position) -> None:
        raise NotImplementedError

    def begin(self, position: Position) -> bool:
        if position.task.under_way:
            return True
        if not self.take_dice(position):
            return False
        position.faces = []
        position.wilds = []
        return len(position.dice) > 0

    def legal(self, position: Position) -> list[int]:
        return position.tables.die.every()

    def sample(self, position: Position, rng: Rng) -> int:
        return position.tables.die.action(rng.below(DIE_FACES))

    def perform(self, position: Position, action: int) -> None:
        position.faces.append(position.tables.die.face(action))
        if position.listening:
            position.report(DieRolled(position.seat, self.name, shown_faces(position)[-1]))
        if len(position.faces) < len(position.dice):
            position.tasks.append(position.task.continued())
        else:
            self.pay_out(position)
