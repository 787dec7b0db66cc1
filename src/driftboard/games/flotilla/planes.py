"""Flotilla's sea as planes. A tile shows the face of its owner's side."""

from __future__ import annotations

from typing import cast

from mypy_extensions import i64

from driftboard.engine.game import State
from driftboard.engine.hexes import EDGE_COUNT, EDGES
from driftboard.engine.observers import Planes, Row, seat_after, up_to
from driftboard.engine.sets import members
from driftboard.games.flotilla.rules.components import Tile
from driftboard.games.flotilla.rules.pieces import Placed
from driftboard.games.flotilla.rules.state import FlotillaGame, FlotillaState
from driftboard.games.flotilla.rules.words import CORNERS, DEPTHS, GUILDS, NONE, SINKSIDE, WEDGES


class SeaPlanes(Planes):
    """Neighbors are in the order of EDGES."""

    def __init__(self, game: FlotillaGame) -> None:
        tables, grid = game.tables, game.tables.grid
        super().__init__(game, grid.rows, grid.columns)
        self.cell_of = grid.cells()
        self.lay_out(self.cell_of, grid.names, [grid.around(here) for here in range(grid.size)])
        reached = {tables.beside(here, edge) for here in range(grid.size) for edge in range(EDGE_COUNT)}
        self.sea_cells: list[int] = [self.cell_of[here] for here in reached if here != NONE]
        self.sea = self.plane("sea")
        self.tile = self.planes("tile", self.sides())
        self.skiffs = self.planes("skiffs", self.sides(), up_to(tables.most_skiffs))
        self.home = self.plane("home")
        self.depleted = self.plane("depleted")
        self.site = self.plane("site")
        self.outpost = self.plane("outpost")
        self.depth = self.planes("depth", DEPTHS)
        self.toxicity = self.plane("toxicity", up_to(max([0] + [tile.toxicity for tile in tables.tiles])))
        self.resource = self.planes("resource", tables.resources)
        self.wedge = self.planes("wedge", [f"{color} {corner}" for color in WEDGES for corner in CORNERS])
        self.district = self.planes("district", GUILDS)
        self.building = self.plane("building")
        self.deck = self.planes("deck", EDGES)
        self.sonar = self.planes("sonar", CORNERS)

    def write(self, state: State, seat: i64, row: Row) -> None:
        position = cast(FlotillaState, state)
        for cell in self.sea_cells:
            self.mark(row, self.sea, cell)
        for later in range(self.players):
            player = position.players[seat_after(seat, later, self.players)]
            self.mark(row, self.home, self.cell_of[player.home()])
            for here in player.hexes:
                self.mark(row, self.tile + later, self.cell_of[here])
            for here in player.skiffs:
                self.tally(row, self.skiffs + later, self.cell_of[here])
            for here in player.ocean():
                placed = position.placed(here)
                self._write_tile(position.tables.tiles[placed.tile], placed, player.side, self.cell_of[here], row)

    def _write_tile(self, tile: Tile, placed: Placed, side: int, cell: int, row: Row) -> None:
        self.mark(row, self.depleted, cell, int(placed.depleted))
        self.mark(row, self.site, cell, int(tile.sites[side]))
        self.mark(row, self.outpost, cell, int(placed.outpost))
        if side == SINKSIDE:
            self.mark(row, self.depth + tile.depth, cell)
            self.mark(row, self.toxicity, cell, tile.toxicity)
            self.mark(row, self.resource + tile.resource, cell)
            for corner, color in enumerate(tile.wedges[placed.turn]):
                if color != NONE:
                    self.mark(row, self.wedge + color * EDGE_COUNT + corner, cell)
        else:
            self.mark(row, self.district + tile.district, cell)
            self.mark(row, self.building, cell, int(tile.building))
            for edge in members(tile.decks[placed.turn]):
                self.mark(row, self.deck + edge, cell)
            for corner in members(tile.sonars[placed.turn]):
                self.mark(row, self.sonar + corner, cell)
