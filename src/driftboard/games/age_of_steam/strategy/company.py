"""How a bot runs its company, on any map."""

from __future__ import annotations

from typing import Final

from driftboard.bots.strategy import Plan, TunedStrategy
from driftboard.engine.game import OVER, State
from driftboard.engine.rng import Rng
from driftboard.engine.steps import AutomaticStep, ChanceStep
from driftboard.games.age_of_steam.rules import money
from driftboard.games.age_of_steam.rules.state import SteamGame, SteamState
from driftboard.games.age_of_steam.rules.words import CHOOSING, DRAWING
from driftboard.games.age_of_steam.strategy import finance, shipping
from driftboard.games.age_of_steam.strategy.own_steps import TryEach
from driftboard.games.age_of_steam.strategy.prospects import Prospects
from driftboard.games.age_of_steam.strategy.valuation import Valuation, Whim
from driftboard.games.age_of_steam.strategy.weights import TUNED_POINTS, Weights

FEATURES: Final = {
    "constant": "",
    "income": "your income",
    "shares": "your finances",
    "cash": "your finances",
    "locomotive": "your locomotive",
    "locomotive_squared": "your locomotive",
    "track_points": "your track",
    "links": "your railway",
    "longest_chain": "your railway",
    "cities": "your railway",
    "next_deliveries": "your next deliveries",
    "deliveries_after": "your later deliveries",
    "later_deliveries": "your later deliveries",
    "spare_deliveries": "your later deliveries",
    "loss": "your solvency",
    "credit_lacking": "your solvency",
    "reduced_income": "your income",
    "players": "",
}
BANKRUPT: Final = -50.0  # worse than its score of 0, since a solvent company can still win
MOST_PLANS: Final = 10
PLAYOUT_NOISE: Final = 1.5
BEGINNER_NOISE: Final = 6.0
BEGINNER_ROLES: Final = 3  # a beginner takes any of so many best
USEFUL_CASH: Final = 20
# A company wants the credit for so many rounds of its present loss, and some dollars to build with.
ROUNDS_OF_LOSS: Final = 3
BUILDING_FUND: Final = 8


def _steam(state: State) -> SteamState:
    assert isinstance(state, SteamState)
    return state


class CompanyStrategy(TunedStrategy):
    def __init__(self, game: SteamGame, package: str, own_valuations: dict[str, Valuation]) -> None:
        """A map has its weights in its package, and the valuations of building and of its own step."""
        super().__init__(game, package, FEATURES)
        self.valuations: dict[str, Valuation] = {
            "shares": finance.Shares(),
            "auction": finance.Auction(),
            "actions": finance.Roles(),
            "move": shipping.MoveTurn(),
            "delivery": shipping.HalfDoneDelivery(),
            "production": shipping.Production(),
        }
        special = _steam(game.new_state()).special_step()
        if special is not None and not isinstance(special, ChanceStep | AutomaticStep):
            self.valuations[special.name] = TryEach()
        self.valuations.update(own_valuations)
        self.tables = game.tables
        self.tune(self.weights)
        self.medium_playouts = 2
        self.hard_playouts = 60
        self.master_playouts = 30
        self.playouts_per_plan = 5
        self.greed = 0.02
        self.trust = 0.004

    def tune(self, weights: dict[str, float]) -> None:
        self.weights = weights
        self.tuned = Weights(weights)
        # A beginner looks only at this round and the next, and is slow to improve the locomotive.
        shortsighted = {"later": weights["later"] * 0.5, "chain": 0.0, "spare": 0.0, "display": 0.0}
        self.naive = Weights(weights | shortsighted | {"upgrade": weights["upgrade"] * 0.7})
        self.tuned.adapt(self.tables)
        self.naive.adapt(self.tables)

    def _plans(self, state: State, weights: Weights, whim: Whim, most: int) -> list[Plan]:
        steam = _steam(state)
        return self.valuations[steam.phase_name()].plans(steam, weights, whim, most)

    def plans(self, state: State, rng: Rng, most: int) -> list[Plan]:
        return self._plans(state, self.tuned, Whim(rng, 0.0), min(most, MOST_PLANS))

    def quick(self, state: State, rng: Rng) -> list[int]:
        return self._plans(state, self.tuned, Whim(rng, PLAYOUT_NOISE), 1)[0].actions

    def casual(self, state: State, rng: Rng) -> list[int]:
        choosing = _steam(state).phase == CHOOSING
        plans = self._plans(state, self.naive, Whim(rng, BEGINNER_NOISE), BEGINNER_ROLES if choosing else 1)
        return plans[rng.below(len(plans)) if choosing else 0].actions

    def settled(self, start: State, state: State) -> bool:
        return _steam(state).round > _steam(start).round

    def stage(self, state: State) -> int:
        steam = _steam(state)
        return 0 if state.to_move == OVER else steam.tables.rounds - steam.round + int(steam.phase < DRAWING)

    def outlook(self, state: State) -> list[float]:
        steam, points = _steam(state), super().outlook(state)
        for seat in range(len(points)):
            if seat not in steam.order:
                points[seat] = BANKRUPT
            elif state.to_move != OVER:
                points[seat] += sum(steam.further_points(seat).values())
        return points

    def named_features(self, state: State, seat: int) -> dict[str, float]:
        steam = _steam(state)
        prospects = Prospects(steam, seat, self.tuned, max(1, self.stage(state)))
        prospects.appraise()
        tables, income, level = steam.tables, steam.income[seat], steam.locomotives[seat]
        loss = max(0, money.expenses(steam, seat) - income)
        credit = steam.cash[seat] + (tables.most_shares - steam.shares[seat]) * finance.share_yield(steam)
        unreduced = min([lowest - 1 for lowest, by in tables.reductions if by] or [income])
        next_round, round_after, third_round, fourth_round = prospects.by_round
        # The coefficients were fitted under the usual scoring.
        rate = tables.points_per_dollar / TUNED_POINTS
        return {
            "constant": 1.0,
            "income": income * rate,
            "shares": steam.shares[seat] * (tables.points_per_share / TUNED_POINTS),
            "cash": float(min(steam.cash[seat], USEFUL_CASH)),
            "locomotive": float(level),
            "locomotive_squared": float(level * level),
            "track_points": float(money.track_points(steam, seat)),
            "links": float(prospects.links),
            "longest_chain": float(prospects.chain),
            "cities": float(prospects.cities),
            "next_deliveries": next_round * rate,
            "deliveries_after": round_after * rate,
            "later_deliveries": (third_round + fourth_round) * rate,
            "spare_deliveries": prospects.spare * rate,
            "loss": float(loss),
            "credit_lacking": float(max(0, ROUNDS_OF_LOSS * loss + BUILDING_FUND - credit)),
            "reduced_income": max(0, income - unreduced) * rate,
            "players": float(tables.players),
        }
