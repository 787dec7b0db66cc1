"""What the stops of any map hold, as planes."""

from __future__ import annotations

from typing import Final, cast

from mypy_extensions import i64, mypyc_attr

from driftboard.engine.game import State
from driftboard.engine.observers import Planes, Row, about
from driftboard.games.age_of_steam.rules.state import SteamGame, SteamState
from driftboard.games.age_of_steam.rules.words import COLOR_COUNT, COLORS, NONE

_USUAL_CUBES: Final = 1


@mypyc_attr(allow_interpreted_subclasses=True)
class StopPlanes(Planes):
    def __init__(self, game: SteamGame, rows: int, columns: int, stop_cells: list[int]) -> None:
        super().__init__(game, rows, columns)
        self.stop_cells = stop_cells
        # A `via` names its link's owner by seat, so a learner has to know its own.
        self.seat = self.planes("seat", [str(seat + 1) for seat in range(game.players)])
        self.town = self.plane("town")
        self.city = self.plane("city")
        self.accepts = self.planes("accepts", COLORS)
        self.goods = self.planes("goods", COLORS, about(_USUAL_CUBES))
        self.route = self.plane("route")
        self.cargo = self.planes("cargo", COLORS)

    def write(self, state: State, seat: i64, row: Row) -> None:
        position = cast(SteamState, state)
        self.fill(row, self.seat + seat)
        for stop, cell in enumerate(self.stop_cells):
            self.mark(row, self.town if position.colors[stop] == NONE else self.city, cell)
            for color in range(COLOR_COUNT):
                self.mark(row, self.accepts + color, cell, int(position.accepts(stop, color)))
                self.mark(row, self.goods + color, cell, position.cubes(stop, color))
        for stop in position.route:
            self.mark(row, self.route, self.stop_cells[stop])
        if position.route:
            self.mark(row, self.cargo + position.cargo, self.stop_cells[position.route[-1]])
