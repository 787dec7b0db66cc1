"""The view of a game that is made of steps: controls for each step, and a log made from its events."""

import dataclasses
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

from driftboard.drawing.directions import Direction, Director, Played
from driftboard.drawing.entries import Outcome, plain_keypad
from driftboard.drawing.log import Aside, Log, Turn
from driftboard.drawing.markup import join
from driftboard.drawing.scene import Line, Look, Scene
from driftboard.drawing.shapes import Frame
from driftboard.drawing.view import View
from driftboard.engine.events import Event
from driftboard.engine.game import CHANCE, Game
from driftboard.engine.steps import SteppedState, foresee, play_and_report


@dataclass
class Decision:
    """What a step adds to the scene for the player who is to choose."""

    prompt: str
    controls: Any = None
    overlay: Any = None  # on the board
    focus: Frame | None = None
    pieces: Any = None  # the game's small pieces, if they are lit or clicked and so must lie over the overlay


@dataclass(frozen=True)
class Controls:
    """How one step is shown."""

    doing: str  # follows the mover's name for those who wait
    decide: Callable[[Any, Look], Decision]
    panel: str = ""  # the title of the panel that the decision is about


@dataclass(frozen=True)
class Entry:
    """How a die or a draw is entered at a real table."""

    ask: Callable[[Any, Look], Decision]
    show: Callable[[Any, int], Outcome]  # an action, as the people see it


def _ask_plainly(state: SteppedState, look: Look) -> Decision:
    waiting = state.step().waiting or "something is to be rolled or drawn"
    return Decision(f"{waiting[:1].upper()}{waiting[1:]}. Enter what comes up.", plain_keypad(state))


_NO_CHOICE = Controls("to move", lambda state, look: Decision(""))
_PLAIN_ENTRY = Entry(_ask_plainly, lambda state, action: Outcome(state.notation(action)))


class StepView(View):
    def __init__(
        self,
        game: Game,
        log: Log,
        controls: dict[str, Controls],
        entries: dict[str, Entry] | None = None,
        director: Director | None = None,
    ) -> None:
        """`controls` has the name of each step in which a player chooses, and `entries` those of dice and draws."""
        super().__init__(game)
        self.log = log
        self.controls = controls
        self.entries = entries or {}
        self.director = director or Director(log)

    def controls_for(self, state: SteppedState) -> Controls:
        return self.controls[state.phase_name()] if state.to_move >= 0 else _NO_CHOICE

    def decision(self, state: SteppedState, look: Look) -> Decision:
        if look.acting and state.to_move == CHANCE:
            return self.entries.get(state.phase_name(), _PLAIN_ENTRY).ask(state, look)
        return (self.controls_for(state) if look.acting else _NO_CHOICE).decide(state, look)

    def scene(self, state: Any, look: Look) -> Scene:
        """The plain board, with the step's own prompt and controls."""
        scene, decision = super().scene(state, look), self.decision(state, look)
        scene.doing, scene.prompt, scene.controls = (
            self.controls_for(state).doing,
            decision.prompt,
            join(decision.controls),
        )
        return scene

    def topic(self, state: Any) -> str:
        return str(state.phase_name())

    def reported(self, state: Any, action: int) -> list[Event]:
        """Play an action, and give the events to tell."""
        return play_and_report(state, action)

    def story(self, state: Any, actions: Iterable[int], memory: dict[str, Any]) -> Iterable[tuple[int, Line]]:
        for action in actions:
            for wording in map(self.log.wording, self.reported(state, action)):
                if isinstance(wording, Turn):
                    memory["turn"] = wording.heading
                elif isinstance(wording, Line):
                    yield state.steps, dataclasses.replace(wording, turn=memory.get("turn", self.log.opening))

    def narrate(self, before: Any, action: int, after: Any, memory: dict[str, Any]) -> Line | None:
        lines = [line for line in map(self.log.wording, foresee(before, action)) if isinstance(line, Line)]
        return Line("\n".join(line.text for line in lines), join(line.marks for line in lines)) if lines else None

    def outcome(self, state: Any, action: int) -> Outcome:
        return self.entries.get(state.phase_name(), _PLAIN_ENTRY).show(state, action)

    def preparations(self, state: Any) -> list[Direction]:
        return self.director.preparations(state)

    def directions(self, state: Any, action: int, memory: dict[str, Any]) -> list[Direction]:
        played, found = Played(state.clone(), action, state), []
        for event in self.reported(state, action):
            for direction in self.director.directions(event, played):
                heading = direction.heading or memory.get("turn", self.log.opening)
                found.append(dataclasses.replace(direction, heading=heading))
            if isinstance(wording := self.log.wording(event), Turn):
                memory["turn"] = wording.heading
        return found

    def suggestion_lines(self, state: Any, actions: list[int]) -> list[Line]:
        lines, trial = [], state.clone()
        for number, action in enumerate(actions, 1):
            for wording in map(self.log.wording, self.reported(trial, action)):
                if isinstance(wording, Turn):
                    break  # the rest is no longer the mover's doing
                if isinstance(wording, Line):
                    lines.append(wording)
                elif isinstance(wording, Aside) and number == len(actions):
                    lines.append(Line(wording.text))
        return lines
