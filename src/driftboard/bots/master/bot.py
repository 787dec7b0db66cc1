"""The bot `master`, and its strategy for those who play positions on."""

from __future__ import annotations

from time import perf_counter
from typing import Final

from driftboard.bots import clock
from driftboard.bots.bot import SearchBot
from driftboard.bots.master.beam import best_turns
from driftboard.bots.master.insight import Insight
from driftboard.bots.master.weighing import weigh
from driftboard.bots.strategy import Plan, Strategy
from driftboard.engine.game import State
from driftboard.engine.rng import Rng

IDLE_PLAYOUTS: Final = 60  # in a game that drags


class MasterStrategy(Strategy):
    """Its plans are whole turns, and the network judges them. It is for one thread."""

    def __init__(self, insight: Insight) -> None:
        super().__init__(insight.game)
        self.insight = insight
        self.hard_playouts = insight.playouts

    def plans(self, state: State, rng: Rng, most: int) -> list[Plan]:
        turns = best_turns(self.insight, state, rng, self.insight.wide)
        return [Plan(line.actions, line.worth) for line in turns[:most]]

    def quick(self, state: State, rng: Rng) -> list[int]:
        return best_turns(self.insight, state, rng, self.insight.narrow)[0].actions

    def settled(self, start: State, state: State) -> bool:
        return self.insight.settled(start, state)

    def outlook(self, state: State) -> list[float]:
        players = self.game.players
        return [self.insight.verdict(state, seat).lead * (players - 1) / players for seat in range(players)]

    def chances(self, state: State) -> list[float]:
        return self.insight.chances(state)

    def worth(self, state: State, seat: int) -> float:
        return self.insight.worth(self.insight.verdict(state, seat))


class MasterBot(SearchBot):
    """With one playout it does not search: it takes the turn that its network likes best."""

    def __init__(self, insight: Insight, seed: int, playouts: int, seconds: float) -> None:
        super().__init__(insight.game, seed, MasterStrategy(insight), playouts, seconds)
        self.insight = insight

    def search(self, state: State, deadline: float) -> list[int]:
        insight = self.insight
        insight.committed_seat = state.to_move
        with clock.Until(deadline):
            # Half the time is kept for the playouts, or for finishing a turn on a very large board.
            with clock.Until((perf_counter() + deadline) / 2 if deadline else 0.0):
                turns = best_turns(insight, state, self.rng, insight.wide)
            if self.playouts == 1:
                return turns[0].actions
            playouts = min(self.playouts or IDLE_PLAYOUTS, IDLE_PLAYOUTS) if insight.drags(state) else self.playouts
            choices = weigh(insight, state, turns, self.rng, playouts)
            return self.settle_on_first([(choice.line.actions, choice.futures) for choice in choices])
