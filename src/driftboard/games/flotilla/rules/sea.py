"""FL19 to FL24: where a tile may go, and what it makes with its neighbors."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from driftboard.engine.hexes import EDGE_COUNT, opposite
from driftboard.engine.sets import has
from driftboard.games.flotilla.rules.pieces import Placed
from driftboard.games.flotilla.rules.position import Position
from driftboard.games.flotilla.rules.words import DEEP, NONE, SINKSIDE, WEDGES

CIRCLE: Final = 3  # wedges
_SONAR_WEDGE: Final[int] = len(WEDGES)
_ALL_SPOTS: Final = 1000


def _tile_beside(position: Position, here: i64, edge: i64) -> Placed | None:
    there = position.tables.beside(here, edge)
    return position.sea[there] if there != NONE else None


def obstacle(position: Position, tile: int, here: int) -> str:
    """Why a tile cannot go on a hex, or ""."""
    if position.sea[here] is not None:
        return "a tile lies there already"
    tiles = position.tables.tiles
    beside_own = False
    for edge in range(EDGE_COUNT):
        placed = _tile_beside(position, here, edge)
        if placed is not None:
            if placed.owner != position.seat:
                return "a tile must not touch an opponent's"
            beside_own = True
            if position.player.side == SINKSIDE and placed.tile != NONE:
                if abs(tiles[placed.tile].depth - tiles[tile].depth) == DEEP:
                    return "a shallow tile never touches a deep one"
    return "" if beside_own else "a tile must go next to one of your own"


def is_open_to(position: Position, seat: int, here: int) -> bool:
    """Whether a hex is free sea that touches no tile of another seat."""
    if here == NONE or position.sea[here] is not None:
        return False
    for edge in range(EDGE_COUNT):
        placed = _tile_beside(position, here, edge)
        if placed is not None and placed.owner != seat:
            return False
    return True


def spots(position: Position, tile: int, most: int = _ALL_SPOTS) -> list[int]:
    """The hexes where a tile may go."""
    found: list[int] = []
    tables, sea = position.tables, position.sea
    is_tried = bytearray(len(sea))
    for own in reversed(position.player.hexes):
        for edge in range(EDGE_COUNT):
            here = tables.beside(own, edge)
            if here == NONE or is_tried[here] or sea[here] is not None:
                continue
            is_tried[here] = 1
            if not obstacle(position, tile, here):
                found.append(here)
                if len(found) == most:
                    return found
    found.sort()
    return found


def placeable(position: Position, tiles: list[int]) -> list[int]:
    """Of a tile, `obstacle` looks only at the depth, and that only for a Sinksider."""
    has_room: dict[int, bool] = {}
    found: list[int] = []
    for tile in tiles:
        depth = position.tables.tiles[tile].depth if position.player.side == SINKSIDE else NONE
        if depth not in has_room:
            has_room[depth] = len(spots(position, tile, 1)) > 0
        if has_room[depth]:
            found.append(tile)
    found.sort()
    return found


def _wedge(position: Position, side: int, tile: int, turn: int, corner: int) -> int:
    if side == SINKSIDE:
        return position.tables.tiles[tile].wedges[turn][corner]
    return _SONAR_WEDGE if has(position.tables.tiles[tile].sonars[turn], corner) else NONE


def wedges_meeting(position: Position, tile: int, here: int, turn: int, corner: int) -> int:
    """How many wedges of its own kind would lie at a corner of this tile, its own included."""
    return wedges_on(position, position.player.side, tile, here, turn, corner)


def wedges_on(position: Position, side: int, tile: int, here: int, turn: int, corner: int) -> int:
    """The same for a player on either side."""
    own = _wedge(position, side, tile, turn, corner)
    if own == NONE:
        return 0
    count = 1
    for step in range(2):  # the two other hexes at this corner know it as the next corner but one, and but three
        placed = _tile_beside(position, here, (corner + step) % EDGE_COUNT)
        if placed is not None and placed.tile != NONE:
            count += int(_wedge(position, side, placed.tile, placed.turn, (corner + 2 + 2 * step) % EDGE_COUNT) == own)
    return count


def circles(position: Position, tile: int, here: int, turn: int) -> int:
    """How many artifacts or sonar steps a placement gives."""
    return len([corner for corner in range(EDGE_COUNT) if wedges_meeting(position, tile, here, turn, corner) == CIRCLE])


def circles_at(position: Position, side: int, here: int) -> int:
    """How many closed circles a tile on the sea has a wedge in."""
    placed = position.placed(here)
    wedges = [wedges_on(position, side, placed.tile, here, placed.turn, corner) for corner in range(EDGE_COUNT)]
    return wedges.count(CIRCLE)


def watercraft(position: Position, start: int, first: Placed, district: int = NONE) -> list[Placed]:
    """The tiles joined deck to deck to one that is or would be on `start`: all, or through tiles of one district."""
    tiles = position.tables.tiles
    hexes, craft = [start], [first]
    index = 0
    while index < len(craft):
        here, deck = hexes[index], tiles[craft[index].tile].decks[craft[index].turn]
        index += 1
        for edge in range(EDGE_COUNT):
            other = _tile_beside(position, here, edge) if has(deck, edge) else None
            if other is not None and other.tile != NONE and has(tiles[other.tile].decks[other.turn], opposite(edge)):
                there = position.tables.beside(here, edge)
                if (district == NONE or tiles[other.tile].district == district) and there not in hexes:
                    hexes.append(there)
                    craft.append(other)
    return craft


def factors(position: Position, tile: int, here: int, turn: int) -> tuple[int, int]:
    """FL23: A and B, if the tile were built on this free hex."""
    tiles = position.tables.tiles
    district, built = tiles[tile].district, Placed(tile, turn, position.seat)
    a = position.dials[district]
    for placed in watercraft(position, here, built):
        a += int(tiles[placed.tile].building and tiles[placed.tile].district == district)
    return min(position.tables.highest_dial, a), len(watercraft(position, here, built, district))
