"""Track tiles: their shapes, the stock that they come from (AS27), and how one can follow another."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from driftboard.engine.hexes import EDGES, turn_mask
from driftboard.games.age_of_steam.rules.words import BOX, NONE

TOWN: Final = 6  # where a piece leads that ends in the hex's town


def edges_of(mask: int) -> list[int]:
    return [edge for edge in range(6) if mask >> edge & 1]


def spell(pieces: list[int]) -> str:
    return "+".join("-".join(EDGES[edge] for edge in edges) for edges in sorted(edges_of(piece) for piece in pieces))


def read_pieces(text: str) -> list[int]:
    """Pieces from their notation in any order, each as a mask of its edges. Empty if the text is no tile."""
    pieces = [piece.split("-") for piece in text.split("+")]
    names = [name for piece in pieces for name in piece]
    if len(set(names)) < len(names) or any(name not in EDGES for name in names):
        return []
    return [sum(1 << EDGES.index(name) for name in piece) for piece in pieces]


class Tile:
    """A shape, turned one way. It takes one from each of its two pools in the stock."""

    def __init__(self, number: int, pieces: list[int], pool: int, second_pool: int) -> None:
        self.number = number
        self.pieces = pieces
        self.name = spell(pieces)
        self.edges: i64 = sum(pieces)
        self.pool = pool
        self.second_pool = second_pool
        self.leads: list[int] = [NONE] * 6  # from each edge
        for piece in pieces:
            ends = edges_of(piece)
            self.leads[ends[0]] = ends[1] if len(ends) == 2 else TOWN
            self.leads[ends[-1]] = ends[0] if len(ends) == 2 else TOWN
        self.town = TOWN in self.leads
        self.crossing = False
        if len(pieces) == 2 and not self.town:
            low, high = edges_of(pieces[0])
            self.crossing = sum(1 for edge in edges_of(pieces[1]) if low < edge < high) == 1


class Change:
    """Laying one tile where another, or none, lies."""

    def __init__(self, old: Tile, new: Tile) -> None:
        self.old = old
        self.new = new
        self.added: list[int] = [piece for piece in new.pieces if piece not in old.pieces]
        self.removed: list[int] = [piece for piece in old.pieces if piece not in new.pieces]
        self.added_edges: i64 = sum(self.added)
        self.first_added: i64 = self.added[0] if self.added else 0  # a tile with no town has at most two pieces
        self.last_added: i64 = self.added[-1] if self.added else 0
        self.removed_edges: i64 = sum(self.removed)
        self.costs: list[int] = [self._cost(terrain) for terrain in range(3)]

    def _cost(self, terrain: int) -> int:
        """AS26."""
        costs = BOX["costs"]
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

    def conceivable(self) -> bool:
        """Whether some board could allow it: something is new, and each old piece stays or keeps an end."""
        if not self.added or len(self.added) < len(self.removed):
            return False
        return not any(self.new.town or not piece & self.added_edges for piece in self.removed)


class TileSet:
    """Every tile there is, and the pools of the stock.

    Besides a pool for each shape and one for town disks, track shapes that use the same edges share a pool. A town
    disk draws on that shared pool, which leaves open which of those shapes lies under it.
    """

    def __init__(self) -> None:
        self.pool_names: list[str] = ["", "town disk"]
        self.pool_sizes: list[int] = [1_000_000, BOX["stock"]["town_disks"]]  # pool 0 stands for none
        self.tiles: list[Tile] = [Tile(0, [], 0, 0)]
        self.by_name: dict[str, Tile] = {}
        shared: dict[int, int] = {}
        for name, count in BOX["stock"]["track"].items():
            edges = sum(read_pieces(name))
            outline = min(turn_mask(edges, turns) for turns in range(6))
            if outline not in shared:
                shared[outline] = self._add_pool("", 0)
                self._add_shape([1 << edge for edge in edges_of(edges)], 1, shared[outline])
            self.pool_sizes[shared[outline]] += count
            self._add_shape(read_pieces(name), self._add_pool(name, count), shared[outline])
        for name, count in BOX["stock"]["town"].items():
            self._add_shape(read_pieces(name), self._add_pool(name, count), 0)
        self.plain = [tile for tile in self.tiles[1:] if not tile.town]
        self.towns = [tile for tile in self.tiles if tile.town]
        # A tile's slot is its place among the tiles of its kind, and numbers the actions on a hex.
        self.slots = [0] + [(self.towns if tile.town else self.plain).index(tile) for tile in self.tiles[1:]]
        self.first_on_town = [Change(self.tiles[0], new) for new in self.towns]
        self.changes = [[Change(old, new) for new in (self.towns if old.town else self.plain)] for old in self.tiles]
        self.conceivable = [[change for change in changes if change.conceivable()] for changes in self.changes]

    def _add_pool(self, name: str, size: int) -> int:
        self.pool_names.append(name)
        self.pool_sizes.append(size)
        return len(self.pool_sizes) - 1

    def _add_shape(self, pieces: list[int], pool: int, second_pool: int) -> None:
        for turns in range(6):
            tile = Tile(len(self.tiles), [turn_mask(piece, turns) for piece in pieces], pool, second_pool)
            if tile.name not in self.by_name:
                self.by_name[tile.name] = tile
                self.tiles.append(tile)


TILE_SET: Final = TileSet()
TILES: Final = TILE_SET.tiles
