"""FL21: a Skysider pays for a tile from the reserve, and then places it."""

from __future__ import annotations

from typing import Final

from driftboard.engine.rng import Rng
from driftboard.games.flotilla.rules import sea
from driftboard.games.flotilla.rules.effects import PLACE, Effect
from driftboard.games.flotilla.rules.events import TilePaidFor
from driftboard.games.flotilla.rules.position import Position
from driftboard.games.flotilla.rules.steps.base import PlayerStep
from driftboard.games.flotilla.rules.words import SKYSIDE


def affordable(position: Position, tile: int) -> bool:
    for guild, count in enumerate(position.tables.tiles[tile].cost):
        if position.player.resources[guild] < count:
            return False
    return True


def affordable_tiles(position: Position) -> list[int]:
    return [tile for tile in position.player.reserve if affordable(position, tile)]


def why_no_tile(position: Position) -> str:
    """Why nothing can be built, or ""."""
    if not position.player.reserve:
        return "the tile reserve is empty"
    tiles = affordable_tiles(position)
    if not tiles:
        return "there are not enough resources for any tile in the reserve"
    return "" if sea.placeable(position, tiles) else "there is no room for a tile"


class Build(PlayerStep):
    def begin(self, position: Position) -> bool:
        if position.player.side != SKYSIDE:
            position.waste("building", "only Skysiders build")
        return position.player.side == SKYSIDE

    def legal(self, position: Position) -> list[int]:
        tables = position.tables
        return [tables.done.action] + tables.build.actions(sea.placeable(position, affordable_tiles(position)))

    def random_action(self, position: Position, rng: Rng) -> int:
        tiles = position.player.reserve.copy()
        while (drawn := rng.below(len(tiles) + 1)) < len(tiles):
            tile = tiles.pop(drawn)
            if affordable(position, tile) and sea.spots(position, tile, 1):
                return position.tables.build.action(tile)
        return position.tables.done.action

    def perform(self, position: Position, action: int) -> None:
        tables = position.tables
        if action == tables.done.action:
            if position.listening and why_no_tile(position):
                position.waste("further building" if position.task.under_way else "building", why_no_tile(position))
            else:
                self.report_finished(position)
            return
        tile: int = tables.build.tile(action)
        cost = tables.tiles[tile].cost
        for guild, count in enumerate(cost):
            position.player.resources[guild] -= count
        position.player.reserve.remove(tile)
        position.repeat()
        position.tasks.append(Effect(PLACE, position.task.origin, tile=tile))
        if position.listening:
            position.report(TilePaidFor(position.seat, position.cause(), tile + 1, tables.by_resource(cost)))

    def refusal(self, position: Position, action: int) -> str:
        return "you must hold the tile, its cost and room for it" if position.tables.build.contains(action) else ""


STEP: Final[Build] = Build("build", "a tile may be built")
