"""Each real table's steps as directions and entries, written once for each step and only when somebody looks."""

import threading
from dataclasses import dataclass, field
from typing import Any

from driftboard.drawing.directions import Direction
from driftboard.drawing.entries import Outcome
from driftboard.engine import registry
from driftboard.engine.game import CHANCE, State
from driftboard.table.cache import Recent
from driftboard.table.position import FIXED, FOLLOWS, Position, Step


@dataclass(frozen=True)
class Passage:
    """One step."""

    seat: int
    gesture: Step  # the first step of the gesture that it belongs to, or follows from
    is_forced: bool
    directions: list[Direction]
    outcome: Outcome | None  # of a die or a draw


@dataclass
class _Transcript:
    state: State
    passages: list[Passage] = field(default_factory=list)
    memory: dict[str, Any] = field(default_factory=dict)
    writing: threading.Lock = field(default_factory=threading.Lock)

    def go_on(self, steps: list[Step]) -> None:
        state, view = self.state, registry.view_of(self.state.game)
        for step in steps:
            follows = step.kind == FOLLOWS
            gesture = self.passages[-1].gesture if follows and self.passages else step
            is_forced = follows and len(state.legal_actions()) == 1
            outcome = view.outcome(state, step.action) if step.seat == CHANCE and gesture.kind != FIXED else None
            directions = view.directions(state, step.action, self.memory)
            self.passages.append(Passage(step.seat, gesture, is_forced, directions, outcome))


class Transcripts:
    def __init__(self) -> None:
        self._transcripts: Recent[_Transcript] = Recent(100)

    def passages(self, match_id: str, position: Position) -> list[Passage]:
        """One for each step."""
        key = (match_id, position.epoch)
        self._transcripts.take((match_id, position.epoch - 1))  # an undo or a correction has outdated it
        transcript = self._transcripts.obtain(key, lambda: _Transcript(position.state.game.new_state()))
        with transcript.writing:
            try:
                transcript.go_on(position.steps[len(transcript.passages) :])
            except BaseException:
                self._transcripts.take(key)  # it is half written
                raise
            return transcript.passages[: len(position.steps)]
