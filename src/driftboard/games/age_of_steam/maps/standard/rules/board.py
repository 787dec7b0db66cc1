"""A board of hexes, as its map file describes it."""

from __future__ import annotations

from typing import Any

from mypy_extensions import i64

from driftboard.engine.game import Fixed
from driftboard.engine.hexes import Grid, border, edge_of, hex_of
from driftboard.engine.moves import Numbering, Pair
from driftboard.engine.sets import only
from driftboard.games.age_of_steam.maps.standard.rules.printed import BuyMoves, read_printed_links
from driftboard.games.age_of_steam.maps.standard.rules.terrain import WATER as WATER
from driftboard.games.age_of_steam.maps.standard.rules.terrain import read_terrains
from driftboard.games.age_of_steam.maps.standard.rules.tiles import PLAIN, Change, Tile, pool_set, tile_set
from driftboard.games.age_of_steam.rules.stops import Stop, read_city
from driftboard.games.age_of_steam.rules.tables import Tables
from driftboard.games.age_of_steam.rules.words import NONE


def read_grid(text: str) -> tuple[Grid, list[str]]:
    """The grid and each hex's terrain, from rows of equal length."""
    rows = [row.split() for row in text.strip().splitlines()]
    grid = Grid(len(rows[0]), len(rows))
    return grid, [rows[here % grid.rows][here // grid.rows] for here in range(grid.size)]


def read_border(grid: Grid, text: str) -> int:
    """A border between two hexes, such as "B1/C1"."""
    first, second = text.split("/")
    return border(grid.numbers[first], grid.edge_toward(grid.numbers[first], grid.numbers[second]))


def read_stops(data: dict[str, Any]) -> list[Stop]:
    """The cities, and then the towns."""
    cities = [read_city(city["hex"], city) for city in data["city"]]
    return cities + [Stop(town["hex"], town["name"], goods=town.get("goods", 0)) for town in data["town"]]


class LayMoves(Pair):
    def __init__(self, numbering: Numbering, grid: Grid, fitting: list[list[Tile]], slots: int) -> None:
        """`fitting` has the tiles for each hex."""
        notations: list[str] = []
        for name, tiles in zip(grid.names, fitting, strict=True):
            notations += [f"lay {name} {tile.name}" for tile in tiles] + [""] * (slots - len(tiles))
        super().__init__(numbering, {"hex": grid.size, "slot": slots}, notations)

    def hex(self, action: i64) -> i64:
        return self.outer(action)

    def slot(self, action: i64) -> i64:
        """The tile's place among those of its kind."""
        return self.inner(action)


class Offer:
    """The tiles that fit a hex, with the most that one costs and the set of pools that they draw on."""

    def __init__(self, changes: list[Change], actions: list[int], cost_column: int) -> None:
        self.changes = changes
        self.actions = actions
        self.dearest = max([0] + [change.costs[cost_column] for change in changes])
        self.pools = 0
        for change in changes:
            self.pools |= pool_set([change.new.pool, change.new.second_pool])


class HexBoard(Fixed):
    def __init__(self, tables: Tables, box: dict[str, Any]) -> None:
        grid, terrain = read_grid(tables.data["grid"])
        self.grid = grid
        self.terrain = terrain
        kinds, costs = read_terrains(tables.data, box["costs"])
        if tables.strict:
            costs["redirect_two"] = costs["replace"]  # AS28
        self.terrains = kinds  # by mark
        self.tile_set = tile_set(box | {"costs": costs})
        self.tiles_in_a_turn: int = box["tiles_in_a_turn"]
        self.cost_columns: list[int] = [PLAIN if mark == WATER else kinds[mark].cost_column for mark in terrain]
        self.opens: list[int] = [1 if mark == WATER else kinds[mark].opens for mark in terrain]  # rounds
        self.land: list[int] = [here for here in range(grid.size) if terrain[here] != WATER]
        self.stop_hexes: list[int] = [grid.numbers[label] for label in tables.labels]
        self.stop_at: list[int] = [NONE] * grid.size
        fitting: list[list[Tile]] = [[] if kind == WATER else self.tile_set.plain for kind in terrain]
        for stop, here in enumerate(self.stop_hexes):
            self.stop_at[here] = stop
            fitting[here] = self.tile_set.towns if tables.stops[stop].color == NONE else []
        self.slots: i64 = max(len(self.tile_set.towns), len(self.tile_set.plain))  # for tiles, on each hex
        self.lay = LayMoves(tables.numbering, grid, fitting, self.slots)
        self.printed_links = read_printed_links(tables, grid)
        self.buy = BuyMoves(tables.numbering, self.printed_links, tables.labels)

        self.walls: list[int] = [read_border(grid, wall) for wall in tables.data.get("walls", [])]
        self.closed_edges: list[int] = [0] * grid.size  # AS20: toward water, the rim or a wall
        for side, there in enumerate(grid.neighbors):
            if there == NONE or WATER in (terrain[there], terrain[hex_of(side)]):
                self.closed_edges[hex_of(side)] |= only(edge_of(side))
        for wall in self.walls:
            close_both_sides(grid, self.closed_edges, wall)

        cities = [here for here, stop in zip(self.stop_hexes, tables.stops, strict=True) if stop.color != NONE]
        self.city_edges: list[int] = [0] * grid.size  # toward printed cities
        for side, there in enumerate(grid.neighbors):
            if there in cities:
                self.city_edges[hex_of(side)] |= only(edge_of(side))
        self.offers: list[Offer | None] = [None] * grid.size  # while only those meet a hex; `laying` fills it in


def close_both_sides(grid: Grid, edges: list[int], side: int) -> None:
    """Add a border to the sets of edges of both its hexes."""
    other = grid.other_side(side)
    edges[hex_of(side)] |= only(edge_of(side))
    edges[hex_of(other)] |= only(edge_of(other))
