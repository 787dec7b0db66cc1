"""FL19 to FL24: putting a tile on the sea, and what that gives."""

from __future__ import annotations

from typing import Final

from driftboard.engine.rng import Rng
from driftboard.games.flotilla.rules import sea
from driftboard.games.flotilla.rules.effects import ARTIFACT, SONAR, Effect, Origin
from driftboard.games.flotilla.rules.events import TileBuilt, TilePlaced
from driftboard.games.flotilla.rules.pieces import Placed
from driftboard.games.flotilla.rules.position import Position
from driftboard.games.flotilla.rules.steps.base import PlayerStep
from driftboard.games.flotilla.rules.words import FROM_ARTIFACTS, FROM_DISTRICTS, SINKSIDE

_WEDGES: Final[Origin] = Origin("three wedges", FROM_ARTIFACTS)


def outcome(position: Position, tile: int, here: int, turn: int) -> TilePlaced | TileBuilt:
    """The event that placing this tile would be. A view compares hundreds of them, so this plays no move."""
    name, circles = position.tables.grid.names[here], sea.circles(position, tile, here, turn)
    if position.player.side == SINKSIDE:
        return TilePlaced(position.seat, position.cause(), tile + 1, name, circles)
    a, b = sea.factors(position, tile, here, turn)
    return TileBuilt(position.seat, position.cause(), tile + 1, name, circles, a, b, a * b)


def points_for(position: Position, tile: int, here: int, turn: int) -> int:
    """What a Skysider scores for building a tile."""
    a, b = sea.factors(position, tile, here, turn)
    return a * b


def _find_artifacts(position: Position, circles: int) -> None:
    """The next task is the rest of the draw. If that only returns tiles, it comes first in every version."""
    tasks, artifacts = position.tasks, Effect(ARTIFACT, _WEDGES, circles)
    if position.tables.artifacts_come_at_once and tasks[-1].amount:  # FL35
        tasks.append(artifacts)
    else:
        tasks.insert(len(tasks) - 1, artifacts)


class Place(PlayerStep):
    def legal(self, position: Position) -> list[int]:
        tables, tile = position.tables, position.task.tile
        turns = tables.tiles[tile].turns[position.player.side]
        return [tables.place.action(here, turn) for here in sea.spots(position, tile) for turn in turns]

    def random_action(self, position: Position, rng: Rng) -> int:
        tables, tile = position.tables, position.task.tile
        here = rng.pick(sea.spots(position, tile))
        return tables.place.action(here, rng.pick(tables.tiles[tile].turns[position.player.side]))

    def perform(self, position: Position, action: int) -> None:
        place, tile = position.tables.place, position.task.tile
        here, turn = place.hex(action), place.turn(action)
        circles = sea.circles(position, tile, here, turn)
        if position.listening:
            position.report(outcome(position, tile, here, turn))
        if position.player.side == SINKSIDE:
            _find_artifacts(position, circles)
        else:
            position.take_points(points_for(position, tile, here, turn), FROM_DISTRICTS)
            position.tasks.append(Effect(SONAR, _WEDGES, circles))
        position.sea[here] = Placed(tile, turn, position.seat)
        position.player.hexes.append(here)

    def refusal(self, position: Position, action: int) -> str:
        place = position.tables.place
        if not place.contains(action):
            return ""
        obstacle = sea.obstacle(position, position.task.tile, place.hex(action))
        return obstacle or "it looks the same with a lower turn, so use that"


STEP: Final[Place] = Place("place", "the chosen tile is to be placed")
