"""A board of hexes, as its map file describes it."""

from __future__ import annotations

from typing import Any, Final

from driftboard.engine.hexes import Grid, opposite
from driftboard.games.age_of_steam.rules.game import SteamGame, Stop
from driftboard.games.age_of_steam.rules.hex_state import HexState
from driftboard.games.age_of_steam.rules.tiles import TILE_SET, Tile, read_pieces, spell
from driftboard.games.age_of_steam.rules.words import COLORS, NONE

WATER: Final = "-"
SLOTS: Final = len(TILE_SET.towns)  # actions for each hex
_COST_COLUMNS: Final = {"~": 1, "^": 2}  # all other land is priced as plain


def read_grid(text: str) -> tuple[Grid, list[str]]:
    """The grid and each hex's terrain, from rows of equal length."""
    rows = [row.split() for row in text.strip().splitlines()]
    grid = Grid(len(rows[0]), len(rows))
    return grid, [rows[here % grid.rows][here // grid.rows] for here in range(grid.size)]


def read_border(grid: Grid, text: str) -> int:
    """A border between two hexes, such as "B1/C1", as hex * 6 + edge."""
    first, second = text.split("/")
    return grid.numbers[first] * 6 + grid.edge_toward(grid.numbers[first], grid.numbers[second])


class HexGame(SteamGame):
    def __init__(self, players: int, board: dict[str, Any], more_notations: list[str] | None = None) -> None:
        grid, terrain = read_grid(board["grid"])
        cities, towns = board["city"], board["town"]
        stops = [Stop(c["hex"], c["name"], COLORS.index(c["color"]), c.get("column"), c["goods"]) for c in cities]
        stops += [Stop(town["hex"], town["name"], NONE, None, self.town_goods(town)) for town in towns]
        stop_at = [NONE] * grid.size
        for number, stop in enumerate(stops):
            stop_at[grid.numbers[stop.label]] = number
        lays: list[str] = []
        for here in range(grid.size):
            tiles: list[Tile] = TILE_SET.plain if stop_at[here] == NONE else TILE_SET.towns
            names = [f"lay {grid.names[here]} {tile.name}" for tile in tiles]
            if terrain[here] == WATER or 0 <= stop_at[here] < len(cities):
                names = []
            lays += names + [""] * (SLOTS - len(names))
        super().__init__(players, board, stops, lays + (more_notations or []))

        self.grid = grid
        self.neighbors = grid.neighbors
        self.terrain = terrain
        self.cost_columns: list[int] = [_COST_COLUMNS.get(kind, 0) for kind in terrain]
        self.stop_at = stop_at
        self.stop_hexes: list[int] = [grid.numbers[stop.label] for stop in stops]
        self.lay_limit = self.first_map_action + len(lays)
        self.land: list[int] = [here for here in range(grid.size) if terrain[here] != WATER]
        self.walls: list[int] = [read_border(grid, wall) for wall in board.get("walls", [])]
        self.closed_edges: list[int] = [0] * grid.size  # AS20: toward water, the rim or a wall
        for border, there in enumerate(grid.neighbors):
            if there == NONE or WATER in (terrain[there], terrain[border // 6]):
                self.closed_edges[border // 6] |= 1 << border % 6
        for wall in self.walls:
            for border in (wall, self.other_side(wall)):
                self.closed_edges[border // 6] |= 1 << border % 6

    def town_goods(self, town: dict[str, Any]) -> int:
        return 0

    def other_side(self, border: int) -> int:
        return self.neighbors[border] * 6 + opposite(border % 6)

    def lay_action(self, here: int, tile: Tile) -> int:
        return self.first_map_action + here * SLOTS + TILE_SET.slots[tile.number]

    def lay_hex(self, action: int) -> int:
        return (action - self.first_map_action) // SLOTS

    def lay_slot(self, action: int) -> int:
        return (action - self.first_map_action) % SLOTS

    def new_state(self) -> HexState:
        return HexState(self)

    def respell(self, words: list[str]) -> list[str]:
        if len(words) == 3 and words[0] == "lay":
            return [words[0], words[1], spell(read_pieces(words[2]))]
        return words

    def misspelling(self, words: list[str]) -> str:
        if len(words) != 3 or words[0] != "lay":
            return super().misspelling(words)
        here = self.grid.numbers.get(words[1].upper(), NONE)
        if here == NONE or self.terrain[here] == WATER:
            return "track goes on land, and that is water or off the map"
        if self.stop_at[here] != NONE and self.stops[self.stop_at[here]].color != NONE:
            return "no tile goes on a city"
        tile = TILE_SET.by_name.get(spell(read_pieces(words[2])))
        if tile is None:
            return "there is no tile of that shape"
        return "town tiles go only on towns" if tile.town else "a town takes a town tile, written like 'n+s'"
