"""What a game tells the table. As it stands, this draws any game from its `to_dict`."""

import textwrap
from collections.abc import Iterable
from typing import Any

from driftboard.drawing.directions import Direction
from driftboard.drawing.entries import Outcome, plain_keypad
from driftboard.drawing.markup import NOTHING, Markup, join
from driftboard.drawing.reasons import Reasons
from driftboard.drawing.scene import Line, Look, Scene, button, plays
from driftboard.drawing.shapes import PAPER, box, label, svg
from driftboard.drawing.widgets import who, with_names
from driftboard.engine.game import CHANCE, Game


class View:
    switches: tuple[tuple[str, str], ...] = ()  # (key, label) of each way of looking that can be turned on

    def __init__(self, game: Game) -> None:
        self.game = game

    def scene(self, state: Any, look: Look) -> Scene:
        lines = [text for key, value in state.to_dict().items() for text in textwrap.wrap(f"{key}: {value}", 60)]
        board = join(label(text, 18, (20, 30 + 28 * n), text_anchor="start") for n, text in enumerate(lines))
        frame = (0, 0, 700, max(300, 40 + 28 * len(lines)))
        if look.acting and state.to_move == CHANCE:
            return Scene(frame, board, PAPER, prompt="Enter what is rolled or drawn.", controls=plain_keypad(state))
        actions = state.legal_actions() if look.acting else []
        controls = join(button(plays(state, action), state.notation(action)) for action in actions)
        return Scene(frame, board, PAPER, prompt="Choose a move.", controls=controls)

    def narrate(self, before: Any, action: int, after: Any, memory: dict[str, Any]) -> Line | None:
        """What a step did. `memory` lasts from step to step, so that several can share a sentence."""
        subject = "Chance" if before.to_move == CHANCE else who(before.to_move)
        return Line(f"{subject}: {before.notation(action)}.")

    def breakdown(self, state: Any) -> dict[str, list[Any]]:
        """The parts of the score, each by seat."""
        return {}

    def ending(self, state: Any) -> str:
        """Why the game is over, as a sentence."""
        return ""

    def topic(self, state: Any) -> str:
        """The kind of decision at hand, by which a guided game finds its lesson."""
        return ""

    def warning(self, state: Any, actions: list[int], look: Look) -> str:
        """What to ask before the mover plays these actions, if anything. Controls and hints both ask it."""
        return ""

    def heat(self, shares: dict[str, float]) -> Markup:
        """Board marks for a "heat" measure of the lab."""
        return NOTHING

    def story(self, state: Any, actions: Iterable[int], memory: dict[str, Any]) -> Iterable[tuple[int, Line]]:
        """Play actions on `state`, and yield each line with the number of steps made by then."""
        for action in actions:
            before = state.clone()
            state.play(action)
            if line := self.narrate(before, action, state, memory):
                yield state.steps, line

    def outcome(self, state: Any, action: int) -> Outcome:
        """What a die or a draw that is about to be played looks like, in a real table's list of entries."""
        return Outcome(state.notation(action))

    def preparations(self, state: Any) -> list[Direction]:
        """How to lay out a new game on the cardboard."""
        return []

    def directions(self, state: Any, action: int, memory: dict[str, Any]) -> list[Direction]:
        """Play an action on `state`, and say how to copy it onto the cardboard."""
        lines = [line for _, line in self.story(state, [action], memory)]
        return [Direction(line.text, marks=line.marks, heading=line.turn) for line in lines]

    def suggestion_lines(self, state: Any, actions: list[int]) -> list[Line]:
        """What a hint or a review says of these actions."""
        return [line for _, line in self.story(state.clone(), actions, {})]

    def reasons(self) -> Reasons:
        """What a hint or a review says for a choice."""
        return Reasons()

    def goes_on(self, start: Any, state: Any) -> bool:
        """Whether the player who was to move at `start` is still at that decision. A review grades each as a whole."""
        return False

    def numbered(self, text: str) -> str:
        """With "Player 1" and so on, where there are no names."""
        return with_names(text, [f"Player {seat + 1}" for seat in range(self.game.players)])

    def picture(self, state: Any, marks: Markup = NOTHING) -> str:
        """The board as an SVG file."""
        scene = self.scene(state, Look())
        left, top, width, height = scene.frame
        backdrop = box(width + 2, height + 2, (left + width / 2, top + height / 2), fill=scene.backdrop)
        layers = [backdrop, scene.ground, scene.board, marks, scene.top]
        drawn = svg(scene.frame, layers, width=round(width), height=round(height))
        return self.numbered(str(drawn))
