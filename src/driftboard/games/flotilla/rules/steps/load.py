"""FL25: loading the barrels that a dive brought up."""

from __future__ import annotations

from typing import Final

from driftboard.games.flotilla.rules.events import BarrelsLost, Loaded
from driftboard.games.flotilla.rules.position import Position
from driftboard.games.flotilla.rules.steps.base import PlayerStep


def resource_under(position: Position, skiff: int) -> int:
    """The guild whose resource a skiff would load."""
    return position.tables.tiles[position.placed(position.player.skiffs[skiff]).tile].resource


def _loaders(position: Position) -> list[int]:
    """The skiffs that could take the next barrel, less those that would come to the same."""
    player = position.player
    found: list[int] = []
    room = 0
    for skiff, here in enumerate(player.skiffs):
        free = position.tables.hold - player.barrels(skiff)
        if free and position.is_fresh(here):
            room += free
            if not [n for n in found if player.skiffs[n] == here and player.cargo(n) == player.cargo(skiff)]:
                found.append(skiff)
    return found[:1] if position.task.amount >= room else found


class Load(PlayerStep):
    def begin(self, position: Position) -> bool:
        if _loaders(position):
            return True
        if position.listening:
            on_a_tile = any(position.is_fresh(here) for here in position.player.skiffs)
            reason = "every skiff on an undepleted tile is full" if on_a_tile else "no skiff is on an undepleted tile"
            position.report(BarrelsLost(position.seat, position.cause(), position.task.amount, reason))
        return False

    def legal(self, position: Position) -> list[int]:
        return position.tables.load.actions(_loaders(position))

    def perform(self, position: Position, action: int) -> None:
        skiff: int = position.tables.load.skiff(action)
        guild = resource_under(position, skiff)
        position.player.load(skiff, guild)
        position.repeat()
        if position.listening:
            position.report(Loaded(position.seat, position.cause(), skiff + 1, position.tables.resources[guild]))

    def refusal(self, position: Position, action: int) -> str:
        ours = position.tables.load.contains(action)
        return "that skiff has no room or no fresh tile, or is no real choice" if ours else ""


STEP: Final[Load] = Load("load", "a barrel is to be loaded")
