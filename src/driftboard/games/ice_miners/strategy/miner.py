"""How the easy and medium bots play Ice Miners, and every playout."""

from __future__ import annotations

from typing import Final

from driftboard.bots.strategy import HOPELESS_MERIT, Plan, Strategy, TunedStrategy, best_first
from driftboard.engine.game import State
from driftboard.engine.rng import Rng
from driftboard.games.ice_miners import usual
from driftboard.games.ice_miners.rules.state import MinersGame
from driftboard.games.ice_miners.rules.steps import pyramid
from driftboard.games.ice_miners.rules.tables import BUILD, DEPOT, DIRECTIONS, MINERAL_KINDS, MINERALS
from driftboard.games.ice_miners.strategy.expert import ExpertStrategy, miners
from driftboard.games.ice_miners.strategy.merits import VALUATIONS, Weights
from driftboard.games.ice_miners.strategy.priorities import USUAL_GOAL, Priorities

FEATURES: Final = (
    {"constant": "", "points": "your points", "depots": "your depots"}
    | {f"held_{mineral}": "your minerals" for mineral in MINERALS}
    | {f"drilled_{mineral}": "what your drills can mine" for mineral in MINERALS}
)
WHIM: Final = 0.45  # how often a beginner goes somewhere without a reason
TIE_BREAK: Final = 0.004  # the most that chance adds to a merit
TURNS_BETWEEN_FITS: Final = 4


class MinerStrategy(TunedStrategy):
    def __init__(self, game: MinersGame) -> None:
        super().__init__(game, "driftboard.games.ice_miners.strategy", FEATURES)
        self.valuations = VALUATIONS
        self.priorities = None if usual.has_usual_buildings(game.tables) else Priorities(game.tables)
        self.tune(self.weights)
        self.medium_playouts = 12
        self.playouts_per_plan = 3

    def expert(self) -> Strategy:
        return ExpertStrategy(self.game, self)

    def tune(self, weights: dict[str, float]) -> None:
        self.weights = weights
        self.tuned = Weights(weights, self.priorities)

    def _merits(self, state: State, actions: list[int]) -> list[float]:
        position = miners(state)
        return self.valuations[position.phase_name()].merits(position, self.tuned, actions)

    def plans(self, state: State, rng: Rng, most: int) -> list[Plan]:
        actions = state.legal_actions()
        merits = self._merits(state, actions)
        return best_first([Plan([action], merits[index]) for index, action in enumerate(actions)], most)

    def quick(self, state: State, rng: Rng) -> list[int]:
        actions = state.legal_actions()
        if len(actions) == 1:
            return actions
        best, highest = actions[-1], HOPELESS_MERIT
        for index, merit in enumerate(self._merits(state, actions)):
            merit += TIE_BREAK * rng.unit()
            if merit > highest:
                best, highest = actions[index], merit
        return [best]

    def casual(self, state: State, rng: Rng) -> list[int]:
        if miners(state).phase != BUILD and rng.unit() < WHIM:
            return [rng.pick(state.legal_actions())]
        return self.quick(state, rng)

    def worth_fitting(self, last: State, state: State) -> bool:
        return miners(state).turns > miners(last).turns + TURNS_BETWEEN_FITS

    def stage(self, state: State) -> int:
        goal = miners(state).tables.goal
        to_go = max(0, goal - max(state.scores()))
        return to_go if self.priorities is None else (to_go * USUAL_GOAL + goal - 1) // goal

    def named_features(self, state: State, seat: int) -> dict[str, float]:
        position = miners(state)
        drilled = [0] * MINERAL_KINDS
        for space in position.drills[seat]:
            for direction in range(DIRECTIONS):
                mineral = pyramid.strike(position, seat, space, direction)
                if mineral >= 0:
                    drilled[mineral] += 1
        point, roles = (1.0, MINERALS) if self.priorities is None else (self.priorities.point, self.priorities.roles)
        features = {"constant": 1.0, "points": point * position.points(seat)}
        features["depots"] = float(position.owned(seat, DEPOT))
        for mineral, name in enumerate(roles):
            features[f"held_{name}"] = float(position.held(seat, mineral))
            features[f"drilled_{name}"] = float(drilled[mineral])
        return features
