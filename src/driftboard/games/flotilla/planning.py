"""The ways that a skiff could take, and the dice that an event could. The bots and the table both use them."""

from __future__ import annotations

from driftboard.engine.hexes import EDGE_COUNT
from driftboard.games.flotilla.rules.position import Position
from driftboard.games.flotilla.rules.steps import sail, spend
from driftboard.games.flotilla.rules.tables import Tables
from driftboard.games.flotilla.rules.tray import Tray
from driftboard.games.flotilla.rules.words import WILD


class Voyage:
    def __init__(self, end: int, unloads: bool, actions: list[int]) -> None:
        self.end = end
        self.unloads = unloads
        self.actions = actions


def voyages(position: Position, skiff: int) -> list[Voyage]:
    """The shortest way to each tile in reach, with and without dropping the cargo on the way. Staying comes first."""
    tables, player = position.tables, position.player
    laden = player.barrels(skiff) > 0
    found = [Voyage(player.skiffs[skiff], False, [])]
    reached_as_laden = {player.skiffs[skiff]}
    reached_unloaded: set[int] = set()
    index = 0
    while index < len(found):
        voyage = found[index]
        index += 1
        for edge in range(EDGE_COUNT if len(voyage.actions) < position.sails[skiff] else 0):
            there = tables.beside(voyage.end, edge)
            unloads = voyage.unloads or (laden and sail.unloads_at(position, there))
            reached = reached_unloaded if unloads else reached_as_laden
            if sail.can_enter(position, there) and there not in reached:
                reached.add(there)
                found.append(Voyage(there, unloads, voyage.actions + [tables.sail.action(skiff, edge)]))
    return found


def cheapest_first(tables: Tables, tray: Tray) -> list[int]:
    """The dice that fit the chosen event: those without coins first, and among them those of least other use."""

    def cost(die: int) -> tuple[int, bool, bool]:
        face = spend.face_of(tables, tray, die)
        return face.coins, face.guild == WILD, face.breakthroughs > 0

    return sorted(spend.fitting(tables, tray, tray.event), key=cost)
