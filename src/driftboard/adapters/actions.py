"""What a learner's action numbers stand for."""

from __future__ import annotations

import operator
from typing import Any, Final

from mypy_extensions import i64

from driftboard.engine.errors import Error, IllegalAction, quote
from driftboard.engine.game import Game, State

NOT_OFFERED: Final = -1


class Actions:
    """The game's own numbers, or if `dense`, only those that a player can be offered, counted from 0."""

    def __init__(self, game: Game, dense: bool = False) -> None:
        self.game = game
        self.dense = dense
        self.game_actions: list[int] = game.player_actions() if dense else list(range(game.action_count))  # by number
        self.count: i64 = len(self.game_actions)
        self.notations: list[str] = [game.notations[action] for action in self.game_actions]
        self._numbers: list[int] = [NOT_OFFERED] * game.action_count
        for number, action in enumerate(self.game_actions):
            self._numbers[action] = number

    def to_game(self, number: Any) -> int:
        """The game's action for a learner's number, whether or not it is legal now."""
        try:
            whole = number if isinstance(number, int) else operator.index(number)
        except TypeError:
            raise IllegalAction(f"an action is a whole number, not {quote(number)}") from None
        if not 0 <= whole < self.count:
            raise IllegalAction(f"{whole} is not an action here: they go from 0 to {self.count - 1}")
        return self.game_actions[whole]

    def from_game(self, action: int) -> int:
        number = self._numbers[action]
        if number == NOT_OFFERED:
            raise Error(f"'{self.game.notations[action]}' has no dense number: the game's player_actions() lacks it")
        return number

    def mark(self, legal: list[int], masks: bytearray, origin: int) -> None:
        """Write a mask into a stretch of zeros."""
        for number in [self.from_game(action) for action in legal] if self.dense else legal:
            masks[origin + number] = 1

    def mask(self, state: State, seat: int) -> bytearray:
        mask = bytearray(self.count)
        if seat == state.to_move:
            self.mark(state.legal_actions(), mask, 0)
        return mask

    def __reduce__(self) -> tuple[Any, ...]:
        return Actions, (self.game, self.dense)
