"""Two games that really have two rules versions, as outside packages would bring them."""

import dataclasses
from pathlib import Path

from driftboard import OVER, Game, State
from driftboard.engine.box import Box, Edition
from driftboard.games import ice_miners

# Ice Miners, whose version 2 differs in the box's numbers.
MINERS = dataclasses.replace(ice_miners.BOX, numbers=Path(__file__).with_name("box.toml"))


class CountGame(Game):
    """Add 1 or 2, up to 5. In version 1 whoever gets there wins, and in version 2 they lose."""

    def __init__(self, players, options):
        super().__init__(players, ["add 1", "add 2"])

    def new_state(self):
        return CountState(self)


class CountState(State):
    def __init__(self, game, old=None):
        super().__init__(game, old)
        self.total, self.winner, self.to_move = (old.total, old.winner, old.to_move) if old else (0, None, 0)

    def clone(self):
        return CountState(self.game, self)

    def legal_actions(self):
        return [] if self.to_move == OVER else [0, 1]

    def perform(self, action):
        self.total += action + 1
        if self.total >= 5:
            self.winner = self.to_move if self.game.rules_version == 1 else 1 - self.to_move
        self.to_move = 1 - self.to_move if self.winner is None else OVER

    def scores(self):
        return [int(seat == self.winner) for seat in range(2)]

    def to_dict(self):
        return {"total": self.total}


COUNT = Box(editions=(Edition("count", "Count", (2,)),), rules=CountGame, rules_version=2)
