"""FL18 to FL24: drawing, placing and building tiles."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from driftboard.engine.hexes import opposite
from driftboard.games.flotilla.rules import tracks
from driftboard.games.flotilla.rules.effects import Effect
from driftboard.games.flotilla.rules.pieces import Placed
from driftboard.games.flotilla.rules.words import (
    ARTIFACT,
    FROM_ARTIFACTS,
    FROM_DISTRICTS,
    HIGHEST_DIAL,
    KEEP,
    NONE,
    PLACE,
    SINKSIDE,
    SONAR,
)

if TYPE_CHECKING:
    from driftboard.games.flotilla.rules.state import FlotillaState

SONAR_WEDGE: Final = 3  # after the three colors of artifact wedge


def draw(state: FlotillaState, tile: int) -> None:
    task = state.task
    state.bag.remove(tile)
    state.drawn.append(tile)
    tracks.add_toxicity(state, state.rules.tiles[tile].toxicity)
    state.tasks.append(task.times(task.amount - 1) if task.amount > 1 else Effect(KEEP, task.detail))


def keep(state: FlotillaState, tile: int) -> None:
    state.drawn.remove(tile)
    state.tasks.append(state.task.times(state.task.amount - 1))
    if state.player.side == SINKSIDE:
        state.tasks.append(Effect(PLACE, 1, NONE, tile))
    else:
        state.player.reserve.append(tile)


def affordable(state: FlotillaState, tile: int) -> bool:
    for guild, count in enumerate(state.rules.tiles[tile].cost):
        if state.player.resources[guild] < count:
            return False
    return True


def pay_for(state: FlotillaState, tile: int) -> None:
    for guild, count in enumerate(state.rules.tiles[tile].cost):
        state.player.resources[guild] -= count
    state.player.reserve.remove(tile)
    state.tasks.append(Effect(PLACE, 1, NONE, tile))


def obstacle(state: FlotillaState, tile: int, here: int) -> str:
    """Why a tile cannot go on a hex, or ""."""
    if state.sea[here] is not None:
        return "a tile lies there already"
    tiles = state.rules.tiles
    beside_own = False
    for edge in range(6):
        there = state.rules.neighbors[here * 6 + edge]
        placed = state.sea[there] if there != NONE else None
        if placed is not None:
            if placed.owner != state.seat:
                return "a tile must not touch an opponent's"
            beside_own = True
            if state.player.side == SINKSIDE and placed.tile != NONE:
                if abs(tiles[placed.tile].depth - tiles[tile].depth) == 2:
                    return "a shallow tile never touches a deep one"
    return "" if beside_own else "a tile must go next to one of your own"


def spots(state: FlotillaState, tile: int, most: int = 1000) -> list[int]:
    found: list[int] = []
    for own in reversed(state.player.hexes):
        for edge in range(6):
            here = state.rules.neighbors[own * 6 + edge]
            if here != NONE and state.sea[here] is None and here not in found and not obstacle(state, tile, here):
                found.append(here)
                if len(found) == most:
                    return found
    found.sort()
    return found


def placeable(state: FlotillaState, tiles: list[int]) -> list[int]:
    return sorted([tile for tile in tiles if spots(state, tile, 1)])


def wedge(state: FlotillaState, tile: int, turn: int, corner: int) -> int:
    """On the mover's side of a tile."""
    if state.player.side == SINKSIDE:
        return state.rules.tiles[tile].wedges[turn][corner]
    return SONAR_WEDGE if state.rules.tiles[tile].sonars[turn] >> corner & 1 else NONE


def wedges_meeting(state: FlotillaState, tile: int, here: int, turn: int, corner: int) -> int:
    """How many wedges of its own kind would lie at a corner of this tile, its own included."""
    own = wedge(state, tile, turn, corner)
    if own == NONE:
        return 0
    count = 1
    for step in range(2):
        there = state.rules.neighbors[here * 6 + (corner + step) % 6]
        placed = state.sea[there] if there != NONE else None
        if placed is not None and placed.tile != NONE:
            count += int(wedge(state, placed.tile, placed.turn, (corner + 2 + 2 * step) % 6) == own)
    return count


def circles(state: FlotillaState, tile: int, here: int, turn: int) -> int:
    """How many artifacts or sonar steps a placement gives."""
    return len([corner for corner in range(6) if wedges_meeting(state, tile, here, turn, corner) == 3])


def watercraft(state: FlotillaState, start: int, district: int) -> list[int]:
    """The hexes joined to this one deck to deck: all of them, or through tiles of one district."""
    tiles = state.rules.tiles
    craft = [start]
    index = 0
    while index < len(craft):
        here = craft[index]
        index += 1
        deck = tiles[state.placed(here).tile].decks[state.placed(here).turn]
        for edge in range(6):
            there = state.rules.neighbors[here * 6 + edge] if deck >> edge & 1 else NONE
            other = state.sea[there] if there != NONE else None
            if other is not None and other.tile != NONE and tiles[other.tile].decks[other.turn] >> opposite(edge) & 1:
                if (district == NONE or tiles[other.tile].district == district) and there not in craft:
                    craft.append(there)
    return craft


def factors(state: FlotillaState, tile: int, here: int, turn: int) -> tuple[int, int]:
    """FL23: A and B, if the tile were built on this free hex."""
    tiles = state.rules.tiles
    district = tiles[tile].district
    state.sea[here] = Placed(tile, turn, state.seat)
    a = state.dials[district]
    for there in watercraft(state, here, NONE):
        other = tiles[state.placed(there).tile]
        a += int(other.building and other.district == district)
    b = len(watercraft(state, here, district))
    state.sea[here] = None
    return min(HIGHEST_DIAL, a), b


def place(state: FlotillaState, tile: int, here: int, turn: int) -> None:
    count = circles(state, tile, here, turn)
    if state.player.side == SINKSIDE:
        # Artifacts wait until the rest of this draw is placed, since their rewards may draw tiles too.
        state.tasks.insert(len(state.tasks) - 1, Effect(ARTIFACT, count, NONE, 0, NONE, FROM_ARTIFACTS))
    else:
        a, b = factors(state, tile, here, turn)
        state.score(a * b, FROM_DISTRICTS)
        state.tasks.append(Effect(SONAR, count))
    state.sea[here] = Placed(tile, turn, state.seat)
    state.player.hexes.append(here)
