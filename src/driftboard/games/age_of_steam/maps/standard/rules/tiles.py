"""Track tiles: their shapes, the stock that they come from (AS27), and how one can follow another."""

from __future__ import annotations

import json
from typing import Any, Final

from mypy_extensions import i64

from driftboard.engine.hexes import ALL_EDGES, EDGE_COUNT, EDGES, turn_mask
from driftboard.engine.sets import members, only, set_of
from driftboard.games.age_of_steam.rules.words import NONE

TOWN: Final = 6  # where a piece leads that ends in the hex's town
NO_TILE: Final = 0  # the number of the tile with no pieces, which bare hexes have
PLAIN: Final = 0  # the first of the terrains by which costs go
_NO_POOL: Final = 0
_TOWN_DISKS: Final = 1
_ENDLESS: Final = 1_000_000


def spell(pieces: list[int]) -> str:
    """Pieces in the notation of moves."""
    return "+".join("-".join(EDGES[edge] for edge in edges) for edges in sorted(members(piece) for piece in pieces))


def read_pieces(text: str) -> list[int]:
    """Pieces from their notation in any order, each as the set of its edges. Empty if the text is no tile."""
    pieces = [piece.split("-") for piece in text.split("+")]
    names = [name for piece in pieces for name in piece]
    if len(set(names)) < len(names) or any(name not in EDGES for name in names):
        return []
    return [set_of([EDGES.index(name) for name in piece]) for piece in pieces]


def pool_set(pools: list[int]) -> int:
    """As `set_of`, for a stock that may have more than 63 pools."""
    found = 0
    for pool in pools:
        found |= 1 << pool
    return found


class Tile:
    """A shape, turned one way. It takes one from each of its two pools in the stock."""

    def __init__(self, number: int, pieces: list[int], pool: int, second_pool: int) -> None:
        self.number = number
        self.pieces = pieces
        self.name = spell(pieces)
        self.edges: i64 = sum(pieces)
        self.slot: i64 = 0  # its place among the tiles of its kind, which numbers the actions on a hex
        self.pool: i64 = pool
        self.second_pool: i64 = second_pool
        self.leads: list[int] = [NONE] * EDGE_COUNT  # from each edge
        for piece in pieces:
            ends = members(piece)
            self.leads[ends[0]] = ends[1] if len(ends) == 2 else TOWN
            self.leads[ends[-1]] = ends[0] if len(ends) == 2 else TOWN
        self.town = TOWN in self.leads
        self.crossing = False
        if len(pieces) == 2 and not self.town:
            low, high = members(pieces[0])
            self.crossing = sum(1 for edge in members(pieces[1]) if low < edge < high) == 1


class Change:
    """Laying one tile where another, or none, lies."""

    def __init__(self, old: Tile, new: Tile, costs: dict[str, Any]) -> None:
        self.old = old
        self.new = new
        self.added: list[int] = [piece for piece in new.pieces if piece not in old.pieces]
        self.removed: list[int] = [piece for piece in old.pieces if piece not in new.pieces]
        self.added_edges: i64 = sum(self.added)
        self.first_added: i64 = self.added[0] if self.added else 0  # a tile with no town has at most two pieces
        self.last_added: i64 = self.added[-1] if self.added else 0
        self.removed_edges: i64 = sum(self.removed)
        self._is_conceivable = self._could_fit()
        self.costs: list[int] = [self._cost(costs, terrain) for terrain in range(len(costs["one_piece"]))]

    def _cost(self, costs: dict[str, Any], terrain: int) -> int:
        """AS26."""
        old, new = self.old, self.new
        if not old.pieces:
            if new.town:
                return int(costs["town"] + costs["town_piece"] * len(new.pieces))
            kind = "crossing" if new.crossing else "side_by_side" if len(new.pieces) == 2 else "one_piece"
            return int(costs[kind][terrain])
        if new.town:
            return int(costs["replace_town"])
        if len(old.pieces) == 1 and new.crossing:
            return int(costs["replace_with_crossing"])
        return int(costs["redirect_two" if len(self.removed) == 2 else "replace"])

    def starts_from(self, anchors: i64) -> bool:
        """One new piece of a town will do. Elsewhere each must."""
        if self.new.town:
            return self.added_edges & anchors != 0
        return self.first_added & anchors != 0 and self.last_added & anchors != 0

    def conceivable(self) -> bool:
        """Whether some board could allow it: something is new, and each old piece stays or keeps an end."""
        return self._is_conceivable

    def _could_fit(self) -> bool:
        if not self.added or len(self.added) < len(self.removed):
            return False
        return not any(self.new.town or not piece & self.added_edges for piece in self.removed)


