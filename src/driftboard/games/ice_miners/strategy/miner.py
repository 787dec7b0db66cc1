"""How a bot plays Ice Miners: fetch what the next building needs, and drill beside what is scarce."""

from __future__ import annotations

from typing import Final

from driftboard.bots.strategy import Plan, Strategy, TunedStrategy, best_first
from driftboard.engine.game import State
from driftboard.engine.rng import Rng
from driftboard.games.ice_miners.rules import building, mining, squads
from driftboard.games.ice_miners.rules.actions import (
    BUILD,
    CITY,
    DEPOT,
    DRILL,
    END,
    FIRST_DRILL,
    MINERALS,
    MOVE,
    SPACES,
    TAKE,
    TRADE,
    VILLAGE,
    WAIT,
)
from driftboard.games.ice_miners.rules.game import MinersGame
from driftboard.games.ice_miners.rules.state import MinersState
from driftboard.games.ice_miners.strategy.expert import ExpertStrategy, fills_a_gap, miners

FEATURES: Final = ["", "your points", "your depots"] + ["your minerals"] * 4 + ["what your drills can mine"] * 4
WHIM: Final = 0.45  # how often a beginner goes somewhere without a reason


class MinerStrategy(TunedStrategy):
    def __init__(self, game: MinersGame) -> None:
        super().__init__(game, "driftboard.games.ice_miners.strategy", FEATURES)
        self.rules = game
        self.tune(self.weights)
        self.medium_playouts = 12
        self.playouts_per_plan = 3

    def expert(self) -> Strategy:
        return ExpertStrategy(self.rules, self)

    def tune(self, weights: dict[str, float]) -> None:
        self.weights = weights
        self.base = [weights[mineral] for mineral in MINERALS]
        self.drilled = [weights[f"drill_{mineral}"] for mineral in MINERALS]
        self.lacking = [weights[f"lack_{name}"] for name in ("drill", "depot", "village", "city")]
        self.eager = [weights[f"build_{name}"] for name in ("drill", "depot", "village", "city")]
        self.completes = weights["completes"]
        self.corner = weights["corner"]
        self.block = weights["block"]
        self.site = weights["site"]
        self.fade = weights["fade"]

    def _want(self, state: MinersState, seat: int, mineral: int) -> float:
        costs = state.rules.costs
        held = state.hands[seat * 4 + mineral]
        want = self.base[mineral] + (self.corner * held if state.supply[mineral] == 1 else 0.0)
        for kind in range(4):
            if held < costs[kind * 4 + mineral] and building.stock(state, seat, kind):
                missing = 0 if kind != CITY or state.built[seat * 4 + VILLAGE] else 2
                for other in range(4):
                    missing += max(0, costs[kind * 4 + other] - state.hands[seat * 4 + other])
                want += self.lacking[kind] * (self.completes if missing == 1 else 1.0 / missing)
        return want

    def _site(self, state: MinersState, seat: int, space: int) -> float:
        worth = 0.0
        for direction in range(4):
            mineral = mining.strike(state, seat, space, direction)
            if mineral >= 0:
                worth += self.drilled[mineral]
        return worth

    def _merits(self, state: MinersState, actions: list[int]) -> list[float]:
        seat = state.to_move
        if state.phase == FIRST_DRILL:
            return [self._site(state, seat, action - FIRST_DRILL) for action in actions]
        if state.phase == BUILD:
            return [self._build_merit(state, action) for action in actions]
        wants = [self._want(state, seat, mineral) for mineral in range(4)]
        if state.phase == TAKE:
            return [wants[action - TAKE] for action in actions]
        drills = state.all_drills()
        lacks = [state.rules.costs[DRILL * 4 + mineral] - state.hands[seat * 4 + mineral] for mineral in range(4)]
        missing = sum([lack for lack in lacks if lack > 0]) if building.stock(state, seat, DRILL) else SPACES
        merits: list[float] = []
        for action in actions:
            space = action - MOVE
            mineral = -1 if action == WAIT else squads.pickup(state, space)
            merit = wants[mineral] if mineral >= 0 else 0.0
            if drills >> space & 1:
                merit += 0.0 if state.drills[seat] >> space & 1 else self.block
            elif action != WAIT and missing <= int(mineral >= 0 and lacks[mineral] > 0):
                merit += self.site * self._site(state, seat, space)
            merits.append(merit)
        return merits

    def _build_merit(self, state: MinersState, action: int) -> float:
        seat = state.to_move
        if action == END:
            return 0.0
        if action >= TRADE:
            return 0.01 * self._want(state, seat, (action - TRADE) % 4) if fills_a_gap(state, action) else -1.0
        kind = action - BUILD
        merit = self.eager[kind] - (self.fade * state.points(seat) if kind < VILLAGE else 0.0)
        if kind == DEPOT:
            merit -= state.built[seat * 4 + DEPOT] + 2.0 * int(state.hands[seat * 4 + 1] < 3)
        # The order of building is fixed, so whatever is worth building goes before what follows it.
        return 10.0 - kind if merit > 0.0 else merit

    def plans(self, state: State, rng: Rng, most: int) -> list[Plan]:
        actions = state.legal_actions()
        merits = self._merits(miners(state), actions)
        return best_first([Plan([action], merits[index]) for index, action in enumerate(actions)], most)

    def quick(self, state: State, rng: Rng) -> list[int]:
        actions = state.legal_actions()
        if len(actions) == 1:
            return actions
        best, highest = END, -1000.0
        for index, merit in enumerate(self._merits(miners(state), actions)):
            merit += 0.004 * rng.unit()
            if merit > highest:
                best, highest = actions[index], merit
        return [best]

    def casual(self, state: State, rng: Rng) -> list[int]:
        if miners(state).phase != BUILD and rng.unit() < WHIM:
            return [rng.pick(state.legal_actions())]
        return self.quick(state, rng)

    def worth_fitting(self, last: State, state: State) -> bool:
        return miners(state).turns > miners(last).turns + 4

    def stage(self, state: State) -> int:
        return max(0, miners(state).rules.goal - max(state.scores()))

    def features(self, state: State, seat: int) -> list[float]:
        position = miners(state)
        reach = [0, 0, 0, 0]
        for direction in range(4):
            for space in range(SPACES):
                if position.drills[seat] >> space & 1 and mining.strike(position, seat, space, direction) >= 0:
                    reach[mining.strike(position, seat, space, direction)] += 1
        counts = [1, position.points(seat), position.built[seat * 4 + DEPOT]] + position.hands[seat * 4 : seat * 4 + 4]
        return [float(count) for count in counts + reach]
