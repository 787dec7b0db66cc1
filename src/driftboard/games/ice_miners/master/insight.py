"""The learner's view of Ice Miners. It judges a turn once the move and all building are done."""

from __future__ import annotations

from importlib.resources import files
from pathlib import Path
from typing import cast

from driftboard.bots.master.insight import Breadth, Insight
from driftboard.engine.game import State
from driftboard.engine.rng import Rng
from driftboard.games.ice_miners.master.features import FEATURES
from driftboard.games.ice_miners.master.scripts import SCRIPTS
from driftboard.games.ice_miners.master.sight import Sight
from driftboard.games.ice_miners.rules.state import MinersGame, MinersState
from driftboard.games.ice_miners.rules.tables import BUILD, MINERALS
from driftboard.games.ice_miners.strategy.merits import fills_a_gap
from driftboard.games.ice_miners.strategy.miner import MinerStrategy
from driftboard.games.ice_miners.strategy.priorities import USUAL_GOAL


class MinersInsight(Insight):
    def __init__(self, rough: MinerStrategy) -> None:
        super().__init__(rough, FEATURES)
        tables = cast(MinersGame, rough.game).tables
        self.sight = Sight(tables, MINERALS if rough.priorities is None else rough.priorities.roles)
        name = "two-players.json" if tables.players == 2 else "more-players.json"
        self.shipped = Path(str(files("driftboard.games.ice_miners.master").joinpath(name)))
        self.scripts = SCRIPTS
        self.greed = 0.01 * USUAL_GOAL / max(USUAL_GOAL, tables.goal)
        self.units = (96, 24)
        self.generation = 1000
        self.turns_ahead = 2 * tables.players
        self.idle_rounds = 8 if tables.players == 2 else 3  # after which a game drags
        if tables.players == 2:
            self.doubt = 0.012
            self.playouts = 180
            self.futures = 400
            self.trust = 20.0
            self.rough_tables = 0.15
        else:
            # Who wins turns on who gets a mineral that is let go. The network foresees that poorly, so many quick
            # playouts tell more than a few careful ones, and it pays to know rivals who are less wary.
            self.doubt = 0.04
            self.playouts = 6000
            self.turns_weighed = 12
            self.futures = 1500
            self.trust = 30.0
            self.lasting_trust = 0.6
            self.rough_rivals = 1.0
            self.rough_self = True
            self.rough_tables = 0.3

    def see(self, state: State, seat: int) -> list[int]:
        return self.sight.see(cast(MinersState, state), seat)

    def steps(self, state: State, rng: Rng, breadth: Breadth) -> list[list[int]]:
        position = cast(MinersState, state)
        trade = position.tables.trade
        legal = reversed(position.legal_actions())  # ending the turn comes first, so that there is always a way
        return [[action] for action in legal if not trade.contains(action) or fills_a_gap(position, action)]

    def goes_on(self, state: State) -> bool:
        return cast(MinersState, state).phase == BUILD

    def can_judge(self, state: State) -> bool:
        return False

    def settled(self, start: State, state: State) -> bool:
        return cast(MinersState, state).turns > cast(MinersState, start).turns + self.turns_ahead

    def drags(self, state: State) -> bool:
        position = cast(MinersState, state)
        return position.turns - position.quiet_since > self.idle_rounds * position.tables.players
