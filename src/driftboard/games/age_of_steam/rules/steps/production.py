"""AS16: the holder of Production draws cubes, and puts them on empty spaces of the display."""

from __future__ import annotations

from typing import Final

from driftboard.games.age_of_steam.rules.events import CubeDrawn, CubePlaced, CubesReturned
from driftboard.games.age_of_steam.rules.position import Position
from driftboard.games.age_of_steam.rules.steps.base import BagStep, QueueStep
from driftboard.games.age_of_steam.rules.words import COLOR_COUNT, COLORS, COLUMNS, GROWING, NONE, PRODUCING, PRODUCTION

_CAUSE: Final = "production action"


def has_room(position: Position) -> bool:
    """Only growth empties the display, so what this says while actions are chosen still holds at production."""
    return NONE in position.display


class Draw(BagStep):
    def begin(self, position: Position) -> bool:
        if has_room(position) and any(position.bag):
            return True
        reason = "the bag is empty" if has_room(position) else "the goods display has no empty space"
        position.waste(position.holder(PRODUCTION), _CAUSE, "production", reason)
        position.enter(GROWING, [])
        return False

    def receive(self, position: Position, color: int) -> None:
        seat = position.holder(PRODUCTION)
        position.drawn.append(color)
        if position.listening:
            position.report(CubeDrawn(seat, _CAUSE, COLORS[color]))
        if len(position.drawn) == position.tables.cubes_produced or not any(position.bag):
            position.enter(PRODUCING, [seat])


class Place(QueueStep[Position]):
    def legal(self, position: Position) -> list[int]:
        tables = position.tables
        colors = [color for color in range(COLOR_COUNT) if color in position.drawn]
        empty = [space for space, cube in enumerate(position.display) if cube == NONE]
        return [tables.done.action] + [tables.place.action(space, color) for space in empty for color in colors]

    def perform(self, position: Position, action: int) -> None:
        tables, seat = position.tables, position.to_move
        if tables.place.contains(action):
            space, color = tables.place.space(action), tables.place.color(action)
            position.display[space] = color
            position.drawn.remove(color)
            if position.listening:
                position.report(CubePlaced(seat, _CAUSE, COLORS[color], COLUMNS[tables.space_columns[space]]))
            if position.drawn and has_room(position):
                return
        if position.listening and position.drawn:
            position.report(CubesReturned(seat, _CAUSE, [COLORS[n] for n in position.drawn], not has_room(position)))
        while position.drawn:
            position.bag[position.drawn.pop()] += 1
        position.enter(GROWING, [])

    def refusal(self, position: Position, action: int) -> str:
        place = position.tables.place
        if not place.contains(action):
            return ""
        return "that space is not empty" if place.color(action) in position.drawn else "you hold no such cube"


DRAW_STEP: Final[Draw] = Draw("draw", "production's cubes are being drawn")
STEP: Final[Place] = Place("production", "production's cubes are being placed")
