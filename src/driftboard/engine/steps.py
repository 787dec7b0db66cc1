"""A game as a row of steps: its phases, or the effects on a stack. What leads from one to the next is written here."""

from __future__ import annotations

from typing import Any, Generic, SupportsIndex, TypeVar

from mypy_extensions import mypyc_attr

from driftboard.engine.events import NOBODY, Event, GameEnded, Moved
from driftboard.engine.game import CHANCE, OVER, Game, State
from driftboard.engine.orders import Order
from driftboard.engine.rng import Rng

P = TypeVar("P")


@mypyc_attr(allow_interpreted_subclasses=True)
class Step(Generic[P]):
    """One phase or effect in which a player chooses. All that changes is kept in the position."""

    def __init__(self, name: str, waiting: str = "") -> None:
        self.name = name
        self.waiting = waiting  # why a move of some other step is refused

    def begin(self, position: P) -> bool:
        """Do what needs nobody. True if a move is now awaited; otherwise the position has gone on to another step."""
        return True

    def mover(self, position: P) -> int:
        raise NotImplementedError

    def legal(self, position: P) -> list[int]:
        """In rising order."""
        raise NotImplementedError

    def is_legal(self, position: P, action: int) -> bool:
        return action in self.legal(position)

    def random_action(self, position: P, rng: Rng) -> int:
        """As `State.random_action`, for a game whose state asks its steps for it."""
        return rng.pick(self.legal(position))

    def perform(self, position: P, action: int) -> None:
        raise NotImplementedError

    def refusal(self, position: P, action: int) -> str:
        """Why an illegal move of this step is refused, or "" for a move of some other step."""
        return ""

    def order(self) -> Order[Any] | None:
        """The standing order that a player can leave for this step, if there is one."""
        return None

    def weight(self, position: P, action: int) -> int:
        """How likely a legal outcome is, relative to the others."""
        return 1

    def sample(self, position: P, rng: Rng) -> int:
        outcomes = self.legal(position)
        return outcomes[rng.weighted([self.weight(position, outcome) for outcome in outcomes])]


@mypyc_attr(allow_interpreted_subclasses=True)
class ChanceStep(Step[P]):
    """A die or a draw."""

    def mover(self, position: P) -> int:
        return CHANCE


@mypyc_attr(allow_interpreted_subclasses=True)
class AutomaticStep(Step[P]):
    """A step that never waits for a move."""

    def begin(self, position: P) -> bool:
        self.happen(position)
        return False

    def happen(self, position: P) -> None:
        raise NotImplementedError


@mypyc_attr(allow_interpreted_subclasses=True)
class SteppedState(State):
    """A state that leaves each question to its current step, and reports events while somebody listens."""

    def __init__(self, game: Game, source: State | None = None) -> None:
        super().__init__(game, source)
        self.listening = False  # ask this before making an event, so that play without a listener pays nothing
        self._heard: list[Event] | None = None

    def step(self) -> Step[Any]:
        """The step that the game is at."""
        raise NotImplementedError

    def all_steps(self) -> list[Step[Any]]:
        """Every step that this game can be at."""
        raise NotImplementedError

    def next_step(self) -> Step[Any]:
        """The step to begin now. A game with a stack of effects takes the next one off it here."""
        return self.step()

    def proceed(self) -> None:
        """Go on until a step needs a move, or the game is over."""
        while self.to_move != OVER:
            step = self.next_step()
            if step.begin(self):
                self.to_move = step.mover(self)
                return
        if self.listening:
            self.report_scores()
            self.report(GameEnded(NOBODY, self.ending(), self.scores(), self.winners()))

    def report_scores(self) -> None:
        """Report what is scored only at the end."""

    def listen(self) -> list[Event]:
        """A list that gets each event from now on. Clones do not listen."""
        heard: list[Event] = []
        self.listening, self._heard = True, heard
        return heard

    def stop_listening(self) -> None:
        self.listening, self._heard = False, None

    def report(self, event: Event) -> None:
        if self._heard is not None:
            self._heard.append(event)

    def legal_actions(self) -> list[int]:
        return [] if self.to_move == OVER else self.step().legal(self)

    def is_legal(self, action: int) -> bool:
        return self.to_move != OVER and self.step().is_legal(self, action)

    def perform(self, action: int) -> None:
        self.step().perform(self, action)
        self.proceed()

    def refusal(self, action: int) -> str:
        step = self.step()
        return step.refusal(self, action) or step.waiting

    def chance_weight(self, action: int) -> int:
        return self.step().weight(self, action)

    def sample_chance(self, rng: Rng) -> int:
        return self.step().sample(self, rng)

    def phase_name(self) -> str:
        return self.step().name


def play_and_report(state: State, action: int) -> list[Event]:
    """Play a legal action in any game, and say what it did."""
    if not isinstance(state, SteppedState):
        moved = Moved(NOBODY if state.to_move == CHANCE else state.to_move, state.notation(action))
        state.play(action)
        return [moved]
    heard = state.listen()
    try:
        state.play(action)
    finally:
        state.stop_listening()
    return heard


def foresee(state: State, *actions: SupportsIndex) -> list[Event]:
    """What these actions would do, one after another. The state stays as it is."""
    trial = state.clone()
    return [event for action in actions for event in play_and_report(trial, trial._checked(action))]