def _by_added_edges(changes: list[Change]) -> list[Change | None]:
    table: list[Change | None] = [None] * (ALL_EDGES + 1)
    for change in changes:
        if not change.removed and (change.new.town or len(change.added) == 1):
            table[change.added_edges] = change
    return table


class TileSet:
    """Every tile there is, and the pools of the stock.

    Besides a pool for each shape and one for town disks, track shapes that use the same edges share a pool. A town
    disk draws on that shared pool, which leaves open which of those shapes lies under it.
    """

    def __init__(self, stock: dict[str, Any], costs: dict[str, Any]) -> None:
        self.pool_names: list[str] = ["", "town disk"]
        self.pool_sizes: list[int] = [_ENDLESS, stock["town_disks"]]
        self.tiles: list[Tile] = [Tile(NO_TILE, [], _NO_POOL, _NO_POOL)]
        self.by_name: dict[str, Tile] = {}
        shared: dict[int, int] = {}
        for name, count in stock["track"].items():
            edges = sum(read_pieces(name))
            outline = min(turn_mask(edges, turns) for turns in range(EDGE_COUNT))
            if outline not in shared:
                shared[outline] = self._add_pool("", 0)
                self._add_shape([only(edge) for edge in members(edges)], _TOWN_DISKS, shared[outline])
            self.pool_sizes[shared[outline]] += count
            self._add_shape(read_pieces(name), self._add_pool(name, count), shared[outline])
        for name, count in stock["town"].items():
            self._add_shape(read_pieces(name), self._add_pool(name, count), _NO_POOL)
        self.plain = [tile for tile in self.tiles[1:] if not tile.town]
        self.towns = [tile for tile in self.tiles if tile.town]
        for tile in self.tiles[1:]:
            tile.slot = (self.towns if tile.town else self.plain).index(tile)
        self.first_on_town = [Change(self.tiles[NO_TILE], new, costs) for new in self.towns]
        self.changes = [
            [Change(old, new, costs) for new in (self.towns if old.town else self.plain)] for old in self.tiles
        ]
        self.conceivable = [[change for change in changes if change.conceivable()] for changes in self.changes]
        every_change = [change for changes in self.conceivable + [self.first_on_town] for change in changes]
        self.cheapest = min([cost for change in every_change for cost in change.costs] or [0])
        # By tile, then by a set of edges: the change that adds just that track.
        self.additions = [_by_added_edges(changes) for changes in self.conceivable]
        self.town_additions = _by_added_edges(self.first_on_town)
        self._anchored: list[list[list[Change] | None]] = [[None] * (ALL_EDGES + 1) for _ in self.tiles]

    def anchored(self, tile: int, anchors: int) -> list[Change]:
        """The conceivable changes of a tile whose new track starts from a set of edges."""
        found = self._anchored[tile][anchors]
        if found is None:
            found = [change for change in self.conceivable[tile] if change.starts_from(anchors)]
            self._anchored[tile][anchors] = found
        return found

    def _add_pool(self, name: str, size: int) -> int:
        self.pool_names.append(name)
        self.pool_sizes.append(size)
        return len(self.pool_sizes) - 1

    def _add_shape(self, pieces: list[int], pool: int, second_pool: int) -> None:
        for turns in range(EDGE_COUNT):
            tile = Tile(len(self.tiles), [turn_mask(piece, turns) for piece in pieces], pool, second_pool)
            if tile.name not in self.by_name:
                self.by_name[tile.name] = tile
                self.tiles.append(tile)


_TILE_SETS: Final[dict[str, TileSet]] = {}
_SETS_KEPT: Final = 16


def tile_set(box: dict[str, Any]) -> TileSet:
    """Games with the same stock and costs share one, since it takes a while to work out."""
    key = json.dumps([box["stock"], box["costs"]])
    found = _TILE_SETS.get(key)
    if found is None:
        if len(_TILE_SETS) >= _SETS_KEPT:
            _TILE_SETS.clear()
        found = _TILE_SETS[key] = TileSet(box["stock"], box["costs"])
    return found
