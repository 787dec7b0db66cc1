"""A board of hexes as planes."""

from __future__ import annotations

from typing import cast

from mypy_extensions import i64, mypyc_attr

from driftboard.engine.game import State
from driftboard.engine.hexes import EDGE_COUNT, EDGES
from driftboard.engine.observers import Row
from driftboard.engine.sets import has
from driftboard.games.age_of_steam.maps.standard.rules.state import HexGame, HexState
from driftboard.games.age_of_steam.maps.standard.rules.tiles import NO_TILE, TOWN
from driftboard.games.age_of_steam.observation import owner_place
from driftboard.games.age_of_steam.planes import StopPlanes


@mypyc_attr(allow_interpreted_subclasses=True)
class HexPlanes(StopPlanes):
    """Neighbors are in the order of EDGES."""

    def __init__(self, game: HexGame) -> None:
        board, grid = game.board, game.board.grid
        cell_of = grid.cells()
        super().__init__(game, grid.rows, grid.columns, [cell_of[here] for here in board.stop_hexes])
        self.cell_of = cell_of
        self.lay_out(cell_of, grid.names, [grid.around(here) for here in range(grid.size)])
        names = {here: board.terrains[board.terrain[here]].name for here in board.land}
        by_name = {name: self.plane(f"terrain {name}") for name in sorted(set(names.values()))}
        self.terrain: list[int] = [by_name[names[here]] for here in board.land]
        self.closed = self.planes("closed", EDGES)
        self.laid = self.plane("laid")
        self.track = self.planes("track", [f"{side} {edge}" for side in self.sides() + ["ownerless"] for edge in EDGES])
        # By an edge, and then by the later edge that its piece leads to. One that leads to a town has no such plane.
        self.pieces: list[dict[int, int]] = [
            {end: self.plane(f"piece {EDGES[edge]}-{EDGES[end]}") for end in range(edge + 1, EDGE_COUNT)}
            for edge in range(EDGE_COUNT)
        ]

    def write(self, state: State, seat: i64, row: Row) -> None:
        super().write(state, seat, row)
        position = cast(HexState, state)
        for here, terrain in zip(position.board.land, self.terrain, strict=True):
            self.mark(row, terrain, self.cell_of[here])
            self.mark_edges(row, self.closed, here, position.closed_edges(here))
            if position.tiles[here] != NO_TILE:
                self._write_tile(position, seat, here, row)
        for here in position.laid:
            self.mark(row, self.laid, self.cell_of[here])

    def mark_edges(self, row: Row, north_plane: i64, here: int, edges: i64) -> None:
        for edge in range(EDGE_COUNT):
            if has(edges, edge):
                self.mark(row, north_plane + edge, self.cell_of[here])

    def _write_tile(self, position: HexState, seat: i64, here: int, row: Row) -> None:
        tile, cell = position.tile_at(here), self.cell_of[here]
        for edge, end in enumerate(tile.leads):
            if has(tile.edges, edge):
                owner = owner_place(seat, position.owner_at(here, edge), self.players)
                self.mark(row, self.track + owner * EDGE_COUNT + edge, cell)
                if end != TOWN and end > edge:
                    self.mark(row, self.pieces[edge][end], cell)
