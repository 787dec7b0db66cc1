"""The steps of a turn that are worth weighing."""

from __future__ import annotations

from typing import Final

from driftboard.bots.master.insight import Breadth
from driftboard.games.flotilla.master.deeds import Catalog
from driftboard.games.flotilla.master.layout import Prospect, missing
from driftboard.games.flotilla.master.placing import Placer
from driftboard.games.flotilla.rules.components import Tile
from driftboard.games.flotilla.rules.position import Position
from driftboard.games.flotilla.rules.steps.keep import keeps_left
from driftboard.games.flotilla.rules.words import GUILD_COUNT

MOST_KEEPS: Final = 12  # sets of tiles
MOST_DRAWN: Final = 5  # that a Sinksider tries out
TILES_SHOPPED_FOR: Final = [2, 1]  # of the best district, and of the second


def _sets(tiles: list[int], count: int) -> list[list[int]]:
    """The first few ways to take so many."""
    if count == 0 or count == len(tiles):
        return [tiles[:count]]
    found = [[tiles[0]] + rest for rest in _sets(tiles[1:], count - 1)]
    return found[:MOST_KEEPS] if len(found) >= MOST_KEEPS else found + _sets(tiles[1:], count)


def keeps(position: Position, hopes: list[Prospect]) -> list[list[int]]:
    """A Skysider's choices of all that is kept of a draw."""
    tables = position.tables
    ranks = [prospect.district for prospect in hopes]
    drawn = sorted(position.drawn, key=lambda tile: ranks.index(tables.tiles[tile].district))
    return [tables.keep.actions(tiles) for tiles in _sets(drawn, keeps_left(position))]


def placings(position: Position, catalog: Catalog, breadth: Breadth) -> list[list[int]]:
    """A Sinksider's next tile, with its place."""
    keep, placer = position.tables.keep, Placer(position, catalog)
    steps: list[list[int]] = []
    for action in [action for action in position.legal_actions() if keep.contains(action)][:MOST_DRAWN]:
        steps += [plan.actions for plan in placer.placements(keep.tile(action), [action], breadth.ways)]
    return steps if steps and breadth.ways == 1 else steps + [[position.tables.done.action]]


def builds(position: Position, catalog: Catalog, hopes: list[Prospect], breadth: Breadth) -> list[list[int]]:
    """A Skysider's next tile, with its place: a few of the best district, and fewer of each lesser one."""
    tables, placer = position.tables, Placer(position, catalog)
    payable = [tables.build.tile(action) for action in position.legal_actions() if tables.build.contains(action)]
    steps = [[tables.done.action]]
    most, spots = 2 + breadth.ways, 1 + breadth.ways
    for prospect in hopes:
        own = [tile for tile in payable if tables.tiles[tile].district == prospect.district]
        own.sort(key=lambda tile: sum(tables.tiles[tile].cost) - 2 * int(tables.tiles[tile].building))
        for tile in own[:most]:
            steps += [plan.actions for plan in placer.placements(tile, [tables.build.action(tile)], spots)]
        if own:
            most, spots = max(1, most - 2), max(1, spots - 1)
    return steps


def _purchases(position: Position, tiles: list[Tile]) -> list[int]:
    """All that these tiles lack, or as much of it as the rules allow now."""
    trial, buy = position.clone(), position.tables.buy
    actions: list[int] = []
    for guild in range(GUILD_COUNT):
        for _ in range(sum([tile.cost[guild] for tile in tiles]) - position.player.resources[guild]):
            if len(actions) < position.task.amount and trial.is_legal(buy.action(guild)):
                actions.append(buy.action(guild))
                trial.play(actions[-1])
    return actions


def deals(position: Position, hopes: list[Prospect]) -> list[list[int]]:
    """Each transaction, and a Skysider's purchases for whole tiles, since half of a tile's cost looks wasted."""
    steps = [[action] for action in position.legal_actions()]
    for prospect, most in zip(hopes, TILES_SHOPPED_FOR, strict=False):
        held = position.player.resources
        tiles = sorted(prospect.tiles, key=lambda tile: missing(tile, held) - 2 * int(tile.building))
        for count in range(1, 1 + min(most, len(tiles))):
            purchases = _purchases(position, tiles[:count])
            if len(purchases) > 1 and purchases not in steps:
                steps.append(purchases)
    return steps
