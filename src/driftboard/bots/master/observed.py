"""How the learner sees a game that has no insight of its own: through its observation."""

import functools

from driftboard.bots.master.features import MEASURED, Features
from driftboard.bots.master.insight import Insight
from driftboard.bots.strategy import Strategy
from driftboard.engine import registry
from driftboard.engine.errors import OptionError
from driftboard.engine.game import Game, State

FINENESS = 16  # an observation's numbers are seen in sixteenths
LARGEST = 30_000  # that training can store
PARTS = 3
STEPS_FOR_EACH_PLAYER = 12  # that a playout goes on for


@functools.lru_cache(maxsize=64)
def _features(game: Game) -> Features:
    features = Features()
    for block, values in registry.box(game.name).part("observe")(game.new_state(), 0).items():
        for place in range(len(values)):
            # With the block's length in each name, a network for an observation of another size is refused.
            features.add(f"{block} {place + 1} of {len(values)}", MEASURED, PARTS)
    return features


class ObservedInsight(Insight):
    """It knows nothing of what a point is worth, so it seeks only the win."""

    def __init__(self, rough: Strategy) -> None:
        super().__init__(rough, _features(rough.game))
        self.observe = registry.box(rough.game.name).part("observe")
        # Raw numbers are harder to learn from than features that were chosen for it.
        self.doubt = 0.05
        self.fewest_steps = 600

    def see(self, state: State, seat: int) -> list[int]:
        values = [value for block in self.observe(state, seat).values() for value in block]
        if 1 + len(values) != len(self.features.all):
            raise OptionError("this game's observation changes its length during a game, so it cannot be learned from")
        return [0] + [max(-LARGEST, min(LARGEST, round(value * FINENESS))) if value else 0 for value in values]

    def settled(self, start: State, state: State) -> bool:
        return state.steps >= start.steps + STEPS_FOR_EACH_PLAYER * self.game.players and state.to_move >= 0
