"""FL11: turning Skyside, for good."""

from __future__ import annotations

from typing import Final

from driftboard.games.flotilla.rules.events import StayedSinkside, TurnedSkyside
from driftboard.games.flotilla.rules.position import Position
from driftboard.games.flotilla.rules.steps.base import PlayerStep
from driftboard.games.flotilla.rules.steps.sail import unload
from driftboard.games.flotilla.rules.words import SKYSIDE


def _turn_skyside(position: Position) -> None:
    player = position.player
    skiffs, ocean = len(player.skiffs), player.ocean()
    sale = position.tables.skiff_sale * skiffs
    if position.listening:
        position.report(TurnedSkyside(position.seat, position.cause(), skiffs, sale, len(ocean)))
    player.side = SKYSIDE
    for skiff in range(skiffs):
        unload(position, skiff, "turning")
    player.currency += sale
    player.remove_skiffs()
    for here in ocean:
        player.reserve.append(position.placed(here).tile)
        position.sea[here] = None
    player.hexes = [player.home()]


class Turn(PlayerStep):
    def legal(self, position: Position) -> list[int]:
        return [position.tables.turn.action, position.tables.stay.action]

    def perform(self, position: Position, action: int) -> None:
        if action == position.tables.turn.action:
            _turn_skyside(position)
        elif position.listening:
            position.report(StayedSinkside(position.seat, position.cause()))


STEP: Final[Turn] = Turn("turn", "you are to turn Skyside or stay")
