"""How the hard bot plays Ice Miners: it compares whole turns, judged by a small network.

The network is frozen, since `hard` is a yardstick and stored studies replay through it. It was fitted by self-play to
TD(0.75) returns over `facts.py`, in layers of 40 and 12 units: mostly on the published game for two, and the rest with
three and four players, the thaw preset and a few other options.
"""

from __future__ import annotations

import json
from importlib.resources import files
from typing import Final

from driftboard.bots import clock, odds
from driftboard.bots.network import Network
from driftboard.bots.strategy import Plan, Strategy, best_first
from driftboard.engine.game import OVER, Game, State
from driftboard.engine.rng import Rng
from driftboard.games.ice_miners.rules.state import MinersState
from driftboard.games.ice_miners.rules.tables import BUILD, MOVE
from driftboard.games.ice_miners.strategy.facts import facts
from driftboard.games.ice_miners.strategy.merits import fills_a_gap

MOST_ENDINGS: Final = 24  # ways to build after one move; only a large supply allows more
MOST_PLANS: Final = 6
HOPELESS: Final = 0.08  # a plan that looks this much worse than the best is not tried
TURNS_AHEAD: Final = 7


def miners(state: State) -> MinersState:
    assert isinstance(state, MinersState)
    return state


class ExpertStrategy(Strategy):
    def __init__(self, game: Game, rough: Strategy) -> None:
        """Playouts follow the `rough` strategy, which is far faster than the network."""
        super().__init__(game)
        self.rough = rough
        stored = files("driftboard.games.ice_miners.strategy").joinpath("network.json").read_text("utf-8")
        self.network = Network(json.loads(stored))
        # The network judges the long, cramped games of four players poorly, so there playouts go on to the end.
        self.crowded = game.players > 3
        self.hard_playouts = 1000 if self.crowded else 3000
        self.playouts_per_plan = 8
        self.trust = 0.05 if self.crowded else 0.3

    def facts(self, state: State, seat: int) -> list[int]:
        return facts(miners(state), seat).on

    def worth(self, state: State, seat: int) -> float:
        if state.to_move == OVER:
            return super().worth(state, seat)
        return odds.probability(self.network.judge(self.facts(state, seat)))

    def chances(self, state: State) -> list[float]:
        return odds.normalized([self.worth(state, seat) for seat in range(self.game.players)])

    def _turns(self, state: MinersState, before: list[int], found: list[Plan], most: int) -> None:
        """Add each way to finish the turn to `found`, while it holds fewer than `most`."""
        for action in reversed(state.legal_actions()):  # ending the turn comes first, so that there is always a plan
            if len(found) >= most or (state.tables.trade.contains(action) and not fills_a_gap(state, action)):
                continue
            if state.phase == MOVE and clock.cuts_short(len(found)):
                return
            after = state.clone()
            after.play(action)
            if after.phase == BUILD and after.to_move == state.to_move:
                self._turns(after, before + [action], found, len(found) + MOST_ENDINGS if state.phase == MOVE else most)
            else:
                found.append(Plan(before + [action], self.worth(after, state.to_move)))

    def plans(self, state: State, rng: Rng, most: int) -> list[Plan]:
        found: list[Plan] = []
        self._turns(miners(state), [], found, miners(state).tables.spaces * MOST_ENDINGS)
        plans = best_first(found, min(most, MOST_PLANS))
        return [plan for plan in plans if self.crowded or plan.merit > plans[0].merit - HOPELESS]

    def quick(self, state: State, rng: Rng) -> list[int]:
        return self.rough.quick(state, rng)

    def factors(self, state: State, seat: int) -> dict[str, float]:
        return self.rough.factors(state, seat)

    def settled(self, start: State, state: State) -> bool:
        return not self.crowded and miners(state).turns >= miners(start).turns + TURNS_AHEAD
