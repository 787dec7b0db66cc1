"""The learner's view of Age of Steam. Each decision is one whole step, such as a build turn or a delivery."""

from __future__ import annotations

from typing import Final, cast

from driftboard.bots.master.insight import Breadth, Insight
from driftboard.engine.game import State
from driftboard.engine.rng import Rng
from driftboard.games.age_of_steam.master import shipping
from driftboard.games.age_of_steam.master.building import Builder
from driftboard.games.age_of_steam.master.features import FEATURES
from driftboard.games.age_of_steam.master.goods import Goods, arrivals
from driftboard.games.age_of_steam.master.railway import Railway
from driftboard.games.age_of_steam.master.scripts import SCRIPTS
from driftboard.games.age_of_steam.master.sight import RUIN, Sight
from driftboard.games.age_of_steam.rules import money
from driftboard.games.age_of_steam.rules.moves import HIGHEST_BID
from driftboard.games.age_of_steam.rules.state import SteamState
from driftboard.games.age_of_steam.rules.steps import auction
from driftboard.games.age_of_steam.rules.words import BIDDING, BUILDING, DELIVERING, ISSUING, MOVING, PRODUCING
from driftboard.games.age_of_steam.strategy.building import Building
from driftboard.games.age_of_steam.strategy.company import CompanyStrategy

MOST_SPARE: Final = 30  # dollars after payday. Nobody borrows for more than this
MOST_STEPS: Final = 40  # in a step that a map has added


class CompanyInsight(Insight):
    def __init__(self, rough: CompanyStrategy, building: Building, neighbors: list[list[int]]) -> None:
        super().__init__(rough, FEATURES)
        self.weights = rough.tuned
        self.building = building
        self.sight = Sight(cast(SteamState, rough.game.new_state()), neighbors, arrivals(rough.tables))
        self.scripts = SCRIPTS
        self.greed = 0.1
        self.doubt = 0.12
        self.slack = 1.0
        self.narrow = Breadth(2, 1)
        self.wide = Breadth(5, 2)
        self.playouts = rough.master_playouts
        self.futures = 8
        self.trust = 2.0
        self.rough_rivals = 0.5
        self.rivals_waver = True
        self.rounds_ahead = 0

    def see(self, state: State, seat: int) -> list[int]:
        return self.sight.see(cast(SteamState, state), seat)

    def steps(self, state: State, rng: Rng, breadth: Breadth) -> list[list[int]]:
        steam = cast(SteamState, state)
        if steam.phase == ISSUING:
            return _share_issues(steam)
        if steam.phase == BIDDING:
            return _bids(steam, breadth.ways + 1)
        if steam.phase == BUILDING:
            return Builder(self, self.sight, self.building, self.weights, steam, breadth).turns()
        if steam.phase == MOVING:
            return shipping.moves(steam, 3 + 2 * breadth.openings)
        if steam.phase == PRODUCING:
            return shipping.placings(steam, self._railway(steam), 1 + breadth.openings)
        legal = steam.legal_actions()
        while len(legal) > MOST_STEPS:
            legal.pop(rng.below(len(legal)))
        return [[action] for action in legal]

    def _railway(self, state: SteamState) -> Railway:
        return self.sight.promise(state, state.to_move, Goods(state)).railway

    def goes_on(self, state: State) -> bool:
        return cast(SteamState, state).phase == DELIVERING

    def can_judge(self, state: State) -> bool:
        return False

    def settled(self, start: State, state: State) -> bool:
        """At the end of the round, or of the next if only growth is left of this one."""
        then, now = cast(SteamState, start), cast(SteamState, state)
        last = then.round + self.rounds_ahead + int(then.phase > DELIVERING)
        return now.round > last or (now.round == last and now.phase > DELIVERING)

    def final_scores(self, state: State) -> list[int]:
        steam = cast(SteamState, state)
        return [score if seat in steam.order else -RUIN for seat, score in enumerate(state.scores())]


def _share_issues(state: SteamState) -> list[list[int]]:
    tables, seat = state.tables, state.to_move
    net = max(1, tables.share_price - tables.share_expense)
    enough = max(1, (MOST_SPARE - money.balance(state, seat)) // net)
    return [[tables.shares.action(count)] for count in range(min(enough, tables.most_shares - state.shares[seat]) + 1)]


def _bids(state: SteamState, raises: int) -> list[list[int]]:
    tables, lowest = state.tables, auction.high_bid(state) + 1
    bids = [tables.bid.action(dollars) for dollars in range(lowest, min(HIGHEST_BID + 1, lowest + raises))]
    return [[action] for action in [tables.drop.action, tables.pass_.action] + bids if state.is_legal(action)]
