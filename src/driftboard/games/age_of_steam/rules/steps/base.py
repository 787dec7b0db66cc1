"""What Age of Steam's steps have in common."""

from __future__ import annotations

from typing import TypeVar

from mypy_extensions import mypyc_attr

from driftboard.engine.rng import Rng
from driftboard.engine.steps import ChanceStep, Step
from driftboard.games.age_of_steam.rules.position import Position
from driftboard.games.age_of_steam.rules.words import COLOR_COUNT, COLORS

P = TypeVar("P", bound=Position)


@mypyc_attr(allow_interpreted_subclasses=True)
class QueueStep(Step[P]):
    """The seats in the position's queue act in turn."""

    def mover(self, position: P) -> int:
        return position.queue[0]


@mypyc_attr(allow_interpreted_subclasses=True)
class BagStep(ChanceStep[Position]):
    """A cube is drawn from the bag."""

    def receive(self, position: Position, color: int) -> None:
        raise NotImplementedError

    def legal(self, position: Position) -> list[int]:
        return position.tables.cube.actions([color for color in range(COLOR_COUNT) if position.bag[color]])

    def weight(self, position: Position, action: int) -> int:
        return position.bag[position.tables.cube.color(action)]

    def sample(self, position: Position, rng: Rng) -> int:
        return position.tables.cube.action(rng.weighted(position.bag))

    def perform(self, position: Position, action: int) -> None:
        color = position.tables.cube.color(action)
        position.bag[color] -= 1
        self.receive(position, color)

    def refusal(self, position: Position, action: int) -> str:
        cube = position.tables.cube
        return f"the bag has no {COLORS[cube.color(action)]} cube" if cube.contains(action) else ""
