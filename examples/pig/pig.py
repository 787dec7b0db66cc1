"""Pig, the dice game: roll on for more, or hold. A 1 loses what this turn has gathered.

`pip install ./examples/pig` gives it a table in the browser, search bots, the lab and the adapters.
"""

from typing import Any

from driftboard import CHANCE, OVER, Game, State
from driftboard.engine.box import Box, Edition
from driftboard.engine.options import Option

ROLL, HOLD = 6, 7


class PigGame(Game):
    def __init__(self, players: int, options: dict[str, Any]) -> None:
        super().__init__(players, [f"die {pips}" for pips in range(1, 7)] + ["roll", "hold"])

    def new_state(self) -> "PigState":
        return PigState(self)

    def player_actions(self) -> list[int]:
        return [ROLL, HOLD]


class PigState(State):
    def __init__(self, game: Game, old: "PigState | None" = None) -> None:
        super().__init__(game, old)  # a new game begins with chance
        self.banked = old.banked.copy() if old else [0] * game.players
        self.seat, self.pot = (old.seat, old.pot) if old else (0, 0)

    def clone(self) -> "PigState":
        return PigState(self.game, self)

    def legal_actions(self) -> list[int]:
        return {OVER: [], CHANCE: list(range(6))}.get(self.to_move, [ROLL, HOLD])

    def perform(self, action: int) -> None:
        self.to_move = CHANCE
        if 0 < action < ROLL:
            self.pot += action + 1
            self.to_move = self.seat
        elif action != ROLL:
            self.banked[self.seat] += self.pot if action == HOLD else 0
            if self.banked[self.seat] >= self.game.options["goal"]:
                self.to_move = OVER
            self.seat, self.pot = (self.seat + 1) % self.game.players, 0

    def scores(self) -> list[int]:
        return self.banked.copy()

    def to_dict(self) -> dict[str, Any]:
        return {"banked": self.scores(), "seat": self.seat, "pot": self.pot}


BOX = Box(
    editions=(Edition("pig", "Pig", players=(2, 3, 4), blurb="Roll on, or hold?"),),
    rules=PigGame,
    options=(Option("goal", "Points to win", "number", default=30, low=1, high=200),),
    always_won=True,
)
