"""The log of each table, written once for each step and only when somebody looks."""

from dataclasses import dataclass, field
from typing import Any

from driftboard.drawing.scene import Line
from driftboard.engine import registry
from driftboard.engine.game import State
from driftboard.table.cache import Recent
from driftboard.table.position import Position


@dataclass
class _Story:
    epoch: int
    state: State
    lines: list[tuple[int, Line]] = field(default_factory=list)
    memory: dict[str, Any] = field(default_factory=dict)


class Stories:
    def __init__(self) -> None:
        self._stories: Recent[_Story] = Recent(1000)

    def lines(self, match_id: str, position: Position) -> list[tuple[int, Line]]:
        """Each line, with the number of steps made by its end."""
        game = position.state.game
        story = self._stories.take(match_id)  # so that no other thread writes in it meanwhile
        if story is None or story.epoch != position.epoch:
            story = _Story(position.epoch, game.new_state())
        actions = [step.action for step in position.steps[story.state.steps :]]
        story.lines += registry.view_of(game).story(story.state, actions, story.memory)
        lines = [entry for entry in story.lines if entry[0] <= len(position.steps)]
        self._stories.put(match_id, story)
        return lines
