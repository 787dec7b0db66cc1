"""FL9: sailing skiffs, and dropping their cargo at home."""

from __future__ import annotations

from typing import Final

from driftboard.engine.hexes import EDGE_COUNT
from driftboard.games.flotilla.rules.events import Sailed, Unloaded
from driftboard.games.flotilla.rules.position import Position
from driftboard.games.flotilla.rules.steps.base import PlayerStep
from driftboard.games.flotilla.rules.words import NONE


def can_enter(position: Position, here: int) -> bool:
    placed = position.sea[here] if here != NONE else None
    return placed is not None and placed.owner == position.seat


def unloads_at(position: Position, here: int) -> bool:
    return here == position.player.home()


def unload(position: Position, skiff: int, cause: str) -> None:
    player = position.player
    if position.listening and player.barrels(skiff):
        position.report(Unloaded(position.seat, cause, skiff + 1, position.tables.by_resource(player.cargo(skiff))))
    player.unload(skiff)


class Sail(PlayerStep):
    def begin(self, position: Position) -> bool:
        if not position.task.under_way:
            position.sails = [position.task.amount] * len(position.player.skiffs)
        return True

    def legal(self, position: Position) -> list[int]:
        tables = position.tables
        actions = [tables.done.action]
        for skiff, here in enumerate(position.player.skiffs):
            if position.sails[skiff]:
                for edge in range(EDGE_COUNT):
                    if can_enter(position, tables.beside(here, edge)):
                        actions.append(tables.sail.action(skiff, edge))
        return actions

    def perform(self, position: Position, action: int) -> None:
        tables, player = position.tables, position.player
        if action == tables.done.action:
            if position.listening and not player.ocean():
                position.waste("Sail", "there is no ocean tile to sail onto yet")
            else:
                self.report_finished(position)
            return
        skiff: int = tables.sail.skiff(action)
        there = tables.beside(player.skiffs[skiff], tables.sail.edge(action))
        player.skiffs[skiff] = there
        position.sails[skiff] -= 1
        position.tasks.append(position.task.continued())
        home = unloads_at(position, there)
        if position.listening:
            position.report(Sailed(position.seat, position.cause(), skiff + 1, tables.grid.names[there], home))
        if home:
            unload(position, skiff, "sailing home")

    def refusal(self, position: Position, action: int) -> str:
        ours = position.tables.sail.contains(action)
        return "a skiff needs a step left, and a tile of your own to sail onto" if ours else ""


STEP: Final[Sail] = Sail("sail", "skiffs are sailing")
