"""A stored game, and the passages of it that a rules page shows. Their numbers are what the rules make of the moves."""

import tomllib
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

from driftboard.drawing.markup import Markup, join
from driftboard.drawing.scene import Line
from driftboard.engine import registry
from driftboard.engine.errors import Error
from driftboard.engine.events import Event, of_kind
from driftboard.engine.records import Record
from driftboard.engine.steps import play_and_report

E = TypeVar("E", bound=Event)


class NoExample(Error):
    """The stored game has no passage of the kind that a figure needs."""


@dataclass(frozen=True)
class Passage:
    """The moves of a game from number `start`, counted from 0, up to but without `stop`."""

    played: "Played"
    start: int
    stop: int

    @property
    def before(self) -> Any:
        return self.played.states[self.start]

    @property
    def after(self) -> Any:
        return self.played.states[self.stop]

    @property
    def events(self) -> list[Event]:
        return [event for events in self.played.events[self.start : self.stop] for event in events]

    def all(self, kind: type[E], seat: int | None = None) -> list[E]:
        return of_kind(kind, self.events, seat)

    def one(self, kind: type[E], seat: int | None = None) -> E:
        """The first of its kind."""
        for event in self.all(kind, seat):
            return event
        raise NoExample(f"this passage has no {kind.__name__}")

    def back_to(self, kind: type[Event]) -> "Passage":
        """Begun earlier, with the nearest move that reports such an event."""
        start = next(move for move in range(self.start, -1, -1) if of_kind(kind, self.played.events[move]))
        return Passage(self.played, start, self.stop)

    def since(self, kind: type[Event]) -> "Passage":
        """Begun earlier, just after the last move that reported such an event, as moves do of what follows them."""
        start = next(move for move in range(self.start, 0, -1) if of_kind(kind, self.played.events[move - 1]))
        return Passage(self.played, start, self.stop)

    def on_to(self, kind: type[Event]) -> "Passage":
        """Continued to the nearest move that reports such an event, or to the end."""
        end = len(self.played.events)
        stops = (stop for stop in range(self.stop, end) if of_kind(kind, self.played.events[stop - 1]))
        return Passage(self.played, self.start, next(stops, end))

    def instead(self, moves: str) -> "Passage":
        """Other moves from the same position, with commas between them."""
        others = _split(moves)
        branch = Played(Record(self.played.game, self.played.moves[: self.start] + others))
        return Passage(branch, self.start, self.start + len(others))

    def lines(self, *kinds: type[Event], seat: int | None = None) -> list[Line]:
        """What the log says of these kinds of event."""
        wanted = (event for event in self.events if isinstance(event, kinds) and seat in (None, event.seat))
        return [line for line in map(self.played.view.log.wording, wanted) if isinstance(line, Line)]

    def marks(self, *kinds: type[Event], seat: int | None = None) -> Markup:
        return join(line.marks for line in self.lines(*kinds, seat=seat))


class Played:
    """Every position of a game that has a StepView, and what each move did."""

    def __init__(self, record: Record) -> None:
        self.game, self.moves = record.game, record.moves
        self.view: Any = registry.view_of(record.game)
        self.states: list[Any] = [record.game.new_state()]
        self.events: list[list[Event]] = []
        for move in record.moves:
            state = self.states[-1].clone()
            self.events.append(play_and_report(state, state.parse(move)))
            self.states.append(state)

    def each(self, kind: type[E], wanted: Callable[[E], object] = lambda event: True) -> Iterator[Passage]:
        """The single moves that report such an event."""
        for move, events in enumerate(self.events):
            if any(map(wanted, of_kind(kind, events))):
                yield Passage(self, move, move + 1)

    def earliest(self, kind: type[E], wanted: Callable[[E], object] = lambda event: True) -> Passage:
        return first(self.each(kind, wanted))


def first(passages: Iterable[Passage]) -> Passage:
    for passage in passages:
        return passage
    raise NoExample("the stored game has no such passage; scripts/make_examples.py finds a game that has")


def _split(moves: str) -> list[str]:
    return [move.strip() for move in moves.replace("\n", ",").split(",") if move.strip()]


def read_stored(path: Path) -> Record:
    stored = tomllib.loads(path.read_text("utf-8"))
    return Record.from_dict(stored | {"format": 1, "moves": _split(stored["moves"])})
