"""How a bot runs its company, on any map."""

from __future__ import annotations

from typing import Final

from driftboard.bots.strategy import Plan, TunedStrategy, best_first
from driftboard.engine.game import OVER, State
from driftboard.engine.rng import Rng
from driftboard.games.age_of_steam.rules import money
from driftboard.games.age_of_steam.rules.game import SteamGame
from driftboard.games.age_of_steam.rules.pack_ice import PackIceState
from driftboard.games.age_of_steam.rules.state import SteamState
from driftboard.games.age_of_steam.rules.words import (
    BIDDING,
    BUILDING,
    CHOOSING,
    DRAWING,
    ISSUING,
    MOVING,
    NONE,
    PRODUCING,
)
from driftboard.games.age_of_steam.strategy import building, finance, shipping
from driftboard.games.age_of_steam.strategy.network import Network
from driftboard.games.age_of_steam.strategy.weights import Weights

FEATURES: Final = [
    "", "your income", "your shares", "your cash", "your locomotive", "your locomotive", "your track", "your network",
    "your network", "your network", "your next deliveries", "your later deliveries", "your later deliveries",
    "your later deliveries", "your solvency", "your solvency", "your income", "",
]  # fmt: skip
BANKRUPT: Final = -50.0  # worse than its score of 0, since a solvent company can still win


def _steam(state: State) -> SteamState:
    assert isinstance(state, SteamState)
    return state


class CompanyStrategy(TunedStrategy):
    def __init__(self, game: SteamGame) -> None:
        super().__init__(game, "driftboard.games.age_of_steam.strategy", FEATURES)
        self.tune(self.weights)
        self.medium_playouts = 2
        self.hard_playouts = 60
        self.playouts_per_plan = 5
        self.greed = 0.02
        self.trust = 0.004

    def tune(self, weights: dict[str, float]) -> None:
        self.weights = weights
        self.tuned = Weights(weights)
        # A beginner looks only at this round and the next, and is slow to improve the locomotive.
        shortsighted = {"later": weights["later"] * 0.5, "chain": 0.0, "spare": 0.0, "display": 0.0}
        self.naive = Weights(weights | shortsighted | {"upgrade": weights["upgrade"] * 0.7})

    def _plans(self, state: SteamState, weights: Weights, rng: Rng, noise: float, most: int) -> list[Plan]:
        phase = state.phase
        if phase == BUILDING:
            return building.build_plans(state, weights, rng, noise, most)
        if phase == MOVING:
            return shipping.move_plans(state, weights, min(most, 5))
        if phase == ISSUING:
            return finance.share_plans(state, weights, most)
        if phase == BIDDING:
            return finance.bid_plans(state, weights, most)
        if phase == CHOOSING:
            return finance.role_plans(state, weights, most)
        if phase == PRODUCING:
            return [shipping.production_plan(state, weights)]
        return best_first([Plan([action], self._step_merit(state, action)) for action in state.legal_actions()], 1)

    def _step_merit(self, state: SteamState, action: int) -> float:
        """For a crack, or the rest of a delivery that somebody else began."""
        seat = state.to_move
        if isinstance(state, PackIceState) and action >= state.sheet.lay_limit:
            merit = 0.0
            for link in state.links_across(action - state.sheet.lay_limit):
                if link.owner != NONE:
                    merit += -2.0 if link.owner == seat else 1.0 + state.income[link.owner] / 20.0
            return merit
        after = state.clone()
        after.play(action)
        return float(after.income[seat] - state.income[seat])

    def plans(self, state: State, rng: Rng, most: int) -> list[Plan]:
        return self._plans(_steam(state), self.tuned, rng, 0.0, min(most, 10))

    def quick(self, state: State, rng: Rng) -> list[int]:
        return self._plans(_steam(state), self.tuned, rng, 1.5, 1)[0].actions

    def casual(self, state: State, rng: Rng) -> list[int]:
        steam = _steam(state)
        if steam.phase == CHOOSING:
            plans = finance.role_plans(steam, self.naive, 3)
            return plans[rng.below(len(plans))].actions
        return self._plans(steam, self.naive, rng, 6.0, 1)[0].actions

    def settled(self, start: State, state: State) -> bool:
        return _steam(state).round > _steam(start).round

    def stage(self, state: State) -> int:
        steam = _steam(state)
        return 0 if state.to_move == OVER else steam.rules.rounds - steam.round + int(steam.phase < DRAWING)

    def outlook(self, state: State) -> list[float]:
        solvent = _steam(state).order
        return [points if seat in solvent else BANKRUPT for seat, points in enumerate(super().outlook(state))]

    def features(self, state: State, seat: int) -> list[float]:
        steam = _steam(state)
        network = Network(steam, seat, self.tuned, max(1, self.stage(state)))
        network.appraise()
        income, level = steam.income[seat], steam.locomotives[seat]
        loss = max(0, money.expenses(steam, seat) - income)
        credit = steam.cash[seat] + (steam.rules.most_shares - steam.shares[seat]) * (steam.rules.share_price - 1)
        counts = [
            1, income, steam.shares[seat], min(steam.cash[seat], 20), level, level * level,
            money.track_points(steam, seat), network.links, network.chain, network.cities,
        ]  # fmt: skip
        rounds = network.by_round
        strain = [loss, max(0, 3 * loss + 8 - credit), max(0, income - 10), steam.rules.players]
        prospects = [rounds[0], rounds[1], rounds[2] + rounds[3], network.spare]
        return [float(count) for count in counts] + prospects + [float(count) for count in strain]
