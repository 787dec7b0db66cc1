"""AS17: light dice and then dark dice bring cubes from the display to the cities."""

from __future__ import annotations

from typing import Final

from driftboard.engine.events import NOBODY
from driftboard.engine.moves import DIE_FACES
from driftboard.engine.rng import Rng
from driftboard.engine.steps import ChanceStep
from driftboard.games.age_of_steam.rules.events import GoodsGrew, NothingGrew
from driftboard.games.age_of_steam.rules.position import Position
from driftboard.games.age_of_steam.rules.words import COLORS, COLUMNS, FIRST_DARK, FIRST_LETTERED, NONE


def _feed(position: Position, column: int, rolled: int) -> None:
    tables, stop = position.tables, position.fed_stop(column)
    if stop != NONE:
        for space in tables.column_spaces[column]:
            color = position.display[space]
            if color != NONE:
                position.add_cubes(stop, color, 1)
                position.display[space] = NONE
                if position.listening:
                    label = tables.labels[stop]
                    position.report(GoodsGrew(NOBODY, COLUMNS[rolled], COLUMNS[column], COLORS[color], label))
                return
    if position.listening:
        fed = None if stop == NONE else tables.labels[stop]
        position.report(NothingGrew(NOBODY, COLUMNS[rolled], COLUMNS[column], fed))


class Growth(ChanceStep[Position]):
    def legal(self, position: Position) -> list[int]:
        return position.tables.die.every()

    def sample(self, position: Position, rng: Rng) -> int:
        return position.tables.die.action(rng.below(DIE_FACES))

    def perform(self, position: Position, action: int) -> None:
        tables = position.tables
        column: int = tables.die.face(action) + (0 if position.progress < tables.light_dice else FIRST_DARK)
        _feed(position, column, column)
        letter = tables.letter_under[column]
        if letter != NONE and position.new_cities[letter] != NONE:
            _feed(position, FIRST_LETTERED + letter, column)
        position.progress += 1
        if position.progress == tables.light_dice + tables.dark_dice:
            position.after_growth()


STEP: Final[Growth] = Growth("growth", "the growth dice are being rolled")
