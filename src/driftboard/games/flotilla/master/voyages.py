"""Sails worth weighing: the fleet's best way under each of a few aims."""

from __future__ import annotations

from typing import Final

from driftboard.games.flotilla.master.deeds import Catalog
from driftboard.games.flotilla.planning import Voyage, voyages
from driftboard.games.flotilla.rules.position import Position


class Aim:
    """What each of these is worth to a skiff."""

    def __init__(self, unloaded: float, astray: float, fresh: float, depth: float, price: float, shared: float) -> None:
        self.unloaded = unloaded  # a barrel
        self.astray = astray  # a step from home
        self.fresh = fresh  # a fresh tile under it, with its hold empty
        self.depth = depth
        self.price = price  # of the tile's resource
        self.shared = shared  # a tile that another skiff is on, where one depletion would cost two


AIMS: Final[list[Aim]] = [
    Aim(unloaded=1.5, astray=-0.3, fresh=8.0, depth=0.6, price=0.3, shared=-0.5),
    Aim(unloaded=9.0, astray=-1.5, fresh=2.0, depth=0.1, price=0.05, shared=-0.1),  # home first
    Aim(unloaded=0.2, astray=-0.1, fresh=8.0, depth=2.5, price=0.1, shared=0.0),  # deep
    Aim(unloaded=2.5, astray=-0.8, fresh=8.0, depth=-0.3, price=1.0, shared=-1.5),  # dear and near
]


def _merit(position: Position, catalog: Catalog, aim: Aim, skiff: int, voyage: Voyage, ends: list[int]) -> float:
    tables, player = position.tables, position.player
    aboard = 0 if voyage.unloads else player.barrels(skiff)
    merit = aim.unloaded * (player.barrels(skiff) - aboard)
    merit += aim.astray * catalog.steps(player.home(), voyage.end) * (1.0 + aboard / 2)
    if position.is_fresh(voyage.end):
        tile = tables.tiles[position.placed(voyage.end).tile]
        merit += aim.fresh * (1.0 - aboard / tables.hold / 2) + aim.depth * tile.depth
        merit += aim.price * position.price(tile.resource) + (aim.shared if voyage.end in ends else 0.0)
    return merit


def sails(position: Position, catalog: Catalog, with_staying: bool) -> list[list[int]]:
    done = position.tables.done.action
    ways = [voyages(position, skiff) for skiff in range(len(position.player.skiffs))]
    found: list[list[int]] = []
    for aim in AIMS:
        actions: list[int] = []
        ends: list[int] = []
        for skiff, choices in enumerate(ways):
            best, highest = choices[0], _merit(position, catalog, aim, skiff, choices[0], ends)
            for voyage in choices[1:]:
                merit = _merit(position, catalog, aim, skiff, voyage, ends)
                if merit > highest:
                    best, highest = voyage, merit
            actions += best.actions
            ends.append(best.end)
        if actions + [done] not in found:
            found.append(actions + [done])
    if with_staying and [done] not in found:
        found.append([done])
    return found
