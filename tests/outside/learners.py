"""Outside games that try what the learner can be given."""

import dataclasses

import pig
import two_versions

from driftboard import OVER
from driftboard.bots.master.features import QUARTERS, Features
from driftboard.bots.master.insight import Insight
from driftboard.bots.master.scripts import Script


class Timid(Script):
    def insists(self, state):
        return [pig.HOLD]


class PigInsight(Insight):
    """Its features are the same for any number of players."""

    def __init__(self, rough):
        super().__init__(rough, Features(usual_lead=10))
        self.features.add("to go", high=30, parts=3)
        self.features.add("own pot", high=30, parts=3)
        self.features.add("own turn")
        self.scripts = {"timid": Timid()}
        self.greed = 0.01
        self.fewest_steps = 300

    def see(self, state, seat):
        own, is_own_turn = state.banked[seat], int(state.seat == seat)
        rivals = (sum(state.banked) - own) / (self.game.players - 1)
        return [round(QUARTERS * (own - rivals)), self.game.options["goal"] - own, state.pot * is_own_turn, is_own_turn]

    def settled(self, start, state):
        return state.seat != start.seat


class SuddenState(two_versions.CountState):
    def perform(self, action):
        self.winner, self.to_move = action, OVER


class SuddenGame(two_versions.CountGame):
    def new_state(self):
        return SuddenState(self)


INSIGHTFUL = dataclasses.replace(pig.BOX, insight=PigInsight)
GROWING = dataclasses.replace(two_versions.COUNT, observe=lambda state, seat: {"tally": [1.0] * (1 + state.total)})
SUDDEN = dataclasses.replace(two_versions.COUNT, rules=SuddenGame)
