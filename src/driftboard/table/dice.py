"""Where a server's luck comes from."""

import random
from dataclasses import dataclass
from typing import Protocol

from driftboard.bots.play import game_seed
from driftboard.engine.game import State
from driftboard.engine.rng import Rng

_system = random.SystemRandom()


class Roller(Protocol):
    def roll(self, state: State) -> int: ...


@dataclass(frozen=True)
class Dice:
    """Without a seed nobody can foresee them. Only whoever starts the server can give one, and no route can.

    With a seed, a roll depends only on the position, so the same clicks give the same game whatever other tables do.
    """

    seed: int | None = None

    def roll(self, state: State) -> int:
        if self.seed is not None:
            return state.sample_chance(Rng(self.seed, state.steps))
        outcomes, odds = zip(*state.chance_outcomes(), strict=True)
        return int(_system.choices(outcomes, odds)[0])

    def bot_seed(self, state: State) -> int | None:
        return None if self.seed is None else game_seed(self.seed, state.steps)


FAIR = Dice()
