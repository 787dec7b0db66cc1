"""FL9: skiffs and their cargo."""

from __future__ import annotations

from typing import TYPE_CHECKING

from driftboard.games.flotilla.rules.effects import Effect
from driftboard.games.flotilla.rules.words import NONE, SAIL, UNDER_WAY

if TYPE_CHECKING:
    from driftboard.games.flotilla.rules.state import FlotillaState


def _own(state: FlotillaState, here: int) -> bool:
    placed = state.sea[here] if here != NONE else None
    return placed is not None and placed.owner == state.seat


def steps(state: FlotillaState) -> list[int]:
    """Each as skiff * 6 + edge."""
    found: list[int] = []
    for skiff, here in enumerate(state.player.skiffs):
        for edge in range(6 if state.sails[skiff] else 0):
            if _own(state, state.rules.neighbors[here * 6 + edge]):
                found.append(skiff * 6 + edge)
    return found


def step(state: FlotillaState, skiff: int, edge: int) -> None:
    player = state.player
    player.skiffs[skiff] = state.rules.neighbors[player.skiffs[skiff] * 6 + edge]
    if player.skiffs[skiff] == player.hexes[0]:
        player.unload(skiff)
    state.sails[skiff] -= 1
    state.tasks.append(Effect(SAIL, state.task.amount, UNDER_WAY))


class Voyage:
    def __init__(self, end: int, unloads: bool, actions: list[int]) -> None:
        self.end = end
        self.unloads = unloads
        self.actions = actions


def voyages(state: FlotillaState, skiff: int) -> list[Voyage]:
    """The shortest way to each tile in reach, with and without dropping the cargo on the way. Staying comes first."""
    player = state.player
    laden = player.barrels(skiff) > 0
    found = [Voyage(player.skiffs[skiff], False, [])]
    seen = {player.skiffs[skiff] * 2}
    index = 0
    while index < len(found):
        voyage = found[index]
        index += 1
        for edge in range(6 if len(voyage.actions) < state.sails[skiff] else 0):
            there = state.rules.neighbors[voyage.end * 6 + edge]
            unloads = voyage.unloads or (laden and there == player.hexes[0])
            if _own(state, there) and there * 2 + int(unloads) not in seen:
                seen.add(there * 2 + int(unloads))
                found.append(Voyage(there, unloads, voyage.actions + [state.rules.sail + skiff * 6 + edge]))
    return found
