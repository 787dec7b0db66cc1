"""Events as directions: what to do on the cardboard at a real table, in words that need no screen."""

from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from driftboard.drawing.log import Log
from driftboard.drawing.markup import NOTHING, Markup
from driftboard.drawing.scene import Line
from driftboard.engine.events import Event


@dataclass(frozen=True)
class Direction:
    """A sentence, or with a `lead` one item of a list. Items in a row with one lead make one sentence."""

    text: str
    picture: Markup = NOTHING
    marks: Markup = NOTHING  # without any, those of the log's line
    lead: str = ""
    heading: str = ""  # without one, the log's
    is_chore: bool = False  # it happens by itself, so it is told even after a person's own move or entry


def chore(text: str, picture: Markup = NOTHING, lead: str = "", heading: str = "") -> Direction:
    return Direction(text, picture, lead=lead, heading=heading, is_chore=True)


class Played(NamedTuple):
    """The move that an event came of."""

    before: Any  # the state
    action: int
    after: Any


Directed = str | Direction | list[Direction] | None


class Director:
    """A game's directions: a method `on_KIND(event, played)` for each kind of event that its log tells too thinly."""

    unsaid: frozenset[str] = frozenset()  # the kinds of event that change nothing on the cardboard

    def __init__(self, log: Log) -> None:
        self.log = log

    def preparations(self, state: Any) -> list[Direction]:
        """How to lay out a new game, before its first die or draw."""
        return []

    def directions(self, event: Event, played: Played) -> list[Direction]:
        if event.kind in self.unsaid:
            return []
        wording = self.log.wording(event)
        line = wording if isinstance(wording, Line) else Line("")
        direct = getattr(self, f"on_{event.kind}", None)
        said: Directed = direct(event, played) if direct else line.text
        if not said:
            return []
        if isinstance(said, str):
            said = Direction(said)
        return [replace(one, marks=one.marks or line.marks) for one in (said if isinstance(said, list) else [said])]
