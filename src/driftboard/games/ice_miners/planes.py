"""The board of Ice Miners as planes."""

from __future__ import annotations

from typing import cast

from mypy_extensions import i64

from driftboard.engine.game import State
from driftboard.engine.observers import Planes, Row, seat_after
from driftboard.engine.sets import members
from driftboard.games.ice_miners.rules.state import MinersGame, MinersState
from driftboard.games.ice_miners.rules.tables import DIRECTIONS, MINERALS, NONE


class MinersPlanes(Planes):
    """Neighbors are to the north, east, south and west."""

    def __init__(self, game: MinersGame) -> None:
        tables = game.tables
        rows, columns = max([y for _, y in tables.places]) + 1, max([x for x, _ in tables.places]) + 1
        super().__init__(game, rows, columns)
        self.cell_of: list[int] = [y * columns + x for x, y in tables.places]
        neighbors = [[tables.beside(space, way) for way in range(DIRECTIONS)] for space in range(tables.spaces)]
        self.lay_out(self.cell_of, [str(space + 1) for space in range(tables.spaces)], neighbors)
        self.entries = [members(spaces) for spaces in tables.entries]
        self.mineral = self.planes("mineral", MINERALS)
        self.drill = self.planes("drill", self.sides())
        self.squad = self.planes("squad", self.sides())
        self.entry = self.planes("entry", self.sides())

    def write(self, state: State, seat: i64, row: Row) -> None:
        position = cast(MinersState, state)
        for space, mineral in enumerate(position.board):
            self.mark(row, self.mineral + mineral, self.cell_of[space])
        for later in range(self.players):
            other = seat_after(seat, later, self.players)
            for space in position.drills[other]:
                self.mark(row, self.drill + later, self.cell_of[space])
            for space in self.entries[other]:
                self.mark(row, self.entry + later, self.cell_of[space])
            if position.squads[other] != NONE:
                self.mark(row, self.squad + later, self.cell_of[position.squads[other]])
