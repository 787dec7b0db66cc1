"""A match's moves and the state that they lead to, and the steps that the table plays by itself."""

from dataclasses import dataclass
from typing import NamedTuple

from driftboard.engine.errors import IllegalAction
from driftboard.engine.game import CHANCE, OVER, State
from driftboard.engine.records import MAX_MOVES
from driftboard.table.dice import FAIR, Roller
from driftboard.table.errors import Refused

# Kinds of step. Undo goes back to the start of a gesture, and never past a FIXED one.
CHOSEN = "chosen"  # the first action of a gesture
DEPUTED = "deputed"  # the same, by a bot that a person has left their seat to
ORDERED = "ordered"  # the same, by a standing order
ENTERED = "entered"  # the same, of dice or draws that a person enters at a real table
ROLLED = "rolled"  # the same, of those that they leave to the server
FOLLOWS = "follows"  # the rest of a gesture, or the only legal action
FIXED = "fixed"  # a die, a draw, or part of an opened record or of a guide's jump
KINDS = (CHOSEN, DEPUTED, ORDERED, ENTERED, ROLLED, FOLLOWS, FIXED)


def is_full(length: int) -> bool:
    """Whether a record of this length can take no further move."""
    return length >= MAX_MOVES


def why_full() -> str:
    return (
        f"this table has ended unfinished, because it reached the record length limit of {MAX_MOVES:,} moves; "
        "its record can still be downloaded"
    )


class Step(NamedTuple):
    action: int
    seat: int
    kind: str


@dataclass
class Position:
    """Once it is shared between threads it never changes: work on a `copy`."""

    state: State
    steps: list[Step]
    epoch: int = 0

    def copy(self) -> "Position":
        return Position(self.state.clone(), self.steps.copy(), self.epoch)

    @property
    def to_move(self) -> int:
        """The state's, except that a table whose record is full is over."""
        return OVER if is_full(len(self.steps)) else self.state.to_move

    @property
    def stopped(self) -> str:
        """Why the table is over although its game is not, if that is so."""
        return why_full() if self.to_move != self.state.to_move else ""

    def play(self, action: int, kind: str) -> None:
        if is_full(len(self.steps)):
            raise Refused(why_full())
        self.steps.append(Step(action, self.state.to_move, kind))
        self.state.play(action)

    def play_gesture(self, moves: list[str], dice: Roller | None = FAIR, kind: str = CHOSEN) -> None:
        seat = self.state.to_move
        for number, move in enumerate(moves):
            if number and self.stopped:
                break  # to refuse the whole gesture would leave a table that can neither go on nor end
            if self.state.to_move not in (seat, OVER):
                raise IllegalAction("moves that are sent together must all be one player's")
            self.play(self.state.parse(move), FOLLOWS if number else kind)
        self.play_on(dice)

    def play_on(self, dice: Roller | None = FAIR) -> None:
        """Roll dice and make forced moves, until somebody has a choice. Without dice, it waits for those too."""
        state = self.state
        while self.to_move != OVER:
            if state.to_move == CHANCE and dice is not None:
                self.play(dice.roll(state), FIXED)
            elif len(actions := state.legal_actions()) == 1:
                self.play(actions[0], FOLLOWS)
            else:
                return

    def state_at(self, length: int) -> State:
        if length >= len(self.steps):
            return self.state
        state = self.state.game.new_state()
        for step in self.steps[:length]:
            state.play(step.action)
        return state

    def until(self, length: int) -> "Position":
        return Position(self.state_at(length).clone(), self.steps[:length], self.epoch)

    def gesture_at(self, number: int) -> Step:
        """The first step of the gesture that this step belongs to, or follows from."""
        while number and self.steps[number].kind == FOLLOWS:
            number -= 1
        return self.steps[number]

    def is_by_deputy(self, length: int, seat: int | None) -> bool:
        """Whether what this seat did by the step that made the record so long was a bot's doing in a person's place."""
        if not length:  # a view may write a line before the first move
            return False
        gesture = self.gesture_at(length - 1)
        return (gesture.kind, gesture.seat) == (DEPUTED, seat)

    def undo_point(self, seat: int) -> tuple[int, bool] | None:
        """The length before a seat's last gesture and whether others have chosen since, unless chance has spoken.

        What people enter at a real table is everyone's gesture.
        """
        others = False
        for length in range(len(self.steps) - 1, -1, -1):
            step = self.steps[length]
            if step.kind == FIXED:
                break
            if step.kind != FOLLOWS and step.seat in (seat, CHANCE):
                return length, others
            others = others or step.kind != FOLLOWS
        return None
