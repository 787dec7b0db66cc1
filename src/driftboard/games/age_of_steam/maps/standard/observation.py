"""A position on hexes as numbers."""

from __future__ import annotations

from typing import cast

from mypy_extensions import i64, mypyc_attr

from driftboard.engine.game import State
from driftboard.engine.hexes import EDGE_COUNT, border
from driftboard.engine.observation import Observation
from driftboard.engine.observers import FLAG, Row, up_to
from driftboard.engine.sets import has
from driftboard.games.age_of_steam.maps.standard.rules.state import HexGame, HexState
from driftboard.games.age_of_steam.maps.standard.rules.tiles import TOWN
from driftboard.games.age_of_steam.observation import SteamObserver, owner_place
from driftboard.games.age_of_steam.rules.words import NONE


@mypyc_attr(allow_interpreted_subclasses=True)
class HexObserver(SteamObserver):
    """For each land hex and edge: where its piece leads, and its owner's place among the owners, both from 1."""

    def __init__(self, game: HexGame) -> None:
        super().__init__(game)
        board, owner = game.board, up_to(game.players + 1)
        land, printed = len(board.land), len(board.printed_links)
        self.land_numbers = {here: number for number, here in enumerate(board.land)}
        self.track = self.block("track", [up_to(TOWN + 1)] * (land * EDGE_COUNT))
        self.track_owners = self.block("track_owners", [owner] * (land * EDGE_COUNT))
        self.laid = self.block("laid", [FLAG] * land)
        self.stock = self.block("stock", [up_to(size) for size in board.tile_set.pool_sizes[1:]])
        self.printed_links: i64 = self.block("printed_links", [owner] * printed + [up_to(printed)]) if printed else 0

    def write(self, state: State, seat: i64, row: Row) -> None:
        super().write(state, seat, row)
        position = cast(HexState, state)
        board = position.board
        for here in position.tiled_hexes():
            self._write_tile(position, seat, here, self.land_numbers[here], row)
        for here in position.laid:
            row.put(self.laid + self.land_numbers[here], 1)
        row.go_to(self.stock)
        row.add_all(position.stock[1:])
        if board.printed_links:
            for link in position.links:
                if link.printed != NONE:
                    row.put(self.printed_links + link.printed, owner_place(seat, link.owner, self.players) + 1)
            row.put(self.printed_links + len(board.printed_links), position.bought)

    def _write_tile(self, position: HexState, seat: i64, here: int, number: i64, row: Row) -> None:
        tile = position.tile_at(here)
        for edge in range(EDGE_COUNT):
            if has(tile.edges, edge):
                side, owner = border(number, edge), owner_place(seat, position.owner_at(here, edge), self.players)
                row.put(self.track + side, tile.leads[edge] + 1)
                row.put(self.track_owners + side, owner + 1)


observe = Observation(HexObserver)
