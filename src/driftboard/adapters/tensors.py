"""What both adapters hand to learning programs."""

import numpy as np
from numpy.typing import NDArray

from driftboard.engine import registry
from driftboard.engine.game import Game, State


class Encoder:
    """Observations as one flat vector. `layout` says where each named block lies in it."""

    def __init__(self, game: Game) -> None:
        self._observe = registry.box(game.name).part("observe")
        self.layout: dict[str, slice] = {}
        self.size = 0
        for name, block in self._observe(game.new_state(), 0).items():
            self.layout[name] = slice(self.size, self.size + len(block))
            self.size += len(block)

    def encode(self, state: State, seat: int) -> NDArray[np.float32]:
        vector = np.empty(self.size, np.float32)
        for name, block in self._observe(state, seat).items():
            vector[self.layout[name]] = block
        return vector


def returns(state: State) -> list[float]:
    """Each seat's share of the win: all zeros until the game is over, or if nobody wins."""
    winners = state.winners()
    return [1 / len(winners) if seat in winners else 0.0 for seat in range(state.game.players)]
