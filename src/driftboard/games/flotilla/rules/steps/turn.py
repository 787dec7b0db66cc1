"""FL11: turning Skyside, for good."""

from __future__ import annotations

from typing import Final

from driftboard.games.flotilla.rules.events import StayedSinkside, TurnedSkyside
from driftboard.games.flotilla.rules.position import Position
from driftboard.games.flotilla.rules.steps.base import PlayerStep
from driftboard.games.flotilla.rules.steps.sail import unload
from driftboard.games.flotilla.rules.words import SKYSIDE


def turned(position: Position) -> int:
    """How many players have turned already."""
    return len([player for player in position.players if player.side == SKYSIDE])


def skiff_sale(position: Position, later: int = 0) -> int:
    """What a skiff sells for on turning: now, or after so many more players have turned."""
    sales = position.tables.skiff_sales
    return sales[min(turned(position) + later, len(sales) - 1)]


def _turn_skyside(position: Position) -> None:
    player = position.player
    skiffs, ocean = len(player.skiffs), player.ocean()
    sale = skiff_sale(position) * skiffs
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
