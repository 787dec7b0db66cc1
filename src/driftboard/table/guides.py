"""Guided first games: a scripted position, and a lesson for each kind of decision."""

import functools
import tomllib
from pathlib import Path
from typing import Any

from driftboard.engine import registry
from driftboard.engine.box import Edition
from driftboard.engine.game import Game
from driftboard.engine.records import Record
from driftboard.table.errors import NotFound
from driftboard.table.position import CHOSEN, Position

LEARNER = 0


@functools.cache
def _read(path: Path) -> dict[str, Any]:
    return tomllib.loads(path.read_text("utf-8"))


def _guide(edition: Edition) -> dict[str, Any]:
    if edition.guide is None:
        raise NotFound(f"{edition.title} has no guided game")
    return _read(edition.guide)


def opening(name: str, edition: Edition) -> Record:
    guide = _guide(edition)
    game = registry.configure(name, guide["players"], edition.options | guide.get("options", {}), None)
    return Record(game, [move.strip() for move in guide["moves"].replace("\n", ",").split(",") if move.strip()])


def lesson(game: Game, position: Position) -> dict[str, str] | None:
    """A topic's lessons are given in order, one for each time that it comes up, and the last one stays."""
    guide, view = _guide(registry.edition_of(game)), registry.view_of(game)
    if position.state.to_move != LEARNER:
        return None
    topic = view.topic(position.state)
    state, met, begun = game.new_state(), 0, False
    for step in position.steps:
        if step.kind == CHOSEN and step.seat == LEARNER:
            met += view.topic(state) == topic
            begun = True
        state.play(step.action)
    lessons = [lesson for lesson in guide["lesson"] if lesson["topic"] == topic]
    if not lessons:
        return None
    found = lessons[min(met, len(lessons) - 1)]
    return {"title": found["title"], "text": found["text"] if begun else f"{guide['welcome']}\n\n{found['text']}"}
