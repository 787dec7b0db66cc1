"""The kinds of bot."""

from __future__ import annotations

from time import perf_counter
from typing import Any, Final

from mypy_extensions import mypyc_attr

from driftboard.bots import clock
from driftboard.bots.search import try_plans
from driftboard.bots.strategy import Strategy
from driftboard.engine.errors import IllegalAction
from driftboard.engine.game import CHANCE, Game, State
from driftboard.engine.rng import Rng

STEPS_IN_A_TURN: Final = 5  # a whole turn may take as long as this many steps
MARGIN: Final = 0.85  # planning that is cut short must still end within the limit
HASTE: Final = 0.1  # the part of its time that a step may take even when the turn has none left


@mypyc_attr(allow_interpreted_subclasses=True)
class Bot:
    """Plays any legal action. Subclass it and override `choose` for a bot of your own."""

    def __init__(self, game: Game, seed: int = 0) -> None:
        self.game = game
        self.rng = Rng(seed)

    def choose(self, state: State) -> int:
        return self.rng.pick(_choices(state))

    def plan(self, state: State) -> list[int]:
        """The next actions that belong together, such as a whole delivery."""
        return [self.choose(state)]


def _choices(state: State) -> list[int]:
    if state.to_move < 0:
        raise IllegalAction("no player is to move: the game is over or it is a chance step")
    return state.legal_actions()


class DrawingBot(Bot):
    """As random as `Bot` and faster, but one seed gives it other games."""

    def choose(self, state: State) -> int:
        return state.random_action(self.rng)


class GuestBot(Bot):
    """Wraps any object with a `choose` method, and checks what it answers."""

    def __init__(self, game: Game, guest: Any) -> None:
        super().__init__(game)
        self.guest = guest

    def choose(self, state: State) -> int:
        action = self.guest.choose(state.clone())
        try:
            state.clone().apply(action)
        except IllegalAction as error:
            raise IllegalAction(f"bot {type(self.guest).__name__}: {error}") from error
        return int(action)


class PlanningBot(Bot):
    """Follows its strategy's casual plans, and hands them out an action at a time."""

    def __init__(self, game: Game, seed: int, strategy: Strategy, seconds: float = 0.0) -> None:
        super().__init__(game, seed)
        self.strategy = strategy
        self.seconds = seconds  # for a step, or 0 for no limit
        self.pending: list[int] = []
        self.expected_step = -1

    def think(self, state: State) -> list[int]:
        with clock.within(self.seconds * MARGIN):
            return self.strategy.casual(state, self.rng)

    def plan(self, state: State) -> list[int]:
        choices = _choices(state)
        return choices if len(choices) == 1 else self.think(state)

    def choose(self, state: State) -> int:
        if not (self.pending and state.steps == self.expected_step and state.is_legal(self.pending[0])):
            self.pending = self.plan(state)[:]
        self.expected_step = state.steps + 1
        return self.pending.pop(0)


class SearchBot(PlanningBot):
    def __init__(self, game: Game, seed: int, strategy: Strategy, playouts: int, seconds: float) -> None:
        super().__init__(game, seed, strategy, seconds)
        self.playouts = playouts
        self.turn_seconds = 0.0  # thought since the turn began
        self._compared: list[tuple[list[int], int]] = []  # what is left of each plan that fits the moves made so far
        self._visits: dict[int, int] = {}

    def choose(self, state: State) -> int:
        action = super().choose(state)
        self._visits = {}
        for actions, playouts in self._compared:
            self._visits[actions[0]] = self._visits.get(actions[0], 0) + playouts
        self._compared = [(rest[1:], playouts) for rest, playouts in self._compared if rest[0] == action and rest[1:]]
        return action

    def search_visits(self) -> dict[int, int]:
        """By action, the playouts behind the last choice. It is empty if that took no search."""
        return self._visits

    def settle_on_first(self, compared: list[tuple[list[int], int]]) -> list[int]:
        """Of plans with their playouts. Finalists get equally many, so the winner is credited with all once more."""
        best = compared[0][0]
        self._compared = [plan for plan in compared if plan[0]] + [(best, sum([count for _, count in compared]))]
        return best

    def plan(self, state: State) -> list[int]:
        began = perf_counter()
        self._compared = []
        actions = super().plan(state)
        self.turn_seconds += perf_counter() - began
        after = state.clone()
        for action in actions:
            after.play(action)
        while after.to_move == CHANCE:  # only to see whether the turn goes on, so any outcomes will do
            after.play(after.sample_chance(Rng(after.steps)))
        if after.to_move != state.to_move:
            self.turn_seconds = 0.0
        return actions

    def think(self, state: State) -> list[int]:
        deadline = 0.0
        if self.seconds:
            left = self.seconds * STEPS_IN_A_TURN * MARGIN - self.turn_seconds
            if left <= 0.0:
                with clock.within(self.seconds * HASTE):
                    return self.strategy.quick(state, self.rng)
            deadline = perf_counter() + min(self.seconds * MARGIN, max(left / 2, self.seconds * HASTE))
        return self.search(state, deadline)

    def search(self, state: State, deadline: float) -> list[int]:
        trials = try_plans(self.strategy, state, self.rng, self.playouts, deadline)
        return self.settle_on_first([(trial.plan.actions, trial.playouts) for trial in trials])
