"""A position on a board of hexes: the tiles, whose pieces they carry, and the stock."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64, mypyc_attr

from driftboard.engine.game import Game
from driftboard.engine.hexes import ALL_EDGES, EDGE_COUNT, opposite
from driftboard.engine.sets import has, only
from driftboard.games.age_of_steam.maps.standard.rules.board import HexBoard
from driftboard.games.age_of_steam.maps.standard.rules.tiles import NO_TILE, Change, Tile
from driftboard.games.age_of_steam.rules.links import Link
from driftboard.games.age_of_steam.rules.state import SteamState
from driftboard.games.age_of_steam.rules.tables import Tables
from driftboard.games.age_of_steam.rules.words import NONE

_UNOWNED: Final[list[int]] = [NONE] * EDGE_COUNT


@mypyc_attr(allow_interpreted_subclasses=True)
class HexPosition(SteamState):
    def __init__(self, game: Game, tables: Tables, board: HexBoard, old: HexPosition | None = None) -> None:
        super().__init__(game, tables, old)
        size = board.grid.size
        self.board = board
        self.tiles: list[int] = old.tiles.copy() if old else [NO_TILE] * size
        # By hex and edge. Clones share a hex's list, so it is replaced and never changed in place.
        self._owners: list[list[int]] = old._owners.copy() if old else [_UNOWNED] * size
        self._tiled: list[int] | None = old._tiled if old else None  # once it is asked for; clones share it too
        self.met_edges: list[int] = old.met_edges.copy() if old else [0] * size  # where a city or a piece is next door
        self.stock: list[int] = old.stock.copy() if old else board.tile_set.pool_sizes.copy()
        self.laid: list[int] = old.laid.copy() if old else []  # the hexes built on in this turn
        self.extensions: list[int] = old.extensions.copy() if old else []  # the ends of the pieces added in this turn
        self.bought: int = old.bought if old else 0  # ferries and city links, in this turn
        if old is None:
            for stop, color in enumerate(self.colors):
                if color != NONE:
                    self.show_edges(board.stop_hexes[stop], ALL_EDGES)

    # What a map of hexes decides.

    def track_cost(self, here: int, change: Change) -> int:
        """What the builder is charged for a tile, before the engineer's discount."""
        return change.costs[self.board.cost_columns[here]]

    def track_obstacle(self, here: int, change: Change) -> str:
        """Why the builder may not lay a tile that the base rules allow, or ""."""
        return ""

    def closed_edges(self, here: int) -> int:
        """The set of edges where no new end may lie, whoever builds."""
        return self.board.closed_edges[here]

    def border_levels(self, side: int) -> int:
        """The further locomotive levels that crossing a border takes."""
        return 0

    def link_income(self, path: list[int]) -> int:
        """What a link that crosses these borders pays its owner for each cube."""
        return self.tables.link_income

    # Hexes and their tiles.

    def has_base_prices(self) -> bool:
        """Whether a tile costs the builder just what the cost table says, and no map's rule has a say."""
        own = type(self)
        is_base = own.track_cost is HexPosition.track_cost and own.track_obstacle is HexPosition.track_obstacle
        return is_base and own.to_pay is HexPosition.to_pay and not self.has_discount()

    def why_closed(self, here: int) -> str:
        """Why nothing can be built on a hex yet, or ""."""
        board = self.board
        if self.round >= board.opens[here]:
            return ""
        return f"nothing is built on {board.terrains[board.terrain[here]].name} before round {board.opens[here]}"

    def printed_link(self, printed: int, owner: int) -> Link:
        """A ferry or a city link counts as one piece."""
        spot = self.board.printed_links[printed]
        levels, income = self.link_levels(spot.path), self.link_income(spot.path)
        return Link(spot.start, spot.end, owner, 1, levels, spot.path, income, printed)

    def link_levels(self, path: list[int]) -> int:
        levels = 1
        for side in path:
            levels += self.border_levels(side)
        return levels

    def city_at(self, here: int) -> int:
        stop = self.board.stop_at[here]
        return stop if stop != NONE and self.colors[stop] != NONE else NONE

    def tile_at(self, here: i64) -> Tile:
        return self.board.tile_set.tiles[self.tiles[here]]

    def tiled_hexes(self) -> list[int]:
        """In order. The list is only to be read."""
        if self._tiled is None:
            self._tiled = [here for here, tile in enumerate(self.tiles) if tile != NO_TILE]
        return self._tiled

    def is_bare_town(self, here: int) -> bool:
        return self.tiles[here] == NO_TILE and self.board.stop_at[here] != NONE

    def owner_at(self, here: i64, edge: i64) -> int:
        return self._owners[here][edge]

    def set_owner(self, here: int, edge: int, owner: int) -> None:
        if self._owners[here][edge] != owner:
            self._owners[here] = self._owners[here].copy()
            self._owners[here][edge] = owner

    def has_piece(self, here: int, seat: int) -> bool:
        return seat in self._owners[here]

    def is_in_town(self, here: int, seat: int) -> bool:
        """Whether a seat has a piece in the town on a hex, or a ferry to it."""
        stop = self.board.stop_at[here]
        if stop == NONE:
            return False
        if self.board.printed_links:
            for link in self.links_at[stop]:
                if link.printed != NONE and link.owner == seat:
                    return True
        return self.has_piece(here, seat)

    def loose_edges(self, here: int) -> i64:
        met: i64 = self.met_edges[here]
        return self.tile_at(here).edges & ~met

    def put_tile(self, here: int, tile: Tile) -> None:
        old = self.tile_at(here)
        self.stock[old.pool] += 1
        self.stock[old.second_pool] += 1
        self.stock[tile.pool] -= 1
        self.stock[tile.second_pool] -= 1
        self.tiles[here] = tile.number
        if tile.number == NO_TILE:
            self._tiled = None
        elif old.number == NO_TILE and self._tiled is not None:
            self._tiled = sorted(self._tiled + [here])
        for edge in range(EDGE_COUNT):
            if tile.leads[edge] == NONE:
                self.set_owner(here, edge, NONE)
        self.show_edges(here, tile.edges)

    def show_edges(self, here: int, edges: i64) -> None:
        """Tell the neighbors at which edges this hex meets them."""
        for edge in range(EDGE_COUNT):
            there = self.board.grid.neighbor(here, edge)
            if there != NONE:
                facing = only(opposite(edge))
                met: i64 = self.met_edges[there]
                self.met_edges[there] = met | facing if has(edges, edge) else met & ~facing

    def change_for(self, action: int) -> Change:
        """What a `lay` would do to the tile on its hex."""
        lay, tile_set = self.board.lay, self.board.tile_set
        here = lay.hex(action)
        changes = tile_set.first_on_town if self.is_bare_town(here) else tile_set.changes[self.tiles[here]]
        return changes[lay.slot(action)]
