"""What the lab counts in Ice Miners."""

from driftboard.engine.measures import Measure, Measures
from driftboard.games.ice_miners.rules import mining
from driftboard.games.ice_miners.rules.actions import BUILDINGS, MINERALS, PYRAMID, UP
from driftboard.games.ice_miners.rules.state import MinersState

_OUTCOMES = {
    mining.NO_SPACE: "no space that way",
    mining.RIVAL_DRILL: "a rival's drill",
    mining.RIVAL_SQUAD: "a rival's squad",
    mining.HAND_FULL: "hand limit",
    mining.SHORTAGE: "shortage",
}


class MinersMeasures(Measures):
    unit = "turns"
    declared = (
        Measure("drills", "Drill yield", "spread", "What each drill got whenever the pyramid pointed."),
        Measure("empty", "Mineral shortages", "rate", "The share of turns that began with none in the supply."),
        Measure("built", "Buildings at the end", "mean", "For each player."),
    )

    def before(self, state: MinersState, action: int) -> None:
        if state.phase == PYRAMID:
            for mineral, left in zip(MINERALS, state.supply, strict=True):
                self.add("empty", mineral, left == 0)
            for _, _, result in mining.report(state, action - PYRAMID) if action < PYRAMID + UP else []:
                self.add("drills", _OUTCOMES.get(result, "mined"))

    def finish(self, state: MinersState) -> None:
        for kind, name in enumerate(BUILDINGS):
            self.add("built", name, sum(state.built[kind::4]), self.game.players)

    def length(self, state: MinersState) -> int:
        return state.turns + (state.ending() in ("goal", "exhausted"))

    def kind(self, move: str) -> str:
        return move if move.startswith("build") else super().kind(move)
