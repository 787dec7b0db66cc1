"""The learner's view of Flotilla."""

from __future__ import annotations

import functools
from importlib.resources import files
from pathlib import Path
from typing import Final, cast

from driftboard.bots.master.insight import Breadth, Insight
from driftboard.bots.strategy import Strategy
from driftboard.engine.game import State
from driftboard.engine.rng import Rng
from driftboard.games.flotilla.master import steps
from driftboard.games.flotilla.master.deeds import Catalog
from driftboard.games.flotilla.master.features import FEATURES
from driftboard.games.flotilla.master.layout import Prospect, prospects
from driftboard.games.flotilla.master.placing import Placer
from driftboard.games.flotilla.master.scripts import SCRIPTS_BY_SET, TIMINGS, Timing
from driftboard.games.flotilla.master.sight import Sight, see_timing
from driftboard.games.flotilla.master.voyages import sails
from driftboard.games.flotilla.rules import effects
from driftboard.games.flotilla.rules.position import Position
from driftboard.games.flotilla.rules.state import FlotillaGame
from driftboard.games.flotilla.rules.tables import Tables
from driftboard.games.flotilla.rules.words import SINKSIDE, SKYSIDE
from driftboard.games.flotilla.strategy.captain import tuned_on

# Steps whose choices the rules of thumb narrow down well.
ROUGH_STEPS: Final[list[int]] = [effects.DEPLETE, effects.EVENT, effects.SPEND, effects.ASSIGN_WILD]
NETWORKS: Final = {"house": "network.json", "house-2": "house-2.json"}


@functools.lru_cache(maxsize=64)
def _catalog(tables: Tables) -> Catalog:
    return Catalog(tables)


class CaptainInsight(Insight):
    def __init__(self, rough: Strategy) -> None:
        super().__init__(rough, FEATURES)
        tables = cast(FlotillaGame, rough.game).tables
        self.catalog: Catalog = _catalog(tables)
        self.sight = Sight(tables, self.catalog)
        self.shipped = Path(str(files("driftboard.games.flotilla.master").joinpath(NETWORKS[tuned_on(tables)])))
        self.scripts = SCRIPTS_BY_SET[tuned_on(tables)]
        self.shops = tuned_on(tables) != "house"  # whose network knows only single purchases
        self.commitments = {} if tuned_on(tables) == "house" else TIMINGS  # nor was it trained with these
        self.greed = 0.06
        self.doubt = 0.06
        self.slack = 0.5
        self.narrow = Breadth(3, 1)
        self.wide = Breadth(8, 3)
        self.playouts = 40
        self.futures = 12
        self.trust = 6.0
        self.rounds_ahead = 1
        self.rough_rivals = 1.0
        self.curiosity = 0.5  # a plan such as turning Skyside pays only once it is played well

    def see(self, state: State, seat: int) -> list[int]:
        position, timing = cast(Position, state), self.commitment
        seen = self.sight.see(position, seat)
        if isinstance(timing, Timing) and seat == self.committed_seat and position.players[seat].side == SINKSIDE:
            see_timing(seen, position.round, timing)
        return seen

    def _hopes(self, position: Position) -> list[Prospect]:
        return prospects(position, position.player, self.sight.layout(position, position.seat))

    def steps(self, state: State, rng: Rng, breadth: Breadth) -> list[list[int]]:
        position = cast(Position, state)
        kind = position.task.kind
        if kind == effects.SAIL:
            return sails(position, self.catalog, breadth.ways > 1)
        if kind == effects.KEEP and position.player.side == SINKSIDE:
            return steps.placings(position, self.catalog, breadth)
        if kind == effects.KEEP:
            return steps.keeps(position, self._hopes(position))
        if kind == effects.BUILD:
            return steps.builds(position, self.catalog, self._hopes(position), breadth)
        if kind == effects.TRANSACTIONS and self.shops and position.player.side == SKYSIDE:
            return steps.deals(position, self._hopes(position))
        if kind == effects.PLACE:
            plans = Placer(position, self.catalog).placements(position.task.tile, [], 1 + breadth.ways)
            return [plan.actions for plan in plans]
        if kind in ROUGH_STEPS:
            return [plan.actions for plan in self.rough.plans(state, rng, 1 if kind == effects.ASSIGN_WILD else 3)]
        return [[action] for action in state.legal_actions()]

    def can_judge(self, state: State) -> bool:
        position = cast(Position, state)
        kind = position.task.kind
        if kind == effects.KEEP:
            return position.player.side != SKYSIDE
        return kind not in (effects.PLACE, effects.SPEND, effects.ASSIGN_WILD, effects.TURN)

    def settled(self, start: State, state: State) -> bool:
        """After the player's next turn."""
        then, now, players = cast(Position, start), cast(Position, state), self.game.players
        return now.round * players + now.seat > (then.round + self.rounds_ahead) * players + then.seat
