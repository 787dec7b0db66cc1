"""How a bot chooses in a step that a map has added without a valuation of its own."""

from __future__ import annotations

from typing import Final

from driftboard.bots import clock
from driftboard.bots.strategy import Plan, best_first
from driftboard.games.age_of_steam.rules import money
from driftboard.games.age_of_steam.rules.state import SteamState
from driftboard.games.age_of_steam.strategy.prospects import Prospects
from driftboard.games.age_of_steam.strategy.valuation import Valuation, Whim
from driftboard.games.age_of_steam.strategy.weights import Weights

MOST_TRIED: Final = 30
MOST_PLANS: Final = 4


def _standing(state: SteamState, seat: int, weights: Weights) -> float:
    prospects = Prospects(state, seat, weights, state.tables.rounds - state.round + 1)
    return money.score(state, seat) + weights.dollar * state.cash[seat] + prospects.appraise()


class TryEach(Valuation):
    """Play each move, and weigh the mover's company against the others."""

    def plans(self, state: SteamState, weights: Weights, whim: Whim, most: int) -> list[Plan]:
        seat, untried = state.to_move, state.legal_actions()
        plans: list[Plan] = []
        while untried and len(plans) < MOST_TRIED and not clock.cuts_short(len(plans)):
            action = untried.pop(whim.rng.below(len(untried)))
            after = state.clone()
            after.play(action)
            rivals = [_standing(after, other, weights) for other in state.order if other != seat]
            plans.append(Plan([action], _standing(after, seat, weights) - sum(rivals) / max(1, len(rivals))))
        return best_first(plans, min(most, MOST_PLANS))
