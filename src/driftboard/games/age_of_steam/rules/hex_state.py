"""A position on a board of hexes: the tiles, whose pieces they carry, and the stock."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from mypy_extensions import i64

from driftboard.engine.hexes import EDGES, opposite
from driftboard.games.age_of_steam.rules import laying, runs
from driftboard.games.age_of_steam.rules.state import SteamState
from driftboard.games.age_of_steam.rules.tiles import TILE_SET, TILES, Change, Tile, edges_of
from driftboard.games.age_of_steam.rules.words import NONE

if TYPE_CHECKING:
    from driftboard.games.age_of_steam.rules.hex_board import HexGame


class HexState(SteamState):
    """Sets of edges are bit masks, and a border is hex * 6 + edge."""

    def __init__(self, board: HexGame, old: HexState | None = None) -> None:
        super().__init__(board, old)
        size = board.grid.size
        self.board = board
        self.tiles: list[int] = old.tiles.copy() if old else [0] * size
        self.owners: list[int] = old.owners.copy() if old else [0] * size  # three bits an edge: the seat + 1
        self.met_edges: list[int] = old.met_edges.copy() if old else [0] * size  # where a city or a piece is next door
        self.stock: list[int] = old.stock.copy() if old else TILE_SET.pool_sizes.copy()
        self.laid: list[int] = old.laid.copy() if old else []  # the hexes built on in this turn
        self.extensions: list[int] = old.extensions.copy() if old else []  # the ends of the pieces added in this turn
        if old is None:
            for stop, color in enumerate(self.colors):
                if color != NONE:
                    self._show_edges(board.stop_hexes[stop], 63)

    def clone(self) -> HexState:
        return HexState(self.board, self)

    def closed_edges(self, here: int) -> int:
        """Where no new end may lie, whoever builds."""
        return self.board.closed_edges[here]

    def border_levels(self, border: int) -> int:
        """The further locomotive levels that crossing a border takes."""
        return 0

    def link_levels(self, path: list[int]) -> int:
        levels = 1
        for border in path:
            levels += self.border_levels(border)
        return levels

    def city_at(self, here: int) -> int:
        stop = self.board.stop_at[here]
        return stop if stop != NONE and self.colors[stop] != NONE else NONE

    def tile_at(self, here: int) -> Tile:
        return TILES[self.tiles[here]]

    def owner_at(self, here: int, edge: int) -> int:
        owners: i64 = self.owners[here]
        return (owners >> (3 * edge) & 7) - 1

    def set_owner(self, here: int, edge: int, owner: int) -> None:
        owners: i64 = self.owners[here]
        self.owners[here] = owners & ~(i64(7) << (3 * edge)) | i64(owner + 1) << (3 * edge)

    def loose_edges(self, here: int) -> int:
        return self.tile_at(here).edges & ~i64(self.met_edges[here])

    def put_tile(self, here: int, tile: Tile) -> None:
        old = self.tile_at(here)
        self.stock[old.pool] += 1
        self.stock[old.second_pool] += 1
        self.stock[tile.pool] -= 1
        self.stock[tile.second_pool] -= 1
        self.tiles[here] = tile.number
        for edge in range(6):
            if tile.leads[edge] == NONE:
                self.set_owner(here, edge, NONE)
        self._show_edges(here, tile.edges)

    def _show_edges(self, here: int, edges: i64) -> None:
        for edge in range(6):
            there = self.board.neighbors[here * 6 + edge]
            if there != NONE:
                bit = i64(1) << opposite(edge)
                met: i64 = self.met_edges[there]
                self.met_edges[there] = met | bit if edges >> edge & 1 else met & ~bit

    def change_for(self, action: int) -> Change:
        here = self.board.lay_hex(action)
        bare_town = self.board.stop_at[here] != NONE and not self.tiles[here]
        return (TILE_SET.first_on_town if bare_town else TILE_SET.changes[self.tiles[here]])[
            self.board.lay_slot(action)
        ]

    def build_actions(self) -> list[int]:
        return laying.legal_lays(self)

    def build_cost(self, action: int) -> int:
        return self.change_for(action).costs[self.board.cost_columns[self.board.lay_hex(action)]]

    def build_obstacle(self, action: int) -> str:
        if action >= self.board.lay_limit:
            return "it is a build turn"
        return laying.FAULTS[laying.fault(self, self.board.lay_hex(action), self.change_for(action))]

    def build(self, action: int) -> None:
        laying.lay(self, self.board.lay_hex(action), self.change_for(action))

    def end_build_turn(self) -> None:
        for border in runs.neglected_ends(self):
            runs.hand_over(self, runs.back_from(self, border), NONE)
        self.laid = []
        self.extensions = []

    def urbanize(self, stop: int, letter: int) -> None:
        """AS11."""
        here = self.board.stop_hexes[stop]
        for edge in edges_of(self.met_edges[here] & ~self.tile_at(here).edges):
            there = self.board.neighbors[here * 6 + edge]
            if self.city_at(there) == NONE and self.owner_at(there, opposite(edge)) == NONE:
                runs.hand_over(self, runs.follow(self, here * 6 + edge), self.to_move)
        self.put_tile(here, TILES[0])
        self._show_edges(here, 63)
        super().urbanize(stop, letter)
        self.set_links(runs.all_links(self))

    def abandon(self, seat: int) -> None:
        super().abandon(seat)
        for here in self.board.land:
            for edge in range(6):
                if self.owner_at(here, edge) == seat:
                    self.set_owner(here, edge, NONE)

    def to_dict(self) -> dict[str, Any]:
        data = super().to_dict()
        names = self.board.grid.names
        data["laid"] = [names[here] for here in self.laid]
        data["track"] = {
            names[here]: {"tile": self.tile_at(here).name, "owners": self._owners_by_edge(here)}
            for here in self.board.land
            if self.tiles[here]
        }
        return data

    def _owners_by_edge(self, here: int) -> dict[str, int | None]:
        owners = {EDGES[edge]: self.owner_at(here, edge) for edge in edges_of(self.tile_at(here).edges)}
        return {edge: owner if owner != NONE else None for edge, owner in owners.items()}
