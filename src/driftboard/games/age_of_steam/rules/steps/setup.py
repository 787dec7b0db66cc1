"""AS2: cubes fill the goods display, and then the cities."""

from __future__ import annotations

from typing import Final

from driftboard.engine.events import NOBODY
from driftboard.games.age_of_steam.rules.events import CubeDrawn
from driftboard.games.age_of_steam.rules.position import Position
from driftboard.games.age_of_steam.rules.steps.base import BagStep
from driftboard.games.age_of_steam.rules.words import COLORS, ISSUING, NONE


class Setup(BagStep):
    def receive(self, position: Position, color: int) -> None:
        tables = position.tables
        space = stop = NONE
        if position.progress < tables.display_size:
            space = position.progress
            position.display[space] = color
        else:
            stop = tables.starting_goods[position.progress - tables.display_size]
            position.add_cubes(stop, color, 1)
        position.progress += 1
        if position.listening:
            position.report(CubeDrawn(NOBODY, "setup", COLORS[color], space, stop))
        complete = position.progress == tables.display_size + len(tables.starting_goods)
        if complete or (position.bag[color] == 0 and not any(position.bag)):
            if not complete:
                position.waste(NOBODY, "setup", "The rest of the setup", "the bag is empty")
            if tables.order_is_drawn:
                position.queue = position.order.copy()
            else:
                position.enter(ISSUING, position.order.copy())


STEP: Final[Setup] = Setup("setup", "the starting goods are being drawn")
