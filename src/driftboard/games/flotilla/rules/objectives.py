"""FL15: the objectives on offer, and what an outpost or a tower asks for.

Without a `player`, each is for the one whose turn it is.
"""

from __future__ import annotations

from driftboard.games.flotilla.rules import sea
from driftboard.games.flotilla.rules.components import Objective
from driftboard.games.flotilla.rules.pieces import Player
from driftboard.games.flotilla.rules.position import Position
from driftboard.games.flotilla.rules.words import DEPTHS, GUILDS, NONE, SINKSIDE, SKYSIDE


def stacks_of(position: Position, side: int) -> list[int]:
    count = position.tables.players
    return position.stacks[:count] if side == SINKSIDE else position.stacks[count:]


def objective(position: Position, stack: int) -> Objective:
    """The face that a stack shows."""
    for place, other in enumerate(position.stacks):
        if other == stack:
            return _face(position, place, stack)
    return position.tables.objectives[stack][SKYSIDE]


def _face(position: Position, place: int, stack: int) -> Objective:
    return position.tables.objectives[stack][SINKSIDE if place < position.tables.players else SKYSIDE]


def values_left(position: Position, stack: int) -> list[int]:
    return objective(position, stack).values[position.claimed[stack] :]


def top_values(position: Position) -> list[int]:
    """Of each of the position's stacks, or 0 where none is left."""
    tops: list[int] = []
    for place, stack in enumerate(position.stacks):
        values, claimed = _face(position, place, stack).values, position.claimed[stack]
        tops.append(values[claimed] if claimed < len(values) else 0)
    return tops


def free_site(position: Position, player: Player | None = None) -> int:
    """The hex of the construction site that the next outpost takes, or NONE if it has to float."""
    player = player or position.player
    for here in player.ocean():
        if _is_free_site(position, player, here):
            return here
    return NONE


def free_sites(position: Position, player: Player) -> int:
    return len([here for here in player.ocean() if _is_free_site(position, player, here)])


def _is_free_site(position: Position, player: Player, here: int) -> bool:
    placed = position.placed(here)
    return not placed.outpost and position.tables.tiles[placed.tile].sites[player.side]


def outpost_price(position: Position, player: Player | None = None) -> int:
    tables, player = position.tables, player or position.player
    floating = tables.floating_prices[player.side] if free_site(position, player) == NONE else 0
    return tables.outpost_prices[player.side][player.outposts] + floating


def points_for(position: Position, stack: int, player: Player | None = None) -> int:
    """What the player would score for a stack's top objective."""
    value, per = values_left(position, stack)[0], objective(position, stack).per
    return value * standing(position, per, player) if per else value


def standing(position: Position, need: str, player: Player | None = None) -> int:
    """How much the player has of something that an objective may ask for, or be scored by."""
    player = player or position.player
    if need == "skiffs":
        return len(player.skiffs)
    if need == "crew":
        return len(player.crew())
    if need in GUILDS:
        return position.members(GUILDS.index(need), player)
    if need == "seals":
        return sum(player.seals)
    if need == "outposts":
        return player.outposts
    return _on_the_sea(position, need, player)


def _largest_watercraft(position: Position, ocean: list[int]) -> int:
    largest = 0
    counted: set[int] = set()  # tiles
    for here in ocean:
        if position.placed(here).tile not in counted:
            craft = sea.watercraft(position, here, position.placed(here))
            largest = max(largest, len(craft))
            for placed in craft:
                counted.add(placed.tile)
    return largest


def _on_the_sea(position: Position, need: str, player: Player) -> int:
    ocean = player.ocean()
    if need == "depleted":
        return len([here for here in ocean if position.placed(here).depleted])
    if need == "watercraft":
        return _largest_watercraft(position, ocean)
    if need == "circles":
        return sum([sea.circles_at(position, player.side, here) for here in ocean]) // sea.CIRCLE
    tiles = [position.tables.tiles[position.placed(here).tile] for here in ocean]
    if need in DEPTHS:
        depth = DEPTHS.index(need)
        return len([tile for tile in tiles if tile.depth == depth])
    if need == "sites":
        return len([tile for tile in tiles if tile.sites[player.side]])
    if need == "buildings":
        return len([tile for tile in tiles if tile.building])
    return len({tile.district for tile in tiles}) if need == "districts" else len(tiles)
