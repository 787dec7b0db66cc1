"""The ice sheet as planes."""

from __future__ import annotations

from typing import cast

from mypy_extensions import i64

from driftboard.engine.game import State
from driftboard.engine.hexes import EDGES
from driftboard.engine.observers import Row
from driftboard.games.age_of_steam.maps.pack_ice.rules import PackIceGame, PackIceState
from driftboard.games.age_of_steam.maps.standard.planes import HexPlanes
from driftboard.games.age_of_steam.maps.standard.rules.board import close_both_sides


class IcePlanes(HexPlanes):
    def __init__(self, game: PackIceGame) -> None:
        super().__init__(game)
        self.crack_edges: list[int] = [0] * game.board.grid.size
        for side in game.sheet.borders:
            close_both_sides(game.board.grid, self.crack_edges, side)
        self.crack = self.planes("crack", EDGES)
        self.blue_disk = self.planes("blue disk", EDGES)

    def write(self, state: State, seat: i64, row: Row) -> None:
        super().write(state, seat, row)
        position = cast(PackIceState, state)
        for here in position.board.land:
            self.mark_edges(row, self.crack, here, self.crack_edges[here])
            self.mark_edges(row, self.blue_disk, here, position.disk_edges[here])
