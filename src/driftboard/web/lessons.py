"""What a scene teaches: the lesson of a guided game, or first-time notes."""

import dataclasses
import re
from dataclasses import dataclass, field
from typing import Any

from driftboard.drawing.scene import Line
from driftboard.drawing.steps import StepView
from driftboard.engine import registry
from driftboard.engine.game import State
from driftboard.table import guides
from driftboard.table.course import Place, locate
from driftboard.table.match import HUMAN, Match
from driftboard.table.notes import Journals, notes_for
from driftboard.table.position import Position
from driftboard.table.script import LEARNER, Lesson, Script
from driftboard.web.suggestions import described, marks_of


@dataclass
class Page:
    title: str
    text: str
    marks: str = ""
    note: str = ""  # the key under which a browser remembers that it has been seen


@dataclass
class Teaching:
    kind: str  # "lesson", "waiting", "strayed", "end" or "notes"
    pages: list[Page]
    progress: list[int] = field(default_factory=list)  # which stop of how many
    advice: dict[str, Any] | None = None
    jump: str = ""


STRAYED = Page(
    "Off the lesson's path",
    "This game has taken another turn than the lesson, so the dice and your rivals are now on their own. "
    "You can go back, or play on freely.",
)


def _pages(match: Match, state: State, lesson: Lesson, advice: dict[str, Any] | None) -> list[Page]:
    """They mark what the lesson tells of, or else where its advice lies."""
    view, names = registry.view_of(state.game), match.names()
    wordings = [view.log.wording(event) for event in lesson.events] if isinstance(view, StepView) else []
    marks = marks_of([wording for wording in wordings if isinstance(wording, Line)], match)
    if advice and not lesson.events:
        marks = advice["marks"]
    texts = [re.sub(r"\{(\d)\}", lambda seat: names[int(seat[1])], text) for text in lesson.pages]
    return [Page(lesson.title, text, marks) for text in texts]


def _scripted(match: Match, state: State, script: Script, place: Place) -> Teaching:
    stop = place.stop
    progress = [stop.number + 1, len(script.stops)]
    if place.strayed:
        return Teaching("strayed", [STRAYED], progress)
    if place.coming:
        return Teaching(
            "waiting", [Page("Your rivals play", "Watch what they do. The lesson goes on at your turn.")], progress
        )
    advice = described(match, state, place.advice) if place.advice else None
    if advice and state.steps > place.length:
        # The pages speak of the position before the first of these moves, so the last is only quoted.
        last = _pages(match, state, stop.lessons[-1], advice)[-1]
        return Teaching("lesson", [Page(last.title, f"Good, go on: “{last.text}”")], progress, advice)
    pages = [page for lesson in stop.lessons for page in _pages(match, state, lesson, advice)]
    return Teaching("end" if stop is script.stops[-1] else "lesson", pages, progress, advice, stop.jump)


def _unscripted(journals: Journals, match: Match, position: Position) -> Teaching | None:
    state, game = position.state, position.state.game
    experience = journals.experience(match.id, position, state.to_move)
    if match.settings.get("guide"):
        if found := guides.lesson_by_topic(game, registry.view_of(game).topic(state), experience.choices):
            title, texts = found
            return Teaching("lesson", [Page(title, text) for text in texts])
    notes = notes_for(state, experience.news)
    pages = [Page(note.title, text, note=f"{game.name}: {note.title}") for note in notes for text in note.pages]
    return Teaching("notes", pages) if pages else None


def teaching(journals: Journals, match: Match, position: Position, seats: list[int]) -> dict[str, Any] | None:
    """For whoever holds these seats and looks at the present position."""
    state = position.state
    playing = [seat for seat in seats if match.seats[seat]["player"] == HUMAN]
    found = None
    if script := guides.script_of(match, state.game):
        if LEARNER in playing:
            found = _scripted(match, state, script, locate(script, position))
    elif match.has_bots() and state.to_move in playing:
        found = _unscripted(journals, match, position)
    if found is None:
        return None
    # For programs that read a lesson as one title and one text.
    whole = {"title": found.pages[-1].title, "text": "\n\n".join(page.text for page in found.pages)}
    return dataclasses.asdict(found) | whole
